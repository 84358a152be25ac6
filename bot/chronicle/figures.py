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
from bot.engine.display.events import Chart
from bot.engine.journal.upgrading import load
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.text.labels import say
from bot.painter import paint
from bot.pictures import scaled_down
from bot.screens.chart import chart
from db import models, story

T = TypeVar("T")

_MOST = 100
"""The limit on maps, and separately on other pictures: each takes tens of milliseconds to make."""
_SIDE = 960


@dataclass(frozen=True, slots=True, eq=False)
class Map:
    state: bytes
    """The campaign at that time, compressed. It is drawn only if the map is chosen."""
    caption: str


@dataclass(frozen=True, slots=True, eq=False)
class ScenePicture:
    key: str


@dataclass(frozen=True, slots=True, eq=False)
class ColumnChart:
    chart: Chart


Figure = Map | ScenePicture | ColumnChart


class ChosenFigures:
    def __init__(self, rules: AnyRuleset, writer: HtmlWriter, row: models.Campaign | None = None) -> None:
        """`row` is the stored campaign that holds the scenes' pictures."""
        self.rules, self.writer, self.row = rules, writer, row
        self.html: dict[Figure, Markup] = {}
        self.is_complete = False

    async def choose(self, figures: Sequence[Figure], budget: int) -> None:
        """Maps get up to half of the bytes, and the other pictures what is left."""
        self.is_complete = True
        maps = [figure for figure in figures if isinstance(figure, Map)]
        others = [figure for figure in figures if not isinstance(figure, Map)]
        budget -= await self._take(maps, budget // 2 if others else budget)
        await self._take(others, budget)

    async def _take(self, figures: Sequence[Figure], budget: int) -> int:
        spent = count = 0
        for figure in evenly(figures):
            upload = (
                await story.picture(self.row, figure.key)
                if self.row and isinstance(figure, ScenePicture)
                else None
            )
            html = await asyncio.to_thread(self._html, figure, upload)
            if not html:
                continue
            size = len(html.encode())
            if spent + size > budget or count == _MOST:
                self.is_complete = False
                break
            self.html[figure] = html
            spent, count = spent + size, count + 1
        return spent

    def _html(self, figure: Figure, upload: bytes | None) -> Markup | None:
        rules, caption = self.rules, None
        if isinstance(figure, ColumnChart):
            picture, alt = paint(chart(figure.chart)), "chronicle-chart"
        elif isinstance(figure, ScenePicture):
            picture, alt = scaled_down(upload or b"", _SIDE), "chronicle-picture"
        else:
            game = load(rules, zlib.decompress(figure.state).decode()).game
            drawing, caption = rules.picture(rules.public_view(game)), self.writer(say(figure.caption))
            picture, alt = paint(drawing) if drawing else b"", "chronicle-map"
        if not picture:
            return None
        with Image.open(BytesIO(picture)) as image:
            template, data = TEMPLATES.get_template("figure.html"), b64encode(picture).decode()
            return Markup(template.render(image=image, data=data, alt=self.writer(say(alt)), caption=caption))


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
