"""The whole of a campaign's game, and the view of it that checks, pickers and boards are given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from bot.api import Ask, Label, Turn
from plugins.ufo.state.base import Base
from plugins.ufo.state.fighters import Enemy, Fighter, Operative, Squad
from plugins.ufo.state.library import Cover, CustomMove, Library, Role


class Mission(BaseModel, extra="forbid"):
    """Nothing here is secret."""

    name: Label
    round: int = 1
    resources: int = 0
    supply_distance: int = 0
    soil: bool = True
    cover: list[Cover] = []
    has_action: bool = False
    """Somebody has acted in this round, so it may end by itself."""
    decided: bool = False
    """The GM has been asked to end it."""


class Game(BaseModel, extra="forbid"):
    operatives: dict[str, Operative] = {}
    squads: dict[str, Squad] = {}
    enemies: dict[str, Enemy] = {}
    mission: Mission | None = None
    missions: int = 0
    fallen: list[Label] = []
    base: Base = Base()
    library: Library = Library()

    @property
    def round(self) -> int:
        return self.mission.round if self.mission else 0

    @property
    def team(self) -> list[Operative]:
        """The living operatives on the mission."""
        return [one for one in self.operatives.values() if one.deployed and not one.dead]

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.operatives.values(), *self.squads.values(), *self.enemies.values()]

    def unseat_leader(self, id: str) -> None:
        for squad in self.squads.values():
            squad.leader = "" if squad.leader == id else squad.leader


@dataclass(frozen=True, slots=True)
class View:
    """It holds the game's own objects, so what a picker gives a move is what the move changes."""

    operatives: Mapping[str, Operative]
    squads: Sequence[Squad]
    enemies: Sequence[Enemy]
    mission: Mission | None
    fallen: Sequence[Label]
    base: Base
    classes: Mapping[str, Role]
    moves: Mapping[str, CustomMove]
    issue: Mapping[str, Sequence[Label]]
    """The names of what each class starts with."""
    library: Library
    """Empty for all but the GM."""

    @property
    def living(self) -> list[Operative]:
        return [one for one in self.operatives.values() if not one.dead]

    @property
    def team(self) -> list[Operative]:
        return [one for one in self.living if one.deployed]

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.operatives.values(), *self.squads, *self.enemies]


Play = Turn[Game]
Look = Ask[View]

_NO_LIBRARY = Library()


def view_of(game: Game, *, gm: bool = False) -> View:
    library = game.library
    return View(
        operatives=game.operatives,
        squads=list(game.squads.values()),
        enemies=[enemy for enemy in game.enemies.values() if gm or not enemy.hidden],
        mission=game.mission,
        fallen=game.fallen,
        base=game.base,
        classes=library.classes,
        moves=library.moves,
        issue={
            id: (library.weapons[role.weapon].name, library.items[role.item].name)
            for id, role in library.classes.items()
        },
        library=library if gm else _NO_LIBRARY,
    )


def actor(ask: Look) -> Operative:
    return ask.view.operatives[ask.actor]


def underway(holder: Game | View) -> Mission:
    """The mission, for a move that is made only during one."""
    assert holder.mission is not None
    return holder.mission
