"""A database that is away or full, and whether a write that met it may have been stored all the same."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from functools import wraps
from typing import ParamSpec, TypeVar

import asyncpg  # type: ignore[import-untyped]
from tortoise.exceptions import DBConnectionError, IntegrityError, OperationalError

P = ParamSpec("P")
T = TypeVar("T")


class Unavailable(Exception):
    """The database cannot serve a query for now."""


class InDoubt(Unavailable):
    """A write got no answer, so it is either stored whole or not at all."""


UNAVAILABLE = (Unavailable, DBConnectionError, OperationalError)
"""What a query raises while the database is away or full."""
DRIVER_ERRORS = (
    OSError,
    sqlite3.OperationalError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
"""Errors that Tortoise does not wrap. Some are also raised by a failed request to Discord."""
_NEVER_CONNECTED = (ConnectionRefusedError, asyncpg.CannotConnectNowError, asyncpg.TooManyConnectionsError)


def cause_of(error: BaseException) -> str:
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


def writing(write: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    """Wraps a write whose result a user is told. A failure is `InDoubt` unless it surely stored nothing."""

    @wraps(write)
    async def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            # A task that is cancelled as it enters a transaction would keep the connection for ever.
            return await asyncio.shield(write(*args, **kwargs))
        except IntegrityError:
            raise
        except (*UNAVAILABLE, *DRIVER_ERRORS) as error:
            causes = [each for each in _chain(error) if isinstance(each, DRIVER_ERRORS)]
            kind = Unavailable if all(map(_is_refusal, causes)) else InDoubt
            raise kind(cause_of(causes[-1] if causes else error)) from error

    return guarded


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """The error and its causes, since a failed rollback hides the error that led to it."""
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _is_refusal(error: BaseException) -> bool:
    if isinstance(error, sqlite3.Error):
        return error.sqlite_errorcode != sqlite3.SQLITE_IOERR_FSYNC
    # At any severity above ERROR, PostgreSQL ends the session, perhaps after it has committed.
    return isinstance(error, _NEVER_CONNECTED) or getattr(error, "severity_en", None) == "ERROR"
