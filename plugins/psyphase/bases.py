"""A model's round base, as something that is in another's way."""

import cmath
import math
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

    def entry(self, start: Point, end: Point) -> float | None:
        """How far along a line it is run into. One that overlaps it already is free to draw away."""
        heading = complex(*end) - complex(*start)
        if not heading:
            return None
        ahead, radius = (complex(*self.at) - complex(*start)) / heading * abs(heading), self.radius - OVERLAP
        if ahead.real <= 0 or abs(ahead.imag) >= radius:
            return None
        along = max(ahead.real - math.sqrt(radius**2 - ahead.imag**2), 0)
        return along if along < abs(heading) else None
