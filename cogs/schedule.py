"""`/schedule`."""

import discord
from discord import app_commands

from bot.client.commands import Choices, described, suggested
from bot.client.fireteam import Fireteam
from bot.engine.times import zone_name, zones_like
from cogs.base import Cog, slash


class Schedules(Cog):
    schedule = app_commands.Group(name="schedule", description=described("command-schedule"), guild_only=True)

    @slash(schedule, "move-schedule-set.help")
    async def set_(self, interaction: discord.Interaction, when: str, timezone: str | None = None) -> None:
        await self.make(interaction, "schedule-set", when=when, timezone=timezone)

    @set_.autocomplete("timezone")
    async def _suggest_zone(self, interaction: discord.Interaction, typed: str) -> Choices:
        return suggested((zone_name(zone), zone) for zone in zones_like(typed))

    @slash(schedule, "move-schedule-deadlines.help")
    async def deadlines(
        self, interaction: discord.Interaction, rounds: str | None = None, answers: str | None = None
    ) -> None:
        await self.make(interaction, "schedule-deadlines", rounds=rounds, answers=answers)

    @slash(schedule, "command-schedule-show")
    async def show_(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "schedule")

    @slash(schedule, "move-schedule-pause.help")
    async def pause(self, interaction: discord.Interaction) -> None:
        await self.make(interaction, "schedule-pause")

    @slash(schedule, "move-schedule-resume.help")
    async def resume(self, interaction: discord.Interaction) -> None:
        await self.make(interaction, "schedule-resume")

    @slash(schedule, "move-schedule-now.help")
    async def now(self, interaction: discord.Interaction) -> None:
        await self.make(interaction, "schedule-now")

    @slash(schedule, "move-schedule-extend.help")
    async def extend(self, interaction: discord.Interaction, by: str) -> None:
        await self.make(interaction, "schedule-extend", by=by)


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(Schedules(bot))
