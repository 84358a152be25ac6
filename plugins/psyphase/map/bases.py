"""A model's round base, as an obstacle to another model."""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.api import Point
from plugins.psyphase.map.shapes import Floats

OVERLAP = 0.02
"""Positions are rounded, so bases that overlap by no more than this count as touching."""
_OCTAGON = [cmath.rect(1 / math.cos(math.pi / 8), math.tau * index / 8) for index in range(8)]


class Base(NamedTuple):
    at: Point
    radius: float
    """The sum of this base's radius and the mover's, so that the mover can be treated as a point."""

    @property
    def corners(self) -> list[Point]:
        """The points at which a route round this base can turn."""
        x, y = self.at
        return [(x + self.radius * corner.real, y + self.radius * corner.imag) for corner in _OCTAGON]

    def overlaps(self, other: "Base") -> bool:
        return math.dist(self.at, other.at) < self.radius + other.radius

    def covers(self, at: Point) -> bool:
        return math.dist(at, self.at) < self.radius - OVERLAP


def run_into(bases: Iterable[Base], start: Point, end: Point) -> Iterator[tuple[float, Base]]:
    """The bases that a line meets, each after its distance. Moving away from a base does not meet it."""
    if not (length := math.dist(start, end)):
        return
    left, top = start
    across, down = (end[0] - left) / length, (end[1] - top) / length
    for base in bases:
        (x, y), radius = base
        aside = abs((x - left) * down - (y - top) * across)
        if aside < radius - OVERLAP and (ahead := (x - left) * across + (y - top) * down) > 0:
            along = max(ahead - math.sqrt((radius - OVERLAP) ** 2 - aside**2), 0)
            if along < length:
                yield along, base


def run_into_any(circles: Floats, start: Point, ends: Floats) -> NDArray[np.bool_]:
    """For many lines at once, whether `run_into` finds a base. A circle is a base's x, y and radius."""
    steps = ends - start
    lengths = np.hypot(steps[:, :1], steps[:, 1:]) + 1e-12
    across, down = steps[:, :1] / lengths, steps[:, 1:] / lengths
    x, y = (circles[:, :2] - start).T
    ahead, depth = x * across + y * down, (circles[:, 2] - OVERLAP) ** 2 - (x * down - y * across) ** 2
    is_met = (depth > 0) & (ahead > 0) & (ahead - np.sqrt(np.abs(depth)) < lengths)
    return np.asarray(is_met.any(axis=1))
