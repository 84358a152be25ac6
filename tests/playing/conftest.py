import logging
from itertools import count
from types import SimpleNamespace

import pytest
import simcord

from db.connection import database
from tests.db.databases import empty_database
from tests.playing.server import Server


@pytest.fixture
async def server(request, tmp_path, caplog, monkeypatch):
    """The real bot in a simulated server. A test fails on any error that it logs and does not expect."""
    # A campaign's salt seeds the bot's choices, which must repeat from run to run as the dice do.
    salts = (f"{number:016x}" for number in count())
    monkeypatch.setattr("bot.engine.journal.entry.secrets", SimpleNamespace(token_hex=lambda _: next(salts)))
    server = Server()
    env = simcord.Env(server.new_bot())
    async with empty_database(getattr(request, "param", "sqlite"), tmp_path) as url, database(url):
        await env.start()
        server.open(env)
        yield server
        await env.shutdown()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == server.expected_errors, [caplog.handler.format(record) for record in errors]


@pytest.fixture
async def mission(server):
    """The UFO scenario First Contact, with two players seated."""
    await server.start("ufo", players=2)
    return server
