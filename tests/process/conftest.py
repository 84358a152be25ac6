import pytest
import pytest_asyncio

from tests.db.conftest import url  # noqa: F401
from tests.process.running import HURRIED
from tests.standin import BotProcess, StandIn


def check_log(process):
    assert "ERROR" not in process.output and process.standin.token not in process.output, process.output


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
async def bot(standin, tmp_path):
    async with BotProcess(standin, HURRIED, tmp_path) as process:
        yield process
    check_log(process)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _lasting_bot(tmp_path_factory):
    async with StandIn() as standin, BotProcess(standin, HURRIED, tmp_path_factory.mktemp("bot")) as process:
        yield process


@pytest_asyncio.fixture(loop_scope="module")
async def shared_bot(_lasting_bot):
    """One process for a whole module, with new channels for each test."""
    _lasting_bot.output = ""
    await _lasting_bot.standin.start_afresh()
    yield _lasting_bot
    assert _lasting_bot.standin.violations == []
    check_log(_lasting_bot)
