"""The terrain as geometry."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bot.api import Point
from plugins.psyphase.profiles import Piece, Surface
from plugins.psyphase.slabs import Box, Slab, Slabs, Span


class Block(NamedTuple):
    """All that geometry needs of a piece, in a form that can key a cache."""

    box: Box
    angle: float
    height: float
    surface: Surface
    cover: int


_slab = lru_cache(maxsize=2048)(Slab)


def slab_of(piece: Piece | Block, margin: float = 0) -> Slab:
    return _slab(piece.box, piece.angle, margin)


class Ground:
    def __init__(self, size: Point, blocks: tuple[tuple[Box, float, float, Surface, int], ...]) -> None:
        self.size = size
        self.blocks = [Block(*block) for block in blocks]
        self.raised = [block for block in self.blocks if block.height]
        self.slabs = Slabs(map(slab_of, self.raised))

    def obstacles(self, start: Point, end: Point) -> list[tuple[Block, Span]]:
        """The raised pieces between two points. A model that is on a piece stands on top of it."""
        far = math.dist(start, end) - 1e-6
        crossed = self.slabs.crossed(start, end)
        return [(self.raised[index], span) for index, span in crossed if span[0] > 1e-6 and span[1] < far]


_ground = lru_cache(maxsize=32)(Ground)


def ground_of(size: Point, pieces: Iterable[Piece]) -> Ground:
    return _ground(
        size, tuple([(p.box, p.angle, p.height, p.surface, p.cover) for p in pieces if not p.open])
    )
