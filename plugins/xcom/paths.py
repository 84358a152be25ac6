"""The cheapest way to every square within reach."""

from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush

from bot.api import checkpoint
from plugins.xcom.squares import SIDES, STRIDE, Square
from plugins.xcom.terrain import Grid, Tile

DOOR_COST = 1

_CORNERS = tuple((across + down, across, down) for across in (-1, 1) for down in (-STRIDE, STRIDE))
_OPEN = Tile.GROUND + Tile.DIFFICULT + Tile.OPEN_DOOR
_ENTERED = _OPEN + Tile.DOOR
_DIFFICULT, _DOOR = Tile.DIFFICULT.value, Tile.DOOR.value

_Node = tuple[Square, bool]
"""A square, and whether the next diagonal step from it is the dear one."""


def step_cost(tile: str, *, dear: bool, crouched: bool) -> int:
    """A second diagonal, difficult ground and a crouch each double it. A shut door must be opened."""
    return (1 << (dear + crouched + (tile == _DIFFICULT))) + DOOR_COST * (tile == _DOOR)


@dataclass(frozen=True, slots=True)
class Reach:
    costs: dict[Square, int]
    ends: dict[Square, _Node]
    parents: dict[_Node, _Node | None]

    def path(self, square: Square) -> list[Square]:
        """The steps to it, without the starting square."""
        steps = []
        node: _Node | None = self.ends[square]
        while node:
            steps.append(node[0])
            node = self.parents[node]
        return steps[-2::-1]


@lru_cache(maxsize=64)
def reach(
    grid: Grid, start: Square, budget: int, taken: frozenset[Square], *, dear: bool, crouched: bool
) -> Reach:
    """Of two ways that cost the same, the straighter wins. No step cuts an obstacle's corner."""
    tiles = grid.tiles
    price = {
        (tile, double): step_cost(tile, dear=double, crouched=crouched)
        for tile in _ENTERED
        for double in (False, True)
    }
    found = Reach({}, {}, {})
    queue: list[tuple[int, int, _Node, _Node | None]] = [(0, 0, (start, dear), None)]
    while queue:
        cost, length, node, parent = heappop(queue)
        square, dear = node
        if node in found.parents:
            continue
        checkpoint()
        found.parents[node] = parent
        if square not in found.costs:
            found.costs[square], found.ends[square] = cost, node
        if cost == budget:
            continue
        steps = [(square + side, False) for side in SIDES]
        steps += [
            (square + corner, True)
            for corner, one, other in _CORNERS
            if tiles[square + one] in _OPEN and tiles[square + other] in _OPEN
        ]
        for step, diagonal in steps:
            onward = (step, dear != diagonal)
            if onward not in found.parents and step not in taken and tiles[step] in _ENTERED:
                total = cost + price[tiles[step], dear and diagonal]
                if total <= budget:
                    heappush(queue, (total, length + 2 + diagonal, onward, node))
    return found
