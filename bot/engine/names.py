"""Finding the option that a person means by what they typed, in either language."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz

from bot.engine.catalogue import Catalogue
from bot.engine.params import Option

_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_CLOSE = 80
"""Of 100. It lets through one slip or a Russian case ending in a word of five letters."""


def plain(name: str) -> str:
    """Without case, punctuation or the dots on ё. A name of symbols alone keeps them."""
    folded = name.casefold().replace("ё", "е")
    return " ".join(_TOKEN.findall(folded)) or folded.strip()


class Names:
    def __init__(self, catalogue: Catalogue, options: Iterable[Option]) -> None:
        self.options = list(options)
        self._typed = [
            (name, option) for option in self.options for name in catalogue.spellings(option.label)
        ]
        self._plain = [(plain(name), option) for name, option in self._typed]

    def exactly(self, typed: str) -> list[Option]:
        wanted = plain(typed)
        return _distinct(option for name, option in self._typed if name == typed) or _distinct(
            option for name, option in self._plain if name == wanted
        )

    def meant_by(self, typed: str) -> list[Option]:
        """The closest matches: one if it is clear. A number is never guessed at."""
        if exact := self.exactly(typed):
            return exact
        words = plain(typed).split()
        if len(max(words, key=len, default="")) < 3:
            return []
        if begun := _distinct(option for name, option in self._plain if _begins(words, name.split())):
            return begun
        return _distinct(option for name, option in self._plain if _resembles(words, name.split()))

    def containing(self, typed: str) -> list[Option]:
        """For autocomplete."""
        wanted = plain(typed)
        return _distinct(option for name, option in self._plain if wanted in name) or self.meant_by(typed)


def _begins(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Whether the typed words begin words of the name, in order."""
    rest = iter(name)
    return all(
        any(word == part or (not word.isdigit() and part.startswith(word)) for part in rest) for word in typed
    )


def _resembles(typed: Sequence[str], name: Sequence[str]) -> bool:
    if name and name[-1].isdigit() and not typed[-1].isdigit():
        name = name[:-1]
    return len(typed) == len(name) and all(map(_alike, typed, name))


def _alike(word: str, part: str) -> bool:
    if word == part or word.isdigit() or part.isdigit():
        return word == part
    declined = len(part) > 3 and part[-1] in "аяйь" and word[:-1] == part[:-1]
    return declined or fuzz.ratio(word, part) >= _CLOSE


def _distinct(options: Iterable[Option]) -> list[Option]:
    return list({option.id: option for option in options}.values())
