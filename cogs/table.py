"""The commands for playing and looking: `/turn`, `/join`, `/sheet`, `/board`, `/recap` and the like."""

import discord
from discord import app_commands

from bot.client.commands import Choices, described, suggested
from bot.client.fireteam import Fireteam
from bot.client.reply import answering
from bot.engine.moves.names import Names
from bot.screens.pages.help import help_page, welcome
from bot.screens.pages.sheets import units
from cogs.base import Cog


class Table(Cog):
    @app_commands.command(description=described("command-join"))
    @app_commands.describe(name=described("command-join.name"))
    @app_commands.guild_only()
    async def join(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await self.make(interaction, "join", name=name)

    @app_commands.command(description=described("command-turn"))
    @app_commands.guild_only()
    async def turn(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "turn")

    @app_commands.command(description=described("command-sheet"))
    @app_commands.describe(name=described("command-sheet.name"))
    @app_commands.guild_only()
    async def sheet(self, interaction: discord.Interaction, name: str = "") -> None:
        await self.show(interaction, "sheet", name)

    @sheet.autocomplete("name")
    async def _suggest_unit(self, interaction: discord.Interaction, typed: str) -> Choices:
        if (ctx := await self.context(interaction)) is None:
            return []
        found = Names(ctx.rules.catalogue, units(ctx)).containing(typed)
        return suggested((ctx.plain(option.label), option.id) for option in found)

    @app_commands.command(description=described("command-board"))
    @app_commands.guild_only()
    async def board(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "board")
        # The live board may have been deleted, and this posts it again.
        self.bot.announcer.flush_pending(interaction.channel_id or 0)

    @app_commands.command(description=described("command-gm"))
    @app_commands.guild_only()
    async def gm(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "gm")

    @app_commands.command(description=described("command-undo"))
    @app_commands.guild_only()
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "undo")

    @app_commands.command(description=described("command-log"))
    @app_commands.describe(number=described("command-log.number"))
    @app_commands.guild_only()
    async def log(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1, 10**9] | None = None
    ) -> None:
        await (self.show(interaction, "entry", str(number)) if number else self.show(interaction, "log"))

    @app_commands.command(description=described("command-recap"))
    @app_commands.guild_only()
    async def recap(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "recap")

    @app_commands.command(description=described("command-bestiary"))
    @app_commands.guild_only()
    async def bestiary(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "bestiary")

    @app_commands.command(description=described("command-orders"))
    @app_commands.describe(away_until=described("move-away.until"))
    @app_commands.rename(away_until="away-until")
    @app_commands.guild_only()
    async def orders(self, interaction: discord.Interaction, away_until: str | None = None) -> None:
        await (
            self.make(interaction, "away", until=away_until)
            if away_until
            else self.show(interaction, "orders")
        )

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            ctx = await self.context(interaction)
            rulesets = self.bot.referee.rulesets.values()
            await reply.private(help_page(ctx) if ctx else welcome(reply.renderer, rulesets, reply.language))


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(Table(bot))
