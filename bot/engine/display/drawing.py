"""A map as data: a ruleset lists shapes in table units, and `bot.painter` turns them into a picture."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from math import dist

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
class Backdrop:
    """Where a drawing's picture lies, under the ground's shapes. If it is not stored, plain ground does."""

    frame: tuple[float, float, float, float]
    """The left, top, right and bottom of the place that it fills."""
    part: tuple[float, float, float, float] = (0, 0, 1, 1)
    """The part of the picture to show, in shares of its width and height."""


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
    part: tuple[float, float, float, float] | None = None
    """If only a part of the field is drawn: its left, top, right and bottom on the whole field."""
    picture: str = ""
    """The key of an uploaded picture, which each of the `backdrops` shows."""
    backdrops: tuple[Backdrop, ...] = ()


def overlaid(drawing: Drawing, marks: Iterable[Shape]) -> Drawing:
    """With more marks, given in the whole field's units. One that leaves the drawn part is left out."""
    if drawing.part:
        marks = filter(None, (_in_part(mark, *drawing.part) for mark in marks))
    return replace(drawing, marks=(*drawing.marks, *marks))


def _in_part(shape: Shape, left: float, top: float, right: float, bottom: float) -> Shape | None:
    points = shape.points if isinstance(shape, Polygon | Stroke) else (shape.centre,)
    if not all(left <= x <= right and top <= y <= bottom for x, y in points):
        return None
    moved = tuple((x - left, y - top) for x, y in points)
    if isinstance(shape, Polygon | Stroke):
        return replace(shape, points=moved)
    return replace(shape, centre=moved[0])


def short_of(start: Point, end: Point, gap: float) -> Point:
    """The point that far before `end`, so that an arrow's head does not hide a token."""
    share = 1 - gap / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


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
