"""The bot: its cogs, its rulesets, and where interactions come in."""

import logging
from contextlib import suppress
from importlib.metadata import entry_points
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client.announcer import Announcer
from bot.client.clicks import click
from bot.client.commands import CommandTranslator, Tree, sync_if_changed
from bot.client.dispatcher import MoveDispatcher
from bot.client.files import Files
from bot.client.guards.limiter import RequestLimiter
from bot.client.new_missions import NewMissions
from bot.client.posts import start_remembering
from bot.client.rehearsals import Rehearsals
from bot.client.reply import TurnedAway, answering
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
_COGS = ("cogs.campaign", "cogs.table", "cogs.schedule", "cogs.dice", "cogs.typed", "cogs.story")


class Fireteam(commands.Bot):
    def __init__(self, *, board_pause: float = 1, **options: Any) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=options.pop("intents", discord.Intents(guilds=True, guild_messages=True)),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            tree_cls=Tree,
            # A user's own install would offer the commands in servers where the bot cannot post.
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **options,
        )
        self.referee = Referee()
        self.announcer = Announcer(self, self.referee, board_pause)
        self.dispatcher = MoveDispatcher(self.referee, self.announcer)
        self.files = Files(self.dispatcher)
        self.rehearsals = Rehearsals(self.dispatcher)
        self.new_missions = NewMissions(self.dispatcher, self.rehearsals)
        self.limiter = RequestLimiter()
        self.is_reconnecting = False
        self.shards_down: set[int] = set()
        """Needed besides `is_reconnecting`, which is cleared when any one shard reconnects."""
        self.is_clock_waiting = False
        self.rolling_over: set[int] = set()
        """Channels that the clock is working on."""
        self.set_aside: dict[int, int] = {}
        """Channels that the clock leaves alone, and until when."""

    async def setup_hook(self) -> None:
        await self.load_cogs()
        if self.serves(0):
            # Commands belong to the whole application, so only the process with shard 0 sends them.
            await sync_if_changed(self.tree)
        await start_remembering()
        await store.drop_unfinished_imports(self.serves)
        self.announcer.recover(channel for guild, channel in await store.undelivered() if self.serves(guild))
        self.announcer.retry(self.referee.now())

    async def load_cogs(self) -> None:
        await self.tree.set_translator(CommandTranslator())
        for plugin in entry_points(group=RULESETS):
            try:
                await self.load_extension(plugin.module)
            except (commands.ExtensionError, ImportError):
                log.exception("The ruleset %r is skipped. Its campaigns keep their data", plugin.name)
        for cog in _COGS:
            await self.load_extension(cog)
        for command in self.tree.get_commands():
            # For a group, discord.py would send only the deprecated `dm_permission`.
            if command.guild_only:
                command.allowed_contexts = app_commands.AppCommandContext(guild=True)

    def serves(self, guild: int) -> bool:
        return True

    def check_for_unposted_cards(self, channel: int) -> None:
        """Call this after a write that the database did not confirm: it may have been stored."""
        self.announcer.recover([channel])

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands: typed moves have a listener of their own."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        if is_ours(data.get("custom_id", "")):
            with suppress(TurnedAway):
                async with answering(interaction) as reply:
                    await click(self.dispatcher, self.files, self.rehearsals, self.new_missions, reply, data)

    async def on_disconnect(self) -> None:
        if not (self.is_reconnecting or self.limiter.is_closed):
            log.info("Lost Discord's gateway, and reconnecting")
        self.is_reconnecting = True

    async def on_connect(self) -> None:
        self.is_reconnecting = False
        log.info("Connected to Discord's gateway")

    async def on_resumed(self) -> None:
        """By now Discord has replayed the events that came while the bot was disconnected."""
        self.is_reconnecting = False
        log.info("Resumed the session with Discord's gateway")


class ShardedFireteam(Fireteam, commands.AutoShardedBot):
    def serves(self, guild: int) -> bool:
        """Whether this process runs the server's shard, by Discord's formula."""
        return self.shard_ids is None or (guild >> 22) % self.shard_count in self.shard_ids

    async def on_shard_disconnect(self, shard: int) -> None:
        self.shards_down.add(shard)

    async def on_shard_connect(self, shard: int) -> None:
        self.shards_down.discard(shard)

    on_shard_resumed = on_shard_connect
