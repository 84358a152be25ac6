"""The cheapest way to every square within reach, and how far each square is from a goal."""

from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush

from bot.api import checkpoint
from plugins.xcom.map.squares import SIDES, STRIDE, Square
from plugins.xcom.map.terrain import Grid, Tile

DOOR_COST = 1

_CORNERS = tuple((across + down, across, down) for across in (-1, 1) for down in (-STRIDE, STRIDE))
_AROUND = [down + across for down in (-STRIDE, 0, STRIDE) for across in (-1, 0, 1)]
_OPEN = Tile.GROUND + Tile.DIFFICULT + Tile.OPEN_DOOR
_ENTERED = _OPEN + Tile.DOOR

_Node = int
"""Twice the square, plus 1 if the next diagonal step from it is the one that costs 2."""


def step_cost(tile: str, *, dear: bool, crouched: bool) -> int:
    """A second diagonal, difficult ground and a crouch each double it. A shut door must be opened."""
    return (1 << (dear + crouched + (tile == Tile.DIFFICULT))) + DOOR_COST * (tile == Tile.DOOR)


@lru_cache(maxsize=8192)
def _steps(around: str, dear: bool, crouched: bool) -> list[tuple[int, int, int]]:
    """From the middle of 3×3 tiles: each step's change of node, its cost and its length."""
    tiles = dict(zip(_AROUND, around, strict=True))
    # No step cuts an obstacle's corner.
    corners = (corner for corner, one, other in _CORNERS if tiles[one] in _OPEN and tiles[other] in _OPEN)
    return [
        (2 * step, step_cost(tiles[step], dear=False, crouched=crouched), 2)
        if step in SIDES
        else (2 * step + (-1 if dear else 1), step_cost(tiles[step], dear=dear, crouched=crouched), 3)
        for step in (*SIDES, *corners)
        if tiles[step] in _ENTERED
    ]


def _around(tiles: str, square: Square) -> str:
    above, below = square - STRIDE, square + STRIDE
    return tiles[above - 1 : above + 2] + tiles[square - 1 : square + 2] + tiles[below - 1 : below + 2]


@dataclass(frozen=True, slots=True)
class Reach:
    """The squares that a unit can walk to, with the cost of each and the way there."""

    costs: dict[Square, int]
    ends: dict[Square, _Node]
    parents: dict[_Node, _Node]

    def path(self, square: Square) -> list[Square]:
        """The steps to it, without the starting square."""
        steps, node = [], self.ends[square]
        while node:
            steps.append(node >> 1)
            node = self.parents[node]
        return steps[-2::-1]


@lru_cache(maxsize=256)
def reach(
    grid: Grid, start: Square, budget: int, taken: frozenset[Square], *, dear: bool, crouched: bool
) -> Reach:
    """Of two ways that cost the same, the straighter wins."""
    found = Reach({}, {}, {})
    costs, parents = found.costs, found.parents
    queue = [(0, 0, 2 * start + dear, 0)]
    while queue:
        cost, length, node, parent = heappop(queue)
        square = node >> 1
        if node in parents or (parent and square in taken):
            continue
        parents[node] = parent
        if square not in costs:
            costs[square], found.ends[square] = cost, node
        if cost < budget:
            checkpoint()
            for step, price, span in _steps(_around(grid.tiles, square), bool(node & 1), crouched):
                if cost + price <= budget and node + step not in parents:
                    heappush(queue, (cost + price, length + span, node + step, node))
    return found


@lru_cache(maxsize=128)
def walking_distances(grid: Grid, goals: frozenset[Square], limit: int) -> dict[Square, float]:
    """From each square within `limit` to the nearest goal, with nobody in the way. A diagonal counts 1.5."""
    found: dict[Square, float] = {}
    queue = sorted((0.0, goal) for goal in goals)
    while queue:
        cost, square = heappop(queue)
        if square not in found and cost <= limit:
            checkpoint()
            found[square] = cost
            for step, price, span in _steps(_around(grid.tiles, square), False, False):
                if (onward := square + (step >> 1)) not in found:
                    heappush(queue, (cost + price * span / 2, onward))
    return found
