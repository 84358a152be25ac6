"""Drawing plain shapes, given in table units, on an image."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFont

from bot.engine.display.drawing import Caption, Disc, Point, Polygon, Stroke, Veil

INK = "#14161b"
Plain = Polygon | Disc | Stroke | Caption
_VEIL_DETAIL = 4
"""The steps in which a veil fades across one cell."""


class Brush:
    def __init__(self, image: Image.Image, origin: Point, scale: float) -> None:
        """`origin` is the place on the table of the image's top left corner."""
        self.image, self.origin, self.scale = image, origin, scale
        self.canvas = ImageDraw.Draw(image, "RGBA")

    def draw(self, *shapes: Plain) -> None:
        for shape in shapes:
            match shape:
                case Polygon(points, fill, outline, width):
                    if fill:
                        self.canvas.polygon(self.placed(points), fill)
                    if outline:
                        self._line((*points, *points[:1]), outline, width)
                case Disc((x, y), radius, fill, outline, width) if fill or outline:
                    corners = self.placed([(x - radius, y - radius), (x + radius, y + radius)])
                    self.canvas.ellipse(corners, fill, outline, self.pixels(width))
                case Stroke():
                    self._stroke(shape)
                case Caption(centre, text, colour, size, halo):
                    self.stamp(_lettering(text, colour, self.pixels(size), halo), centre)

    def stamp(self, sprite: Image.Image, centre: Point) -> None:
        ((x, y),) = self.placed([centre])
        self.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)

    def veil(self, veil: Veil) -> None:
        """It fades into its clearer cells, so nothing of a hidden cell shows."""
        cells = Image.frombytes("L", (veil.columns, len(veil.cells) // veil.columns), veil.cells)
        size = cells.width * _VEIL_DETAIL, cells.height * _VEIL_DETAIL
        hard, soft = (cells.resize(size, how) for how in (Image.Resampling.NEAREST, Image.Resampling.BICUBIC))
        mask, corner = self.fitted(ImageChops.lighter(hard, soft), veil.frame, Image.Resampling.BILINEAR)
        hidden = self.fitted(
            cells.point(lambda cell: 255 * (cell == 255)), veil.frame, Image.Resampling.NEAREST
        )
        self.image.paste(veil.colour, corner, ImageChops.lighter(mask, hidden[0]))

    def fitted(
        self, source: Image.Image, frame: Sequence[float], how: Image.Resampling
    ) -> tuple[Image.Image, tuple[int, int]]:
        """The part that is in view of an image that is stretched over `frame`, and where to paste it."""
        (left, top), (right, bottom) = self.placed([(frame[0], frame[1]), (frame[2], frame[3])])
        x0, y0, x1, y1 = (
            max(left, 0),
            max(top, 0),
            min(right, self.image.width),
            min(bottom, self.image.height),
        )
        wide, tall = right - left, bottom - top
        width, height = source.size
        part = (x0 - left) * width / wide, (y0 - top) * height / tall
        end = (x1 - left) * width / wide, (y1 - top) * height / tall
        return source.resize((x1 - x0, y1 - y0), how, (*part, *end)), (x0, y0)

    def shows(self, points: Sequence[Point], slack: float = 1) -> bool:
        (left, top), (xs, ys) = self.origin, zip(*points, strict=True)
        right, bottom = left + self.image.width / self.scale, top + self.image.height / self.scale
        return bool(
            max(xs) > left - slack
            and min(xs) < right + slack
            and max(ys) > top - slack
            and min(ys) < bottom + slack
        )

    def _stroke(self, stroke: Stroke) -> None:
        for piece in _dashes(stroke.points, stroke.dash) if stroke.dash else [stroke.points]:
            self._line(piece, stroke.colour, stroke.width)
        if stroke.arrow and len(stroke.points) > 1:
            self.canvas.polygon(self.placed(_arrowhead(stroke)), stroke.colour)

    def _line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.canvas.line(self.placed(points), colour, self.pixels(width), joint="curve")

    def placed(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        (left, top), scale = self.origin, self.scale
        return [(round((x - left) * scale), round((y - top) * scale)) for x, y in points]

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))


@lru_cache(maxsize=32)
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    path = str(files("bot") / "fonts" / "DejaVuSans-Bold.ttf")
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _lettering(text: str, colour: str, pixels: int, halo: str | None) -> Image.Image:
    font, rim = _font(pixels), max(1, round(pixels / 9)) if halo else 0
    half = round(font.getlength(text) / 2 + pixels / 4) + rim, round(pixels * 0.7) + rim
    sprite = Image.new("RGBA", (2 * half[0], 2 * half[1]), (halo or colour)[:7] + "00")
    ImageDraw.Draw(sprite).text(half, text, colour, font, "mm", stroke_width=rim, stroke_fill=halo)
    return sprite


def _dashes(points: Sequence[Point], dash: float) -> Iterator[tuple[Point, Point]]:
    """The dashes continue around corners, so a curve made of short segments is dashed too."""
    covered = 0.0
    for start, end in pairwise(points):
        length = math.dist(start, end)
        for index in range(int(covered / dash / 2), math.ceil((covered + length) / dash / 2)):
            first, last = max(2 * index * dash - covered, 0), min((2 * index + 1) * dash - covered, length)
            if first < last:
                yield _between(start, end, first / length), _between(start, end, last / length)
        covered += length


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _arrowhead(stroke: Stroke) -> list[Point]:
    (start, end), width = stroke.points[-2:], stroke.width
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    corners = ((0, 1.5), (2.4, 3), (-2.4, 3))
    return [
        (end[0] + reach * width * math.cos(heading + turn), end[1] + reach * width * math.sin(heading + turn))
        for turn, reach in corners
    ]
