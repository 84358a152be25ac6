"""The map as a drawing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from bot.api import Backdrop, Caption, Disc, Drawing, Polygon, Shape, Stroke, column_name, goal_marks, rulers
from plugins.xcom.display.symbols import (
    ALIEN,
    BLAST,
    FOG,
    INK,
    WHITE,
    colour_of,
    diamond,
    runs,
    scenery,
    token,
    zone,
)
from plugins.xcom.display.thin_walls import thin_walls
from plugins.xcom.display.window import Overview, Window, window_on
from plugins.xcom.map.squares import Square, distance, is_watched, middle, square_at
from plugins.xcom.map.terrain import DOORS, Grid, Tile, with_tile
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.views import View

_MARGIN = 1


@lru_cache(maxsize=16)
def _ground(grid: Grid, window: Window, *, on_picture: bool) -> tuple[Shape, ...]:
    left, top, width, height = window.left, window.top, window.width, window.height
    rows = grid.rows
    for door in grid.walls.doors:
        rows = with_tile(rows, door, Tile.GROUND) if grid.tiles[door] in DOORS else rows
    part = Grid(tuple(row[left : left + width] for row in rows[top : top + height]))
    across = {x + 0.5: column_name(left + x + 1) for x in range(width)}
    down = {y + 0.5: str(top + y + 1) for y in range(height)}
    # Columns of two letters need smaller type than a margin of 1 gives them.
    labels = [
        replace(label, size=0.48) if len(label.text) > 1 and label.text.isalpha() else label
        for label in rulers(width, height, _MARGIN, across, down)
    ]
    return (*scenery(part, on_picture=on_picture), *thin_walls(grid, window.frame), *labels)


@lru_cache(maxsize=512)
def _in_sight(grid: Grid, window: Window, eye: Square) -> int:
    """The window's squares, each as a bit."""
    return sum(1 << index for index, square in enumerate(window.squares) if grid.sees(eye, square))


def _fog(view: View, window: Window) -> Iterator[Shape]:
    eyes, lit, width = [unit.square for unit in view.squad if unit.able], 0, window.width
    for eye in eyes:
        lit |= _in_sight(view.grid, window, eye)
    if eyes:
        bits = f"{lit:b}"[::-1].ljust(width * window.height, "0")
        yield from runs((bits[start : start + width] for start in range(0, len(bits), width)), "0", FOG)


def _watched(grid: Grid, window: Window, unit: Fighter, centre: Square) -> list[Square]:
    corridor = (square for square in window.squares if is_watched(square, unit.square, centre))
    return [
        square for square in corridor if grid.tiles[square] != Tile.WALL and grid.sees(unit.square, square)
    ]


def _zones_and_trail(view: View, window: Window) -> Iterator[Shape]:
    mission = view.fight

    def inside(squares: Iterable[Square]) -> list[Square]:
        return [window.local(square) for square in squares if square in window]

    for blast in mission.blasts:
        yield from zone(inside(mission.grid.template(blast.square, blast.radius)), BLAST)
        yield from (Caption(middle(square), "✸", BLAST, 0.9, INK) for square in inside([blast.square]))
    for unit in view.units.values():
        colour = colour_of(unit)
        if unit.watch and not unit.shaken:
            yield from zone(inside(_watched(mission.grid, window, unit, unit.watch.square)), colour)
            if len(ends := inside([unit.square, unit.watch.square])) == 2:
                yield Stroke(tuple(map(middle, ends)), colour, 0.07, 0.2)
            yield from (Disc(middle(square), 0.22, None, colour) for square in inside([unit.watch.square]))
        if action := mission.prepared.get(unit.id):
            yield from zone(inside(action.squares), colour)
    steps = [step for step in pairwise(inside(mission.trail)) if distance(*step) == 1]
    for colour, width in ((INK, 0.2), (WHITE, 0.11)):
        yield from (Stroke((middle(start), middle(end)), colour, width) for start, end in steps)
    if steps:
        yield Disc(middle(steps[0][0]), 0.17, WHITE, INK, 0.05)


def _goals(view: View, window: Window) -> Iterator[Shape]:
    for mark in goal_marks(view.goals, reach=1, size=1):
        if (square := square_at(mark.centre)) in window:
            yield replace(mark, centre=middle(window.local(square)))


def picture(view: View, *, whole: bool = False, fog: bool = True) -> Drawing | None:
    if view.mission is None:
        return None
    grid, key = view.grid, view.mission.picture
    window = Window(0, 0, grid.width, grid.height) if whole else window_on(view)
    marks = [*(_fog(view, window) if fog else ()), *_goals(view, window), *_zones_and_trail(view, window)]
    for ghost in view.mission.ghosts.values():
        if ghost.square in window:
            centre = middle(window.local(ghost.square))
            marks.append(Polygon(diamond(*centre, 0.55), "#ffffffb0", ALIEN, 0.07))
            marks.append(Caption(centre, f"{ghost.mark}?", ALIEN, 0.46))
    for unit in sorted(view.units.values(), key=lambda unit: unit.able):
        if unit.square in window:
            marks += token(unit, window.local(unit.square))
    ground = _ground(grid, window, on_picture=bool(key))
    left, top, right, bottom = window.frame
    shown = left / grid.width, top / grid.height, right / grid.width, bottom / grid.height
    backdrops = [Backdrop((0, 0, window.width, window.height), shown)]
    height, part = float(window.height), None
    if (window.width, window.height) != (grid.width, grid.height):
        overview = Overview(grid, window)
        ground, marks = (*ground, *overview.ground(on_picture=bool(key))), [*marks, *overview.marks(view)]
        backdrops.append(Backdrop(overview.frame))
        height, part = overview.bottom, window.frame
    return Drawing(
        window.width,
        height,
        ground,
        tuple(marks),
        _MARGIN,
        part=part,
        picture=key,
        backdrops=tuple(backdrops if key else ()),
    )
