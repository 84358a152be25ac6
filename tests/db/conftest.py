import os
import secrets

import asyncpg
import pytest
from tortoise.backends.base.executor import EXECUTOR_CACHE


@pytest.fixture(params=["sqlite", "postgres"])
async def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield f"sqlite://{tmp_path / 'test.sqlite3'}"
        return
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("set TEST_POSTGRES_URL to a PostgreSQL server in which databases can be made")
    name = f"test_{secrets.token_hex(4)}"
    admin = await asyncpg.connect(f"{server}/postgres")
    await admin.execute(f"CREATE DATABASE {name}")
    # Tortoise keeps the SQL that it has made by the connection's name, whatever its dialect.
    EXECUTOR_CACHE.clear()
    yield f"{server}/{name}"
    EXECUTOR_CACHE.clear()
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()
