"""The cheapest way across the table for a base of a given size: round walls and enemies, or over them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

import numpy as np
import shapely

from bot.api import Point
from plugins.psyphase.map.bases import Base, run_into
from plugins.psyphase.map.pieces import PieceShape, Surface, footprint_of, has_top
from plugins.psyphase.map.shapes import Floats, Footprint, Footprints, Span, merged_spans, towards
from plugins.psyphase.map.terrain import Terrain
from plugins.psyphase.map.waypoints import Waypoints

_SLACK = 0.01
"""Lets a base through a gap of exactly its own width, and forgives rounded positions."""


@dataclass(frozen=True)
class Route:
    points: tuple[Point, ...]
    difficult: tuple[Span, ...] = ()
    hurdles: tuple[tuple[float, float], ...] = ()
    """For a flight: how far along each obstacle begins, and its height."""
    climbs: tuple[tuple[float, float, bool], ...] = ()
    """Each way up onto a piece or down from it: how far along, how high, and whether it is difficult."""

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

    def clear_for(self, bases: Sequence[Base]) -> float:
        """How far the route goes before it meets one of these bases, or infinity if it meets none."""
        along = 0.0
        for start, end in pairwise(self.points):
            if first := min(run_into(bases, start, end), default=None):
                return along + first[0]
            along += math.dist(start, end)
        return math.inf

    def until(self, along: float) -> "Route":
        if along >= self.length:
            return self
        reached = accumulate(math.dist(start, end) for start, end in pairwise(self.points))
        passed = sum(length < along for length in reached)
        return replace(self, points=(*self.points[: passed + 1], self.point_at(along)))

    def difficult_in(self, along: float) -> float:
        if not (self.difficult or self.climbs):
            return 0
        climbed = sum(height for start, height, is_difficult in self.climbs if start < along and is_difficult)
        return climbed + sum(max(0, min(end, along) - start) for start, end in self.difficult)

    @property
    def easy_for(self) -> float:
        """How far it goes before it first gets difficult."""
        climbs = (start for start, _, is_difficult in self.climbs if is_difficult)
        return min((*(start for start, _ in self.difficult), *climbs), default=math.inf)

    def vertical_in(self, along: float) -> float:
        return sum(height for start, height, _ in self.climbs if start < along)

    def climb_in(self, along: float) -> float:
        """The inches that a flyer pays to go up over the tallest obstacle and down again."""
        if not self.hurdles:
            return 0
        return 2 * max((height for start, height in self.hurdles if start < along), default=0)


class Floor:
    """Where the centre of a base can be. Gaps too small for the base split it into rooms."""

    def __init__(self, terrain: Terrain, radius: float) -> None:
        self.terrain, self.radius = terrain, radius
        walls = [block for block in terrain.blocks if block.surface is Surface.WALL]
        rough = [block for block in terrain.blocks if block.surface is Surface.DIFFICULT]
        (width, depth), margin = terrain.size, radius - _SLACK
        rims = [footprint_of(wall, margin).polygon for wall in walls]
        solid = shapely.union_all(rims)
        free = shapely.box(margin, margin, width - margin, depth - margin).difference(solid)
        self._rooms = [room for room in shapely.get_parts(free) if not room.is_empty]
        self._free = free.buffer(_SLACK * 0.8, join_style="mitre")
        shapely.prepare([self._free, *self._rooms])
        tight = margin - _SLACK * 0.9
        self._table = Footprint.of_box((width / 2, depth / 2, width, depth), margin=-tight).parts[0]
        self._wall_footprints, self._rough_footprints = (
            [footprint_of(wall, tight) for wall in walls],
            [*map(footprint_of, rough)],
        )
        self._walls, self._rough = Footprints(self._wall_footprints), Footprints(self._rough_footprints)
        self._heights = [wall.height for wall in walls]
        self._wall_corners = [(x, y) for x, y in shapely.get_coordinates(rims).tolist()]
        self._rough_corners = [at for block in rough for at in footprint_of(block, 0.05).corners]

    @cached_property
    def _round_walls(self) -> Waypoints:
        return Waypoints(self._wall_footprints, (), self._wall_corners, self.holds)

    @cached_property
    def _round_all(self) -> Waypoints:
        corners = self._wall_corners + self._rough_corners
        return Waypoints(self._wall_footprints, self._rough_footprints, corners, self.holds)

    @cached_property
    def shelters(self) -> Floats:
        """Places against each piece that has a height, all the way round it."""
        rims = [footprint_of(block, self.radius + 0.1).polygon for block in self.terrain.raised]
        points = shapely.get_coordinates(shapely.segmentize(rims, 1.5))
        return self.held(np.unique(points.round(1), axis=0))

    def leg_costs(self, start: Point, ends: Floats, toll: bool) -> Floats:
        """The cost of going straight to each end, which is infinite through a wall."""
        waypoints = self._round_all if toll and self._rough else self._round_walls
        return waypoints.leg_costs(start, ends).astype(float)

    def top_at(self, at: Point) -> PieceShape | None:
        """The piece whose top the base could stand on there."""
        top = self.terrain.top_at(at)
        return top if top and has_top(top, self.radius) else None

    def holds(self, at: Point) -> bool:
        return bool(shapely.intersects_xy(self._free, *at))

    def held(self, places: Floats) -> Floats:
        """Those of the places at which the base can stand."""
        return places[shapely.intersects_xy(self._free, places[:, 0], places[:, 1])]

    def nearest(self, goal: Point, start: Point) -> Point:
        """The closest that a base at `start` can come to `goal`."""
        if len(self._rooms) == 1 and self.holds(goal):
            return goal
        if not self._rooms:
            return start
        room = next((room for room in self._rooms if shapely.intersects_xy(room, *start)), None)
        room = room or min(self._rooms, key=shapely.Point(start).distance)
        if shapely.intersects_xy(room, *goal):
            return goal
        x, y = shapely.shortest_line(room, shapely.Point(goal)).coords[0]
        return x, y

    def straight(self, start: Point, goal: Point, elevation: float = 0) -> Point:
        """Where a base that slides straight at `goal` comes to rest. It clears walls that are no higher."""
        inside = self._table.span(start, goal)
        if inside is None or inside[0] > _SLACK:
            return start
        walls = (
            span[0] for at, span in self._walls.crossed(start, goal) if not 0 < self._heights[at] <= elevation
        )
        length = min([inside[1], *walls])
        return goal if length >= math.dist(start, goal) else towards(start, goal, max(length - _SLACK, 0))

    def route(self, points: tuple[Point, ...]) -> Route:
        spans: list[Span] = []
        along = 0.0
        for start, end in pairwise(points):
            spans += ((along + first, along + last) for _, (first, last) in self._rough.crossed(start, end))
            along += math.dist(start, end)
        return Route(points, tuple(merged_spans(spans)))

    def search(
        self, start: Point, goal: Point, toll: bool, bases: Sequence[Base] = ()
    ) -> tuple[Point, ...] | None:
        """The cheapest way, or None if there is none. With `toll`, difficult ground counts twice.

        The cheapest way round a few bases is the cheapest of all if it meets no other. So the search
        begins with none, and each time adds those that were in its way, and their neighbours.
        """
        waypoints = self._round_all if toll and self._rough else self._round_walls
        met: list[Base] = []
        while path := waypoints.cheapest(start, goal, met):
            bumped = {base for leg in pairwise(path) for _, base in run_into(bases, *leg)}.difference(met)
            if not bumped:
                return path
            met = [base for base in bases if base in met or any(map(base.overlaps, bumped))]
        return None


_floor = lru_cache(maxsize=64)(Floor)


def floor_of(terrain: Terrain, radius: float) -> Floor:
    return _floor(terrain, round(radius, 1))


@lru_cache(maxsize=2048)
def on_foot(floor: Floor, start: Point, goal: Point, toll: bool = True) -> Route:
    """The cheapest route on foot. It ends as near to the goal as the base can get."""
    start = start if floor.holds(start) else floor.nearest(start, start)
    goal = floor.nearest(goal, start)
    points = floor.search(start, goal, toll) if math.dist(start, goal) >= _SLACK else None
    return floor.route(points or (start, start))


@lru_cache(maxsize=512)
def detour(floor: Floor, route: Route, toll: bool, bases: tuple[Base, ...]) -> Route:
    """A route to the same end that avoids these bases, or else stops at the first of them."""
    start, end = route.points[0], route.points[-1]
    between = [base for base in bases if not base.covers(end)]
    if route.clear_for(between) < math.inf and (points := floor.search(start, end, toll, between)):
        route = floor.route(points)
    return route.until(route.clear_for(bases))


def by_air(floor: Floor, start: Point, goal: Point) -> Route:
    goal = floor.nearest(goal, goal)
    hurdles = tuple((span[0], block.height) for block, span in floor.terrain.obstacles(start, goal))
    return Route((start, goal), hurdles=hurdles)


def between_levels(
    floor: Floor, start: Point, goal: Point, walk: Callable[[Point, Point], Route], *, flies: bool
) -> Route:
    """A route that begins or ends on top of a piece. `walk` gives its stretch along the ground."""
    down, up = floor.terrain.top_at(start), floor.top_at(goal)
    if down and down == up:
        return _across(down, start, goal)
    points, climbs = [start], []
    if down:
        edge = _rim(down, goal)
        across, foot = _across(down, start, edge), floor.nearest(edge, edge)
        if max(math.dist(across.points[-1], edge), math.dist(edge, foot)) > 2 * floor.radius:
            return across
        points += [edge, foot]
        climbs.append((across.length, down.height, not (flies or down.stairs)))
    edge = _rim(up, points[-1]) if up else goal
    ground = walk(points[-1], edge)
    before = Route(tuple(points)).length
    points += ground.points[1:]
    if up and math.dist(points[-1], edge) <= 2 * floor.radius:
        climbs.append((Route((*points, edge)).length - _SLACK, up.height, not (flies or up.stairs)))
        points += _across(up, edge, goal).points
    difficult = tuple((before + first, before + last) for first, last in ground.difficult)
    return Route(tuple(points), difficult, climbs=tuple(climbs))


def _rim(top: PieceShape, near: Point) -> Point:
    return footprint_of(top).nearest(near)


def _across(top: PieceShape, start: Point, goal: Point) -> Route:
    """Straight over the top of a piece, as far as its edge."""
    reach = next(iter(footprint_of(top).spans(start, goal)), (0, 0))[1]
    return Route((start, towards(start, goal, reach)))
