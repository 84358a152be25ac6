"""The commands for playing and looking: `/turn`, `/join`, `/sheet`, `/board`, `/recap` and the like."""

import discord
from discord import app_commands

from bot.client.commands import Choices, suggested
from bot.client.fireteam import Fireteam
from bot.client.reply import answering
from bot.engine.moves.names import Names
from bot.screens.pages.help import help_page, welcome
from bot.screens.pages.sheets import units
from cogs.base import Cog, slash


class PlayCommands(Cog):
    @slash()
    async def join(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await self.make(interaction, "join", name=name)

    @slash()
    async def turn(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "turn")

    @slash()
    async def sheet(self, interaction: discord.Interaction, name: str = "") -> None:
        await self.show(interaction, "sheet", name)

    @sheet.autocomplete("name")
    async def _suggest_unit(self, interaction: discord.Interaction, typed: str) -> Choices:
        if (ctx := await self.context(interaction)) is None:
            return []
        found = Names(ctx.rules.catalogue, units(ctx)).containing(typed)
        return suggested((ctx.plain(option.label), option.id) for option in found)

    @slash()
    async def board(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "board")
        # The live board may have been deleted, and this posts it again.
        self.bot.announcer.flush_pending(interaction.channel_id or 0)

    @slash()
    async def gm(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "gm")

    @slash()
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "undo")

    @slash()
    async def log(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1, 10**9] | None = None
    ) -> None:
        await (self.show(interaction, "entry", str(number)) if number else self.show(interaction, "log"))

    @slash()
    async def recap(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "recap")

    @slash()
    async def bestiary(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "bestiary")

    @slash(away_until="move-away.until")
    @app_commands.rename(away_until="away-until")
    async def orders(self, interaction: discord.Interaction, away_until: str | None = None) -> None:
        if away_until:
            await self.make(interaction, "away", until=away_until)
        else:
            await self.show(interaction, "orders")

    @slash(anywhere=True)
    async def help(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            ctx = await self.context(interaction)
            rulesets = self.bot.referee.rulesets.values()
            await reply.private(help_page(ctx) if ctx else welcome(reply.renderer, rulesets, reply.language))


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(PlayCommands(bot))
