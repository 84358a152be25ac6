"""All that can be seen from a square. A set of squares is a number, with a bit for each."""

from collections.abc import Iterator
from functools import lru_cache

from plugins.xcom.map.squares import STRIDE, Square, at
from plugins.xcom.map.terrain import Grid


def squares_of(grid: Grid) -> Iterator[Square]:
    """Row by row."""
    for row in range(1, grid.height + 1):
        yield from range(at(1, row), at(grid.width + 1, row))


def with_neighbours(squares: int) -> int:
    wider = squares | squares << 1 | squares >> 1
    return wider | wider << STRIDE | wider >> STRIDE


@lru_cache(maxsize=512)
def in_view(grid: Grid, eye: Square) -> int:
    """With the walls and shut doors that border on what is seen."""
    seen = sum(1 << s for s in squares_of(grid) if s not in grid.opaque and grid.sees(eye, s))
    return seen | with_neighbours(seen) & sum(1 << square for square in grid.opaque)
