"""Moves typed after a mention of the bot, as at the end of a story post."""

import logging
import re

import discord
from discord.ext import commands

from bot.client.fireteam import Fireteam
from bot.client.messages import message
from bot.client.reply import UNDELIVERED, name_of, report_fault
from bot.engine.catalogue import core_catalogue
from bot.engine.request import Request
from bot.engine.text import Language, Refusal, say
from bot.engine.typed import read_order, typed_roll
from bot.referee import Played, Unfinished
from bot.screens.free_dice import rolled
from bot.screens.look import Speaker
from bot.screens.replies import note
from bot.screens.screen import Screen, Style
from cogs.base import Cog

log = logging.getLogger(__name__)


class Typed(Cog):
    @commands.Cog.listener()
    async def on_message(self, post: discord.Message) -> None:
        if post.author.bot or self.bot.user is None:
            return
        *story, text = re.split(f"<@!?{self.bot.user.id}>", post.content)
        if not story:
            return
        language = await self.bot.referee.language(post.channel.id)
        speaker = Speaker(core_catalogue(), language or _guild_language(post))
        try:
            screen = await self._answer(post, text.strip(" \n,:"), speaker)
        except Exception:
            screen = note(speaker, say("fault", reference=report_fault("A typed move")))
        try:
            if screen:
                await post.channel.send(**await message(screen))
        except UNDELIVERED as error:
            log.warning("Cannot answer in channel %d: %s", post.channel.id, error)

    async def _answer(self, post: discord.Message, text: str, speaker: Speaker) -> Screen | None:
        """A message cannot be answered privately, so anything private is put behind a button."""
        referee, name = self.bot.referee, name_of(post.author)

        def pointer(key: str, page: str, *args: str | int) -> Screen:
            button = speaker.link(say(f"{key}.button"), page, *args, style=Style.MAIN)
            return Screen(text=speaker.marked(say(key, name=name)), rows=[[button]])

        try:
            if dice := typed_roll(text):
                return rolled(speaker, dice, name, referee.dice())
            if not text:
                return pointer("typed-nothing", "panel")
            request = Request(post.author.id, name, lambda viewer: read_order(viewer, text))
            outcome = await referee.play(post.channel.id, request)
        except Refusal:
            outcome = None
        if not isinstance(outcome, Played):
            key = "typed-unfinished" if isinstance(outcome, Unfinished) else "typed-refused"
            return pointer(key, "typed", post.author.id, text)
        await self.bot.announcer.announce(outcome)
        return None if outcome.card else pointer("typed-private", "entry", outcome.written.number)


def _guild_language(post: discord.Message) -> Language:
    return (
        Language.RU if post.guild and post.guild.preferred_locale is discord.Locale.russian else Language.EN
    )


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(Typed(bot))
