"""The terrain as geometry."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from bot.api import Point
from plugins.psyphase.map.pieces import Piece, PieceShape, Surface, footprint_of, has_top
from plugins.psyphase.map.shapes import Footprints, Span


class Terrain:
    """The pieces that are shut or solid now. Equal terrains are one object, so it can be a cache's key."""

    def __init__(self, size: Point, blocks: tuple[tuple[Any, ...], ...]) -> None:
        self.size = size
        self.blocks = [PieceShape(*block) for block in blocks]
        self.raised = [block for block in self.blocks if block.height]
        self.raised_footprints = [footprint_of(block) for block in self.raised]
        self.footprints = Footprints(self.raised_footprints)
        self.heights = np.array([self.raised[index].height for index in self.footprints.owners])
        self.covers = np.array([self.raised[index].cover for index in self.footprints.owners])
        """This and `heights` have an item for each convex part."""

    def top_at(self, at: Point) -> PieceShape | None:
        """The tallest piece that a model at this point would stand on."""
        under = (self.raised[index] for index, part in self.footprints.near(at, at, 0) if part.contains(at))
        return max(filter(has_top, under), key=lambda block: block.height, default=None)

    def elevation(self, at: Point) -> float:
        top = self.top_at(at)
        return top.height if top else 0

    def obstacles(self, start: Point, end: Point) -> list[tuple[PieceShape, Span]]:
        """The raised pieces between two points. A model that is on a piece stands on top of it."""
        far = math.dist(start, end) - 1e-6
        crossed = self.footprints.crossed(start, end)
        return [(self.raised[index], span) for index, span in crossed if span[0] > 1e-6 and span[1] < far]


_terrain = lru_cache(maxsize=32)(Terrain)


def terrain_of(size: Point, pieces: Iterable[Piece]) -> Terrain:
    return _terrain(
        size,
        tuple(
            [(p.box, p.points, p.angle, p.height, p.surface, p.cover, p.stairs) for p in pieces if not p.open]
        ),
    )


def piece_at(pieces: Iterable[Piece], at: Point) -> Piece | None:
    """The tallest piece that a point lies in."""
    under = (piece for piece in pieces if footprint_of(piece).contains(at))
    return max(under, key=lambda piece: piece.height, default=None)


def is_walled_off(pieces: Iterable[Piece], at: Point, place: Point) -> bool:
    """Whether a shut door, or a wall that is only scenery, lies between a point and a place."""
    shut = (piece for piece in pieces if piece.surface is Surface.WALL and not piece.open)
    walls = (footprint_of(piece) for piece in shut if not piece.letter or piece.letter in piece.opens)
    line = shapely.LineString([at, place])
    return any(wall.polygon.intersects(line) and not wall.contains(place) for wall in walls)
