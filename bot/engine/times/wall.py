"""Local times of day, as minutes after midnight, and converting them to Unix seconds."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.engine.times.words import WEEKDAY, Unreadable, without

_TIME = r"(?:noon|midnight|(\d[\d:.,]*)(?: hour(?: (\d+) minute)?)?(?: (am|pm|night|daytime))?)(?!\S)"
# A number is a time only where it can be nothing else: not in "every 2 days" or «5 раз в день».
_OPENING = rf"at |(?<={WEEKDAY} )|(?=\d+:|noon|midnight|[\d.]+ (?:hour )?(?:am|pm|night)\b)"
_TIMES = re.compile(rf"(?<!\S)(?:and )?(?:{_OPENING}){_TIME}(?: (?:and )+(?:at )?{_TIME})*")

# What each hour of a twelve-hour dial means in each part of the day.
_HOURS = {
    "am": {hour: hour % 12 for hour in range(13)},
    "pm": {hour: hour % 12 + 12 for hour in range(1, 24)},
    "daytime": {hour % 12 or 12: hour for hour in range(11, 19)} | {hour: hour for hour in range(13, 19)},
    "night": {hour % 12 or 12: hour for hour in (21, 22, 23, *range(6))} | {0: 0, 22: 22, 23: 23},
    None: {hour: hour for hour in range(24)},
}


def take_times(words: str) -> tuple[tuple[int, ...], str]:
    """The first list of times of day among the words, in order, and the words that are left."""
    if not (found := _TIMES.search(words)):
        return (), words
    times = list(re.finditer(_TIME, found[0]))
    if times[-1][3] == "pm":
        for earlier in times:
            if earlier[1] and not earlier[3] and re.match(r"([1-9]|1[01])\b", earlier[1]):
                raise Unreadable("morning-or-evening", time=earlier[1])
    return tuple(sorted(set(map(_minutes, times)))), without(words, found)


def _minutes(found: re.Match[str]) -> int:
    digits, spelt_minutes, part = found.groups()
    if not digits:
        return 12 * 60 if found[0] == "noon" else 0
    if spelt_minutes:
        digits += f":{spelt_minutes:0>2}"
    dial = re.fullmatch(r"(\d\d?)(?:[:.]([0-5]\d))?", digits)
    if not dial or int(dial[1]) not in _HOURS[part]:
        raise Unreadable("bad-time", time=digits)
    return _HOURS[part][int(dial[1])] * 60 + int(dial[2] or 0)


def local(now: int, zone: str) -> datetime:
    return datetime.fromtimestamp(now, ZoneInfo(zone))


def instant(day: date, minutes: int, zone: str) -> int:
    """As in cron, a time that comes twice is its first, and a skipped one is the moment the clocks jump."""
    wall = datetime.combine(day, time(minutes // 60, minutes % 60), ZoneInfo(zone))
    while local(int(wall.timestamp()), zone).time() != wall.time():
        wall += timedelta(minutes=1)
    return int(wall.timestamp())
