"""A place in squares. A grid shows it as it is, and a measured table scales it to inches."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.display.drawing import Look
from bot.engine.text.labels import Label
from bot.kit.generator.content import Height
from bot.kit.generator.squares import Box, Cell, beside
from bot.kit.scenery import Scenery


class Obstacle(NamedTuple):
    name: Label
    height: Height
    box: Box


class Zone(NamedTuple):
    """A room, or a named stretch of open ground."""

    name: Label
    cells: list[Cell]
    is_indoors: bool = False


@dataclass(slots=True)
class Layout:
    width: int
    height: int
    landing: list[Cell] = field(default_factory=list)
    walls: dict[Cell, Label] = field(default_factory=dict)
    """Each with the name of its building."""
    doors: dict[Cell, bool] = field(default_factory=dict)
    """Whether each is shut."""
    windows: list[Cell] = field(default_factory=list)
    """Each is low cover."""
    obstacles: list[Obstacle] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    heights: dict[Cell, Height] = field(default_factory=dict)
    """Of the obstacle or window on each square that has one."""
    looks: list[tuple[Look | None, Label | None, Box]] = field(default_factory=list)
    floors: list[tuple[Look, Box]] = field(default_factory=list)
    """Indoors. Each reaches the middle of its walls."""

    def scenery(self, square: float) -> list[Scenery]:
        """For a map on which a square has this side."""

        def scaled(box: Box, rim: float = 0) -> tuple[float, ...]:
            sides = max(0, box.left - rim), max(0, box.top - rim), box.width + 2 * rim, box.height + 2 * rim
            return tuple(side * square for side in sides)

        return [
            *(Scenery(look=look, name=name, box=scaled(box)) for look, name, box in self.looks),
            *(Scenery(look=look, box=scaled(box, 0.5)) for look, box in self.floors),
            *(Scenery(look=Look.WINDOW, box=scaled(Box(*cell, 1, 1))) for cell in self.windows),
        ]

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        return self.holds(cell) and cell not in self.walls and self.heights.get(cell) in (None, Height.FLAT)

    def wall_axis(self, cell: Cell) -> int | None:
        """0 if the square has a wall to its left and right, 1 if above and below, and otherwise None."""
        pairs = enumerate((beside(cell)[:2], beside(cell)[2:]))
        return next((axis for axis, pair in pairs if all(other in self.walls for other in pair)), None)

    def add(self, name: Label, height: Height, box: Box, look: Look) -> None:
        self.looks.append((look, None, box))
        self.obstacles.append(Obstacle(name, height, box))
        self.heights |= dict.fromkeys(box.cells, height)

    def links(self) -> dict[Cell, list[Cell]]:
        """Each open square, with the open ones that share a side with it."""
        cells = dict.fromkeys(filter(self.is_open, self.box.cells))
        return {cell: [other for other in beside(cell) if other in cells] for cell in cells}
