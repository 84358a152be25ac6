"""Squares, boxes of squares, and walking distances."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

Cell = tuple[int, int]
"""A square: across and down from the top left, counting from 0."""


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width - 1

    @property
    def bottom(self) -> int:
        return self.top + self.height - 1

    @property
    def centre(self) -> Cell:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.top, self.bottom + 1) for x in range(self.left, self.right + 1)]

    def is_within(self, other: "Box") -> bool:
        is_across = other.left <= self.left and self.right <= other.right
        return is_across and other.top <= self.top and self.bottom <= other.bottom

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


def between(one: Cell, other: Cell) -> Box:
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return Box(left, top, right - left + 1, bottom - top + 1)


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def around(cell: Cell, reach: int = 1) -> list[Cell]:
    """With the square itself."""
    return Box(*cell, 1, 1).grown(reach).cells


def steps_from(starts: Iterable[Cell], neighbours: Callable[[Cell], Iterable[Cell]]) -> dict[Cell, int]:
    """Every square that can be walked to, the nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        for cell in neighbours(here):
            if cell not in steps:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps


def boxes_of(cells: Iterable[Cell]) -> list[Box]:
    """A few boxes that cover these squares and no other."""
    left, boxes = set(cells), []
    while left:
        box = Box(*min(left, key=lambda cell: cell[::-1]), 1, 1)
        for across, down in ((1, 0), (0, 1)):
            while left.issuperset((wider := Box(*box[:2], box.width + across, box.height + down)).cells):
                box = wider
        boxes.append(box)
        left.difference_update(box.cells)
    return boxes
