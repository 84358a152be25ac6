import pytest

from tests.plugins.ufo import scenes


@pytest.fixture
def field():
    return scenes.mission()


@pytest.fixture
def home():
    return scenes.base()
