"""What every cog uses: declaring a slash command, opening a page and playing a move."""

import inspect
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client.commands import described
from bot.client.dispatcher import input_for
from bot.client.fireteam import Fireteam
from bot.client.reply import answering, language_of
from bot.engine.text.labels import Refusal
from bot.screens.context import ScreenContext
from db.outages import UNAVAILABLE


def slash(
    group: app_commands.Group | None = None, key: str = "", *, anywhere: bool = False, **option_keys: str
) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """Make a method a slash command of the same name, for servers only unless it works `anywhere`.

    The message `key`, by default `command-<name>`, describes it, and that message's attributes its options.
    """

    def declare(method: Any) -> app_commands.Command[Any, ..., None]:
        name = method.__name__.rstrip("_")
        message = key or f"command-{name}"
        for option in list(inspect.signature(method).parameters)[2:]:
            attribute = f"{message.removesuffix('.help')}.{option.replace('_', '-')}"
            app_commands.describe(**{option: described(option_keys.get(option, attribute))})(method)
        command = group.command if group else app_commands.command
        return command(name=name, description=described(message))(
            method if anywhere else app_commands.guild_only(method)
        )

    return declare


class Cog(commands.Cog):
    def __init__(self, bot: Fireteam) -> None:
        self.bot = bot

    async def show(self, interaction: discord.Interaction, page: str, *args: str) -> None:
        async with answering(interaction) as reply:
            await self.bot.dispatcher.show(reply, page, *args)

    async def make(self, interaction: discord.Interaction, move: str, /, **given: str | None) -> None:
        async with answering(interaction) as reply:
            await self.bot.dispatcher.make(reply, input_for(move, given))

    async def context(self, interaction: discord.Interaction) -> ScreenContext | None:
        """The campaign in an interaction's channel, if there is one and it can be read."""
        referee = self.bot.referee
        try:
            snapshot = await referee.load(interaction.channel_id or 0)
        except (Refusal, *UNAVAILABLE):
            return None
        return ScreenContext(snapshot, interaction.user.id, language_of(interaction), referee.now())
