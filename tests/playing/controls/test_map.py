"""The whole map and a round's replay, as a spectator asks for them."""

from io import BytesIO

import pytest
from PIL import Image

from bot.engine.display.drawing import Drawing, Token
from bot.engine.display.events import Trail
from bot.screens.trails import replayed


async def picture_of(seen):
    return Image.open(BytesIO(await seen.message.attachments[0].read()))


@pytest.mark.parametrize("ruleset", ["xcom", "psyphase"])
async def test_a_spectator_sees_the_whole_map_and_replays_a_round(server, ruleset):
    await server.start(ruleset, players=1)
    await server.vega.slash(f"{ruleset} move", details={"xcom": "H12", "psyphase": "13 23"}[ruleset])
    version = await server.version()
    whole = await server.watcher.click(server.board, "Map")
    assert whole.private and (await picture_of(whole)).format == "JPEG"
    replay = await picture_of(await server.watcher.click(whole, "▶ Replay round 1"))
    assert replay.format == "GIF" and replay.n_frames > 2
    assert await server.version() == version


def test_a_replay_walks_a_token_from_where_it_began_to_where_it_stands():
    drawing = Drawing(10, 10, (), (Token((4, 4), 0.5, "disc", "#0000ff", "A"),))
    trails = [Trail(((1, 1), (2, 1))), Trail(((2, 1), (9, 9)), is_shot=True), Trail(((2, 1), (4, 4)))]
    frames = replayed(lambda: drawing, trails).frames
    places = [mark.centre for frame in frames for mark in frame if isinstance(mark, Token)]
    assert list(dict.fromkeys(places)) == [(1, 1), (2, 1), (4, 4)]
