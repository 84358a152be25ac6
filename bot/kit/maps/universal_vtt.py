"""Reading a Universal VTT file: JSON that holds a picture, and lines for walls, doors and obstacles."""

import base64
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import shapely
import shapely.affinity
from pydantic import BaseModel, Field, ValidationError
from shapely.geometry.base import BaseGeometry

from bot.engine.display.drawing import Point
from bot.engine.text.labels import Refusal, say
from bot.kit.maps.lines import DOOR_LIMIT, SIDE_LIMIT, Polyline, check_walls, erased, lines_of

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
FILE_MEGABYTES = 100
POINT_LIMIT = 100_000
"""In the whole file, before it is cropped and its curves are simplified."""

_DETAIL = 0.04
"""In squares: how far a simplified line may stray from the file's."""
_CRACK = 0.2
"""A gap in the walls that is narrower than this is a slip of the hand, and is closed."""


class Door(NamedTuple):
    line: Polyline
    is_open: bool


@dataclass(frozen=True, slots=True)
class BattleMap:
    size: Point
    """In squares. A crop can end part of the way through its last ones."""
    picture: bytes
    walls: Sequence[Polyline] = ()
    obstacles: Sequence[Polyline] = ()
    doors: Sequence[Door] = ()

    @property
    def squares(self) -> tuple[int, int]:
        return math.ceil(self.size[0] - _DETAIL), math.ceil(self.size[1] - _DETAIL)


class _Point(BaseModel):
    x: float = Field(ge=-1e6, le=1e6)
    y: float = Field(ge=-1e6, le=1e6)


_Line = Annotated[list[_Point], Field(fail_fast=True)]


class _Resolution(BaseModel):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(BaseModel):
    bounds: _Line = Field(min_length=2)
    closed: bool = True


class _File(BaseModel):
    resolution: _Resolution
    line_of_sight: list[_Line] = Field(default=[], fail_fast=True)
    objects_line_of_sight: list[_Line] = Field(default=[], fail_fast=True)
    portals: list[_Portal] = Field(default=[], fail_fast=True)
    image: str = ""


def check_file_size(size: int) -> None:
    if size > FILE_MEGABYTES * 2**20:
        raise Refusal(say("map-file-too-big", limit=FILE_MEGABYTES))


def check_squares(width: float, height: float) -> None:
    if not (min(width, height) >= 2 and max(width, height) <= SIDE_LIMIT):
        raise Refusal(say("map-bad-size", width=f"{width:g}", height=f"{height:g}", limit=SIDE_LIMIT))


def read_universal_vtt(data: bytes) -> BattleMap:
    """Whatever lies outside the picture is left out. The picture itself is not checked here."""
    file = _parsed(data)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    check_squares(size.x, size.y)
    frame = shapely.box(0, 0, size.x, size.y)

    def moved(line: _Line) -> list[Point]:
        return [(point.x - origin.x, point.y - origin.y) for point in line]

    def cropped(lines: list[_Line]) -> list[Polyline]:
        shapes = (shapely.LineString(moved(line)) for line in lines if len(line) > 1)
        simple = (shape.simplify(_DETAIL, preserve_topology=False) for shape in shapes)
        return [part for shape in simple for part in lines_of(shapely.clip_by_rect(shape, *frame.bounds))]

    doors = [
        Door(line, not portal.closed)
        for portal in file.portals
        for line in lines_of(frame & _widened(*moved([portal.bounds[0], portal.bounds[-1]])))
    ]
    if len(doors) > DOOR_LIMIT:
        raise Refusal(say("map-too-many-doors", limit=DOOR_LIMIT))
    walls, obstacles = cropped(file.line_of_sight), cropped(file.objects_line_of_sight)
    check_walls([*walls, *obstacles])
    walls = erased(walls, [_doorway(door.line) for door in doors])
    walls += _patches([*walls, *(door.line for door in doors)])
    check_walls([*walls, *obstacles, *(door.line for door in doors)])
    return BattleMap((size.x, size.y), _picture(file.image), walls, obstacles, doors)


def _parsed(data: bytes) -> _File:
    check_file_size(len(data))
    # The picture's text has none of these signs. Counting them bounds the memory that parsing takes.
    if sum(map(data.count, (b"{", b"[", b","))) > 4 * POINT_LIMIT:
        raise Refusal(say("map-too-many-points", limit=POINT_LIMIT))
    try:
        document = json.loads(
            data, object_hook=lambda table: {k: v for k, v in table.items() if v is not None}
        )
    except (ValueError, RecursionError):
        raise Refusal(say("map-not-json")) from None
    try:
        return _File.model_validate(document)
    except ValidationError as error:
        place = error.errors(include_input=False)[0]["loc"] or ["resolution"]
        path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place)
        raise Refusal(say("map-bad-key", place=path.lstrip("."))) from None


def _picture(text: str) -> bytes:
    """Some programs write it as a `data:` address."""
    try:
        return base64.b64decode(text.rpartition(",")[2] + "==")
    except ValueError:
        raise Refusal(say("map-bad-key", place="image")) from None


def _widened(start: Point, end: Point) -> BaseGeometry:
    """A door is at least a square wide, so that a unit fits through it wherever it lies."""
    door = shapely.LineString([start, end])
    factor = max(1, 1 / (door.length or 1))
    return shapely.affinity.scale(door, factor, factor)


def _doorway(door: Polyline) -> Polyline:
    """The strip in which a wall gives way to it. A wall that only meets the door's end stays whole."""
    leaf = shapely.affinity.scale(shapely.LineString(door), 0.9999, 0.9999)
    return tuple(
        (x, y) for x, y in shapely.get_coordinates(leaf.buffer(_CRACK / 2, cap_style="flat")).tolist()
    )


def _patches(lines: Sequence[Polyline]) -> list[Polyline]:
    """Short walls from each loose end to the line that it nearly touches."""
    shapes = [shapely.LineString(line) for line in lines]
    tree, patches = shapely.STRtree(shapes), set[Polyline]()
    for index, line in enumerate(lines):
        for end, other_end in ((line[0], line[-1]), (line[-1], line[0])):
            point, found = shapely.Point(end), tree.query(shapely.Point(end).buffer(_CRACK, quad_segs=1))
            near = [*tree.geometries[found[found != index]]]
            near += [shapely.Point(other_end)] * (shapes[index].length > 3 * _CRACK)
            gaps = shapely.distance(point, near)
            if near and 0 < gaps.min() < _CRACK:
                patch = shapely.shortest_line(point, near[gaps.argmin()])
                patches.update(lines_of(patch.normalize()))
    return sorted(patches)
