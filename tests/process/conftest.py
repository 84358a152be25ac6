import pytest

from tests.process.running import RUN
from tests.standin import BotProcess, StandIn


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
async def bot(standin, tmp_path):
    async with BotProcess(standin, RUN, tmp_path) as process:
        yield process
    assert "ERROR" not in process.output and standin.token not in process.output, process.output
