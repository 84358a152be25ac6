"""A piece of terrain, as a content file gives it and as a mission stores it."""

# Ruff cannot see that these are pydantic models, whose defaults are copied.
# ruff: noqa: RUF012
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field, StringConstraints

from bot.api import Content, Label, Name, Point, say
from plugins.psyphase.map.shapes import Box, Footprint

TABLE_LIMIT = 120

PIECE_LIMIT = 100
SCENERY_LIMIT = 400
"""Of the pieces that have a letter, and of those that have none."""

POINT_LIMIT = 200
CORNER_LIMIT = 2000
"""Of one piece, and of all the pieces of a mission. The work of finding a route grows with them."""

WIRE_LIMIT = 20
"""How many pieces one device can open."""

Inches = Annotated[float, Field(ge=0, le=TABLE_LIMIT)]

Size = Annotated[float, Field(ge=0.1, le=TABLE_LIMIT)]

Push = Annotated[int, Field(ge=0, le=TABLE_LIMIT)]
"""How many inches those who are hit are thrown."""

Letter = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]


class Surface(StrEnum):
    WALL = auto()
    DIFFICULT = auto()
    LEVEL = auto()
    TRANSPORT = auto()


class Explosion(Content):
    strength: Annotated[int, Field(ge=1, le=10)]
    radius: Annotated[float, Field(gt=0, le=12)]
    """From the piece's centre."""
    ap: Annotated[int, Field(ge=0, le=6)] = 0
    push: Push = 0


class Piece(Content):
    letter: Letter = ""
    """Its id, and its mark on the map. With none it is scenery, which no list offers."""
    name: Name
    surface: Surface
    box: tuple[Inches, Inches, Size, Size] | None = None
    """A rectangle: the centre's position, then the size across and down."""
    points: Annotated[tuple[tuple[Inches, Inches], ...], Field(max_length=POINT_LIMIT)] = ()
    """In place of a box: the corners of any polygon, in order."""
    angle: Annotated[float, Field(ge=-180, le=180)] = 0
    height: Inches = 0
    cover: Annotated[int, Field(ge=2, le=6)] = 5
    device: bool = False
    """A button, lever or door."""
    opens: Annotated[list[Letter], Field(max_length=WIRE_LIMIT)] = []
    """The pieces that working it opens or shuts. A door names itself."""
    open: bool = False
    stairs: bool = False
    """Stairs or a ladder: its top is reached at the plain cost of its height."""
    explodes: Explosion | None = None
    """What it does when it is destroyed, or caught by a blast."""

    @property
    def centre(self) -> Point:
        return self.box[:2] if self.box else footprint_of(self).centre

    @property
    def label(self) -> Label:
        """There is only one transport, so it needs no letter."""
        is_only = self.surface is Surface.TRANSPORT or not self.letter
        return self.name if is_only else say("lettered", name=self.name, letter=self.letter)


class PieceShape(NamedTuple):
    """A piece's shape and surface. Unlike a `Piece`, it can be a cache's key."""

    box: Box | None
    points: tuple[Point, ...]
    angle: float
    height: float
    surface: Surface
    cover: int
    stairs: bool


@lru_cache(maxsize=2048)
def _footprint(box: Box | None, points: tuple[Point, ...], angle: float, margin: float) -> Footprint:
    return Footprint.of_box(box, angle, margin) if box else Footprint.of_points(points, margin)


def footprint_of(piece: Piece | PieceShape, margin: float = 0) -> Footprint:
    return _footprint(piece.box, piece.points, piece.angle, margin)


def unwire(pieces: list[Piece], gone: Piece) -> None:
    for piece in pieces:
        piece.opens = [letter for letter in piece.opens if letter != gone.letter]


def has_top(piece: Piece | PieceShape, radius: float = 0.5) -> bool:
    """Whether a base of this size can stand on it. Difficult ground is crossed at ground level."""
    return piece.surface is Surface.WALL and piece.height > 0 and _holds_base(footprint_of(piece), radius)


@lru_cache(maxsize=2048)
def _holds_base(footprint: Footprint, radius: float) -> bool:
    return not footprint.polygon.buffer(-radius - 0.01).is_empty
