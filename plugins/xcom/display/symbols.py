"""The signs on the map. Shape and lettering carry every meaning, so that colour only helps."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from bot.api import Caption, Disc, Point, Polygon, Shape, Stroke, box
from plugins.xcom.map.squares import SIDES, Square, middle, place
from plugins.xcom.map.terrain import DOORS, Grid, Tile
from plugins.xcom.state.fighters import WOUND_LIMIT, Fighter, Health, Stance

GROUND, _CHEQUER, ROUGH = "#c9cdbf", "#c0c5b5", "#86a074"
_RULE, FOG = "#9ea492", "#1b1e2458"
WALL, DOOR = "#3b4252", "#b8661b"
INK, WHITE, _WARNING, BLAST = "#14161b", "#ffffff", "#ffd52e", "#ff7a00"
_SQUAD, ALIEN, _HIDDEN, _DOWN = "#1559c7", "#c4162a", "#7a3fa8", "#5d626b"
_COVER = {
    Tile.WAIST: (0.2, "#ecd9a6", INK),
    Tile.SHOULDER: (0.11, "#b99655", INK),
    Tile.TALL: (0.03, "#5e4a2c", WHITE),
}


def cell(square: Square, across: float = 0, down: float | None = None) -> tuple[Point, ...]:
    """The square, less a rim."""
    column, row = place(square)
    down = across if down is None else down
    return box(column - 1 + across, row - 1 + down, column - across, row - down)


def _door(grid: Grid, square: Square) -> Iterator[Shape]:
    lies_across = square - 1 in grid.opaque or square + 1 in grid.opaque
    if grid.tiles[square] == Tile.DOOR:
        yield Polygon(cell(square, 0, 0.28) if lies_across else cell(square, 0.28, 0), DOOR, INK, 0.05)
        return
    x, y = middle(square)
    for side in (-0.41, 0.41):
        post = (x + side, y) if lies_across else (x, y + side)
        wide, tall = (0.09, 0.3) if lies_across else (0.3, 0.09)
        yield Polygon(box(post[0] - wide, post[1] - tall, post[0] + wide, post[1] + tall), DOOR)


def runs(lines: Iterable[str], sign: str, colour: str) -> Iterator[Polygon]:
    for y, line in enumerate(lines):
        yield from (
            Polygon(box(run.start(), y, run.end(), y + 1), colour) for run in re.finditer(f"{sign}+", line)
        )


def scenery(grid: Grid, *, on_picture: bool) -> list[Shape]:
    """The GM's picture takes the ground's place, and shows through what lies on it."""
    width, height = grid.width, grid.height
    shapes: list[Shape] = []
    if not on_picture:
        shapes.append(Polygon(box(0, 0, width, height), GROUND))
        shapes += (Polygon(box(x, 0, x + 1, height), _CHEQUER) for x in range(1, width, 2))
    rule = INK + "40" if on_picture else _RULE
    shapes += runs(grid.rows, Tile.DIFFICULT, ROUGH + "90" * on_picture)
    shapes += (Stroke(((x, 0), (x, height)), rule, 0.03) for x in range(1, width))
    shapes += (Stroke(((0, y), (width, y)), rule, 0.03) for y in range(1, height))
    shapes += runs(grid.rows, Tile.WALL, WALL + "c0" * on_picture)
    shapes += (Caption(middle(square), "≈", "#4c6340", 0.7) for square in grid.find(Tile.DIFFICULT))
    for tile, (rim, fill, ink) in _COVER.items():
        for square in grid.find(tile):
            shapes += [
                Polygon(cell(square, rim), fill, "#4a3b22", 0.04),
                Caption(middle(square), tile.value, ink, 0.52),
            ]
    for square in grid.find(*DOORS):
        shapes += _door(grid, square)
    return shapes


def zone(squares: Iterable[Square], colour: str) -> Iterator[Shape]:
    """Tinted squares inside one outline."""
    inside = set(squares)
    for square in sorted(inside):
        corners = cell(square)
        yield Polygon(corners, colour + "38")
        edges = pairwise((*corners, corners[0]))
        yield from (
            Stroke(edge, colour, 0.07)
            for side, edge in zip(SIDES, edges, strict=True)
            if square + side not in inside
        )


def colour_of(unit: Fighter) -> str:
    return _DOWN if not unit.able else _SQUAD if not unit.alien else ALIEN if unit.seen else _HIDDEN


def diamond(x: float, y: float, radius: float) -> tuple[Point, ...]:
    return (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)


def token(unit: Fighter, square: Square) -> Iterator[Shape]:
    x, y = middle(square)
    if unit.alien:
        yield Polygon(diamond(x, y, 0.6), colour_of(unit), WHITE, 0.06)
    else:
        yield Disc((x, y), 0.5, colour_of(unit), WHITE, 0.06)
    mark = "✕" if unit.health is Health.DEAD else unit.mark or "?"
    yield Caption((x, y), mark, WHITE, 0.64 if len(mark) == 1 else 0.48)
    if unit.able and unit.stance is not Stance.STANDING:
        prone = unit.stance is Stance.PRONE
        shape = (
            box(x - 0.45, y + 0.38, x + 0.45, y + 0.58)
            if prone
            else ((x - 0.27, y + 0.36), (x + 0.27, y + 0.36), (x, y + 0.7))
        )
        yield Polygon(shape, WHITE, INK, 0.05)
    if unit.health is not Health.DEAD:
        for wound in range(min(unit.wounds, WOUND_LIMIT)):
            yield Disc((x - 0.46, y - 0.34 + 0.3 * wound), 0.16, "#ff2b2b", WHITE, 0.04)
    if unit.shaken or unit.health is Health.BLEEDING:
        yield Disc((x + 0.4, y - 0.38), 0.25, _WARNING, INK, 0.04)
        yield Caption((x + 0.4, y - 0.38), "!", INK, 0.42)
