"""Opening the database, and bringing its schema up to date."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import AsyncFileLock
from tortoise import Tortoise
from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.backends.base.config_generator import expand_db_url
from tortoise.connection import get_connection
from tortoise.migrations.executor import MigrationExecutor
from tortoise.transactions import in_transaction

_APPS = {"db": {"models": ["db.models"], "migrations": "db.migrations", "default_connection": "default"}}
_MIGRATION_LOCK = 0x46495245
"""Any number will do for PostgreSQL's advisory lock, so long as every process uses the same."""


class DatabaseUnusable(Exception):
    """The database cannot be opened. The message gives the cause, and never the password."""


def configuration(url: str, **pragmas: str) -> dict[str, Any]:
    connection = expand_db_url(url)
    if "file_path" in connection["credentials"]:
        connection["credentials"] |= {"synchronous": "FULL", **pragmas}
    return {"connections": {"default": connection}, "apps": _APPS}


@asynccontextmanager
async def database(url: str) -> AsyncIterator[None]:
    try:
        try:
            await _open(url)
        except DatabaseUnusable:
            raise
        except Exception as error:
            cause = str(error).replace(url, "the URL").partition("\n")[0].rstrip(".")
            raise DatabaseUnusable(cause or type(error).__name__) from error
        yield
    finally:
        await Tortoise.close_connections()


async def _open(url: str) -> None:
    config = configuration(url)
    await Tortoise.init(config, _enable_global_fallback=True)
    file = config["connections"]["default"]["credentials"].get("file_path")
    if file is None:
        async with in_transaction() as connection:
            await connection.execute_query(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            await _migrate(connection)
        return
    path = Path(file)
    if not path.parent.is_dir():
        raise DatabaseUnusable(f"there is no folder {path.parent}")
    async with AsyncFileLock(f"{path}.lock"):
        if await _is_behind(get_connection("default")):
            await Tortoise.close_connections()
            await _migrate_a_copy(path)
            await Tortoise.init(config, _enable_global_fallback=True)


async def _migrate_a_copy(path: Path) -> None:
    """The file changes in one step or not at all, so a crash halfway cannot spoil it."""
    with TemporaryDirectory(dir=path.parent) as folder:
        copy = Path(folder) / path.name
        _copy(path, copy)
        # SQLite alters a table by making it again, which with foreign keys on deletes its children.
        config = configuration(f"sqlite://{copy}", foreign_keys="OFF")
        await Tortoise.init(config, _enable_global_fallback=True)
        connection = get_connection("default")
        if await _applied(MigrationExecutor(connection, _APPS)):
            _copy(path, Path(f"{path}.before-upgrade"))
        await _migrate(connection)
        await Tortoise.close_connections()
        _copy(copy, path)


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)


async def _applied(executor: MigrationExecutor) -> set[Any]:
    # Reading the table before it is there would abort a PostgreSQL transaction.
    await executor.recorder.ensure_schema(executor._schema_editor(atomic=False))
    await executor.loader.build_graph()
    return set(await executor.recorder.applied_migrations())


async def _is_behind(connection: BaseDBAsyncClient) -> bool:
    executor = MigrationExecutor(connection, _APPS)
    applied = await _applied(executor)
    known = set(executor.loader.graph.nodes)
    if applied - known:
        raise DatabaseUnusable("a newer Fireteam wrote it, so upgrade this one")
    return applied != known


async def _migrate(connection: BaseDBAsyncClient) -> None:
    if await _is_behind(connection):
        await MigrationExecutor(connection, _APPS).migrate()
