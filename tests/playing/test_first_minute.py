"""A GM who is alone, from nothing to a first attack."""

import pytest


@pytest.mark.parametrize(
    ("ruleset", "steps", "told"),
    [
        ("ufo", [["Join", "Assault"], ["Attack", "Gleaner 1"]], "attacks Gleaner 1"),
        ("xcom", [["Join", "Rifleman"], ["Shoot", "Skulker 1"]], "shoots at Skulker 1"),
        ("psyphase", [["Join", "Trooper"], ["Pass"], ["Shoot", "Whisperer 1"]], "shoots at Whisperer 1"),
    ],
)
async def test_one_command_and_at_most_five_clicks_resolve_an_attack(server, ruleset, steps, told):
    await server.start(ruleset)
    for labels in steps:
        await server.gm.click(server.board, *labels)
    # The aliens' answer may follow the attack at once.
    card = next(card for card in server.cards[1:] if told in card)
    assert "🎲" in await server.gm.click(card, "Details")
