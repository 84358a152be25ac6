"""`/turn` and typed turns in the three rulesets."""

import pytest

from bot.engine.text.labels import Language
from plugins.xcom.map.squares import at


def pinged(server):
    return [one.name for one in server.people.values() if f"<@{one.id}>" in server.card.message.content]


@pytest.mark.parametrize("words", ["move to F12 and shoot skulker 1", "иду на F12, затем стреляю в первого"])
async def test_a_typed_turn_in_xcom_moves_shoots_and_ends(server, words):
    await server.start("xcom", players=2, gm="bot")
    server.dice += [1, 2]
    await server.vega.say(f"@Fireteam {words}")
    assert "F14 → F12" in server.card and "Vega shoots at Skulker 1" in server.card
    assert "Yet to act: Rook" in server.board


async def test_the_last_player_to_act_can_still_reroll_a_miss(server):
    await server.start("xcom", players=1, gm="bot")
    form = await server.vega.click(await server.vega.slash("turn"), "Build my own", "Type it")
    screen = await server.vega.submit(form, steps="shoot skulker 1")
    server.dice += [1, 2]
    after = await server.vega.click(screen, "Play this turn")
    assert "Yet to act: Vega" in server.board
    assert any(label.startswith("Benny: reroll") for label in after.buttons)


async def test_a_typed_turn_in_psyphase_keeps_its_shot_for_the_shooting_phase(server):
    await server.start("psyphase", players=2, gm="bot")
    await server.vega.say("@Fireteam move to cover and shoot skulker 2")
    assert "Still to come, each in its phase: Shoot: Skulker 2" in await server.vega.slash("turn")
    assert "Vega shoots" not in server.card and "Yet to act: Rook" in server.board


@pytest.mark.parametrize("language", Language)
async def test_no_suggestion_in_xcom_changes_when_an_unseen_alien_moves(server, language):
    def hide_at(square):
        def move(turn):
            next(unit for unit in turn.game.units.values() if not unit.seen).square = square

        return server.bot.referee.write_entry(server.channel.id, None, "test", move)

    await server.start("xcom", players=1, gm="bot")
    server.vega.language, seen = language, set()
    for square in (at(15, 3), at(13, 4), at(3, 1)):
        await hide_at(square)
        seen.add((await server.vega.slash("turn")).everything)
    assert len(seen) == 1


async def test_a_turn_at_base_pings_each_player_once(server):
    await server.start("ufo", "groundwork", players=2)
    await server.vega.click(server.board, "Rest")
    assert pinged(server) == []
    await server.gm.slash("schedule now")
    assert pinged(server) == ["Vega", "Rook"]
