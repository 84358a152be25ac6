"""Finding the option that a person means by what they typed, in either language."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rapidfuzz import fuzz

from bot.engine.moves.budget import checkpoint
from bot.engine.moves.params import Option
from bot.engine.text.catalogue import Catalogue
from bot.engine.text.labels import Refusal, Text, one_line, say

ID_MARK = "~"
"""Starts every id that the engine makes, so that a stale id is never mistaken for a typed name."""

_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_NEGATIVE = re.compile(r"\s*[-−–—]\s*\d+\W*")
_CHANCE = re.compile(r" · [<>]?[\d.]+%$")
_SHORTEST_CUT = 30
_CLOSE = 80
"""The least similarity, out of 100. It allows one typo or Russian case ending in a five-letter word."""


@lru_cache(maxsize=4096)
def normalised(name: str) -> str:
    """Without case, punctuation or the dots on ё. Symbols alone are kept, and so is a number's minus."""
    folded = name.casefold().replace("ё", "е")
    sign = "-" if _NEGATIVE.fullmatch(folded) else ""
    return sign + " ".join(_TOKEN.findall(folded)) or folded.strip()


@lru_cache(maxsize=256)
def vocabulary(catalogue: Catalogue, *keys: str) -> frozenset[str]:
    """The words that these messages list, in every language, normalised."""
    return frozenset(normalised(word) for key in keys for word in catalogue.words(key))


def without_chance(label: str) -> str:
    """Discord can send a suggestion's label, such as "Gleaner 2 · 58%", in place of its value."""
    return _CHANCE.sub("", label)


class Names:
    """Options indexed by their labels in every language, for matching what a user typed."""

    def __init__(self, catalogue: Catalogue, options: Iterable[Option], after: "Names | None" = None) -> None:
        checkpoint()
        self.options: list[Option] = list(options)
        self._typed: list[tuple[str, Option]] = [
            (name, option) for option in self.options for name in catalogue.spellings(option.label)
        ]
        self._plain: list[tuple[str, Option]] = [(normalised(name), option) for name, option in self._typed]
        if after:
            self.options[:0], self._typed[:0], self._plain[:0] = after.options, after._typed, after._plain

    def exactly(self, typed: str) -> list[Option]:
        """An option whose id is a number answers to it too, as "2 actions" does to 2."""
        checkpoint()
        shown = without_chance(typed)
        wanted = normalised(shown)
        # Discord may send back a long label as it was shown, cut short.
        start = shown[:-1] if shown.endswith("…") and len(shown) > _SHORTEST_CUT else None
        return (
            _distinct(option for name, option in self._typed if name in (typed, shown))
            or _distinct(option for name, option in self._typed if start and name.startswith(start))
            or _distinct(option for name, option in self._plain if name == wanted)
            or _distinct(option for option in self.options if wanted.isdigit() and option.id == wanted)
        )

    def meant_by(self, typed: str) -> list[Option]:
        """Exact matches, or else prefixes, or else near misses. Numbers must match exactly."""
        if exact := self.exactly(typed):
            return exact
        words = normalised(typed).split()
        if len(max(words, key=len, default="")) < 3:
            return []
        if begun := _distinct(option for name, option in self._plain if _begins(words, name.split())):
            return begun
        return _distinct(option for name, option in self._plain if resembles(words, name.split()))

    def containing(self, typed: str) -> list[Option]:
        """For autocomplete."""
        wanted = normalised(typed)
        return _distinct(option for name, option in self._plain if wanted in name) or self.meant_by(typed)


def find_option(catalogue: Catalogue, what: Text, options: list[Option], typed: str) -> Option:
    """The option with that id or name."""
    typed = one_line(typed)[:100]
    found = [option for option in options if option.id == typed][:1]
    if not found:
        names = Names(catalogue, options)
        found = names.exactly(typed) if typed.startswith(ID_MARK) else names.meant_by(typed)
    if len(found) == 1:
        return found[0]
    raise no_clear_match(what, typed, found, options)


def no_clear_match(what: Text, typed: str, found: list[Option], options: list[Option]) -> Refusal:
    """The refusal for a name that fits several options, or none."""
    if found:
        return Refusal(say("ambiguous", typed=typed, names=[option.label for option in found[:10]]))
    names = [option.label for option in _distinct(options) if not option.why_not]
    if typed.startswith(ID_MARK):
        return Refusal(say("option-gone", what=what))
    return Refusal(say("unknown-option", what=what, typed=typed, count=len(names), names=names[:10]))


def _begins(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Whether the typed words begin words of the name, in order."""
    rest = iter(name)
    return all(
        any(word == part or (not word.isdigit() and part.startswith(word)) for part in rest) for word in typed
    )


def resembles(typed: Sequence[str], name: Sequence[str]) -> bool:
    if name and name[-1].isdigit() and not typed[-1].isdigit():
        name = name[:-1]
    return len(typed) == len(name) and all(map(_alike, typed, name))


def _alike(word: str, part: str) -> bool:
    if word == part or word.isdigit() or part.isdigit():
        return word == part
    declined = len(part) > 3 and part[-1] in "аяйь" and word[:-1] == part[:-1]
    return declined or fuzz.ratio(word, part) >= _CLOSE


def _distinct(options: Iterable[Option]) -> list[Option]:
    first: dict[str, Option] = {}
    for option in options:
        first.setdefault(option.id, option)
    return list(first.values())
