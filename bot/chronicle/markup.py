"""Catalogue messages and blocks as HTML. They are rendered to Discord's Markdown first, as for a card."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape

from bot.engine.display import markdown
from bot.engine.display.events import Block, Change, Heading, Prose, Roll, Title, Unit
from bot.engine.display.prose import styled
from bot.engine.text.catalogue import Catalogue, Translator
from bot.engine.text.labels import Gender, Label, Language, say
from bot.screens.context import quote

TEMPLATES = Environment(
    loader=PackageLoader("bot.chronicle"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TIMESTAMP = re.compile(r"<t:(\d+)(?::\w)?>(?: \(<t:\d+:R>\))?")
"""With the relative time after it, which is dropped: "in two hours" means nothing in a file."""
_BAR = re.compile("[▰▱]+")
_MARKS = {
    "strong": ("<strong>", "</strong>"),
    "em": ("<em>", "</em>"),
    # The page has no script, so a spoiler shows while it has the focus.
    "spoiler": ("<span class=spoiler tabindex=0>", "</span>"),
}


class HtmlWriter:
    """Turns labels and blocks into HTML, in one language and one time zone."""

    def __init__(self, catalogue: Catalogue, language: Language, zone: str) -> None:
        self.language = language
        self.zone = zone
        self.names: dict[int, Label] = {}
        """What to call each user who is mentioned."""
        self._catalogue = catalogue
        self.use_genders(())
        parser = MarkdownIt("zero").enable(["escape", "emphasis", "strikethrough", "backticks"])
        parser.inline.ruler.push("timestamp", self._read_timestamp)
        # Cards repeat the same lines, and parsing is the slow part.
        self._html = lru_cache(maxsize=4096)(lambda text: Markup(parser.renderInline(text)))

    def __call__(self, label: Label) -> Markup:
        return self._html(self._translate(label))

    def use_genders(self, genders: Iterable[tuple[Label, Gender]]) -> None:
        self._translate = Translator(
            self._catalogue, self.language, quote, name_of=self._name_of, genders=genders, strict=False
        )

    def plain(self, label: Label) -> str:
        return self(label).striptags()

    def prose(self, text: str) -> Markup:
        return Markup(styled(text, lambda words: str(escape(words)), _MARKS))

    def initial(self, name: Label) -> str:
        """What stands in for a missing portrait."""
        return next((letter for letter in self(name).striptags() if letter.isalnum()), "·").upper()

    def day(self, epoch: int) -> str:
        local = datetime.fromtimestamp(epoch, ZoneInfo(self.zone))
        return self._translate(say("chronicle-date", day=local.day, month=local.month, year=str(local.year)))

    def day_and_time(self, epoch: int) -> str:
        return f"{self.day(epoch)}, {datetime.fromtimestamp(epoch, ZoneInfo(self.zone)):%H:%M}"

    def paragraph(self, block: Block) -> tuple[str, Markup]:
        """The kind of paragraph (heading, unit, roll or none) and its HTML, which is empty for a picture."""
        if isinstance(block, Title | Heading):
            return "heading", self(block.title if isinstance(block, Title) else block.heading)
        if isinstance(block, Prose):
            return "", self.prose(block.text)
        html = self._html("".join(markdown.lines(self._translate, [block])))
        if isinstance(block, Unit | Change):
            return "unit", Markup(_BAR.sub(r"<span>\g<0></span>", str(html)))
        return "roll" if isinstance(block, Roll) else "", html

    def _name_of(self, user: int) -> Label:
        return self.names.get(user, say("chronicle-someone"))

    def _read_timestamp(self, state: StateInline, silent: bool) -> bool:
        if found := _TIMESTAMP.match(state.src, state.pos):
            state.pending += "" if silent else self.day_and_time(int(found[1]))
            state.pos = found.end()
        return bool(found)
