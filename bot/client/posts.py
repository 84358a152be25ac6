"""A record of each post that mentioned the bot, so that it plays only once, even if edited or deleted."""

from datetime import UTC, datetime, timedelta

import discord
from pydantic import BaseModel

from bot.client.dispatcher import MoveDispatcher, input_for
from bot.client.reply import Reply, name_of
from bot.engine.play.request import Intent, Request
from bot.engine.text.labels import Refusal, Text, say
from bot.referee import Refused
from bot.screens.controls import Verb
from bot.screens.replies import refused
from bot.screens.screen import Button, Style
from db import store

EDITABLE_FOR = timedelta(days=1)
"""The store keeps only a channel's latest records, so an older post may have been played and forgotten."""
_SINCE = "posts-remembered-since"


class Post(BaseModel):
    """What is stored of a post that mentioned the bot."""

    digest: str
    """Of the line that followed the mention, which may be a private note."""
    is_used: bool = False
    """Its move was played, or continued with buttons. Editing the post cannot play another."""
    reason: Text | None = None
    """Why it was refused."""
    move: str = ""
    given: dict[str, str] = {}


async def recall(channel: int, post: int) -> Post | None:
    stored = await store.control(channel, _key(post))
    return Post.model_validate_json(stored) if stored else None


async def remember(channel: int, post: int, author: int, guild: int | None, record: Post) -> None:
    await store.keep_controls(channel, {_key(post): record.model_dump_json()}, author, guild)


def _key(post: int) -> str:
    return f"post|{post}"


async def start_remembering() -> None:
    if await store.recall(_SINCE) is None:
        await store.remember(_SINCE, discord.utils.utcnow().isoformat())


async def may_be_forgotten(entry: datetime) -> bool:
    """Whether a post of that time could have been played without there being a record of it."""
    since = await store.recall(_SINCE)
    first = datetime.fromisoformat(since) if since else datetime.min.replace(tzinfo=UTC)
    return entry < max(first, discord.utils.utcnow() - EDITABLE_FOR)


async def follow_up(dispatcher: MoveDispatcher, reply: Reply, author: int, post: int) -> None:
    """Show privately why a typed move was not played, or ask for what it still needs."""
    if reply.user != author:
        raise Refusal(say("typed-not-yours"))
    record = await recall(reply.channel, post)
    if record is None:
        raise Refusal(say("control-expired"))
    dispatcher.kept_posts.expect_move(reply, post, record.move, dispatcher.referee.now())
    if record.reason:
        await _explain(dispatcher, reply, record, record.reason)
    elif record.move:
        await remember(reply.channel, post, author, reply.guild, record.model_copy(update={"is_used": True}))
        await dispatcher.make(reply, input_for(record.move, record.given), intent=Intent.SHOW)
    else:
        raise Refusal(say("already-done"))


async def _explain(dispatcher: MoveDispatcher, reply: Reply, record: Post, reason: Text) -> None:
    """Show the reason for the refusal as it was then, with buttons for the game as it is now."""
    try:
        ctx = await dispatcher.load_context(reply)
    except Refusal:
        raise Refusal(reason) from None
    screen = refused(ctx, Refusal(reason))
    if move := ctx.rules.moves.get(record.move):
        input = input_for(move.name, record.given)
        request = Request(reply.user, name_of(reply.interaction.user), input, Intent.SHOW)
        outcome = await dispatcher.referee.play(reply.channel, request)
        if isinstance(outcome, Refused) and ctx.plain(outcome.refusal.reason) == ctx.plain(reason):
            screen = refused(ctx, outcome.refusal, outcome.input)
        else:
            again = Button(ctx.plain(say("try-again")), ctx.step(Verb.SHOW, move, record.given), Style.MAIN)
            screen.rows.insert(0, [again])
    await reply.private(screen)
