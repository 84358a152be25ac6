"""Reading a schedule, in words or as cron."""

import re
from datetime import timedelta

from cronsim import CronSimError

from bot.engine.text.labels import say
from bot.engine.times.cadence import Cadence, Calendar, Cron, Interval
from bot.engine.times.durations import DAY, MINUTE, WEEK, YEAR, seconds_in
from bot.engine.times.wall import local, take_times
from bot.engine.times.words import WEEKDAY, WEEKDAYS, Unreadable, cleaned, explained, translate, without
from bot.engine.times.zones import keep_same_time, take_zone, zone_name

LONGEST_GAP = 5 * YEAR + 2 * DAY

_CRON_NAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}
_LOOKS_LIKE_CRON = re.compile(r"\*.*|[\d*,/-]+ [\d*,/-]+ (?:[\d*,/?-]+|l)(?: .*)?|[\d,/-]+ \*.*")

_SPAN = rf"from {WEEKDAY} (?:to|along|until) {WEEKDAY}|{WEEKDAY}(?: to {WEEKDAY})?"
_DAYS = rf"(?:(?:every|on|at|along) )?(?:{_SPAN})\b"
_WEEKDAYS = re.compile(rf"\b(?:and )?{_DAYS}(?: (?:and )*{_DAYS})*(?: and\b)?")


def read_cadence(typed: str, zone: str, now: int, *, zone_is_chosen: bool = False) -> Cadence:
    """A cycle of days starts at its next time of day; with no time given, it keeps the present one.

    A zone among the words replaces `zone`. If `zone` was chosen along with the words, the two must agree.
    """
    with explained("times-example-schedule"):
        named, line = take_zone(cleaned(typed))
        if named and not zone_is_chosen:
            zone = named
        elif named and not keep_same_time(named, zone, now):
            raise Unreadable("zones-differ", named=zone_name(named), chosen=zone_name(zone))
        line = _CRON_NAMES.get(line, line)
        if _LOOKS_LIKE_CRON.fullmatch(line):
            return Cadence(zone=zone, rule=_cron(line, zone, now))
        return Cadence(zone=zone, rule=_spoken(translate(line), zone, now))


def _cron(line: str, zone: str, now: int) -> Cron:
    fields = line.split()
    if len(fields) != 5:
        raise Unreadable("cron-fields", count=len(fields))
    # Each field is tried alone, to tell a mistyped one from a date that never comes.
    for index, name in enumerate(("minute", "hour", "day", "month", "weekday")):
        alone = " ".join(field if place == index else "*" for place, field in enumerate(fields))
        # "#" is not standard, and a fifth Monday in February comes once in 28 years.
        if "#" in alone or not _fires(alone, zone, now):
            raise Unreadable("cron-field", field=say(f"times-cron.{name}"), typed=fields[index])
    if not _fires(line, zone, now):
        raise Unreadable("never")
    return Cron(cron=line)


def _fires(cron: str, zone: str, now: int) -> bool:
    try:
        return next(Cron(cron=cron).firings(now, zone), None) is not None
    except CronSimError:
        return False


def _spoken(words: str, zone: str, now: int) -> Interval | Calendar:
    if re.search(rf"\bevery (\d+|second) {WEEKDAY}\b", words):
        raise Unreadable("nth-weekday")
    times, words = take_times(words)
    weekdays, words = _take_weekdays(words)
    if not words and not weekdays:
        if not times:
            raise Unreadable("no-days")
        words = "every day"
    if take_times(words)[0]:
        raise Unreadable("several-times")
    if re.search(r"\b(month|year)\b", words):
        raise Unreadable("months")
    seconds = seconds_in(words.removeprefix("and ").removeprefix("every ")) if words else WEEK
    if seconds < MINUTE:
        raise Unreadable("too-often")
    if seconds > LONGEST_GAP:
        raise Unreadable("too-rare")
    if weekdays and seconds % WEEK:
        raise Unreadable("weekdays-and-interval")
    if weekdays and not times:
        raise Unreadable("no-time")
    if times and seconds % DAY:
        raise Unreadable("time-and-interval")
    if not times and (seconds % DAY or not re.search("day|week", words)):
        return Interval(seconds=seconds, anchor=now)
    return _calendar(seconds // DAY, weekdays, times, zone, now)


def _take_weekdays(words: str) -> tuple[tuple[int, ...], str]:
    if not (found := _WEEKDAYS.search(words)):
        return (), words
    weekdays: set[int] = set()
    for span in re.findall(_SPAN, found[0]):
        ends = [WEEKDAYS.index(name) for name in re.findall(WEEKDAY, span)]
        weekdays.update((ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1))
    return tuple(sorted(weekdays)), without(words, found)


def _calendar(days: int, weekdays: tuple[int, ...], times: tuple[int, ...], zone: str, now: int) -> Calendar:
    wall = local(now, zone)
    first = wall.date()
    if times:
        monday = first - timedelta(first.weekday())
        soonest = Calendar(days=7 if weekdays else 1, anchor=monday, times=times, weekdays=weekdays)
        first = local(Cadence(zone=zone, rule=soonest).after(now), zone).date()
    if days % 7 == 0:
        weekdays = weekdays or (first.weekday(),)
        first -= timedelta(first.weekday())
    return Calendar(
        days=days, anchor=first, times=times or (wall.hour * 60 + wall.minute,), weekdays=weekdays
    )
