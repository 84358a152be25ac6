"""How a mission's map looks: its ground, the names of its rooms, and what its props are."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from bot.engine.content import Content, Name
from bot.engine.display.drawing import Frame, Ground, Look, PlaceName, Point, Stroke, box
from bot.engine.text.labels import Label

FLOORS = (Look.GRASS, Look.EARTH, Look.ROAD, Look.PAVING, Look.BOARDS, Look.TILES, Look.DECK)
ROUGH_GROUND = (Look.WATER, Look.CROP, Look.SCRUB, Look.RUBBLE)
WALLS = (Look.MASONRY, Look.HULL, Look.CLIFF)
PROPS = tuple(look for look in Look if look not in (*FLOORS, *ROUGH_GROUND, *WALLS))
_LIMIT = 400
_RIM, _WALL, _DOOR = "#14161b", "#f1ead9", "#ffa62e"

_Length = Annotated[float, Field(ge=0, le=200)]


class Patch(NamedTuple):
    """`Scenery` as a mission stores it."""

    frame: Frame
    look: Look | None
    name: Label | None


class Scenery(Content):
    """A floor covers the whole box. Any other look goes to the walls, cover or difficult ground in it."""

    look: Look | None = None
    name: Name | None = None
    box: tuple[_Length, _Length, _Length, _Length]
    """Its distance from the map's left and top edges, then its width and height."""

    @property
    def patch(self) -> Patch:
        left, top, width, height = self.box
        return Patch((left, top, left + width, top + height), self.look, self.name)


SceneryList = Annotated[list[Scenery], Field(max_length=_LIMIT)]


def floors(patches: Sequence[Patch], size: Point) -> Iterator[Ground]:
    """Grass lies under whatever the patches leave bare."""
    laid = [Ground(box(*frame), look) for frame, look, _ in patches if look and look in FLOORS]
    if not laid or laid[0].points != box(0, 0, *size):
        yield Ground(box(0, 0, *size), Look.GRASS)
    yield from laid


def look_at(patches: Sequence[Patch], at: Point, among: Collection[Look], default: Look) -> Look:
    """The last patch counts."""
    for (left, top, right, bottom), look, _ in reversed(patches):
        if left <= at[0] <= right and top <= at[1] <= bottom and look and look in among:
            return look
    return default


def place_names(patches: Sequence[Patch], size: float) -> Iterator[PlaceName]:
    """Each stands at the top of its patch, since objectives and props tend to the middle."""
    for (left, top, right, bottom), _, name in patches:
        if name:
            yield PlaceName(((left + right) / 2, min(top + size * 0.9, bottom)), name, size, right - left)


def wall_lines(lines: Sequence[tuple[Point, ...]], width: float) -> Iterator[Stroke]:
    """Thin walls, pale inside a dark rim, so that they show on any picture."""
    for colour, wide in ((_RIM, 2 * width), (_WALL, width)):
        yield from (Stroke(line, colour, wide) for line in lines)


def door_line(line: tuple[Point, ...], width: float, *, is_open: bool) -> Iterator[Stroke]:
    """An open door is thin and dashed."""
    for colour, wide in ((_RIM, 1.5 * width), (_DOOR, width)):
        yield Stroke(line, colour, wide / 2, width * 0.6) if is_open else Stroke(line, colour, wide)
