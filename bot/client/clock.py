"""The clock. The database holds every due time, and one APScheduler job sweeps for those that have come."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler  # type: ignore[import-untyped]

from bot.client.announcer import AT_ONCE
from bot.client.fireteam import Fireteam
from bot.client.ticks import tick
from db import store
from db.outages import UNAVAILABLE, InDoubt

log = logging.getLogger(__name__)

SWEEP_SECONDS: float = 2
_OVERLAPPING_SWEEPS = 10
"""A sweep that waits for one slow campaign must not keep the next sweep from the others."""
_SET_ASIDE = 3600
"""Seconds for which the clock skips a campaign that can neither roll over nor be paused."""


async def sweep(bot: Fireteam) -> bool:
    """True if anything was due. It does not wait for Discord, so a slow channel holds up no other."""
    if bot.limiter.is_closed:
        return False
    now = bot.referee.now()
    with bot.limiter.holding():
        try:
            due = await store.due(now, bot.referee.rulesets)
        except UNAVAILABLE as error:
            _note_outage(bot, error)
            return False
        ready = (c for guild, c in due if bot.serves(guild) and bot.set_aside.get(c, 0) <= now)
        ours = [channel for channel in ready if channel not in bot.rolling_over][:AT_ONCE]
        bot.rolling_over.update(ours)
        outages = await asyncio.gather(*(_tick(bot, channel) for channel in ours))
        _note_outage(bot, next(filter(None, outages), None))
        bot.announcer.retry(now, max(AT_ONCE - len(ours), 1))
    return bool(ours)


async def _tick(bot: Fireteam, channel: int) -> Exception | None:
    """Returns the error if the database is unavailable. The campaign is then retried at the next sweep."""
    try:
        played = await tick(bot.referee, channel)
    except UNAVAILABLE as error:
        if isinstance(error, InDoubt):
            bot.check_for_unposted_cards(channel)
        return error
    except Exception:
        log.warning("The campaign in channel %d cannot be paused either, and waits an hour", channel)
        bot.set_aside[channel] = bot.referee.now() + _SET_ASIDE
    else:
        if played:
            bot.announcer.announce_soon(played)
    finally:
        bot.rolling_over.discard(channel)
    return None


def _note_outage(bot: Fireteam, error: Exception | None) -> None:
    """Log a database outage once when it begins and once when it ends."""
    if error and not bot.is_clock_waiting:
        log.warning("The database is unavailable, so rollovers wait: %s", error)
    elif bot.is_clock_waiting and not error:
        log.info("The database is back")
    bot.is_clock_waiting = error is not None


@contextmanager
def ticking(job: Callable[[], Awaitable[object]]) -> Iterator[None]:
    # APScheduler would log every sweep, and each one that it skips because others are still running.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    scheduler = AsyncIOScheduler(timezone=UTC)
    scheduler.add_job(
        job,
        "interval",
        seconds=SWEEP_SECONDS,
        next_run_time=datetime.now(UTC),
        misfire_grace_time=None,
        coalesce=True,
        max_instances=_OVERLAPPING_SWEEPS,
    )
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown(wait=False)
