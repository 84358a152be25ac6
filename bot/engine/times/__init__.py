"""Schedules, durations, dates and time zones, as people type them in English or Russian.

Nothing here reads a clock: every time is Unix seconds, handed in.
"""

from bot.engine.times.cadence import Cadence
from bot.engine.times.durations import duration, read_duration
from bot.engine.times.recurrence import read_cadence
from bot.engine.times.until import read_until
from bot.engine.times.zones import read_zone, zone_name, zones_like

__all__ = [
    "Cadence",
    "duration",
    "read_cadence",
    "read_duration",
    "read_until",
    "read_zone",
    "zone_name",
    "zones_like",
]
