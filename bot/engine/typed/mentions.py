"""Finding the part of a post that is addressed to the bot."""

import re
from dataclasses import dataclass

from bot.engine.moves.names import normalised, vocabulary
from bot.engine.text.catalogue import core_catalogue
from bot.engine.text.labels import Refusal, say

_SET_ASIDE = r"""
      ```.*?``` | ``.+?`` | `[^`]+`         # code
    | \|\|.+?\|\| | ~~.+?~~                 # a spoiler, or text that is struck out
"""
_QUOTED = r"""
      ^[ ]*>>>[ ].* | ^[ ]*>[ ][^\n]*       # a block quote
    | «[^«»]*» | „[^„“”]*[“”] | “[^“”]*”
    | (?<!\w)"[^"\s][^"]*(?<!\s)"(?!\w)     # 6" is a length, and opens no quotation
    | (?<!\w)['‘]<@[^'’\n]*['’](?!\w)
"""
_FLAGS = re.VERBOSE | re.DOTALL | re.MULTILINE
_NOT_SAID = re.compile(f"{_SET_ASIDE}|{_QUOTED}", _FLAGS)
_NOT_MEANT = re.compile(rf"{_SET_ASIDE}|<a?:\w+:\d+>", _FLAGS)
_QUOTE_MARK = re.compile(r"""["'«„“‘`>]|\|\|""")
_SENTENCE_END = re.compile(r"[!?…\n]|(?<!\b\w\.\w)\.|\*(?=\s*$)")
"""The last dot of "e.g." ends nothing. An action in *italics* needs no full stop."""
_ROLL = re.compile(r"(\D+?)[\s:]+((?:(?:dis)?adv\w*\s)?[\s({+-]*(?:\d|[dкд]\s*[\d%fф]).*)", re.I)
PAGES = ("help", "sheet", "undo", "board", "recap", "log", "inbox", "panel", "turn", "gm")
"""What can be typed besides a move. The message `typed-page-<name>` lists the words for each."""


@dataclass(frozen=True, slots=True)
class Mention:
    text: str
    is_in_passing: bool = False
    """It is in mid-sentence, so it may be only talk, as in "just type @Fireteam pass"."""

    @property
    def line(self) -> str:
        return self.text.partition("\n")[0]

    def check_is_not_quoted(self) -> None:
        if _QUOTE_MARK.match(self.text):
            raise Refusal(say("typed-only-talk"))

    def dice(self) -> str:
        """The dice after the word for a free roll, if that is what was typed."""
        found = _ROLL.fullmatch(self.line.strip())
        is_roll = found and _without_openers(found[1]) in vocabulary(core_catalogue(), "typed-roll")
        return found[2] if found and is_roll else ""

    def page(self) -> tuple[str, str]:
        """The one of `PAGES` that was asked for, if any, and the name that follows `sheet`."""
        words = {page: vocabulary(core_catalogue(), f"typed-page-{page}") for page in PAGES}
        asked = _without_openers(self.line, "typed-page-openers")
        for page in PAGES:
            if asked in words[page] or normalised(self.line) in words[page]:
                if page == "undo" and "?" in self.line:
                    raise Refusal(say("typed-only-talk"))
                return page, ""
        first, _, name = self.line.partition(" ")
        return ("sheet", name) if normalised(first) in words["sheet"] else ("", "")


def last_mention(post: str, user: int) -> Mention | None:
    """The last mention of `user` that is not in a quotation, code, a spoiler or struck-out text."""
    if not (span := _last_mention_span(post, user)):
        return None
    start, end = span
    lead_in = _SENTENCE_END.split(without_asides(post[:start]))[-1]
    return Mention(post[end:].strip().lstrip(",:").strip(), any(map(str.isalnum, lead_in)))


def around_mention(post: str, user: int) -> tuple[str, str]:
    """What a post says before that mention, and on the lines after the mention's own."""
    start, end = _last_mention_span(post, user) or (len(post), len(post))
    return post[:start].rstrip(), post[end:].strip().partition("\n")[2]


def _last_mention_span(post: str, user: int) -> tuple[int, int] | None:
    found = list(re.finditer(f"<@!?{user}>", _blanked(_NOT_SAID, post)))
    return found[-1].span() if found else None


def without_asides(text: str) -> str:
    """With spaces in place of code, spoilers, struck-out text and a server's emoji."""
    return _blanked(_NOT_MEANT, text)


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: " " * len(found[0]), text)


def _without_openers(text: str, *keys: str) -> str:
    openers = vocabulary(core_catalogue(), "typed-openers", *keys)
    return " ".join(
        normalised(word) for word in text.replace(",", " ").split() if normalised(word) not in openers
    )
