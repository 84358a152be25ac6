"""Setting a campaign up from a scenario."""

from bot.api import read_content, say
from plugins.ufo.gm.base_content import add_holdings
from plugins.ufo.rules.mission.deployment import launch
from plugins.ufo.state.base import Stage
from plugins.ufo.state.content import ContentFile
from plugins.ufo.state.game import Turn
from plugins.ufo.state.library import PACKAGE

RESOURCES = 120
FUNDING = 100
FIRST_SUPPLY = 2


def set_up(turn: Turn, scenario: str | None) -> None:
    if scenario is None:
        turn.tell(say("empty-base"))
        return
    game, base = turn.game, turn.game.base
    add_holdings(turn, read_content(ContentFile, PACKAGE, "content/quarry.toml"))
    base.resources, base.ledger.opening, base.funding = RESOURCES, RESOURCES, FUNDING
    radar = next(project for project in base.projects if project.id == "radar")
    radar.stage, radar.progress = Stage.RUNNING, 2
    game.own.missions = read_content(ContentFile, PACKAGE, f"scenarios/{scenario}.toml").missions
    if opening := game.own.missions.get(scenario):
        launch(turn, opening, FIRST_SUPPLY, [], scenario)
    else:
        turn.tell(say(f"{scenario}-briefing"))
