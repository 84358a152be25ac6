"""The aliens' turn is played exactly once, whatever becomes of the real process."""

import asyncio
import json
import os
import signal
import sys

import pytest

from tests.db.databases import journal, sql
from tests.process.conftest import check_log
from tests.process.running import HURRIED, SENDING, boards, cards, fireteam
from tests.standin import BotProcess

STALLING = [sys.executable, "-m", "tests.process.stalling"]
TITLE = "The aliens' turn"


@pytest.fixture
async def stalling_bot(standin, tmp_path):
    async with BotProcess(standin, STALLING, tmp_path) as process:
        yield process
        # A worker outlives a bot that was killed, until its work is done.
        (tmp_path / "go").touch()
    check_log(process)


async def end_the_first_turn_alone(standin):
    vega = standin.user("Vega")
    await vega.slash("campaign create", ruleset="xcom", name="Alone", scenario="first-contact", gm="bot")
    (board,) = await standin.until(lambda: boards(standin))
    picker = (await vega.click(board, "Join")).message
    await vega.click(picker, picker.controls[0]["custom_id"])
    await vega.say("@Fireteam end turn")
    return vega


async def worker_in_mid_turn(bot):
    file = bot.folder / "thinking"
    async with asyncio.timeout(60):
        while True:
            await asyncio.sleep(0.05)
            if pid := file.exists() and file.read_text():
                return int(pid)


async def stored(bot):
    ((state,),) = await sql(bot.url, "SELECT state FROM campaign")
    return json.loads(state)


async def check_played_once(standin, bot):
    await standin.until(lambda: any(TITLE in card.text for card in cards(standin)), within=60)
    state = await stored(bot)
    assert (state["game"]["mission"]["block"], state["bot_turn"]["due"]) == (2, 0)
    assert sum(TITLE in card.text for card in cards(standin)) == 1
    assert [move for _, move, _ in await journal(bot.url, standin.channels[0])].count("clock") == 1


async def test_a_kill_in_mid_turn_stores_none_of_it_and_a_restart_plays_it_once(standin, stalling_bot):
    bot = stalling_bot
    await end_the_first_turn_alone(standin)
    await worker_in_mid_turn(bot)
    before = await stored(bot)
    assert await bot.kill() == -signal.SIGKILL
    (bot.folder / "go").touch()
    assert await stored(bot) == before and before["game"]["mission"]["block"] == 1
    await bot.start()
    await check_played_once(standin, bot)


async def test_a_kill_between_the_turn_and_its_card_posts_the_card_and_plays_no_second_turn(standin, bot):
    def is_the_card(request):
        return request.body["embeds"][0]["title"].startswith(TITLE)

    lost = standin.fail(*SENDING, 503, times=999, when=is_the_card)
    await end_the_first_turn_alone(standin)
    await standin.until(lambda: lost.hits, within=60)
    await bot.kill()
    played = await stored(bot)
    standin.faults.clear()
    await bot.start()
    await check_played_once(standin, bot)
    assert await stored(bot) == played


async def test_a_worker_that_dies_in_mid_turn_does_not_cost_the_turn(standin, stalling_bot):
    await end_the_first_turn_alone(standin)
    os.kill(await worker_in_mid_turn(stalling_bot), signal.SIGKILL)
    (stalling_bot.folder / "go").touch()
    await check_played_once(standin, stalling_bot)
    assert "A worker process died" in stalling_bot.output


async def test_a_campaign_with_no_gm_is_restored_with_the_turn_that_it_owed(standin, stalling_bot):
    bot = stalling_bot
    vega = await end_the_first_turn_alone(standin)
    await worker_in_mid_turn(bot)
    saved = await stored(bot)
    assert (await fireteam(bot, "backup", "monday"))[0] == 0
    await bot.kill()
    (bot.folder / "go").touch()
    (elsewhere := bot.folder / "elsewhere").mkdir()
    restored = BotProcess(standin, HURRIED, elsewhere)
    assert (await fireteam(restored, "restore", "../monday"))[0] == 0
    assert await stored(restored) == saved
    async with restored:
        await check_played_once(standin, restored)
        assert "GM: the bot · Organiser: Vega" in (await vega.slash("campaign seats")).message.text
    check_log(restored)
