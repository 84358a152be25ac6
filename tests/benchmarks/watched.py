"""`fireteam run`, which also logs each time that its event loop is held for 20 ms or more."""

import asyncio
import time

from bot.cli import app
from bot.client.fireteam import Fireteam

_NAP = 0.005


async def watch(_):
    while True:
        began = time.perf_counter()
        await asyncio.sleep(_NAP)
        if (held := time.perf_counter() - began - _NAP) >= 0.02:
            print(f"held {held * 1000:.0f}")


if __name__ == "__main__":
    Fireteam.on_ready = watch
    app(["run"])
