"""What the channel reads: short cards, the board's status, and a newcomer's recap."""

import pytest

from bot.engine.display.events import Trails
from bot.snapshot import JournalEntry
from db import store
from plugins.xcom.map.squares import square_at


async def start(server, ruleset, **options):
    await server.start(ruleset, players=2, **options)


async def end_turn(server, person, ruleset):
    name = {"xcom": "end-turn", "psyphase": "pass-turn", "ufo": "pass"}[ruleset]
    await person.slash(f"{ruleset} move", name=name)


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
async def test_ending_a_turn_posts_no_card_and_the_board_says_who_is_left(server, ruleset):
    await start(server, ruleset)
    cards = len(server.cards)
    await end_turn(server, server.vega, ruleset)
    assert len(server.cards) == cards
    assert "Yet to act: Rook\n⏰ No deadline" in server.board


@pytest.mark.parametrize("ruleset", ["xcom", "psyphase"])
async def test_the_aliens_turn_is_one_card_with_the_map_and_details_for_anyone(server, ruleset):
    await start(server, ruleset, gm="bot")
    cards = len(server.cards)
    for person in (server.vega, server.rook):
        await end_turn(server, person, ruleset)
    await server.wait(0)
    card = server.cards[cards]
    assert "The aliens' turn" in card.embed.title
    assert card.embed.image.url
    assert (await server.watcher.click(card, "Details")).private


async def test_the_map_shows_no_path_of_an_unseen_alien(server):
    await start(server, "xcom", gm="bot")
    for person in (server.vega, server.rook):
        await end_turn(server, person, "xcom")
    await server.wait(0)
    snapshot = await server.snapshot()
    entry = JournalEntry.of(await store.entry(snapshot.row, snapshot.row.version))
    (drawn,) = (block.trails for block in entry.public_blocks if isinstance(block, Trails))
    grid, squad = snapshot.campaign.game.fight.grid, snapshot.campaign.game.side(alien=False)
    squares = [square_at(point) for trail in drawn for point in trail.points]
    assert all(any(grid.sees(unit.square, square) for unit in squad) for square in squares)


async def test_the_board_says_when_the_aliens_wait_for_the_gm(server):
    await start(server, "xcom")
    for person in (server.vega, server.rook):
        await end_turn(server, person, "xcom")
    await server.wait(0)
    assert "The aliens' turn: the GM is to play or approve it" in server.board


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
async def test_a_spectators_recap_tells_the_mission_its_goal_and_who_is_who(server, ruleset):
    await start(server, ruleset)
    recap = await server.watcher.slash("recap")
    assert all(part in recap for part in ("Mission: First", "🎯", "Rounds left", "GM: GM", "played by Rook"))
    assert (await server.watcher.click(recap, "Bestiary")).text == (await server.rook.slash("bestiary")).text


async def test_the_story_so_far_lists_how_earlier_missions_ended(server):
    await start(server, "xcom")
    await server.gm.slash("xcom move", name="end-mission", details="failure")
    story = await server.vega.click(await server.vega.slash("recap"), "The story so far")
    assert "💀 First Contact · Failure" in story
