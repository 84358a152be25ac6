"""The page's pictures, and which of them there is room for."""

import asyncio
import zlib
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import TypeVar

from PIL import Image, ImageOps

from bot.chronicle.markup import Scribe
from bot.engine.display.events import Chart
from bot.engine.journal.upgrading import load
from bot.engine.text.labels import say
from bot.painter import paint
from bot.screens.chart import chart
from bot.snapshot import Snapshot
from db import store

T = TypeVar("T")

_MOST = 100
"""Of maps, and of other pictures: each takes tens of milliseconds to make."""
_SIDE = 960
_MOST_PIXELS = 50_000_000
"""A small file can unpack to gigabytes."""


@dataclass(frozen=True, slots=True, eq=False)
class Map:
    state: bytes
    """The campaign as it stood, packed: far smaller than its drawing, which may never be needed."""
    caption: str


@dataclass(frozen=True, slots=True, eq=False)
class Scene:
    number: int


@dataclass(frozen=True, slots=True, eq=False)
class Columns:
    chart: Chart


Figure = Map | Scene | Columns


class Album:
    def __init__(self, snapshot: Snapshot, scribe: Scribe) -> None:
        self.snapshot, self.scribe = snapshot, scribe
        self.html: dict[Figure, bytes] = {}
        self.is_whole = False

    async def fill(self, figures: Sequence[Figure], budget: int) -> None:
        """Maps get up to half of the bytes, and the other pictures what is left."""
        self.is_whole = True
        maps = [figure for figure in figures if isinstance(figure, Map)]
        others = [figure for figure in figures if not isinstance(figure, Map)]
        budget -= await self._take(maps, budget // 2 if others else budget)
        await self._take(others, budget)

    async def _take(self, figures: Sequence[Figure], budget: int) -> int:
        spent = count = 0
        for figure in evenly(figures):
            upload = (
                await store.picture(self.snapshot.row, figure.number) if isinstance(figure, Scene) else None
            )
            html = await asyncio.to_thread(self._html, figure, upload)
            if not html:
                continue
            if spent + len(html) > budget or count == _MOST:
                self.is_whole = False
                break
            self.html[figure] = html
            spent, count = spent + len(html), count + 1
        return spent

    def _html(self, figure: Figure, upload: bytes | None) -> bytes:
        scribe, rules = self.scribe, self.snapshot.rules
        if isinstance(figure, Columns):
            return _figure(paint(chart(figure.chart)), scribe.bare(say("chronicle-chart")))
        if isinstance(figure, Scene):
            picture = _scaled_down(upload or b"")
            return _figure(picture, scribe.bare(say("chronicle-picture"))) if picture else b""
        drawing = rules.picture(rules.public_view(load(rules, zlib.decompress(figure.state).decode()).game))
        if drawing is None:
            return b""
        return _figure(paint(drawing), scribe.bare(say("chronicle-map")), scribe(say(figure.caption)))


def evenly(items: Sequence[T]) -> list[T]:
    """In an order of which any beginning is spread over the whole: the ends, the middle, the quarters…"""
    order = [len(items) - 1, 0][: len(items)]
    gaps = [(0, len(items) - 1)]
    while gaps := [(left, right) for left, right in gaps if right - left > 1]:
        # Reading an index's bits backwards spreads the gaps of one size, too.
        spread = sorted(range(len(gaps)), key=lambda at: f"{at:032b}"[::-1])
        order += (sum(gaps[at]) // 2 for at in spread)
        gaps = [gap for a, b in gaps for gap in ((a, (a + b) // 2), ((a + b) // 2, b))]
    return [items[at] for at in order]


def _scaled_down(upload: bytes) -> bytes | None:
    """Saving it anew also drops what a camera wrote in the file, such as where it was."""
    try:
        with Image.open(BytesIO(upload), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            image.draft(None, (_SIDE, _SIDE))
            if image.width * image.height > _MOST_PIXELS:
                return None
            picture = image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")
            picture.thumbnail((_SIDE, _SIDE))
            file = BytesIO()
            ImageOps.exif_transpose(picture).save(file, "WEBP", quality=72, method=1)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return file.getvalue()


def _figure(picture: bytes, alt: str, caption: str = "") -> bytes:
    with Image.open(BytesIO(picture)) as image:
        source = f"data:{image.get_format_mimetype()};base64,{b64encode(picture).decode()}"
        tag = f'<img alt="{alt}" width={image.width} height={image.height} src="{source}">'
    return f"<figure>{tag}{caption and f'<figcaption>{caption}</figcaption>'}</figure>\n".encode()
