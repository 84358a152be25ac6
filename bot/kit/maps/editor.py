"""What a ruleset supplies so that a GM can import battle maps into it, and mark them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import Field

from bot.engine.display.drawing import Point
from bot.engine.text.labels import Label
from bot.kit.generator.sketch import Post
from bot.kit.generator.squares import Box, Cell
from bot.kit.maps.lines import Polyline
from bot.kit.missions.plan import MissionPlan

P = TypeVar("P", bound=MissionPlan)

PictureKey = Annotated[str, Field(pattern=r"^([0-9a-f]{20}\.[a-z]{3,4})?$")]
"""That of a picture which the campaign has stored, or nothing."""


class Filling(IntEnum):
    """What whole squares can hold. Cover's value is its height in feet."""

    GROUND = 0
    ROUGH = 1
    WAIST = 2
    SHOULDER = 4
    TALL = 6
    WALL = 7
    DOOR = 8


class MapEditor(ABC, Generic[P]):
    """Changes its own copy of a mission. Everything that it takes and gives is measured in squares."""

    march: ClassVar[int]
    """The longest walk, from the landing to the objective, that makes a good mission."""

    def __init__(self, plan: P) -> None:
        self.plan = plan.model_copy(deep=True)

    @classmethod
    @abstractmethod
    def of_open_ground(cls, name: Label, squares: Cell, picture: str) -> Self: ...

    @property
    def square(self) -> float:
        """A square's side, in the units of the ruleset's drawing."""
        return 1

    @property
    @abstractmethod
    def squares(self) -> Cell:
        """How many there are, across and down."""

    @abstractmethod
    def add_walls(self, lines: Sequence[Polyline]) -> None: ...

    def add_obstacles(self, outlines: Sequence[Polyline]) -> None:
        self.add_walls(outlines)

    @abstractmethod
    def add_door(self, line: Polyline, *, is_open: bool = False) -> None: ...

    @abstractmethod
    def erase(self, outline: Polyline) -> None:
        """Take away the thin walls and doors inside it."""

    @abstractmethod
    def fill(self, area: Box, filling: Filling) -> None: ...

    @abstractmethod
    def links(self) -> Mapping[Cell, Collection[Cell]]:
        """Each square that can be stood on, with those one step away once the doors are open."""

    @abstractmethod
    def doors(self) -> Sequence[Cell]:
        """The square that each is in or beside."""

    @abstractmethod
    def landing(self) -> list[Cell]: ...

    @abstractmethod
    def set_landing(self, cells: Sequence[Cell]) -> None: ...

    @abstractmethod
    def position(self, cell: Cell) -> str:
        """As a place's `at`."""

    def cell_at(self, point: Point) -> Cell:
        """The square in which a point of the ruleset's drawing lies."""
        return int(point[0] / self.square), int(point[1] / self.square)

    @abstractmethod
    def enemies(self, library: Any) -> Mapping[str, Label]:
        """The names of the enemy's templates, by id."""

    @abstractmethod
    def force_at(self, post: Post) -> Any:
        """An entry for the mission's list of units."""

    @abstractmethod
    def cell_of(self, force: Any) -> Cell: ...


class MapRuleset:
    """Mix it into a `GeneratorRuleset` whose missions have a map."""

    map_editor: type[MapEditor[Any]]
