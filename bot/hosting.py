"""Starting and stopping the real bot."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import discord
import yarl
from pydantic import ValidationError

from bot.client.clock import sweep, ticking
from bot.client.fireteam import PERMISSIONS, Fireteam, ShardedFireteam
from bot.client.reply import UNDELIVERED
from config import Settings
from db.connection import DatabaseUnusable, database

log = logging.getLogger(__name__)

_TOKEN_HELP = "set FIRETEAM_TOKEN to the token on the Bot page of your Discord application"


class CannotStart(Exception):
    """Its message is one sentence that tells the host what to do."""


def host() -> None:
    settings = _settings()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    if settings.discord_api:
        discord.http.Route.BASE = settings.discord_api.rstrip("/")
    if settings.discord_gateway:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway)
    try:
        until_stopped(_serve(settings))
    except DatabaseUnusable as error:
        raise CannotStart(f"Cannot open the database ({error}): check FIRETEAM_DATABASE_URL.") from None


def until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C and SIGTERM both cancel the work, which lets it clean up."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(work)


def _settings() -> Settings:
    try:
        settings = Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = f"FIRETEAM_{fault['loc'][0]}".upper() if fault["loc"] else "the settings"
        raise CannotStart(f"Correct {name}: {fault['msg'].removeprefix('Value error, ')}.") from None
    except UnicodeDecodeError:
        raise CannotStart("Cannot read .env: save it as UTF-8.") from None
    token = settings.token.get_secret_value()
    if not token:
        raise CannotStart(f"There is no token: {_TOKEN_HELP}, in the environment or in .env.")
    if not (token.isascii() and token.isprintable()):
        raise CannotStart(f"The token has characters that no token has: {_TOKEN_HELP}.")
    return settings


async def _serve(settings: Settings) -> None:
    count, ids = settings.shard_count, settings.shard_ids
    bot = ShardedFireteam(shard_count=count, shard_ids=ids) if count else Fireteam()
    async with database(settings.database_url), bot:
        await _log_in(bot, settings.token.get_secret_value())
        log.info(
            "Invite the bot with %s",
            discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS),
        )
        try:
            with ticking(partial(sweep, bot)):
                await bot.connect()
        finally:
            await bot.announcer.finish()


async def _log_in(bot: Fireteam, token: str) -> None:
    try:
        await bot.login(token.removeprefix("Bot "))
    except discord.LoginFailure:
        raise CannotStart(f"Discord refused the token: {_TOKEN_HELP}.") from None
    except UNDELIVERED as error:
        cause = str(error).partition("\n")[0]
        raise CannotStart(f"Cannot sign in to Discord ({cause}): check the network and try again.") from None
