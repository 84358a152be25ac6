"""Reading the end of an absence."""

import re
from contextlib import suppress
from datetime import date, timedelta

from bot.engine.times.durations import DAY, YEAR, seconds_in
from bot.engine.times.wall import instant, local, take_times
from bot.engine.times.words import MONTHS, WEEKDAY, WEEKDAYS, Unreadable, cleaned, explained, translate
from bot.engine.times.zones import take_zone

FURTHEST = YEAR + DAY

_NEAR_DAYS = ("today", "tomorrow", "overmorrow")
_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
_YEAR = r"(?: (?:and )?(?P<year>\d{4}))?"
_DATES = (
    r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)",
    r"(?P<day>\d\d?)\.(?P<month>\d\d|\d(?=\.))(?:\.(?P<year>\d{4}|\d\d))?",
    r"(?P<day>\d\d?)/(?P<month>\d\d?)(?:/(?P<year>\d{4}|\d\d))?",
    rf"(?P<day>\d\d?) {_MONTH}{_YEAR}",
    rf"{_MONTH} (?P<day>\d\d?){_YEAR}",
)


def read_until(typed: str, zone: str, now: int) -> int:
    """A moment in the coming year. A day with no time means the start of that day.

    A zone among the words replaces `zone`.
    """
    with explained("times-example-until"):
        named, line = take_zone(cleaned(typed))
        end = _end(translate(line), named or zone, now)
        if end <= now:
            raise Unreadable("past")
        if end > now + FURTHEST:
            raise Unreadable("too-far")
        return end


def _end(words: str, zone: str, now: int) -> int:
    if re.search(rf"{WEEKDAY} [\d.]+$", words):  # "Friday 13" could be an hour or a date.
        raise Unreadable("unclear")
    # «До 18 часов» is a time of day, though «18 часов» is a duration.
    words = re.sub(r"^until (?=\d+ (hour|daytime))", "at ", words)
    times, words = take_times(re.sub(r"^(until|to|on) ", "", words))
    if len(times) > 1:
        raise Unreadable("unclear")
    days = _days(re.sub(r"^(at|on) ", "", words), local(now, zone).date()) if words or times else None
    if days is None:
        seconds = seconds_in(words.removeprefix("for "))
        if not times or seconds > FURTHEST:
            return now + seconds
        if seconds % DAY:
            raise Unreadable("time-and-interval")
        days = [local(now, zone).date() + timedelta(seconds=seconds)]
    ends = [instant(day, times[0] if times else 0, zone) for day in days]
    return next((end for end in ends if end > now), now)


def _days(words: str, today: date) -> list[date] | None:
    """The days that the words could mean, soonest first, or None if they name no day."""
    if not words:
        return [today, today + timedelta(1)]
    if words in _NEAR_DAYS:
        return [today + timedelta(_NEAR_DAYS.index(words))]
    if words in WEEKDAYS:
        ahead = (WEEKDAYS.index(words) - today.weekday()) % 7
        return [today + timedelta(ahead), today + timedelta(ahead + 7)]
    for pattern in _DATES:
        if found := re.fullmatch(pattern, words):
            return [_date(found, today)]
    return None


def _date(found: re.Match[str], today: date) -> date:
    day = int(found["day"])
    month = MONTHS.index(found["month"]) + 1 if found["month"] in MONTHS else int(found["month"])
    if re.match(r"\d\d?/", found[0]):
        if day != month and {day, month} <= set(range(1, 13)):
            raise Unreadable("day-or-month", date=found[0])
        day, month = max(day, month), min(day, month)
    if found["year"]:
        years = [int(found["year"]) + (2000 if len(found["year"]) == 2 else 0)]
    else:
        years = list(range(today.year, today.year + 9))  # Far enough to reach a 29 February.
    dates = []
    for year in years:
        with suppress(ValueError):
            dates.append(date(year, month, day))
    if not dates:
        raise Unreadable("bad-date")
    if dates[-1] < today:
        raise Unreadable("past")
    soonest = min(each for each in dates if each >= today)
    if soonest > today + timedelta(seconds=FURTHEST):
        raise Unreadable("too-far")
    return soonest
