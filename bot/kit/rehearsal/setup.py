"""What a rehearsal starts from: a table's campaign as it stands, or a new one with a fresh squad."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import Any

from pydantic import BaseModel

from bot.engine.content import library
from bot.engine.journal.entry import new_campaign
from bot.engine.moves.draft import prepare
from bot.engine.moves.viewer import Viewer
from bot.engine.state.campaign import BotTurn, Campaign, Table
from bot.engine.state.schedule import Schedule
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal, key_of, say
from bot.kit.difficulty import Difficulty
from bot.kit.missions.ending import end_mission
from bot.kit.missions.plan import MissionPlan
from bot.kit.missions.state import Outcome
from bot.kit.rehearsal.sandbox import Rules, Sandbox

_GM = 1
_PLAYER = "Fireteam"
"""Whom a chronicle names as the player of each recruit."""


@dataclass(frozen=True, slots=True)
class Setup:
    state: str
    """The stored campaign that every run copies."""
    mission: str
    """The id of the mission to start, or "" to play on the one under way."""
    seed: int

    def dice_seed(self, run: int) -> str:
        return f"{self.seed}:{run}"


def missions_in(content: BaseModel) -> Mapping[str, MissionPlan]:
    missions: Mapping[str, MissionPlan] = getattr(content, "missions", {})
    return missions


def built_in_missions(rules: Rules) -> dict[str, str]:
    """By each one's id, the text of the file that holds it."""
    files = library.samples(rules).values()
    return {id: text for text in files for id in tomllib.loads(text).get("missions", ())}


def of_campaign(rules: Rules, state: str, mission: str, seed: int) -> Setup:
    """With the real squad. If it is on another mission, it withdraws from that one first."""
    sandbox = Sandbox(rules, state, str(seed))
    if not (mission or sandbox.is_on_mission):
        raise Refusal(say("no-mission"))
    if not rules.characters(rules.public_view(sandbox.game)):
        raise Refusal(say("rehearsal-no-squad"))
    _hand_to_the_bot(sandbox.campaign)
    if mission and sandbox.is_on_mission:
        sandbox.enter(partial(end_mission, outcome=Outcome.WITHDRAWAL))
    return Setup(sandbox.campaign.model_dump_json(), mission, seed)


def of_new_squad(
    rules: Rules,
    mission: str,
    squad: int,
    seed: int = 0,
    *,
    content: BaseModel | None = None,
    difficulty: Difficulty = Difficulty.NORMAL,
    templates: Sequence[str] = (),
) -> Setup:
    """The `mission` is built in, or is in `content`. Recruits take the `templates` in turn, or else all."""
    sandbox = _new_base(rules, seed)
    table = sandbox.campaign.table
    table.options[key_of(Difficulty)] = difficulty
    _hand_to_the_bot(sandbox.campaign)
    if content is None and mission not in missions_in(rules.library(sandbox.game)):
        translate = Translator(rules.catalogue, table.language)
        content = library.read_file(
            rules, library.as_sample(rules, built_in_missions(rules)[mission], translate)
        )
    if content is not None:
        sandbox.enter(partial(rules.add_content, content=content), _GM)
    join, users = rules.moves["join"], range(_GM + 1, _GM + 1 + squad)
    offered = prepare(Viewer(rules, sandbox.campaign, users[0]), join, {}).options
    for user, template in zip(users, cycle(templates or [each.id for each in offered if not each.why_not])):
        sandbox.make(user, join, template)
        table.players[user].name = _PLAYER
    return Setup(sandbox.campaign.model_dump_json(), mission, seed)


def _new_base(rules: Rules, seed: int) -> Sandbox:
    """A campaign from the first scenario that starts between missions, since it may supply the base."""
    empty = new_campaign(rules, Table(name=rules.name, language=Language.EN, gm=_GM)).model_dump_json()
    for scenario in (*rules.scenarios, None):
        sandbox = Sandbox(rules, empty, str(seed))
        sandbox.enter(partial(rules.start, scenario=scenario), _GM)
        if not sandbox.is_on_mission:
            break
    return sandbox


def _hand_to_the_bot(campaign: Campaign[Any]) -> None:
    """The house rules stay. No player is away, so that standing orders play no part."""
    table, campaign.bot_turn = campaign.table, BotTurn()
    table.schedule, table.is_archived, table.orders = Schedule(), False, {}
    # A sandbox's clock stays at 0, so the GM is away for good and the bot does their part.
    table.gm_away_until = 1
    for player in table.players.values():
        player.away_until = None
