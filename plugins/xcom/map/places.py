"""The places on a map that units patrol and search."""

from functools import lru_cache, partial

from plugins.xcom.map.paths import FAR, walking_distances
from plugins.xcom.map.squares import Square, at, distance
from plugins.xcom.map.terrain import Grid

_BLOCK = 4
SEARCH_RANGE = 10
"""A place has been searched once it has been seen from this near."""


@lru_cache(maxsize=64)
def places_on(grid: Grid, start: Square) -> tuple[Square, ...]:
    """One open square near the middle of each 4×4 block, among those that can be walked to from `start`."""
    away, found = walking_distances(grid, start), []
    for top in range(1, grid.height + 1, _BLOCK):
        for left in range(1, grid.width + 1, _BLOCK):
            block = (at(left + x, top + y) for y in range(_BLOCK) for x in range(_BLOCK))
            if squares := [square for square in block if grid.is_open(square) and away[square] < FAR]:
                found.append(min(squares, key=partial(distance, at(left + 1, top + 1))))
    return tuple(found)


def is_searched_from(grid: Grid, eye: Square, place: Square) -> bool:
    return distance(eye, place) <= SEARCH_RANGE and grid.sees(eye, place)
