"""Undo, the log and the recap."""

from bot.engine.text.labels import say
from db import models


async def test_a_player_takes_back_their_own_move_until_dice_are_rolled(mission):
    vega = mission.vega
    await vega.click(mission.board, "Pass")
    assert "not yours" in await mission.rook.slash("undo")
    await vega.click(await vega.slash("undo"), "Undo it")
    assert "Undone #4" in mission.card and "Yet to act: Vega, Rook" in mission.board
    await vega.click(mission.board, "Attack", "Gleaner 1")
    assert "Dice were rolled" in await vega.slash("undo")


async def test_the_gm_undoes_the_latest_moves_first_and_the_journal_only_grows(mission):
    gm, states = mission.gm, []
    for player in (mission.vega, mission.rook):
        states.append((await mission.snapshot()).row.state)
        await player.click(mission.board, "Attack", "Gleaner 1")
    for state in reversed(states):
        await gm.click(await gm.slash("undo"), "Undo it")
        assert (await mission.snapshot()).row.state == state
    assert await models.Entry.all().count() == 7
    assert "~~Vega attacks Gleaner 1" in await mission.watcher.slash("log")
    assert "round 1" in mission.board


async def test_an_undo_that_was_asked_for_before_a_later_move_does_not_take_that_move(mission):
    await mission.vega.click(mission.board, "Pass")
    question = await mission.gm.slash("undo")
    await mission.rook.click(mission.board, "Attack", "Gleaner 1")
    assert "no longer the latest" in await mission.gm.click(question, "Undo it")


async def test_the_opening_cannot_be_undone(server):
    await server.start("ufo")
    assert "nothing to undo" in await server.gm.slash("undo")


async def test_undoing_a_secret_stays_secret(mission):
    await mission.gm.slash("ufo spawn", template="lurker", hidden=True)
    posts = len(mission.posts)
    assert "Undone #4" in await mission.gm.click(await mission.gm.slash("undo"), "Undo it")
    assert len(mission.posts) == posts and "Undone" not in await mission.vega.slash("log")


async def test_the_log_pages_back_to_the_first_entry(mission):
    for _ in range(12):
        mission.now += 60
        await mission.gm.say("@Fireteam scene Rain")
    log = await mission.watcher.slash("log")
    assert "#15" in log and "`#3`" not in log
    assert "Redbrook" in await mission.watcher.click(log, "Earlier", "#1 ")


async def test_the_recap_tells_what_happened_since_my_move_and_what_is_awaited_of_me(mission):
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    assert "Nothing is awaited of you" in await mission.vega.click(mission.board, "Recap")
    await mission.rook.click(mission.board, "Attack", "Gleaner 2")
    recap = await mission.vega.click(mission.board, "Recap")
    assert "Your move: Vega" in recap and "Rook attacks Gleaner 2" in recap and "Vega attacks" not in recap
    assert "Vega attacks" in await mission.watcher.slash("recap")


async def test_a_long_recap_is_read_to_its_end_in_pages(mission):
    for number in range(6):
        await mission.gm.slash("ufo move", name="scene", details=f"Part {number}. " + "Words. " * 200)
    recap, read = await mission.vega.slash("recap"), ""
    while "Read on" in recap.buttons:
        read += recap.text
        recap = await mission.vega.click(recap, "Read on")
    assert [(read + recap.text).count(f"Part {number}.") for number in range(6)] == [1] * 6


async def test_only_its_readers_learn_that_a_note_was_undone(mission):
    await mission.gm.slash("ufo move", name="note", details="rook You are the traitor")
    cards = len(mission.cards)
    await mission.gm.click(await mission.gm.slash("undo"), "Undo it")
    assert len(mission.cards) == cards and "Undone" in await mission.rook.slash("log")


async def test_a_move_that_only_showed_something_is_refused_with_no_hint_of_what(mission):
    def look(turn):
        turn.title(say("card-untitled"))
        turn.dice.roll()

    await mission.bot.referee.write_entry(mission.channel.id, mission.vega.id, "pass", look)
    assert "if only empty ground" in await mission.vega.slash("undo")
