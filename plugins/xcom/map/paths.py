"""The cheapest way to every square within reach, and how far each square is from a goal."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush

from bot.api import checkpoint
from plugins.xcom.map.squares import SIDES, STRIDE, Square, distance
from plugins.xcom.map.terrain import Grid, Tile

DOOR_COST = 1
FAR = 100_000
"""The distance of a square that cannot be walked to."""
_LONGEST_TURN = 16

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


class _Exits(dict[_Node, list[tuple[_Node, int, int]]]):
    """By node, the nodes one step on, each with its cost and length. It fills as it is read."""

    def __init__(self, grid: Grid, crouched: bool) -> None:
        self.grid, self.crouched = grid, crouched

    def __missing__(self, node: _Node) -> list[tuple[_Node, int, int]]:
        grid, square = self.grid, node >> 1
        steps = _steps(_around(grid.floor, square), bool(node & 1), self.crouched)
        self[node] = [(node + step, price, span) for step, price, span in steps]
        if grid.walls.near:
            self[node] = [
                (onward, price + DOOR_COST * len(doors & grid.shut), span)
                for onward, price, span in self[node]
                if (doors := grid.walls.doors_on_step(square, onward >> 1)) is not None
            ]
        return self[node]


_exits = lru_cache(maxsize=16)(_Exits)


def neighbours(grid: Grid, square: Square) -> list[Square]:
    """The squares that are one step away, if any door on the way is opened."""
    return [node >> 1 for node, _, _ in _exits(grid, False)[2 * square]]


def door_ahead(grid: Grid, start: Square, end: Square) -> Square:
    """The shut door that must be opened before this step, or else 0."""
    thin = grid.shut and distance(start, end) == 1 and grid.walls.doors_on_step(start, end)
    return min(grid.shut.intersection(thin or ()), default=end * (grid.floor[end] == Tile.DOOR))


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
    costs, parents, exits = found.costs, found.parents, _exits(grid, crouched)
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
            for onward, price, span in exits[node]:
                if onward not in parents and cost + price <= budget:
                    heappush(queue, (cost + price, length + span, onward, node))
    return found


@lru_cache(maxsize=512)
def walking_distances(grid: Grid, goal: Square, limit: float = FAR) -> Sequence[float]:
    """By square, how far it is to the goal with nobody in the way, or else `FAR`. A diagonal counts 1.5."""
    found = array("f", [FAR]) * len(grid.tiles)
    found[goal], queue, exits = 0, [(0.0, goal)], _exits(grid, False)
    while queue:
        cost, square = heappop(queue)
        if cost == found[square] and cost < limit:
            checkpoint()
            for node, price, span in exits[2 * square]:
                if (onward := cost + price * span / 2) < found[node >> 1]:
                    found[node >> 1] = onward
                    heappush(queue, (onward, node >> 1))
    return found


def distances_towards(grid: Grid, goal: Square, start: Square) -> Sequence[float] | None:
    """`walking_distances`, far enough out to cover a turn from `start`. None if no way leads there."""
    for limit in (2 * _LONGEST_TURN, 4 * _LONGEST_TURN, FAR):
        if distance(start, goal) + _LONGEST_TURN <= limit:
            found = walking_distances(grid, goal, limit)
            if found[start] + _LONGEST_TURN <= limit:
                return found
    return None


def way_down(grid: Grid, distances: Sequence[float], start: Square, steps: int) -> list[Square]:
    """The first squares of the way from `start` to the goal of these distances."""
    way = [start]
    while len(way) <= steps and distances[way[-1]] and (onward := neighbours(grid, way[-1])):
        way.append(min(onward, key=distances.__getitem__))
    return way[1:]
