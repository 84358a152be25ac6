"""What slash commands have in common: descriptions in both languages, and autocomplete."""

import hashlib
import json
import logging
from collections.abc import Iterable
from contextlib import suppress

import discord
from discord import app_commands

from bot.client.reply import TurnedAway, answering
from bot.engine.text.catalogue import Catalogue, Translator, core_catalogue
from bot.engine.text.labels import Language, Refusal, Text, say
from bot.screens.screen import MENU_LENGTH, clip
from db import store

log = logging.getLogger(__name__)

Choices = list[app_commands.Choice[str]]


def described(text: str | Text, catalogue: Catalogue | None = None) -> app_commands.locale_str:
    """A message, or the key of one, as a command's or an option's description."""
    message = Text(text) if isinstance(text, str) else text
    english, russian = (Translator(catalogue or core_catalogue(), language)(message) for language in Language)
    return app_commands.locale_str(english, russian=russian)


def suggested(pairs: Iterable[tuple[str, str]]) -> Choices:
    """Names and values, as many as autocomplete takes."""
    taken = zip(pairs, range(MENU_LENGTH), strict=False)
    return [app_commands.Choice(name=clip(name, 100), value=value) for (name, value), _ in taken]


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        return string.extras.get("russian") if locale is discord.Locale.russian else None


class Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """A command that fails before its own code is reached gets an answer too."""
        if isinstance(error, TurnedAway) or interaction.type is discord.InteractionType.autocomplete:
            return
        with suppress(TurnedAway):
            async with answering(interaction):
                if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                    log.warning("A user's Discord still shows a command of another version: %s", error)
                    raise Refusal(say("command-outdated"))
                raise error


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client]) -> None:
    """Discord allows few creations of commands a day, so a bot that restarts often must not repeat them."""
    payload = [
        await command.get_translated_payload(tree, CommandTranslator()) for command in tree.get_commands()
    ]
    fingerprint = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"commands:{tree.client.application_id}"
    if await store.recall(key) != fingerprint:
        try:
            await tree.sync()
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            log.error("Discord refused the commands, so it keeps those that it had: %s", error)
            return
        await store.remember(key, fingerprint)
        log.info("Sent %d commands to Discord", len(payload))
