"""Empty databases of each kind, and a way into one behind the bot's back."""

import json
import os
import re
import secrets
import sqlite3
import time
from contextlib import asynccontextmanager, closing

import asyncpg
import pytest
from tortoise.backends.base.executor import EXECUTOR_CACHE
from tortoise.models import Model

from db import models
from db.connection import database, file_of

KINDS = ["sqlite", "postgres"]


@asynccontextmanager
async def empty_database(kind, folder):
    if kind == "sqlite":
        yield f"sqlite://{folder / 'test.sqlite3'}"
        return
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("set TEST_POSTGRES_URL to a PostgreSQL server in which databases can be made")
    name = f"test_{secrets.token_hex(4)}"
    await sql(f"{server}/postgres", f"CREATE DATABASE {name}")
    # Tortoise keeps the SQL that it has made by the connection's name, whatever its dialect.
    EXECUTOR_CACHE.clear()
    try:
        yield f"{server}/{name}"
    finally:
        EXECUTOR_CACHE.clear()
        await sql(f"{server}/postgres", f"DROP DATABASE {name} WITH (FORCE)")


def opened(url):
    """For a test that writes to databases of both kinds."""
    EXECUTOR_CACHE.clear()
    return database(url)


async def sql(url, statement, *values):
    """Gives rows as tuples. Values are `$1`, `$2` and so on."""
    if file := file_of(url):
        with closing(sqlite3.connect(file)) as connection, connection:
            return connection.execute(re.sub(r"\$(\d)", r"?\1", statement), values).fetchall()
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(statement, *values)]
    finally:
        await connection.close()


async def make_due(url, channel):
    """Brings a campaign's next rollover forward to now. False if one is due already, or a move came first."""
    now = int(time.time())
    ((version, state),) = await sql(
        url, "SELECT version, state FROM campaign WHERE channel_id = $1", channel.id
    )
    document = json.loads(state)
    schedule = document["table"]["schedule"]
    if schedule["timer"]["due"] <= now:
        return False
    schedule |= {"timer": {"due": now, "remind_at": 0}, "unattended": 0}
    update = (
        "UPDATE campaign SET state = $1, next_due = $2 WHERE channel_id = $3 AND version = $4 RETURNING id"
    )
    return bool(await sql(url, update, json.dumps(document), now, channel.id, version))


async def journal(url, channel):
    """Each entry's number, move and record."""
    query = (
        "SELECT number, move, record FROM entry JOIN campaign c ON c.id = campaign_id WHERE channel_id = $1"
    )
    return sorted(await sql(url, query, channel.id))


async def contents(url):
    """Every row, by table."""
    tables = [name.lower() for name, kind in vars(models).items() if Model in getattr(kind, "__bases__", ())]
    return {table: await sql(url, f"SELECT * FROM {table} ORDER BY 1") for table in tables}
