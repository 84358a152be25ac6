"""All else that people call, at the usual size and at ten times it: the time until the answer is whole.

Each figure is a median in milliseconds. One in brackets is the longest that the event loop was held.
"""

import asyncio
import re
import sys
import time

from bot.referee import Referee
from bot.transfer import read_export
from db.connection import database
from tests.benchmarks import tables
from tests.benchmarks.bench import forget, ms, running, seat, undo

WATCHED = [sys.executable, "-m", "tests.benchmarks.watched"]
SIZES = [(12, 2_000), (120, 20_000)]
STAGES = [tables.ufo, tables.xcom, tables.psyphase]


async def timed(standin, bot, action, runs, before=None, after=None):
    times, held = [], [0]
    for _ in range(runs):
        await (before() if before else asyncio.sleep(0.02))
        mark, began = len(bot.output), time.perf_counter()
        answer = await action()
        if not isinstance(answer, list):
            await standin.until(lambda answer=answer: answer.message.text, within=120)
        times.append(time.perf_counter() - began)
        await asyncio.sleep(0.01)
        held += map(int, re.findall(r"held (\d+)", bot.output[mark:]))
        if after:
            await after()
        forget(standin)
    return f"{ms(times):.0f}" + (f" ({max(held)})" if max(held) else ""), answer


async def at_the_table(standin, bot, channel, table):
    gm, player, board = await seat(standin, bot, channel, table.scene)
    command = f"{table.scene.rules.name} {table.move}"

    def move():
        return player.slash(command, **table.options)

    steps = {
        "picker": (lambda: player.click(board, table.button),),
        "autocomplete": (lambda: player.autocomplete(command, "target", target="1"),),
        "panel": (lambda: player.click(board, "All moves"),),
        "board and map, after a move": (lambda: player.slash("board"), move, lambda: undo(gm)),
        "GM screen": (lambda: gm.slash("gm"),),
        "sheet": (lambda: player.slash("sheet"),),
        "undo, in two clicks": (lambda: undo(gm), move),
        "deadline, all absent": (lambda: gm.slash("schedule now"), None, lambda: undo(gm)),
    }
    return {name: (await timed(standin, bot, act, 9, *rest))[0] for name, (act, *rest) in steps.items()}


async def in_the_journal(standin, bot, channel, scene):
    gm, player, _ = await seat(standin, bot, channel, scene)
    found = {}
    for name, runs in {"recap": 9, "log": 9, "campaign chronicle": 1, "campaign export": 1}.items():
        found[name], answer = await timed(standin, bot, lambda name=name: gm.slash(name), runs)
    (file,) = answer.message.files.values()
    async with database(f"sqlite://{bot.folder / f'{channel.id}.sqlite3'}"):
        began = time.perf_counter()
        await Referee().import_campaign(1, 1, player.id, read_export(file, tables.RULESETS))
        found["import, without Discord"] = f"{ms([time.perf_counter() - began]):.0f}"
    sizes = sorted(len(record.encode()) + len(way.encode()) for *_, record, way in scene.entries)
    return found | {"export, MB": f"{len(file) / 2**20:.1f}", "median entry, bytes": sizes[len(sizes) // 2]}


async def main():
    columns = {}
    async with running(WATCHED) as (standin, bot):
        channels = iter(standin.channels)
        for stage in STAGES:
            for units, entries in SIZES:
                scene = await asyncio.to_thread(tables.long_campaign, stage.__name__, entries)
                found = await at_the_table(standin, bot, next(channels), stage(units))
                found |= await in_the_journal(standin, bot, next(channels), scene)
                columns[f"{stage.__name__} {units}"] = found
    print(f"{'Units':30}", *(f"{name:>13}" for name in columns))
    for row in found:
        print(f"{row:30}", *(f"{column[row]:>13}" for column in columns.values()))


if __name__ == "__main__":
    asyncio.run(main())
