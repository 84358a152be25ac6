"""Uploads and downloads (content, exports, the chronicle), and deleting or moving a campaign."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from pydantic import BaseModel

from bot.battle_maps import is_map
from bot.chronicle import chronicle
from bot.client.dispatcher import MoveDispatcher
from bot.client.guards.permissions import check_can_post
from bot.client.maps import Maps
from bot.client.messages import message
from bot.client.reply import DISCORD_ERRORS, Reply, name_of
from bot.engine.content import library
from bot.engine.content.syntax import check_size, decoded
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.gms import announce_export, check_gm, check_head_gm, check_organiser
from bot.engine.text.labels import Refusal, say
from bot.screens.context import ScreenContext
from bot.screens.controls import page_id
from bot.screens.pages.management import content_for_gm, deletion_question
from bot.screens.replies import note
from bot.screens.screen import FieldKind, Form, FormField, Screen, Style, Upload, length
from bot.summary import Summary
from bot.transfer import export, read_export
from db import models, store

_FORM_TEXT = 4000
_IMPORT_LIMIT = 100 * 2**20


class Files:
    def __init__(self, dispatcher: MoveDispatcher) -> None:
        self._dispatcher = dispatcher
        self._referee = dispatcher.referee
        self.maps = Maps(dispatcher)
        self._heavy = asyncio.Lock()
        """Whole journals are worked on one at a time, which bounds memory."""

    async def export(self, reply: Reply) -> None:
        summary = await Summary.in_channel(reply.channel)
        check_organiser(summary.table, reply.user)
        row = summary.row
        async with self._heavy:
            data, left_out = await export(row, _upload_limit(reply))
        if summary.table.bot_is_gm:
            await self._announce_export(reply, summary)
        told = [say("export-ready"), *([say("export-pictures", count=left_out)] if left_out else [])]
        file = Upload(f"fireteam-{row.ruleset}-{row.version}.zip", data)
        await reply.private(Screen(text="\n".join(map(reply.renderer.markdown, told)), file=file))

    async def _announce_export(self, reply: Reply, summary: Summary) -> None:
        """The file holds the secrets, so the organiser gets it only once the table has been told."""
        await check_can_post(reply.interaction)
        try:
            played = await self._referee.write_entry(
                reply.channel, reply.user, "export", announce_export, undoable=False
            )
        except Refusal:
            # A campaign that cannot be loaded can be exported, but its journal takes no entry.
            title = say("exported-title", name=summary.table.name_of(reply.user))
            notice = Screen(reply.renderer.markdown(title), reply.renderer.markdown(say("exported")))
            channel = reply.interaction.client.get_partial_messageable(reply.channel)
            await channel.send(**await message(notice, reply.channel, reply.user, reply.guild))
        else:
            await self._dispatcher.announcer.announce(played)

    async def import_(self, reply: Reply, guild: int, attachment: discord.Attachment) -> None:
        if await store.load(reply.channel):
            raise Refusal(say("campaign-exists"))
        if attachment.size > _IMPORT_LIMIT:
            raise Refusal(say("import-too-big", limit=_IMPORT_LIMIT // 2**20))
        name = name_of(reply.interaction.user)
        async with self._heavy:
            found = await asyncio.to_thread(read_export, await attachment.read(), self._referee.rulesets)
            played = await self._referee.import_campaign(guild, reply.channel, reply.user, name, found)
        await self._dispatcher.tell(reply, played, in_public=False)

    async def chronicle(self, reply: Reply) -> None:
        ctx = await self._dispatcher.load_context(reply)
        async with self._heavy:
            file = await chronicle(ctx.snapshot, reply.language, _upload_limit(reply))
        await reply.private(Screen(text=ctx.markdown(say("chronicle-ready")), file=file))

    async def ask_to_delete(self, reply: Reply) -> None:
        summary = await Summary.in_channel(reply.channel)
        check_head_gm(summary.table, reply.user)
        await reply.private(deletion_question(reply.renderer, summary.table.name, summary.row.id))

    async def delete(self, reply: Reply, id: str) -> None:
        row = await self._referee.delete(reply.channel, reply.user, int(id))
        self._dispatcher.announcer.forget(reply.channel)
        await reply.private(Screen(text=reply.renderer.markdown(say("deleted"))))
        await _remove_board(reply, row)

    async def bring(self, reply: Reply, row: models.Campaign) -> None:
        played = await self._referee.bring(row.channel_id, reply.channel, reply.user)
        self._dispatcher.announcer.forget(row.channel_id)
        await self._dispatcher.tell(reply, played, in_public=False)
        await _remove_board(reply, row)

    async def download(self, reply: Reply, name: str = "") -> None:
        """Send the starter file of that name, or else all of the campaign's content."""
        ctx = await self._dispatcher.load_context(reply)
        content_for_gm(ctx)
        text = library.samples(ctx.rules).get(name)
        text = text or library.as_text(ctx.rules.library(ctx.snapshot.campaign.game), ctx.plain)
        file = Upload(name or "content.toml", library.as_sample(ctx.rules, text, ctx.plain).encode())
        await reply.private(_with_file(ctx, "content-intro", file))

    async def ask_for_file(self, reply: Reply) -> None:
        ctx = await self._dispatcher.load_context(reply)
        content_for_gm(ctx)
        field = FormField("file", ctx.plain(say("content-file")), True, kind=FieldKind.UPLOAD)
        await reply.open(Form(ctx.plain(say("content-upload")), page_id("uploaded"), [field]))

    async def upload(self, reply: Reply, attachment: discord.Attachment) -> None:
        if is_map(attachment.filename):
            await self.maps.upload(reply, attachment)
            return
        content_for_gm(await self._dispatcher.load_context(reply))
        check_size(attachment.size)
        text = decoded(await attachment.read())
        await self._add(reply, partial(library.read_file, text=text))

    async def edit(self, reply: Reply, kind: str, id: str = "", text: str = "", opened: str = "") -> None:
        """Open a thing's form. After a refusal, `text` is what was typed and `opened` its first id."""
        ctx = await self._dispatcher.load_context(reply)
        opened = opened if text else id
        if thing := content_for_gm(ctx).get(kind, {}).get(id):
            text = text or library.as_text(thing, ctx.plain)
        elif kind in library.kinds_of(ctx.rules):
            text = text or library.blank(ctx.rules, kind, ctx.plain)
        if length(text) > _FORM_TEXT and thing:
            whole = library.as_sample(ctx.rules, library.as_text({kind: {id: thing}}, ctx.plain), ctx.plain)
            await reply.private(_with_file(ctx, "content-long-thing", Upload(f"{kind}.toml", whole.encode())))
            return
        id_label, text_label = ctx.plain(say("content-id")), ctx.plain(say("content-definition"))
        fields = [
            FormField("id", id_label, True, 60, value=id),
            FormField("text", text_label, True, _FORM_TEXT, FieldKind.PARAGRAPH, value=text),
        ]
        title = ctx.plain(library.kind_label(kind))
        await reply.open(Form(title, page_id("edited", kind, opened), fields))

    async def edited(self, reply: Reply, kind: str, opened: str = "", *, id: str, text: str) -> None:
        content_for_gm(await self._dispatcher.load_context(reply))
        try:
            await self._add(reply, partial(library.read_thing, kind=kind, id=id, text=text), opened)
        except Refusal as refusal:
            screen = note(reply.renderer, refusal.reason)
            again = reply.renderer.link(say("try-again"), "edit", kind, id, text, opened, style=Style.MAIN)
            screen.rows = [[again]]
            await reply.private(screen)

    async def _add(
        self, reply: Reply, read: Callable[[AnyRuleset], BaseModel], only_replacing: str | None = None
    ) -> None:
        await check_can_post(reply.interaction)
        content = await asyncio.to_thread(read, (await self._dispatcher.load_context(reply)).rules)

        def add(turn: Turn[Any]) -> None:
            check_gm(turn.table, turn.user)
            library.add(turn, content, only_replacing)

        played = await self._referee.write_entry(reply.channel, reply.user, "content", add)
        await self._dispatcher.tell(reply, played, in_public=False)


async def _remove_board(reply: Reply, row: models.Campaign) -> None:
    if row.board_id:
        channel = reply.interaction.client.get_partial_messageable(row.channel_id)
        with suppress(*DISCORD_ERRORS):
            await channel.get_partial_message(row.board_id).delete()


def _with_file(ctx: ScreenContext, key: str, file: Upload) -> Screen:
    return Screen(text=ctx.markdown(say(key)), rows=[[ctx.link(say("content"), "content")]], file=file)


def _upload_limit(reply: Reply) -> int:
    return reply.interaction.filesize_limit
