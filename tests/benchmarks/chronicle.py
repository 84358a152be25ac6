"""The chronicle's processor time as a campaign grows: `python -m tests.benchmarks.chronicle [RULESET]`."""

import asyncio
import json
import sys
import time
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chronicle import chronicle
from bot.engine.journal.entry import apply_undo_patch, undo_patch
from bot.engine.text.labels import Language
from bot.snapshot import Snapshot
from db import models, store
from db.connection import database
from tests.benchmarks import tables

PLAYED, REPEATS = 1_000, [5, 10, 20]
POST = "She checks the **bolt** and crawls along the fence, *trying* not to think of ||the corn||. " * 3
"""Every third entry has one."""


def repeated(scene, times):
    """The same journal several times over, which is much quicker than playing it."""
    count, first, longer = len(scene.entries), scene.state, copy(scene)
    for *_, patch in reversed(scene.entries[1:]):
        first = apply_undo_patch(first, patch)
    longer.entries, last = [], json.loads(scene.state)
    for offset in range(0, count * times, count):
        for number, at, user, move, readers, _, record, patch in scene.entries:
            steps = [[*s[:2], s[2] + offset] if s[1] == ["began"] else s for s in json.loads(patch or "[]")]
            patch = json.dumps(steps) if number > 1 else undo_patch(first, longer.state) * bool(offset)
            number += offset
            longer.entries.append(
                (number, at, user, move, readers, (number - 1) * (number > 2), record, patch)
            )
        longer.state = json.dumps(last | {"began": last["began"] + offset})
    return longer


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
    played = tables.long_campaign(sys.argv[1] if sys.argv[1:] else "ufo", PLAYED)
    for times in REPEATS:
        with TemporaryDirectory() as folder:
            asyncio.run(measure(repeated(played, times), Path(folder)))
