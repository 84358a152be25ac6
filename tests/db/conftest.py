import pytest

from tests.db.databases import KINDS, empty_database
from tests.playing.conftest import server  # noqa: F401


@pytest.fixture(params=KINDS)
async def url(request, tmp_path):
    async with empty_database(request.param, tmp_path) as url:
        yield url
