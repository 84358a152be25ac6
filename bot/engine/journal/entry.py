"""Starting a campaign, recording what a turn did, and undoing an entry."""

import secrets
from collections.abc import Callable
from typing import Any

from pydantic_core import from_json, to_json

from bot.engine.display.events import Audience, Call, Title
from bot.engine.journal.patch import apply_steps, undo_steps
from bot.engine.journal.record import Record
from bot.engine.journal.upgrading import is_current, load
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.play.flow import play, show_changes
from bot.engine.play.timers import drop_expired_timers
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import Campaign, Table
from bot.engine.text.labels import say


def record_of(turn: Turn[Any]) -> Record:
    sealed = turn.secret_shown or bool(turn.dice.rolled)
    return Record(turn.events, turn.dice.rolled, sealed, turn.table.is_gm(turn.user))


def new_campaign(rules: AnyRuleset, table: Table) -> Campaign[Any]:
    return rules.document(version=rules.version, table=table, game=rules.state(), salt=secrets.token_hex(8))


def in_stored_version(rules: AnyRuleset, stored: str, state: str) -> str:
    """Apply to `stored` the changes to its `table` that `state` has, without upgrading it.

    Keep the stored version: older undo patches were made against it, and undo skips this entry.
    """
    if not stored or is_current(rules, stored):
        return state
    patch = undo_patch(load(rules, stored).model_dump_json(), state)
    # An undo can hold the bot's turn, which the oldest format has no place for.
    return apply_undo_patch(to_json({"bot_turn": {}} | from_json(stored)).decode(), patch)


def start_action(scenario: str | None) -> Callable[[Turn[Any]], None]:
    def start(turn: Turn[Any]) -> None:
        turn.title(say("campaign-created", name=turn.table.name))
        if turn.table.bot_is_gm:
            turn.tell(say("created-with-bot", name=turn.table.name_of(turn.table.gm)))
        turn.begin()
        play(turn, lambda: turn.rules.start(turn, scenario))
        # There is no earlier round, so commands need no confirming as the first one begins.
        turn.table.schedule.rolled_at = 0

    return start


def undo_patch(new_state: str, old_state: str) -> str:
    return to_json(list(undo_steps(from_json(new_state), from_json(old_state)))).decode()


def apply_undo_patch(state: str, patch: str) -> str:
    document = from_json(state)
    apply_steps(document, from_json(patch))
    return to_json(document).decode()


def revert_to(turn: Turn[Any], earlier: str, record: Record, number: int) -> None:
    """Put the turn's campaign back as it was before entry `number`. Those who read that entry are told."""
    units = turn.rules.units(turn.public_view())
    was_held = turn.campaign.bot_turn.is_held
    turn.use(load(turn.rules, earlier))
    bot = turn.campaign.bot_turn
    was_owed = bot.due
    if not turn.table.bot_is_gm:
        # Otherwise the bot would at once play again what was just taken back.
        bot.is_held = bool(bot.due or bot.is_held or was_held) and turn.rules.is_opponent_due(turn.game)
        bot.due = 0
    turn.table.schedule.unattended = 0
    drop_expired_timers(turn)
    audiences = list(dict.fromkeys(event.to for event in record.events if not isinstance(event.block, Call)))
    told: list[Audience] = ["all"] if "all" in audiences else audiences or ["gm"]
    for audience in told:
        blocks = (event.block for event in record.events if event.to == audience)
        title = next((block.title for block in blocks if isinstance(block, Title)), say("card-untitled"))
        turn.title(say("undone-title", number=str(number), title=title), audience)
    if was_owed and bot.is_held:
        turn.tell(say("bot-is-held"), told[0])
    show_changes(turn, units)
