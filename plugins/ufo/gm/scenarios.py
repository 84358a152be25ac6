"""Setting a campaign up from a scenario."""

from bot.api import read_content, say
from plugins.ufo.gm.base_content import add_holdings
from plugins.ufo.rules.mission.deployment import launch
from plugins.ufo.state.base import Stage
from plugins.ufo.state.content import ContentFile
from plugins.ufo.state.game import Turn
from plugins.ufo.state.library import PACKAGE

SCENARIOS = ("first-contact", "groundwork")
RESOURCES = 120
FUNDING = 100
FIRST_SUPPLY = 2


def set_up(turn: Turn, scenario: str | None) -> None:
    if scenario is None and not turn.table.bot_is_gm:
        turn.tell(say("empty-base"))
        return
    game, base = turn.game, turn.game.base
    add_holdings(turn, read_content(ContentFile, PACKAGE, "content/quarry.toml"))
    base.resources, base.ledger.opening, base.funding = RESOURCES, RESOURCES, FUNDING
    radar = next(project for project in base.projects if project.id == "radar")
    radar.stage, radar.progress = Stage.RUNNING, 2
    # With no GM to write missions, the campaign gets those of every scenario.
    for each in SCENARIOS if turn.table.bot_is_gm else [scenario]:
        game.own.missions |= read_content(ContentFile, PACKAGE, f"scenarios/{each}.toml").missions
    if scenario is None:
        return
    if opening := game.own.missions.get(scenario):
        launch(turn, opening, FIRST_SUPPLY, [], scenario)
    else:
        turn.tell(say(f"{scenario}-briefing"))
