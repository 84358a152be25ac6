"""Races, and a Discord that refuses, drops and delays."""

import asyncio

from tests.process.running import attack, boards, cards, numbers, open_table

SENDING = "POST", r"/channels/\d+/messages"


async def test_a_double_click_acts_once(standin, bot):
    gm, vega, _, board = await open_table(standin, "Vega", "Rook")
    await gm.slash("ufo move", name="extra-action", details="vega")
    picker = (await vega.click(board, "Attack")).message
    await asyncio.gather(vega.click(picker, "Gleaner 1"), vega.click(picker, "Gleaner 1"))
    await standin.message("Vega attacks")
    assert sum("Vega attacks" in card.text for card in cards(standin)) == 1


async def test_players_who_click_at_once_all_get_their_cards_in_order(standin, bot):
    _, *players, board = await open_table(standin, *"ABCDEFGH")
    await asyncio.gather(*(player.click(board, "Pass") for player in players))
    await standin.message("round 2")
    assert numbers(standin) == list(range(1, 18))


async def test_a_card_that_discord_drops_arrives_later_and_in_order(standin, bot):
    _, vega, rook, board = await open_table(standin, "Vega", "Rook")
    standin.fail("POST", "/callback", 404, 10062)
    vega.patience = None
    await vega.click(board, "Pass")
    await attack(rook, board, "Gleaner 1")
    await standin.message("Rook attacks")
    assert numbers(standin) == [1, 2, 3, 4, 5]


async def test_a_card_that_arrived_though_its_answer_was_lost_is_not_repeated(standin, bot):
    _, vega, _, board = await open_table(standin, "Vega", "Rook")
    standin.fail("POST", "/callback", 404, 10062, applied=True)
    await vega.click(board, "Pass")
    await standin.until(lambda: "Yet to act: Rook" in board.text)
    assert numbers(standin) == [1, 2, 3, 4]


async def test_a_card_that_a_crash_held_up_is_posted_at_the_next_start(standin, bot):
    _, vega, board = await open_table(standin, "Vega")
    fault = standin.fail(*SENDING, delay=60, when=lambda request: "attacks" in str(request.body))
    picker = (await vega.click(board, "Attack")).message
    vega.patience = None
    await vega.click(picker, "Gleaner 1")
    await standin.until(lambda: fault.hits)
    await bot.kill()
    await bot.start()
    await standin.message("Vega attacks")
    assert numbers(standin) == [1, 2, 3]


async def test_a_card_that_discord_rejects_is_replaced_by_a_way_to_its_entry(standin, bot):
    _, vega, board = await open_table(standin, "Vega")
    standin.fail(*SENDING, 400, 50035, times=9, when=lambda request: "attacks" in str(request.body))
    await attack(vega, board, "Gleaner 1")
    plain = await standin.message("would not take this move's card")
    assert "Vega attacks Gleaner 1" in (await vega.click(plain, "Open")).message.text


async def test_a_slow_card_does_not_cost_the_click_its_answer(standin, bot):
    _, vega, board = await open_table(standin, "Vega")
    standin.fail(*SENDING, None, delay=3.5)
    click = await attack(vega, board, "Gleaner 1")
    await standin.until(lambda: "✓" in click.message.text)


async def test_a_deleted_board_is_posted_anew(standin, bot):
    _, vega, _, board = await open_table(standin, "Vega", "Rook")
    await standin.delete(board)
    await vega.click(cards(standin)[0], "Pass")
    await standin.until(lambda: any("Yet to act: Rook" in each.text for each in boards(standin)))


async def test_a_missing_permission_is_named_and_nothing_changes(standin, bot):
    _, vega, board = await open_table(standin, "Vega")
    await standin.permit(embed_links=False, send_messages=False)
    refusal = (await vega.click(board, "Pass")).message
    assert refusal.ephemeral and "Send Messages, Embed Links" in refusal.text
    await standin.permit(embed_links=True, send_messages=True)
    await vega.click(board, "Pass")
    assert numbers(standin) == [1, 2, 3]


async def test_without_the_right_to_attach_a_card_goes_without_its_picture(standin, bot):
    gm, _ = await open_table(standin, scenario="groundwork")
    await standin.permit(attach_files=False)
    for _ in range(15):
        await gm.slash("schedule now")
    assert "Council" in (await standin.message("Attach Files")).text


async def test_a_post_reopens_an_archived_thread(standin, bot):
    gm, _ = await open_table(standin, scenario="groundwork", channel=standin.thread)
    await standin.archive()
    await gm.slash("schedule now")
    await standin.message("Global Turn 1/15 is over")
    assert not standin.thread.archived


async def test_a_lost_channel_pauses_the_schedule_and_is_not_tried_for_ever(standin, bot):
    gm, _ = await open_table(standin, scenario="groundwork")
    standin.fail(*SENDING, 404, 10003, times=99)
    await gm.slash("schedule set", when="every day")
    await standin.until(lambda: "its schedule is paused" in bot.output)
    tried = standin.faults[0].hits
    assert "paused" in (await gm.slash("schedule show")).message.text
    await asyncio.sleep(2.5)
    assert standin.faults[0].hits == tried <= 3
