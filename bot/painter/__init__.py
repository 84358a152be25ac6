"""Painting a `Drawing`. It takes tens of milliseconds, so call it off the event loop."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any

from PIL import Image

from bot.engine.display.drawing import (
    Caption,
    Disc,
    Drawing,
    Ground,
    Point,
    Polygon,
    Shape,
    Solid,
    Stroke,
    Token,
    Veil,
)
from bot.painter.brush import Brush
from bot.painter.ground import lay_ground
from bot.painter.solids import raise_solids
from bot.painter.tokens import token_sprite
from bot.pictures import decoded

Uploads = Mapping[str, bytes]
"""The files of a drawing's `uploads`, by key. One that is missing is done without."""

_SIDE = 1000
"""Pixels on the longer side: about what a phone's screen has."""
_UNIT = 20
"""A big map grows until a unit has this many pixels, so that zooming in shows something."""
_LONGEST_SIDE = 2000
_WINDOW_UNIT = 40
"""A small window needs no more pixels to a unit than this."""
_ANIMATION_SIDE = 640
_FRAME_MILLISECONDS, _LAST_MILLISECONDS = 280, 2500
_PLAIN_GROUND = "#8b9080"


def paint(drawing: Drawing, uploads: Uploads | None = None) -> bytes:
    """As a PNG. The same drawing always gives the same bytes, and any number of threads may paint at once."""
    image = _painted(drawing, uploads or {}, _scale(drawing))
    return _saved(image.quantize(method=Image.Quantize.FASTOCTREE), "PNG", compress_level=3)


def paint_for_chat(drawing: Drawing, uploads: Uploads) -> tuple[str, bytes]:
    """A file's extension and its bytes. Textured ground is several times smaller and quicker as a JPEG."""
    if drawing.frames:
        return "gif", _animation(drawing, uploads)
    if _is_textured(drawing):
        return "jpg", _saved(_painted(drawing, uploads, _scale(drawing)), "JPEG", quality=85, subsampling=0)
    return "png", paint(drawing, uploads)


def _animation(drawing: Drawing, uploads: Uploads) -> bytes:
    scale = _ANIMATION_SIDE / _longest_side(drawing)
    still = _ground(replace(drawing, marks=(), frames=()), uploads.get(drawing.picture), scale)
    images = [_marked(still, drawing, scale, (*drawing.marks, *marks), uploads) for marks in drawing.frames]
    # With one palette, each frame stores only what has changed.
    palette = images[-1].quantize(method=Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    times = [_FRAME_MILLISECONDS] * len(rest) + [_LAST_MILLISECONDS]
    return _saved(first, "GIF", save_all=True, append_images=rest, duration=times, loop=0, optimize=False)


def _saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def _longest_side(drawing: Drawing) -> float:
    left, top, right, bottom = drawing.shown
    return max(right - left, bottom - top) + 2 * drawing.margin


def _scale(drawing: Drawing) -> float:
    longest = _longest_side(drawing)
    scale = min(max(_SIDE, longest * _UNIT), _LONGEST_SIDE) / longest
    return min(scale, _WINDOW_UNIT) if drawing.window else scale


def _is_textured(drawing: Drawing) -> bool:
    return bool(drawing.picture) or any(isinstance(shape, Ground) for shape in drawing.ground)


def _brush(image: Image.Image, drawing: Drawing, scale: float) -> Brush:
    left, top, *_ = drawing.shown
    return Brush(image, (left - drawing.margin, top - drawing.margin), scale)


def _painted(drawing: Drawing, uploads: Uploads, scale: float) -> Image.Image:
    ground = _ground(replace(drawing, marks=()), uploads.get(drawing.picture), scale)
    return _marked(ground, drawing, scale, drawing.marks, uploads)


@lru_cache(maxsize=6)
def _ground(drawing: Drawing, picture: bytes | None, scale: float) -> Image.Image:
    left, top, right, bottom = drawing.shown
    width, height = (
        math.ceil((side + 2 * drawing.margin) * scale - 0.01) for side in (right - left, bottom - top)
    )
    brush = _brush(Image.new("RGB", (width, height), drawing.background), drawing, scale)
    for backdrop in drawing.backdrops:
        source = (picture and _decoded(picture)) or Image.new("RGB", (1, 1), _PLAIN_GROUND)
        brush.image.paste(*brush.fitted(source, backdrop.frame, Image.Resampling.BILINEAR))
    _draw(brush, _on_field(drawing, drawing.ground), {})
    if _is_textured(drawing):
        _clear_margins(brush, drawing)
    return brush.image


_decoded = lru_cache(maxsize=4)(decoded)


def _draw(brush: Brush, shapes: Iterable[Shape], uploads: Uploads) -> None:
    for kind, group in groupby(shapes, type):
        run: list[Any] = list(group)
        if kind is Ground:
            lay_ground(brush, [each for each in run if brush.shows(each.points)])
        elif kind is Solid:
            raise_solids(brush, [each for each in run if brush.shows(each.points)])
        elif kind is Veil:
            for veil in run:
                brush.veil(veil)
        elif kind in (Polygon, Disc, Stroke, Caption):
            brush.draw(*run)
        elif kind is Token:
            for token in run:
                _stamp(brush, token, uploads)


def _stamp(brush: Brush, token: Token, uploads: Uploads) -> None:
    look = replace(token, centre=(0, 0), character="")
    brush.stamp(token_sprite(look, brush.pixels(token.radius), uploads.get(token.portrait)), token.centre)


def _is_in_margin(drawing: Drawing, shape: Shape) -> bool:
    if not isinstance(shape, Caption):
        return False
    return not (0 <= shape.centre[0] <= drawing.width and 0 <= shape.centre[1] <= drawing.height)


def _on_field(drawing: Drawing, shapes: Iterable[Shape]) -> Iterator[Shape]:
    return (shape for shape in shapes if not _is_in_margin(drawing, shape))


def _clear_margins(brush: Brush, drawing: Drawing) -> None:
    (width, height), rim = brush.image.size, round(drawing.margin * brush.scale)
    for strip in (
        (0, 0, width, rim),
        (0, height - rim, width, height),
        (0, 0, rim, height),
        (width - rim, 0, width, height),
    ):
        brush.image.paste(drawing.background, strip)


def _marked(
    ground: Image.Image, drawing: Drawing, scale: float, marks: Sequence[Shape], uploads: Uploads
) -> Image.Image:
    brush = _brush(ground.copy(), drawing, scale)
    _draw(brush, _on_field(drawing, marks), uploads)
    if drawing.window:
        _frame_window(brush, drawing, (*drawing.ground, *marks), uploads)
    else:
        _draw(brush, (s for s in (*drawing.ground, *marks) if _is_in_margin(drawing, s)), uploads)
    return brush.image


def _frame_window(brush: Brush, drawing: Drawing, shapes: Iterable[Shape], uploads: Uploads) -> None:
    """Its margins have the captions that lie along it, and whatever is pinned from outside it."""
    (left, top, right, bottom), half = drawing.shown, drawing.margin / 2
    _clear_margins(brush, drawing)

    def at_edge(at: Point) -> Point:
        return min(max(at[0], left - half), right + half), min(max(at[1], top - half), bottom + half)

    for shape in shapes:
        if not isinstance(shape, Caption | Token):
            continue
        x, y = shape.centre
        is_along, is_beside = left <= x <= right, top <= y <= bottom
        if isinstance(shape, Token):
            if not (is_along and is_beside):
                small = replace(shape, centre=at_edge((x, y)), radius=half * 0.85, track=(0, 0), signs="")
                _stamp(brush, small, uploads)
            elif min(x - left, right - x, y - top, bottom - y) < 1.5 * shape.radius:
                # Clearing the margins has cut off its track or its badges.
                _stamp(brush, shape, uploads)
        elif _is_in_margin(drawing, shape):
            if is_along or is_beside:
                across = x if is_along else x + left if x < 0 else x - drawing.width + right
                down = y if is_beside else y + top if y < 0 else y - drawing.height + bottom
                brush.draw(replace(shape, centre=(across, down)))
        elif shape.is_pinned and not (is_along and is_beside):
            brush.draw(
                Disc(at_edge((x, y)), half, drawing.background), replace(shape, centre=at_edge((x, y)))
            )
