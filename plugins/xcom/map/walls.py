"""Thin walls and doors, which lie between squares at any angle.

Sight and steps run from one square's middle to another's, and stop at a wall that they cross. A door keeps
its state as the tile of one square beside it, and goes by that square's name.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, product

from bot.api import Point, Polyline, box, checkpoint, erased, line_text, read_line
from plugins.xcom.map.squares import SIDES, STRIDE, Square, middle, offset, ray, square_at

NEIGHBOURS = (*SIDES, *(across + down for across in (-1, 1) for down in (-STRIDE, STRIDE)))

_GRAZE = 0.01
"""A line is tried this far to its left and to its right, so that it can graze a corner."""
_OVERLAP = 0.008
"""Each wall is lengthened by this, so that no line slips through a joint whose points were rounded."""
_NUDGES = ((0, 0), (0.08, 0.03), (-0.03, 0.08), (-0.08, -0.03), (0.03, -0.08))
"""A wall through a square's middle would leave it on both sides. The middle then moves by one of these."""
_SAMPLE = 0.25

_Segment = tuple[float, float, float, float, Square]
"""Its two ends, and the square of the door that it is part of, or 0 for a wall."""
Doors = frozenset[Square]
_NO_DOORS: Doors = frozenset()


def stored(walls: Iterable[Polyline], doors: Iterable[tuple[Square, Polyline]]) -> str:
    """As a mission keeps them. One string is quick to load, and to use as a cache's key."""
    lines = [*((0, line) for line in walls), *doors]
    return ";".join(f"{door}:{line_text(line)}" for door, line in lines)


class Walls:
    """It does not know which doors are open."""

    def __init__(self, text: str) -> None:
        self.text = text
        parts = (part.split(":") for part in text.split(";") if part)
        lines = [(int(door), read_line(line)) for door, line in parts]
        self.lines = [line for door, line in lines if not door]
        self.doors = {door: line for door, line in lines if door}
        self.near: dict[Square, list[_Segment]] = defaultdict(list)
        """By square, the segments in it or just outside it."""
        for door, line in lines:
            checkpoint()
            for start, end in pairwise(line):
                segment = (*_beyond(end, start), *_beyond(start, end), door)
                for square in squares_along(start, end):
                    self.near[square].append(segment)
        self.near = dict(self.near)
        self._eyes: dict[Square, Point] = {}
        self._steps: dict[tuple[Square, Square], Doors | None] = {}

    def cleared_between(self, first: Square, last: Square) -> str:
        """As `stored`, without the walls that part the squares of a rectangle. Those on its rim stay."""
        (left, top), (right, bottom), reach = middle(first), middle(last), 0.5 - _GRAZE
        inside = box(left - reach, top - reach, right + reach, bottom + reach)
        return stored(erased(self.lines, [inside]), self.doors.items())

    def _eye(self, square: Square) -> Point:
        if square not in self._eyes:
            (x, y), near = middle(square), self.near.get(square, ())
            points = ((x + across, y + down) for across, down in _NUDGES)
            self._eyes[square] = max(points, key=lambda at: min([2 * _GRAZE, *(_gap(at, s) for s in near)]))
        return self._eyes[square]

    def ways(self, start: Square, end: Square) -> list[Doors]:
        """The doors on the line just left of the middles, and on the one just right. A wall stops a line."""
        near = self.near
        segments: list[_Segment] = []
        for step in (0, *ray(*offset(start, end))[0], end - start):
            segments += near.get(start + step, ())
        if start == end or not segments:
            return [_NO_DOORS, _NO_DOORS]
        (x, y), (far_x, far_y) = self._eye(start), self._eye(end)
        across, down = far_x - x, far_y - y
        length = math.hypot(across, down)
        ways = dict.fromkeys((-_GRAZE * length, _GRAZE * length), _NO_DOORS)
        for x1, y1, x2, y2, door in segments:
            # How far each end of the segment lies to one side of the line, times the line's length.
            one, other = across * (y1 - y) - down * (x1 - x), across * (y2 - y) - down * (x2 - x)
            for aside in [aside for aside in ways if (one < aside) != (other < aside)]:
                share = (aside - one) / (other - one)
                ahead = across * (x1 + share * (x2 - x1) - x) + down * (y1 + share * (y2 - y1) - y)
                if 0 <= ahead <= length * length:
                    if door:
                        ways[aside] |= {door}
                    else:
                        del ways[aside]
            if not ways:
                break
        return list(ways.values())

    def doors_on_step(self, start: Square, end: Square) -> Doors | None:
        """None if a wall is in the way. A diagonal step does not cut a wall's corner."""
        step = min(start, end), max(start, end)
        if step not in self._steps:
            ways = self.ways(*step)
            self._steps[step] = _NO_DOORS.union(*ways) if len(ways) > (end - start not in SIDES) else None
        return self._steps[step]

    @cached_property
    def thresholds(self) -> dict[Square, frozenset[Square]]:
        """By door, the squares from which one step leads through it."""
        found: dict[Square, set[Square]] = {door: set() for door in self.doors}
        for square, segments in self.near.items():
            checkpoint()
            for step in NEIGHBOURS if any(segment[-1] for segment in segments) else ():
                for door in self.doors_on_step(square, square + step) or ():
                    found[door] |= {square, square + step}
        return {door: frozenset(squares) for door, squares in found.items()}

    @cached_property
    def sides(self) -> dict[tuple[Square, int], Doors | None]:
        """By square and side, the doors on that side, or None for a wall. A bare side is left out."""
        found = {}
        for square, side in product(self.near, SIDES):
            checkpoint()
            if (doors := self.doors_on_step(square, square + side)) != _NO_DOORS:
                found[square, side] = found[square + side, -side] = doors
        return found


walls_of = lru_cache(maxsize=64)(Walls)


def squares_along(start: Point, end: Point) -> set[Square]:
    """Those that a segment runs through, or comes very near."""
    steps = math.ceil(math.dist(start, end) / _SAMPLE) or 1
    samples = (point_between(start, end, step / steps) for step in range(steps + 1))
    return {
        square_at((x + across, y + down))
        for x, y in samples
        for across, down in product((-_SAMPLE, _SAMPLE), repeat=2)
    }


def door_squares(walls: Sequence[Polyline], doors: Sequence[Polyline]) -> Iterator[list[Square]]:
    """For each door, the squares that could keep its state, the best first."""
    thresholds = Walls(stored(walls, enumerate(doors, 1))).thresholds
    for number, line in enumerate(doors, 1):
        centre = point_between(line[0], line[-1], 0.5)
        yield sorted(thresholds[number], key=lambda square: (math.dist(middle(square), centre), square))


def point_between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _beyond(start: Point, end: Point) -> Point:
    return point_between(start, end, 1 + _OVERLAP / (math.dist(start, end) or 1))


def _gap(point: Point, segment: _Segment) -> float:
    x1, y1, x2, y2, _ = segment
    along = ((point[0] - x1) * (x2 - x1) + (point[1] - y1) * (y2 - y1)) / (
        (x2 - x1) ** 2 + (y2 - y1) ** 2 or 1
    )
    return math.dist(point, point_between((x1, y1), (x2, y2), min(1, max(0, along))))
