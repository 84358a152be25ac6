"""Backups. Whichever the database, a backup is one SQLite file, so it also moves data between the two."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tortoise.transactions import in_transaction

from db import postgres
from db.backup_format import CheckCampaign, add_checksum, check_without_checksum, remove_checksum
from db.connection import (
    DatabaseUnusable,
    as_unusable,
    connected,
    copy,
    file_lock,
    file_of,
    is_behind,
    migrate,
    migrate_within,
    unused_name,
)
from db.outages import cause_of

_IN_USE = "a bot is using the database, so stop it first"


async def back_up(url: str, file: Path) -> int:
    """Gives the number of campaigns in it. The file appears whole or not at all."""
    with as_unusable(url):
        if os.path.lexists(file):  # noqa: ASYNC240
            raise DatabaseUnusable(f"{file} is already there, so choose another name")
        with _scratch(file) as draft:
            if source := file_of(url):
                if not source.is_file():
                    raise DatabaseUnusable(f"there is no database at {source}")
                copy(source, draft)
            else:
                await _new_file(draft)
                async with connected(url) as client:
                    if await is_behind(client):
                        raise DatabaseUnusable("this version of Fireteam has not run on the database")
                    async with (
                        client.acquire_connection() as server,
                        server.transaction(isolation="repeatable_read", readonly=True),
                    ):
                        await _download(server, draft)
            campaigns = _check(draft, "the database")
            add_checksum(draft)
            draft.rename(file)
    return campaigns


async def restore(
    url: str, file: Path, check_campaign: CheckCampaign | None = None
) -> tuple[int, Path | None]:
    """Gives the number of campaigns, and the file that keeps what was replaced."""
    with as_unusable(url):
        target = file_of(url)
        with _scratch(target or file) as draft:
            # SQLite would write beside a file that it opens, so the backup itself is never opened.
            _copy_bytes(file, draft)
            format = remove_checksum(draft, str(file))
            campaigns = _check(draft, str(file))
            if format == 1:
                check_without_checksum(draft, str(file), check_campaign)
            await migrate(draft)
            await _new_file(blank := draft.with_name("blank"))
            with (
                closing(sqlite3.connect(draft)) as restored,
                closing(sqlite3.connect(blank)) as whole,
                restored,
            ):
                if not _tables(whole).keys() <= _tables(restored).keys():
                    raise DatabaseUnusable(f"{file} is damaged (a table is missing)")
                # Make the next start send the commands again: Discord's may differ from the backup's.
                restored.execute("DELETE FROM fact WHERE key LIKE 'commands:%'")
            if target is None:
                kept = unused_name(file, "before-restore")
                return campaigns, await _replace_tables(url, draft, blank, kept)
            async with file_lock(target):
                return campaigns, _replace_file(target, draft)


@contextmanager
def _scratch(beside: Path) -> Iterator[Path]:
    if not beside.parent.is_dir():
        raise DatabaseUnusable(f"there is no folder {beside.parent}")
    with TemporaryDirectory(dir=beside.parent) as folder:
        yield Path(folder) / "draft"


async def _new_file(path: Path) -> None:
    path.touch(0o600)  # noqa: ASYNC240
    await migrate(path)


def _check(path: Path, name: str) -> int:
    try:
        with closing(sqlite3.connect(path)) as file:
            # In this mode the file needs no other beside it, even to be read.
            file.execute("PRAGMA journal_mode=DELETE")
            (verdict,) = file.execute("PRAGMA integrity_check(1)").fetchone()
            if not file.execute("SELECT count(*) FROM tortoise_migrations WHERE app = 'db'").fetchone()[0]:
                raise DatabaseUnusable(f"{name} is not Fireteam's")
            (campaigns,) = file.execute("SELECT count(*) FROM campaign").fetchone()
    except sqlite3.DatabaseError as error:
        raise DatabaseUnusable(f"{name} is damaged, or is not Fireteam's ({cause_of(error)})") from error
    if verdict != "ok":
        raise DatabaseUnusable(f"{name} is damaged ({verdict.splitlines()[-1]})")
    return int(campaigns)


def _copy_bytes(source: Path, target: Path) -> None:
    """With its write-ahead log, which after a crash holds the latest moves."""
    for suffix in ("", "-wal"):
        if not suffix or Path(f"{source}{suffix}").exists():
            Path(f"{target}{suffix}").touch(0o600)
            with Path(f"{source}{suffix}").open("rb") as old, Path(f"{target}{suffix}").open("wb") as new:
                shutil.copyfileobj(old, new)
                new.flush()
                os.fsync(new.fileno())


def _replace_file(target: Path, draft: Path) -> Path | None:
    """The old file may be damaged, so it is kept byte for byte."""
    kept = None
    if target.exists():
        _check_unused(target)
        _copy_bytes(target, kept := unused_name(target, "before-restore"))
    for suffix in ("-wal", "-shm"):
        Path(f"{target}{suffix}").unlink(missing_ok=True)
    draft.replace(target)
    return kept


def _check_unused(path: Path) -> None:
    """A connection to a file with a write-ahead log holds a shared lock for as long as it is open."""
    with closing(sqlite3.connect(path, timeout=0)) as probe:
        try:
            probe.execute("PRAGMA locking_mode=EXCLUSIVE")
            probe.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise DatabaseUnusable(_IN_USE) from None


async def _replace_tables(url: str, draft: Path, blank: Path, kept: Path) -> Path | None:
    """One transaction, so that a refusal does not leave a newer schema under a running bot."""
    async with connected(url), in_transaction() as client:
        _, ((is_free,),) = await client.execute_query(f"SELECT pg_try_advisory_xact_lock({postgres.IN_USE})")
        if not is_free:
            raise DatabaseUnusable(_IN_USE)
        await migrate_within(client)
        async with client.acquire_connection() as server:
            await _download(server, blank)
            if has_campaigns := _check(blank, "the database"):
                add_checksum(blank)
                blank.rename(kept)  # noqa: ASYNC240
            await _upload(draft, server)
    return kept if has_campaigns else None


def _tables(file: sqlite3.Connection) -> dict[str, list[str]]:
    """Each table's columns. Those that refer to no other table come first."""
    names = file.execute(
        "SELECT name FROM sqlite_master AS m WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        " AND name != 'tortoise_migrations' ORDER BY (SELECT count(*) FROM pragma_foreign_key_list(m.name))"
    ).fetchall()
    return {name: [row[1] for row in file.execute(f'PRAGMA table_info("{name}")')] for (name,) in names}


def _listed(names: Any) -> str:
    return ", ".join(f'"{name}"' for name in names)


async def _download(server: Any, path: Path) -> None:
    with closing(sqlite3.connect(path)) as file, file:
        for table, columns in _tables(file).items():
            insert = f'INSERT INTO "{table}" ({_listed(columns)}) VALUES ({", ".join("?" * len(columns))})'
            async for row in server.cursor(f'SELECT {_listed(columns)} FROM "{table}"'):
                file.execute(insert, tuple(row))


async def _upload(path: Path, server: Any) -> None:
    with closing(sqlite3.connect(path)) as file:
        tables = _tables(file)
        await server.execute(f"TRUNCATE {_listed(tables)}")
        for table, columns in tables.items():
            query = f'SELECT {_listed(columns)} FROM "{table}"'
            flags = [each.type.name == "bool" for each in (await server.prepare(query)).get_attributes()]
            rows = (_with_booleans(row, flags) for row in file.execute(query))
            await server.copy_records_to_table(table, records=rows, columns=columns)
            if "id" in columns:
                await server.execute(
                    f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM \"{table}\""
                )


def _with_booleans(row: tuple[Any, ...], flags: list[bool]) -> list[Any]:
    """SQLite keeps them as numbers."""
    pairs = zip(row, flags, strict=True)
    return [bool(value) if is_flag and value is not None else value for value, is_flag in pairs]
