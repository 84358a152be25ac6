"""Thin walls and doors on the map."""

from collections.abc import Iterator

import shapely

from bot.api import Polyline, Stroke
from plugins.xcom.display.symbols import INK, WHITE
from plugins.xcom.map.terrain import Grid, Tile

_DOOR = "#ffa62e"


def _clipped(line: Polyline, frame: tuple[int, int, int, int]) -> Iterator[Polyline]:
    for part in shapely.get_parts(shapely.LineString(line) & shapely.box(*frame)):
        if part.length:
            yield tuple((x - frame[0], y - frame[1]) for x, y in part.coords)


def thin_walls(grid: Grid, frame: tuple[int, int, int, int]) -> Iterator[Stroke]:
    """Measured from the frame's top left corner. A pale rim shows them on any picture."""
    lines = [part for line in grid.walls.lines for part in _clipped(line, frame)]
    for colour, width in ((WHITE, 0.2), (INK, 0.12)):
        yield from (Stroke(line, colour, width) for line in lines)
    for door, whole in grid.walls.doors.items():
        for line in _clipped(whole, frame):
            if grid.tiles[door] == Tile.DOOR:
                yield from (Stroke(line, INK, 0.36), Stroke(line, _DOOR, 0.24))
            elif grid.tiles[door] == Tile.OPEN_DOOR:
                yield from (Stroke(line, INK, 0.18, 0.14), Stroke(line, _DOOR, 0.1, 0.14))
