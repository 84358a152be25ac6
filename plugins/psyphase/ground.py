"""The terrain as geometry, and lines of sight across it."""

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


class Sight(NamedTuple):
    concealment: int
    """Per cent of the target's height. At 100 there is no line of sight."""
    cover: int = 5
    """The save of the piece that hides the most."""


_slab = lru_cache(maxsize=2048)(Slab)


def slab_of(piece: Piece | Block, margin: float = 0) -> Slab:
    return _slab(piece.box, piece.angle, margin)


class Ground:
    def __init__(self, size: Point, blocks: tuple[tuple[Box, float, float, Surface, int], ...]) -> None:
        self.size = size
        self.blocks = [Block(*block) for block in blocks]
        self._raised = [block for block in self.blocks if block.height]
        self._slabs = Slabs(map(slab_of, self._raised))

    def obstacles(self, start: Point, end: Point) -> list[tuple[Block, Span]]:
        """The raised pieces between two points. A model that is on a piece stands on top of it."""
        far = math.dist(start, end) - 1e-6
        crossed = self._slabs.crossed(start, end)
        return [(self._raised[index], span) for index, span in crossed if span[0] > 1e-6 and span[1] < far]


_ground = lru_cache(maxsize=32)(Ground)


def ground_of(size: Point, pieces: Iterable[Piece]) -> Ground:
    return _ground(
        size, tuple([(p.box, p.angle, p.height, p.surface, p.cover) for p in pieces if not p.open])
    )


@lru_cache(maxsize=16384)
def sight_line(ground: Ground, start: Point, eye: float, end: Point, height: float) -> Sight:
    """How much of a target's height lies in the shadow that terrain casts from an eye."""
    length = math.dist(start, end)
    shadows = [
        (eye + (block.height - eye) * length / edge, -block.cover)
        for block, span in ground.obstacles(start, end)
        for edge in span
    ]
    shadow, cover = max(shadows, default=(0, -5))
    return Sight(round(100 * min(max(shadow / height, 0), 1)), -cover)
