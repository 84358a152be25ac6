"""Starting and stopping the real bot."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord
import yarl
from pydantic import ValidationError

from bot.client.clock import sweep, ticking
from bot.client.fireteam import PERMISSIONS, Fireteam, ShardedFireteam
from bot.client.guards.invalid_requests import InvalidRequestGuard
from bot.client.reply import DISCORD_ERRORS
from config import Settings
from db.connection import AlreadyRunning, DatabaseUnusable, database, sole_bot
from db.outages import UNAVAILABLE, cause_of

log = logging.getLogger(__name__)

_TOKEN_HELP = "set FIRETEAM_TOKEN to the token on the Bot page of your Discord application"
_TOKEN_REFUSED = f"Discord refused the token: {_TOKEN_HELP}."
_NETWORK_HELP = "check the network and try again"
_CLOSED = {
    4004: _TOKEN_REFUSED,
    4010: "Discord refused the shard: correct FIRETEAM_SHARD_COUNT and FIRETEAM_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards: raise FIRETEAM_SHARD_COUNT.",
}
STOP_WITHIN: float = 8
"""Seconds. Docker kills a container after 10."""
SILENCE: float = 15
"""Seconds without a byte from Discord, after which a request has failed."""


class CannotStart(Exception):
    """Its message is one sentence that tells the host what to do."""


def host() -> None:
    settings = read_settings()
    token = _token(settings)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for name in ("bot", "db"):
        logging.getLogger(name).setLevel(logging.INFO)
    # discord.py takes no timeout, and a hung request would hold its channel's cards for five minutes.
    patience = aiohttp.ClientTimeout(total=300, connect=SILENCE, sock_read=SILENCE)
    aiohttp.client.DEFAULT_TIMEOUT = patience  # type: ignore[misc]
    if settings.discord_api:
        discord.http.Route.BASE = settings.discord_api.rstrip("/")
    if settings.discord_gateway:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway)
    try:
        until_stopped(_serve(settings, token))
    except AlreadyRunning as place:
        raise CannotStart(f"Another Fireteam is already running on {place}: stop it first.") from None
    except (DatabaseUnusable, *UNAVAILABLE) as error:
        raise CannotStart(f"Cannot open the database ({error}): check FIRETEAM_DATABASE_URL.") from None


def until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C and SIGTERM both cancel the work, which lets it clean up."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(work)


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = f"FIRETEAM_{fault['loc'][0]}".upper() if fault["loc"] else "the settings"
        raise CannotStart(f"Correct {name}: {fault['msg'].removeprefix('Value error, ')}.") from None
    except UnicodeDecodeError:
        raise CannotStart("Cannot read .env: save it as UTF-8.") from None


def _token(settings: Settings) -> str:
    token = settings.token.get_secret_value()
    if not token:
        raise CannotStart(f"There is no token: {_TOKEN_HELP}, in the environment or in .env.")
    if not (token.isascii() and token.isprintable()):
        raise CannotStart(f"The token has characters that no token has: {_TOKEN_HELP}.")
    return token


async def _serve(settings: Settings, token: str) -> None:
    count, ids, trace = settings.shard_count, settings.shard_ids, InvalidRequestGuard().trace()
    bot = (
        ShardedFireteam(shard_count=count, shard_ids=ids, http_trace=trace)
        if count
        else Fireteam(http_trace=trace)
    )
    url = settings.database_url
    async with sole_bot(url, ids or range(count or 1)), database(url), bot:
        await _log_in(bot, token)
        # These objects live for ever. Freezing them keeps full garbage collections short.
        gc.collect()
        gc.freeze()
        log.info(
            "Invite the bot with %s",
            discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS),
        )
        # The gateway stays connected while stopping, so that anyone who clicks is told why nothing happens.
        gateway = asyncio.create_task(_connect(bot))
        with ticking(partial(sweep, bot)):
            try:
                await asyncio.shield(gateway)
            finally:
                await _finish(bot)
                gateway.cancel()


async def _log_in(bot: Fireteam, token: str) -> None:
    try:
        await bot.login(token.removeprefix("Bot "))
    except discord.LoginFailure:
        raise CannotStart(_TOKEN_REFUSED) from None
    except DISCORD_ERRORS as error:
        raise CannotStart(f"Cannot sign in to Discord ({cause_of(error)}): {_NETWORK_HELP}.") from None


async def _connect(bot: Fireteam) -> None:
    """discord.py reconnects by itself, except after the few faults that only the host can mend."""
    connecting = asyncio.create_task(bot.connect())
    # Unsharded, it cannot retry a first connection: it would try to resume a session that it never had.
    unreachable = asyncio.create_task(
        bot.wait_for("disconnect", check=lambda: bot.ws is None and not isinstance(bot, ShardedFireteam))
    )
    try:
        await asyncio.wait([connecting, unreachable], return_when=asyncio.FIRST_COMPLETED)
        if unreachable.done():
            raise CannotStart(f"Cannot reach Discord's gateway: {_NETWORK_HELP}.")
        await connecting
    except discord.ConnectionClosed as error:
        why = _CLOSED.get(error.code, f"Discord closed the gateway with code {error.code}.")
        raise CannotStart(why) from None
    finally:
        connecting.cancel()
        unreachable.cancel()


async def _finish(bot: Fireteam) -> None:
    log.info("Stopping, once the moves and cards in hand are done")
    # A thread, because it must also end a wait that nothing can cancel.
    deadline = threading.Timer(STOP_WITHIN, _give_up)
    deadline.daemon = True
    deadline.start()
    await bot.limiter.close()
    await bot.announcer.finish()
    await bot.rehearsals.stop_all()
    await bot.new_missions.stop_all()


def _give_up() -> None:
    """Exiting at once is safe: every write is a transaction, and the next start posts the pending cards."""
    log.warning("Stopped with work in hand after %g seconds. Its cards come at the next start", STOP_WITHIN)
    os._exit(1)
