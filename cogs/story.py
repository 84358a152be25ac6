"""`/story`, the message command Add to the story, and the edits and deletions of kept posts."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client.commands import described
from bot.client.fireteam import Fireteam
from bot.client.reply import answering
from cogs.base import Cog, slash


class StoryCommands(Cog):
    async def cog_load(self) -> None:
        # discord.py has no decorator for a message command in a cog.
        command = app_commands.ContextMenu(name=described("command-add-to-story"), callback=self._add)
        command.guild_only = True
        self.bot.tree.add_command(command)

    @slash()
    async def story(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "story")

    async def _add(self, interaction: discord.Interaction, post: discord.Message) -> None:
        async with answering(interaction) as reply:
            dispatcher = self.bot.dispatcher
            await dispatcher.kept_posts.add(reply, await dispatcher.load_context(reply), post)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview arrives as an edit too, but leaves no time of editing.
        if event.message.edited_at and event.message.author != self.bot.user:
            with self.bot.limiter.holding():
                await self.bot.dispatcher.kept_posts.follow_edit(event.message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        with self.bot.limiter.holding():
            await self.bot.dispatcher.kept_posts.follow_deletion([event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        with self.bot.limiter.holding():
            await self.bot.dispatcher.kept_posts.follow_deletion(event.message_ids)


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(StoryCommands(bot))
