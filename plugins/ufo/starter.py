"""Starter content and scenarios, and setting a campaign up from them."""

from pydantic import BaseModel, Field

from bot.api import Label, read_content
from plugins.ufo.mission.deployment import launch
from plugins.ufo.state.base import Base
from plugins.ufo.state.fighters import Squad
from plugins.ufo.state.game import Play
from plugins.ufo.state.library import Library, Plan

PACKAGE = "plugins.ufo"


class Garrison(BaseModel, extra="forbid"):
    """A base, with the squads that are quartered there."""

    base: Base
    squads: list[Squad] = []


class Scenario(BaseModel, extra="forbid"):
    garrison: str
    """The file that holds its base."""
    briefing: Label = ""
    mission: Plan | None = None
    """The mission that it opens in."""
    supply: int = Field(default=0, ge=0)
    plans: dict[str, Plan] = {}


def set_up(turn: Play, name: str | None) -> None:
    game = turn.game
    game.library = read_content(Library, PACKAGE, "content/library.toml")
    if name is None:
        return
    scenario = read_content(Scenario, PACKAGE, f"scenarios/{name}.toml")
    garrison = read_content(Garrison, PACKAGE, f"content/{scenario.garrison}.toml")
    game.base, game.squads = garrison.base, {squad.id: squad for squad in garrison.squads}
    game.base.ledger.opening = game.base.resources
    game.library.plans = scenario.plans
    if scenario.briefing:
        turn.tell(scenario.briefing)
    if scenario.mission:
        launch(turn, scenario.mission, scenario.supply, [])
