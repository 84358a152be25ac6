"""A GM's own battle maps, from the upload to the board."""

import zipfile
from io import BytesIO

import pytest

from tests.battle_maps import TWO_ROOMS, is_ground, plain_picture, universal_vtt


@pytest.fixture
def at_once(server):
    """Starting a worker process takes seconds."""

    async def run(function, *args, limit):
        return function(*args)

    server.bot.referee.workers.run = run


async def picture_of(seen):
    return await seen.message.attachments[0].read()


@pytest.mark.parametrize("ruleset", ["xcom", "psyphase"])
async def test_a_universal_vtt_file_becomes_a_mission_with_its_picture_on_the_board(server, at_once, ruleset):
    await server.start(ruleset, None, players=1)
    gm, cards = server.gm, len(server.cards)
    preview = await gm.slash("campaign content", file=("two_rooms.dd2vtt", universal_vtt(**TWO_ROOMS)))
    assert "Two rooms" in preview and is_ground(await picture_of(preview))
    assert len(server.cards) == cards
    await gm.click(preview, next(label for label in preview.buttons if label.startswith("Start")))
    await server.wait(2)
    assert is_ground(await picture_of(server.board))
    export = await picture_of(await gm.slash("campaign export"))
    assert sum(name.startswith("pictures/") for name in zipfile.ZipFile(BytesIO(export)).namelist()) == 1


async def test_a_plain_picture_is_marked_and_shown_each_time(server, at_once):
    await server.start("xcom", None)
    gm = server.gm
    form = await gm.click(await gm.slash("campaign content"), "Maps", "Upload a map")
    bare = await gm.submit(form, file=[("farm.png", plain_picture())], size="12x10", name="Farm")
    before = await picture_of(bare)
    refusal = await gm.submit(await gm.click(bare, "Mark the map"), marks="wall A5:L5\nwall Z9")
    assert "Z9 is off the map" in refusal
    walled = await gm.submit(await gm.click(refusal, "Edit and try again"), marks="wall A5:L5")
    assert "cannot walk to the objective" in walled and await picture_of(walled) != before
    await gm.click(walled, "Undo")
    assert await picture_of(await gm.click(await gm.slash("campaign content"), "Maps", "Farm")) == before


async def test_a_damaged_map_or_a_players_upload_changes_nothing(server):
    server.env.settle_timeout = 60
    await server.start("xcom", None, players=1)
    version = await server.version()
    assert "cut short" in await server.gm.slash("campaign content", file=("a.uvtt", universal_vtt()[:-9]))
    assert "GM" in await server.vega.slash("campaign content", file=("a.uvtt", universal_vtt()))
    assert await server.version() == version
