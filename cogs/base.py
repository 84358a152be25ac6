"""The base of every cog: shortcuts for opening a page and playing a move."""

import discord
from discord.ext import commands

from bot.client.dispatcher import input_for
from bot.client.fireteam import Fireteam
from bot.client.reply import answering, language_of
from bot.engine.text.labels import Refusal
from bot.screens.context import ScreenContext
from db.outages import UNAVAILABLE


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
