"""Laying the story out as a page."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.resources import files

from bot.chronicle.figures import Album, Figure
from bot.chronicle.markup import Scribe
from bot.chronicle.story import Chapter, Story
from bot.chronicle.tracks import charts
from bot.engine.text.labels import Text, say
from bot.engine.times import zone_name

_STYLE = (files("bot.chronicle") / "page.css").read_text("utf-8")
_POLICY = (
    "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
    f"style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"
)
_SHORT_CONTENTS = 16
"""Up to this many stages, the contents show them all from the start."""
_LONG = 1000
"""From this many cards, the browser is told to lay out only the stages that are in sight."""


class Page:
    def __init__(self, name: str, ruleset: Text, story: Story, scribe: Scribe) -> None:
        self.story, self.scribe = story, scribe
        self.missions = [chapter.span for chapter in story.chapters if chapter.is_mission]
        self.titles = list(self._titles())
        self.panels = "".join(charts(story.cast, story.cards, self.missions, scribe))
        written = (*self._top(name, ruleset), *self._contents(), "<main>", *self._chapters(), *self._cast())
        self.parts = [part.encode() if isinstance(part, str) else part for part in written]
        self.figures = [part for part in self.parts if not isinstance(part, bytes)]
        text = (part for part in self.parts if isinstance(part, bytes))
        self.text_size = sum(map(len, text)) + len(self._bottom(is_whole=False))

    def pieces(self, album: Album) -> Iterator[bytes]:
        yield from (part if isinstance(part, bytes) else album.html.get(part, b"") for part in self.parts)
        yield self._bottom(is_whole=album.is_whole)

    def _titles(self) -> Iterator[str]:
        number = 0
        for chapter in self.story.chapters:
            number += chapter.is_mission
            plain = (
                say("chronicle-mission", number=number) if chapter.is_mission else say("chronicle-between")
            )
            yield self.scribe(chapter.title or plain)

    def _top(self, name: str, ruleset: Text) -> Iterator[str]:
        scribe, story = self.scribe, self.story
        dates = [date for chapter in story.chapters for date in chapter.dates]
        tally = say("chronicle-tally", missions=len(self.missions), cards=story.cards)
        yield (
            f"<!doctype html>\n<html lang={scribe.language}><head><meta charset=utf-8>"
            f'<meta http-equiv=Content-Security-Policy content="{_POLICY}">'
            '<meta name=viewport content="width=device-width,initial-scale=1">'
            f"<title>{scribe.bare(say('chronicle-title', name=name))}</title>"
            f'<link rel=icon href="data:,"><style>{_STYLE}</style></head>'
            f"<body{' class=long' * (story.cards >= _LONG)}><header>"
            f"<p class=kicker>{scribe(say('chronicle-word'))} · {scribe(ruleset)}</p><h1>{scribe(name)}</h1>"
            f"<p>{self._dates(dates)}</p><p>{scribe(tally)}</p></header>\n"
        )

    def _contents(self) -> Iterator[str]:
        scribe, chapters = self.scribe, self.story.chapters
        is_short = sum(len(chapter.stages) for chapter in chapters) <= _SHORT_CONTENTS
        yield f"<nav id=contents><h2>{scribe(say('chronicle-contents'))}</h2>"
        for at, (chapter, title) in enumerate(zip(chapters, self.titles, strict=True), 1):
            yield f"<details{' open' * is_short}><summary><a href=#c{at}>{title}</a></summary><ol>"
            for number, stage in enumerate(chapter.stages, 1):
                yield f"<li><a href=#c{at}-{number}>{stage.heading}</a></li>"
            yield "</ol></details>\n"
        if self.panels:
            yield f"<a href=#cast>{scribe(say('chronicle-cast'))}</a>"
        yield "</nav>"

    def _cast(self) -> Iterator[str]:
        if self.panels:
            yield f"<section id=cast><h2>{self.scribe(say('chronicle-cast'))}</h2>"
            yield f"<p class=aside>{self.scribe(say('chronicle-cast-legend'))}</p>"
            yield f"<div class=lives>{self.panels}</div></section>\n"

    def _chapters(self) -> Iterator[str | bytes | Figure]:
        for at, (chapter, title) in enumerate(zip(self.story.chapters, self.titles, strict=True), 1):
            yield f"<section id=c{at}><h2>{title}</h2><p class=aside>{self._dates(chapter.dates)}</p>\n"
            yield from self._stages(at, chapter)
            yield "</section>\n"

    def _stages(self, at: int, chapter: Chapter) -> Iterator[str | bytes | Figure]:
        back = f'<a href=#contents aria-label="{self.scribe.bare(say("chronicle-contents"))}">↑</a>'
        for number, stage in enumerate(chapter.stages, 1):
            yield f"<section class=stage id=c{at}-{number}>"
            yield f"<h3><span>{stage.heading}</span>{back}</h3>"
            yield from stage.parts
            if not any(isinstance(part, bytes) for part in stage.parts):
                yield f"<p class=aside>{self.scribe(say('chronicle-nothing-yet'))}</p>"
            yield "</section>\n"

    def _bottom(self, *, is_whole: bool) -> bytes:
        notes = [say("chronicle-footer", zone=zone_name(self.scribe.zone))]
        notes += [] if is_whole else [say("chronicle-rationed")]
        return f"</main><footer>{' '.join(map(self.scribe, notes))}</footer></body></html>\n".encode()

    def _dates(self, dates: Sequence[int]) -> str:
        return " – ".join(dict.fromkeys(map(self.scribe.day, [*dates[:1], *dates[-1:]])))
