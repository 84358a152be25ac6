"""Keeping people's posts in the story, and following their edits and deletions.

With no privileged intent, Discord shows the bot a post's text only if the post mentions the bot or a message
command is used on it. It reports every edit and deletion, but other posts' edits come without their text.
"""

import asyncio
import logging
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord

from bot.client.reply import DISCORD_ERRORS, Reply, name_of
from bot.engine.display.events import Call, Prose
from bot.engine.display.prose import PASSAGE_LIMIT
from bot.engine.moves.declaration import WHO, By
from bot.engine.moves.params import Words
from bot.engine.text.labels import Label, Refusal, paragraphs, say
from bot.engine.typed.mentions import around_mention, last_mention
from bot.referee import Played
from bot.screens.context import ScreenContext
from bot.screens.pages import story as screens
from bot.snapshot import Snapshot, new_passage
from db import store, story
from db.models import Source
from db.outages import UNAVAILABLE, cause_of

log = logging.getLogger(__name__)

_FINISH_WITHIN = 15 * 60
"""Seconds for which a typed move that is being finished with buttons still counts as its post's."""
_TAG = re.compile(r"<(@!?|@&|#)(\d+)>|<a?(:\w+:)\d+>")
_STYLE_MARK = re.compile(r"[\\*_|]")


class _Continued(NamedTuple):
    post: int
    move: str
    until: int


class KeptPosts:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._continued: dict[tuple[int, int], _Continued] = {}
        """By channel and author."""

    def lock(self, post: int) -> asyncio.Lock:
        """Held while a post is worked on, so that its edits and its deletion are followed in order."""
        return self._locks.setdefault(post, asyncio.Lock())

    async def keep_with_move(self, post: discord.Message, played: Played) -> None:
        """One with no prose is recorded too, since an edit can add some. Hold the post's lock."""
        draft, snapshot = played.draft, played.snapshot
        is_private = all(isinstance(block, Call) for block in played.entry.public_blocks)
        # A player's turn is private while it waits for its phase, but its prose is still part of the story.
        if draft is None or (is_private and draft.move.by is not By.CHARACTER):
            return
        texts = (p for p in draft.move.params if isinstance(p.spec, Words) and p.spec.long)
        source = Source.LEAD_IN if any(param.name in draft.values for param in texts) else Source.MOVE
        # The move may have killed its maker, who is then no longer among the characters.
        name = draft.picked[WHO].label if draft.move.by is By.CHARACTER else ""
        with _logging_outages(post.id):
            earlier = await story.passage_of_post(snapshot.row, post.id)
            if not (earlier and earlier.source == Source.TAKEN_OUT):
                await _keep(snapshot, post, source, played.entry.number, draft.ask.character, name)

    def expect_move(self, reply: Reply, post: int, move: str, now: int) -> None:
        """The author of a post has gone on to finish its move with buttons."""
        self._continued = {key: each for key, each in self._continued.items() if each.until > now}
        self._continued[reply.channel, reply.user] = _Continued(post, move, now + _FINISH_WITHIN)

    async def keep_if_expected(self, reply: Reply, played: Played) -> None:
        expected = self._continued.pop((reply.channel, reply.user), None)
        move = played.draft.move.name if played.draft else ""
        if expected and expected.move == move and played.entry.at < expected.until:
            channel = reply.interaction.client.get_partial_messageable(reply.channel, guild_id=reply.guild)
            async with self.lock(expected.post):
                try:
                    post = await channel.fetch_message(expected.post)
                except DISCORD_ERRORS as error:
                    log.info("Post %d is not kept with its move: %s", expected.post, cause_of(error))
                else:
                    await self.keep_with_move(post, played)

    async def add(self, reply: Reply, ctx: ScreenContext, post: discord.Message) -> None:
        """Add to the story, or update there, a post on which the message command was used."""
        _check_may_add(reply, ctx, post)
        row = ctx.snapshot.row
        async with self.lock(post.id):
            kept = await story.passage_of_post(row, post.id)
            if kept and kept.source == Source.TAKEN_OUT and reply.user != post.author.id:
                raise Refusal(say("story-author-removed"))
            source = Source(kept.source) if kept and kept.source != Source.TAKEN_OUT else Source.POST
            if not _prose_in(post, source):
                raise Refusal(say("story-no-text"))
            if kept and source is not Source.POST and not await store.undone(row, [kept.number]):
                await _keep(ctx.snapshot, post, source, kept.number, kept.character, kept.speaker)
            else:
                number = await story.public_entry_before(row, int(post.created_at.timestamp()))
                await _keep(ctx.snapshot, post, Source.POST, number)
            kept = await story.passage_of_post(row, post.id)
        assert kept
        is_followed = any(user.id == post._state.self_id for user in post.mentions)
        await reply.private(await screens.added(ctx, kept, is_followed=is_followed))

    async def follow_edit(self, post: discord.Message) -> None:
        async with self.lock(post.id):
            with _logging_outages(post.id):
                for kept in await story.passages_of_posts([post.id]):
                    if post.content and kept.channel_id == post.channel.id:
                        text = _prose_in(post, Source(kept.source))
                        await story.change_passage(kept, text=text, is_outdated=False)
                    else:
                        await story.change_passage(kept, is_outdated=True)

    async def follow_deletion(self, posts: Collection[int]) -> None:
        for post in posts:
            async with self.lock(post):
                with _logging_outages(post):
                    if kept := await story.passages_of_posts([post]):
                        await story.delete_passages(kept)


def _check_may_add(reply: Reply, ctx: ScreenContext, post: discord.Message) -> None:
    viewer = ctx.viewer
    if post.author == reply.interaction.client.user:
        raise Refusal(say("story-bots-post"))
    if not (viewer.is_organiser or reply.user in ctx.table.players):
        raise Refusal(say("story-no-seat"))
    if post.author.id != reply.user and not viewer.is_gm:
        raise Refusal(say("story-not-yours"))
    if ctx.table.is_archived:
        raise Refusal(say("story-archived"))


async def _keep(
    snapshot: Snapshot,
    post: discord.Message,
    source: Source,
    number: int,
    character: str = "",
    name: Label = "",
) -> None:
    """The author's character signs it. A GM's post is narration, and anyone else's bears their name."""
    viewer = snapshot.viewer(post.author.id)
    living = [id for id in viewer.own if id in viewer.characters]
    if character not in viewer.own:
        character, name = living[0] if len(living) == 1 and not viewer.is_gm else "", ""
    speaker = viewer.characters.get(character, name) or ("" if viewer.is_gm else name_of(post.author))
    prose = Prose(_prose_in(post, source), speaker, author=post.author.id, character=character)
    at = int(post.created_at.timestamp())
    await story.keep_post(new_passage(snapshot, prose, source, number=number, at=at, post_id=post.id))


def _prose_in(post: discord.Message, source: Source) -> str:
    """Its text without what it says to the bot, and with names in place of mentions."""
    bot = post._state.self_id or 0
    before, after = around_mention(post.content, bot)
    text = before if source is Source.LEAD_IN else f"{before}\n{after}"
    if source is Source.POST and (mention := last_mention(post.content, bot)) and mention.is_in_passing:
        text = post.content
    return paragraphs(_TAG.sub(lambda tag: _name_for(post, tag), text))[:PASSAGE_LIMIT]


def _name_for(post: discord.Message, tag: re.Match[str]) -> str:
    kind, id, emoji = tag.groups()
    if emoji:
        return str(emoji)
    names = {user.id: name_of(user) for user in post.mentions}
    names |= {each.id: each.name for each in post.role_mentions}
    # A channel's name could tell of one that not every reader may see.
    return kind[0] + _STYLE_MARK.sub(r"\\\g<0>", names.get(int(id), "…"))


@contextmanager
def _logging_outages(post: int) -> Iterator[None]:
    """Nobody waits for an answer to this work, and the move itself has been played."""
    try:
        yield
    except UNAVAILABLE as error:
        log.warning("The story has not followed post %d: %s", post, cause_of(error))
