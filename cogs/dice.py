"""`/roll` and `/odds`, in any channel."""

import asyncio

import discord

from bot.client.fireteam import Fireteam
from bot.client.messages import message
from bot.client.reply import answering, name_of
from bot.engine.text.catalogue import core_catalogue
from bot.screens.context import Renderer
from bot.screens.free_dice import odds, rolled
from cogs.base import Cog, slash


class FreeDice(Cog):
    @slash(anywhere=True)
    async def roll(self, interaction: discord.Interaction, dice: str, secret: bool = False) -> None:
        async with answering(interaction) as reply:
            referee = self.bot.referee
            language = None if secret else await referee.language(reply.channel)
            renderer = Renderer(core_catalogue(), language or reply.language)
            screen = rolled(renderer, dice, name_of(interaction.user), referee.dice())
            if secret:
                await reply.private(screen)
            elif not await reply.public(screen):
                await reply.private(screen)
                await self.bot.get_partial_messageable(reply.channel).send(
                    **await message(screen, reply.channel, reply.user, reply.guild)
                )

    @slash(anywhere=True, dice="command-roll.dice")
    async def odds(self, interaction: discord.Interaction, dice: str, at_least: int | None = None) -> None:
        async with answering(interaction) as reply:
            await reply.private(await asyncio.to_thread(odds, reply.renderer, dice, at_least))


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(FreeDice(bot))
