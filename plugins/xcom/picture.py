"""The map as a drawing. Shape and lettering carry every meaning, so that colour only helps."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from bot.engine.drawing import Caption, Disc, Drawing, Point, Polygon, Shape, Stroke, box, rulers
from plugins.xcom.fighters import WOUND_LIMIT, Fighter, Health, Stance
from plugins.xcom.squares import SIDES, Square, at, column_name, distance, is_watched, name_of, place
from plugins.xcom.terrain import DOORS, Grid, Tile, field_of_view
from plugins.xcom.view import Field, View

_GROUND, _CHEQUER, _ROUGH = "#c9cdbf", "#c0c5b5", "#86a074"
_RULE, _NAME, _FOG = "#9ea492", "#565c4e", "#1b1e2458"
_WALL, _DOOR = "#3b4252", "#b8661b"
_INK, _WHITE, _WARNING, _BLAST = "#14161b", "#ffffff", "#ffd52e", "#ff7a00"
_SQUAD, _ALIEN, _HIDDEN, _DOWN = "#1559c7", "#c4162a", "#7a3fa8", "#5d626b"
_COVER = {
    Tile.WAIST: (0.2, "#ecd9a6", _INK),
    Tile.SHOULDER: (0.11, "#b99655", _INK),
    Tile.TALL: (0.03, "#5e4a2c", _WHITE),
}
_LABELS = 26
"""As many as fit along one side on a phone."""


def _centre(square: Square) -> Point:
    column, row = place(square)
    return column - 0.5, row - 0.5


def _cell(square: Square, across: float = 0, down: float | None = None) -> tuple[Point, ...]:
    """The square, less a rim."""
    column, row = place(square)
    down = across if down is None else down
    return box(column - 1 + across, row - 1 + down, column - across, row - down)


def _door(grid: Grid, square: Square) -> Iterator[Shape]:
    lies_across = square - 1 in grid.opaque or square + 1 in grid.opaque
    if grid.tiles[square] == Tile.DOOR:
        yield Polygon(_cell(square, 0, 0.28) if lies_across else _cell(square, 0.28, 0), _DOOR, _INK, 0.05)
        return
    x, y = _centre(square)
    for side in (-0.41, 0.41):
        post = (x + side, y) if lies_across else (x, y + side)
        wide, tall = (0.09, 0.3) if lies_across else (0.3, 0.09)
        yield Polygon(box(post[0] - wide, post[1] - tall, post[0] + wide, post[1] + tall), _DOOR)


def _runs(lines: Iterable[str], sign: str, colour: str) -> Iterator[Polygon]:
    for y, line in enumerate(lines):
        yield from (
            Polygon(box(run.start(), y, run.end(), y + 1), colour) for run in re.finditer(f"{sign}+", line)
        )


def _margin(grid: Grid) -> float:
    return max(1.0, max(grid.width, grid.height) / 22)


@lru_cache(maxsize=16)
def _ground(grid: Grid) -> tuple[Shape, ...]:
    width, height = grid.width, grid.height
    shapes: list[Shape] = [Polygon(box(0, 0, width, height), _GROUND)]
    shapes += (Polygon(box(x, 0, x + 1, height), _CHEQUER) for x in range(1, width, 2))
    shapes += _runs(grid.rows, Tile.DIFFICULT, _ROUGH)
    shapes += (Stroke(((x, 0), (x, height)), _RULE, 0.03) for x in range(1, width))
    shapes += (Stroke(((0, y), (width, y)), _RULE, 0.03) for y in range(1, height))
    shapes += _runs(grid.rows, Tile.WALL, _WALL)
    shapes += (Caption(_centre(square), "≈", "#4c6340", 0.7) for square in grid.find(Tile.DIFFICULT))
    for tile, (rim, fill, ink) in _COVER.items():
        for square in grid.find(tile):
            shapes += [
                Polygon(_cell(square, rim), fill, "#4a3b22", 0.04),
                Caption(_centre(square), tile.value, ink, 0.52),
            ]
    for square in grid.find(*DOORS):
        shapes += _door(grid, square)
    step = 1 if max(width, height) <= _LABELS else math.ceil(max(width, height) / 15)
    if step > 1:
        # A big map is read zoomed in, with the rulers out of view.
        named = (at(x + 1, y + 1) for y in range(0, height, step) for x in range(0, width, step))
        shapes += (Caption(_centre(s), name_of(s), _NAME, 0.4) for s in named if grid.is_open(s))
    across = {x + 0.5: column_name(x + 1) for x in range(0, width, step)}
    return (
        *shapes,
        *rulers(width, height, _margin(grid), across, {y + 0.5: str(y + 1) for y in range(0, height, step)}),
    )


def _fog(view: View) -> Iterator[Shape]:
    grid, lit = view.grid, 0
    for unit in view.units.values():
        if unit.able and not unit.alien:
            lit |= field_of_view(grid, unit.square)
    if lit:
        bits = f"{lit:b}"[::-1].ljust(len(grid.tiles), "0")
        yield from _runs((bits[at(1, y) :][: grid.width] for y in range(1, grid.height + 1)), "0", _FOG)


def _zone(squares: Iterable[Square], colour: str) -> Iterator[Shape]:
    """Tinted squares inside one outline."""
    inside = set(squares)
    for square in sorted(inside):
        corners = _cell(square)
        yield Polygon(corners, colour + "38")
        edges = pairwise((*corners, corners[0]))
        yield from (
            Stroke(edge, colour, 0.07)
            for side, edge in zip(SIDES, edges, strict=True)
            if square + side not in inside
        )


def _watched(grid: Grid, unit: Fighter, centre: Square) -> Iterator[Square]:
    columns, rows = zip(place(unit.square), place(centre), strict=True)
    near = (
        at(x, y)
        for y in range(min(rows) - 1, max(rows) + 2)
        for x in range(min(columns) - 1, max(columns) + 2)
    )
    return (
        s
        for s in near
        if grid.holds(s)
        and grid.tiles[s] != Tile.WALL
        and is_watched(s, unit.square, centre)
        and grid.sees(unit.square, s)
    )


def _colour(unit: Fighter) -> str:
    return _DOWN if not unit.able else _SQUAD if not unit.alien else _ALIEN if unit.seen else _HIDDEN


def _intentions(view: View, field: Field) -> Iterator[Shape]:
    for blast in field.blasts:
        yield from _zone(field.grid.template(blast.square, blast.radius), _BLAST)
        yield Caption(_centre(blast.square), "✸", _BLAST, 0.9, _INK)
    for unit in view.units.values():
        if unit.watch:
            yield from _zone(_watched(field.grid, unit, unit.watch.square), _colour(unit))
            yield Stroke((_centre(unit.square), _centre(unit.watch.square)), _colour(unit), 0.07, 0.2)
            yield Disc(_centre(unit.watch.square), 0.22, None, _colour(unit))
        if action := field.prepared.get(unit.id):
            yield from _zone(action.squares, _colour(unit))
    steps = [step for step in pairwise(field.trail) if distance(*step) == 1]
    for colour, width in ((_INK, 0.2), (_WHITE, 0.11)):
        yield from (Stroke((_centre(start), _centre(end)), colour, width) for start, end in steps)
    if steps:
        yield Disc(_centre(steps[0][0]), 0.17, _WHITE, _INK, 0.05)


def _diamond(x: float, y: float, radius: float) -> tuple[Point, ...]:
    return (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)


def _token(unit: Fighter) -> Iterator[Shape]:
    x, y = _centre(unit.square)
    if unit.alien:
        yield Polygon(_diamond(x, y, 0.6), _colour(unit), _WHITE, 0.06)
    else:
        yield Disc((x, y), 0.5, _colour(unit), _WHITE, 0.06)
    mark = "✕" if unit.health is Health.DEAD else unit.mark or "?"
    yield Caption((x, y), mark, _WHITE, 0.64 if len(mark) == 1 else 0.48)
    if unit.able and unit.stance is not Stance.STANDING:
        prone = unit.stance is Stance.PRONE
        shape = (
            box(x - 0.45, y + 0.38, x + 0.45, y + 0.58)
            if prone
            else ((x - 0.27, y + 0.36), (x + 0.27, y + 0.36), (x, y + 0.7))
        )
        yield Polygon(shape, _WHITE, _INK, 0.05)
    if unit.health is not Health.DEAD:
        for wound in range(min(unit.wounds, WOUND_LIMIT)):
            yield Disc((x - 0.46, y - 0.34 + 0.3 * wound), 0.16, "#ff2b2b", _WHITE, 0.04)
    if unit.shaken or unit.health is Health.BLEEDING:
        yield Disc((x + 0.4, y - 0.38), 0.25, _WARNING, _INK, 0.04)
        yield Caption((x + 0.4, y - 0.38), "!", _INK, 0.42)


def picture(view: View) -> Drawing | None:
    field = view.field
    if field is None:
        return None
    marks = [*_fog(view), *_intentions(view, field)]
    for ghost in field.ghosts.values():
        centre = _centre(ghost.square)
        marks += [
            Polygon(_diamond(*centre, 0.55), "#ffffffb0", _ALIEN, 0.07),
            Caption(centre, f"{ghost.mark}?", _ALIEN, 0.46),
        ]
    for unit in sorted(view.units.values(), key=lambda unit: unit.able):
        marks += _token(unit)
    grid = field.grid
    return Drawing(grid.width, grid.height, _ground(grid), tuple(marks), _margin(grid))
