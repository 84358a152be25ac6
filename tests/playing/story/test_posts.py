"""Telling a typed move from talk about one, and keeping its text as it was typed."""

import pytest

from db import store

MID_SENTENCE = [
    "I already did @Fireteam pass",
    "you can do @Fireteam pass",
    "Should we @Fireteam pass",
    "If he misses, @Fireteam pass",
    "Rook says @Fireteam pass",
    "(( to skip your turn: @Fireteam pass ))",
    "Я уже делал @Fireteam пас",
    '"Hold," she said, @Fireteam pass',
    "Vega waits for the command @Fireteam pass",
    ">_< ouch @Fireteam pass",
]


async def test_a_move_in_mid_sentence_is_played_only_once_it_is_confirmed(mission):
    vega, version = mission.vega, await mission.version()
    for post in MID_SENTENCE:
        await vega.say(post)
        assert await mission.version() == version and mission.posts[-1].buttons == ["Continue"], post
    await vega.click(mission.posts[-1], "Continue", "Pass")
    assert "Yet to act: Rook" in mission.board


async def test_undo_in_mid_sentence_takes_nothing_back(mission):
    await mission.vega.say("@Fireteam pass")
    await mission.vega.say("Next time I will just @Fireteam undo")
    assert "Yet to act: Rook" in mission.board


async def test_a_post_that_starts_with_a_bracket_and_no_space_is_no_quotation(mission):
    version = await mission.version()
    await mission.vega.say(">50% is enough. @Fireteam attack 2")
    assert await mission.version() == version + 1


TEXTS = [
    *("— Беги, — шепчет голос", "👀", "👁️ You are watched", "|_" * 682, "> a quote", "+ 1 to your roll"),
    *("# Orders", "??? who", "... silence", "- one\n- two", "||It is a trap||", "*You* feel cold"),
    *(
        "2 aliens are behind you",
        "Rook, you hear a click",
        "as Vega sleeps you hear it",
        "word " * 300 + "end",
    ),
]


async def notes(server):
    return [
        each.fields["question"]["args"]["text"]
        for each in (await server.snapshot()).campaign.prompts.values()
    ]


async def test_a_note_keeps_its_opening_symbols(mission):
    for text in TEXTS:
        await mission.gm.slash("ufo move", name="note", details=f"rook {text}")
    assert await notes(mission) == TEXTS


async def test_a_symbol_in_the_readers_name_is_no_part_of_the_note(server):
    await server.start("ufo")
    await server.seat(server.vega, name="Ёжик 🦔")
    await server.gm.say("@Fireteam note Ёжик 🦔 👀 Run")
    assert await notes(server) == ["👀 Run"]


@pytest.mark.parametrize("text", ["— Run, she says", "👀"])
async def test_a_scene_keeps_its_opening_symbols(mission, text):
    await mission.gm.say(f"@Fireteam scene {text}")
    assert mission.card.embed.description == text


async def test_go_to_cover_takes_cover(mission):
    await mission.vega.say("@Fireteam go to cover")
    assert (await store.entry((await mission.snapshot()).row, await mission.version())).move == "take-cover"
