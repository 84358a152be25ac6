"""Nothing is played before its last choice is made and its warning is confirmed."""

from fractions import Fraction

import pytest

from bot.engine.moves.params import Odds
from bot.engine.text.labels import Language
from plugins.ufo.ruleset import RULES
from tests.playing.test_psyphase import aliens_curse
from tests.playing.ways import take_over
from tests.plugins.xcom.arena import Arena


@pytest.fixture
def warning():
    """Every ufo attack carries this list's one item as its warning."""
    move, words = RULES.moves["attack"], ["Rook is in the way"]
    odds = move.odds
    object.__setattr__(move, "odds", lambda _: Odds(Fraction(1, 2), "Two dice", words[0]))
    yield words
    object.__setattr__(move, "odds", odds)


async def by_button(server):
    picker = await server.vega.click(server.board, "Attack")
    assert "Gleaner 1 · ⚠️ Rook is in the way" in picker
    return await server.vega.click(picker, "Gleaner 1")


async def by_command(server):
    return await server.vega.slash("ufo attack", target="gleaner 1")


async def by_mention(server):
    await server.vega.say("@Fireteam attack gleaner 1")
    return await server.vega.click(server.posts[-1], "Continue")


@pytest.mark.parametrize("way", [by_button, by_command, by_mention])
async def test_a_warning_is_shown_and_confirmed_before_the_move(mission, warning, way):
    preview = await way(mission)
    assert preview.private and "Two dice\n⚠️ Rook is in the way" in preview
    assert await mission.version() == 3
    await mission.vega.click(preview, "Attack · 50%")
    assert "Vega attacks Gleaner 1" in mission.card


async def test_confirming_one_warning_does_not_confirm_a_later_one(mission, warning):
    preview = await by_command(mission)
    warning[0] = "The whole squad is in the way"
    assert "⚠️ The whole squad" in await mission.vega.click(preview, "Attack · 50%")
    assert await mission.version() == 3


async def test_a_typed_square_gets_the_odds_that_a_listed_one_gets(server):
    scene = Arena("a......x ........")
    await take_over(server, "xcom", scene, Language.EN)
    row = (await server.snapshot()).row
    row.state = scene.campaign.model_dump_json()
    await row.save()
    vega = server.vega
    picker = await vega.slash("xcom move", name="throw")
    chance = next(label for label in picker.buttons if label.startswith("H1")).rpartition(" · ")[2]
    # H2 is as far from A1 as H1 is, and is not listed.
    preview = await vega.submit(await vega.click(picker, "Type it"), square="h2")
    assert chance.endswith("%") and preview.buttons[0].endswith(chance) and "H2" in preview
    assert await server.version() == row.version
    assert await vega.suggestions("xcom throw", "square", "h2") == {f"H2 · {chance}": "H2"}


async def test_a_mission_starts_only_by_its_last_button(server):
    await server.start("ufo", "groundwork", players=1)
    gm, before = server.gm, await server.version()
    picker = await gm.click(await gm.slash("gm"), "Start a mission")
    assert picker.menus[-1]["max_values"] > 1
    picker = await gm.choose(picker, "Vega")
    picker = await gm.click(picker, picker.menus[0]["options"][-1]["label"])
    assert await server.version() == before
    await gm.click(picker, "Start a mission")
    assert "Yet to act: Vega" in server.board


async def test_the_newest_card_carries_the_answer_that_it_waits_for(server):
    await server.vega.click(await aliens_curse(server), "Vega: Deny", "2 dice")
    assert "Waiting for Rook" in server.card
    assert [label for label in server.card.buttons if "Deny" in label] == ["Rook: Deny the Witch"]
    await server.gm.slash("psyphase move", name="scene", details="The air hums.")
    await server.rook.click(server.card, "Rook: Deny", "1 die")
    assert "Rook commits 1 die" in server.card and "Rook: Deny the Witch" not in server.card.buttons
