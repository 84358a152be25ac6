"""Getting every committed card into its channel, once and in order, and keeping the board true."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from bot.client.messages import message
from bot.client.reply import UNDELIVERED, report_fault
from bot.engine.events import Illustration
from bot.engine.text import Refusal, say
from bot.referee import Played, Referee
from bot.screens.board import board
from bot.screens.card import card, mark, stand_in
from bot.screens.look import Look
from bot.screens.screen import Screen
from bot.snapshot import Snapshot, Written
from db import store

log = logging.getLogger(__name__)

_RETRY_AFTER = (2, 10, 60, 300, 1800, 7200)
"""Seconds. After the last, the cards wait for the next move or the next start."""
_CANNOT_EDIT = (10008, 30046, 50083)
"""Discord's codes for a message that is deleted, too old, or in an archived thread."""
_TOO_OLD_TO_RECOGNISE = 100

Respond = Callable[[Screen], Awaitable[bool]]


@dataclass(slots=True)
class _Outbox:
    """A channel with work in hand. The database is told what was delivered when the board is tidied."""

    channel: discord.PartialMessageable
    delivered: int
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    is_untidy: bool = False
    tidier: asyncio.Task[None] | None = None
    failures: int = 0
    retry_at: int = 0


class Announcer:
    def __init__(self, client: discord.Client, referee: Referee, pause: float) -> None:
        """Moves that come within `pause` seconds of each other share one edit of the board."""
        self._client = client
        self._referee = referee
        self._pause = pause
        self._boxes: dict[int, _Outbox] = {}

    async def announce(self, played: Played, respond: Respond | None = None) -> None:
        """Post an entry's card, as the answer to its interaction if it can be. This never raises."""
        snapshot, number = played.snapshot, played.written.number
        box = self._box(snapshot.row.channel_id)
        box.delivered = max(box.delivered, snapshot.row.delivered)
        async with box.lock:
            try:
                if box.delivered < number - 1:
                    await self._catch_up(box, await self._referee.look(box.channel.id), number - 1)
                if box.delivered < number and played.card and not (respond and await respond(played.card)):
                    await self._post_card(box, snapshot, number, played.card)
                box.delivered = max(box.delivered, number)
            except UNDELIVERED as error:
                log.warning("Card %d for channel %d waits: %s", number, box.channel.id, error)
            except Exception:
                report_fault("A card")
        self.tidy(box.channel.id, at_once=snapshot.campaign.began == number)

    def tidy(self, channel: int, *, at_once: bool = True) -> None:
        """Soon, post whatever cards are owed and bring the board up to date."""
        box = self._box(channel)
        box.is_untidy, box.retry_at = True, 0
        if box.tidier is None:
            box.tidier = asyncio.create_task(self._keep_tidy(box, 0 if at_once else self._pause))

    def retry(self, now: int) -> None:
        for box in [box for box in self._boxes.values() if 0 < box.retry_at <= now]:
            self.tidy(box.channel.id)

    async def finish(self) -> None:
        await asyncio.gather(*(box.tidier for box in self._boxes.values() if box.tidier))

    def _box(self, channel: int) -> _Outbox:
        if channel not in self._boxes:
            self._boxes[channel] = _Outbox(self._client.get_partial_messageable(channel), 0)
        return self._boxes[channel]

    async def _keep_tidy(self, box: _Outbox, pause: float) -> None:
        try:
            while box.is_untidy:
                await asyncio.sleep(pause)
                box.is_untidy, pause = False, self._pause
                await self._tidy_once(box)
            box.failures = 0
            if not box.lock.locked():
                del self._boxes[box.channel.id]
        except (discord.Forbidden, discord.NotFound) as error:
            log.warning("Cannot post in channel %d, so its schedule is paused: %s", box.channel.id, error)
            await self._referee.stop_clock(box.channel.id, say("schedule-no-channel"))
        except Refusal:
            # The channel has no campaign, or one whose ruleset is not loaded.
            del self._boxes[box.channel.id]
        except UNDELIVERED as error:
            log.warning("Channel %d is behind: %s", box.channel.id, error)
            self._try_later(box)
        except Exception:
            report_fault("A board")
            self._try_later(box)
        finally:
            box.tidier = None

    def _try_later(self, box: _Outbox) -> None:
        if box.failures < len(_RETRY_AFTER):
            box.retry_at = self._referee.now() + _RETRY_AFTER[box.failures]
        box.failures += 1

    async def _tidy_once(self, box: _Outbox) -> None:
        snapshot = await self._referee.look(box.channel.id)
        row = snapshot.row
        async with box.lock:
            await self._catch_up(box, snapshot, row.version)
        try:
            await self._show_board(box, snapshot)
        finally:
            await store.mark_delivered(row, row.version)

    async def _catch_up(self, box: _Outbox, snapshot: Snapshot, last: int) -> None:
        """Post from the journal. A card may have arrived though its answer was lost, so look first."""
        box.delivered = max(box.delivered, snapshot.row.delivered)
        posted: set[str | None] | None = None
        while box.delivered < last:
            batch = await store.entries(snapshot.row, None, limit=50, after=box.delivered)
            for written in (Written.of(entry) for entry in batch if entry.number <= last):
                has_upload = any(isinstance(event.block, Illustration) for event in written.record.events)
                upload = await store.picture(snapshot.row, written.number) if has_upload else None
                if screen := card(snapshot, written, upload):
                    posted = await self._marks_in(box.channel) if posted is None else posted
                    if mark(written.number) not in posted:
                        await self._post_card(box, snapshot, written.number, screen)
                box.delivered = written.number
            if not batch or batch[-1].number >= last:
                box.delivered = last

    async def _marks_in(self, channel: discord.PartialMessageable) -> set[str | None]:
        history = channel.history(limit=_TOO_OLD_TO_RECOGNISE)
        with suppress(discord.Forbidden):
            ours = [sent async for sent in history if sent.author == self._client.user]
            return {embed.footer.text for sent in ours for embed in sent.embeds}
        return set()

    async def _post_card(self, box: _Outbox, snapshot: Snapshot, number: int, screen: Screen) -> None:
        nonce = f"{snapshot.row.channel_id % 10**14}-{number}"
        look = Look.public(snapshot, self._referee.now())
        try:
            await self._send(box, look, screen, nonce=nonce)
        except discord.HTTPException as error:
            if error.status not in (400, 413):
                raise
            log.warning("Discord rejected card %d for channel %d: %s", number, box.channel.id, error)
            await self._send(box, look, stand_in(look, number, screen), nonce=nonce)

    async def _show_board(self, box: _Outbox, snapshot: Snapshot) -> None:
        row, look = snapshot.row, Look.public(snapshot, self._referee.now())
        screen = board(look)
        old = box.channel.get_partial_message(row.board_id) if row.board_id else None
        if old and snapshot.campaign.began <= row.board_version:
            try:
                await self._with_picture(look, screen, lambda parts: old.edit(**parts), edit=True)
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
            else:
                return
        async with box.lock:
            new = await self._send(box, look, screen)
        row.board_id, row.board_version = new.id, row.version
        await store.mark_board(row)
        if old:
            with suppress(discord.HTTPException):
                await old.delete()

    async def _send(self, box: _Outbox, look: Look, screen: Screen, **options: Any) -> discord.Message:
        return await self._with_picture(look, screen, lambda parts: box.channel.send(**parts, **options))

    async def _with_picture(
        self,
        look: Look,
        screen: Screen,
        request: Callable[..., Awaitable[discord.Message]],
        *,
        edit: bool = False,
    ) -> discord.Message:
        """Without the right to attach files, the rest still goes, and says what is missing."""
        try:
            return await request(await message(screen, edit=edit))
        except discord.Forbidden:
            if screen.picture is None:
                raise
        lack = look.marked(say("missing-permissions", names=[say("permission-attach-files")]))
        return await request(
            await message(replace(screen, text=f"{screen.text}\n\n{lack}", picture=None), edit=edit)
        )
