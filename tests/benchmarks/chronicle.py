"""The chronicle's processor time as a campaign grows: `python -m tests.benchmarks.chronicle [RULESET]`."""

import asyncio
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chronicle import chronicle
from bot.engine.text.labels import Language
from bot.snapshot import Snapshot
from db import models, store
from db.connection import database
from tests.benchmarks import tables

SIZES = [5_000, 10_000, 20_000]
POST = "She checks the **bolt** and crawls along the fence, *trying* not to think of ||the corn||. " * 3
"""Every third entry has one."""


async def measure(scene, folder):
    async with database(f"sqlite://{folder / 'fireteam.sqlite3'}"):
        tables.install(folder, [(1, 1)], scene)
        row = await store.load(1)
        post = {"author_id": 2, "source": "move", "channel_id": 1, "character": "", "speaker": "Vega"}
        await models.Passage.bulk_create(
            [
                models.Passage(campaign=row, number=number, at=at, text=f"{POST}{number}", **post)
                for number, at, *_ in scene.entries[::3]
            ],
            batch_size=200,
        )
        began = time.process_time()
        file = await chronicle(Snapshot.of(row, scene.rules), Language.EN, 10 * 2**20)
        took = time.process_time() - began
    print(f"{row.version:>6} entries: {took:5.1f} s, {len(file.data) / 2**20:.1f} MB, {file.filename}")


if __name__ == "__main__":
    for size in SIZES:
        with TemporaryDirectory() as folder:
            scene = tables.long_campaign(sys.argv[1] if sys.argv[1:] else "ufo", size)
            asyncio.run(measure(scene, Path(folder)))
