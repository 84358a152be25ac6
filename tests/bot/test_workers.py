"""No table waits for another: long work leaves the event loop, and gives what it would have given on it."""

import asyncio
import os
import threading
import time
from functools import partial
from pathlib import Path

import pytest

from bot.client.messages import message
from bot.engine.dice import ReplayedDice, ScriptedDice
from bot.engine.moves.budget import OverBudget, budget, checkpoint
from bot.engine.moves.draft import MoveInput
from bot.engine.moves.names import Names
from bot.engine.play.request import Request
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language
from bot.engine.typed.arguments import read_arguments
from bot.referee import Played, Referee, Refused
from bot.screens.screen import Screen
from bot.testkit import Scene
from bot.workers import WorkerFailed, Workers
from db.connection import database
from tests.bot.slow_rules import Slow

SLOW_TABLE, OTHER_TABLE, GM = 10, 20, 1


@pytest.fixture
async def referee(tmp_path):
    async with database(f"sqlite://{tmp_path / 'test.sqlite3'}"):
        referee = Referee()
        referee.workers.loop_limit = 0
        rules = referee.rulesets["slow"] = Slow()
        for channel in (SLOW_TABLE, OTHER_TABLE):
            await referee.create(1, channel, rules, Table(name="Test", language=Language.EN, gm=GM), None)
        yield referee


def play(referee, channel, move, **given):
    request = Request(GM, "GM", lambda viewer: MoveInput(viewer.rules.moves[move], given))
    return asyncio.create_task(referee.play(channel, request))


async def until_it_waits(slow, tmp_path):
    async with asyncio.timeout(60):
        while not await asyncio.to_thread(Path.exists, tmp_path / "go.waiting"):
            assert not slow.done(), slow.result()
            await asyncio.sleep(0.01)


async def while_another_table_plays(referee, tmp_path, move, **given):
    slow = play(referee, SLOW_TABLE, move, until=str(tmp_path / "go"), **given)
    await until_it_waits(slow, tmp_path)
    assert isinstance(await play(referee, OTHER_TABLE, "join"), Played)
    assert not slow.done()
    (tmp_path / "go").touch()
    return await slow


async def test_a_long_move_is_finished_in_a_worker_with_the_dice_that_it_had_rolled(referee, tmp_path):
    referee.dice = lambda: ScriptedDice([6] * 20)
    played = await while_another_table_plays(referee, tmp_path, "think")
    game = (await referee.load(SLOW_TABLE)).campaign.game
    assert game.process not in (0, os.getpid())
    assert game.faces[:20] == [6] * 20 and len(game.faces) == 21
    assert list(played.entry.record.dice) == game.faces and played.entry.record.sealed
    assert "slow" in played.card.text

    await referee.undo(SLOW_TABLE, GM, played.entry.number)
    assert (await referee.load(SLOW_TABLE)).campaign.game.faces == []


async def test_a_long_list_of_options_holds_up_no_other_table(referee, tmp_path):
    played = await while_another_table_plays(referee, tmp_path, "choose", option="a")
    assert played.draft.values["option"] == "a"


@pytest.mark.parametrize(("then", "reason"), [("die", "worker-died"), ("refuse", "only-gm")])
async def test_a_move_that_fails_in_a_worker_says_why_and_changes_nothing(referee, tmp_path, then, reason):
    refused = await while_another_table_plays(referee, tmp_path, "think", then=then)
    assert isinstance(refused, Refused)
    assert (refused.refusal.reason.key, refused.refusal.waivable) == (reason, then == "refuse")
    snapshot = await referee.load(SLOW_TABLE)
    assert (snapshot.row.version, snapshot.campaign.game.faces) == (1, [])


async def test_a_slow_rollover_holds_up_no_other_tables(referee, tmp_path):
    def set_due(turn, after=""):
        turn.game.rolls_over_after = after
        turn.table.schedule.timer.due = turn.now

    await referee.write_entry(SLOW_TABLE, GM, "test", partial(set_due, after=str(tmp_path / "go")))
    await referee.write_entry(OTHER_TABLE, GM, "test", set_due)
    slow = asyncio.create_task(referee.tick(SLOW_TABLE))
    await until_it_waits(slow, tmp_path)
    assert "rolled over" in (await referee.tick(OTHER_TABLE)).card.text and not slow.done()
    (tmp_path / "go").touch()
    assert "rolled over" in (await slow).card.text


async def test_many_slow_reads_keep_no_other_table_from_its_map():
    workers, go = Workers(), threading.Event()
    workers.loop_limit = -1

    def slow():
        checkpoint()
        go.wait()

    reads = [asyncio.create_task(workers.read(slow)) for _ in range(40)]
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(60):
            assert "embed" in await message(Screen(picture=lambda: None), OTHER_TABLE)
            assert await asyncio.to_thread(int) == 0
    finally:
        go.set()
    await asyncio.gather(*reads)


def test_reading_a_typed_move_gives_way_when_its_time_is_spent():
    scene = Scene(Slow())
    with budget(lambda: True), pytest.raises(OverBudget):
        read_arguments(scene.viewer(GM), MoveInput(scene.rules.moves["think"], {}), "later")
    names = Names(scene.rules.catalogue, [])
    with budget(lambda: True), pytest.raises(OverBudget):
        names.meant_by("gleaner")


async def test_a_worker_that_overruns_is_stopped():
    with pytest.raises(WorkerFailed) as failure:
        await Workers().run(time.sleep, 600, limit=0.1)
    assert failure.value.reason.key == "worker-overran"


def test_a_replayed_face_is_never_given_to_a_die_that_lacks_it():
    dice = ReplayedDice([3, 8])
    assert dice.roll(6) == 3 and dice.roll(6) <= 6
