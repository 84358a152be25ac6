"""A map as data: a ruleset lists shapes in table units, and `bot.painter` turns them into a picture."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

Point = tuple[float, float]
"""Across and down from the top left corner."""


@dataclass(frozen=True, slots=True)
class Polygon:
    points: tuple[Point, ...]
    fill: str | None = None
    outline: str | None = None
    width: float = 0.08


@dataclass(frozen=True, slots=True)
class Disc:
    centre: Point
    radius: float
    fill: str | None = None
    outline: str | None = None
    width: float = 0.08


@dataclass(frozen=True, slots=True)
class Stroke:
    points: tuple[Point, ...]
    colour: str
    width: float = 0.1
    dash: float = 0
    """The length of each dash and of each gap, or 0 for a solid line."""
    arrow: bool = False


@dataclass(frozen=True, slots=True)
class Caption:
    centre: Point
    text: str
    colour: str
    size: float = 0.5
    halo: str | None = None
    """A rim round the letters, so that they read on any ground."""


Shape = Polygon | Disc | Stroke | Caption


@dataclass(frozen=True, slots=True)
class Drawing:
    """`ground` changes seldom, so its picture is kept. `marks` go on top. Colours are #rrggbb[aa].

    A phone shows the whole width in some 390 pixels, so a caption needs a size of about width / 40.
    """

    width: float
    height: float
    ground: tuple[Shape, ...]
    marks: tuple[Shape, ...]
    margin: float = 0
    """Room on all four sides, outside `width` and `height`, as for `rulers`."""
    background: str = "#1b1e24"
    window: tuple[float, float, float, float] | None = None
    """Left, top, right and bottom of the only part to show. It keeps its stretch of each margin."""


def box(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def rulers(
    width: float, height: float, margin: float, across: Mapping[float, str], down: Mapping[float, str]
) -> Iterator[Caption]:
    """Coordinates in all four margins: each text of `across` at its x, and each of `down` at its y."""
    size, colour = margin * 0.62, "#d5dae3"
    for x, text in across.items():
        yield from (Caption((x, y), text, colour, size) for y in (-margin / 2, height + margin / 2))
    for y, text in down.items():
        yield from (Caption((x, y), text, colour, size) for x in (-margin / 2, width + margin / 2))
