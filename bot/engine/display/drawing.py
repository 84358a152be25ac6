"""A map as data: a ruleset lists shapes in table units, and `bot.painter` turns them into a picture."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import dist
from typing import Literal

from bot.engine.text.labels import Label

Point = tuple[float, float]
"""Across and down from the top left corner."""
Frame = tuple[float, float, float, float]
"""Left, top, right and bottom."""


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
    is_pinned: bool = False
    """If it lies outside the drawing's window, it is shown at the edge."""


class Look(StrEnum):
    """What a stretch of ground, a wall or a prop is drawn as. It changes no rule."""

    GRASS = auto()
    EARTH = auto()
    ROAD = auto()
    PAVING = auto()
    BOARDS = auto()
    TILES = auto()
    DECK = auto()
    WATER = auto()
    CROP = auto()
    SCRUB = auto()
    RUBBLE = auto()
    MASONRY = auto()
    HULL = auto()
    CLIFF = auto()
    CRATE = auto()
    HAY = auto()
    TREE = auto()
    ROCK = auto()
    LOG = auto()
    VEHICLE = auto()
    CONTAINER = auto()
    DRUM = auto()
    TABLE = auto()
    SHELVES = auto()
    CONSOLE = auto()
    VAT = auto()
    PILLAR = auto()
    FENCE = auto()
    WINDOW = auto()
    DOOR = auto()


@dataclass(frozen=True, slots=True)
class Ground:
    points: tuple[Point, ...]
    look: Look


@dataclass(frozen=True, slots=True)
class Solid:
    """A wall or a prop, with a side and a shadow. Walls that follow each other in a list are joined."""

    points: tuple[Point, ...]
    look: Look
    rise: float
    """How far up the picture its top is drawn."""


@dataclass(frozen=True, slots=True)
class Veil:
    """Darkness or smoke over a grid of cells. A cell is never less veiled than it says."""

    frame: Frame
    columns: int
    cells: bytes
    """Row by row, from 0 for clear to 255 for hidden."""
    colour: str = "#0b0d14"


@dataclass(frozen=True, slots=True)
class Token:
    """A unit. If it lies outside the drawing's window, it is shown at the edge."""

    centre: Point
    radius: float
    form: Literal["disc", "diamond", "square"]
    colour: str
    label: str
    rim: str = "#ffffff"
    track: tuple[int, int] = (0, 0)
    """What is left of its health, and the whole. With no whole, no track is drawn."""
    signs: str = ""
    """Its conditions, a character each, for up to three badges."""
    character: str = ""
    portrait: str = ""
    """The key of the character's picture, which `for_table` fills in."""


@dataclass(frozen=True, slots=True)
class PlaceName:
    """It is painted once `for_table` has put it in the table's language."""

    centre: Point
    name: Label
    size: float
    width: float
    """The room that it has."""


Shape = Polygon | Disc | Stroke | Caption | Ground | Solid | Veil | Token | PlaceName


@dataclass(frozen=True, slots=True)
class Backdrop:
    """Where a drawing's picture lies, under the ground's shapes. If it is not stored, plain ground does."""

    frame: Frame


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
    window: Frame | None = None
    """The only part to show. It keeps its stretch of each margin."""
    picture: str = ""
    """The key of an uploaded picture, which each of the `backdrops` shows."""
    backdrops: tuple[Backdrop, ...] = ()
    frames: tuple[tuple[Shape, ...], ...] = ()
    """For an animation: the further marks of each frame."""

    @property
    def shown(self) -> Frame:
        return self.window or (0, 0, self.width, self.height)

    @property
    def uploads(self) -> set[str]:
        """The keys of the pictures that it shows."""
        shapes = (shape for shapes in (self.marks, *self.frames) for shape in shapes)
        return {self.picture, *(shape.portrait for shape in shapes if isinstance(shape, Token))} - {""}


def overlaid(drawing: Drawing, marks: Iterable[Shape]) -> Drawing:
    return replace(drawing, marks=(*drawing.marks, *marks))


def for_table(
    drawing: Drawing, translate: Callable[[Label], str], portrait_of: Callable[[str], str] = lambda _: ""
) -> Drawing:
    """With the places named in a table's language, and its characters' portraits on their tokens."""
    marks: list[Shape] = []
    for shape in drawing.marks:
        if isinstance(shape, PlaceName):
            marks += _lettered(shape, translate(shape.name), drawing.width)
        elif isinstance(shape, Token):
            marks.append(replace(shape, portrait=portrait_of(shape.character)))
        else:
            marks.append(shape)
    return replace(drawing, marks=tuple(marks))


def _lettered(place: PlaceName, text: str, edge: float) -> Iterator[Caption]:
    """On two lines if one is too wide, and moved in from the map's edge."""
    (x, y), letter, lines = place.centre, 0.62 * place.size, [text[:1].upper() + text[1:]]
    spaces = [at for at, sign in enumerate(text) if sign == " "]
    if spaces and len(text) * letter > place.width:
        cut = min(spaces, key=lambda at: abs(2 * at - len(text)))
        lines = [lines[0][:cut], text[cut + 1 :]]
    half = min(max(map(len, lines)) * letter, edge) / 2
    for at, line in enumerate(lines):
        centre = min(max(x, half), edge - half), y + at * place.size * 1.1
        yield Caption(centre, line, "#fff6dc", place.size, "#14161bb0")


def window_on(size: Point, side: int, focus: Point, others: Iterable[Point]) -> Frame | None:
    """At most `side` each way, round the focus and as many others as fit. None if the whole field fits."""
    if max(size) <= side:
        return None
    left, top = right, bottom = focus
    for x, y in sorted(others, key=lambda at: dist(focus, at)):
        wider = min(left, x), min(top, y), max(right, x), max(bottom, y)
        if max(wider[2] - wider[0], wider[3] - wider[1]) < side * 0.9:
            left, top, right, bottom = wider
    width, height = min(side, size[0]), min(side, size[1])
    left = max(0, min(size[0] - width, (left + right - width) // 2))
    top = max(0, min(size[1] - height, (top + bottom - height) // 2))
    return left, top, left + width, top + height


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
