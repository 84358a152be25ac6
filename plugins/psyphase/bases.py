"""A model's round base, as something that is in another's way."""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.api import Point

OVERLAP = 0.02
"""By so much two bases may overlap and still only touch, since positions are rounded."""
_OCTAGON = [cmath.rect(1 / math.cos(math.pi / 8), math.tau * index / 8) for index in range(8)]


class Base(NamedTuple):
    at: Point
    radius: float
    """Its own and the mover's together, so that the mover is a point."""

    @property
    def corners(self) -> list[Point]:
        """The turning points of a way round it."""
        x, y = self.at
        return [(x + self.radius * corner.real, y + self.radius * corner.imag) for corner in _OCTAGON]

    def covers(self, at: Point) -> bool:
        return math.dist(at, self.at) < self.radius - OVERLAP


def run_into(bases: Iterable[Base], start: Point, end: Point) -> Iterator[tuple[float, Base]]:
    """Those that a line meets, and how far along. One that overlaps a base already is free to draw away."""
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
