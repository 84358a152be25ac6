"""Getting every committed card into its channel, once and in order, and keeping the board true."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.client.outbox import Outbox
from bot.client.reply import UNDELIVERED, report_fault
from bot.engine.text import Refusal, say
from bot.engine.turn import Turn
from bot.referee import Played, Referee
from bot.screens.look import Look
from bot.screens.screen import Screen
from db import store

log = logging.getLogger(__name__)

_RETRY_AFTER = (2, 10, 60, 300, 1800, 7200)
"""Seconds. After the last, the cards wait for the next move or the next start."""
_SHUT_OUT = (discord.Forbidden, discord.NotFound)

Respond = Callable[[Screen], Awaitable[bool]]


@dataclass(slots=True)
class _Work:
    """A campaign with something in hand. The database is told what was delivered when it is tidied."""

    outbox: Outbox
    is_untidy: bool = False
    in_doubt: bool = False
    """A crash or a failure may have hidden that a card did reach the mirror."""
    tidier: asyncio.Task[None] | None = None
    failures: int = 0
    retry_at: int = 0


class Announcer:
    def __init__(self, client: discord.Client, referee: Referee, pause: float) -> None:
        """Moves that come within `pause` seconds of each other share one edit of the board."""
        self._client = client
        self._referee = referee
        self._pause = pause
        self._work: dict[int, _Work] = {}

    async def announce(self, played: Played, respond: Respond | None = None) -> None:
        """Post an entry's card, as the answer to its interaction if it can be. This never raises."""
        snapshot, number, channel = played.snapshot, played.written.number, played.snapshot.row.channel_id
        outbox = self._work_for(channel).outbox
        outbox.delivered = max(outbox.delivered, snapshot.row.delivered)
        async with outbox.lock:
            try:
                if outbox.delivered < number - 1:
                    latest = await self._referee.look(channel)
                    outbox.delivered = max(outbox.delivered, latest.row.delivered)
                    await outbox.catch_up(latest, number - 1)
                if outbox.delivered < number and played.card and not (respond and await respond(played.card)):
                    await outbox.post(snapshot, played.written, played.card)
                outbox.delivered = max(outbox.delivered, number)
            except UNDELIVERED as error:
                log.warning("Card %d for channel %d waits: %s", number, channel, error)
            except Exception:
                report_fault("A card")
        self.tidy(channel, at_once=snapshot.campaign.began == number or not snapshot.row.board_id)

    def tidy(self, channel: int, *, at_once: bool = True, in_doubt: bool = False) -> None:
        """Soon, post whatever cards are owed and bring the board up to date."""
        work = self._work_for(channel)
        work.is_untidy, work.retry_at = True, 0
        work.in_doubt |= in_doubt
        if work.tidier is None:
            work.tidier = asyncio.create_task(self._keep_tidy(channel, work, 0 if at_once else self._pause))

    def retry(self, now: int) -> None:
        for channel in [channel for channel, work in self._work.items() if 0 < work.retry_at <= now]:
            self.tidy(channel)

    async def finish(self) -> None:
        await asyncio.gather(*(work.tidier for work in self._work.values() if work.tidier))

    def forget(self, channel: int) -> None:
        """The channel's campaign is gone, and a new one will count its cards from 1."""
        if (work := self._work.pop(channel, None)) and work.tidier:
            work.tidier.cancel()

    def _work_for(self, channel: int) -> _Work:
        if channel not in self._work:
            self._work[channel] = _Work(Outbox(self._client, channel))
        return self._work[channel]

    async def _keep_tidy(self, channel: int, work: _Work, pause: float) -> None:
        try:
            while work.is_untidy:
                await asyncio.sleep(pause)
                work.is_untidy, pause = False, self._pause
                await self._tidy_once(channel, work)
            work.failures = 0
            if not work.outbox.lock.locked():
                del self._work[channel]
        except _SHUT_OUT as error:
            await self._referee.stop_clock(channel, say("schedule-no-channel"))
            log.warning("Cannot post in channel %d, so its schedule is paused: %s", channel, error)
        except Refusal:
            # The channel has no campaign, or one whose ruleset is not loaded.
            del self._work[channel]
        except UNDELIVERED as error:
            log.warning("Channel %d is behind: %s", channel, error)
            self._try_later(work)
        except Exception:
            report_fault("A board")
            self._try_later(work)
        finally:
            work.tidier = None

    def _try_later(self, work: _Work) -> None:
        if work.failures < len(_RETRY_AFTER):
            work.retry_at = self._referee.now() + _RETRY_AFTER[work.failures]
        work.failures += 1
        work.in_doubt = True

    async def _tidy_once(self, channel: int, work: _Work) -> None:
        snapshot = await self._referee.look(channel)
        look = Look.public(snapshot, self._referee.now())
        await work.outbox.bring_up(look, snapshot.row)
        if mirror := await store.mirror(snapshot.row):
            try:
                outbox = Outbox(self._client, mirror.channel_id, is_mirror=True)
                await outbox.bring_up(look, mirror, in_doubt=work.in_doubt)
            except _SHUT_OUT:
                await store.set_mirror(snapshot.row, None)
                await self._referee.enact(channel, None, "mirror", _tell_of_lost_mirror, undoable=False)
                work.is_untidy = True


def _tell_of_lost_mirror(turn: Turn[Any]) -> None:
    turn.title(say("mirror-lost"))
    turn.call_gm()
