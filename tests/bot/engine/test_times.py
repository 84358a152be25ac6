from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, Refusal
from bot.engine.times import (
    Cadence,
    duration,
    read_cadence,
    read_duration,
    read_until,
    read_zone,
    zone_name,
    zones_like,
)

BERLIN = "Europe/Berlin"
english, russian = (Translator(core_catalogue(), language) for language in Language)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def at(stamp):
    """A time in 2027, in Berlin unless it has an offset."""
    wall = datetime.fromisoformat(stamp if stamp[4] == "-" else f"2027-{stamp}")
    return int(wall.replace(tzinfo=wall.tzinfo or ZoneInfo(BERLIN)).timestamp())


NOW = at("01-06 12:00")  # A Wednesday.


def firings(cadence, now, count):
    return [now := cadence.after(now) for _ in range(count)]


def refusal(reader, *args):
    with pytest.raises(Refusal) as caught:
        reader(*args)
    assert "For example: “" in english(caught.value.reason)
    assert "Например: «" in russian(caught.value.reason)
    return caught.value.reason.args["cause"].key.removeprefix("times-")


def each(table):
    return [(typed, right) for spellings, right in table.items() for typed in spellings.split("|")]


SCHEDULES = {
    "every 2 days at 20:00|Every  OTHER day at 8pm|каждые 2 дня в 20:00|через день в 20.00|"
    "at 8 p.m. every second day|every 2nd day at 8 in the evening|every 48h at 20|every 2d 20:00": (
        "01-06 20:00, 01-08 20:00, 01-10 20:00"
    ),
    "раз в три дня в 8 вечера|каждые трое суток в 8 часов вечера": "01-06 20:00, 01-09 20:00, 01-12 20:00",
    "каждые 2 дня в 2 дня": "01-06 14:00, 01-08 14:00",
    "каждый день в час дня": "01-06 13:00, 01-07 13:00",
    "daily at 2:30|once a day at 2:30am|каждый день в 2 часа 30 минут ночи": "01-07 02:30, 01-08 02:30",
    "ежедневно в полночь|daily at 12am|раз в сутки в 12 ночи|@daily": "01-07 00:00, 01-08 00:00",
    "daily at noon|daily at 12pm|daily|at noon": "01-07 12:00, 01-08 12:00",
    "every 2 days": "01-08 12:00, 01-10 12:00",
    "Mondays and Thursdays at 9|по понедельникам и четвергам в 9|пн, чт 9:00|mon thu 9|0 9 * * 1,4|"
    "every Monday and every Thursday at 9 o'clock|в 9 утра по пн и по чт": (
        "01-07 09:00, 01-11 09:00, 01-14 09:00"
    ),
    "weekdays at 9 and 21|по будням в 9 и в 21|пн-пт 9:00, 21:00|с понедельника по пятницу в 9 и 21|"
    "every weekday at 9am and 9pm|0 9,21 * * MON-FRI": (
        "01-06 21:00, 01-07 09:00, 01-07 21:00, 01-08 09:00, 01-08 21:00, 01-11 09:00"
    ),
    "sat-mon at 9": "01-09 09:00, 01-10 09:00, 01-11 09:00, 01-16 09:00",
    "по выходным в 9|0 9 * * sat-sun": "01-09 09:00, 01-10 09:00, 01-16 09:00",
    "every 2 weeks on Friday at 18:00|every other Friday at 6pm|раз в две недели по пятницам в 18": (
        "01-08 18:00, 01-22 18:00, 02-05 18:00"
    ),
    "every 2 weeks on Monday at 9": "01-11 09:00, 01-25 09:00",
    "every 36 hours|каждые 36 часов|every 1d 12h|каждые полтора дня": "01-08 00:00, 01-09 12:00",
    "every 5 minutes|*/5 * * * *": "01-06 12:05, 01-06 12:10",
    "every minute|каждую минуту|* * * * *": "01-06 12:01, 01-06 12:02",
    "0 9 * * 0|0 9 * * 7|0 9 * * sun-sun": "01-10 09:00, 01-17 09:00",
    "0 9 13 * 5": "01-08 09:00, 01-13 09:00, 01-15 09:00",
    "0 9 */10 * 5": "01-08 09:00, 01-11 09:00, 01-15 09:00",
    "0 0 29 2 *": "2028-02-29 00:00, 2032-02-29 00:00",
}


@pytest.mark.parametrize(("typed", "right"), each(SCHEDULES))
def test_a_schedule_fires_when_it_says(typed, right):
    cadence = Cadence.model_validate_json(read_cadence(typed, BERLIN, NOW).model_dump_json())
    times = [at(stamp) for stamp in right.split(", ")]
    assert firings(cadence, NOW, len(times)) == times
    assert [cadence.before(times[1] - 1), cadence.before(times[1])] == times[:2]


@pytest.mark.parametrize("typed", ["daily at 2:30", "30 2 * * *"])
def test_half_past_two_comes_once_a_day_over_both_clock_changes(typed):
    cadence = read_cadence(typed, BERLIN, NOW)
    spring = ["03-27 02:30+01:00", "03-28 03:00+02:00", "03-29 02:30+02:00"]
    autumn = ["10-30 02:30+02:00", "10-31 02:30+02:00", "11-01 02:30+01:00"]
    assert firings(cadence, at("03-27 00:00"), 3) == list(map(at, spring))
    assert firings(cadence, at("10-30 00:00"), 3) == list(map(at, autumn))
    repeated_hour = at("10-31 02:10+01:00")
    assert [cadence.before(repeated_hour), cadence.after(repeated_hour)] == list(map(at, autumn[1:]))


def test_days_keep_their_local_time_and_hours_keep_their_length():
    eve = at("03-27 20:00")
    assert read_cadence("every 2 days", BERLIN, eve).after(eve) == at("03-29 20:00")
    assert read_cadence("every 48 hours", BERLIN, eve).after(eve) == at("03-29 21:00")


def test_a_schedule_reaches_back_before_it_was_set():
    assert read_cadence("every 2 days at 20:00", BERLIN, NOW).before(NOW) == at("01-04 20:00")
    assert read_cadence("every 36 hours", BERLIN, NOW).before(NOW - 1) == at("01-05 00:00")


@pytest.mark.parametrize(
    ("typed", "in_english", "in_russian"),
    [
        ("every other day at 8pm", "every 2 days at 20:00", "каждые 2 дня в 20:00"),
        ("daily at 9 and 21", "every day at 09:00 and 21:00", "каждый день в 09:00 и 21:00"),
        ("пн, чт 9:00", "on Mondays and Thursdays at 09:00", "по понедельникам и четвергам в 09:00"),
        ("every other Fri at 18", "every 2 weeks on Fridays at 18:00", "каждые 2 недели по пятницам в 18:00"),
        ("mon-fri 9", "on weekdays at 09:00", "по будням в 09:00"),
        ("every 36h", "every 36 hours", "каждые 36 часов"),
        ("every 21 min", "every 21 minutes", "каждую 21 минуту"),
        ("every minute", "every minute", "каждую минуту"),
    ],
)
def test_a_schedule_reads_in_both_languages_as_it_could_be_typed(typed, in_english, in_russian):
    cadence = read_cadence(typed, "Etc/GMT-3", NOW)
    assert english(cadence.text) == f"{in_english} (UTC+3)"
    assert russian(cadence.text) == f"{in_russian} (UTC+3)"
    assert read_cadence(in_english, "Etc/GMT-3", NOW) == read_cadence(in_russian, "Etc/GMT-3", NOW) == cadence


BAD_SCHEDULES = {
    " ": "empty",
    "daily" + " " * 196: "too-long",
    "daily at 9 except Sunday|daily at 9 XYZ|daily at 9 MSK EST|2 раза в день": "unknown-word",
    "every 1st Friday at 9|every 15th day|Monday the 1st": "unknown-word",
    "5 раз в день|3 days a week|every -2 days|every 2 days 3 days|daily at 9 30|every": "unclear",
    "every 2|5": "bare-number",
    "MSK|по Москве": "no-days",
    "daily at 9 CST|daily at 9 IST|0 9 * * * BST": "zone-ambiguous",
    "daily at 9 UTC+15": "zone-offset",
    "Mondays": "no-time",
    "каждую вторую пятницу в 9|every second Friday at 9": "nth-weekday",
    "daily at 25:00|daily at 9:60|daily at 13am|daily at 9,21": "bad-time",
    "daily at 8 and 10pm": "morning-or-evening",
    "Mondays at 9 and Thursdays at 18": "several-times",
    "every 2 days on Monday at 9": "weekdays-and-interval",
    "every 36 hours at 9": "time-and-interval",
    "every 30 seconds|every 0 days|каждую секунду": "too-often",
    "every 262 weeks|every 99999999999999999999 days at 9": "too-rare",
    "monthly|every 6 years": "months",
    "0 0 30 2 *|0 0 31 4,6 *": "never",
    "* * * * * *|0 9 * *": "cron-fields",
    "60 * * * *|0 9 * * 8|*/0 * * * *|0 0 * 2 1#5": "cron-field",
}


@pytest.mark.parametrize(("typed", "cause"), each(BAD_SCHEDULES))
def test_a_bad_schedule_is_refused_with_its_cause(typed, cause):
    assert refusal(read_cadence, typed, BERLIN, NOW) == cause


DURATIONS = {
    "24 hours|сутки|a day|1Д": 86_400,
    "1d 12h|1d12h|1 day and 12 hours|полтора дня": 129_600,
    "90 min|1.5 hours|1,5 часа|an hour and a half|1ч 30м": 5_400,
    "2 дня|двое суток": 172_800,
    "полчаса|half an hour": 1_800,
    "60 seconds": 60,
    "1 year": 31_536_000,
}


@pytest.mark.parametrize(("typed", "seconds"), each(DURATIONS))
def test_durations(typed, seconds):
    assert read_duration(typed) == seconds


@pytest.mark.parametrize(
    ("typed", "cause"),
    each({"24": "bare-number", "59s|0 min|366 days": "duration-range", "1h30|-1h|1,000 min|.": "unclear"}),
)
def test_bad_durations(typed, cause):
    assert refusal(read_duration, typed) == cause


@pytest.mark.parametrize(
    ("seconds", "in_english", "in_russian"),
    [
        (0, "0 minutes", "0 минут"),
        (90, "1 minute 30 seconds", "1 минута 30 секунд"),
        (129_600, "1 day 12 hours", "1 день 12 часов"),
        (21 * 86_400 + 22 * 3_600 + 11 * 60, "21 days 22 hours 11 minutes", "21 день 22 часа 11 минут"),
    ],
)
def test_a_duration_has_the_right_plurals(seconds, in_english, in_russian):
    assert (english(duration(seconds)), russian(duration(seconds))) == (in_english, in_russian)


ABSENCES = {
    "3 days|for 3 days|на 3 дня": "01-09 12:00",
    "на неделю": "01-13 12:00",
    "in 3 days at 9": "01-09 09:00",
    "Friday|до пятницы|послезавтра": "01-08 00:00",
    "Wednesday": "01-13 00:00",
    "Wednesday 18:00|today at 6pm|18:00|до 18 часов|до 6 вечера": "01-06 18:00",
    "tomorrow|до завтра|до полуночи": "01-07 00:00",
    "2027-02-01|1 February|1 февраля|01.02|до 1-го февраля 2027 г.|Feb 1st, 2027|1.2.27": "02-01 00:00",
    "01.02 18:30|2027-02-01T18:30|the 1st of February at 6:30pm": "02-01 18:30",
    "25/02|02/25": "02-25 00:00",
    "Friday 18:00 MSK|до пятницы 18:00 по Москве|Friday at 10am EST": "01-08 16:00",
    "5 January": "2028-01-05 00:00",
}


@pytest.mark.parametrize(("typed", "right"), each(ABSENCES))
def test_away_until(typed, right):
    assert read_until(typed, BERLIN, NOW) == at(right)


BAD_ABSENCES = {
    "01/02|01/02/2027": "day-or-month",
    "2026-12-31|today|6 January|0 days|0001-01-01": "past",
    "2 years|2028-02-01|29 February|9999-12-31|99999999999 days at 9": "too-far",
    "31.02|02.25|2027-13-01": "bad-date",
    "3|until 5": "bare-number",
    "next Friday|Friday the 13th|в пятницу 13-го": "unknown-word",
    "Friday at 9 and 21|Friday Monday|Friday 13|пт 01.02": "unclear",
}


@pytest.mark.parametrize(("typed", "cause"), each(BAD_ABSENCES))
def test_bad_ends_of_an_absence(typed, cause):
    assert refusal(read_until, typed, BERLIN, NOW) == cause


ZONES = {
    "berlin|EUROPE/berlin|Берлин": BERLIN,
    "Москва|МСК|санкт петербург": "Europe/Moscow",
    "new york|America/New York|EST": "America/New_York",
    "São Paulo": "America/Sao_Paulo",
    "istanbul": "Europe/Istanbul",
    "UTC+3|gmt +03:00|+3|etc/gmt-3": "Etc/GMT-3",
    "UTC−5|utc-5": "Etc/GMT+5",
    "МСК+2": "Etc/GMT-5",
    "UTC+5:30": "Asia/Kolkata",
    "utc|UTC+0": "UTC",
}


@pytest.mark.parametrize(("typed", "zone"), each(ZONES))
def test_zones(typed, zone):
    assert read_zone(typed) == read_zone(zone_name(zone)) == zone


ZONED_SCHEDULES = {
    "daily at 20:00 MSK|ежедневно в 20:00 по Москве|каждый день в 8 вечера по московскому времени|"
    "в 20:00 мск ежедневно|daily at 8pm, Moscow time|daily at 20:00 (Europe/Moscow)|0 20 * * * MSK|"
    "ежедневно в 20:00 по Казани|по Питеру в 20:00 по будням|daily at 20:00 in St Petersburg.": (
        "Europe/Moscow",
        "17:00",
    ),
    "8pm EST|daily at 8pm EST|8pm ET every day|daily at 8pm New York time|daily at 8pm Eastern Standard Time|"
    "ежедневно в 20:00 по Нью-Йорку": ("America/New_York", "01:00"),
    "daily at 20:00 UTC+3|daily at 20:00 GMT + 3|daily at 20:00 +03:00": ("Etc/GMT-3", "17:00"),
    "ежедневно в 20:00 МСК+2|в 20:00мск+2": ("Etc/GMT-5", "15:00"),
    "daily at 8pm PST|weekdays 8 pm Pacific time": ("America/Los_Angeles", "04:00"),
    "по пятницам в 21:00 по Киеву": ("Europe/Kyiv", "19:00"),
    "daily at 20:00 UTC+5:30": ("Asia/Kolkata", "14:30"),
    "daily at 20:00 UTC": ("UTC", "20:00"),
}


@pytest.mark.parametrize(("typed", "right"), each(ZONED_SCHEDULES))
def test_a_zone_among_the_words_is_the_schedules_zone(typed, right):
    cadence = read_cadence(typed, BERLIN, NOW)
    assert (cadence.zone, f"{datetime.fromtimestamp(cadence.after(NOW), UTC):%H:%M}") == right


def test_a_zone_among_the_words_must_agree_all_year_with_one_chosen_beside_them():
    read = partial(read_cadence, zone_is_chosen=True)
    assert read("daily at 20 MSK", "Etc/GMT-3", NOW).zone == "Etc/GMT-3"
    assert read("daily at 20 CET", BERLIN, NOW).zone == BERLIN
    assert refusal(read, "daily at 20 MSK", BERLIN, NOW) == "zones-differ"
    assert refusal(read, "daily at 20 UTC+1", BERLIN, NOW) == "zones-differ"


def test_an_abbreviation_of_several_zones_is_refused_and_each_is_offered():
    assert (
        refusal(read_zone, "IST") == refusal(read_until, "Friday 9:00 CST", BERLIN, NOW) == "zone-ambiguous"
    )
    assert zones_like("IST") == ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]


def test_an_offset_has_the_sign_that_people_mean():
    assert read_cadence("daily at 20", read_zone("UTC+3"), NOW).after(NOW) == at("01-06 17:00+00:00")
    assert zone_name(read_zone("UTC-5")) == "UTC−5"


def test_an_unknown_zone_is_refused_with_the_nearest():
    with pytest.raises(Refusal) as caught:
        read_zone("Berlni")
    assert "The nearest: Europe/Berlin" in english(caught.value.reason)
    assert refusal(read_zone, "UTC+15") == refusal(read_zone, "UTC+3:07") == "zone-offset"


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", "UTC"),
        ("berl", BERLIN),
        ("моск", "Europe/Moscow"),
        ("gmt+3", "UTC+3"),
        ("Lodnon", "Europe/London"),
    ],
)
def test_autocomplete_puts_the_best_zone_first(typed, first):
    assert zones_like(typed)[0] == first


WORDS = " ".join([*SCHEDULES, *BAD_SCHEDULES, *DURATIONS, *ABSENCES, *BAD_ABSENCES, *ZONES])
anything = st.text(max_size=20) | st.lists(
    st.sampled_from(sorted(set(WORDS.replace("|", " ").split()))), max_size=6
).map(" ".join)
zones = st.sampled_from([BERLIN, "UTC", "Australia/Lord_Howe", "America/Havana", "America/Nuuk"])


@seeded
@given(anything, zones)
def test_any_input_gives_a_result_or_a_refusal(typed, zone):
    for holds in (
        lambda: read_cadence(typed, zone, NOW).after(NOW) > NOW,
        lambda: 60 <= read_duration(typed) <= 365 * 86_400,
        lambda: NOW < read_until(typed, zone, NOW) <= NOW + 366 * 86_400,
        lambda: ZoneInfo(read_zone(typed)),
    ):
        try:
            assert holds()
        except Refusal as refused:
            assert english(refused.reason) != russian(refused.reason)
    offered = zones_like(typed)
    assert len(offered) <= 25
    assert all(ZoneInfo(read_zone(value)) for value in offered)


@seeded
@given(
    st.sampled_from([typed for typed, _ in each(SCHEDULES)]),
    zones,
    st.sampled_from(["03-14", "03-28", "04-04", "10-03", "10-31", "11-07"]),
    st.integers(-86_400, 86_400),
)
def test_firings_strictly_increase_around_clock_changes(typed, zone, day, shift):
    cadence, now = read_cadence(typed, zone, NOW), at(f"{day} 00:00") + shift
    first, second, third = firings(cadence, now, 3)
    assert now < first <= second - 60 <= third - 120
    assert cadence.before(now) <= now
    assert cadence.after(cadence.before(now)) == first
