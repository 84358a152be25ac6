"""A generated mission, written down as a measured table."""

import math
from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase
from typing import Any

from bot.api import Box, Cell, Height, Layout, Point, Refusal, Sketch, say
from plugins.psyphase.content.library import Library, Placement, Scenario
from plugins.psyphase.map.pieces import Piece, Surface, footprint_of

_SQUARE = 1.5
"""Inches."""
_THICKNESS = 0.4
"""A wall runs through the middles of its squares, so that a monster fits through a doorway of one square."""
_ROCK_HEIGHT = 24
"""Solid rock is wide enough to stand on, so it is made too high to climb."""
_GATHERING_RADIUS = 3
_WALL: dict[str, Any] = {"surface": Surface.WALL, "height": 4, "cover": 4}
_OBSTACLES: dict[Height, dict[str, Any]] = {
    Height.FLAT: {"surface": Surface.DIFFICULT},
    Height.LOW: {"surface": Surface.DIFFICULT, "height": 0.9},
    Height.HIGH: {"surface": Surface.DIFFICULT, "height": 1.2, "cover": 4},
    Height.TALL: {"surface": Surface.WALL, "height": 3, "cover": 4},
}
_NUDGES = sorted(product(range(-8, 9), repeat=2), key=lambda step: math.hypot(*step))


def _inches(cell: Point) -> Point:
    return round((cell[0] + 0.5) * _SQUARE, 2), round((cell[1] + 0.5) * _SQUARE, 2)


def write_mission(layout: Layout, sketch: Sketch, library: Library) -> Scenario:
    shapes = list(_walls(layout))
    for name, height, box in layout.obstacles:
        inset = 0 if height is Height.FLAT else 0.3
        shapes.append({"name": name, "box": _box(box, _SQUARE - inset), **_OBSTACLES[height]})
    for cell in layout.windows:
        shapes.append({"name": say("site-window"), "box": _opening(layout, cell), **_OBSTACLES[Height.LOW]})
    # Working a door takes a whole phase, so every one starts open.
    for cell, letter in zip(layout.doors, ascii_uppercase, strict=False):
        door = {"letter": letter, "device": True, "opens": [letter], "open": True}
        shapes.append({"name": say("site-door"), "box": _opening(layout, cell), **_WALL, **door})
    pieces = [Piece(**shape) for shape in shapes]
    size = layout.width * _SQUARE, layout.height * _SQUARE
    return Scenario(
        **sketch.plan(lambda cell: list(_inches(cell)), _GATHERING_RADIUS),
        size=size,
        landing=_inches(sketch.places["landing"][1]),
        pieces=pieces,
        scenery=layout.scenery(_SQUARE),
        models=list(_models(sketch, pieces, size, library)),
    )


def _box(box: Box, thickness: float) -> tuple[float, ...]:
    centre = _inches(((box.left + box.right) / 2, (box.top + box.bottom) / 2))
    return *centre, *(round((side - 1) * _SQUARE + thickness, 2) for side in (box.width, box.height))


def _opening(layout: Layout, cell: Cell) -> tuple[float, ...]:
    gap = 2 * _SQUARE - _THICKNESS
    return *_inches(cell), *((_THICKNESS, gap) if layout.wall_axis(cell) else (gap, _THICKNESS))


def _walls(layout: Layout) -> Iterator[dict[str, Any]]:
    """As few pieces as will join every two squares of wall that touch."""
    walls = layout.walls
    # Walls are carried one square past the table's edge, so that nobody slips round their ends.
    solid = {
        *walls,
        *(c for cell in walls for c in Box(*cell, 1, 1).grown(1).cells if _is_past(layout, cell, c)),
    }
    covered: list[Box] = []
    for x, y in sorted(walls):
        stands_alone = sum(cell in walls for cell in Box(x, y, 1, 1).grown(1).cells) == 1
        for box in (Box(x, y, 2, 1), Box(x, y, 1, 2), Box(x, y, 2, 2), *[Box(x, y, 1, 1)] * stands_alone):
            if all(cell in walls for cell in box.cells) and not any(map(box.is_within, covered)):
                covered.append(_largest(box, solid))
    for box in covered:
        across, down, width, depth = _box(box, _THICKNESS)
        left, right = max(0, across - width / 2), min(layout.width * _SQUARE, across + width / 2)
        top, bottom = max(0, down - depth / 2), min(layout.height * _SQUARE, down + depth / 2)
        cut = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
        name = next(walls[cell] for cell in box.cells if cell in walls)
        rock = {"height": _ROCK_HEIGHT} if min(box.width, box.height) > 1 else {}
        yield {"name": name, "box": [round(each, 2) for each in cut], **_WALL, **rock}
    for slope in (1, -1):
        slants = {(x, y) for x, y in walls if (x + 1, y + slope) in walls}
        slants = {(x, y) for x, y in slants if (x + 1, y) not in walls and (x, y + slope) not in walls}
        for x, y in sorted(cell for cell in slants if (cell[0] - 1, cell[1] - slope) not in slants):
            steps = next(n for n in range(1, layout.width) if (x + n, y + n * slope) not in slants)
            centre, length = _inches((x + steps / 2, y + steps * slope / 2)), steps * _SQUARE * math.sqrt(2)
            yield {
                "name": walls[x, y],
                "box": (*centre, round(length + _THICKNESS / 2, 2), _THICKNESS),
                "angle": 45 * slope,
                **_WALL,
            }


def _is_past(layout: Layout, wall: Cell, cell: Cell) -> bool:
    return not layout.holds(cell) and wall == (
        min(max(cell[0], 0), layout.width - 1),
        min(max(cell[1], 0), layout.height - 1),
    )


def _largest(box: Box, solid: set[Cell]) -> Box:
    for left, top, width, height in ((0, 0, 1, 0), (0, 0, 0, 1), (-1, 0, 1, 0), (0, -1, 0, 1)):
        while solid.issuperset(
            (wider := Box(box.left + left, box.top + top, box.width + width, box.height + height)).cells
        ):
            box = wider
    return box


def _models(sketch: Sketch, pieces: list[Piece], size: Point, library: Library) -> Iterator[Placement]:
    """A base that is too wide for its square is nudged to the nearest place where it fits."""
    walls = [footprint_of(piece) for piece in pieces if piece.surface is Surface.WALL]
    bases: list[tuple[Point, float]] = []

    def fits(at: Point, radius: float) -> bool:
        return (
            all(radius <= at[axis] <= size[axis] - radius for axis in (0, 1))
            and all(math.dist(at, other) >= radius + its for other, its in bases)
            and all(wall.distance(at) >= radius for wall in walls)
        )

    for post in sketch.posts:
        template = library.templates[post.template]
        (x, y), radius = post.at, template.radius
        near = ((x + across / 2, y + down / 2) for across, down in _NUDGES)
        places = (_inches(each) for each in near if (math.ceil(each[0]), math.ceil(each[1])) in sketch.steps)
        at = next((at for at in places if fits(at, radius)), None)
        if at is None:
            raise Refusal(say("generator-no-room"))
        bases.append((at, radius))
        yield Placement(**post.entry, at=at, hidden=True)
