"""Squares: their names, the distances between them, and the lines and templates that they make."""

import math
from array import array
from collections.abc import Sequence
from functools import lru_cache

from bot.api import Point, column_name

Square = int
"""Row × STRIDE + column, both counted from 1. So a step is an addition, and 0 means off the map."""

STRIDE = 128
SIDES = (-STRIDE, 1, STRIDE, -1)
SMALL, MEDIUM, LARGE = 1, 2, 3
"""The templates, by radius."""


def at(column: int, row: int) -> Square:
    return row * STRIDE + column


def place(square: Square) -> tuple[int, int]:
    """Its column and row."""
    return square % STRIDE, square // STRIDE


def middle(square: Square) -> Point:
    column, row = place(square)
    return column - 0.5, row - 0.5


def square_at(point: Point) -> Square:
    """The square that a point of the drawing lies in."""
    return at(int(point[0]) + 1, int(point[1]) + 1)


def offset(start: Square, end: Square) -> tuple[int, int]:
    return end % STRIDE - start % STRIDE, end // STRIDE - start // STRIDE


def square_name(square: Square) -> str:
    column, row = place(square)
    return f"{column_name(column)}{row}"


def distance(start: Square, end: Square) -> int:
    """Diagonal steps count 1, 2, 1, 2…"""
    across, down = abs(end % STRIDE - start % STRIDE), abs(end // STRIDE - start // STRIDE)
    return across + down // 2 if across > down else down + across // 2


def is_watched(square: Square, watcher: Square, centre: Square) -> bool:
    """Whether it is in the small template at `centre`, or in the corridor as wide that leads there."""
    (x, y), (far_x, far_y) = offset(watcher, square), offset(watcher, centre)
    length = far_x**2 + far_y**2
    alongside = 0 < x * far_x + y * far_y <= length and (x * far_y - y * far_x) ** 2 <= SMALL**2 * length
    return alongside or distance(square, centre) <= SMALL


@lru_cache(maxsize=20_000)
def ray(across: int, down: int) -> tuple[Sequence[int], Sequence[tuple[int, int]]]:
    """The squares that a line between two centres cuts, ends aside, and the pairs that it slips between.

    All are given as steps from the start.
    """
    wide, tall = abs(across), abs(down)
    right, below = (1 if across > 0 else -1), (STRIDE if down > 0 else -STRIDE)
    cut = {x * right + ((2 * x - 1) * tall + wide) // (2 * wide) * below for x in range(1, wide + 1)}
    cut |= {y * below + ((2 * y - 1) * wide + tall) // (2 * tall) * right for y in range(1, tall + 1)}
    cut.discard(across + down * STRIDE)
    gaps = []
    repeats = math.gcd(wide, tall)
    if repeats and wide // repeats % 2 and tall // repeats % 2:
        for odd in range(1, 2 * repeats, 2):
            before = odd * wide // repeats // 2 * right + odd * tall // repeats // 2 * below
            gaps.append((before + right, before + below))
    return array("h", cut), tuple(gaps)


def between(start: Square, end: Square) -> list[Square]:
    """The squares that the line cuts, in order from the start."""
    cut = (start + step for step in ray(*offset(start, end))[0])
    return sorted(cut, key=lambda square: sum(map(abs, offset(start, square))))
