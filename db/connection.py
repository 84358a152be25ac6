"""Opening the database, and bringing its schema up to date."""

import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import AsyncFileLock, FileLock, Timeout
from tortoise import Tortoise
from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.backends.base.config_generator import expand_db_url
from tortoise.connection import get_connection
from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.schema_editor.asyncpg import AsyncpgSchemaEditor
from tortoise.migrations.schema_editor.sqlite import SqliteSchemaEditor
from tortoise.transactions import in_transaction

from db import postgres
from db.outages import cause_of

log = logging.getLogger(__name__)

_APPS = {"db": {"models": ["db.models"], "migrations": "db.migrations", "default_connection": "default"}}


class AlreadyRunning(Exception):
    """Another bot serves the same campaigns, and each click would be played by both."""


class DatabaseUnusable(Exception):
    """The database cannot be opened. The message gives the cause, and never the password."""


def _expanded(url: str | Path) -> dict[str, Any]:
    """A path stands for an SQLite file. No URL could name one that has `?` or `#` in it."""
    if isinstance(url, str):
        return expand_db_url(url)
    connection = expand_db_url("sqlite://file")
    connection["credentials"]["file_path"] = str(url)
    return connection


def configuration(url: str | Path, **pragmas: str) -> dict[str, Any]:
    connection = _expanded(url)
    if "file_path" in connection["credentials"]:
        connection["credentials"] |= {"synchronous": "FULL", **pragmas}
    return {"connections": {"default": connection}, "apps": _APPS}


def file_of(url: str | Path) -> Path | None:
    """None for PostgreSQL. Links are followed, as SQLite follows them to place its write-ahead log."""
    file = _expanded(url)["credentials"].get("file_path")
    return Path(file).resolve() if file else None


@contextmanager
def as_unusable(url: str) -> Iterator[None]:
    try:
        yield
    except DatabaseUnusable:
        raise
    except Exception as error:
        raise DatabaseUnusable(cause_of(error).replace(url, "the URL")) from error


@asynccontextmanager
async def database(url: str) -> AsyncIterator[None]:
    try:
        with as_unusable(url):
            await migrate(url)
            config = configuration(url)
            if file_of(url) is None:
                config["connections"]["default"]["engine"] = postgres.__name__
            await Tortoise.init(config, _enable_global_fallback=True)
            await get_connection("default").execute_query("SELECT 1")
        yield
    finally:
        await Tortoise.close_connections()


@asynccontextmanager
async def connected(url: str | Path, **pragmas: str) -> AsyncIterator[BaseDBAsyncClient]:
    """Connect without migrating, and with no limit on how long a statement takes."""
    await Tortoise.init(configuration(url, **pragmas), _enable_global_fallback=True)
    try:
        yield get_connection("default")
    finally:
        await Tortoise.close_connections()


@asynccontextmanager
async def sole_bot(url: str, shards: Iterable[int]) -> AsyncIterator[None]:
    """Lock an SQLite file, or these shards of a PostgreSQL database, until the process ends or crashes."""
    async with AsyncExitStack() as held:
        with as_unusable(url):
            if path := file_of(url):
                is_ours = _lock_file(held, path)
            else:
                is_ours = await postgres.lock_shards(held, _expanded(url)["credentials"], shards)
        if not is_ours:
            raise AlreadyRunning(f"the file {path}" if path else "this database, for the same shards")
        yield


def _lock_file(held: AsyncExitStack, path: Path) -> bool:
    _check_folder(path)
    try:
        held.enter_context(FileLock(f"{path}.running", blocking=False))
    except Timeout:
        return False
    return True


def _check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise DatabaseUnusable(f"there is no folder {path.parent}")


def file_lock(path: Path) -> AsyncFileLock:
    """Held by whoever migrates or replaces an SQLite file."""
    _check_folder(path)
    return AsyncFileLock(f"{path}.lock")


async def migrate(url: str | Path) -> None:
    if (path := file_of(url)) is None:
        async with connected(url), in_transaction() as transaction:
            await migrate_within(transaction)
        return
    async with file_lock(path):
        async with connected(url) as connection:
            if not await is_behind(connection):
                return
            is_new = not await _applied(MigrationExecutor(connection, _APPS))
        await _migrate_a_copy(path, keep=not is_new)


async def migrate_within(transaction: BaseDBAsyncClient) -> None:
    """For PostgreSQL. Other processes wait until the transaction ends."""
    await transaction.execute_query(f"SELECT pg_advisory_xact_lock({postgres.MIGRATING})")
    if await is_behind(transaction):
        await MigrationExecutor(transaction, _APPS).migrate()


async def _migrate_a_copy(path: Path, *, keep: bool) -> None:
    """The file changes in one step or not at all, so a crash halfway cannot spoil it."""
    with TemporaryDirectory(dir=path.parent) as folder:
        before, after = Path(folder) / "before", Path(folder) / "after"
        copy(path, after)
        # SQLite alters a table by making it again, which with foreign keys on deletes its children.
        async with connected(after, foreign_keys="OFF") as connection:
            await MigrationExecutor(connection, _APPS).migrate()
        if keep:
            copy(path, before)
            kept = before.rename(unused_name(path, "before-upgrade"))
            log.info("The database as it was before this upgrade is kept in %s", kept)
        copy(after, path)


def copy(source: Path, target: Path) -> None:
    """A consistent copy of an SQLite file, even while it is written. Only its owner can read a new one."""
    if not target.exists():
        target.touch(0o600)
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)


def unused_name(path: Path, why: str) -> Path:
    names = (Path(f"{path}.{why}-{time.strftime('%Y-%m-%d')}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


async def _applied(executor: MigrationExecutor) -> set[Any]:
    connection = executor.connection
    editor = SqliteSchemaEditor if connection.capabilities.dialect == "sqlite" else AsyncpgSchemaEditor
    # Reading the table before it is there would abort a PostgreSQL transaction.
    await executor.recorder.ensure_schema(editor(connection, atomic=False))
    await executor.loader.build_graph()
    return set(await executor.recorder.applied_migrations())


async def is_behind(connection: BaseDBAsyncClient) -> bool:
    executor = MigrationExecutor(connection, _APPS)
    applied = await _applied(executor)
    known = set(executor.loader.graph.nodes)
    if applied - known:
        raise DatabaseUnusable("a newer Fireteam wrote it, so upgrade this one")
    return applied != known
