"""The GM's own battle maps, written as signs and thin walls."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from bot.api import (
    Box,
    Cell,
    Filling,
    Label,
    MapEditor,
    Polyline,
    Post,
    Refusal,
    erased,
    line_text,
    read_line,
    say,
)
from plugins.xcom.map.paths import neighbours
from plugins.xcom.map.squares import Square, at, place, square_name
from plugins.xcom.map.terrain import DOORS, LANDING, Tile, read_map, with_tile
from plugins.xcom.state.content import AlienEntry, Library, Scenario

_TILES = {
    Filling.GROUND: Tile.GROUND,
    Filling.ROUGH: Tile.DIFFICULT,
    Filling.WAIST: Tile.WAIST,
    Filling.SHOULDER: Tile.SHOULDER,
    Filling.TALL: Tile.TALL,
    Filling.WALL: Tile.WALL,
    Filling.DOOR: Tile.DOOR,
}


def _square(cell: Cell) -> Square:
    return at(cell[0] + 1, cell[1] + 1)


def _cell(square: Square) -> Cell:
    column, row = place(square)
    return column - 1, row - 1


class GridEditor(MapEditor[Scenario]):
    march = 26

    @classmethod
    def of_open_ground(cls, name: Label, squares: Cell, picture: str) -> Self:
        width, height = squares
        drawn = "\n".join([Tile.GROUND * width] * height)
        return cls(Scenario(name=name, map=LANDING + drawn[1:], picture=picture, plan_known=False))

    @property
    def squares(self) -> Cell:
        rows, _ = read_map(self.plan.map)
        return len(rows[0]), len(rows)

    def enemies(self, library: Library) -> Mapping[str, Label]:
        return {id: alien.name for id, alien in library.aliens.items()}

    def add_walls(self, lines: Sequence[Polyline]) -> None:
        self.plan.walls += map(line_text, lines)

    def add_door(self, line: Polyline, *, is_open: bool = False) -> None:
        (self.plan.open_doors if is_open else self.plan.doors).append(line_text(line))

    def erase(self, outline: Polyline) -> None:
        for texts in (self.plan.walls, self.plan.doors, self.plan.open_doors):
            texts[:] = map(line_text, erased(list(map(read_line, texts)), [outline]))

    def fill(self, area: Box, filling: Filling) -> None:
        """The landing gives way to what is put on it."""
        rows, landing = read_map(self.plan.map)
        squares = set(map(_square, area.cells))
        for square in squares:
            rows = with_tile(rows, square, _TILES[filling])
        self._draw(rows, landing if filling is Filling.GROUND else [s for s in landing if s not in squares])

    def _draw(self, rows: tuple[str, ...], landing: Iterable[Square]) -> None:
        for square in landing:
            rows = with_tile(rows, square, LANDING)
        if not any(LANDING in row for row in rows):
            raise Refusal(say("mark-covers-landing"))
        self.plan.map = "\n".join(rows) + "\n"

    def links(self) -> dict[Cell, list[Cell]]:
        grid, _ = self.plan.field()
        squares = grid.find(Tile.GROUND, Tile.DIFFICULT, *DOORS)
        return {_cell(square): list(map(_cell, neighbours(grid, square))) for square in squares}

    def doors(self) -> list[Cell]:
        return list(map(_cell, self.plan.field()[0].find(*DOORS)))

    def landing(self) -> list[Cell]:
        return list(map(_cell, read_map(self.plan.map)[1]))

    def set_landing(self, cells: Sequence[Cell]) -> None:
        self._draw(read_map(self.plan.map)[0], map(_square, cells))

    def position(self, cell: Cell) -> str:
        return square_name(_square(cell))

    def force_at(self, post: Post) -> AlienEntry:
        return AlienEntry(square=self.position(post.at), **post.entry)

    def cell_of(self, force: AlienEntry) -> Cell:
        return self.cell_at(self.plan.read_position(force.square))
