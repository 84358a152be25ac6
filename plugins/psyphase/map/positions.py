"""Positions and lengths as people type them."""

import re

from bot.api import Point, Refusal, say
from plugins.psyphase.map.pieces import TABLE_LIMIT

_NUMBER = r"(-?\d{1,4}(?:[.,]\d{1,3})?)"
_POSITION = re.compile(rf"\(?{_NUMBER}(?:\s*[;:xх×/]\s*|,?\s+|\s*,\s*){_NUMBER}\)?\.?", re.IGNORECASE)


def _tenths(number: str) -> float:
    return round(float(number.replace(",", ".")), 1)


def read_point(typed: str) -> Point | None:
    """`12 7`, `12.5, 7`, or with a decimal comma, `12,5 7`."""
    match = _POSITION.fullmatch(typed.strip().replace("−", "-"))
    return match and (_tenths(match[1]), _tenths(match[2]))


def read_inches(typed: str) -> float:
    match = re.fullmatch(rf'{_NUMBER}\s*["″”]?', typed)
    length = _tenths(match[1]) if match else -1
    if not 0 <= length <= TABLE_LIMIT:
        raise Refusal(say("bad-inches", typed=typed, most=TABLE_LIMIT))
    return length
