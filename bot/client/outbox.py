"""Posting a campaign's cards and board in one channel."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2s

import discord

from bot.client.guards.invalid_requests import EDITS_CAPPED
from bot.client.messages import message
from bot.client.reply import DISCORD_ERRORS, is_content_rejected
from bot.engine.text.labels import say
from bot.screens.card import card, fallback_card
from bot.screens.context import ScreenContext
from bot.screens.pages.board import board
from bot.screens.screen import Screen
from bot.snapshot import JournalEntry, Snapshot
from db import models, store

log = logging.getLogger(__name__)

_DELETED = 10008
_CANNOT_EDIT = (_DELETED, EDITS_CAPPED, 50005, 50083)
"""Discord's codes for a message that is deleted, too old, another bot's, or in an archived thread."""
_CHANNEL_CLOSED = (10003, 10004, 50001, 50008, 50013, 50083, 160005)
"""Codes for a channel that is gone, forbidden or locked. A 403 or 404 with no code may be a proxy's."""
_LOOK_BACK = 100
"""How many messages to search for cards that were already posted, plus one for each pending card."""

Destination = models.Campaign | models.Mirror


def is_channel_closed(error: discord.HTTPException) -> bool:
    return error.code in _CHANNEL_CLOSED


class Outbox:
    def __init__(self, client: discord.Client, channel: int, *, is_mirror: bool = False) -> None:
        self.channel = client.get_partial_messageable(channel)
        self.delivered = 0
        self.lock = asyncio.Lock()
        """Held while posting, so that cards keep their order."""
        self._client = client
        self._is_mirror = is_mirror
        self._board: tuple[int, int] | None = None
        """The last posted board's id and version, kept here in case the database cannot store them."""

    async def deliver(self, ctx: ScreenContext, destination: Destination, *, in_doubt: bool = True) -> None:
        """Post the pending cards, show the board, and record both."""
        snapshot = ctx.snapshot
        self.delivered = max(self.delivered, destination.delivered)
        if self._board:
            destination.board_id, destination.board_version = self._board
        try:
            async with self.lock:
                await self.catch_up(snapshot, snapshot.row.version, in_doubt=in_doubt)
            await self._show_board(ctx, destination)
        finally:
            destination.delivered = self.delivered
            await store.mark(destination)

    async def catch_up(self, snapshot: Snapshot, last: int, *, in_doubt: bool = True) -> None:
        """Post the cards up to entry `last`. If `in_doubt`, skip those already in the channel's history."""
        posted: set[tuple[str, str]] | None = None if in_doubt else set()
        while self.delivered < last:
            batch = await store.entries(snapshot.row, None, limit=50, after=self.delivered)
            for entry in await snapshot.with_prose([row for row in batch if row.number <= last], posts=False):
                if screen := card(snapshot, entry, await snapshot.picture_for(entry)):
                    if posted is None:
                        posted = await self._recent_cards(_LOOK_BACK + last - entry.number)
                    if not any(
                        mark == screen.footer and screen.title.startswith(start) for mark, start in posted
                    ):
                        await self.post(snapshot, entry, screen)
                self.delivered = entry.number
            if not batch or batch[-1].number >= last:
                self.delivered = last

    async def post(self, snapshot: Snapshot, entry: JournalEntry, screen: Screen) -> None:
        # The time is included because, after a restore, the same number can belong to another entry.
        nonce = _nonce("card", self.channel.id, snapshot.row.id, entry.number, entry.at)
        try:
            await self._send(snapshot, screen, nonce=nonce)
        except discord.HTTPException as error:
            if error.code == _DELETED:
                # Discord knows the nonce, so the card did arrive, and someone has deleted it.
                return
            if is_channel_closed(error) or not is_content_rejected(error):
                raise
            log.warning("Discord rejected card %d for channel %d: %s", entry.number, self.channel.id, error)
            plain = fallback_card(ScreenContext.public(snapshot, entry.at), entry.number, screen)
            await self._send(snapshot, plain, nonce=nonce)

    async def _recent_cards(self, limit: int) -> set[tuple[str, str]]:
        """The footer and start of the title of each recent card. A deleted campaign's may share a footer."""
        with suppress(discord.Forbidden):
            ours = [
                sent async for sent in self.channel.history(limit=limit) if sent.author == self._client.user
            ]
            return {
                (embed.footer.text or "", (embed.title or "")[:60]) for sent in ours for embed in sent.embeds
            }
        return set()

    async def _show_board(self, ctx: ScreenContext, destination: Destination) -> None:
        snapshot, screen = ctx.snapshot, board(ctx)
        old = self.channel.get_partial_message(destination.board_id) if destination.board_id else None
        if old and snapshot.campaign.began <= destination.board_version:
            try:
                await self._send(snapshot, screen, editing=old)
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
            else:
                return
        nonce = _nonce(
            "board", destination.board_id or self.channel.id, snapshot.row.id, snapshot.row.version
        )
        new = await self._send(snapshot, screen, nonce=nonce)
        destination.board_id, destination.board_version = self._board = new.id, snapshot.row.version
        if old:
            with suppress(*DISCORD_ERRORS):
                await old.delete()

    async def _send(
        self,
        snapshot: Snapshot,
        screen: Screen,
        *,
        nonce: str = "",
        editing: discord.PartialMessage | None = None,
    ) -> discord.Message:
        """If the bot may not attach files, the message goes without its picture, and says why."""

        async def request(screen: Screen) -> discord.Message:
            parts = await message(screen, snapshot.row.channel_id, edit=editing is not None)
            return await (editing.edit(**parts) if editing else self.channel.send(**parts, nonce=nonce))

        if self._is_mirror:
            screen = replace(screen, rows=[], pings=())
        try:
            return await request(screen)
        except discord.Forbidden as error:
            if not (screen.picture or screen.portrait) or not error.code:
                raise
        lacking = say("missing-permissions", names=[say("permission-attach-files")])
        text = f"{screen.text}\n\n{ScreenContext.public(snapshot, 0).markdown(lacking)}"
        return await request(replace(screen, text=text, picture=None, portrait=None))


def _nonce(*identity: str | int) -> str:
    """For a few minutes Discord takes a message with the same one for a repeat. It allows 25 characters."""
    return blake2s(repr(identity).encode(), digest_size=12).hexdigest()
