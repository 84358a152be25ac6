"""Tortoise's PostgreSQL back end, made to give up on a silent server and to recover when it is back."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import AsyncExitStack, suppress
from typing import Any

import asyncpg  # type: ignore[import-untyped]
from tortoise.backends.asyncpg.client import AsyncpgDBClient, TransactionWrapper
from tortoise.backends.base.client import TransactionContextPooled

from db.outages import DRIVER_ERRORS, Unavailable, cause_of

PATIENCE: float = 10
"""The timeout in seconds for connecting, and for each statement."""
MIGRATING, IN_USE, _RUNNING = 0x46495245, 0x46495246, 0x46495247
"""Advisory locks. Any numbers will do, so long as every process uses the same."""


class _Pool(asyncpg.Pool):  # type: ignore[misc]
    def acquire(self, *, timeout: float | None = None) -> Any:
        """The timeout also bounds the release, which waits for the server to cancel a statement."""
        return super().acquire(timeout=timeout or PATIENCE)


class _Transaction(TransactionWrapper):
    async def begin(self) -> None:
        try:
            await super().begin()
        except BaseException:
            # When BEGIN fails, Tortoise never gives the connection back.
            with suppress(asyncpg.InterfaceError):
                async with self.acquire_connection() as connection:
                    connection.terminate()
            raise


class _Client(AsyncpgDBClient):
    async def create_pool(self, **options: Any) -> Any:
        own = {
            "timeout": PATIENCE,
            "command_timeout": PATIENCE,
            "init": _mark_in_use,
            "reset": _keep_session,
            "max_queries": 50_000,
            "max_inactive_connection_lifetime": 300,
            "record_class": asyncpg.Record,
        }
        # A connection that was cut in a transaction would otherwise hold its campaign's row for hours.
        options["server_settings"] = {"idle_in_transaction_session_timeout": "30s"} | self.server_settings
        return await _Pool(None, **own | options)

    # A Tortoise back end must supply these two methods, and has no public ones in their place.
    def _in_transaction(self) -> TransactionContextPooled:
        # The lock guards the making of the pool, which `database()` has done already.
        return TransactionContextPooled(_Transaction(self), asyncio.Lock())

    async def _translate_exceptions(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return await super()._translate_exceptions(func, *args, **kwargs)
        except DRIVER_ERRORS as error:
            raise Unavailable(cause_of(error)) from error


async def lock_shards(held: AsyncExitStack, credentials: Mapping[str, Any], shards: Iterable[int]) -> bool:
    """False if another process has one of them. The locks last as long as `held` and their connection."""
    address = {key: credentials.get(key) for key in ("host", "port", "user", "password", "database", "ssl")}
    # With these the server frees the locks of a machine that has lost power within a minute.
    probes = {"tcp_keepalives_idle": "30", "tcp_keepalives_interval": "10", "tcp_keepalives_count": "3"}
    connection = await asyncpg.connect(
        **address, timeout=PATIENCE, command_timeout=PATIENCE, server_settings=probes
    )
    held.callback(connection.terminate)
    # The server takes a moment to notice that a process was killed.
    await connection.execute("SET lock_timeout = '1s'")
    try:
        query = f"SELECT pg_advisory_lock({_RUNNING}, shard) FROM unnest($1::int[]) AS shard"
        await connection.execute(query, sorted(shards))
    except asyncpg.LockNotAvailableError:
        return False
    return True


async def _mark_in_use(connection: Any) -> None:
    await connection.execute(f"SELECT pg_advisory_lock_shared({IN_USE})")


async def _keep_session(_: Any) -> None:
    """asyncpg's own reset would drop the lock, and cost a round trip after every query."""


client_class = _Client
