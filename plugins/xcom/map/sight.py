"""The ground that is in view, and the map as those who have explored a part of it know it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from bot.api import Point, Polyline, checkpoint
from plugins.xcom.map.squares import STRIDE, Square, at, square_at
from plugins.xcom.map.terrain import Grid, Tile, grid_of
from plugins.xcom.map.walls import Walls, point_between, stored

Squares = int
"""A set of squares, with a bit for each."""
_BESIDE = ((-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3))
"""A stretch of thin wall is seen with any square that lies this near its middle."""


def squares_of(grid: Grid) -> Iterator[Square]:
    """Row by row."""
    for row in range(1, grid.height + 1):
        yield from range(at(1, row), at(grid.width + 1, row))


def as_bits(squares: Iterable[Square]) -> Squares:
    return sum(1 << square for square in set(squares) if square > 0)


def as_signs(grid: Grid, squares: Squares) -> str:
    """By square, "1" for each of these, and otherwise "0"."""
    return f"{squares:b}"[::-1].ljust(len(grid.tiles), "0")


def with_neighbours(squares: Squares) -> Squares:
    wider = squares | squares << 1 | squares >> 1
    return wider | wider << STRIDE | wider >> STRIDE


@lru_cache(maxsize=64)
def _clear_and_opaque(grid: Grid) -> tuple[Squares, Squares]:
    whole = sum(((1 << grid.width) - 1) << at(1, row) for row in range(1, grid.height + 1))
    opaque = as_bits(grid.opaque)
    return whole & ~opaque, opaque


@lru_cache(maxsize=256)
def ground_in_view(grid: Grid, eyes: tuple[Square, ...], known: Squares = 0) -> Squares:
    """The `known` squares, with those that any of the eyes sees, and the walls and doors round them.

    It works outwards and stops where sight does, so it takes no longer on a larger map.
    """
    clear, opaque = _clear_and_opaque(grid)
    seen, watchers = as_bits(eyes), list(eyes)
    tried = edge = known | seen
    while untried := with_neighbours(edge) & clear & ~tried:
        checkpoint()
        tried, edge = tried | untried, 0
        while untried:
            square = untried.bit_length() - 1
            untried ^= 1 << square
            for eye in watchers:
                if grid.sees(eye, square):
                    edge |= 1 << square
                    # Whoever sees one square is the likeliest to see the next.
                    watchers.remove(eye)
                    watchers.insert(0, eye)
                    break
        seen |= edge
    return known | seen | with_neighbours(seen) & opaque


@lru_cache(maxsize=64)
def as_explored(grid: Grid, explored: Squares, felt: Squares) -> Grid:
    """Whatever is unexplored is taken for open ground. The thin walls beside `felt` squares are known too."""
    touched = explored | felt
    doors = {
        door: line
        for door, line in grid.walls.doors.items()
        if touched & as_bits([door, *grid.walls.thresholds[door]])
    }
    signs = as_signs(grid, explored | as_bits(doors))
    rows = tuple(
        "".join(
            tile if sign == "1" else Tile.GROUND for tile, sign in zip(row, signs[at(1, y) :], strict=False)
        )
        for y, row in enumerate(grid.rows, 1)
    )
    lines = (line for wall in _stretches(grid.walls) for line in _known_parts(wall, touched))
    return grid_of(rows, stored(lines, doors.items()))


_Stretch = tuple[Point, Point, bool, tuple[Square, ...]]
"""Its two ends, whether the wall turns or ends at the second, and the squares from which it is seen."""


@lru_cache(maxsize=16)
def _stretches(walls: Walls) -> list[list[_Stretch]]:
    """Each wall, cut into stretches no longer than a square."""

    def cut(line: Polyline) -> Iterator[_Stretch]:
        for start, end in pairwise(line):
            count = math.ceil(math.dist(start, end)) or 1
            for step in range(count):
                first, (x, y), last = (point_between(start, end, (step + by) / count) for by in (0, 0.5, 1))
                beside = {square_at((max(0, x + across), max(0, y + down))) for across, down in _BESIDE}
                yield first, last, step == count - 1, tuple(beside)

    return [list(cut(line)) for line in walls.lines]


def _known_parts(wall: Sequence[_Stretch], touched: Squares) -> Iterator[Polyline]:
    checkpoint()
    for is_known, group in groupby(wall, lambda stretch: any(touched >> s & 1 for s in stretch[-1])):
        if is_known:
            *rest, last = stretches = list(group)
            yield stretches[0][0], *(end for _, end, turns, _ in rest if turns), last[1]
