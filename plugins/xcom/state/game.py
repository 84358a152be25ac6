"""The stored game."""

# Ruff cannot see that these are pydantic models, whose defaults are copied.
# ruff: noqa: RUF012

from typing import Any

from pydantic import BaseModel, Field, field_serializer

from bot.api import Label, Memory, MissionGame, MissionState, Patch, Shelf
from bot.api import Turn as AnyTurn
from plugins.xcom.map.sight import Squares, as_bits, as_explored, with_neighbours
from plugins.xcom.map.squares import Square
from plugins.xcom.map.terrain import Grid, Rows, grid_of, with_tile
from plugins.xcom.state.fighters import Fighter, Skill
from plugins.xcom.state.weapons import Mode, Weapon

UNIT_LIMIT = 200
SQUAD_LIMIT = 40


class Ghost(BaseModel):
    """Where an alien was last seen."""

    name: Label
    mark: str
    square: Square
    block: int = 0


class Blast(BaseModel):
    square: Square
    radius: int
    block: int


class Prepared(BaseModel):
    """With no squares, the GM watches the condition. With no weapon, the words say the action."""

    squares: list[Square]
    weapon: str
    mode: Mode
    words: str


class Mission(MissionState):
    rows: Rows
    landing: list[Square]
    walls: str = ""
    """The thin walls and doors."""
    picture: str = ""
    """The key of the GM's picture of the ground."""
    scenery: list[Patch] = []
    block: int = 0
    """The operatives have the even ones."""
    bennies: int = 0
    """The GM's."""
    sighted: int = 0
    deaths: int = 0
    unnoticed: dict[Square, str] = {}
    """Doors that were moved out of the squad's sight, as the squad remembers them."""
    unnoticed_by_aliens: dict[Square, str] = {}
    explored: str | None = None
    """The squares that the squad has seen, as the bits of a hexadecimal number. None if the plan is known."""
    bumps: list[Square] = []
    """The squares that an operative has failed to step onto, because of a wall that was not known."""
    searched: list[Square] = []
    """The map's places that the squad has looked at."""
    memory: Memory = Field(default_factory=Memory)
    """The aliens'."""
    ghosts: dict[str, Ghost] = {}
    prepared: dict[str, Prepared] = {}
    trail: list[Square] = []
    seen_trail: list[Square] = []
    blasts: list[Blast] = []

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows, self.walls)

    @property
    def explored_squares(self) -> Squares | None:
        return None if self.explored is None else int(self.explored, 16)

    def is_explored(self, square: Square) -> bool:
        return (squares := self.explored_squares) is None or bool(squares >> square & 1)

    @property
    def known_grid(self) -> Grid:
        """The map as the squad knows it."""
        grid, explored = self.as_remembered(self.unnoticed), self.explored_squares
        return grid if explored is None else as_explored(grid, explored, with_neighbours(as_bits(self.bumps)))

    def as_remembered(self, doors: dict[Square, str]) -> Grid:
        """The map for a side that has not noticed these doors move."""
        rows = self.rows
        for square, tile in doors.items():
            rows = with_tile(rows, square, tile)
        return grid_of(rows, self.walls)


class Game(MissionGame):
    units: dict[str, Fighter] = {}
    mission: Mission | None = None
    missions: int = 0
    fallen: list[Label] = []
    skills: dict[str, Skill] = {}
    armoury: dict[str, Weapon] = {}
    """Copies of the weapons in play, so that neither an upload nor a release changes a fight under way."""
    own: Shelf = {}

    @field_serializer("units", "armoury")
    def _without_defaults(self, things: dict[str, BaseModel]) -> dict[str, Any]:
        return {id: thing.model_dump(mode="json", exclude_defaults=True) for id, thing in things.items()}

    @property
    def fight(self) -> Mission:
        """The mission, for the rules that apply only in one."""
        assert self.mission
        return self.mission

    def side(self, *, alien: bool) -> list[Fighter]:
        return [unit for unit in self.units.values() if unit.alien == alien]

    def is_taken(self, square: Square) -> bool:
        return any(unit.square == square and unit.able for unit in self.units.values())


Turn = AnyTurn[Game]


def round_of(block: int) -> int:
    return block // 2 + 1


def is_aliens(block: int) -> bool:
    return block % 2 == 1
