"""The footprints of terrain, and lines across them. A move tests thousands, which is too slow in shapely."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from bot.api import Point

Box = tuple[float, float, float, float]
"""The centre's position, then the size across and down."""
Span = tuple[float, float]
"""A stretch of a line: where it begins and ends, in inches from the line's start."""
Floats = NDArray[np.float64]

_TOUCH = 1e-6
_MOST_SIDES = 6
"""Of a convex part. Lines are tested against all parts at once, at the pace of the one with the most."""


def _sides(corners: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    return pairwise([*corners, corners[0]])


class Convex:
    """A convex polygon, as the overlap of strips: one for each direction that its sides have."""

    def __init__(self, corners: Sequence[Point]) -> None:
        self.corners = corners
        self.strips: list[tuple[float, float, float, float]] = []
        """Each has the direction across it, then where its middle lies that way, and half its width."""
        for (x, y), (next_x, next_y) in _sides(corners):
            length = math.hypot(next_x - x, next_y - y)
            to_x, to_y = (next_y - y) / length, (x - next_x) / length
            if all(abs(to_x * other[1] - to_y * other[0]) > 1e-9 for other in self.strips):
                reach = [x * to_x + y * to_y for x, y in corners]
                self.strips.append((to_x, to_y, (max(reach) + min(reach)) / 2, (max(reach) - min(reach)) / 2))

    def contains(self, at: Point) -> bool:
        x, y = at
        return all(
            abs(x * to_x + y * to_y - middle) <= half + 1e-9 for to_x, to_y, middle, half in self.strips
        )

    def span(self, start: Point, end: Point) -> Span | None:
        """The stretch of a line that lies inside."""
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        first, last = 0.0, 1.0
        for to_x, to_y, middle, half in self.strips:
            ahead = middle - x * to_x - y * to_y
            if step := across * to_x + down * to_y:
                centre, spread = ahead / step, abs(half / step)
                first = centre - spread if centre - spread > first else first
                last = centre + spread if centre + spread < last else last
            elif abs(ahead) > half:
                return None
        length = math.hypot(across, down)
        return (first * length, last * length) if (last - first) * length > _TOUCH else None


class Footprint:
    """Any polygon, cut into convex parts."""

    def __init__(self, corners: Sequence[Point], parts: Sequence[Convex] = ()) -> None:
        self.corners, self.parts = corners, parts or [Convex(corners)]

    @classmethod
    def of_box(cls, box: Box, angle: float = 0, margin: float = 0) -> "Footprint":
        """A rectangle, grown by `margin` on every side."""
        (x, y), across, down = box[:2], box[2] / 2 + margin, box[3] / 2 + margin
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        offsets = ((-across, -down), (across, -down), (across, down), (-across, down))
        return cls([(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in offsets])

    @classmethod
    def of_points(cls, points: Sequence[Point], margin: float = 0) -> "Footprint":
        """The margin keeps a right angle square, and cuts a sharper corner short."""
        polygon = shapely.Polygon(points).buffer(margin, join_style="mitre", mitre_limit=1.5).simplify(_TOUCH)
        assert isinstance(polygon, shapely.Polygon)
        footprint = cls(_corners(polygon), [Convex(_corners(part)) for part in _convex_parts(polygon)])
        footprint.polygon = polygon
        return footprint

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon(self.corners)

    @cached_property
    def centre(self) -> Point:
        """It lies inside, even in an L or a U."""
        middle = self.polygon.centroid
        inside = middle if self.polygon.contains(middle) else self.polygon.representative_point()
        return round(inside.x, 2), round(inside.y, 2)

    def contains(self, at: Point) -> bool:
        return any(part.contains(at) for part in self.parts)

    def nearest(self, at: Point) -> Point:
        if self.contains(at):
            return at
        found = []
        for (x, y), (next_x, next_y) in _sides(self.corners):
            across, down = next_x - x, next_y - y
            share = ((at[0] - x) * across + (at[1] - y) * down) / (across * across + down * down)
            share = 0 if share < 0 else 1 if share > 1 else share
            point = x + share * across, y + share * down
            found.append((math.dist(at, point), point))
        return min(found)[1]

    def distance(self, at: Point) -> float:
        return math.dist(at, self.nearest(at))

    def spans(self, start: Point, end: Point) -> list[Span]:
        """The stretches of a line that lie inside, in order."""
        return merged_spans(filter(None, (part.span(start, end) for part in self.parts)))


def _corners(polygon: shapely.Polygon) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(polygon.exterior).tolist()[:-1]]


def _convex_parts(polygon: shapely.Polygon) -> list[shapely.Polygon]:
    """Triangles, with neighbours joined for as long as they stay convex."""
    parts = dict(enumerate(shapely.get_parts(shapely.constrained_delaunay_triangles(polygon))))
    for one, other in combinations(list(parts), 2):
        if one in parts and other in parts and parts[one].intersects(parts[other]):
            hull = shapely.MultiPolygon([parts[one], parts[other]]).convex_hull
            is_convex = hull.area - parts[one].area - parts[other].area < _TOUCH
            if is_convex and isinstance(hull, shapely.Polygon) and len(_corners(hull)) <= _MOST_SIDES:
                parts[one] = hull
                del parts[other]
    return list(parts.values())


class Footprints:
    """Many at once. Their convex parts are numbered, and `owners` gives each part's footprint."""

    def __init__(self, footprints: Iterable[Footprint]) -> None:
        numbered = [(index, part) for index, each in enumerate(footprints) for part in each.parts]
        self.owners, self._parts = [index for index, _ in numbered], [part for _, part in numbered]
        self._bounded = [
            (min(xs), max(xs), min(ys), max(ys), index, part)
            for index, part in numbered
            for xs, ys in [zip(*part.corners, strict=True)]
        ]

    def __len__(self) -> int:
        return len(self._parts)

    @cached_property
    def _strips(self) -> list[tuple[Floats, Floats, Floats]]:
        """Every part's first strip, then its second, and so on. A part with fewer repeats its own."""
        count = max((len(part.strips) for part in self._parts), default=1)
        layers = ([part.strips[layer % len(part.strips)] for part in self._parts] for layer in range(count))
        arrays = (np.array(layer).reshape(-1, 4).T.copy() for layer in layers)
        return [(array[:2], array[2], array[3]) for array in arrays]

    def shares(self, start: Point | Floats, ends: Floats) -> tuple[Floats, Floats]:
        """`Convex.span` for many lines at once: a row for each line, and a column for each part.

        A line enters and leaves at these shares of its length. They are equal where it misses.
        """
        starts = np.asarray(start)
        steps, first, last = ends - starts, np.zeros(1), np.ones(1)
        for directions, middle, half in self._strips:
            step = steps @ directions
            step[step == 0] = 1e-12
            centre, spread = (middle - starts @ directions) / step, half / np.abs(step)
            first, last = np.maximum(first, centre - spread), np.minimum(last, centre + spread)
        first = np.minimum(first, 1)
        return first, np.maximum(first, last)

    def share_inside(self, start: Point, ends: Floats) -> Floats:
        """The share of each line that is inside any footprint."""
        first, last = self.shares(start, ends)
        # Sorted apart, the entries and exits still pair into stretches that cover the same ground.
        first.sort()
        last.sort()
        first[:, 1:] = np.maximum(first[:, 1:], last[:, :-1])
        return np.asarray((last - first).sum(axis=1))

    def near(self, start: Point, end: Point, margin: float) -> list[tuple[int, Convex]]:
        """The parts within `margin` of a line, and perhaps a few more, each after its footprint's index."""
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        left, right, top, bottom = left - margin, right + margin, top - margin, bottom + margin
        return [
            (index, part)
            for low_x, high_x, low_y, high_y, index, part in self._bounded
            if low_x <= right and high_x >= left and low_y <= bottom and high_y >= top
        ]

    def crossed(self, start: Point, end: Point) -> list[tuple[int, Span]]:
        """For each part that a line passes through, its footprint's index and the stretch inside it."""
        return [(index, span) for index, part in self.near(start, end, 0) if (span := part.span(start, end))]


def merged_spans(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that overlap joined."""
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and start <= found[-1][1] + _TOUCH:
            found[-1] = found[-1][0], max(end, found[-1][1])
        else:
            found.append((start, end))
    return found


def towards(start: Point, end: Point, inches: float) -> Point:
    """The point so many inches from `start` on the line to `end`, or away from it if negative."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    return start[0] + inches * math.cos(heading), start[1] + inches * math.sin(heading)
