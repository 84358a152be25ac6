"""What rehearsals cost, and what they cost others: `python -m tests.benchmarks.rehearsals [RUNS]`."""

import asyncio
import sys
import time

from bot.kit.rehearsal.runner import play_runs
from bot.kit.rehearsal.setup import built_in_missions, of_new_squad
from bot.rehearsing import play_all
from tests.benchmarks import tables
from tests.benchmarks.bench import FLOOR, card_after, ms, running, seat, undo
from tests.benchmarks.moves import choose

CLICKS = 100


async def floor_ms():
    async with running(FLOOR) as (bare, _):
        clicker = bare.user("Clicker")
        buttons = (await clicker.slash("floor")).message
        return ms([(await clicker.click(buttons, "Click 1")).latency for _ in range(3 * CLICKS)])


def seconds(work, *args):
    began = time.perf_counter()
    work(*args)
    return time.perf_counter() - began


def costs(floor, runs):
    print(f"{'A squad of 4':32}{'ms a run':>10}{'floors for 100':>16}{'on 2 cores':>12}")
    for name, rules in tables.RULESETS.items():
        for mission in built_in_missions(rules):
            setup = of_new_squad(rules, mission, 4)
            two = seconds(play_all, rules, setup, runs, 2)
            one = seconds(play_runs, rules, setup, range(1, runs + 1))
            each = 1000 * one / runs
            print(
                f"{f'{name} {mission}':32}{each:10.0f}{100 * each / floor:16,.0f}{one / two:11.2f}×",
                flush=True,
            )


async def another_table(floor):
    """One table attacks and undoes while another's GM rehearses, from the click that starts it."""
    async with running() as (standin, bot):
        busy, other = standin.channels[:2]
        table = tables.ufo(12)
        host, *_ = await seat(standin, bot, busy, tables.psyphase(12).scene)
        gm, player, board = await seat(standin, bot, other, table.scene)
        host.channel = busy
        gm_screen = (await host.slash("gm")).message
        await standin.until(lambda: gm_screen.controls, within=30)
        menu = (await host.click(gm_screen, "Rehearse")).message
        screen = (await host.click(menu, "From the present position")).message
        times = []
        while len(times) < CLICKS and "Chance to win" not in screen.text:
            action = await choose(player, board, table)
            began = time.perf_counter()
            times.append((await card_after(standin, action)).at - began)
            await undo(gm)
            await asyncio.sleep(0.05)
        assert "runs" in screen.text, screen.text
        print(
            f"Another table's {len(times)} clicks during a rehearsal, in floors:",
            f"median {ms(times) / floor:.1f}, slowest {1000 * max(times) / floor:.1f}",
        )


def main(runs=100):
    floor = asyncio.run(floor_ms())
    print(f"The floor is {floor:.2f} ms")
    asyncio.run(another_table(floor))
    costs(floor, int(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
