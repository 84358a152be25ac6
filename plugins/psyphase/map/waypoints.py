"""A visibility graph: the corners at which a route can turn, and the cheapest way among them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bot.api import Point, checkpoint
from plugins.psyphase.map.bases import Base, run_into_any
from plugins.psyphase.map.shapes import Floats, Footprint, Footprints


class Waypoints:
    """The graph for one terrain and one size of base. Each leg's cost is cached when first needed."""

    def __init__(
        self,
        walls: Sequence[Footprint],
        difficult: Sequence[Footprint],
        corners: Iterable[Point],
        holds: Callable[[Point], bool],
    ) -> None:
        """`holds` tells whether the base can stand at a point."""
        self._walls, self._difficult = Footprints(walls), Footprints(difficult)
        self._holds = holds
        self._corners = list(filter(holds, dict.fromkeys(corners)))
        self._corner_array = np.array(self._corners).reshape(-1, 2)
        self._costs_to_corners = lru_cache(maxsize=len(self._corners) + 256)(
            lambda start: self.leg_costs(start, self._corner_array)
        )

    def leg_costs(self, start: Point, ends: Floats) -> NDArray[np.float32]:
        """The cost of a straight leg to each end. Difficult ground counts twice, and a wall is infinite."""
        costs: Floats = np.hypot(*(ends - start).T)
        if self._difficult:
            costs *= 1 + self._difficult.share_inside(start, ends)
        if self._walls:
            first, last = self._walls.shares(start, ends)
            costs[(last > first).any(axis=1)] = np.inf
        return costs.astype(np.float32)

    def cheapest(self, start: Point, goal: Point, bases: Sequence[Base] = ()) -> tuple[Point, ...] | None:
        """The cheapest route by A* search, avoiding these bases too, or None if there is none."""
        if not (self._walls.crossed(start, goal) or self._difficult.crossed(start, goal) or bases):
            return start, goal
        rims = (at for base in bases for at in base.corners if not any(other.covers(at) for other in bases))
        own = [start, goal, *filter(self._holds, rims)]
        points = [*own, *self._corners]
        places = np.concatenate([own, self._corner_array])
        # The start is seldom met again, so its legs are worked out in one go and not cached.
        from_start = self.leg_costs(start, places)
        own_to_corners = np.array([from_start[len(own) :], *map(self._costs_to_corners, own[1:])])
        circles = np.array([(*base.at, base.radius) for base in bases])
        to_goal = np.hypot(*(places - goal).T)
        spent, queue = np.full((2, len(points)), np.inf)
        came_from = np.zeros(len(points), dtype=int)
        here = spent[0] = 0
        while here != 1:
            checkpoint()
            at, is_own = points[here], here < len(own)
            if here:
                to_own = (
                    self.leg_costs(at, places[: len(own)]) if is_own else own_to_corners[:, here - len(own)]
                )
            through = spent[here] + (
                np.concatenate([to_own, self._costs_to_corners(at)]) if here else from_start
            )
            better = np.flatnonzero(through < spent - 1e-4)
            if bases:
                better = better[~run_into_any(circles, at, places[better])]
            spent[better], came_from[better] = through[better], here
            queue[better], queue[here] = spent[better] + to_goal[better], np.inf
            here = int(queue.argmin())
            if queue[here] == np.inf:
                return None
        path = [here]
        while path[-1]:
            path.append(came_from[path[-1]])
        return tuple(points[index] for index in reversed(path))
