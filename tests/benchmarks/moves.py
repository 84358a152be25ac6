"""A move against the bare durable click, side by side: `python -m tests.benchmarks.moves`.

Both bots are real processes on the loopback stand-in, with SQLite. They are clicked in turn. A time runs from
sending the click to the arrival of its card.
"""

import asyncio
import statistics
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from tests.process.running import RUN, cards, open_table
from tests.standin import BotProcess, StandIn

CLICKS = 150
PLAYERS = ["Vega", "Rook", "Lumen", "Wren"]


async def started(stack, command):
    standin = await stack.enter_async_context(StandIn(channels=8))
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    await stack.enter_async_context(BotProcess(standin, command, folder))
    return standin


async def undo(gm):
    await gm.click((await gm.slash("undo")).message, "Undo it")


async def time_to_card(standin, action):
    before = len(cards(standin))
    interaction = await action
    card = (await standin.until(lambda: cards(standin)[before:]))[0]
    return card.at - interaction.sent_at


async def ufo(standin, channel, units):
    gm, vega, *_, board = await open_table(standin, *PLAYERS, channel=channel)
    spawned = await gm.slash("ufo spawn", template="gleaner", count=units - len(PLAYERS) - 3)
    assert "✓" in spawned.message.text

    async def by_button():
        picker = await vega.click(board, "Attack")
        use = vega.select if "options" in picker.message.controls[0] else vega.click
        return picker.latency, await time_to_card(standin, use(picker.message, "Gleaner 2 ·"))

    async def by_command():
        return None, await time_to_card(standin, vega.slash("ufo attack", target="gleaner 2"))

    async def by_mention():
        before = len(cards(standin))
        post = await vega.say("@Fireteam attack gleaner 2")
        return None, (await standin.until(lambda: cards(standin)[before:]))[0].at - post.at

    return gm, {"attack, button": by_button, "attack, slash": by_command, "attack, typed": by_mention}


CASES = [("ufo, 12 units", ufo, 12), ("ufo, 120 units", ufo, 120)]


def ms(times):
    return statistics.median(times) * 1000


async def main():
    async with AsyncExitStack() as stack:
        bare = await started(stack, [sys.executable, "-m", "tests.benchmarks.floor"])
        standin = await started(stack, RUN)
        clicker = bare.user("Clicker")
        buttons = (await clicker.slash("floor")).message
        print(f"{'':42}{'floor':>8}{'move':>8}{'ratio':>7}{'picker':>8}")
        for (case, prepare, size), channel in zip(CASES, standin.channels, strict=False):
            gm, ways = await prepare(standin, channel, size)
            for way, play in ways.items():
                floors, pickers, moves = [], [], []
                for _ in range(CLICKS):
                    floors.append((await clicker.click(buttons, "Click 1")).latency)
                    picker, move = await play()
                    pickers += [picker] if picker else []
                    moves.append(move)
                    await undo(gm)
                    # The stand-in searches its messages, so it is kept short.
                    for card in cards(standin)[:-3]:
                        del standin.stored[card.id]
                    await asyncio.sleep(0.003)
                picking = f"{ms(pickers):8.2f}" if pickers else ""
                ratio = ms(moves) / ms(floors)
                print(
                    f"{f'{case}: {way}':42}{ms(floors):8.2f}{ms(moves):8.2f}{ratio:7.2f}{picking}", flush=True
                )


if __name__ == "__main__":
    asyncio.run(main())
