"""Laying out a location: its areas first, then the landing, then cover wherever the ground is bare."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.engine.display.drawing import Look
from bot.engine.moves.budget import checkpoint
from bot.engine.text.labels import say
from bot.kit.generator.buildings import build, dig
from bot.kit.generator.content import LARGEST_SQUAD, Area, AreaShape, Height, Location, Prop
from bot.kit.generator.layout import Layout, Zone
from bot.kit.generator.squares import Box, Cell, around, beside, boxes_of, steps_from

MEDIUM_SIDE = 20
APPROACH = 3
"""The rows at the bottom that no area may take, so that the squad has room to land."""
_SMALLEST = 5
"""The least side of anything with walls or a fence."""
_TRIES = 60
_CROSSING = (AreaShape.ROAD, AreaShape.STREAM)
_WALLED = (AreaShape.BUILDING, AreaShape.HULL, AreaShape.TUNNELS)
_GROUNDS = {
    AreaShape.BUILDING: Look.BOARDS,
    AreaShape.HULL: Look.DECK,
    AreaShape.TUNNELS: Look.DECK,
    AreaShape.YARD: Look.EARTH,
    AreaShape.PATCH: Look.SCRUB,
    AreaShape.ROAD: Look.ROAD,
    AreaShape.STREAM: Look.WATER,
}
_WALLS = {AreaShape.HULL: Look.HULL, AreaShape.TUNNELS: Look.CLIFF}


def lay_out(location: Location, side: int, rng: Random) -> Layout:
    return _Site(location, side, rng).finished()


class _Site:
    def __init__(self, location: Location, side: int, rng: Random) -> None:
        self.location, self.rng, self.layout = location, rng, Layout(side, side)
        self.is_mirrored = rng.random() < 0.5
        self.taken: set[Cell] = set()
        self.to_furnish: list[tuple[list[Cell], Sequence[str], int]] = []
        """Squares, the props that may stand on them, and the spacing."""

    def finished(self) -> Layout:
        layout, rng = self.layout, self.rng
        layout.looks.append((self.location.ground, None, layout.box))
        for area in self.location.areas:
            if rng.randrange(100) < area.chance and (box := self._find_room(area)):
                self._add_area(area, box)
        left = rng.randint(2, layout.width - LARGEST_SQUAD - 2)
        row = Box(left, layout.height - 1, LARGEST_SQUAD, 1)
        layout.landing = row.cells
        outdoors = [cell for cell in layout.box.cells if cell not in self.taken]
        kept_clear = {*row.grown(1).cells, *(cell for door in layout.doors for cell in (door, *beside(door)))}
        self.to_furnish.append((outdoors, self.location.outdoors, self.location.spacing))
        for cells, ids, spacing in self.to_furnish:
            if ids:
                free = [cell for cell in cells if cell not in kept_clear and layout.is_open(cell)]
                self._furnish(free, [self.location.props[id] for id in ids], spacing)
        return layout

    def _find_room(self, area: Area) -> Box | None:
        """It shrinks until it fits, and is left out if it never does."""
        rng, side = self.rng, self.layout.width
        least = 1 if area.shape in (*_CROSSING, AreaShape.PATCH) else _SMALLEST
        stretch = 0 if area.shape in _CROSSING else 1
        size = [round(each * side / MEDIUM_SIDE) + rng.randint(-stretch, stretch) for each in area.size]
        left, top, right, bottom = (share * side / 100 for share in area.within)
        # A building stands off the map's edge, so that the squad can walk round it.
        margin = int(area.shape in (AreaShape.BUILDING, AreaShape.HULL))
        lowest = side - (0 if area.shape is AreaShape.ROAD else APPROACH)
        for attempt in range(_TRIES):
            width, height = (max(least, each - attempt // 15) for each in size)
            width, height = min(width, side - 2 * margin), min(height, lowest - margin)
            x, y = round(rng.uniform(left, right) - width / 2), round(rng.uniform(top, bottom) - height / 2)
            x, y = max(margin, min(x, side - margin - width)), max(margin, min(y, lowest - height))
            box = Box(side - width - x if self.is_mirrored else x, y, width, height)
            if area.shape is AreaShape.ROAD:
                if not any(cell in self.layout.walls or cell in self.layout.heights for cell in box.cells):
                    return box
            elif self.taken.isdisjoint(box.cells) and all(map(self._is_passable, box.grown(1).cells)):
                return box
        return None

    def _is_passable(self, cell: Cell) -> bool:
        return self.layout.is_open(cell) or not self.layout.holds(cell)

    def _add_area(self, area: Area, box: Box) -> None:
        layout, rng = self.layout, self.rng
        cells = [cell for cell in box.cells if cell not in self.taken]
        look = area.look or _GROUNDS[area.shape]
        if area.shape in _WALLED:
            layout.looks += [(_WALLS[area.shape], None, box)] if area.shape in _WALLS else []
            for room, floor in (dig if area.shape is AreaShape.TUNNELS else build)(layout, area, box, rng):
                layout.zones.append(Zone(room.name, floor, is_indoors=True))
                parts = boxes_of(floor)
                layout.floors += ((room.look or look, part) for part in parts)
                if parts:
                    layout.looks.append((None, room.name, max(parts, key=lambda part: len(part.cells))))
                self.to_furnish.append((floor, area.props if room.props is None else room.props, 2))
        else:
            is_floor = area.shape in (AreaShape.YARD, AreaShape.ROAD)
            layout.looks.append((look if is_floor else None, area.name, box))
            if area.shape is AreaShape.YARD:
                for part in _fence(box, rng):
                    layout.add(say("site-fence"), Height.LOW, part, Look.FENCE)
                cells = box.grown(-1).cells
            elif area.shape is not AreaShape.ROAD:
                for part in (_patch if area.shape is AreaShape.PATCH else _stream)(box, rng):
                    layout.add(area.name, Height.FLAT, part, look)
            layout.zones += [Zone(area.name, cells)] if cells else []
            self.to_furnish.append((cells, area.props, 2))
        self.taken.update(box.cells)

    def _furnish(self, cells: list[Cell], props: Sequence[Prop], spacing: int) -> None:
        """Try each square in turn, so that no stretch is left without cover if a prop can fit in it."""
        layout, rng, free = self.layout, self.rng, set(cells)
        solid = (each.box for each in layout.obstacles if each.height is not Height.FLAT)
        free -= {cell for box in solid for cell in box.grown(1).cells} | layout.heights.keys()
        # The middle of a room is furnished before its edges, since cover by a wall shelters fewer.
        for cell in sorted(cells, key=lambda at: rng.random() + any(c in layout.walls for c in around(at))):
            checkpoint()
            prop = rng.choice(props)
            box = Box(*cell, *(prop.size if prop.in_rows or rng.random() < 0.5 else prop.size[::-1]))
            if prop.in_rows and (
                box.left % (box.width + spacing) or (box.top - cells[0][1] - 1) % (box.height + 2)
            ):
                continue
            if free.issuperset(box.cells) and self._leaves_a_way_round(box):
                layout.add(prop.name, prop.height, box, prop.look)
                free.difference_update(box.grown(1 if prop.in_rows else spacing).cells)

    def _leaves_a_way_round(self, box: Box) -> bool:
        """If the open squares round a prop are still joined, it cuts nothing off from anything."""
        covered = set(box.cells)
        ring = {cell for cell in box.grown(1).cells if cell not in covered and self.layout.is_open(cell)}
        return len(steps_from(sorted(ring)[:1], lambda at: ring.intersection(beside(at)))) == len(ring) > 0


def _fence(box: Box, rng: Random) -> Iterator[Box]:
    """Four runs that chase each other round the yard, each stopping short to leave a gate."""
    across, down = (side - 1 - rng.randint(2, min(3, side - 3)) for side in (box.width, box.height))
    yield Box(box.left, box.top, across + 1, 1)
    yield Box(box.left, box.top + 1, 1, down)
    yield Box(box.right - across, box.bottom, across + 1, 1)
    yield Box(box.right, box.bottom - down, 1, down)


def _patch(box: Box, rng: Random) -> Iterator[Box]:
    """Up to three bands, of which the outer ones are shorter."""
    if min(box.width, box.height) < 3:
        yield box
        return
    yield box._replace(top=box.top + 1, height=box.height - 2)
    for y in (box.top, box.bottom):
        yield Box(box.left + rng.randint(0, 2), y, box.width - 2, 1)


def _stream(box: Box, rng: Random) -> Iterator[Box]:
    """Five reaches along the box's longer side, each a step aside from the last. One has a ford."""
    is_across = box.width >= box.height
    length, breadth = (box.width, box.height) if is_across else (box.height, box.width)
    thickness, ford = min(2, breadth), rng.randrange(1, 4)
    aside = rng.randint(0, breadth - thickness)
    for reach in range(5):
        start, end = reach * length // 5, (reach + 1) * length // 5 - 2 * (reach == ford)
        if end > start and is_across:
            yield Box(box.left + start, box.top + aside, end - start, thickness)
        elif end > start:
            yield Box(box.left + aside, box.top + start, thickness, end - start)
        aside = min(max(aside + rng.choice((-1, 1)), 0), breadth - thickness)
