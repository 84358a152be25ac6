"""Choosing where the squad lands, where objectives lie and where enemies stand, on any map."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random

from bot.engine.text.labels import Refusal, say
from bot.kit.generator.content import LARGEST_SQUAD
from bot.kit.generator.squares import Cell, around, beside, steps_from

_SAFE_DISTANCE = 9
"""No enemy starts nearer to the landing than this, on a map that has the room."""
_SPREAD = 6
"""Objectives lie this far apart if they can."""


class Placer:
    """`links` has each square that can be stood on, with those that are one step away.

    Every square that it gives can be walked to from the landing, and is not one to `keep_clear`.
    With no `landing`, it picks one.
    """

    def __init__(
        self,
        links: Mapping[Cell, Collection[Cell]],
        rng: Random,
        landing: Sequence[Cell] = (),
        keep_clear: Iterable[Cell] = (),
    ) -> None:
        self.links, self.rng = links, rng
        self.landing = list(landing) or self._far_end()
        self.steps = steps_from(self.landing, links.__getitem__)
        self.spots: list[Cell] = []
        self._taken = {*self.landing, *keep_clear}
        self._posts: set[Cell] = set()
        clearance = {cell: min(math.dist(cell, each) for each in self.landing[::2]) for cell in self.steps}
        safe = min(_SAFE_DISTANCE, 0.6 * max(clearance.values()))
        self._away = {cell for cell, distance in clearance.items() if distance >= safe}

    def _far_end(self) -> list[Cell]:
        """The southern end of the longest walk on the map's largest connected part."""
        parts, seen = [], set[Cell]()
        for cell in self.links:
            if cell not in seen:
                parts.append(steps_from([cell], self.links.__getitem__))
                seen.update(parts[-1])
        largest = max(parts, key=len, default={})
        if len(largest) <= LARGEST_SQUAD:
            raise Refusal(say("generator-no-room"))
        one = next(reversed(largest))
        end = max(one, next(reversed(steps_from([one], self.links.__getitem__))), key=lambda cell: cell[1])
        return list(steps_from([end], self.links.__getitem__))[:LARGEST_SQUAD]

    def on_the_way(self, goal: Cell) -> list[Cell]:
        """The squares that are a short detour from a walk to the goal."""
        back = steps_from([goal], self.links.__getitem__)
        return [cell for cell in back if self.steps[cell] + back[cell] <= self.steps[goal] + _SPREAD]

    def edge(self, depth: float) -> list[Cell]:
        """The squares on the map's rim that are at least this many steps in."""
        xs, ys = ((min(axis), max(axis)) for axis in zip(*self.steps, strict=True))
        return [(x, y) for (x, y), steps in self.steps.items() if steps >= depth and (x in xs or y in ys)]

    def spot(self, depth: float, among: Iterable[Cell] | None = None) -> Cell | None:
        """A place for an objective, about `depth` steps in, with room round it and apart from the others."""

        def flaw(cell: Cell) -> float:
            nearest = min((math.dist(cell, other) for other in self.spots), default=_SPREAD)
            cramped = sum(other not in self.steps for other in around(cell))
            return abs(self.steps[cell] - depth) + 3 * max(0, _SPREAD - nearest) + 2 * cramped

        cells = self.steps if among is None else among
        free = (cell for cell in cells if cell in self.steps and cell not in self._taken)
        best = min(free, key=lambda cell: flaw(cell) + 3 * self.rng.random(), default=None)
        if best:
            self.spots.append(best)
            self._taken.add(best)
        return best

    def post(self, near: Cell) -> Cell | None:
        """A place for an enemy, a short walk from `near`: if it can be, behind cover and on its own."""
        walk = steps_from([near], self.links.__getitem__)
        free = (cell for cell in walk if cell in self._away and cell not in self._taken)
        nearest = [cell for cell, _ in zip(free, range(40), strict=False)]

        def flaw(cell: Cell) -> float:
            x, y = cell
            facing = (x, y + 1) if self.landing[0][1] > y else (x, y - 1)
            exits = self.links[cell]
            is_doorway = any(all(c not in exits for c in beside(cell)[n : n + 2]) for n in (0, 2))
            is_crowded = not self._posts.isdisjoint(around(cell))
            return walk[cell] / 2 + 2 * (facing in exits) + 5 * is_doorway + 20 * is_crowded

        best = min(nearest, key=lambda cell: flaw(cell) + self.rng.random(), default=None)
        if best:
            self._taken.add(best)
            self._posts.add(best)
        return best
