"""What 10,000 scheduled campaigns cost a bot that is idle: `python -m tests.benchmarks.schedules`.

Start-up runs from the start of the process to its login at the gateway. Processor time is read from /proc.
"""

import asyncio
import os
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks.bench import megabytes
from tests.process.running import RUN, open_table
from tests.standin import BotProcess, StandIn

CAMPAIGNS = 10_000
STARTS = 5
IDLE_SECONDS = 30

COPY = """
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count)
INSERT INTO campaign
    (channel_id, guild_id, ruleset, version, undoable, delivered, board_version, next_due, mirrored, state)
SELECT n, n, ruleset, version, 0, version, 0, next_due + n, 0, state FROM numbers, campaign WHERE id = 1
"""


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def measure(bot, label):
    starts = []
    for _ in range(STARTS):
        await bot.kill()
        began = time.perf_counter()
        await bot.start()
        starts.append(time.perf_counter() - began)
    await asyncio.sleep(3)
    before = processor_seconds(bot.pid)
    await asyncio.sleep(IDLE_SECONDS)
    share = (processor_seconds(bot.pid) - before) / IDLE_SECONDS
    start = statistics.median(starts)
    print(f"{label:18}start {start:.2f} s   idle {share:.2%} of a core   {megabytes(bot.pid):.0f} MB")


async def main(folder):
    async with StandIn() as standin, BotProcess(standin, RUN, folder) as bot:
        gm, _ = await open_table(standin, scenario="groundwork")
        await gm.slash("schedule set", when="every 36 hours")
        await measure(bot, "1 campaign")
        await bot.kill()
        with closing(sqlite3.connect(folder / "fireteam.sqlite3")) as connection, connection:
            connection.execute(COPY, {"count": CAMPAIGNS - 1})
        await measure(bot, f"{CAMPAIGNS:,} campaigns")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(Path(name)))
