"""The terrain as geometry, and lines of sight across it."""

from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from bot.engine.drawing import Point
from plugins.psyphase.profiles import Piece, Surface

Box = tuple[float, float, float, float]
Span = tuple[float, float]
"""From and to, in inches along a line."""


class Block(NamedTuple):
    """All that geometry needs of a piece, in a form that can key a cache."""

    box: Box
    angle: float
    height: float
    surface: Surface
    cover: int


class Sight(NamedTuple):
    concealment: int
    """Per cent of the target's height. At 100 there is no line of sight."""
    cover: int = 5
    """The save of the piece that hides the most."""


@lru_cache(maxsize=1024)
def _outline(box: Box, angle: float) -> Polygon:
    x, y, across, down = box
    return affinity.rotate(shapely.box(x - across / 2, y - down / 2, x + across / 2, y + down / 2), angle)


def outline(piece: Piece | Block) -> Polygon:
    return _outline(piece.box, piece.angle)


def xy(point: shapely.Point) -> Point:
    x, y = point.coords[0]
    return x, y


@lru_cache(maxsize=4096)
def _distance(box: Box, angle: float, at: Point) -> float:
    return _outline(box, angle).distance(shapely.Point(at))


def distance_to(piece: Piece, at: Point) -> float:
    return _distance(piece.box, piece.angle, at)


def spans(line: LineString, area: BaseGeometry) -> list[Span]:
    """The stretches of a line that lie in an area, in order."""
    if not area.intersects(line):
        return []
    parts = (part for part in shapely.get_parts(line.intersection(area)) if part.length > 1e-6)
    ends = (line.project(shapely.points([part.coords[0], part.coords[-1]])).tolist() for part in parts)
    return sorted((min(pair), max(pair)) for pair in ends)


class Ground:
    def __init__(self, size: Point, blocks: tuple[Block, ...]) -> None:
        self.size = size
        self.walls = [outline(block) for block in blocks if block.surface is Surface.WALL]
        self.difficult = shapely.union_all([outline(b) for b in blocks if b.surface is Surface.DIFFICULT])
        shapely.prepare(self.difficult)
        self._raised = [block for block in blocks if block.height]
        self._tree = shapely.STRtree([outline(block) for block in self._raised])

    def obstacles(self, start: Point, end: Point) -> list[tuple[Block, Span]]:
        """The raised pieces between two points. A model that is on a piece stands on top of it."""
        line = LineString([start, end])
        crossed = (self._raised[index] for index in self._tree.query(line, "intersects"))
        found = ((block, span) for block in crossed for span in spans(line, outline(block)))
        return [(block, span) for block, span in found if span[0] > 1e-6 and span[1] < line.length - 1e-6]


@lru_cache(maxsize=32)
def ground_of(size: Point, blocks: tuple[Block, ...]) -> Ground:
    return Ground(size, blocks)


@lru_cache(maxsize=8192)
def sight_line(ground: Ground, start: Point, eye: float, end: Point, height: float) -> Sight:
    """How much of a target's height lies in the shadow that terrain casts from an eye."""
    length = LineString([start, end]).length
    shadows = [
        (eye + (block.height - eye) * length / edge, -block.cover)
        for block, span in ground.obstacles(start, end)
        for edge in span
    ]
    shadow, cover = max(shadows, default=(0, -5))
    return Sight(round(100 * min(max(shadow / height, 0), 1)), -cover)
