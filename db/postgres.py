"""Tortoise's PostgreSQL back end, made to give up on a silent server and to recover when it is back."""

from contextlib import suppress
from typing import Any

import asyncpg  # type: ignore[import-untyped]
from tortoise.backends.asyncpg.client import AsyncpgDBClient, TransactionWrapper
from tortoise.backends.base.client import TransactionalDBClient, TransactionContextPooled

from db.outages import DRIVER_ERRORS, Unavailable, cause_of

PATIENCE: float = 10
"""Seconds, for a connection or a statement."""
MIGRATING, IN_USE = 0x46495245, 0x46495246
"""Advisory locks. Any numbers will do, so long as every process uses the same."""


class _Pool(asyncpg.Pool):  # type: ignore[misc]
    def acquire(self, *, timeout: float | None = None) -> Any:
        """The timeout also bounds the release, which waits for the server to cancel a statement."""
        return super().acquire(timeout=timeout or PATIENCE)


class _Transaction(TransactionContextPooled):
    async def __aenter__(self) -> TransactionalDBClient:
        try:
            return await super().__aenter__()
        except BaseException:
            # When BEGIN fails, Tortoise never gives the connection back.
            if self.client._connection:
                with suppress(asyncpg.InterfaceError):
                    self.client._connection.terminate()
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

    def _in_transaction(self) -> _Transaction:
        return _Transaction(TransactionWrapper(self), self._pool_init_lock)

    async def _translate_exceptions(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return await super()._translate_exceptions(func, *args, **kwargs)
        except DRIVER_ERRORS as error:
            raise Unavailable(cause_of(error)) from error


async def _mark_in_use(connection: Any) -> None:
    await connection.execute(f"SELECT pg_advisory_lock_shared({IN_USE})")


async def _keep_session(_: Any) -> None:
    """asyncpg's own reset would drop the lock, and cost a round trip after every query."""


client_class = _Client
