"""The map: what stands on each square, and what can be seen from where."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache

from bot.api import Refusal, Text, say
from plugins.xcom.map.squares import SIDES, STRIDE, Square, at, distance, offset, place, ray, read_place

SIDE_LIMIT = 100
LANDING = "@"
"""In a drawn map, open ground on which the squad starts."""

Rows = tuple[str, ...]


class Tile(StrEnum):
    GROUND = "."
    DIFFICULT = "~"
    WAIST = "2"
    SHOULDER = "4"
    TALL = "6"
    WALL = "#"
    DOOR = "+"
    OPEN_DOOR = "/"


HEIGHT: dict[str, int] = {Tile.WAIST: 2, Tile.SHOULDER: 4, Tile.TALL: 6, Tile.WALL: 6, Tile.DOOR: 6}
"""The cover that each obstacle gives. Nobody stands on one."""
DOORS = (Tile.DOOR, Tile.OPEN_DOOR)
_OUTSIDE = " "


class Grid:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        self.tiles = "".join((_OUTSIDE + row).ljust(STRIDE) for row in ("", *rows, ""))
        self.opaque = frozenset(self.find(Tile.WALL, Tile.DOOR))

    def find(self, *tiles: str) -> Iterator[Square]:
        return (match.start() for match in re.finditer(f"[{re.escape(''.join(tiles))}]", self.tiles))

    @cached_property
    def sheltered(self) -> frozenset[Square]:
        """The squares that share a side with an obstacle."""
        return frozenset(square + side for square in self.find(*HEIGHT) for side in SIDES)

    @cached_property
    def doorways(self) -> frozenset[Square]:
        """The doors, and the squares before and behind them."""
        return frozenset(door + side for door in self.find(*DOORS) for side in (0, *SIDES))

    def holds(self, square: Square) -> bool:
        return 0 < square < len(self.tiles) and self.tiles[square] != _OUTSIDE

    def is_open(self, square: Square) -> bool:
        return self.holds(square) and self.tiles[square] not in HEIGHT

    def cover_at(self, square: Square) -> int:
        return HEIGHT.get(self.tiles[square], 0)

    def sees(self, one: Square, other: Square) -> bool:
        """Sight runs from centre to centre. It grazes a corner, but does not slip between two."""
        return _is_clear(self, one, other) if one < other else _is_clear(self, other, one)

    def template(self, centre: Square, radius: int) -> list[Square]:
        span = range(-radius, radius + 1)
        near = (centre + at(across, down) for down in span for across in span)
        return [square for square in near if self.holds(square) and distance(centre, square) <= radius]

    def read(self, typed: str) -> Square | None:
        """The square of that name, or None if it is no square's name."""
        found = read_place(typed)
        if found and not (1 <= found[0] <= self.width and 1 <= found[1] <= self.height):
            raise Refusal(say("off-the-map", typed=typed, width=self.width, height=self.height))
        return at(*found) if found else None


@lru_cache(maxsize=100_000)
def _is_clear(grid: Grid, start: Square, end: Square) -> bool:
    cut, gaps = ray(*offset(start, end))
    opaque = grid.opaque
    if not opaque.isdisjoint(map(start.__add__, cut)):
        return False
    return not (gaps and any(start + left in opaque and start + right in opaque for left, right in gaps))


@lru_cache(maxsize=256)
def grid_of(rows: Rows) -> Grid:
    return Grid(rows)


def with_tile(rows: Rows, square: Square, tile: str) -> Rows:
    column, row = place(square)
    line = rows[row - 1]
    return (*rows[: row - 1], line[: column - 1] + tile + line[column:], *rows[row:])


def why_squares_missing(drawn: str) -> Text | None:
    """A space in a row may stand for a square, unless every sign of the map is spaced out."""
    rows = [line.strip() for line in drawn.splitlines() if line.strip()]
    if len(rows) == 1 or all(row == " ".join("".join(row.split())) for row in rows):
        return None
    spaced = (number for number, row in enumerate(rows, 1) if len(row.split()) > 1)
    return next((say("map-spaces", row=number, sign=Tile.GROUND.value) for number in spaced), None)


def read_map(drawn: str) -> tuple[Rows, list[Square]]:
    """A map drawn in lines of text, and the squares on which the squad starts.

    Spaces between signs mean nothing, except on a single line, where they part the rows.
    """
    drawn = drawn.strip()
    lines = ["".join(line.split()) for line in drawn.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = drawn.split()
    if max([len(lines), *map(len, lines)]) > SIDE_LIMIT:
        raise Refusal(say("map-too-big", limit=SIDE_LIMIT))
    signs = "".join([*Tile, LANDING])
    for row, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise Refusal(say("map-ragged", row=row, length=len(line), width=len(lines[0])))
        if strange := next((sign for sign in line if sign not in signs), None):
            raise Refusal(say("map-strange", row=row, sign=strange, signs=" ".join(signs)))
    landing = [
        at(x, y) for y, line in enumerate(lines, 1) for x, sign in enumerate(line, 1) if sign == LANDING
    ]
    if not landing:
        raise Refusal(say("map-no-landing", sign=LANDING))
    return tuple(line.replace(LANDING, Tile.GROUND) for line in lines), landing
