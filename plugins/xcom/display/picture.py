"""The map as a drawing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from bot.api import (
    Backdrop,
    Caption,
    Disc,
    Drawing,
    Frame,
    Patch,
    Polygon,
    Shape,
    Stroke,
    Veil,
    column_name,
    goal_marks,
    place_names,
    rulers,
    window_on,
)
from plugins.xcom.display.symbols import ALIEN, BLAST, INK, WHITE, colour_of, diamond, token, zone
from plugins.xcom.display.terrain import terrain
from plugins.xcom.map.sight import as_signs, ground_in_view, squares_of
from plugins.xcom.map.squares import Square, distance, is_watched, middle
from plugins.xcom.map.terrain import Grid, Tile
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.views import View

WINDOW = 26
"""As many squares as can be read along one side on a phone."""
_MARGIN = 1
_DIM, _DARK = 105, 255


@lru_cache(maxsize=16)
def _ground(grid: Grid, patches: tuple[Patch, ...], *, on_picture: bool) -> tuple[Shape, ...]:
    across = {x + 0.5: column_name(x + 1) for x in range(grid.width)}
    down = {y + 0.5: str(y + 1) for y in range(grid.height)}
    # Columns of two letters need smaller type than a margin of 1 gives them.
    labels = [
        replace(label, size=0.48) if len(label.text) > 1 and label.text.isalpha() else label
        for label in rulers(grid.width, grid.height, _MARGIN, across, down)
    ]
    return (*terrain(grid, patches, on_picture=on_picture), *labels)


def _fog(view: View) -> Iterator[Veil]:
    """What the squad does not see now is dim, and what it has never seen is dark."""
    grid, explored = view.grid, view.fight.explored
    eyes = tuple(unit.square for unit in view.squad if unit.able)
    lit = as_signs(grid, ground_in_view(grid, eyes)) if eyes else "1" * len(grid.tiles)
    known = "1" * len(grid.tiles) if explored is None else as_signs(grid, explored)
    cells = bytes(_DARK if known[s] == "0" else _DIM if lit[s] == "0" else 0 for s in squares_of(grid))
    if any(cells):
        yield Veil((0, 0, grid.width, grid.height), grid.width, cells)


def _watched(grid: Grid, unit: Fighter, centre: Square) -> list[Square]:
    corridor = (square for square in squares_of(grid) if is_watched(square, unit.square, centre))
    return [
        square for square in corridor if grid.tiles[square] != Tile.WALL and grid.sees(unit.square, square)
    ]


def _zones_and_trail(view: View) -> Iterator[Shape]:
    mission = view.fight
    for blast in mission.blasts:
        yield from zone(mission.grid.template(blast.square, blast.radius), BLAST)
        yield Caption(middle(blast.square), "✸", BLAST, 0.9, INK)
    for unit in view.units.values():
        colour = colour_of(unit)
        if unit.watch and not unit.shaken:
            yield from zone(_watched(mission.grid, unit, unit.watch.square), colour)
            yield Stroke((middle(unit.square), middle(unit.watch.square)), colour, 0.07, 0.2)
            yield Disc(middle(unit.watch.square), 0.22, None, colour)
        if action := mission.prepared.get(unit.id):
            yield from zone(action.squares, colour)
    steps = [step for step in pairwise(mission.trail) if distance(*step) == 1]
    for colour, width in ((INK, 0.2), (WHITE, 0.11)):
        yield from (Stroke((middle(start), middle(end)), colour, width) for start, end in steps)
    if steps:
        yield Disc(middle(steps[0][0]), 0.17, WHITE, INK, 0.05)


def _window(view: View) -> Frame | None:
    """Round the latest mover."""
    mission, grid = view.fight, view.grid
    first = next((unit.square for unit in view.squad if unit.able), mission.landing)
    able = (middle(unit.square) for unit in view.units.values() if unit.able)
    return window_on((grid.width, grid.height), WINDOW, middle((first, *mission.trail)[-1]), able)


def picture(view: View, *, fog: bool = True) -> Drawing | None:
    if view.mission is None:
        return None
    mission, grid = view.mission, view.grid
    marks: list[Shape] = [*(_fog(view) if fog else ()), *_zones_and_trail(view)]
    marks += goal_marks(view.goals, reach=1, size=1)
    marks += place_names(mission.scenery, min(WINDOW, max(grid.width, grid.height, 16)) / 37)
    for ghost in mission.ghosts.values():
        marks.append(Polygon(diamond(*middle(ghost.square), 0.55), "#ffffffb0", ALIEN, 0.07))
        marks.append(Caption(middle(ghost.square), f"{ghost.mark}?", ALIEN, 0.46))
    marks += map(token, sorted(view.units.values(), key=lambda unit: (unit.able, unit.square)))
    looks = tuple(patch._replace(name=None) for patch in mission.scenery)
    return Drawing(
        grid.width,
        grid.height,
        _ground(grid, looks, on_picture=bool(mission.picture)),
        tuple(marks),
        _MARGIN,
        window=_window(view),
        picture=mission.picture,
        backdrops=(Backdrop((0, 0, grid.width, grid.height)),) * bool(mission.picture),
    )
