"""The part of a big map that is drawn large enough for a phone, and the whole map under it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bot.api import Caption, Disc, Point, Polygon, Shape, Stroke, box, column_name, goal_marks
from plugins.xcom.display.symbols import (
    ALIEN,
    GROUND,
    INK,
    ROUGH,
    WALL,
    WHITE,
    colour_of,
    diamond,
    runs,
)
from plugins.xcom.map.squares import Square, at, distance, middle, place
from plugins.xcom.map.terrain import Grid
from plugins.xcom.state.views import View

SIDE = 26
"""As many squares as can be read along one side on a phone."""
_RIM = 2
_OVERVIEW_HEIGHT = 14
_GAP = 2.2


@dataclass(frozen=True, slots=True)
class Window:
    left: int
    top: int
    """The columns and rows that it leaves out before it."""
    width: int
    height: int

    def __contains__(self, square: Square) -> bool:
        column, row = place(square)
        return 0 < column - self.left <= self.width and 0 < row - self.top <= self.height

    @property
    def frame(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.left + self.width, self.top + self.height

    def local(self, square: Square) -> Square:
        return square - at(self.left, self.top)

    @property
    def squares(self) -> list[Square]:
        """Row by row."""
        columns, rows = range(1, self.width + 1), range(1, self.height + 1)
        return [at(self.left + x, self.top + y) for y in rows for x in columns]


def window_on(view: View) -> Window:
    """Round the latest mover, and as many of the others as fit, the nearest first."""
    mission, grid = view.fight, view.grid
    width, height = min(SIDE, grid.width), min(SIDE, grid.height)
    able = [unit.square for unit in view.units.values() if unit.able]
    focus = (
        mission.trail[-1]
        if mission.trail
        else next((u.square for u in view.squad if u.able), mission.landing)
    )
    left, top = right, bottom = place(focus)
    for x, y in map(place, sorted(able, key=lambda square: distance(focus, square))):
        wider = min(left, x), min(top, y), max(right, x), max(bottom, y)
        if max(wider[2] - wider[0], wider[3] - wider[1]) < SIDE - _RIM:
            left, top, right, bottom = wider
    return Window(
        max(0, min(grid.width - width, (left + right - width) // 2)),
        max(0, min(grid.height - height, (top + bottom - height) // 2)),
        width,
        height,
    )


@dataclass(frozen=True, slots=True)
class Overview:
    grid: Grid
    window: Window

    @property
    def scale(self) -> float:
        return min(self.window.width / self.grid.width, _OVERVIEW_HEIGHT / self.grid.height)

    @property
    def bottom(self) -> float:
        return self._placed((0, self.grid.height))[1]

    @property
    def frame(self) -> tuple[float, float, float, float]:
        return *self._placed((0, 0)), *self._placed((self.grid.width, self.grid.height))

    def _placed(self, point: Point) -> Point:
        indent = (self.window.width - self.grid.width * self.scale) / 2
        return indent + point[0] * self.scale, self.window.height + _GAP + point[1] * self.scale

    def _polygon(self, points: Iterable[Point], fill: str | None, outline: str | None = None) -> Polygon:
        return Polygon(tuple(map(self._placed, points)), fill, outline, 0.14)

    def ground(self, *, on_picture: bool) -> Iterator[Shape]:
        grid, window = self.grid, self.window
        if not on_picture:
            yield self._polygon(box(0, 0, grid.width, grid.height), GROUND)
        yield from (Stroke(tuple(map(self._placed, line)), INK, 0.08) for line in grid.walls.lines)
        for signs, colour in (("~", ROUGH), ("[246]", "#b99655"), ("#", WALL)):
            yield from (self._polygon(run.points, colour) for run in runs(grid.rows, signs, colour))
        step = 5 * math.ceil(0.4 / self.scale)
        for x in range(0, grid.width, step):
            across, down = self._placed((x + 0.5, 0))
            yield Caption((across, down - 0.5), column_name(x + 1), WHITE, 0.62)
        for y in range(0, grid.height, step):
            across, down = self._placed((0, y + 0.5))
            yield Caption((across - 0.55, down), str(y + 1), WHITE, 0.62)
        yield self._polygon(box(*window.frame), None, INK)

    def marks(self, view: View) -> Iterator[Shape]:
        """Those who are not in the window are drawn large enough to carry their letter."""
        for mark in goal_marks(view.goals, reach=1, size=1):
            if isinstance(mark, Caption):
                yield replace(mark, centre=self._placed(mark.centre))
        for ghost in view.fight.ghosts.values():
            yield Polygon(diamond(*self._placed(middle(ghost.square)), 0.3), WHITE, ALIEN, 0.06)
        for unit in view.units.values():
            centre, large = self._placed(middle(unit.square)), unit.square not in self.window
            size = 0.5 if large else 0.22
            if unit.alien:
                yield Polygon(diamond(*centre, 1.2 * size), colour_of(unit), WHITE, 0.04)
            else:
                yield Disc(centre, size, colour_of(unit), WHITE, 0.04)
            if large:
                yield Caption(centre, unit.mark or "?", WHITE, 0.55)
