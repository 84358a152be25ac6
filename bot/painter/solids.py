"""Walls and props. The light comes from the top left, so the taller a thing, the longer its shadow."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from bot.engine.display.drawing import Disc, Ground, Look, Point, Polygon, Solid, Stroke, box
from bot.painter.brush import INK, Brush, Plain
from bot.painter.ground import lay_ground

_WALL_SIDES = {Look.MASONRY: "#6e5f52", Look.HULL: "#544a78", Look.CLIFF: "#54422f"}
_COLOURS = {
    Look.CRATE: ("#d2a566", "#6f4d26"),
    Look.HAY: ("#ecd070", "#8f7326"),
    Look.TREE: ("#2f6636", "#173a20"),
    Look.ROCK: ("#b5b2ab", "#5b5955"),
    Look.LOG: ("#94663b", "#4b311b"),
    Look.VEHICLE: ("#d9d4c4", "#4a4843"),
    Look.CONTAINER: ("#b9683e", "#5c2f1a"),
    Look.DRUM: ("#6b95a3", "#2e4750"),
    Look.TABLE: ("#e0bd8a", "#61431f"),
    Look.SHELVES: ("#6d5538", "#33261a"),
    Look.CONSOLE: ("#394054", "#1c2030"),
    Look.VAT: ("#c3ccd2", "#37544c"),
    Look.PILLAR: ("#c4bddb", "#4b4468"),
    Look.FENCE: ("#cfc3a8", "#5f5442"),
    Look.WINDOW: ("#a9dcf0", "#5a7683"),
    Look.DOOR: ("#f09a32", "#7a4310"),
}
"""Of the top and of the side."""
_PAINTS = ("#d9d4c4", "#5f9a8c", "#d8b040", "#8fa3b8")
_ROUND = (Look.TREE, Look.ROCK, Look.DRUM, Look.VAT, Look.PILLAR)
_COARSE = 6
"""Shadows are blurred on a mask that is this many times smaller."""
_SHADOW = 105


def raise_solids(brush: Brush, solids: Sequence[Solid]) -> None:
    walls = [solid for solid in solids if solid.look in _WALL_SIDES]
    props = [part for solid in solids if solid.look not in _WALL_SIDES for part in _rounded(solid)]
    _cast_shadows(brush, [*walls, *props])
    # Every outline is drawn before any top, which hides the outlines where walls join.
    for wall in walls:
        brush.draw(*(Polygon(face, _WALL_SIDES[wall.look]) for face in _swept(wall.points, 0, -wall.rise)))
    brush.draw(*(Polygon(_top(wall), None, INK, 0.11) for wall in walls))
    lay_ground(brush, [Ground(_top(wall), wall.look) for wall in sorted(walls, key=lambda wall: wall.look)])
    for prop in sorted(props, key=lambda prop: max(y for _, y in prop.points)):
        brush.draw(*_prop(prop))


def _top(solid: Solid) -> tuple[Point, ...]:
    return tuple((x, y - solid.rise) for x, y in solid.points)


def _swept(points: Sequence[Point], across: float, down: float) -> Iterator[tuple[Point, ...]]:
    """Polygons that together cover all that an outline passes over as it slides so far."""
    yield tuple(points)
    for (x0, y0), (x1, y1) in pairwise((*points, points[0])):
        if (x1 - x0) * down != (y1 - y0) * across:
            yield (x0, y0), (x1, y1), (x1 + across, y1 + down), (x0 + across, y0 + down)


def _cast_shadows(brush: Brush, solids: Sequence[Solid]) -> None:
    width, height = brush.image.size
    mask = Image.new("L", (width // _COARSE + 1, height // _COARSE + 1))
    canvas = ImageDraw.Draw(mask)
    for solid in solids:
        for face in _swept(solid.points, 1.5 * solid.rise, 1.1 * solid.rise):
            canvas.polygon([(x / _COARSE, y / _COARSE) for x, y in brush.placed(face)], _SHADOW)
    soft = mask.filter(ImageFilter.BoxBlur(0.7))
    part = 0, 0, width / _COARSE, height / _COARSE
    brush.image.paste("#0c1024", mask=soft.resize(brush.image.size, Image.Resampling.BILINEAR, part))


def _lengthwise(corners: Sequence[Point]) -> tuple[Point, Point, Point]:
    """A rectangle's corner, and its neighbours along the longer side and along the shorter."""
    start, one, _, other = corners
    return (start, one, other) if math.dist(start, one) >= math.dist(start, other) else (start, other, one)


def _within(corners: Sequence[Point], *shares: Point) -> tuple[Point, ...]:
    """Points of a rectangle, each given in shares of its length and of its breadth."""
    (x, y), (x1, y1), (x2, y2) = _lengthwise(corners)
    return tuple((x + (x1 - x) * u + (x2 - x) * v, y + (y1 - y) * u + (y2 - y) * v) for u, v in shares)


def _sides(corners: Sequence[Point]) -> tuple[float, float]:
    start, far, near = _lengthwise(corners)
    return math.dist(start, far), math.dist(start, near) or 1


def _rounded(solid: Solid) -> Iterator[Solid]:
    """A rectangle of trees, rocks or drums is a row of round ones."""
    if solid.look not in _ROUND or len(solid.points) != 4:
        yield solid
        return
    (length, breadth), rng = _sides(solid.points), Random(str(solid.points[0]))
    count = min(12, round(length / breadth) or 1)
    corners, least, most = {Look.TREE: (16, 0.55, 0.72), Look.ROCK: (7, 0.48, 0.62)}.get(
        solid.look, (14, 0.5, 0.5)
    )
    for x, y in _within(solid.points, *(((at + 0.5) / count, 0.5) for at in range(count))):
        spokes = ((math.tau * at / corners, breadth * rng.uniform(least, most)) for at in range(corners))
        outline = tuple((x + reach * math.cos(turn), y + reach * math.sin(turn)) for turn, reach in spokes)
        yield Solid(outline, solid.look, solid.rise)


def _prop(prop: Solid) -> Iterator[Plain]:
    (colour, side), top = _COLOURS[prop.look], _top(prop)
    if prop.look is Look.VEHICLE:
        colour = Random(str(prop.points[0])).choice(_PAINTS)
    yield Polygon(prop.points, None, INK, 0.07)
    yield from (Polygon(face, side) for face in _swept(prop.points, 0, -prop.rise))
    yield Polygon(top, colour, INK, 0.04)
    if prop.look in _ROUND:
        yield from _round_details(prop.look, top)
    elif len(top) == 4:
        yield from _details(prop.look, top, side)


def _round_details(look: Look, top: Sequence[Point]) -> Iterator[Plain]:
    x, y = (sum(values) / len(top) for values in zip(*top, strict=True))
    radius = min(math.dist((x, y), corner) for corner in top)

    def shrunk(share: float, shift: float) -> tuple[Point, ...]:
        return tuple(
            (x + (a - x) * share - shift * radius, y + (b - y) * share - shift * radius) for a, b in top
        )

    if look is Look.TREE:
        yield from (Polygon(shrunk(0.7, 0.15), "#43853f"), Polygon(shrunk(0.36, 0.3), "#6aa955"))
    elif look is Look.ROCK:
        yield Polygon(shrunk(0.55, 0.2), "#ffffff50")
    elif look is Look.VAT:
        yield from (
            Disc((x, y), radius * 1.5, "#6dffa828"),
            Disc((x, y), radius * 0.72, "#46d98a", INK, 0.03),
        )
    else:
        yield Disc((x, y), radius * 0.62, "#ffffff30", "#00000070", 0.04)


def _details(look: Look, top: Sequence[Point], dark: str) -> Iterator[Plain]:
    length, breadth = _sides(top)
    count = min(40, round(length / breadth) or 1)

    def patch(left: float, near: float, right: float, far: float, colour: str) -> Polygon:
        return Polygon(_within(top, *box(left, near, right, far)), colour)

    def line(*shares: Point) -> Stroke:
        return Stroke(_within(top, *shares), dark, 0.04)

    def ribs(number: int) -> Iterator[Stroke]:
        return (line((at / number, 0), (at / number, 1)) for at in range(1, number))

    match look:
        case Look.CRATE:
            yield from ribs(count)
            for start, end in pairwise(at / count for at in range(count + 1)):
                yield from (line((start, 0), (end, 1)), line((start, 1), (end, 0)))
        case Look.VEHICLE:
            yield from (patch(0.22, 0.1, 0.84, 0.9, "#22303f"), patch(0.38, 0.14, 0.72, 0.86, "#ffffffb0"))
            yield from (patch(0, near, 0.05, near + 0.2, "#fff7c2") for near in (0.1, 0.7))
        case Look.CONSOLE:
            yield from (patch(0.12, 0.14, 0.88, 0.55, "#5ff0e0"), patch(0.12, 0.7, 0.45, 0.84, "#ffb347"))
        case Look.SHELVES:
            for at in range(2 * count):
                yield patch(
                    (at + 0.15) / count / 2, 0.15, (at + 0.85) / count / 2, 0.85, _PAINTS[at % 4] + "c0"
                )
        case Look.LOG:
            yield from (
                line((0.1, 0.3), (0.7, 0.3)),
                line((0.3, 0.7), (0.9, 0.7)),
                patch(0, 0, 0.05, 1, "#e3c08c"),
            )
        case Look.TABLE | Look.DOOR:
            yield patch(0.12, 0.2, 0.88, 0.8, "#ffffff38")
        case Look.CONTAINER:
            yield from ribs(4 * count)
        case _:
            yield from ribs(2 * count if look is Look.HAY else max(2, count // 2))
