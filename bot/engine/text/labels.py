"""Text as data: catalogue messages that are put into a language only when they are shown."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from fractions import Fraction
from functools import cache, lru_cache


class Language(StrEnum):
    EN = "en"
    RU = "ru"


class Gender(StrEnum):
    """Grammatical. A message picks its forms with `GENDER($name) ->`, whose default is `neutral`."""

    NEUTRAL = "neutral"
    FEMININE = "feminine"
    MASCULINE = "masculine"


@dataclass(frozen=True, slots=True)
class Text:
    """A catalogue message, `id` or `id.attribute`, with its arguments.

    A `str` argument is somebody's own words and is shown as typed. A sequence is joined with commas.
    """

    key: str
    args: "dict[str, int | str | Text | Sequence[str | Text]]" = field(default_factory=dict)


Label = str | Text
"""A name or a line: either a user's own words or a catalogue message."""


def say(key: str, /, **args: int | Label | Sequence[Label]) -> Text:
    return Text(key, args)


class Refusal(Exception):
    """The user asked for something that cannot be done. They are told why, and nothing changes."""

    def __init__(self, reason: Text, *, waivable: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.waivable = waivable


@cache
def key_of(kind: type) -> str:
    """The catalogue key of a class: `ArmourStacking` is `armour-stacking`."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", kind.__name__).lower()


@lru_cache(maxsize=None, typed=True)
def named(member: Enum) -> Text:
    """The name of an enum's member: `Stat.MIND` is the message `stat-mind`."""
    return Text(f"{key_of(type(member))}-{member.name.lower().replace('_', '-')}")


def numbered(name: Label, number: int) -> Text:
    return say("numbered", name=name, number=number)


def listed(items: Sequence[Label]) -> Text:
    return say("listed", items=items)


def joined(*parts: Label | None) -> Label:
    """The parts that are not empty, joined into one line."""
    present = [part for part in parts if part] or [""]
    if len(present) == 1:
        return present[0]
    # Halving keeps the nesting shallow: the journal cannot read back a message nested a hundred deep.
    half = len(present) // 2
    return say("joined", first=joined(*present[:half]), second=joined(*present[half:]))


def mention(user: int) -> Text:
    """Screens show it as the name that the table has for that user."""
    return say("mention", user=str(user))


def timestamp(epoch: int) -> Text:
    """A date and time, which Discord shows in each reader's own zone."""
    return say("moment", epoch=str(epoch))


def with_minus(number: int) -> str:
    """With a real minus sign in place of the hyphen."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: Fraction, places: int = 0) -> str:
    """Rounded so that only a certainty reads 0% or 100%."""
    whole = 100 * 10**places
    steps = (2 * whole * chance.numerator + chance.denominator) // (2 * chance.denominator)
    sign = ""
    if steps in (0, whole) and chance not in (0, 1):
        sign, steps = (">", whole - 1) if steps else ("<", 1)
    return f"{sign}{steps / 10**places:.{places}f}%"


# Control characters, and the invisible ones that reorder or hide text. Joiners stay: emoji need them.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def one_line(typed: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", typed)).split())


def paragraphs(typed: str) -> str:
    return "\n".join(map(one_line, typed.splitlines())).strip()
