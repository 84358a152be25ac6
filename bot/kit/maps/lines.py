"""Thin walls and doors as lines: how a content file writes them, and their limits."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from bot.engine.display.drawing import Point
from bot.engine.text.labels import Refusal, say

Polyline = tuple[Point, ...]
"""Points in squares, across and down from the map's top left corner."""

SIDE_LIMIT = 100
SEGMENT_LIMIT = 5000
LENGTH_LIMIT = 10_000
DOOR_LIMIT = 200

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
