"""A table with a very long turn keeps no other table waiting."""

import asyncio

import pytest

from bot.engine.moves.draft import MoveInput
from bot.engine.play.request import Request
from bot.engine.text.labels import Language
from bot.referee import Played
from tests.playing.ways import take_over
from tests.plugins.psyphase.map.test_routes import serpentine


def request(person, move, **given):
    return Request(person.id, person.name, lambda viewer: MoveInput(viewer.rules.moves[move], given))


async def test_another_table_plays_while_a_maze_of_240_models_is_searched(server, monkeypatch):
    stage, ann = serpentine()
    for n in range(239):
        stage.alien(f"Grey {n + 1}", (6 + 9 * (n % 12), 2 + 4 * (n // 12 + 1)))
    await take_over(server, "psyphase", stage, Language.EN)
    row = (await server.snapshot()).row
    row.state = stage.campaign.model_dump_json()
    await row.save()
    server.move_to(server.guild.create_text_channel("other"))
    await server.start("ufo")
    referee = server.bot.referee
    referee.workers.loop_limit = 0

    run, has_left_the_loop, may_finish = referee.workers.run, asyncio.Event(), asyncio.Event()

    async def held_run(*job):
        has_left_the_loop.set()
        await may_finish.wait()
        return await run(*job)

    monkeypatch.setattr(referee.workers, "run", held_run)
    crowded = asyncio.create_task(
        referee.play(row.channel_id, request(server.vega, "move", destination="13 3"))
    )
    crowded.add_done_callback(lambda _: has_left_the_loop.set())
    await has_left_the_loop.wait()
    other = await referee.play(server.channel.id, request(server.gm, "scene", text="Rain"))
    assert isinstance(other, Played) and not crowded.done()
    may_finish.set()
    models = (await crowded).snapshot.campaign.game.models
    assert len(models) >= 240 and models[ann.id].at == pytest.approx((13, 3))
