"""The cheapest way across the table for a base of a given size: round walls, or over them."""

import heapq
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.ops import nearest_points

from bot.engine.drawing import Point
from plugins.psyphase.ground import Ground, Span, spans, xy

_SLACK = 0.01
"""Lets a base through a gap of exactly its own width, and forgives rounded positions."""


@dataclass(frozen=True)
class Route:
    points: tuple[Point, ...]
    difficult: tuple[Span, ...] = ()
    hurdles: tuple[tuple[float, float], ...] = ()
    """For a flight: how far along each obstacle begins, and its height."""

    @cached_property
    def length(self) -> float:
        return sum(math.dist(start, end) for start, end in pairwise(self.points))

    def point_at(self, along: float) -> Point:
        for start, end in pairwise(self.points):
            length = math.dist(start, end)
            if along < length:
                return towards(start, end, along)
            along -= length
        return self.points[-1]

    def difficult_in(self, along: float) -> float:
        return sum(max(0, min(end, along) - start) for start, end in self.difficult)

    def climb_in(self, along: float) -> float:
        """Up over the tallest obstacle, and down again."""
        return 2 * max((height for start, height in self.hurdles if start < along), default=0)

    @property
    def cost(self) -> float:
        return self.length + self.difficult_in(self.length) + self.climb_in(self.length)


def towards(start: Point, end: Point, inches: float) -> Point:
    """The point so many inches from `start` on the line to `end`, or away from it if negative."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    return start[0] + inches * math.cos(heading), start[1] + inches * math.sin(heading)


class Floor:
    """Where the centre of a base can be. Gaps too small for the base split it into rooms."""

    def __init__(self, ground: Ground, radius: float) -> None:
        self.ground = ground
        margin = radius - _SLACK
        walls = shapely.union_all([wall.buffer(margin, join_style="mitre") for wall in ground.walls])
        free = shapely.box(margin, margin, ground.size[0] - margin, ground.size[1] - margin).difference(walls)
        self._rooms = [room for room in shapely.get_parts(free) if not room.is_empty]
        self._free = free.buffer(_SLACK * 0.9, join_style="mitre")
        shapely.prepare(self._free)
        rims = shapely.get_coordinates([free, ground.difficult.buffer(0.05, join_style="mitre")]).tolist()
        self._corners = [at for at in dict.fromkeys((x, y) for x, y in rims) if self.holds(at)]
        self._steps = lru_cache(maxsize=512)(self._steps_from)

    def holds(self, at: Point) -> bool:
        return bool(shapely.intersects_xy(self._free, *at))

    def nearest(self, goal: Point, start: Point) -> Point:
        """The closest that a base at `start` can come to `goal`."""
        if len(self._rooms) == 1 and self.holds(goal):
            return goal
        room = min(self._rooms, key=shapely.Point(start).distance, default=None)
        return start if room is None else xy(nearest_points(room, shapely.Point(goal))[0])

    def straight(self, start: Point, goal: Point) -> Point:
        """Where a base that slides straight at `goal` comes to rest."""
        clear = spans(LineString([start, goal]), self._free)
        return towards(start, goal, clear[0][1]) if clear and clear[0][0] < _SLACK else start

    def route(self, points: tuple[Point, ...]) -> Route:
        return Route(points, tuple(spans(LineString(points), self.ground.difficult)))

    def search(self, start: Point, goal: Point, toll: bool) -> tuple[Point, ...]:
        """A* over the corners. With `toll`, difficult ground counts twice."""
        last = dict(self._costs(start, [goal], toll))
        if last and last[goal] <= math.dist(start, goal) + _SLACK:
            return start, goal
        last = dict(self._steps(goal, toll)) | ({start: last[goal]} if last else {})
        queue: list[tuple[float, float, tuple[Point, ...]]] = [(0, 0, (start,))]
        visited = set()
        while queue:
            _, spent, path = heapq.heappop(queue)
            here = path[-1]
            if here == goal:
                return path
            if here not in visited:
                visited.add(here)
                for at, cost in self._steps(here, toll) + ([(goal, last[here])] if here in last else []):
                    if at not in visited:
                        heapq.heappush(queue, (spent + cost + math.dist(at, goal), spent + cost, (*path, at)))
        return start, start

    def _steps_from(self, start: Point, toll: bool) -> list[tuple[Point, float]]:
        return self._costs(start, self._corners, toll) if self._corners else []

    def _costs(self, start: Point, ends: list[Point], toll: bool) -> list[tuple[Point, float]]:
        lines = shapely.linestrings([[start, end] for end in ends])
        assert not isinstance(lines, LineString)
        clear = shapely.covers(self._free, lines)
        costs = shapely.length(lines)
        if toll:
            rough = clear & shapely.intersects(self.ground.difficult, lines)
            costs[rough] += shapely.length(shapely.intersection(lines[rough], self.ground.difficult))
        return [(end, cost) for end, cost, fits in zip(ends, costs.tolist(), clear, strict=True) if fits]


@lru_cache(maxsize=64)
def floor_of(ground: Ground, radius: float) -> Floor:
    return Floor(ground, radius)


@lru_cache(maxsize=2048)
def on_foot(floor: Floor, start: Point, goal: Point, toll: bool = True) -> Route:
    """It ends as near to the goal as the base can get."""
    start = start if floor.holds(start) else floor.nearest(start, start)
    goal = floor.nearest(goal, start)
    return floor.route((start, start) if math.dist(start, goal) < _SLACK else floor.search(start, goal, toll))


def by_air(floor: Floor, start: Point, goal: Point) -> Route:
    goal = floor.nearest(goal, goal)
    hurdles = tuple((span[0], block.height) for block, span in floor.ground.obstacles(start, goal))
    return Route((start, goal), hurdles=hurdles)
