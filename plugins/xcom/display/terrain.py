"""The map's ground, walls, doors and cover as shapes."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from bot.api import (
    PROPS,
    ROUGH_GROUND,
    WALLS,
    Caption,
    Frame,
    Ground,
    Look,
    Patch,
    Point,
    Polygon,
    Shape,
    Solid,
    Stroke,
    box,
    door_line,
    floors,
    look_at,
    wall_lines,
)
from plugins.xcom.display.symbols import INK, WHITE, cell
from plugins.xcom.map.squares import Square, at, middle
from plugins.xcom.map.terrain import DOORS, Grid, Tile

_RISES: dict[str, float] = {Tile.WAIST: 0.12, Tile.SHOULDER: 0.26, Tile.TALL: 0.42}
_PLAIN_COVER: dict[str, Look] = {Tile.WAIST: Look.CRATE, Tile.SHOULDER: Look.CRATE, Tile.TALL: Look.CONTAINER}
_WALL_RISE = 0.26
_NARROW = (Look.FENCE, Look.WINDOW, Look.LOG)


def terrain(grid: Grid, patches: Sequence[Patch], *, on_picture: bool) -> Iterator[Shape]:
    """The GM's picture takes the ground's place, and shows through what lies on it."""
    width, height = grid.width, grid.height
    if on_picture:
        yield from (Polygon(box(*run), "#4f6c3880") for run in _runs(grid, Tile.DIFFICULT))
    else:
        yield from floors(patches, (width, height))
        rough = [patch for patch in patches if patch.look in ROUGH_GROUND]
        squares = (
            (s, look_at(rough, middle(s), ROUGH_GROUND, Look.SCRUB)) for s in grid.find(Tile.DIFFICULT)
        )
        yield from (Ground(cell(square), look) for square, look in sorted(squares, key=lambda pair: pair[1]))
    yield from (Stroke(((x, 0), (x, height)), "#10141c38", 0.03) for x in range(1, width))
    yield from (Stroke(((0, y), (width, y)), "#10141c38", 0.03) for y in range(1, height))
    cover, walls = list(_cover(grid, patches)), [patch for patch in patches if patch.look in WALLS]
    for left, top, right, bottom in _runs(grid, Tile.WALL):
        look = look_at(walls, ((left + right) / 2, top + 0.5), WALLS, Look.MASONRY)
        # It reaches a little under the squares below, so that its top is centred on its own.
        yield Solid(box(left, top + _WALL_RISE / 2, right, bottom + _WALL_RISE / 2), look, _WALL_RISE)
    for square in grid.find(*DOORS):
        yield from () if square in grid.walls.doors else _door(grid, square)
    yield from (_prop(frame, look, tile) for frame, look, tile in cover)
    yield from wall_lines(grid.walls.lines, 0.14)
    for door, line in grid.walls.doors.items():
        if grid.tiles[door] in DOORS:
            yield from door_line(line, 0.24, is_open=grid.tiles[door] == Tile.OPEN_DOOR)
    for (*_, right, bottom), _, tile in cover:
        yield Caption((right - 0.22, bottom - 0.22), tile, WHITE, 0.42, INK)


def _runs(grid: Grid, tile: Tile) -> Iterator[Frame]:
    for y, row in enumerate(grid.rows):
        yield from ((run.start(), y, run.end(), y + 1) for run in re.finditer(f"{tile}+", row))


def _cover(grid: Grid, patches: Sequence[Patch]) -> Iterator[tuple[Frame, Look, str]]:
    """A patch that is all one cover is one prop. Any other square of cover is a prop by itself."""
    left = dict.fromkeys(grid.find(*_RISES))
    props = [patch for patch in patches if patch.look in PROPS]
    for frame, look, _ in reversed(props):
        x0, y0, x1, y1 = map(round, frame)
        squares = (
            [at(x + 1, y + 1) for x, y in product(range(x0, x1), range(y0, y1))]
            if x1 - x0 + y1 - y0 < 30
            else []
        )
        if look and all(s in left for s in squares) and len(tiles := {grid.tiles[s] for s in squares}) == 1:
            yield (x0, y0, x1, y1), look, tiles.pop()
            for square in squares:
                del left[square]
    for square in left:
        (x, y), tile = middle(square), grid.tiles[square]
        yield (x - 0.5, y - 0.5, x + 0.5, y + 0.5), look_at(props, (x, y), PROPS, _PLAIN_COVER[tile]), tile


def _prop(frame: Frame, look: Look, tile: str) -> Solid:
    (left, top, right, bottom), rise = frame, _RISES[tile]
    across = down = 0.16 if tile == Tile.WAIST else 0.1
    if look in _NARROW and right - left != bottom - top:
        across, down = (0.02, 0.3) if right - left > bottom - top else (0.3, 0.02)
    corners = box(left + across, top + down + rise / 3, right - across, bottom - down + rise / 3)
    return Solid(corners, look, rise)


def _door(grid: Grid, square: Square) -> Iterator[Solid]:
    """An open door is its two leaves, swung back against the wall."""
    lies_across, (x, y) = square - 1 in grid.opaque or square + 1 in grid.opaque, middle(square)

    def leaf(start: float, end: float, depth: float) -> tuple[Point, ...]:
        if lies_across:
            return box(x + start, y - depth + 0.1, x + end, y + depth + 0.1)
        return box(x - depth, y + start + 0.1, x + depth, y + end + 0.1)

    if grid.tiles[square] == Tile.DOOR:
        yield Solid(leaf(-0.5, 0.5, 0.18), Look.DOOR, 0.2)
    else:
        yield from (Solid(leaf(start, start + 0.15, 0.3), Look.DOOR, 0.1) for start in (-0.5, 0.35))
