"""Moves typed after a mention of the bot, as at the end of a story post."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.client.fireteam import Fireteam
from bot.client.messages import message
from bot.client.reply import UNDELIVERED, apology, name_of
from bot.engine.catalogue import core_catalogue
from bot.engine.dice import parse
from bot.engine.request import Request
from bot.engine.text import Language, Refusal, say
from bot.engine.typed import after_mention, read_order, typed_roll
from bot.referee import Played, Unfinished
from bot.screens.free_dice import rolled
from bot.screens.look import Speaker
from bot.screens.replies import note
from bot.screens.screen import Screen, Style
from cogs.base import Cog
from db.outages import UNAVAILABLE

log = logging.getLogger(__name__)


class Typed(Cog):
    @commands.Cog.listener()
    async def on_message(self, post: discord.Message) -> None:
        if post.author.bot or self.bot.user is None:
            return
        text = after_mention(post.content, self.bot.user.id)
        if text is None:
            return
        door, channel = self.bot.door, post.channel.id
        if why_not := door.why_not(post.author.id, channel):
            # A public answer to each post of a flood would double it.
            if door.is_closed:
                await self._answer(post, partial(note, reason=why_not))
            return
        async with door.admitting(post.author.id, channel):
            try:
                tell = await self._play(post, text)
            except Exception as error:
                tell = partial(note, reason=apology(self.bot, channel, error))
            if tell:
                await self._answer(post, tell)

    async def _answer(self, post: discord.Message, tell: Callable[[Speaker], Screen]) -> None:
        language = _guild_language(post)
        with suppress(*UNAVAILABLE):
            language = await self.bot.referee.language(post.channel.id) or language
        try:
            await post.channel.send(
                **await message(tell(Speaker(core_catalogue(), language)), post.channel.id)
            )
        except UNDELIVERED as error:
            log.warning("Cannot answer in channel %d: %s", post.channel.id, error)

    async def _play(self, post: discord.Message, text: str) -> Callable[[Speaker], Screen] | None:
        """Gives what there is to say besides a card."""
        referee, name = self.bot.referee, name_of(post.author)
        try:
            if dice := typed_roll(text):
                parse(dice)
                return lambda speaker: rolled(speaker, dice, name, referee.dice())
            if not text:
                return partial(_pointer, name, "typed-nothing", ["panel"])
            request = Request(post.author.id, name, lambda viewer: read_order(viewer, text))
            outcome = await referee.play(post.channel.id, request)
        except Refusal:
            outcome = None
        if not isinstance(outcome, Played):
            key = "typed-unfinished" if isinstance(outcome, Unfinished) else "typed-refused"
            return partial(_pointer, name, key, ["typed", str(post.author.id), str(post.id)])
        await self.bot.announcer.announce(outcome)
        if outcome.card:
            return None
        return partial(_pointer, name, "typed-private", ["entry", str(outcome.written.number)])


def _pointer(name: str, key: str, page: list[str], speaker: Speaker) -> Screen:
    """A message cannot be answered privately, so the answer is put behind a button."""
    button = speaker.link(say(f"{key}.button"), *page, style=Style.MAIN)
    return Screen(text=speaker.marked(say(key, name=name)), rows=[[button]])


def _guild_language(post: discord.Message) -> Language:
    return (
        Language.RU if post.guild and post.guild.preferred_locale is discord.Locale.russian else Language.EN
    )


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(Typed(bot))
