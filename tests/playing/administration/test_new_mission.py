"""New mission, on the GM's screen."""

import asyncio

import pytest

from bot.engine.content import library
from bot.screens.pages import new_mission
from tests.playing.server import Seen


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(new_mission, "RUNS", 2)


async def shown(server, ruleset, players=2):
    await server.start(ruleset, None, players=players)
    return await server.gm.click(await server.gm.slash("gm"), "New mission")


async def with_odds(server, screen):
    await asyncio.gather(*server.bot.new_missions.running)
    history = server.channel.history(viewer=server.gm.member)
    return Seen(next(message for message in history if message.id == screen.message.id))


async def test_the_gm_sees_a_map_and_its_odds_in_private_then_starts_it(server):
    screen = await shown(server, "xcom")
    version = await server.version()
    assert screen.private and screen.embed.image.url
    assert screen.buttons[:4] == ["Start", "Another", "Easier", "Harder"]
    screen = await with_odds(server, screen)
    assert "Chance to win" in screen and "2 runs · squad of 2" in screen
    name = screen.embed.title
    harder = await server.gm.click(screen, "Harder")
    assert harder.embed.title == name and harder.embed.footer.text.endswith("+1")
    assert await server.version() == version

    await server.gm.click(harder, "Start")
    assert name in server.card
    assert "Chance to win" not in await with_odds(server, harder)


async def test_the_place_that_the_gm_chose_holds_for_another_mission(server):
    screen = await server.gm.click(await shown(server, "ufo"), "Underground base", "Another")
    assert "Miners broke into tunnels" in screen
    assert "Chance to win" in await with_odds(server, screen)


async def test_with_no_squad_a_mission_has_no_odds_and_can_only_be_kept(server):
    screen = await with_odds(server, await shown(server, "ufo", players=0))
    assert "Somebody must join first" in screen
    assert "Nobody is fit" in await server.gm.click(screen, "Start")
    screen = await with_odds(server, await server.gm.click(await server.gm.slash("gm"), "New mission"))
    name, posts = screen.embed.title, server.posts
    assert name in await server.gm.click(screen, "Keep for later")
    assert not any(name in post for post in server.posts[len(posts) :])
    assert (await server.snapshot()).campaign.game.own.missions


async def test_a_mission_that_new_content_has_changed_is_not_started_unseen(server):
    screen = await with_odds(server, await server.gm.click(await shown(server, "ufo"), "Sweep"))
    text = '[briefings.sweep]\nname = "Sweep"\nobjectives.main = { kind = "survive", rounds = 3 }'
    content = library.read_file(server.bot.referee.rulesets["ufo"], text)
    await server.bot.referee.write_entry(
        server.channel.id, server.gm.id, "content", lambda turn: library.add(turn, content)
    )
    assert "content has changed" in await server.gm.click(screen, "Start")
    assert (await server.snapshot()).campaign.game.mission is None
