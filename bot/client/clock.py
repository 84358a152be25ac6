"""The clock. The database holds every due time, and one APScheduler job sweeps for those that have come."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler  # type: ignore[import-untyped]

from bot.client.fireteam import Fireteam
from bot.client.reply import report_fault
from bot.engine.text import say
from db import store

SWEEP_SECONDS = 2
_AT_ONCE = 20
"""Campaigns that roll over side by side, so that one slow channel does not hold up the rest."""


async def sweep(bot: Fireteam) -> bool:
    """True if anything was due."""
    now = bot.referee.now()
    bot.announcer.retry(now)
    channels = [channel for guild, channel in await store.due(now, bot.referee.rulesets) if bot.serves(guild)]
    due = iter(channels)

    async def work() -> None:
        for channel in due:
            await _tick(bot, channel)

    await asyncio.gather(*(work() for _ in channels[:_AT_ONCE]))
    return bool(channels)


async def _tick(bot: Fireteam, channel: int) -> None:
    try:
        played = await bot.referee.tick(channel)
    except store.UNAVAILABLE:
        raise
    except Exception:
        # Left running, it would fail again at every sweep.
        why = say("schedule-fault", reference=report_fault("A rollover"))
        played = await bot.referee.stop_clock(channel, why)
    if played:
        await bot.announcer.announce(played)


@contextmanager
def ticking(job: Callable[[], Awaitable[object]]) -> Iterator[None]:
    # It would log every sweep, and each one that is skipped because the last is still at work.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    scheduler = AsyncIOScheduler(timezone=UTC)
    scheduler.add_job(job, "interval", seconds=SWEEP_SECONDS, misfire_grace_time=None, coalesce=True)
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown(wait=False)
