"""How a backup shows that it is whole.

Format 2 is an SQLite file whose `user_version` is 2, followed by a mark and the SHA-256 of all before it.
SQLite ignores what follows its last page. Format 1 is the SQLite file alone.
"""

import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from db.connection import DatabaseUnusable

FORMAT = 2
_MARK = b"Fireteam backup SHA-256:"
_DIGEST_SIZE = hashlib.sha256().digest_size
_WRITE_AHEAD = b"\2\2"
"""Bytes 18 and 19 of a database that a bot has opened. A backup has 1 and 1."""

CheckCampaign = Callable[[str, str, Iterable[str]], None]
"""Given a ruleset's name, a state and its journal's records, raises `ValueError` if one is unreadable."""


def add_checksum(path: Path) -> None:
    _set_format(path, FORMAT)
    with path.open("r+b") as file:
        digest = hashlib.file_digest(file, "sha256").digest()
        file.write(_MARK + digest)
        file.flush()
        os.fsync(file.fileno())


def remove_checksum(path: Path, name: str) -> int | None:
    """Verify it first. Gives the backup's format, or None for a plain copy of a database."""
    with path.open("r+b") as file:
        header = file.read(100)
        if header[18:20] == _WRITE_AHEAD:
            return None
        end = file.seek(max(path.stat().st_size - len(_MARK) - _DIGEST_SIZE, 0))
        ending, format = file.read(), int.from_bytes(header[60:64])
        # The mark or the header's number will do, so that one fault cannot pass it off as format 1.
        if not (ending.startswith(_MARK) or (format and header.startswith(b"SQLite"))):
            return 1
        file.truncate(end)
        file.seek(0)
        if ending != _MARK + hashlib.file_digest(file, "sha256").digest():
            raise DatabaseUnusable(f"{name} is damaged (it was cut short or changed after it was saved)")
    if format > FORMAT:
        raise DatabaseUnusable("a newer Fireteam wrote it, so upgrade this one")
    _set_format(path, 0)
    return format


def _set_format(path: Path, format: int) -> None:
    with closing(sqlite3.connect(path)) as file:
        file.execute(f"PRAGMA user_version = {format}")


def check_without_checksum(path: Path, name: str, check_campaign: CheckCampaign | None) -> None:
    """Format 1 has no checksum, so check its length and that every campaign and journal can be read."""
    with closing(sqlite3.connect(path)) as file:
        ((size,),) = file.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if size != path.stat().st_size:
            raise DatabaseUnusable(f"{name} is damaged (it is not as long as it says)")
        # A negative channel is an import that had not finished.
        for id, channel in file.execute(
            "SELECT id, channel_id FROM campaign WHERE channel_id > 0"
        ).fetchall():
            try:
                _read_campaign(file, id, check_campaign)
            except (ValueError, TypeError, LookupError, sqlite3.DatabaseError) as error:
                raise DatabaseUnusable(f"{name} is damaged (in the campaign of channel {channel})") from error


def _read_campaign(file: sqlite3.Connection, id: int, check_campaign: CheckCampaign | None) -> None:
    query = "SELECT ruleset, state, version, undoable FROM campaign WHERE id = ?"
    ((ruleset, state, version, undoable),) = file.execute(query, [id])
    json.loads(state)
    query = "SELECT number, below, record, way_back FROM entry WHERE campaign_id = ? ORDER BY number"
    count = 0
    for count, (number, below, record, undo_patch) in enumerate(file.execute(query, [id]), 1):
        if not 0 <= below < number == count:
            raise ValueError("out of order")
        json.loads(record)
        json.loads(undo_patch or "[]")
    if not 0 <= undoable <= version == count:
        raise ValueError("cut short")
    if check_campaign:
        check_campaign(ruleset, state, (record for _, _, record, _ in file.execute(query, [id])))
