"""The GM's own battle maps, written as pieces."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from string import ascii_uppercase, digits
from typing import Any, Self

import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from bot.api import Box, Cell, Filling, Label, MapEditor, Point, Polyline, Post, Refusal, box, say
from plugins.psyphase.content.library import LEAST_EDGE, SQUARE, Library, Placement, Scenario
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.map.pieces import (
    CORNER_LIMIT,
    PIECE_LIMIT,
    POINT_LIMIT,
    SCENERY_LIMIT,
    TABLE_LIMIT,
    Piece,
    Surface,
    footprint_of,
)

_THICKNESS = 0.2
"""Of a wall, in inches. It is more than the gap at which two bases touch."""
_DETAIL = 0.12
"""How far a wall may stray from its line. Fewer corners make routes quicker to find."""
_BASE = 0.5
_ROOM = 0.62
"""The radius of a soldier's base, and of the space that any model but a monster needs to stand."""
_LETTERS = [*ascii_uppercase, *map("".join, product(digits[1:], ascii_uppercase))]
_WALL: dict[str, Any] = {"name": say("piece-wall"), "surface": Surface.WALL, "height": 4, "cover": 4}
_CRATES: dict[str, Any] = {"name": say("piece-crates"), "surface": Surface.DIFFICULT}
_PIECES: dict[Filling, dict[str, Any]] = {
    Filling.ROUGH: {"name": say("piece-rubble"), "surface": Surface.DIFFICULT},
    Filling.WAIST: _CRATES | {"height": 0.8},
    Filling.SHOULDER: _CRATES | {"height": 1.2, "cover": 4},
    Filling.TALL: _WALL | {"name": say("piece-crates"), "height": 2},
}


def _simple_parts(shape: BaseGeometry) -> Iterator[tuple[Point, ...]]:
    """A piece has no holes and not too many corners, so a shape that does is cut in two."""
    for part in shapely.get_parts(shapely.set_precision(shape, 0.01)):
        if not isinstance(part, shapely.Polygon) or part.area < 0.01:
            continue
        if not part.interiors and len(part.exterior.coords) <= POINT_LIMIT:
            yield tuple((round(x, 2), round(y, 2)) for x, y in part.exterior.simplify(0.005).coords[:-1])
            continue
        left, top, right, bottom = part.bounds
        x, y = (part.interiors[0] if part.interiors else part).envelope.centroid.coords[0]
        is_wide = right - left > bottom - top
        half = shapely.box(left, top, x if is_wide else right, bottom if is_wide else y)
        yield from (*_simple_parts(part & half), *_simple_parts(part - half))


class TableEditor(MapEditor[Scenario]):
    march = 18

    @classmethod
    def of_open_ground(cls, name: Label, squares: Cell, picture: str) -> Self:
        square = min(
            max(SQUARE, math.ceil(100 * LEAST_EDGE / min(squares)) / 100),
            100 * TABLE_LIMIT // max(squares) / 100,
        )
        width, depth = (round(side * square, 2) for side in squares)
        if min(width, depth) < LEAST_EDGE:
            raise Refusal(say("map-too-narrow"))
        return cls(Scenario(name=name, size=(width, depth), landing=(0, 0), picture=picture, square=square))

    @property
    def square(self) -> float:
        return self.plan.square

    @property
    def squares(self) -> Cell:
        width, depth = (math.ceil(round(side / self.square, 2)) for side in self.plan.size)
        return width, depth

    def enemies(self, library: Library) -> Mapping[str, Label]:
        return {id: each.name for id, each in library.templates.items() if each.origin is Side.ALIENS}

    def _inches(self, line: Polyline) -> list[Point]:
        return [(x * self.square, y * self.square) for x, y in line]

    def _add(self, shape: BaseGeometry, keys: dict[str, Any]) -> None:
        on_table = shape & shapely.box(0, 0, *self.plan.size)
        self.plan.pieces += (Piece(**keys | {"points": points}) for points in _simple_parts(on_table))
        if sum(len(piece.points) for piece in self.plan.pieces) > CORNER_LIMIT:
            raise Refusal(say("file-too-many-corners", limit=CORNER_LIMIT))

    def _free_letter(self) -> str:
        taken = {piece.letter for piece in self.plan.pieces if piece.letter}
        if len(taken) >= PIECE_LIMIT:
            raise Refusal(say("over-limit", what=say("pieces"), limit=PIECE_LIMIT))
        return next(letter for letter in _LETTERS if letter not in taken)

    def add_walls(self, lines: Sequence[Polyline]) -> None:
        shapes = [shapely.LineString(self._inches(line)) for line in lines]
        merged = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(shapes)))
        if len(merged) > SCENERY_LIMIT:
            raise Refusal(say("over-limit", what=say("pieces"), limit=SCENERY_LIMIT))
        for line in merged:
            wall = line.simplify(_DETAIL).buffer(
                _THICKNESS / 2, cap_style="square", join_style="mitre", mitre_limit=2
            )
            self._add(wall, _WALL)

    def add_obstacles(self, outlines: Sequence[Polyline]) -> None:
        """One whose outline closes is solid."""
        for line in outlines:
            if len(line) > 3 and math.dist(line[0], line[-1]) < _THICKNESS:
                solid = shapely.Polygon(self._inches(line)).buffer(0).simplify(_DETAIL)
                self._add(solid, _WALL | {"name": say("piece-obstacle")})
            else:
                self.add_walls([line])

    def add_door(self, line: Polyline, *, is_open: bool = False) -> None:
        (x, y), (far_x, far_y) = ends = self._inches((line[0], line[-1]))
        middle, letter = (round((x + far_x) / 2, 2), round((y + far_y) / 2, 2)), self._free_letter()
        keys = {
            "name": say("piece-door"),
            "box": (*middle, min(max(0.1, round(math.dist(*ends), 2)), TABLE_LIMIT), _THICKNESS),
            "angle": round(math.degrees(math.atan2(far_y - y, far_x - x)), 1),
        }
        self.plan.pieces.append(
            Piece(**_WALL | keys, letter=letter, device=True, opens=[letter], open=is_open)
        )

    def erase(self, outline: Polyline) -> None:
        """Scenery is cut. A piece that has a letter goes whole, if its centre is inside."""
        area, pieces = shapely.Polygon(self._inches(outline)), self.plan.pieces
        self.plan.pieces = []
        for piece in pieces:
            shape = footprint_of(piece).polygon
            if not piece.letter and area.intersection(shape).area:
                self._add(shape - area, dict(piece) | {"box": None, "angle": 0})
            elif not (piece.letter and area.intersects(shapely.Point(piece.centre))):
                self.plan.pieces.append(piece)

    def fill(self, area: Box, filling: Filling) -> None:
        left, top, right, bottom = area.left, area.top, area.right + 1, area.bottom + 1
        # Thin walls along the rim stay, unless the squares are being cleared.
        rim = (
            _THICKNESS / 2 / self.square * (-1 if filling is Filling.GROUND else filling is not Filling.DOOR)
        )
        self.erase(box(left + rim, top + rim, right - rim, bottom - rim))
        shape = shapely.Polygon(self._inches(box(left, top, right, bottom)))
        if filling is Filling.DOOR:
            x, y = (left + right) / 2, (top + bottom) / 2
            above = shapely.Point(x * self.square, (top - 0.5) * self.square)
            is_upright = self._walls(with_doors=True).intersects(above)
            self.add_door(((x, top), (x, bottom)) if is_upright else ((left, y), (right, y)))
        elif filling is Filling.WALL:
            self._add(shape, _WALL)
        elif filling in _PIECES:
            self._add(shape, _PIECES[filling] | {"letter": self._free_letter()})
        if filling in (Filling.WALL, Filling.DOOR, Filling.TALL) and self.landing()[0] in area.cells:
            raise Refusal(say("mark-covers-landing"))

    def _walls(self, *, with_doors: bool) -> BaseGeometry:
        walls = (piece for piece in self.plan.pieces if piece.surface is Surface.WALL)
        doors = () if with_doors else {letter for piece in self.plan.pieces for letter in piece.opens}
        return shapely.union_all([footprint_of(each).polygon for each in walls if each.letter not in doors])

    def _free(self, radius: float, *, with_doors: bool) -> BaseGeometry:
        table = shapely.box(0, 0, *self.plan.size).buffer(-radius)
        return table - self._walls(with_doors=with_doors).buffer(radius, quad_segs=4)

    def _spots(self, cells: Sequence[Cell]) -> dict[Cell, Point]:
        """Where a model stands in each square that has room for one: as near its middle as walls allow."""
        free = self._free(_ROOM, with_doors=True)
        if free.is_empty:
            return {}
        shapely.prepare(free)
        middles = shapely.points([((x + 0.5) * self.square, (y + 0.5) * self.square) for x, y in cells])
        nearest = shapely.get_coordinates(shapely.shortest_line(free, middles))[::2].round(2).tolist()
        spots = zip(cells, nearest, strict=True)
        return {cell: (x, y) for cell, (x, y) in spots if self.cell_at((x, y)) == cell}

    def links(self) -> dict[Cell, list[Cell]]:
        """Two squares are linked if no wall lies between them, and a base can get from one to the other."""
        spots = self._spots(Box(0, 0, *self.squares).cells)
        cells, walls = list(spots), self._walls(with_doors=False)
        if not cells:
            return {}
        rooms = shapely.STRtree(shapely.get_parts(self._free(_BASE, with_doors=False)))
        found = rooms.query(shapely.points(list(spots.values())), "intersects").T.tolist()
        room = {cells[spot]: index for spot, index in found}
        steps = [
            ((x, y), other)
            for x, y in cells
            for other in ((x + 1, y), (x - 1, y + 1), (x, y + 1), (x + 1, y + 1))
            if other in room and room[other] == room.get((x, y))
        ]
        shapely.prepare(walls)
        links: dict[Cell, list[Cell]] = {cell: [] for cell in cells}
        for one, other in steps:
            if not walls.intersects(shapely.LineString([spots[one], spots[other]])):
                links[one].append(other)
                links[other].append(one)
        return links

    def doors(self) -> list[Cell]:
        return [self.cell_at(piece.centre) for piece in self.plan.pieces if piece.letter in piece.opens]

    def landing(self) -> list[Cell]:
        return [self.cell_at(self.plan.landing)]

    def _spot(self, cell: Cell) -> Point:
        x, y = self._inches(((cell[0] + 0.5, cell[1] + 0.5),))[0]
        return self._spots([cell]).get(cell, (min(x, self.plan.size[0]), min(y, self.plan.size[1])))

    def set_landing(self, cells: Sequence[Cell]) -> None:
        middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
        self.plan.landing = self._spot(min(cells, key=lambda cell: math.dist(cell, middle)))

    def position(self, cell: Cell) -> str:
        return ", ".join(f"{round(inches, 1):g}" for inches in self._spot(cell))

    def force_at(self, post: Post) -> Placement:
        return Placement(at=self._spot(post.at), hidden=True, **post.entry)

    def cell_of(self, force: Placement) -> Cell:
        return self.cell_at(force.at)
