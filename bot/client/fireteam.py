"""The bot: its cogs, its rulesets, and where interactions come in."""

import logging
from importlib.metadata import entry_points
from typing import Any

import discord
from discord.ext import commands

from bot.client.announcer import Announcer
from bot.client.clicks import click
from bot.client.commands import Translator, sync_if_changed
from bot.client.desk import Desk
from bot.client.files import Files
from bot.client.reply import answering
from bot.referee import Referee
from bot.screens.controls import is_ours
from db import store

log = logging.getLogger(__name__)

RULESETS = "fireteam.rulesets"
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_COGS = ("cogs.campaign", "cogs.table", "cogs.schedule", "cogs.dice", "cogs.typed")


class Fireteam(commands.Bot):
    def __init__(self, *, board_pause: float = 1, **options: Any) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=options.pop("intents", discord.Intents(guilds=True, guild_messages=True)),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.referee = Referee()
        self.announcer = Announcer(self, self.referee, board_pause)
        self.desk = Desk(self.referee, self.announcer)
        self.files = Files(self.desk)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await sync_if_changed(self.tree)
        await store.drop_unfinished_imports(self.serves)
        for guild, channel in await store.undelivered():
            if self.serves(guild):
                self.announcer.tidy(channel, in_doubt=True)

    async def load_cogs(self) -> None:
        await self.tree.set_translator(Translator())
        for plugin in entry_points(group=RULESETS):
            try:
                await self.load_extension(plugin.module)
            except (commands.ExtensionError, ImportError):
                log.exception("The ruleset %r is skipped. Its campaigns keep their data", plugin.name)
        for cog in _COGS:
            await self.load_extension(cog)

    def serves(self, guild: int) -> bool:
        return True

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands: typed moves have a listener of their own."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        if is_ours(data.get("custom_id", "")):
            async with answering(interaction) as reply:
                await click(self.desk, self.files, reply, data)


class ShardedFireteam(Fireteam, commands.AutoShardedBot):
    def serves(self, guild: int) -> bool:
        """By Discord's formula for the shard of a server."""
        return self.shard_ids is None or (guild >> 22) % self.shard_count in self.shard_ids
