"""SIGKILLs during play and rollovers: `python -m tests.benchmarks.kills [KILLS]`.

The real bot, with its waits cut short, runs on SQLite, and on PostgreSQL if TEST_POSTGRES_URL is set. In two
channels a GM and a player make moves as fast as they are answered, while three more campaigns fall due again
and again. The bot is killed at a random moment within half a second of each login. Half the time Discord
then forgets its nonces, as after a long downtime. At the end the journal is compared with what people saw.
"""

import asyncio
import itertools
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tests.db.databases import KINDS, empty_database, journal, make_due, sql
from tests.process.running import HURRIED, narrate, numbers, open_base
from tests.standin import BotProcess, StandIn


@dataclass
class Tally:
    acknowledged: int = 0
    cut_short: int = 0
    """Moves that were in hand at a kill. Each may have been stored or not."""
    rollovers: int = 0
    owed: int = 0
    """Kills that left a stored entry without its card."""
    cards: int = 0
    faults: list = field(default_factory=list)


async def _play(standin, act, made, serial):
    while True:
        made[mark := next(serial)] = False
        shown = await act(mark)
        await standin.until(lambda shown=shown: shown.message.text)
        assert "✓" in shown.message.text or not shown.message.ephemeral, shown.message.text
        made[mark] = True


async def _fall_due(url, channels, due, stop):
    while not stop.is_set():
        for channel in channels:
            due[channel.id] += await make_due(url, channel)
        await asyncio.sleep(0.02)


def _acts(gm, player):
    """Each move carries a mark of its own. One's card is posted, and the other's is its answer."""
    return [
        lambda mark: narrate(gm, f"Mark {mark}."),
        lambda mark: player.slash("ufo move", name="away", details=f"{mark} minutes"),
    ]


async def _stored_marks(url):
    marks = Counter()
    for move, at, record in await sql(url, "SELECT move, at, record FROM entry"):
        if move == "scene":
            marks[int(re.search(r"Mark (\d+)", record)[1])] += 1
        elif move == "away":
            marks[(int(re.search(r"\d{10}", record)[0]) - at) // 60] += 1
    return marks


async def play_through_kills(url, folder, kills):
    tally, generator, serial = Tally(), random.Random(1), itertools.count(100)
    made, due = {}, Counter()
    async with StandIn(5) as standin, BotProcess(standin, HURRIED, folder, FIRETEAM_DATABASE_URL=url) as bot:
        acts = []
        for channel in standin.channels[:2]:
            gm, player, _ = await open_base(standin, "Vega", channel=channel)
            acts += _acts(gm, player)
        for channel in standin.channels[2:]:
            await open_base(standin, channel=channel)
        for _ in range(kills):
            stop = asyncio.Event()
            clock = asyncio.create_task(_fall_due(url, standin.channels[2:], due, stop))
            players = [asyncio.create_task(_play(standin, act, made, serial)) for act in acts]
            await asyncio.sleep(generator.uniform(0.05, 0.5))
            await bot.kill()
            stop.set()
            await clock
            for player in players:
                tally.faults += [repr(player.exception())] if player.done() else []
                player.cancel()
            tally.owed += bool(await _owed(standin, url))
            if generator.random() < 0.5:
                standin.forget_nonces()
            await bot.start()
        await _settle(url)
        await _compare(standin, url, made, due, tally)
        tally.faults += standin.violations + [line for line in bot.output.splitlines() if "ERROR" in line]
    return tally


async def _owed(standin, url):
    versions = dict(await sql(url, "SELECT channel_id, version FROM campaign"))
    return [each for each in standin.channels if numbers(standin, each)[-1] < versions[each.id]]


async def _settle(url):
    unsettled = "SELECT id FROM campaign WHERE delivered < version OR next_due <= $1"
    for _ in range(200):
        if not await sql(url, unsettled, int(time.time())):
            return
        await asyncio.sleep(0.05)


async def _compare(standin, url, made, due, tally):
    stored = await _stored_marks(url)
    for channel in standin.channels:
        entries = await journal(url, channel)
        rolled = sum(move == "clock" for _, move, _ in entries)
        if rolled != due[channel.id]:
            tally.faults.append(f"{channel.name} fell due {due[channel.id]} times, and rolled over {rolled}")
        if (shown := numbers(standin, channel)) != list(range(1, len(entries) + 1)):
            odd = [n for n in range(1, len(entries) + 1) if shown.count(n) != 1]
            tally.faults.append(f"{channel.name} has cards out of order, or lacks or repeats {odd}")
        tally.rollovers += rolled
        tally.cards += len(shown)
    for mark, is_acknowledged in made.items():
        if not is_acknowledged <= stored[mark] <= 1:
            tally.faults.append(f"move {mark} is stored {stored[mark]} times")
    tally.acknowledged = sum(made.values())
    tally.cut_short = len(made) - tally.acknowledged


async def main(kills):
    faults = 0
    for kind in KINDS if os.environ.get("TEST_POSTGRES_URL") else KINDS[:1]:
        with tempfile.TemporaryDirectory() as folder:
            async with empty_database(kind, Path(folder)) as url:
                tally = await play_through_kills(url, Path(folder), kills)
        print(f"{kind}, {kills} kills: {tally}", flush=True)
        faults += len(tally.faults)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100)))
