"""Private threads, slow uploads, capped edits and media channels, as the live service has them."""

import random

import pytest

from tests.db.databases import sql
from tests.process.running import answer, boards, narrate, numbers, open_table
from tests.standin import wire

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def standin(shared_bot):
    return shared_bot.standin


async def test_a_campaign_starts_in_a_private_thread_only_once_the_bot_is_in_it(standin):
    thread, gm = await standin.open_private_thread(), standin.user("GM")
    gm.channel = thread
    assert "Mention @Fireteam" in await answer(standin, gm.slash("campaign create", ruleset="ufo", name="A"))
    await gm.say("@Fireteam")
    await open_table(standin, channel=thread)
    assert numbers(standin, thread) == [1]


async def test_a_mirror_is_refused_where_nothing_could_be_posted(standin):
    gm, _ = await open_table(standin)
    for channel, reason in [
        (await standin.open_media_channel(), "Choose another"),
        (await standin.open_media_channel(wire.FORUM), "Choose another"),
        (await standin.open_private_thread(), "private thread"),
    ]:
        assert reason in await answer(standin, gm.slash("campaign mirror", channel=channel))
    assert numbers(standin) == [1]


@pytest.mark.parametrize("command", ["campaign export", "campaign chronicle"])
async def test_a_file_follows_the_first_response(standin, command):
    gm, _ = await open_table(standin)
    asked = await gm.slash(command)
    await standin.until(lambda: asked.message.files)
    assert not any(request.files for request in standin.requests if request.path.endswith("/callback"))


async def test_a_large_picture_follows_the_first_response(standin, shared_bot):
    gm, _ = await open_table(standin)
    await narrate(gm, "Fog.")
    ((id,),) = await sql(shared_bot.url, "SELECT id FROM campaign WHERE channel_id = $1", gm.channel.id)
    picture, record = random.Random(0).randbytes(200_000), '{"events":[{"block":{"filename":"a.png"}}]}'
    await sql(
        shared_bot.url,
        "INSERT INTO picturefile (campaign_id, key, data) VALUES ($1, 'a.png', $2)",
        id,
        picture,
    )
    await sql(
        shared_bot.url, "UPDATE entry SET record = $1 WHERE campaign_id = $2 AND number = 2", record, id
    )
    asked = await gm.slash("log", number=2)
    await standin.until(lambda: asked.message.files)
    assert not any(request.files for request in standin.requests if request.path.endswith("/callback"))


async def test_a_board_whose_edits_are_capped_is_posted_anew_without_waiting_out_the_limit(standin):
    _, vega, _, board = await open_table(standin, "Vega", "Rook")
    standin.cap_edits(board, retry_after=3600)
    await vega.click(board, "Pass")
    await standin.until(
        lambda: board not in boards(standin) and "Yet to act: Rook" in boards(standin)[0].text
    )
