"""The terrain as geometry."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.api import Point
from plugins.psyphase.map.pieces import Piece, Surface
from plugins.psyphase.map.rectangles import Box, Rectangle, Rectangles, Span


class PieceShape(NamedTuple):
    """A piece's shape and surface. Unlike a `Piece`, it can be a cache's key."""

    box: Box
    angle: float
    height: float
    surface: Surface
    cover: int


_rectangle = lru_cache(maxsize=2048)(Rectangle)


def rectangle_of(piece: Piece | PieceShape, margin: float = 0) -> Rectangle:
    return _rectangle(piece.box, piece.angle, margin)


class Terrain:
    """The pieces that are shut or solid now. Equal terrains are one object, so it can be a cache's key."""

    def __init__(self, size: Point, blocks: tuple[tuple[Box, float, float, Surface, int], ...]) -> None:
        self.size = size
        self.blocks = [PieceShape(*block) for block in blocks]
        self.raised = [block for block in self.blocks if block.height]
        self.rectangles = Rectangles(map(rectangle_of, self.raised))
        self.heights = np.array([block.height for block in self.raised])
        self.covers = np.array([block.cover for block in self.raised])

    def obstacles(self, start: Point, end: Point) -> list[tuple[PieceShape, Span]]:
        """The raised pieces between two points. A model that is on a piece stands on top of it."""
        far = math.dist(start, end) - 1e-6
        crossed = self.rectangles.crossed(start, end)
        return [(self.raised[index], span) for index, span in crossed if span[0] > 1e-6 and span[1] < far]


_terrain = lru_cache(maxsize=32)(Terrain)


def terrain_of(size: Point, pieces: Iterable[Piece]) -> Terrain:
    return _terrain(
        size, tuple([(p.box, p.angle, p.height, p.surface, p.cover) for p in pieces if not p.open])
    )


def piece_at(pieces: Iterable[Piece], at: Point) -> Piece | None:
    """The tallest piece that a point lies in."""
    under = (piece for piece in pieces if not rectangle_of(piece).distance(at))
    return max(under, key=lambda piece: piece.height, default=None)
