"""A map as data: a ruleset lists shapes in table units, and `bot.painter` turns them into a picture."""

from dataclasses import dataclass

Point = tuple[float, float]
"""Across and down from the top left corner."""


@dataclass(frozen=True, slots=True)
class Polygon:
    points: tuple[Point, ...]
    fill: str | None = None
    outline: str | None = None


@dataclass(frozen=True, slots=True)
class Disc:
    centre: Point
    radius: float
    fill: str | None = None
    outline: str | None = None


@dataclass(frozen=True, slots=True)
class Stroke:
    points: tuple[Point, ...]
    colour: str
    width: float = 0.1


@dataclass(frozen=True, slots=True)
class Caption:
    centre: Point
    text: str
    colour: str
    size: float = 0.5


Shape = Polygon | Disc | Stroke | Caption


@dataclass(frozen=True, slots=True)
class Drawing:
    """`ground` changes seldom, so its picture is kept. `marks` go on top. Colours are #rrggbb[aa]."""

    width: float
    height: float
    ground: tuple[Shape, ...]
    marks: tuple[Shape, ...]
