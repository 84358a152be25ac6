"""Rotated rectangles, and lines across them. A move tests thousands, which is too slow in shapely."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bot.api import Point

Box = tuple[float, float, float, float]
"""The centre's position, then the size across and down."""
Span = tuple[float, float]
"""A stretch of a line: where it begins and ends, in inches from the line's start."""
Floats = NDArray[np.float64]

_TOUCH = 1e-6


class Rectangle:
    """A rectangle, grown by `margin` on every side."""

    def __init__(self, box: Box, angle: float = 0, margin: float = 0) -> None:
        self.x, self.y = box[:2]
        self.across, self.down = box[2] / 2 + margin, box[3] / 2 + margin
        self.cos, self.sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        self.corners = [self._on_table(u * self.across, v * self.down) for u, v in signs]

    def _on_table(self, u: float, v: float) -> Point:
        return self.x + u * self.cos - v * self.sin, self.y + u * self.sin + v * self.cos

    def _own(self, at: Point) -> Point:
        x, y = at[0] - self.x, at[1] - self.y
        return x * self.cos + y * self.sin, y * self.cos - x * self.sin

    def nearest(self, at: Point) -> Point:
        u, v = self._own(at)
        return self._on_table(min(max(u, -self.across), self.across), min(max(v, -self.down), self.down))

    def distance(self, at: Point) -> float:
        u, v = self._own(at)
        return math.hypot(max(abs(u) - self.across, 0), max(abs(v) - self.down, 0))

    def span(self, start: Point, end: Point) -> Span | None:
        """The stretch of a line that lies inside."""
        (u, v), (end_u, end_v) = self._own(start), self._own(end)
        first, last = 0.0, 1.0
        for at, step, half in ((u, end_u - u, self.across), (v, end_v - v, self.down)):
            if step:
                middle, spread = -at / step, abs(half / step)
                first = middle - spread if middle - spread > first else first
                last = middle + spread if middle + spread < last else last
            elif abs(at) > half:
                return None
        length = math.dist(start, end)
        return (first * length, last * length) if (last - first) * length > _TOUCH else None


class Rectangles:
    def __init__(self, rectangles: Iterable[Rectangle]) -> None:
        self._all = list(rectangles)
        self._bounded = [
            (min(xs), max(xs), min(ys), max(ys), index, rectangle)
            for index, rectangle in enumerate(self._all)
            for xs, ys in [zip(*rectangle.corners, strict=True)]
        ]

    def __len__(self) -> int:
        return len(self._all)

    @cached_property
    def _columns(self) -> Floats:
        return np.array([(s.x, s.y, s.cos, s.sin, s.across, s.down) for s in self._all]).reshape(-1, 6).T

    def shares(self, start: Point | Floats, ends: Floats) -> tuple[Floats, Floats]:
        """`Rectangle.span` for many lines at once: a row for each line, and a column for each rectangle.

        A line enters and leaves at these shares of its length. They are equal where it misses.
        """
        x, y, cos, sin, across, down = self._columns
        starts = np.reshape(start, (-1, 2))
        steps, right, below = ends - starts, x - starts[:, :1], y - starts[:, 1:]
        first, last = np.zeros(1), np.ones(1)
        for to_x, to_y, half in ((cos, sin, across), (-sin, cos, down)):
            step = steps[:, :1] * to_x + steps[:, 1:] * to_y
            step[step == 0] = 1e-12
            middle, spread = (right * to_x + below * to_y) / step, half / np.abs(step)
            first, last = np.maximum(first, middle - spread), np.minimum(last, middle + spread)
        first = np.minimum(first, 1)
        return first, np.maximum(first, last)

    def share_inside(self, start: Point, ends: Floats) -> Floats:
        """The share of each line that is inside any rectangle."""
        first, last = self.shares(start, ends)
        # Sorted apart, the entries and exits still pair into stretches that cover the same ground.
        first, last = np.sort(first), np.sort(last)
        first[:, 1:] = np.maximum(first[:, 1:], last[:, :-1])
        return np.asarray((last - first).sum(axis=1))

    def near(self, start: Point, end: Point, margin: float) -> list[tuple[int, Rectangle]]:
        """The rectangles within `margin` of a line, and perhaps a few more, each after its index."""
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        left, right, top, bottom = left - margin, right + margin, top - margin, bottom + margin
        return [
            (index, rectangle)
            for low_x, high_x, low_y, high_y, index, rectangle in self._bounded
            if low_x <= right and high_x >= left and low_y <= bottom and high_y >= top
        ]

    def crossed(self, start: Point, end: Point) -> list[tuple[int, Span]]:
        """The index of each rectangle that a line passes through, and the stretch inside it."""
        return [
            (index, span)
            for index, rectangle in self.near(start, end, 0)
            if (span := rectangle.span(start, end))
        ]


def merged_spans(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that overlap joined."""
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and start <= found[-1][1]:
            found[-1] = found[-1][0], max(end, found[-1][1])
        else:
            found.append((start, end))
    return found


def towards(start: Point, end: Point, inches: float) -> Point:
    """The point so many inches from `start` on the line to `end`, or away from it if negative."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    return start[0] + inches * math.cos(heading), start[1] + inches * math.sin(heading)
