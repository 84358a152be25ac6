"""A time zone among the words of a schedule or an absence. The clock starts on a Monday at 00:00 UTC."""

import pytest

from tests.playing.schedule.test_clock import times
from tests.playing.server import DAY, HOUR, MONDAY


@pytest.mark.parametrize(
    ("when", "hour_in_utc"),
    [("daily at 20:00 MSK", 17), ("8pm EST", 1), ("каждый день в 20:00 по Москве", 17), ("9:00 UTC+3", 6)],
)
async def test_a_schedule_is_set_in_the_zone_that_its_words_name(mission, when, hour_in_utc):
    await mission.gm.slash("schedule set", when=when)
    assert times(mission.card) == [MONDAY + hour_in_utc * HOUR + day * DAY for day in range(3)]


async def test_that_zone_is_kept_for_later_schedules_and_absences(mission):
    await mission.gm.say("@Fireteam schedule-set daily at 20:00 MSK")
    await mission.gm.slash("schedule set", when="daily at 21:00")
    assert times(mission.card)[0] == MONDAY + 18 * HOUR
    await mission.rook.slash("orders", **{"away-until": "Friday"})
    assert times(mission.card) == [MONDAY + 4 * DAY - 3 * HOUR]


async def test_an_absence_in_its_own_zone_leaves_the_campaigns_zone_alone(mission):
    await mission.rook.slash("orders", **{"away-until": "Friday 9am EST"})
    assert times(mission.card) == [MONDAY + 4 * DAY + 14 * HOUR]
    await mission.gm.slash("schedule set", when="daily at 20:00")
    assert times(mission.card)[0] == MONDAY + 20 * HOUR


@pytest.mark.parametrize(
    ("options", "named"),
    [({"when": "8pm EST", "timezone": "Europe/Moscow"}, "Moscow"), ({"when": "8pm IST"}, "Dublin")],
)
async def test_a_doubtful_zone_is_refused_and_nothing_changes(mission, options, named):
    version = await mission.version()
    assert named in await mission.gm.slash("schedule set", **options)
    assert await mission.version() == version
