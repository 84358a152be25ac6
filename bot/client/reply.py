"""Answering one interaction: once, in time, and whatever goes wrong."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.client.messages import message, modal
from bot.engine.catalogue import core_catalogue
from bot.engine.text import Language, Refusal, one_line, say
from bot.screens.look import Speaker
from bot.screens.replies import note
from bot.screens.screen import Form, Screen

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord raises when it fails."""
_TOO_LATE = (10015, 10062, 40060)
"""Discord's codes for an interaction that has expired or has had its answer."""
_PATIENCE = 2
"""Seconds, of the three that Discord allows."""


def language_of(interaction: discord.Interaction) -> Language:
    return Language.RU if interaction.locale is discord.Locale.russian else Language.EN


def name_of(user: discord.User | discord.Member) -> str:
    return one_line(user.display_name) or user.name


def report_fault(what: str) -> str:
    """Log the exception in hand, and give the reference by which a user can point to it."""
    reference = secrets.token_hex(4)
    log.exception("%s failed; reference %s", what, reference)
    return reference


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.language = language_of(interaction)
        self.in_private = bool(interaction.message and interaction.message.flags.ephemeral)
        """It came from a private screen, which its answer replaces."""
        self.catalogue = core_catalogue()
        self.is_answered = False
        self.has_played = False
        self._speaking = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.catalogue, self.language)

    async def private(self, screen: Screen) -> None:
        response = self.interaction.response
        async with self._speaking:
            if self.is_answered:
                await self.interaction.followup.send(**await message(screen), ephemeral=True)
            elif response.is_done():
                await self.interaction.edit_original_response(**await message(screen, edit=True))
            elif self.in_private:
                await response.edit_message(**await message(screen, edit=True))
            else:
                await response.send_message(**await message(screen), ephemeral=True)
            self.is_answered = True

    async def public(self, screen: Screen) -> bool:
        """False means that it is too late for this answer to be public, or that it never could be."""
        async with self._speaking:
            if self.in_private or self.interaction.response.is_done():
                return False
            await self.interaction.response.send_message(**await message(screen))
            self.is_answered = True
            return True

    async def form(self, form: Form) -> bool:
        """False means that a form cannot be opened now."""
        async with self._speaking:
            is_submission = self.interaction.type is discord.InteractionType.modal_submit
            if is_submission or self.interaction.response.is_done():
                return False
            await self.interaction.response.send_modal(modal(form))
            self.is_answered = True
            return True

    def defer_soon(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._speaking:
            try:
                if not self.interaction.response.is_done():
                    await self.interaction.response.defer(ephemeral=True, thinking=not self.in_private)
            except UNDELIVERED as error:
                log.warning("Discord did not take a deferral: %s", error)


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[Reply]:
    """The one place where errors are sorted into the user's and ours."""
    reply = Reply(interaction)
    watchdog = asyncio.get_running_loop().call_later(_PATIENCE, reply.defer_soon)
    try:
        try:
            yield reply
        except Refusal as refusal:
            await reply.private(note(reply.speaker, refusal.reason))
        except Exception as error:
            if isinstance(error, discord.HTTPException) and error.code in _TOO_LATE:
                raise
            key = "fault-after-move" if reply.has_played else "fault"
            await reply.private(note(reply.speaker, say(key, reference=report_fault("An interaction"))))
    except UNDELIVERED as error:
        log.warning("Discord did not take an answer: %s", error)
    finally:
        watchdog.cancel()
