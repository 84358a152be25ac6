"""Painting a `Drawing` as a PNG. It takes tens of milliseconds, so call it off the event loop."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont, ImageOps

from bot.engine.display.drawing import Caption, Disc, Drawing, Point, Polygon, Shape, Stroke
from bot.pictures import decoded

_SIDE = 1000
"""Pixels on the longer side: about what a phone's screen has."""
_UNIT = 20
"""A big map grows until a unit has this many pixels, so that zooming in shows something."""
_LONGEST_SIDE = 2000
_PLAIN_GROUND = "#8b9080"


def paint(drawing: Drawing, picture: bytes | None = None) -> bytes:
    """`picture` is the file that `drawing.picture` names. The same drawing always gives the same bytes.

    Any number of threads may paint at once.
    """
    image = _ground(replace(drawing, marks=(), window=None), picture).copy()
    _Brush(image, drawing).draw(drawing.marks)
    if drawing.window:
        image = _cropped(image, drawing, drawing.window)
    file = BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _cropped(image: Image.Image, drawing: Drawing, window: Sequence[float]) -> Image.Image:
    """The window, in a new margin with those of the old margin's captions that lie along it."""
    left, top, right, bottom = window
    x0, y0, x1, y1 = (round((each + drawing.margin) * _scale(drawing)) for each in window)
    framed = ImageOps.expand(
        image.crop((x0, y0, x1, y1)), round(drawing.margin * _scale(drawing)), drawing.background
    )
    brush = _Brush(framed, drawing)
    for caption in (shape for shape in (*drawing.ground, *drawing.marks) if isinstance(shape, Caption)):
        x, y = caption.centre
        if left <= x <= right and not 0 <= y <= drawing.height:
            brush.draw(
                [replace(caption, centre=(x - left, y if y < 0 else y - drawing.height + bottom - top))]
            )
        elif top <= y <= bottom and not 0 <= x <= drawing.width:
            brush.draw([replace(caption, centre=(x if x < 0 else x - drawing.width + right - left, y - top))])
    return framed


def _scale(drawing: Drawing) -> float:
    longest = max(drawing.width, drawing.height) + 2 * drawing.margin
    return min(max(_SIDE, longest * _UNIT), _LONGEST_SIDE) / longest


@lru_cache(maxsize=6)
def _ground(drawing: Drawing, picture: bytes | None) -> Image.Image:
    scale = _scale(drawing)
    width, height = (
        math.ceil((side + 2 * drawing.margin) * scale - 0.01) for side in (drawing.width, drawing.height)
    )
    image = Image.new("RGB", (width, height), drawing.background)
    for backdrop in drawing.backdrops:
        left, top, right, bottom = (round((side + drawing.margin) * scale) for side in backdrop.frame)
        image.paste(_PLAIN_GROUND, (left, top, right, bottom))
        if source := picture and _decoded(picture):
            x0, y0, x1, y1 = (
                share * side for share, side in zip(backdrop.part, 2 * source.size, strict=True)
            )
            size = right - left, bottom - top
            image.paste(source.resize(size, Image.Resampling.BILINEAR, (x0, y0, x1, y1)), (left, top))
    _Brush(image, drawing).draw(drawing.ground)
    return image


_decoded = lru_cache(maxsize=4)(decoded)


@lru_cache(maxsize=32)
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    path = str(files("bot") / "fonts" / "DejaVuSans-Bold.ttf")
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


class _Brush:
    def __init__(self, image: Image.Image, drawing: Drawing) -> None:
        self.canvas = ImageDraw.Draw(image, "RGBA")
        self.scale = _scale(drawing)
        self.margin = drawing.margin

    def draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Polygon(points, fill, outline, width):
                    if fill:
                        self.canvas.polygon(self._placed(points), fill)
                    if outline:
                        self._line((*points, *points[:1]), outline, width)
                case Disc((x, y), radius, fill, outline, width) if fill or outline:
                    corners = self._placed([(x - radius, y - radius), (x + radius, y + radius)])
                    self.canvas.ellipse(corners, fill, outline, self._pixels(width))
                case Stroke():
                    self._stroke(shape)
                case Caption(centre, text, colour, size, halo):
                    self.canvas.text(
                        self._placed([centre])[0],
                        text,
                        colour,
                        _font(self._pixels(size)),
                        anchor="mm",
                        stroke_width=self._pixels(size / 9) if halo else 0,
                        stroke_fill=halo,
                    )

    def _stroke(self, stroke: Stroke) -> None:
        for piece in _dashes(stroke.points, stroke.dash) if stroke.dash else [stroke.points]:
            self._line(piece, stroke.colour, stroke.width)
        if stroke.arrow and len(stroke.points) > 1:
            self.canvas.polygon(self._placed(_arrowhead(stroke)), stroke.colour)

    def _line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.canvas.line(self._placed(points), colour, self._pixels(width), joint="curve")

    def _placed(self, points: Iterable[Point]) -> list[Point]:
        return [
            (round((x + self.margin) * self.scale), round((y + self.margin) * self.scale)) for x, y in points
        ]

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))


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
