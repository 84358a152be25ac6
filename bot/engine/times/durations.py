"""Lengths of time."""

import re
from fractions import Fraction

from bot.engine.text.labels import Text, say
from bot.engine.times.words import Unreadable, cleaned, explained, translate

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
YEAR = 365 * DAY

_UNITS = {
    "second": 1,
    "minute": MINUTE,
    "hour": HOUR,
    "day": DAY,
    "daytime": DAY,
    "week": WEEK,
    "month": 30 * DAY,
    "year": YEAR,
}
# Three digits after a comma could be thousands.
_AMOUNT = r"\d+(?:\.\d+|,\d\d?)?"
_PART = re.compile(rf"(?:({_AMOUNT}) )?({'|'.join(_UNITS)})(?: and | |$)")


def read_duration(typed: str) -> int:
    """Seconds, from a minute to a year. A month is 30 days."""
    with explained("times-example-duration"):
        seconds = seconds_in(translate(cleaned(typed)).removeprefix("for "))
        if not MINUTE <= seconds <= YEAR:
            raise Unreadable("duration-range")
        return seconds


def seconds_in(words: str) -> int:
    if re.fullmatch(_AMOUNT, words):
        raise Unreadable("bare-number", number=words)
    total, position = Fraction(0), 0
    previous: int | None = None
    while previous is None or position < len(words):
        part = _PART.match(words, position)
        # Units must shrink, or "3 days a week" would be ten days.
        if not part or (previous and (_UNITS[part[2]] >= previous or not part[1])):
            raise Unreadable("unclear")
        previous, position = _UNITS[part[2]], part.end()
        total += Fraction((part[1] or "1").replace(",", ".")) * previous
    return round(total)


def duration(seconds: int) -> Text:
    """Exactly that long, in days, hours, minutes and seconds."""
    parts = []
    for unit in ("day", "hour", "minute", "second"):
        count, seconds = divmod(max(seconds, 0), _UNITS[unit])
        if count:
            parts.append(say(f"times-{unit}s", count=count))
    text = parts.pop() if parts else say("times-minutes", count=0)
    for part in reversed(parts):
        text = say("times-parts", first=part, rest=text)
    return text
