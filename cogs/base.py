"""What every cog's commands are made of."""

import discord
from discord.ext import commands

from bot.client.desk import order_for
from bot.client.fireteam import Fireteam
from bot.client.reply import answering, language_of
from bot.engine.text import Refusal
from bot.screens.look import Look
from db.outages import UNAVAILABLE


class Cog(commands.Cog):
    def __init__(self, bot: Fireteam) -> None:
        self.bot = bot

    async def show(self, interaction: discord.Interaction, page: str, *args: str) -> None:
        async with answering(interaction) as reply:
            await self.bot.desk.show(reply, page, *args)

    async def make(self, interaction: discord.Interaction, move: str, /, **given: str | None) -> None:
        async with answering(interaction) as reply:
            await self.bot.desk.make(reply, order_for(move, given))

    async def look(self, interaction: discord.Interaction) -> Look | None:
        """The campaign in an interaction's channel, if there is one and it can be read."""
        referee = self.bot.referee
        try:
            snapshot = await referee.look(interaction.channel_id or 0)
        except (Refusal, *UNAVAILABLE):
            return None
        return Look(snapshot, interaction.user.id, language_of(interaction), referee.now())
