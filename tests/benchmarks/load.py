"""200 campaigns at once, among 10,000 stored: `python -m tests.benchmarks.load [ENTRIES]`.

In each wave every campaign attacks by button at the same moment, and the floor gets 200 clicks. A wave runs
from the first click to the last answer. The GMs then undo, until the journals have grown by ENTRIES.
"""

import asyncio
import statistics
import sys
import time

from bot.engine.state.campaign import Player
from tests.benchmarks import tables
from tests.benchmarks.bench import FLOOR, has_dice, live_board, megabytes, running, undo

ACTIVE, STORED = 200, 10_000


async def wave(actions):
    began = time.perf_counter()
    answers = await asyncio.gather(*actions)
    return len(answers) / (time.perf_counter() - began), answers


async def open_tables(standin, bot):
    """Each has people of its own, since the bot serves one person only a few requests at a time."""
    scene, people = tables.ufo(12).scene, []
    tables.install(bot.folder, [(n, n) for n in range(1, STORED - ACTIVE + 1)], scene)
    table = scene.campaign.table
    vega = table.players.pop(2).characters
    for channel in standin.channels:
        gm, player = (standin.user(name, patience=30) for name in ("GM", "Vega"))
        gm.channel = player.channel = channel
        table.gm, table.players[player.id] = gm.id, Player(name="Vega", characters=vega)
        scene.state = scene.campaign.model_dump_json()
        del table.players[player.id]
        tables.install(bot.folder, [(channel.id, channel.guild)], scene)
        people.append((gm, player, await live_board(standin, gm)))
    return people


async def main(entries=100_000):
    async with running(FLOOR) as (bare, _), running(channels=ACTIVE) as (standin, bot):
        people, clicker = await open_tables(standin, bot), bare.user("Clicker", patience=30)
        buttons = (await clicker.slash("floor")).message
        floors, rates, slowest, memory = [], [], 0, []
        for _ in range(entries // (2 * ACTIVE)):
            pickers = [(player, (await player.click(board, "Attack")).message) for _, player, board in people]
            floors.append((await wave([clicker.click(buttons, "Click 1") for _ in people]))[0])
            known = max(standin.stored)
            began = time.perf_counter()
            _, answers = await wave([player.click(picker, "Gleaner 2 ·") for player, picker in pickers])
            await asyncio.sleep(0.5)
            await standin.until(lambda known=known: len(_attacks(standin, known)) == ACTIVE, within=30)
            rates.append(ACTIVE / (max(card.at for card in _attacks(standin, known)) - began))
            slowest = max(slowest, *(answer.latency for answer in answers))
            for batch in range(0, ACTIVE, 20):
                await asyncio.gather(*(undo(gm) for gm, *_ in people[batch : batch + 20]))
            await asyncio.sleep(1.5)
            memory.append(megabytes(bot.pid))
            _forget(bare, standin)
        floor, rate = map(statistics.median, (floors, rates))
        print(f"{ACTIVE} campaigns: {rate:.0f} moves a second, {rate / floor:.2f} of the floor's {floor:.0f}")
        print(f"The slowest acknowledgement took {slowest:.2f} s")
        print(
            "Megabytes, at each tenth of the run:", *(f"{m:.0f}" for m in memory[:: len(memory) // 10 or 1])
        )


def _attacks(standin, after):
    return [m for id, m in standin.stored.items() if id > after and not m.ephemeral and has_dice(m)]


def _forget(*standins):
    """All but the live boards."""
    for standin in standins:
        standin.interactions.clear()
        standin.requests.clear()
        standin.forget_nonces()
        for message in standin.messages():
            if message.ephemeral or "Yet to act" not in message.text:
                del standin.stored[message.id]


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
