"""The map: what stands on each square, and what can be seen from where."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache

from bot.api import Polyline, Refusal, Text, read_place, say
from plugins.xcom.map.squares import SIDES, STRIDE, Square, at, between, distance, offset, place, ray
from plugins.xcom.map.walls import Doors, door_squares, stored, walls_of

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
    def __init__(self, rows: Rows, walls: str = "") -> None:
        self.rows, self.walls = rows, walls_of(walls)
        self.width, self.height = len(rows[0]), len(rows)
        self.tiles = "".join((_OUTSIDE + row).ljust(STRIDE) for row in ("", *rows, ""))
        self.shut: Doors = frozenset(door for door in self.walls.doors if self.tiles[door] == Tile.DOOR)
        """The thin doors that are shut."""
        self.floor = self.tiles
        """What fills each square. A thin door fills none."""
        for door in self.shut:
            self.floor = self.floor[:door] + Tile.GROUND + self.floor[door + 1 :]
        self.opaque = frozenset(self.find(Tile.WALL, Tile.DOOR)) - self.shut

    def find(self, *tiles: str) -> Iterator[Square]:
        return (match.start() for match in re.finditer(f"[{re.escape(''.join(tiles))}]", self.tiles))

    @cached_property
    def sheltered(self) -> frozenset[Square]:
        """The squares that share a side with an obstacle."""
        filled = (square + side for square in self.find(*HEIGHT) if square not in self.shut for side in SIDES)
        return frozenset(filled).union(
            square for square, side in self.walls.sides if self.is_walled(square, side)
        )

    @cached_property
    def doorways(self) -> frozenset[Square]:
        """The doors, and the squares before and behind them."""
        thin = self.walls.thresholds
        around = (thin.get(door) or [door + side for side in (0, *SIDES)] for door in self.find(*DOORS))
        return frozenset().union(*around)

    def at_door(self, door: Square) -> list[Square]:
        """The squares that stand for a door: its own, or those on both sides of a thin one."""
        return [*filter(self.holds, self.walls.thresholds.get(door, ()))] or [door]

    @cached_property
    def door_at(self) -> dict[Square, Square]:
        """By each square that stands for a door, that door."""
        doors = list(self.find(*DOORS))
        return {square: door for door in doors for square in self.at_door(door)} | {d: d for d in doors}

    def doors_from(self, eye: Square) -> Iterator[Square]:
        """One square for each door. For a thin one, it is a square on the eye's side."""
        for door in self.find(*DOORS):
            yield min(self.at_door(door), key=lambda s: (self.is_screened(eye, s), distance(door, s), s))

    def sees_door(self, eye: Square, door: Square) -> bool:
        return any(self.sees(eye, square) for square in self.at_door(door))

    def doors_between(self, start: Square, end: Square) -> set[Square]:
        """Those that the line passes through, open or shut."""
        filled = (s for s in between(start, end) if self.tiles[s] in DOORS and s not in self.walls.doors)
        return set(filled).union(*self.walls.ways(start, end))

    def is_walled(self, square: Square, side: int) -> bool:
        """Whether a thin wall or a shut thin door runs along this side of the square."""
        doors = self.walls.sides.get((square, side), ())
        return doors is None or not self.shut.isdisjoint(doors)

    def is_screened(self, one: Square, other: Square) -> bool:
        """Whether thin walls and shut thin doors part two squares, whatever else lies between them."""
        return bool(self.walls.near) and not any(map(self.shut.isdisjoint, self.walls.ways(one, other)))

    def spread(self, centre: Square, radius: int) -> list[Square]:
        """The squares of a template that can be got to from its centre, past walls and shut doors."""
        room, filled = set(self.template(centre, radius)) - self.opaque, [centre]
        for square in filled:
            onward = room.intersection(square + side for side in SIDES if not self.is_walled(square, side))
            room -= onward
            filled += onward
        return filled

    def holds(self, square: Square) -> bool:
        return 0 < square < len(self.tiles) and self.tiles[square] != _OUTSIDE

    def is_open(self, square: Square) -> bool:
        return self.holds(square) and self.floor[square] not in HEIGHT

    def cover_at(self, square: Square) -> int:
        return HEIGHT.get(self.floor[square], 0)

    def cover_towards(self, square: Square, side: int) -> int:
        """That of the obstacle on this side of the square. A thin wall is as high as any."""
        if self.walls.near and self.is_walled(square, side):
            return HEIGHT[Tile.WALL]
        return HEIGHT.get(self.floor[square + side], 0)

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
    if not opaque.isdisjoint(map(start.__add__, cut)) or grid.is_screened(start, end):
        return False
    return not (gaps and any(start + left in opaque and start + right in opaque for left, right in gaps))


@lru_cache(maxsize=256)
def grid_of(rows: Rows, walls: str) -> Grid:
    return Grid(rows, walls)


def with_thin_walls(rows: Rows, walls: Sequence[Polyline], doors: Sequence[tuple[Polyline, Tile]]) -> Grid:
    """A door with no free ground beside it leads nowhere, and counts as a wall."""
    tiles, kept, unused = Grid(rows).tiles, {}, []
    for (line, tile), squares in zip(doors, door_squares(walls, [line for line, _ in doors]), strict=True):
        free = (s for s in squares if s not in kept and tiles[s : s + 1] in (Tile.GROUND, Tile.DIFFICULT))
        if square := next(free, None):
            rows, kept[square] = with_tile(rows, square, tile), line
        else:
            unused.append(line)
    return grid_of(rows, stored([*walls, *unused], kept.items()))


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
