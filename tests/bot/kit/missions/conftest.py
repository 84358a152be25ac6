import pytest

from tests.bot.kit.missions.fields import Psyphase, Ufo, Xcom


@pytest.fixture(params=[Ufo, Xcom, Psyphase])
def field(request):
    return request.param
