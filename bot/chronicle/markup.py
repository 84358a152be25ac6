"""Catalogue messages and blocks as HTML."""

import re
from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.engine.display import markdown
from bot.engine.display.events import Block, Change, Heading, Roll, Title, Unit
from bot.engine.text.catalogue import Catalogue, Translator
from bot.engine.text.labels import Label, Language, say

_PROTECTED = re.compile(r"""[&<>"'*_~`]""")
_ANGLED = re.compile(
    r"""<t:(?P<epoch>\d+)(?::\w)?>(?:[ ]\(<t:\d+:R>\))?   # "in two hours" means nothing in a file
    | <@(?P<user>\d+)>
    | [<>] | &(?!\#\d+;)
    """,
    re.VERBOSE,
)
_EMPHASES = [
    (mark, re.compile(rf"{edge}(?!\s)(.+?){edge}(?!{re.escape(mark[0])})", re.DOTALL), tag)
    for mark, tag in {"**": "b", "*": "i", "__": "u", "~~": "s", "`": "code"}.items()
    for edge in [re.escape(mark)]
]
_BAR = re.compile("[▰▱]+")


def quote(words: str) -> str:
    """A user's words as HTML, with no character left that could be read as Markdown or as a tag."""
    return _PROTECTED.sub(lambda found: f"&#{ord(found[0])};", words)


class Scribe:
    """Writes HTML in one language and one time zone."""

    def __init__(self, catalogue: Catalogue, language: Language, zone: str) -> None:
        self.language = language
        self.zone = zone
        self.names: dict[int, Label] = {}
        """What to call each user who is mentioned."""
        self._translate = Translator(catalogue, language, quote, strict=False)
        self._days: dict[tuple[int, int, int], str] = {}

    def __call__(self, label: Label) -> str:
        return self._html(self._translate(label))

    def bare(self, label: Label) -> str:
        """With no tags, for an attribute or a `<title>`."""
        return re.sub("<[^>]*>", "", self(label)).replace('"', "&#34;")

    def day(self, epoch: int) -> str:
        local = datetime.fromtimestamp(epoch, ZoneInfo(self.zone))
        year, month, day = key = local.year, local.month, local.day
        if key not in self._days:
            self._days[key] = self(say("chronicle-date", day=day, month=month, year=str(year)))
        return self._days[key]

    def moment(self, epoch: int) -> str:
        return f"{self.day(epoch)}, {datetime.fromtimestamp(epoch, ZoneInfo(self.zone)):%H:%M}"

    def paragraphs(self, blocks: Iterable[Block]) -> str:
        return "".join(map(self._paragraph, blocks))

    def _paragraph(self, block: Block) -> str:
        if isinstance(block, Title | Heading):
            return f"<h5>{self(block.title if isinstance(block, Title) else block.heading)}</h5>"
        html = self._html("".join(markdown.lines(self._translate, [block])))
        if isinstance(block, Unit | Change):
            return "<p class=unit>" + _BAR.sub(r"<span>\g<0></span>", html) + "</p>"
        if isinstance(block, Roll):
            return f"<p class=roll>{html}</p>"
        return f"<p>{html}</p>" if html else ""

    def _html(self, markdown: str) -> str:
        html = _ANGLED.sub(self._angled, markdown)
        for mark, pattern, tag in _EMPHASES:
            if mark in html:
                html = pattern.sub(rf"<{tag}>\1</{tag}>", html)
        return html

    def _angled(self, found: re.Match[str]) -> str:
        if found["epoch"]:
            return self.moment(int(found["epoch"]))
        if found["user"]:
            return self(self.names.get(int(found["user"]), say("chronicle-someone")))
        return quote(found[0])
