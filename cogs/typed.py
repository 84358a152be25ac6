"""Moves typed after a mention of the bot, as at the end of a story post."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord.ext import commands

from bot.client import posts
from bot.client.fireteam import Fireteam
from bot.client.guards.permissions import check_granted
from bot.client.messages import message
from bot.client.posts import Post
from bot.client.reply import DISCORD_ERRORS, apology, name_of
from bot.engine.dice import parse
from bot.engine.moves.draft import MoveInput
from bot.engine.moves.viewer import Viewer
from bot.engine.play.request import Request
from bot.engine.text.catalogue import core_catalogue
from bot.engine.text.labels import Language, Refusal, say
from bot.engine.typed.mentions import Mention, last_mention
from bot.kit.policy.turns.typed import read_move_or_turn
from bot.referee import Played, Refused, Unfinished
from bot.screens.context import Renderer, ScreenContext
from bot.screens.controls import digest
from bot.screens.free_dice import rolled
from bot.screens.pages.help import typing_help
from bot.screens.pages.routing import open_page
from bot.screens.replies import note
from bot.screens.screen import Screen, Style
from cogs.base import Cog
from db.outages import UNAVAILABLE

log = logging.getLogger(__name__)

Answer = Callable[[Renderer], Screen]
_ROLE = Mention("<the bot's role>")
"""Stands for a post that mentions only the bot's role, whose text Discord withholds."""


class Typed(Cog):
    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview arrives as an edit too, but leaves no time of editing.
        if event.message.edited_at:
            await self.on_message(event.message)

    @commands.Cog.listener()
    async def on_message(self, post: discord.Message) -> None:
        if post.author.bot or self.bot.user is None:
            return
        is_role = post.guild and post.guild.self_role in post.role_mentions
        mention = last_mention(post.content, self.bot.user.id) or (_ROLE if is_role else None)
        if mention is None:
            return
        limiter, channel = self.bot.limiter, post.channel.id
        if why_not := limiter.why_not(post.author.id, channel):
            # Posts in a flood get no reply, which would double the flood.
            if limiter.is_closed:
                await self._send(post, partial(note, reason=why_not))
            return
        async with self.bot.dispatcher.kept_posts.lock(post.id), limiter.admitting(post.author.id, channel):
            try:
                if (granted := _granted(post)) is not None:
                    check_granted(post.channel, granted)
                answer = await self._once(post, mention)
            except Refusal as refusal:
                answer = partial(note, reason=refusal.reason)
            except Exception as error:
                answer = partial(note, reason=apology(self.bot, channel, error))
            if answer:
                await self._send(post, answer)

    async def _send(self, post: discord.Message, answer: Answer) -> None:
        language, granted = _guild_language(post), _granted(post)
        with suppress(*UNAVAILABLE):
            language = await self.bot.referee.language(post.channel.id) or language
        screen = answer(Renderer(core_catalogue(), language))
        try:
            if granted is None or granted.embed_links:
                await post.channel.send(
                    **await message(screen, post.channel.id, post.author.id, _guild_id(post))
                )
            else:
                await post.channel.send(screen.text)
        except DISCORD_ERRORS as error:
            log.warning("Cannot answer in channel %d: %s", post.channel.id, error)

    async def _once(self, post: discord.Message, mention: Mention) -> Answer | None:
        """Act on a post, unless that was done before. Returns the reply, if one is needed besides a card."""
        name = name_of(post.author)
        remember = partial(posts.remember, post.channel.id, post.id, post.author.id, _guild_id(post))
        earlier, record = await posts.recall(post.channel.id, post.id), Post(digest=digest(mention.line))
        if earlier and earlier.digest == record.digest:
            return None
        is_used = earlier and earlier.is_used
        if is_used or (post.edited_at and not earlier and await posts.may_be_forgotten(post.created_at)):
            await remember(Post(digest=record.digest, is_used=True))
            raise Refusal(say("typed-used" if is_used else "typed-too-old", name=name))
        # This is stored first, so that a crash in the middle cannot let the post play twice.
        await remember(Post(digest=record.digest, is_used=True))
        try:
            answer = await self._act(post, mention, record)
        except Refusal as refusal:
            record.reason, answer = refusal.reason, _follow_up(post, "typed-refused")
        if not record.is_used:
            await remember(record)
        return answer

    async def _act(self, post: discord.Message, mention: Mention, record: Post) -> Answer | None:
        """Do what the mention asks, and put into `record` what came of it."""
        referee, name = self.bot.referee, name_of(post.author)
        if mention is _ROLE:
            bot = post.guild.me.display_name if post.guild else ""
            return partial(note, reason=say("typed-role", name=name, bot=bot))
        if not mention.text:
            return partial(_pointer, name, "typed-nothing", ["panel"])
        mention.check_is_not_quoted()
        if dice := mention.dice():
            parse(dice)
            record.is_used = True
            return lambda renderer: rolled(renderer, dice, name, referee.dice())
        page, whose = mention.page()
        if page == "help":
            return typing_help
        if page and page not in (await referee.load(post.channel.id)).rules.moves:
            is_undo = page == "undo" and not mention.is_in_passing
            return await (self._undo(post, record) if is_undo else self._show(post, page, whose))
        request = Request(post.author.id, name, partial(_read, mention))
        match await referee.play(post.channel.id, request):
            case Unfinished(_, draft):
                record.move, record.given = draft.move.name, draft.values
                return _follow_up(post, "typed-unfinished" if draft.missing else "typed-unconfirmed")
            case Refused(_, refusal, input):
                if input:
                    record.move, record.given = input.move.name, input.given
                raise refusal
            case played:
                return await self._announce(post, played, record)

    async def _show(self, post: discord.Message, page: str, whose: str) -> Answer:
        """A sheet is shown as the channel may see it. Other pages depend on who reads them."""
        if page == "sheet":
            snapshot = await self.bot.referee.load(post.channel.id)
            ctx = ScreenContext.public(snapshot, self.bot.referee.now())
            own = snapshot.viewer(post.author.id).own
            name = whose or (own[0] if len(own) == 1 else "")
            screen = await open_page(ctx, "sheet", [name], self.bot.referee.workers)
            return lambda _: screen
        return partial(_pointer, name_of(post.author), "typed-open", [page])

    async def _undo(self, post: discord.Message, record: Post) -> Answer | None:
        referee, channel, user = self.bot.referee, post.channel.id, post.author.id
        entry = await (await referee.load(channel)).to_undo(user)
        if entry.user_id != user:
            # The latest move is someone else's, and may have come while the GM was typing, so ask first.
            return partial(_pointer, name_of(post.author), "typed-undo-other", ["undo"])
        return await self._announce(post, await referee.undo(channel, user, entry.number), record)

    async def _announce(self, post: discord.Message, played: Played, record: Post) -> Answer | None:
        record.is_used = True
        await self.bot.announcer.announce(played)
        await self.bot.dispatcher.kept_posts.keep_with_move(post, played)
        if played.card:
            return None
        return partial(_pointer, name_of(post.author), "typed-private", ["entry", str(played.entry.number)])


def _read(mention: Mention, viewer: Viewer) -> MoveInput:
    input = read_move_or_turn(viewer, mention.text)
    return replace(input, is_doubtful=input.is_doubtful or mention.is_in_passing)


def _follow_up(post: discord.Message, key: str) -> Answer:
    return partial(_pointer, name_of(post.author), key, ["typed", str(post.author.id), str(post.id)])


def _pointer(name: str, key: str, page: list[str], renderer: Renderer) -> Screen:
    """A message cannot be answered privately, so the answer is put behind a button."""
    button = renderer.link(say(f"{key}.button"), *page, style=Style.MAIN)
    return Screen(text=renderer.markdown(say(key, name=name)), rows=[[button]])


def _granted(post: discord.Message) -> discord.Permissions | None:
    """What the bot may do where the post is. None if Discord has not described that channel."""
    if post.guild is None or isinstance(post.channel, discord.PartialMessageable):
        return None
    return post.channel.permissions_for(post.guild.me)


def _guild_id(post: discord.Message) -> int | None:
    return post.guild.id if post.guild else None


def _guild_language(post: discord.Message) -> Language:
    return (
        Language.RU if post.guild and post.guild.preferred_locale is discord.Locale.russian else Language.EN
    )


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(Typed(bot))
