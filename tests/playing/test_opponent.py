"""The bot's turn for the opposing side, as a table sees it."""

import asyncio

import pytest

from bot.client.ticks import tick
from bot.engine.moves.draft import MoveInput
from bot.engine.play.request import Request
from bot.engine.text.labels import say
from bot.workers import WorkerFailed
from tests.playing.corridor import forged_click, game_of, open_corridor


@pytest.fixture
async def table(server):
    """Two guards in sight of Vega, who has a shield."""
    return await open_corridor(server, (3, "guard"), (4, "guard"), shields=1)


async def split_turn(table):
    """The first alien hits, Vega shields, and the second hits."""
    table.dice += [6, 6]
    await table.vega.click(table.board, "Wait")
    await table.wait(0)
    await table.vega.click(table.card, "Vega: Shield")
    await table.wait(0)


async def test_one_undo_takes_back_the_aliens_whole_turn_though_a_decision_split_it(table):
    first = await table.version() + 2
    await split_turn(table)
    assert (await game_of(table)).block == 2
    question = await table.gm.slash("undo")
    assert f"Undo #{first}: The aliens' turn?" in question and "Grub B shoots" in question
    await table.gm.click(question, "Undo it")
    await table.wait(60)
    game = await game_of(table)
    (vega,) = game.side(False)
    assert (game.block, game.due(), vega.health, vega.shields) == (1, ["a", "b"], 3, 1)
    assert (await table.watcher.slash("log")).markdown.count("~~") == 2 * 3
    assert f"Undo #{first - 1}: Wait" in await table.gm.slash("undo")


async def test_a_turn_that_was_undone_is_played_once_the_gm_is_marked_away(table):
    await split_turn(table)
    await table.gm.click(await table.gm.slash("undo"), "Undo it")
    table.dice += [1, 1]
    await table.gm.say("@Fireteam gm-away 3 days")
    await table.wait(0)
    assert (await game_of(table)).block == 2


async def test_an_unrelated_entry_in_mid_turn_is_not_undone_with_the_turn(table):
    table.dice += [6, 6]
    await table.vega.click(table.board, "Wait")
    await table.wait(0)
    hit = table.card
    await table.rook.slash("join")
    await table.vega.click(hit, "Vega: Shield")
    await table.wait(0)
    await table.gm.click(await table.gm.slash("undo"), "Undo it")
    assert [unit.name for unit in (await game_of(table)).side(False)] == ["Vega", "Rook"]


async def test_a_bot_that_is_killed_before_the_aliens_turn_is_stored_plays_it_once_after_a_restart(table):
    # The referee alone commits the move, so that nothing goes on to play the aliens.
    wait = Request(table.vega.id, "Vega", lambda viewer: MoveInput(viewer.rules.moves["wait"], {}))
    await table.bot.referee.play(table.channel.id, wait)
    table.dice += [1, 1]
    for _ in range(2):
        await table.restart()
        await table.wait(5)
    assert [card.text.count("shoots Vega") for card in table.cards if "aliens' turn" in card] == [2]
    assert (await game_of(table)).block == 2


@pytest.mark.parametrize("failures", [[WorkerFailed(say("worker-died"))], [ZeroDivisionError()] * 2])
async def test_a_failed_turn_pauses_no_schedule_when_a_second_tick_is_next_in_line(table, failures):
    referee, channel = table.bot.referee, table.channel.id
    await table.gm.slash("schedule deadlines", rounds="24 hours")
    wait = Request(table.vega.id, "Vega", lambda viewer: MoveInput(viewer.rules.moves["wait"], {}))
    await referee.play(channel, wait)
    play, errors = referee.workers.play, list(failures)

    async def fail_at_first(*args):
        if errors:
            raise errors.pop()
        return await play(*args)

    referee.workers.play = fail_at_first
    table.dice += [1, 1]
    table.expected_errors = sum(not isinstance(error, WorkerFailed) for error in failures)
    await asyncio.gather(tick(referee, channel), tick(referee, channel))
    await table.wait(60)
    assert not (await table.snapshot()).campaign.table.schedule.paused
    assert (await game_of(table)).block == 2


async def test_no_plan_reaches_a_player(server):
    await open_corridor(server, (4, "brute"), (30, "brute"), played_by="review")
    await server.vega.click(server.board, "Wait")
    await server.wait(0)
    ping = server.card
    plan = await server.gm.click(ping, "Open")
    assert "Grub B" in plan and "To 2" in plan
    seen = [*server.posts, await server.vega.click(ping, "Open")]
    seen += [await server.vega.slash(command) for command in ("log", "recap", "board", "turn", "undo")]
    seen.append(await server.vega.slash("log", number=await server.version()))
    for control in plan.controls:
        values = [option["value"] for option in control.get("options", ())] or [control["custom_id"]]
        seen += [await forged_click(server.vega, value) for value in values]
    assert not [each for each in seen if "Grub B" in each.everything or "To 2," in each.everything]
    assert (await game_of(server)).block == 1
