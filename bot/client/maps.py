"""Uploading, previewing and marking the GM's battle maps. The slow work is done in a worker process."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import discord

from bot import battle_maps
from bot.battle_maps import SECONDS, Changed, MapFile, editor_of
from bot.client.dispatcher import MoveDispatcher
from bot.client.guards.permissions import check_can_post
from bot.client.reply import Reply
from bot.engine.content import library
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.gms import check_gm
from bot.engine.text.labels import Refusal, Text, say
from bot.kit.maps.universal_vtt import check_file_size
from bot.kit.rehearsal.setup import missions_in
from bot.screens.context import ScreenContext
from bot.screens.pages import maps as screens
from bot.screens.pages.management import content_for_gm
from bot.screens.replies import note
from bot.screens.screen import Style
from bot.workers import with_rules


class Maps:
    def __init__(self, dispatcher: MoveDispatcher) -> None:
        self._dispatcher = dispatcher
        self._uploads = asyncio.Semaphore(2)
        """Few at a time, which bounds memory."""

    async def _context(self, reply: Reply) -> ScreenContext:
        ctx = await self._dispatcher.load_context(reply)
        content_for_gm(ctx)
        editor_of(ctx.rules)
        return ctx

    async def _work(self, ctx: ScreenContext, function: Callable[..., Any], *args: object) -> Any:
        workers, state = self._dispatcher.referee.workers, ctx.snapshot.row.state
        return await workers.run(with_rules, type(ctx.rules), function, state, *args, limit=SECONDS)

    async def ask_for_file(self, reply: Reply) -> None:
        await reply.open(screens.upload_form(await self._context(reply)))

    async def upload(
        self, reply: Reply, attachment: discord.Attachment, size: str = "", name: str = ""
    ) -> None:
        ctx = await self._context(reply)
        await check_can_post(reply.interaction)
        check_file_size(attachment.size)
        async with self._uploads:
            file = MapFile(attachment.filename, await attachment.read(), size, name)
            changed = await self._work(ctx, battle_maps.import_into, file)
        await self._add(reply, ctx, changed)

    async def ask_for_marks(self, reply: Reply, id: str, typed: str = "") -> None:
        await reply.open(screens.marks_form(await self._context(reply), id, typed))

    async def mark(self, reply: Reply, id: str, marks: str) -> None:
        ctx = await self._context(reply)
        await check_can_post(reply.interaction)
        try:
            await self._add(reply, ctx, await self._work(ctx, battle_maps.mark, id, marks))
        except Refusal as refusal:
            screen = note(reply.renderer, refusal.reason)
            screen.rows = [[reply.renderer.link(say("try-again"), "map-mark", id, marks, style=Style.MAIN)]]
            await reply.private(screen)

    async def _add(self, reply: Reply, ctx: ScreenContext, changed: Changed) -> None:
        def held(game: object) -> object:
            return missions_in(ctx.rules.library(game)).get(changed.id)

        def add(turn: Turn[Any]) -> None:
            check_gm(turn.table, turn.user)
            if held(turn.game) != held(ctx.snapshot.campaign.game):
                raise Refusal(say("map-changed-meanwhile"))
            library.add(turn, changed.content)

        referee = self._dispatcher.referee
        played = await referee.write_entry(reply.channel, reply.user, "content", add, picture=changed.picture)
        reply.has_played = True
        await self._dispatcher.announcer.announce(played)
        await self.show(reply, changed.id, changed.warnings, played.entry.number)

    async def show(self, reply: Reply, id: str, warnings: Sequence[Text] = (), entry: int = 0) -> None:
        """`entry` has just changed the mission, and can be undone from here."""
        ctx = await self._context(reply)
        drawing = await self._work(ctx, battle_maps.preview_in, id, reply.language)
        await reply.private(screens.preview(ctx, id, drawing, warnings, entry))
