"""Races, and a Discord that refuses, drops and delays."""

import asyncio

import pytest

from tests.db.databases import make_due
from tests.process.running import (
    SENDING,
    answer,
    attack,
    boards,
    cards,
    narrate,
    numbers,
    open_base,
    open_table,
    take_cover,
)
from tests.standin.rest import DEFER_UPDATE

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def bot(shared_bot):
    return shared_bot


@pytest.fixture
def standin(bot):
    return bot.standin


async def test_a_double_click_acts_once(standin):
    gm, vega, _, board = await open_table(standin, "Vega", "Rook")
    await gm.slash("ufo move", name="extra-action", details="vega")
    picker = (await vega.click(board, "Attack")).message
    await asyncio.gather(vega.click(picker, "Gleaner 1"), vega.click(picker, "Gleaner 1"))
    await standin.message("Vega attacks")
    assert sum("Vega attacks" in card.text for card in cards(standin)) == 1


async def test_players_who_move_at_once_all_get_their_cards_in_order(standin):
    _, *players, _ = await open_table(standin, *"ABCDEFGH")
    await asyncio.gather(*(take_cover(player) for player in players))
    await standin.message("round 2")
    assert numbers(standin) == list(range(1, 18))


async def test_a_card_that_discord_drops_arrives_later_and_in_order(standin):
    _, vega, rook, board = await open_table(standin, "Vega", "Rook")
    standin.fail("POST", "/callback", 404, 10062)
    vega.patience = None
    await take_cover(vega)
    await attack(rook, board, "Gleaner 1")
    await standin.message("Rook attacks")
    assert numbers(standin) == [1, 2, 3, 4, 5]


async def test_a_card_that_arrived_though_its_answer_was_lost_is_not_repeated(standin):
    _, vega, _, board = await open_table(standin, "Vega", "Rook")
    standin.fail("POST", "/callback", 404, 10062, applied=True)
    await take_cover(vega)
    await standin.until(lambda: "Yet to act: Rook" in board.text)
    assert numbers(standin) == [1, 2, 3, 4]


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 240000)])
async def test_a_card_that_discord_rejects_is_replaced_by_a_way_to_its_entry(standin, status, code):
    _, vega, board = await open_table(standin, "Vega")
    standin.fail(*SENDING, status, code, times=9, when=lambda request: "attacks" in str(request.body))
    await attack(vega, board, "Gleaner 1")
    plain = await standin.message("would not take this move's card")
    assert "Vega attacks Gleaner 1" in (await vega.click(plain, "Open")).message.text


async def test_a_slow_card_does_not_cost_the_click_its_answer(standin):
    _, vega, board = await open_table(standin, "Vega")
    standin.fail(*SENDING, None, delay=2.5)
    click = await attack(vega, board, "Gleaner 1")
    await standin.until(lambda: "✓" in click.message.text)
    assert click.response_type == DEFER_UPDATE


async def test_a_deleted_board_is_posted_anew(standin):
    _, vega, _, board = await open_table(standin, "Vega", "Rook")
    await standin.delete(board)
    await vega.click(cards(standin)[0], "Pass")
    await standin.until(lambda: any("Yet to act: Rook" in each.text for each in boards(standin)))


async def test_a_missing_permission_is_named_and_nothing_changes(standin):
    _, vega, _ = await open_table(standin, "Vega")
    await standin.permit(embed_links=False, send_messages=False)
    refusal = (await take_cover(vega)).message
    assert refusal.ephemeral and "Send Messages, Embed Links" in refusal.text
    await standin.permit(embed_links=True, send_messages=True)
    await take_cover(vega)
    assert numbers(standin) == [1, 2, 3]


async def test_without_the_right_to_attach_a_card_goes_without_its_picture(standin, bot):
    gm, _ = await open_base(standin)
    await standin.permit(attach_files=False)
    for count in range(3, 18):
        assert await make_due(bot.url, gm.channel)
        await standin.until(lambda count=count: count in numbers(standin))
    assert "Council" in (await standin.message("Attach Files")).text


async def test_a_post_reopens_an_archived_thread(standin):
    gm, _ = await open_table(standin, scenario="groundwork", channel=standin.thread)
    await standin.archive()
    await gm.slash("schedule now")
    await standin.message("Global Turn 1/15 is over")
    assert not standin.thread.archived


async def test_a_move_in_a_locked_thread_is_refused_and_the_schedule_stays(standin):
    """A moderator can still use commands there, and the bot's permissions do not show the lock."""
    gm, _ = await open_base(standin, channel=standin.thread)
    await standin.archive(False, locked=True)
    assert "thread is locked" in await answer(standin, narrate(gm, "Rain."))
    await standin.archive(False)
    await narrate(gm, "Sun.")
    await standin.message("Sun.")
    assert numbers(standin) == [1, 2, 3] and "paused" not in (await gm.slash("schedule show")).message.text


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001), (400, 50083)])
async def test_a_lost_channel_pauses_the_schedule_and_is_not_tried_for_ever(standin, bot, status, code):
    gm, _ = await open_table(standin, scenario="groundwork")
    standin.fail(*SENDING, status, code, times=99)
    await gm.slash("schedule set", when="every day")
    await standin.until(lambda: f"{gm.channel.id}, so its schedule is paused" in bot.output)
    tried = standin.faults[0].hits
    assert "paused" in (await gm.slash("schedule show")).message.text
    await asyncio.sleep(0.5)
    assert standin.faults[0].hits == tried <= 3


ROUTES = {
    "answer": ("POST", "/callback"),
    "card": SENDING,
    "history": ("GET", "/messages$"),
    "board": ("PATCH", "/channels/"),
}


@pytest.mark.parametrize(
    ("status", "applied", "times"), [(429, False, 6), (503, False, 1), (502, True, 1), (403, False, 2)]
)
async def test_with_every_route_failing_each_card_comes_once_and_the_schedule_runs_on(
    standin, status, applied, times
):
    """Six 429s are more than discord.py retries. A 403 without a code is a proxy's, not the channel's."""
    gm, vega, _, board = await open_table(standin, "Vega", "Rook")
    await gm.slash("schedule set", when="every day")
    faults = {
        name: standin.fail(*route, status, applied=applied, times=times) for name, route in ROUTES.items()
    }
    vega.patience = gm.patience = None
    await take_cover(vega)
    await standin.until(lambda: faults["answer"].hits)
    await narrate(gm, "Rain.")
    await standin.until(lambda: len(cards(standin)) >= 6 and "Yet to act: Rook" in board.text, within=15)
    assert numbers(standin) == [1, 2, 3, 4, 5, 6] and boards(standin) == [board]
    assert faults["card"].hits and faults["board"].hits and "paused" not in board.text


async def test_an_outage_is_tried_for_as_long_as_it_lasts(standin):
    gm, _ = await open_table(standin)
    standin.fail(*SENDING, 503, times=5)
    await narrate(gm, "Rain.")
    await standin.message(lambda message: "Rain." in message.text and not message.ephemeral)


async def test_a_deferral_whose_answer_is_lost_does_not_leave_the_user_waiting(standin):
    gm, _ = await open_table(standin)
    standin.fail(*SENDING, None, delay=2.3)
    standin.fail("POST", "/callback", 403, applied=True)
    assert "✓" in await answer(standin, narrate(gm, "Rain."))


async def test_a_board_too_old_to_edit_is_posted_anew(standin):
    _, vega, _, board = await open_table(standin, "Vega", "Rook")
    standin.fail("PATCH", f"/{board.id}", 429, 30046, times=99)
    await vega.click(board, "Pass")
    await standin.until(
        lambda: board not in boards(standin) and "Yet to act: Rook" in boards(standin)[0].text
    )


async def test_a_request_that_hangs_holds_up_no_other_rollover_and_is_made_again(standin, bot):
    stuck, other = standin.channels[:2]
    for channel in (stuck, other):
        await open_base(standin, channel=channel)
    sessions = standin.gateway.sessions, standin.gateway.resumes
    hang = standin.fail("POST", f"/channels/{stuck.id}/messages", None, delay=3600)
    assert await make_due(bot.url, stuck)
    await standin.until(lambda: hang.hits)
    assert await make_due(bot.url, other)
    assert (await standin.message("Global Turn 1/15 is over")).channel is other
    await standin.until(lambda: numbers(standin, stuck) == [1, 2, 3], within=8)
    assert (standin.gateway.sessions, standin.gateway.resumes) == sessions


async def test_a_flood_waits_behind_itself_and_its_excess_is_turned_away(standin):
    gm, _ = await open_table(standin)
    _, vega, _, board = await open_table(standin, "Vega", "Rook", channel=standin.channels[1])
    standin.fail("POST", f"/channels/{gm.channel.id}/messages", None, delay=1)
    gm.patience = None
    flood = [await narrate(gm, f"Wave {number}.") for number in range(60)]
    await vega.click(board, "Pass")
    assert not flood[3].message
    await standin.until(lambda: all(each.message and each.message.text for each in flood), within=10)
    assert ["Too many" in each.message.text for each in flood] == [False] * 30 + [True] * 30
    assert numbers(standin, gm.channel) == list(range(1, 32))


async def test_a_command_of_another_version_is_answered(standin):
    standin.commands.append({"id": "1", "name": "retired"})
    assert "no longer has this command" in await answer(standin, standin.user("Vega").slash("retired"))


@pytest.mark.parametrize("code", [None, 1001, 4000])
async def test_a_move_made_while_the_gateway_is_down_is_played_once_it_resumes(standin, code):
    _, vega, _, _ = await open_table(standin, "Vega", "Rook")
    sessions = standin.gateway.sessions
    await standin.gateway.drop(code)
    await take_cover(vega)
    assert numbers(standin) == [1, 2, 3, 4] and standin.gateway.sessions == sessions


async def test_a_command_that_expired_while_the_gateway_was_down_is_not_played_but_a_typed_move_is(standin):
    gm, _ = await open_table(standin)
    standin.gateway.takes_resumes, gm.patience = False, None
    await standin.gateway.drop()
    await narrate(gm, "Discord said that this failed.")
    await gm.say("@Fireteam scene Rain.")
    await asyncio.sleep(3.1)
    standin.gateway.takes_resumes = True
    standin.changed()
    await standin.message("Rain.")
    assert numbers(standin) == [1, 2]
