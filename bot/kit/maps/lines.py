"""Thin walls and doors as lines: how a content file writes them, and their limits."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from bot.engine.display.drawing import Point
from bot.engine.text.labels import Refusal, say

Polyline = tuple[Point, ...]
"""Points in squares, across and down from the map's top left corner."""

SIDE_LIMIT = 100
SEGMENT_LIMIT = 5000
LENGTH_LIMIT = 10_000
DOOR_LIMIT = 200

_POINTS_A_LINE = 200
"""So that a line fits on one line of a content file."""
_NUMBER = r"\d{1,3}(?:\.\d+)?"
_POINT = re.compile(rf"({_NUMBER}),({_NUMBER})")


def read_line(text: str, width: int = SIDE_LIMIT, height: int = SIDE_LIMIT) -> Polyline:
    """`3,1 3,5 8.5,5` is a line through three points."""
    found = [_POINT.fullmatch(word) for word in ",".join(map(str.strip, text.split(","))).split()]
    points = [(round(float(each[1]), 2), round(float(each[2]), 2)) for each in found if each]
    if len(points) < len(found) or len(set(points)) < 2:
        raise Refusal(say("map-bad-line"))
    if any(x > width or y > height for x, y in points):
        raise Refusal(say("map-line-outside", width=width, height=height))
    return tuple(points)


def line_text(line: Iterable[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in line)


def check_walls(lines: Sequence[Polyline]) -> None:
    segments = [segment for line in lines for segment in pairwise(line)]
    if len(segments) > SEGMENT_LIMIT or sum(math.dist(*segment) for segment in segments) > LENGTH_LIMIT:
        raise Refusal(say("map-too-many-walls", limit=SEGMENT_LIMIT, length=LENGTH_LIMIT))


def lines_of(shape: BaseGeometry) -> Iterator[Polyline]:
    for part in shapely.get_parts(shape):
        # Adding 0 turns -0.0 into 0.0.
        points = [(x, y) for x, y in (shapely.get_coordinates(part).round(2) + 0).tolist()]
        for start in range(0, len(points), _POINTS_A_LINE):
            if len(set(line := points[start : start + _POINTS_A_LINE + 1])) > 1:
                yield tuple(line)


def erased(lines: Sequence[Polyline], outlines: Iterable[Polyline]) -> list[Polyline]:
    """What is left of the lines outside these outlines."""
    area = shapely.union_all([shapely.Polygon(outline) for outline in outlines])
    shapely.prepare(area)
    kept: list[Polyline] = []
    for line in lines:
        shape = shapely.LineString(line)
        kept += lines_of(shape - area) if area.intersects(shape) else [line]
    return kept
