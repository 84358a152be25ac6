"""No table waits for another: long work leaves the event loop, and gives what it would have given on it."""

import asyncio
import os
import time
from pathlib import Path

import pytest

from bot.engine.dice import ReplayedDice, ScriptedDice
from bot.engine.moves.draft import MoveInput
from bot.engine.play.request import Request
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language
from bot.referee import Played, Referee, Refused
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


async def while_another_table_plays(referee, tmp_path, move, **given):
    slow = play(referee, SLOW_TABLE, move, until=str(tmp_path / "go"), **given)
    async with asyncio.timeout(60):
        while not await asyncio.to_thread(Path.exists, tmp_path / "go.waiting"):
            assert not slow.done(), slow.result()
            await asyncio.sleep(0.01)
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


async def test_a_worker_that_overruns_is_stopped():
    with pytest.raises(WorkerFailed) as failure:
        await Workers().run(time.sleep, 600, limit=0.1)
    assert failure.value.reason.key == "worker-overran"


def test_a_replayed_face_is_never_given_to_a_die_that_lacks_it():
    dice = ReplayedDice([3, 8])
    assert dice.roll(6) == 3 and dice.roll(6) <= 6
