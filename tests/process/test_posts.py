"""Typed moves, and what the live service does to posts: edits, deletions, roles and permissions."""

import asyncio

import pytest

from tests.process.running import answer, cards, open_table

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def standin(shared_bot):
    return shared_bot.standin


def count(standin, text):
    return sum(text in each.text for each in standin.messages() if each.from_bot)


async def settled(standin, user):
    """Wait until the bot has answered a post that came after all the others."""
    before = count(standin, "type a move after")
    await user.say("@Fireteam")
    await standin.until(lambda: count(standin, "type a move after") > before)


async def test_a_mention_of_the_bots_role_is_told_how_to_mention_the_bot(standin):
    _, vega, _, _ = await open_table(standin, "Vega", "Rook")
    post = await vega.say("@&Fireteam attack 2")
    await standin.message("mentions my role")
    await vega.edit(post, "I aim. @&Fireteam attack 2")
    await vega.edit(post, "I aim. @Fireteam attack 2")
    await standin.message("Vega attacks Gleaner 2")
    assert count(standin, "mentions my role") == 1


async def test_a_move_added_by_an_edit_is_played_once_even_across_a_restart(standin, shared_bot):
    gm, _ = await open_table(standin)
    post = await gm.say("It gets dark.")
    await asyncio.gather(*(gm.edit(post, "It gets dark. @Fireteam scene Rain.") for _ in range(2)))
    await standin.message("Rain.")
    await standin.unfurl(post)
    await settled(standin, gm)
    await shared_bot.kill()
    await shared_bot.start()
    await gm.edit(post, "It grows dark. @Fireteam scene Rain.")
    await gm.edit(post, "It grows dark. @Fireteam scene Snow.")
    await standin.message("that post has had its move")
    assert [sum(word in card.text for card in cards(standin)) for word in ("Rain.", "Snow.")] == [1, 0]


async def test_an_edit_neither_rolls_again_nor_replays_an_undone_move(standin):
    _, vega, _, _ = await open_table(standin, "Vega", "Rook")
    roll, move = await vega.say("@Fireteam roll 7d1"), await vega.say("@Fireteam move to cover")
    await standin.until(lambda: len(cards(standin)) == 4)
    await vega.say("@Fireteam undo")
    await standin.until(lambda: len(cards(standin)) == 5)
    await vega.edit(roll, "Again! @Fireteam roll 7d1")
    await vega.edit(move, "Oops. @Fireteam move to cover")
    await settled(standin, vega)
    assert (count(standin, "**7**"), len(cards(standin))) == (1, 5)


async def test_a_refused_move_is_mended_by_an_edit(standin):
    _, vega, _, _ = await open_table(standin, "Vega", "Rook")
    post = await vega.say("@Fireteam attack dragon")
    await standin.message("was not made")
    await vega.edit(post, "I aim. @Fireteam attack dragon")
    await vega.edit(post, "I aim. @Fireteam attack gleaner 1")
    await standin.message("Vega attacks Gleaner 1")
    assert count(standin, "was not made") == 1


async def test_an_edit_does_not_play_a_post_from_before_posts_were_remembered(standin):
    gm, _ = await open_table(standin)
    post = await gm.say("It gets dark.")
    post.id -= 3_600_000 << 22
    await gm.edit(post, "It gets dark. @Fireteam scene Rain.")
    await standin.message("too old")
    assert len(cards(standin)) == 1


async def test_why_and_continue_outlive_the_post(standin):
    _, vega, _, _ = await open_table(standin, "Vega", "Rook")
    await standin.delete(await vega.say("@Fireteam attack dragon"))
    assert "no “dragon”" in await answer(standin, vega.click(await standin.message("not made"), "Why?"))
    await standin.delete(await vega.say("@Fireteam attack"))
    picker = (await vega.click(await standin.message("one more choice"), "Continue")).message
    await vega.click(picker, "Gleaner 2")
    await standin.message("Vega attacks Gleaner 2")


async def test_why_gives_the_reason_of_the_time_though_the_move_is_now_legal(standin):
    gm, vega, _, board = await open_table(standin, "Vega", "Rook")
    await vega.click(board, "Pass")
    await vega.say("@Fireteam act under fire")
    pointer = await standin.message("not made")
    then = await answer(standin, vega.click(pointer, "Why?"))
    await gm.slash("ufo move", name="extra-action", details="vega")
    now = (await vega.click(pointer, "Why?")).message
    assert "Vega" in then and now.text == then and now.controls[0]["label"] == "Edit and try again"


async def test_why_gives_a_reason_that_only_playing_the_move_finds(standin):
    gm, _ = await open_table(standin)
    await gm.say("@Fireteam schedule-set whenever")
    assert "whenever" in await answer(standin, gm.click(await standin.message("not made"), "Why?"))


async def test_a_typed_move_is_not_played_where_its_card_cannot_be_posted(standin):
    gm, _ = await open_table(standin)
    await standin.permit(embed_links=False)
    await gm.say("@Fireteam scene Rain.")
    assert (await standin.message("Embed Links")).embeds == []
    await standin.permit(embed_links=True)
    assert "Rain." not in await answer(standin, gm.slash("log"))


async def test_a_suggestions_label_stands_for_its_value(standin):
    gm, vega, _, _ = await open_table(standin, "Vega", "Rook")
    await vega.slash_by_label("ufo attack", "target", "Gleaner 2 · ")
    await standin.message("Vega attacks Gleaner 2")
    assert "Gleaner 1" in await answer(standin, gm.slash_by_label("sheet", "name", "Gleaner 1"))
    await gm.slash_by_label("schedule set", "timezone", "New York", when="daily at 20:00", timezone="new y")
    await standin.message("New York")


async def test_help_sheet_and_the_gms_undo_can_be_typed(standin):
    gm, vega, _, _ = await open_table(standin, "Vega", "Rook")
    await vega.say("@Fireteam help")
    assert "Playing." in await answer(standin, vega.click(await standin.message("End a post"), "Full help"))
    await vega.say("@Fireteam sheet")
    await standin.message("Sheet · Vega")
    await gm.say("@Fireteam sheet lurker")
    await standin.message("not made")
    await gm.say("@Fireteam undo")
    assert "Rook" in await answer(standin, gm.click(await standin.message("is not yours"), "Undo…"))
    assert len(cards(standin)) == 3
