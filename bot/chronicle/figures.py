"""The page's maps, charts and pictures, and choosing those that fit in the file."""

import asyncio
import zlib
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import TypeVar

from markupsafe import Markup
from PIL import Image

from bot.chronicle.markup import TEMPLATES, HtmlWriter
from bot.engine.display.drawing import Drawing, for_table
from bot.engine.display.events import Chart
from bot.engine.journal.upgrading import load
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.text.labels import say
from bot.painter import paint
from bot.pictures import scaled_down
from bot.screens.chart import chart
from bot.screens.controls import digest
from db import models, story

T = TypeVar("T")

_MOST = 100
"""Of maps, of portraits and of other pictures: each takes tens of milliseconds to make."""
_SIDE, _PORTRAIT_SIDE = 960, 160


@dataclass(frozen=True, slots=True, eq=False)
class Map:
    state: bytes
    """The campaign at that time, compressed. It is drawn only if the map is chosen."""
    caption: str


@dataclass(frozen=True, slots=True, eq=False)
class ScenePicture:
    key: str


@dataclass(frozen=True, slots=True)
class Portrait:
    key: str


@dataclass(frozen=True, slots=True, eq=False)
class ColumnChart:
    chart: Chart


Figure = Map | ScenePicture | Portrait | ColumnChart


class ChosenFigures:
    def __init__(self, rules: AnyRuleset, writer: HtmlWriter, row: models.Campaign | None = None) -> None:
        """`row` is the stored campaign that holds the scenes' pictures."""
        self.rules, self.writer, self.row = rules, writer, row
        self.html: dict[Figure, Markup] = {}
        self.is_complete = False

    async def choose(self, figures: Sequence[Figure], budget: int) -> None:
        """Portraits get up to a quarter of the bytes, maps half of the rest, and others what is left."""
        self.is_complete = True
        budget -= await self._take([each for each in figures if isinstance(each, Portrait)], budget // 4)
        maps = [figure for figure in figures if isinstance(figure, Map)]
        others = [figure for figure in figures if not isinstance(figure, Map | Portrait)]
        budget -= await self._take(maps, budget // 2 if others else budget)
        await self._take(others, budget)

    @property
    def portrait_rules(self) -> str:
        return "".join(rule for figure, rule in self.html.items() if isinstance(figure, Portrait))

    def portrait_class(self, key: str) -> str:
        return _class_of(Portrait(key)) if key else ""

    async def _take(self, figures: Sequence[Figure], budget: int) -> int:
        spent = count = 0
        for figure in evenly(figures):
            drawing = await asyncio.to_thread(self._map, figure)
            key = figure.key if isinstance(figure, ScenePicture | Portrait) else drawing and drawing.picture
            upload = await story.picture(self.row, key) if self.row and key else None
            html = await asyncio.to_thread(self._html, figure, drawing, upload)
            if not html:
                continue
            size = len(html.encode())
            if spent + size > budget or count == _MOST:
                self.is_complete = False
                break
            self.html[figure] = html
            spent, count = spent + size, count + 1
        return spent

    def _map(self, figure: Figure) -> Drawing | None:
        if isinstance(figure, Portrait | ColumnChart | ScenePicture):
            return None
        game = load(self.rules, zlib.decompress(figure.state).decode()).game
        drawing = self.rules.picture(self.rules.public_view(game))
        return drawing and for_table(drawing, self.writer.plain)

    def _html(self, figure: Figure, drawing: Drawing | None, upload: bytes | None) -> Markup | None:
        caption = None
        if isinstance(figure, Portrait):
            # It is a style rule, so that the page holds it once however often it is shown.
            data = b64encode(scaled_down(upload or b"", _PORTRAIT_SIDE)).decode()
            rule = f".{_class_of(figure)}{{background-image:url(data:image/webp;base64,{data});color:#0000}}"
            return Markup(rule) if data else None
        if isinstance(figure, ColumnChart):
            picture, alt = paint(chart(figure.chart)), "chronicle-chart"
        elif isinstance(figure, ScenePicture):
            picture, alt = scaled_down(upload or b"", _SIDE), "chronicle-picture"
        else:
            caption = self.writer(say(figure.caption))
            picture, alt = (
                paint(drawing, {drawing.picture: upload or b""}) if drawing else b"",
                "chronicle-map",
            )
        if not picture:
            return None
        with Image.open(BytesIO(picture)) as image:
            template, data = TEMPLATES.get_template("figure.html"), b64encode(picture).decode()
            return Markup(template.render(image=image, data=data, alt=self.writer(say(alt)), caption=caption))


def _class_of(portrait: Portrait) -> str:
    """A key can come from an imported file, so only its digest goes into the style sheet."""
    return f"p{digest(portrait.key)}"


def evenly(items: Sequence[T]) -> list[T]:
    """Reordered so that the first few are always evenly spread: both ends, the middle, the quarters…"""
    order = [len(items) - 1, 0][: len(items)]
    gaps = [(0, len(items) - 1)]
    while gaps := [(left, right) for left, right in gaps if right - left > 1]:
        # Sorting by reversed bits also spreads out the midpoints of gaps of the same size.
        spread = sorted(range(len(gaps)), key=lambda at: f"{at:032b}"[::-1])
        order += (sum(gaps[at]) // 2 for at in spread)
        gaps = [gap for a, b in gaps for gap in ((a, (a + b) // 2), ((a + b) // 2, b))]
    return [items[at] for at in order]
