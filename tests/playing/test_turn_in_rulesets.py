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


async def test_the_screen_that_follows_a_turn_says_what_came_of_it(server):
    await server.start("ufo", players=2, gm="bot")
    screen = await server.vega.slash("turn")
    assert "83% to succeed" in screen
    after = await server.vega.click(screen, "Play 1")
    assert after.text.splitlines()[1] == f"✓ {server.card.embed.title}"


def pings_since(server, count):
    contents = [card.message.content for card in server.cards[count:]]
    return [one.name for text in contents for one in server.people.values() if f"<@{one.id}>" in text]


async def with_heavy_weapons(server, *people):
    await server.start("xcom", gm="bot")
    for person in people:
        await server.seat(person, "Gunner")


async def test_a_heavy_weapons_shot_ends_an_xcom_turn(server):
    await with_heavy_weapons(server, server.vega, server.rook)
    server.dice += [1, 2]
    await server.vega.say("@Fireteam shoot skulker 1")
    assert "Yet to act: Rook" in server.board and "End turn" not in server.card and pinged(server) == []


async def test_an_xcom_turn_stays_open_while_movement_is_left(server):
    await server.start("xcom", players=2, gm="bot")
    server.dice += [1, 2]
    await server.vega.say("@Fireteam shoot skulker 1")
    assert "Yet to act: Vega, Rook" in server.board and "Movement left" in server.card


async def test_the_last_xcom_turn_stays_open_for_a_reroll(server):
    await with_heavy_weapons(server, server.vega)
    server.dice += [1, 2, 1, 2]
    await server.vega.say("@Fireteam shoot skulker 1")
    assert "Yet to act: Vega" in server.board and "Press End turn" in server.card


async def test_a_whole_xcom_turn_can_end_by_dropping_prone(server):
    await with_heavy_weapons(server, server.vega, server.rook)
    server.dice += [1, 2, 1, 2]
    await server.vega.say("@Fireteam shoot skulker 1 and drop prone")
    assert "prone" in server.card


async def test_single_moves_in_psyphase_end_each_phase_and_ping_whoever_waited(server):
    await server.start("psyphase", players=2, gm="bot")
    count = len(server.cards)
    await server.vega.say("@Fireteam move to cover")
    assert "Yet to act: Rook" in server.board and pings_since(server, count) == []
    await server.rook.say("@Fireteam move to cover")
    assert "shooting phase" in server.board and pings_since(server, count) == ["Vega"]
    await server.vega.say("@Fireteam shoot skulker 2")
    assert "Yet to act: Rook" in server.board and pings_since(server, count) == ["Vega"]


async def test_a_player_whose_plan_is_about_to_play_is_not_told_that_they_are_awaited(server):
    await server.start("psyphase", players=1, gm="bot")
    after = await server.vega.click(await server.vega.slash("turn"), "Play 1")
    assert "Still to come" in after and "Yet to act" not in after
