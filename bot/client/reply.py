"""Answering one interaction: once, in time, and whatever goes wrong."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol, cast

import aiohttp
import discord
from discord import app_commands

from bot.client.guards.limiter import RequestLimiter
from bot.client.messages import message, modal
from bot.engine.text.catalogue import core_catalogue
from bot.engine.text.labels import Language, Refusal, Text, one_line, say
from bot.screens.context import Renderer
from bot.screens.replies import note
from bot.screens.screen import Form, Screen, Upload
from db.outages import UNAVAILABLE, InDoubt, cause_of

log = logging.getLogger(__name__)

DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord raises when it fails."""
_ANSWERED = 40060
_TOO_LATE = (10015, 10062, _ANSWERED, 50027)
"""Discord's codes for an interaction that has expired or has had its answer."""
_FILTERED = (200000, 200001, 240000)
"""Discord's codes for a message that automatic moderation blocks."""
_DEFER_AFTER, _DEADLINE = 2, 3
"""Seconds after which an answer is deferred, and after which Discord takes none."""
_QUICK_UPLOAD = 50_000
"""Bytes of a picture that may go in a first response."""


def language_of(interaction: discord.Interaction) -> Language:
    return Language.RU if interaction.locale is discord.Locale.russian else Language.EN


def name_of(user: discord.User | discord.Member) -> str:
    return one_line(user.display_name) or user.name


def is_content_rejected(error: Exception) -> bool:
    """Discord refused a message for what is in it, so the same one would be refused again."""
    return isinstance(error, discord.HTTPException) and (
        error.status in (400, 413) or error.code in _FILTERED
    )


def _is_slow_to_send(screen: Screen) -> bool:
    """A response counts only once its files have arrived, so an upload can miss the deadline."""
    picture = screen.picture
    return screen.file is not None or (isinstance(picture, Upload) and len(picture.data) > _QUICK_UPLOAD)


def report_fault(what: str) -> str:
    """Log the current exception, and return a reference that the user can quote to the host."""
    reference = secrets.token_hex(4)
    log.exception("%s failed; reference %s", what, reference)
    return reference


class Reply:
    """The answer to one interaction. It tracks which of Discord's ways to respond is still open."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.guild = interaction.guild_id
        self.language = language_of(interaction)
        self.in_private = bool(interaction.message and interaction.message.flags.ephemeral)
        """The click came from a private screen, which the answer replaces."""
        self.catalogue = core_catalogue()
        self.is_answered = False
        self.has_played = False
        self.lost: Exception | None = None
        """The error if a private answer was not delivered, unless its content was the cause."""
        self._in_doubt = False
        self._responding = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None

    @property
    def renderer(self) -> Renderer:
        return Renderer(self.catalogue, self.language)

    async def private(self, screen: Screen) -> None:
        response = self.interaction.response
        if _is_slow_to_send(screen):
            await self._defer()
        async with self._responding:
            try:
                if self.is_answered:
                    await self.interaction.followup.send(**await self._message(screen), ephemeral=True)
                elif response.is_done():
                    await self.interaction.edit_original_response(**await self._message(screen, edit=True))
                else:
                    await self._private_first(screen)
            except DISCORD_ERRORS as error:
                self.lost = None if is_content_rejected(error) else error
                raise
            self.is_answered = True

    async def replace(self, screen: Screen) -> None:
        """Edit the private answer that has been given."""
        await self.interaction.edit_original_response(**await self._message(screen, edit=True))

    async def _private_first(self, screen: Screen) -> None:
        response, was_in_doubt = self.interaction.response, self._in_doubt
        try:
            if self.in_private:
                await self._first(response.edit_message(**await self._message(screen, edit=True)))
            else:
                await self._first(response.send_message(**await self._message(screen), ephemeral=True))
        except discord.HTTPException as error:
            if error.code != _ANSWERED:
                raise
            # "Already answered" means that this response arrived, unless an earlier, failed one did.
            if was_in_doubt:
                # The earlier response may be public, so send a follow-up rather than edit it.
                await self.interaction.followup.send(**await self._message(screen), ephemeral=True)

    async def public(self, screen: Screen) -> bool:
        """False means that it is too late for this answer to be public, or that it never could be."""
        if _is_slow_to_send(screen):
            return False
        async with self._responding:
            if self.in_private or self._in_doubt or self.interaction.response.is_done():
                return False
            await self._first(self.interaction.response.send_message(**await self._message(screen)))
            self.is_answered = True
            return True

    async def form(self, form: Form) -> bool:
        """False means that a form cannot be opened now."""
        async with self._responding:
            is_submission = self.interaction.type is discord.InteractionType.modal_submit
            if is_submission or self._in_doubt or self.interaction.response.is_done():
                return False
            await self._first(
                self.interaction.response.send_modal(await modal(form, self.channel, self.user, self.guild))
            )
            self.is_answered = True
            return True

    async def open(self, form: Form) -> None:
        if not await self.form(form):
            raise Refusal(say("form-too-late"))

    async def _message(self, screen: Screen, *, edit: bool = False) -> dict[str, Any]:
        return await message(screen, self.channel, self.user, self.guild, edit=edit)

    def defer_soon(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._responding:
            try:
                if not (self.is_answered or self.interaction.response.is_done()):
                    await self._first(
                        self.interaction.response.defer(ephemeral=True, thinking=not self.in_private)
                    )
            except DISCORD_ERRORS as error:
                log.warning("Discord did not take a deferral: %s", cause_of(error))

    async def _first(self, response: Awaitable[object]) -> None:
        """Give the one first response. If that fails, Discord may have taken it all the same."""
        try:
            await response
        except DISCORD_ERRORS:
            self._in_doubt = True
            raise


class _Bot(Protocol):
    """What `answering` needs of the bot."""

    limiter: RequestLimiter
    is_reconnecting: bool
    shards_down: set[int]

    def check_for_unposted_cards(self, channel: int) -> None: ...


class TurnedAway(app_commands.AppCommandError):
    """The interaction is refused before any work on it, and has been answered if it still can be."""


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[Reply]:
    """Wraps every interaction: limits floods, defers slow answers, and reports refusals and faults."""
    bot, reply = cast(_Bot, interaction.client), Reply(interaction)
    may_be_replayed = bot.is_reconnecting or bot.shards_down
    if may_be_replayed and (discord.utils.utcnow() - interaction.created_at).total_seconds() > _DEADLINE:
        # Discord has told its user that it failed, and they may have made it again.
        log.warning("An interaction in channel %d expired while the gateway was down", reply.channel)
        raise TurnedAway
    if why_not := bot.limiter.why_not(reply.user, reply.channel):
        # As a new message, it leaves the screen that was clicked as it is.
        reply.in_private = False
        with suppress(*DISCORD_ERRORS):
            await reply.private(note(reply.renderer, why_not))
        raise TurnedAway
    watchdog = asyncio.get_running_loop().call_later(_DEFER_AFTER, reply.defer_soon)
    try:
        async with bot.limiter.admitting(reply.user, reply.channel):
            try:
                yield reply
            except Refusal as refusal:
                await reply.private(note(reply.renderer, refusal.reason))
            except Exception as error:
                if error is reply.lost or (
                    isinstance(error, discord.HTTPException) and error.code in _TOO_LATE
                ):
                    raise
                sorry = apology(bot, reply.channel, error, has_played=reply.has_played)
                await reply.private(note(reply.renderer, sorry))
    except DISCORD_ERRORS as error:
        log.warning("Discord did not take an answer in channel %d: %s", reply.channel, cause_of(error))
    finally:
        watchdog.cancel()


def apology(bot: _Bot, channel: int, error: Exception, *, has_played: bool = False) -> Text:
    """Log the current exception, and return the message for its user."""
    if has_played or not isinstance(error, UNAVAILABLE):
        reference = report_fault(f"A request in channel {channel}")
        return say("fault-after-move" if has_played else "fault", reference=reference)
    if isinstance(error, InDoubt):
        log.warning("The database did not confirm a write for channel %d: %s", channel, error)
        bot.check_for_unposted_cards(channel)
        return say("database-in-doubt")
    log.warning("The database is unavailable to channel %d: %s", channel, error)
    return say("database-away")
