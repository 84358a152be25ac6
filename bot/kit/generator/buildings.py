"""Walls: buildings and hulls that are divided into rooms, and chambers that are dug out of rock."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from bot.kit.generator.content import Area, AreaShape, Height, Room
from bot.kit.generator.layout import Layout
from bot.kit.generator.squares import Box, Cell, around, beside, between, steps_from

Floors = list[tuple[Room, list[Cell]]]

_NARROWEST = 3
"""A room's least width."""
_OUTSIDE = -1
_WALL_FOR_A_DOOR = 14
"""A building has an outer door for this many squares of outer wall, and at least two."""


def build(layout: Layout, area: Area, box: Box, rng: Random) -> Floors:
    """Raise the walls, and join each room to all its neighbours."""
    cut = min(box.width, box.height) // 3 if area.shape is AreaShape.HULL else 0
    whole = {cell: None for cell in box.cells if _from_corner(box, cell) >= cut}
    inside = {cell for cell in whole if all(other in whole for other in beside(cell))}
    rooms = rng.sample(area.rooms, len(area.rooms)) or [Room(name=area.name)]
    parts = [
        (room, [c for c in part.cells if c in inside]) for room, part in _divide(box.grown(-1), rooms, rng)
    ]
    floors = [(room, cells) for room, cells in parts if cells]
    room_at = {cell: number for number, (_, cells) in enumerate(floors) for cell in cells}
    walls = [cell for cell in whole if cell not in room_at]
    layout.walls |= dict.fromkeys(walls, area.name)

    def behind(cell: Cell) -> int | None:
        return room_at.get(cell, _OUTSIDE if cell not in whole and layout.is_open(cell) else None)

    inner: dict[tuple[int, int], list[Cell]] = defaultdict(list)
    outer: dict[tuple[int, bool], list[Cell]] = defaultdict(list)
    # Doors go in straight stretches of wall, and never in a hull's slanting corners.
    for cell in (cell for cell in walls if layout.wall_axis(cell) is not None):
        for axis, (one, other) in enumerate((map(behind, beside(cell)[:2]), map(behind, beside(cell)[2:]))):
            if one is not None and other is not None and one != other:
                (outer[axis, one < other] if _OUTSIDE in (one, other) else inner[one, other]).append(cell)
    for cells in inner.values():
        _open_door(layout, cells, rng)
    # The doors go round the building, so that two are never on the same side while another has none.
    sides = rng.sample(list(outer.values()), len(outer))
    for cells in sides[: max(2, 2 * (box.width + box.height) // _WALL_FOR_A_DOOR + 1)]:
        _open_door(layout, cells, rng)
    for cells in (sides[::-1] * area.windows)[: area.windows]:
        if places := [cell for cell in cells if cell in layout.walls and layout.wall_axis(cell) is not None]:
            layout.walls.pop(window := rng.choice(places))
            layout.windows.append(window)
            layout.heights[window] = Height.LOW
    return floors


def _from_corner(box: Box, cell: Cell) -> int:
    return min(cell[0] - box.left, box.right - cell[0]) + min(cell[1] - box.top, box.bottom - cell[1])


def _open_door(layout: Layout, cells: Sequence[Cell], rng: Random) -> None:
    cell = rng.choice([cell for cell in cells if layout.wall_axis(cell) is not None] or cells)
    layout.walls.pop(cell, None)
    layout.doors[cell] = rng.random() < 0.6


def _divide(box: Box, rooms: Sequence[Room], rng: Random) -> list[tuple[Room, Box]]:
    """Cut across the longer side, again and again. With no space for a cut, the largest room takes all."""
    length = max(box.width, box.height)
    if len(rooms) == 1 or length <= 2 * _NARROWEST:
        return [(max(rooms, key=lambda room: room.share), box)]
    rooms, total = sorted(rooms, key=lambda room: room.share), sum(room.share for room in rooms)
    count = min(range(1, len(rooms)), key=lambda n: abs(2 * sum(r.share for r in rooms[:n]) - total))
    first, second = rng.sample([rooms[:count], rooms[count:]], 2)
    at = round((length - 1) * sum(room.share for room in first) / total + rng.uniform(-1, 1))
    at = min(max(at, _NARROWEST), length - 1 - _NARROWEST)
    if box.width >= box.height:
        one, other = box._replace(width=at), box._replace(left=box.left + at + 1, width=length - at - 1)
    else:
        one, other = box._replace(height=at), box._replace(top=box.top + at + 1, height=length - at - 1)
    return _divide(one, first, rng) + _divide(other, second, rng)


def dig(layout: Layout, area: Area, box: Box, rng: Random) -> Floors:
    """Chambers in rows, joined by tunnels that make loops, with two mouths to the south."""
    rooms = rng.sample(area.rooms, len(area.rooms)) or [Room(name=area.name)]
    across = max(1, min(len(rooms), (box.width - 1) // 6))
    down = max(1, min(len(rooms) // across, (box.height - 1) // 5))
    xs = [box.left + 1 + n * (box.width - 1) // across for n in range(across + 1)]
    ys = [box.top + 1 + n * (box.height - 1) // down for n in range(down + 1)]
    chambers = {
        (column, row): _shrunk(Box(left, top, right - left - 1, bottom - top - 1), rng)
        for column, (left, right) in enumerate(pairwise(xs))
        for row, (top, bottom) in enumerate(pairwise(ys))
    }
    tunnels = [(one, other) for one in chambers for other in beside(one)[1::2] if other in chambers]
    for tunnel in rng.sample(tunnels, len(tunnels))[: len(tunnels) // 4]:
        rest = [each for each in tunnels if each != tunnel]
        if _joins_all(rest, list(chambers)):
            tunnels = rest
    dug = [cell for one, other in tunnels for cell in _tunnel(chambers[one], chambers[other], rng)]
    for column in rng.sample(range(across), min(2, across)):
        chamber = chambers[column, down - 1]
        dug += _tunnel(chamber, chamber._replace(top=box.bottom + 1), rng)
    floors = [(room, chamber.cells) for room, chamber in zip(rooms, chambers.values(), strict=False)]
    hollow = {*dug, *(cell for _, cells in floors for cell in cells)}
    layout.walls |= {cell: area.name for cell in box.cells if cell not in hollow}
    for cell in dug:
        if layout.wall_axis(cell) is not None and layout.doors.keys().isdisjoint(around(cell, 2)):
            layout.doors[cell] = rng.random() < 0.6
    return floors


def _joins_all(tunnels: list[tuple[Cell, Cell]], chambers: list[Cell]) -> bool:
    reached = steps_from(chambers[:1], lambda at: (end for pair in tunnels if at in pair for end in pair))
    return len(reached) == len(chambers)


def _shrunk(box: Box, rng: Random) -> Box:
    """By less than half, so that neighbouring chambers still face each other."""
    width, height = (
        side - rng.randint(0, max(0, min((side - 1) // 2, side - _NARROWEST)))
        for side in (box.width, box.height)
    )
    left, top = box.left + rng.randint(0, box.width - width), box.top + rng.randint(0, box.height - height)
    return Box(left, top, width, height)


def _tunnel(one: Box, other: Box, rng: Random) -> list[Cell]:
    """Straight to a chamber on the right, or below. It is one or two squares wide."""
    wider = rng.randint(0, 1)
    if other.left > one.right:
        first, last = max(one.top, other.top), min(one.bottom, other.bottom)
        y = rng.randint(first, last)
        return between((one.right + 1, y), (other.left - 1, min(y + wider, last))).cells
    first, last = max(one.left, other.left), min(one.right, other.right)
    x = rng.randint(first, last)
    return between((x, one.bottom + 1), (min(x + wider, last), other.top - 1)).cells
