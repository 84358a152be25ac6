"""Choosing an option by a description: `the second gleaner`, `2`, `nearest`, `cover`."""

import re
from collections.abc import Sequence

from bot.engine.moves.names import Names, normalised, resembles, vocabulary
from bot.engine.moves.params import Option
from bot.engine.text.catalogue import Catalogue
from bot.engine.text.labels import Text

_ENDING = "(?:ый|ой|ий|ь?(?:[оеы]?го|[ое]?му|[ыиое]?м|ая|я|ую|ю|ое|е|ей))"
_NUMBER_WORDS = [
    re.compile(f"{english}|{cardinal}|{stem}{_ENDING}")
    for english, cardinal, stem in (
        ("one|first", "один|одна", "перв"),
        ("two|second", "два|две", "втор"),
        ("three|third", "три", "трет"),
        ("four|fourth", "четыре", "четверт"),
        ("five|fifth", "пять", "пят"),
        ("six|sixth", "шесть", "шест"),
        ("seven|seventh", "семь", "седьм"),
        ("eight|eighth", "восемь", "восьм"),
        ("nine|ninth", "девять", "девят"),
        ("ten|tenth", "десять", "десят"),
    )
]
_ORDINAL = re.compile(rf"first|second|third|\w+th|\d+ (?:st|nd|rd|th)|\w+{_ENDING}|\d+ (?:{_ENDING}|й)")
_DIGITS = re.compile(rf"(\d{{1,4}})(?: (?:st|nd|rd|th|й|{_ENDING}))?")
_NUMBERED = re.compile(r".*\s(\d+)")
_NEAREST = re.compile(r"nearest|closest|ближайш\w+|ближн\w+")


def number_in(word: str) -> int | None:
    """The number that one word stands for: `2`, `#2`, `2nd`, `two`, `второго`."""
    word = normalised(word)
    if digits := _DIGITS.fullmatch(word):
        return int(digits[1])
    return next((at for at, pattern in enumerate(_NUMBER_WORDS, 1) if pattern.fullmatch(word)), None)


def number_of(catalogue: Catalogue, option: Option) -> int | None:
    """The 2 of "Gleaner 2". A square such as C2 has none."""
    found = (_NUMBERED.fullmatch(name) for name in sorted(catalogue.spellings(option.label)))
    return next((int(each[1]) for each in found if each), None)


def described(catalogue: Catalogue, options: Sequence[Option], typed: str, *, alone: bool) -> list[Option]:
    """The options that a description fits. With `alone`, "2" or "nearest" needs no name after it."""
    skipped = vocabulary(catalogue, "typed-number-words")
    words = [word for word in typed.split() if normalised(word) not in skipped]
    if (called := by_other_words(catalogue, options, typed)) or not words:
        return called
    for word, others, is_last in ((words[0], words[1:], False), (words[-1], words[:-1], True)):
        name, number = " ".join(others), number_in(word)
        if not (name or alone):
            break
        if _NEAREST.fullmatch(normalised(word)):
            kind = _called(catalogue, options, name) or Names(catalogue, options).meant_by(name)
            return _nearest(kind if name else options)
        # In "2 gleaners" the number is a count.
        if number is not None and (
            (is_last and name) or _ORDINAL.fullmatch(normalised(word)) or _is_bare(words)
        ):
            numbered = [option for option in options if number_of(catalogue, option) == number]
            return Names(catalogue, numbered).meant_by(name) if name else numbered
    return []


def by_other_words(catalogue: Catalogue, options: Sequence[Option], typed: str) -> list[Option]:
    """The first allowed option that has this among its `words`."""
    return sorted(_called(catalogue, options, typed), key=lambda option: bool(option.why_not))[:1]


def _is_bare(words: list[str]) -> bool:
    """A number by itself. One with a sign is a modifier, and "one" is as often a pronoun."""
    return len(words) == 1 and words[0][0] not in "+-−–—" and normalised(words[0]) != "one"


def _called(catalogue: Catalogue, options: Sequence[Option], typed: str) -> list[Option]:
    """Those with this among their `words`, in any grammatical case."""
    wanted = normalised(typed).split()
    return [
        option
        for option in options
        if wanted and option.words
        if any(resembles(wanted, normalised(name).split()) for name in _listed(catalogue, option.words))
    ]


def _listed(catalogue: Catalogue, words: Text) -> list[str]:
    return ",".join(catalogue.spellings(words)).split(",")


def _nearest(options: Sequence[Option]) -> list[Option]:
    """The nearest option, or the first in a tie. If no distances are known, all are candidates."""
    allowed = [option for option in options if not option.why_not] or list(options)
    measured = [option for option in allowed if option.distance is not None]
    if not measured:
        return [option for option in allowed if not option.rare] or allowed
    return [min(measured, key=lambda option: option.distance or 0)]
