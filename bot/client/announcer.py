"""Getting every committed card into its channel, once and in order, and keeping the board up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

import discord

from bot.client.outbox import Outbox, is_channel_closed
from bot.client.reply import DISCORD_ERRORS, report_fault
from bot.client.ticks import tick
from bot.engine.play.clock import is_bot_due
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Refusal, say
from bot.referee import Played, Referee
from bot.screens.context import ScreenContext
from bot.screens.screen import Screen
from db import store
from db.outages import UNAVAILABLE, cause_of

log = logging.getLogger(__name__)

AT_ONCE = 30
"""Campaigns handled per sweep. At three requests each, that keeps under Discord's 50 a second."""
RETRY_AFTER = (2, 10, 30, 60, 300)
"""Seconds between retries. An outage repeats the last for ever; other faults wait for the next move."""

Respond = Callable[[Screen], Awaitable[bool]]


@dataclass(slots=True)
class _Work:
    """A campaign with cards or a board still to post. Each flush records what was delivered."""

    outbox: Outbox
    mirror: tuple[int, Outbox] | None = None
    """The id of the mirror's row, and its outbox."""
    needs_flush: bool = False
    is_flushing: bool = False
    in_doubt: bool = False
    """After a crash or a failure, a card may have reached the mirror without being recorded."""
    failures: int = 0


class Announcer:
    def __init__(self, client: discord.Client, referee: Referee, pause: float) -> None:
        """Moves that come within `pause` seconds of each other share one edit of the board."""
        self._client = client
        self._referee = referee
        self._pause = pause
        self._work: dict[int, _Work] = {}
        self._retry_at: dict[int, int] = {}
        # Never cancel these: one that is waiting out a global rate limit would block discord.py for good.
        self._tasks: set[asyncio.Task[None]] = set()

    async def announce(self, played: Played, respond: Respond | None = None) -> None:
        """Post an entry's card, as the answer to its interaction if it can be. This never raises."""
        snapshot, number, channel = played.snapshot, played.entry.number, played.snapshot.row.channel_id
        outbox = self._work_for(channel).outbox
        outbox.delivered = max(outbox.delivered, snapshot.row.delivered)
        async with outbox.lock:
            try:
                if outbox.delivered < number - 1:
                    latest = await self._referee.load(channel)
                    outbox.delivered = max(outbox.delivered, latest.row.delivered)
                    await outbox.catch_up(latest, number - 1)
                if outbox.delivered < number and played.card and not (respond and await respond(played.card)):
                    await outbox.post(snapshot, played.entry, played.card)
                outbox.delivered = max(outbox.delivered, number)
            except (*DISCORD_ERRORS, *UNAVAILABLE, Refusal) as error:
                log.warning("Card %d for channel %d waits: %s", number, channel, cause_of(error))
            except Exception:
                report_fault(f"Card {number} for channel {channel}")
        self.flush_pending(channel, at_once=snapshot.campaign.began == number or not snapshot.row.board_id)
        if is_bot_due(snapshot.campaign, played.entry.at):
            self._start(self._play_bot_turn(channel))

    async def _play_bot_turn(self, channel: int) -> None:
        """The players need not wait for the clock's sweep. If this fails, the sweep finds it still owed."""
        try:
            played = await tick(self._referee, channel)
        except Exception as error:
            log.warning("The bot's turn in channel %d waits: %s", channel, cause_of(error))
            self.recover([channel])
        else:
            if played:
                await self.announce(played)

    def announce_soon(self, played: Played) -> None:
        self._start(self.announce(played))

    def flush_pending(self, channel: int, *, at_once: bool = True, in_doubt: bool = False) -> None:
        """In the background, post any pending cards and update the board."""
        work = self._work_for(channel)
        work.needs_flush = True
        work.in_doubt |= in_doubt or channel in self._retry_at
        self._retry_at.pop(channel, None)
        if not work.is_flushing:
            work.is_flushing = True
            self._start(self._keep_flushing(channel, work, 0 if at_once else self._pause))

    def recover(self, channels: Iterable[int]) -> None:
        """Queue channels that may have unposted cards. `retry` takes them a few at a time."""
        self._retry_at |= dict.fromkeys(channels, 0)

    def retry(self, now: int, most: int = AT_ONCE) -> None:
        for channel in list(islice((channel for channel, at in self._retry_at.items() if at <= now), most)):
            self.flush_pending(channel)

    async def finish(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def forget(self, channel: int) -> None:
        """The channel's campaign is gone, and a new one will count its cards from 1."""
        self._work.pop(channel, None)
        self._retry_at.pop(channel, None)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _work_for(self, channel: int) -> _Work:
        if channel not in self._work:
            self._work[channel] = _Work(Outbox(self._client, channel))
        return self._work[channel]

    async def _keep_flushing(self, channel: int, work: _Work, pause: float) -> None:
        try:
            while work.needs_flush:
                await asyncio.sleep(pause)
                if self._work.get(channel) is not work:
                    return
                work.needs_flush, pause = False, self._pause
                await self._flush_once(channel, work)
        except Refusal:
            # The channel has no campaign, or one whose ruleset is not loaded.
            pass
        except (*DISCORD_ERRORS, *UNAVAILABLE) as error:
            log.warning("Channel %d is behind: %s", channel, cause_of(error))
            is_refused = (
                isinstance(error, discord.HTTPException) and error.code and error.status in (400, 403, 404)
            )
            self._try_later(channel, work, for_ever=not is_refused)
            return
        except Exception:
            # discord.py closes its session under us when the token is reset. The next start catches up.
            if not self._client.is_closed():
                report_fault(f"The board of channel {channel}")
            self._try_later(channel, work, for_ever=False)
            return
        finally:
            work.is_flushing = False
        work.failures = 0
        if self._work.get(channel) is work and not work.outbox.lock.locked():
            del self._work[channel]

    def _try_later(self, channel: int, work: _Work, *, for_ever: bool) -> None:
        if for_ever or work.failures < len(RETRY_AFTER):
            wait = RETRY_AFTER[min(work.failures, len(RETRY_AFTER) - 1)]
            self._retry_at[channel] = self._referee.now() + wait
        work.failures += 1
        work.in_doubt = True

    async def _flush_once(self, channel: int, work: _Work) -> None:
        snapshot = await self._referee.load(channel)
        ctx = ScreenContext.public(snapshot, self._referee.now())
        try:
            await work.outbox.deliver(ctx, snapshot.row)
        except discord.HTTPException as error:
            if not is_channel_closed(error):
                raise
            await self._referee.stop_clock(channel, say("schedule-no-channel"))
            log.warning("Cannot post in channel %d, so its schedule is paused: %s", channel, error)
            return
        if mirror := await store.mirror(snapshot.row):
            if work.mirror is None or work.mirror[0] != mirror.id:
                work.mirror = mirror.id, Outbox(self._client, mirror.channel_id, is_mirror=True)
            try:
                await work.mirror[1].deliver(ctx, mirror, in_doubt=work.in_doubt)
            except discord.HTTPException as error:
                if not is_channel_closed(error):
                    raise
                await store.set_mirror(snapshot.row, None)
                await self._referee.write_entry(channel, None, "mirror", _tell_of_lost_mirror, undoable=False)
                work.needs_flush = True


def _tell_of_lost_mirror(turn: Turn[Any]) -> None:
    turn.title(say("mirror-lost"))
    turn.call_organisers()
