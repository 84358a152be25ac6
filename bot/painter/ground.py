"""The ground's textures. Each is drawn once, as a tile whose edges meet."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, product
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.engine.display.drawing import Disc, Ground, Look, Polygon, Stroke, box
from bot.painter.brush import Brush, Plain

_TILE, _UNIT = 8, 40
"""A tile's side in table units, and a unit's in pixels."""
_LIGHT, _DARK = "#ffffff", "#000000"
_NATURAL = (Look.EARTH, Look.WATER, Look.CROP, Look.SCRUB, Look.RUBBLE)
"""Their edges are rounded."""
_COARSE = 5
"""A rounded edge is worked out on a mask that is this many times smaller."""

Pattern = Callable[[Random], Iterator[Plain]]


def _spots(rng: Random, count: int) -> list[tuple[float, float]]:
    return [(rng.uniform(0, _TILE), rng.uniform(0, _TILE)) for _ in range(count)]


def _shade(rng: Random, most: int) -> str:
    return f"{rng.choice((_LIGHT, _DARK))}{rng.randrange(most):02x}"


def _tufts(rng: Random) -> Iterator[Plain]:
    for x, y in _spots(rng, 260):
        yield Stroke(((x - 0.06, y - 0.13), (x, y), (x + 0.07, y - 0.16)), _shade(rng, 44), 0.035)


def _grit(rng: Random) -> Iterator[Plain]:
    return (Disc(at, rng.uniform(0.02, 0.07), _shade(rng, 40)) for at in _spots(rng, 320))


def _slabs(width: float, height: float, *, stagger: float = 0, rivets: bool = False) -> Pattern:
    def pattern(rng: Random) -> Iterator[Plain]:
        for row, column in product(range(round(_TILE / height)), range(round(_TILE / width))):
            x, y = column * width + row * stagger % width, row * height
            yield Polygon(box(x, y, x + width, y + height), _shade(rng, 16), "#00000022", 0.03)
            if rivets:
                corners = box(x + 0.2, y + 0.2, x + width - 0.2, y + height - 0.2)
                yield from (Disc(at, 0.05, "#7ff5e070") for at in corners)

    return pattern


def _waves(rng: Random) -> Iterator[Plain]:
    for x, y in _spots(rng, 90):
        yield Stroke(tuple((x + step * 0.14, y + step % 2 * 0.07) for step in range(5)), "#ffffff80", 0.045)


def _stalks(rng: Random) -> Iterator[Plain]:
    for column in range(2 * _TILE):
        x = column / 2 + 0.25
        yield Stroke(((x, 0), (x, _TILE)), "#3d3a1670", 0.16)
        for row in range(3 * _TILE):
            y, lean = row / 3 + rng.uniform(0, 0.1), rng.uniform(0.12, 0.2)
            yield Stroke(((x - lean, y - 0.15), (x, y), (x + lean, y - 0.18)), "#e9dc7ad0", 0.06)


def _bushes(rng: Random) -> Iterator[Plain]:
    for x, y in _spots(rng, 330):
        size = rng.uniform(0.1, 0.21)
        yield from (Disc((x + 0.04, y + 0.05), size, "#1b2e1690"), Disc((x, y), size * 0.8, "#7f9c4ec0"))


def _stones(rng: Random) -> Iterator[Plain]:
    for x, y in _spots(rng, 300):
        size = rng.uniform(0.07, 0.2)
        corners = tuple((x + a * size * rng.uniform(0.4, 1), y + b * size) for a, b in box(-1, -1, 1, 1))
        yield Polygon(corners, rng.choice(("#a59c8e", "#857c70", "#4d463f")), "#00000060", 0.025)


def _cracks(rng: Random) -> Iterator[Plain]:
    for x, y in _spots(rng, 70):
        bends = tuple((x + step * 0.3, y + rng.uniform(-0.25, 0.25)) for step in range(4))
        yield Stroke(bends, _shade(rng, 70), 0.05)


_TEXTURES: dict[Look, tuple[str, Pattern]] = {
    Look.GRASS: ("#7d9a5c", _tufts),
    Look.EARTH: ("#9c8868", _grit),
    Look.ROAD: ("#6b6e75", _grit),
    Look.PAVING: ("#93958f", _slabs(2, 1, stagger=1)),
    Look.BOARDS: ("#b08a5c", _slabs(4, 1 / 3, stagger=1.5)),
    Look.TILES: ("#9fabad", _slabs(0.5, 0.5)),
    Look.DECK: ("#708297", _slabs(2, 2, rivets=True)),
    Look.WATER: ("#3f7fa8", _waves),
    Look.CROP: ("#8c8a3c", _stalks),
    Look.SCRUB: ("#4f6c38", _bushes),
    Look.RUBBLE: ("#6d6357", _stones),
    Look.MASONRY: ("#ddd5c4", _slabs(1, 0.5, stagger=0.5)),
    Look.HULL: ("#cfc8e6", _slabs(1, 1)),
    Look.CLIFF: ("#cbb9a0", _cracks),
}


@cache
def _tile(look: Look) -> Image.Image:
    (colour, pattern), rng, side = _TEXTURES[look], Random(look.value), _TILE * _UNIT
    tile = Image.new("RGB", (side, side), colour)
    shapes = list(pattern(rng))
    for left, top in product((0, _TILE, -_TILE), repeat=2):
        brush = Brush(tile, (left, top), _UNIT)
        brush.draw(
            *(s for s in shapes if brush.shows(s.points if isinstance(s, Polygon | Stroke) else [s.centre]))
        )
    # Patches of light and shade, cut from the middle of a repeated pattern so that the edges meet.
    rows = [bytes(rng.randint(118, 138) for _ in range(6)) * 3 for _ in range(6)] * 3
    patches = Image.frombytes("L", (18, 18), b"".join(rows))
    light = patches.resize(tile.size, Image.Resampling.BICUBIC, (6, 6, 12, 12))
    return ImageChops.overlay(tile, light.convert("RGB"))


@lru_cache(maxsize=48)
def _scaled_tile(look: Look, side: int) -> Image.Image:
    return _tile(look).resize((side, side), Image.Resampling.BILINEAR)


def lay_ground(brush: Brush, stretches: Sequence[Ground]) -> None:
    for look, group in groupby(stretches, lambda each: each.look):
        outlines = [brush.placed(each.points) for each in group]
        xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
        rim = brush.pixels(0.5) * (look in _NATURAL)
        left, top = max(0, min(xs) - rim), max(0, min(ys) - rim)
        size = min(brush.image.width, max(xs) + rim) - left, min(brush.image.height, max(ys) + rim) - top
        if min(size) <= 0:
            continue
        mask = Image.new("L", size)
        canvas = ImageDraw.Draw(mask)
        for outline in outlines:
            canvas.polygon([(x - left, y - top) for x, y in outline], 255)
        if mask.getextrema() == (255, 255):
            brush.image.paste(_tiled(brush, look, (left, top), size), (left, top))
            continue
        if look in _NATURAL:
            blurred = mask.reduce(_COARSE).filter(ImageFilter.GaussianBlur(0.17 * brush.scale / _COARSE))
            mask = blurred.point(lambda shade: 3 * shade - 200).resize(size, Image.Resampling.BILINEAR)
        else:
            mask = mask.convert("1", dither=Image.Dither.NONE)
        brush.image.paste(_tiled(brush, look, (left, top), size), (left, top), mask)


def _tiled(brush: Brush, look: Look, corner: tuple[int, int], size: tuple[int, int]) -> Image.Image:
    """Tiles are fixed to the table, so the ground stays still as the window moves."""
    sheet, side = Image.new("RGB", size), _TILE * brush.scale
    tile = _scaled_tile(look, int(side) + 1)
    x, y = (-((start * brush.scale + at) % side) for start, at in zip(brush.origin, corner, strict=True))
    for column, row in product(range(int(size[0] / side) + 2), range(int(size[1] / side) + 2)):
        sheet.paste(tile, (round(x + column * side), round(y + row * side)))
    return sheet
