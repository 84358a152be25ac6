"""Schedules, deadlines, reminders and being away, on a clock that starts on a Monday at 00:00 UTC."""

import asyncio
import re

import pytest

from bot.referee import Referee
from tests.db.databases import KINDS
from tests.playing.server import DAY, HOUR, MONDAY

pytestmark = pytest.mark.parametrize("server", KINDS, indirect=True)


@pytest.fixture
async def base(server):
    """A UFO base that rolls over daily at 20:00 UTC."""
    await server.start("ufo", "groundwork", players=2)
    await server.gm.slash("schedule set", when="daily at 20:00")
    return server


def times(seen):
    return [int(epoch) for epoch in re.findall(r"<t:(\d+):f>", seen.text)]


async def turn(server):
    return (await server.snapshot()).campaign.game.base.turn


async def test_setting_a_schedule_answers_with_the_next_three_times(mission):
    zones = await mission.gm.suggestions("schedule set", "timezone", "моск")
    await mission.gm.slash("schedule set", when="каждые 2 дня в 20:00", timezone=next(iter(zones.values())))
    first = MONDAY + 17 * HOUR
    assert times(mission.card) == [first, first + 2 * DAY, first + 4 * DAY]
    assert times(await mission.watcher.slash("schedule show")) == times(mission.card)
    assert times(mission.board) == [first]


@pytest.mark.parametrize("when", ["whenever", "0 0 30 2 *", "every 10 seconds"])
async def test_a_bad_schedule_is_refused_and_the_old_one_stays(base, when):
    refusal = await base.gm.slash("schedule set", when=when)
    assert refusal.private and "Edit and try again" in refusal.buttons
    assert times(await base.gm.slash("schedule show"))[0] == MONDAY + 20 * HOUR


async def test_only_the_gm_sets_the_schedule(base):
    for command in ("pause", "now"):
        assert "Only this campaign's GM" in await base.vega.slash(f"schedule {command}")


async def test_a_global_turn_rolls_over_at_its_time_and_once(base):
    await base.wait(20 * HOUR - 1)
    assert await turn(base) == 1
    await base.wait(1)
    await base.restart()
    await base.wait(1)
    assert await turn(base) == 2 and "Global Turn 1/15 is over" in base.card


async def test_two_processes_roll_over_once(base):
    other = Referee()
    base.now += 20 * HOUR
    other.rulesets, other.now = base.bot.referee.rulesets, base.bot.referee.now
    outcomes = await asyncio.gather(*(each.tick(base.channel.id) for each in (base.bot.referee, other)))
    assert sum(map(bool, outcomes)) == 1 and await turn(base) == 2


async def test_a_clock_that_is_set_back_does_not_repeat_a_rollover(base):
    await base.wait(20 * HOUR)
    await base.wait(-HOUR)
    await base.wait(HOUR)
    assert await turn(base) == 2


async def test_ending_the_turn_just_before_the_rollover_ends_it_once(base):
    base.now += 20 * HOUR
    await base.gm.slash("ufo end-turn")
    await base.wait(0)
    assert await turn(base) == 2


async def test_ending_the_turn_a_second_early_is_not_followed_by_the_rollover(base):
    base.now += 20 * HOUR - 1
    await base.gm.slash("ufo end-turn")
    await base.wait(1)
    assert await turn(base) == 2


async def test_ending_the_turn_just_after_the_rollover_is_refused(base):
    screen = await base.gm.click(await base.gm.slash("gm"), "Schedule")
    await base.wait(20 * HOUR)
    assert "earlier moment" in await base.gm.slash("ufo end-turn")
    assert "earlier moment" in await base.gm.click(screen, "Roll over now")
    assert await turn(base) == 2


async def test_after_a_week_of_downtime_one_rollover_runs_and_the_gm_is_told(base):
    await base.wait(7 * DAY + HOUR)
    await base.wait(1)
    assert await turn(base) == 2
    assert "The bot was down" in base.card and f"<@{base.gm.id}>" in base.card.message.content


async def test_an_undone_rollover_does_not_come_straight_back(base):
    await base.wait(20 * HOUR)
    await base.gm.click(await base.gm.slash("undo"), "Undo it")
    await base.wait(60)
    assert await turn(base) == 1 and times(base.board) == [MONDAY + DAY + 20 * HOUR]


async def test_an_untouched_campaign_pauses_itself_after_three_rollovers(base):
    await base.wait(20 * HOUR)
    for _ in range(6):
        await base.wait(DAY)
    assert await turn(base) == 4 and "Nobody has played for 3 rollovers" in base.card
    await base.gm.slash("schedule resume")
    await base.wait(DAY)
    assert await turn(base) == 5


async def test_pause_resume_extend_and_now_are_buttons_on_the_gms_screen(base):
    gm = base.gm
    screen = await gm.click(await gm.slash("gm"), "Schedule", "Pause")
    await base.wait(DAY)
    assert await turn(base) == 1 and "paused" in base.board
    screen = await gm.submit(await gm.click(screen, "Resume", "Extend"), by="3 hours")
    tuesday = MONDAY + DAY + 20 * HOUR
    assert times(screen) == [tuesday + 3 * HOUR, tuesday + DAY, tuesday + 2 * DAY]
    await gm.click(screen, "Roll over now")
    assert await turn(base) == 2


async def test_a_daily_0230_in_berlin_fires_once_a_day_over_both_clock_changes(base):
    # 28 March and 31 October 2027, at 00:00 UTC. A skipped 02:30 falls at 03:00.
    for change, expected in ((MONDAY + 83 * DAY, [1.5, 25, 48.5]), (MONDAY + 300 * DAY, [0.5, 24.5, 49.5])):
        start = base.now = change - DAY
        await base.gm.slash("schedule set", when="daily at 2:30", timezone="Europe/Berlin")
        fired = []
        while base.now < start + 3 * DAY:
            before = await turn(base)
            await base.wait(HOUR // 2)
            fired += [(base.now - start) / HOUR] * (await turn(base) != before)
        assert fired == expected


async def test_one_reminder_pings_only_those_awaited_and_then_their_orders_play(mission):
    await mission.rook.click(await mission.rook.slash("orders"), "Advance")
    await mission.gm.slash("schedule deadlines", rounds="24 hours")
    await mission.vega.click(mission.board, "Pass")
    for _ in range(23):
        await mission.wait(HOUR)
    assert [card.message.content for card in mission.cards if card.message.content] == [
        f"<@{mission.rook.id}>"
    ]
    await mission.wait(HOUR)
    assert "Rook is absent, and follows standing orders" in mission.card and "→ Gleaner" in mission.card
    assert "round 2" in mission.board and times(mission.board) == [MONDAY + 2 * DAY]


async def test_a_round_ends_early_once_everyone_is_done_and_its_deadline_restarts(mission):
    await mission.gm.slash("schedule deadlines", rounds="24 hours")
    await mission.wait(HOUR)
    for player in (mission.vega, mission.rook):
        await player.click(mission.board, "Pass")
    assert "round 2" in mission.board and times(mission.board) == [MONDAY + 25 * HOUR]


async def test_a_move_from_before_a_reminder_can_still_be_undone(mission):
    await mission.gm.slash("schedule deadlines", rounds="24 hours")
    await mission.vega.click(mission.board, "Pass")
    await mission.wait(20 * HOUR)
    await mission.vega.click(await mission.vega.slash("undo"), "Undo it")
    cards = len(mission.cards)
    await mission.wait(HOUR)
    assert "Yet to act: Vega, Rook" in mission.board and len(mission.cards) == cards


async def test_a_prompt_takes_its_default_at_its_own_deadline(mission):
    gm = mission.gm
    await gm.slash("schedule deadlines", answers="4 hours")
    await gm.slash("ufo move", name="call-roll", details="vega agility")
    await mission.wait(2 * HOUR)
    await gm.slash("ufo move", name="call-roll", details="rook agility")
    await mission.wait(HOUR)
    assert mission.card.message.content == f"<@{mission.vega.id}>"
    await mission.wait(HOUR)
    assert "Vega has not answered, so the default applies" in mission.card and "Rook" not in mission.card
    assert times(await mission.rook.click(mission.cards[-2], "Open")) == [MONDAY + 6 * HOUR]


async def test_nobody_waits_for_or_pings_an_away_player_until_they_are_back(mission):
    await mission.gm.slash("schedule deadlines", rounds="24 hours")
    await mission.rook.slash("orders", **{"away-until": "Friday"})
    assert times(mission.card) == [MONDAY + 4 * DAY] and "Away: Rook" in mission.board
    await mission.wait(20 * HOUR)
    assert mission.card.message.content == f"<@{mission.vega.id}>"
    await mission.vega.click(mission.board, "Pass")
    assert "Rook is absent" in mission.card and "round 2" in mission.board
    await mission.rook.click(await mission.rook.slash("orders"), "I am back")
    await mission.vega.click(mission.board, "Pass")
    assert "round 2" in mission.board and "Yet to act: Rook" in mission.board


async def test_a_rollover_that_fails_pauses_the_schedule_and_changes_nothing(base, monkeypatch):
    monkeypatch.setattr(base.bot.referee.rulesets["ufo"], "rollover", None)
    base.expected_errors = 1
    await base.wait(20 * HOUR)
    await base.wait(DAY)
    assert await turn(base) == 1 and "The rollover failed" in base.card


async def test_with_everyone_away_the_gms_other_moves_end_no_round(mission):
    for person in (mission.vega, mission.rook):
        await person.slash("orders", **{"away-until": "3 days"})
    assert "round 2" in mission.board
    cards = len(mission.cards)
    await mission.gm.slash("ufo move", name="secret-roll", details="d6")
    assert len(mission.cards) == cards
    mission.now += HOUR
    await mission.gm.slash("schedule now")
    assert "round 3" in mission.board


async def test_a_turn_ends_once_when_the_commander_and_the_gm_end_it_together(server):
    await server.start("ufo", "groundwork", players=1)
    await server.vega.slash("ufo move", name="take-command")
    await server.vega.click(server.board, "End")
    await server.gm.slash("schedule now")
    await server.vega.say("@Fireteam end turn")
    assert "Global Turn 2/15" in server.board


async def test_a_round_with_its_own_limit_shows_no_time_of_the_cadence(mission):
    await mission.gm.slash("schedule set", when="every 2 days at 20:00")
    await mission.gm.slash("ufo move", name="schedule-deadlines", details="24h")
    shown = await mission.watcher.slash("schedule show")
    assert re.findall(r"<t:(\d+):f>", shown.text) == [str(mission.now + DAY)]


async def test_a_rollover_calls_the_gm_whatever_the_night_watch_saw(server):
    await server.start("ufo", "groundwork", players=1)
    await server.vega.slash("ufo move", name="take-command")
    for faces in ([6, 6], [1, 1]):
        server.dice += faces
        await server.vega.click(server.board, "End")
        assert server.card.message.content == f"<@{server.gm.id}>" and "Open" in server.card.buttons
        await server.wait(HOUR)
