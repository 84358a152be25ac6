"""Telling a typed move from talk about one, and keeping its text as it was typed."""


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
