"""SIGTERM and SIGKILL."""

import signal

from tests.benchmarks.kills import play_through_kills
from tests.process.running import SENDING, answer, cards, narrate, numbers, open_table


async def test_sigterm_finishes_the_moves_in_hand_and_turns_new_ones_away(standin, bot):
    gm, vega, _, board = await open_table(standin, "Vega", "Rook")
    slow = standin.fail(*SENDING, None, delay=0.7)
    gm.patience = None
    moves = [await narrate(gm, f"Wave {number}.") for number in range(5)]
    await vega.slash("help")
    await standin.until(lambda: slow.hits)
    bot.send(signal.SIGTERM)
    await standin.until(lambda: "Stopping" in bot.output)
    assert "restarting, and nothing has changed" in await answer(standin, vega.click(board, "Pass"))
    assert await bot.exited() == 0
    assert numbers(standin) == list(range(1, 9)) and all("✓" in move.message.text for move in moves)


async def test_sigterm_does_not_wait_for_ever_and_the_card_comes_at_the_next_start(standin, bot):
    gm, _ = await open_table(standin)
    hang = standin.fail(*SENDING, None, delay=3600, times=99)
    gm.patience = None
    await narrate(gm, "Rain.")
    await standin.until(lambda: hang.hits)
    assert await bot.kill(signal.SIGTERM) == 1 and "Stopped with work in hand" in bot.output
    standin.faults.clear()
    await bot.start()
    await standin.until(lambda: "Rain." in cards(standin)[-1].text)
    assert numbers(standin) == [1, 2]


async def test_kills_lose_and_double_nothing(url, tmp_path):
    tally = await play_through_kills(url, tmp_path, kills=3)
    assert tally.faults == [] and tally.acknowledged and tally.rollovers
