"""When a schedule fires, and how it reads."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from datetime import date
from itertools import count

from cronsim import CronSim
from pydantic import BaseModel, ConfigDict

from bot.engine.text.labels import Label, Text, say
from bot.engine.times.durations import HOUR, MINUTE, duration
from bot.engine.times.wall import instant, local
from bot.engine.times.words import WEEKDAYS
from bot.engine.times.zones import zone_name


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Interval(_Frozen):
    """Every so many seconds, whatever the clocks do."""

    seconds: int
    anchor: int

    def firings(self, now: int, zone: str) -> Iterator[int]:
        return count(now - (now - self.anchor) % self.seconds, self.seconds)

    @property
    def text(self) -> Text:
        for unit, size in (("hours", HOUR), ("minutes", MINUTE)):
            if self.seconds % size == 0 and self.seconds // size <= 200:
                return _every(self.seconds // size, unit)
        return say("times-every", duration=duration(self.seconds))


class Calendar(_Frozen):
    """At local times, in a cycle of days. With `weekdays` (Monday is 0) the anchor is a Monday."""

    days: int
    anchor: date
    times: tuple[int, ...]
    weekdays: tuple[int, ...] = ()

    def firings(self, now: int, zone: str) -> Iterator[int]:
        today = local(now, zone).toordinal()
        for start in count(today - (today - self.anchor.toordinal()) % self.days, self.days):
            for day in (start + offset for offset in self.weekdays or (0,)):
                if day >= today:
                    yield from (instant(date.fromordinal(day), minutes, zone) for minutes in self.times)

    @property
    def text(self) -> Text:
        if not self.weekdays:
            days = _every(self.days, "days")
        else:
            names = ["weekdays"] if self.weekdays == (0, 1, 2, 3, 4) else [WEEKDAYS[d] for d in self.weekdays]
            days = say("times-on", days=_and([say(f"times-on.{name}") for name in names]))
            if self.days > 7:
                days = say("times-parts", first=_every(self.days // 7, "weeks"), rest=days)
        return say("times-at", days=days, times=_and([f"{at // 60:02}:{at % 60:02}" for at in self.times]))


class Cron(_Frozen):
    cron: str

    def firings(self, now: int, zone: str) -> Iterator[int]:
        minute, hour, day, month, weekday = self.cron.split()
        # cronsim joins day and weekday with AND when either starts with a star, as "*/2" does.
        day = day if day == "*" else day.replace("*", "1-31")
        weekday = weekday if weekday == "*" else weekday.replace("*", "0-6")
        weekday = re.sub("(?<!sun)(?<!0)-sun", "-7", weekday)
        walls = CronSim(f"{minute} {hour} {day} {month} {weekday}", local(now, zone))
        return (int(wall.timestamp()) for wall in walls)

    @property
    def text(self) -> Text:
        return say("times-cron", cron=self.cron)


class Cadence(_Frozen):
    """When a schedule fires: a repeating rule in a time zone."""

    zone: str
    rule: Interval | Calendar | Cron

    def after(self, now: int) -> int:
        """The first firing strictly after `now`."""
        return next(firing for firing in self.rule.firings(now, self.zone) if firing > now)

    def before(self, now: int) -> int:
        """The latest firing at or before `now`, as if the schedule had always run."""
        # It searches with `after`, so that the two agree when the clocks change.
        span = MINUTE
        while self.after(now - span) > now:
            span *= 8
        seconds = range(now - span, now + 1)
        return seconds[bisect_right(seconds, now, key=self.after)]

    @property
    def text(self) -> Text:
        return say("times-in-zone", rule=self.rule.text, zone=zone_name(self.zone))


def _every(number: int, unit: str) -> Text:
    return say(f"times-every.{unit}", count=number)


def _and(items: list[Label]) -> Label:
    return say("times-and", first=items[:-1], last=items[-1]) if len(items) > 1 else items[0]
