"""The GM's bennies on an alien Wild Card's grenade and suppression."""

import pytest

from bot.engine.play.timers import next_due
from bot.engine.typed.reading import read_move
from bot.screens.card import card
from bot.snapshot import JournalEntry, Snapshot
from bot.testkit import GM
from db import models
from tests.plugins.xcom.arena import ANN, MISS, Arena

HIDDEN = "a#....x .#....."
HARMLESS = [1, 1, 1]
FALLS_SHORT = [2, 3]
"""Two squares toward 3 o'clock."""


def leader(drawn="a....x ......", *, wild=True, bennies=1):
    scene = Arena(drawn)
    scene.play(GM, "arm", unit=scene.x.id, weapon="frag")
    scene.x.wild, scene.game.fight.bennies = wild, bennies
    scene.end_block()
    return scene


def throw(scene, dice, square="A1"):
    return scene.play(GM, "throw", dice, who=scene.x.id, square=square)


def test_the_gm_rerolls_a_wild_cards_grenade():
    scene = leader()
    assert "blast" not in throw(scene, MISS)
    assert (scene.asked(GM), scene.asked(ANN)) == (["SecondChance"], [])
    assert scene.refused(ANN, "try-again") == scene.refused(ANN, "soak")
    assert "A blast on A1" in scene.play(GM, "try-again", [4, 1, *HARMLESS])
    assert (scene.game.fight.bennies, scene.x.fired) == (0, {"frag": 1})


@pytest.mark.parametrize(("text", "move"), [("переброс", "try-again"), ("accept", "let-it-stand")])
def test_the_gm_answers_in_the_same_words_for_an_unseen_alien(text, move):
    scene = leader(HIDDEN)
    throw(scene, MISS, square="D1")
    assert read_move(scene.viewer(GM), text).move.name == f"unseen-{move}"


def test_the_gm_rerolls_a_wild_cards_suppression():
    scene = leader()
    assert "Spirit" not in scene.play(GM, "suppress", MISS, who=scene.x.id, square="A1")
    # 5 −2 for autofire +1 for killing range is a success, which takes Ann's Spirit of 5 down to 3.
    assert "−2 under fire = 3 → Shaken" in scene.play(GM, "try-again", [5, 1, 5, 1])


@pytest.mark.parametrize("move", ["let-it-stand", "end-block"])
def test_a_miss_that_is_left_alone_deviates_and_costs_no_benny(move):
    scene = leader()
    throw(scene, MISS)
    assert "A blast on C1" in scene.play(GM, move, FALLS_SHORT + HARMLESS)
    assert scene.game.fight.bennies == 1


@pytest.mark.parametrize(("wild", "bennies", "miss"), [(False, 1, [1]), (True, 0, MISS)])
def test_the_gm_is_not_asked_about_an_extra_or_with_no_benny(wild, bennies, miss):
    assert "A blast on C1" in throw(leader(wild=wild, bennies=bennies), miss + FALLS_SHORT + HARMLESS)


def test_no_alien_moves_while_the_grenade_is_in_the_air():
    scene = leader("a....x .....y")
    throw(scene, MISS)
    assert "decision to make first" in scene.refused(
        GM, "command", unit=scene.y.id, square="E2", target="nobody"
    )


def test_the_grenade_lands_even_if_its_thrower_is_taken_off_the_map():
    scene = leader()
    throw(scene, MISS)
    assert "A blast on C1" in scene.play(GM, "remove", FALLS_SHORT + HARMLESS, unit=scene.x.id)


def test_the_squad_learns_nothing_of_an_unseen_throwers_reroll():
    scene = leader(HIDDEN)
    assert throw(scene, MISS, square="D1") == ""
    assert "your inbox" in scene.card(GM)
    assert scene.play(GM, "unseen-try-again", [4, 1]).strip() == "The aliens stir\n💥 A blast on D1."


def test_no_reminder_tells_the_squad_of_an_unseen_throwers_roll():
    scene = leader(HIDDEN)
    scene.campaign.table.schedule.prompt_limit = 24 * 3600
    throw(scene, MISS, square="C1")
    assert next_due(scene.campaign) is None


def test_an_unseen_throwers_grenade_lands_at_the_deadline_before_the_bot_plays():
    scene = leader(f"{HIDDEN} y#.....")
    throw(scene, MISS, square="D1")
    assert "A blast" in scene.deadline([*FALLS_SHORT, *HARMLESS])
    assert scene.campaign.bot_turn.due


def test_the_squad_can_act_when_a_thrower_who_waits_for_a_benny_is_lost_to_view():
    scene = leader(HIDDEN)
    scene.end_block()
    scene.play(GM, "reveal", unit=scene.x.id)
    scene.play(GM, "throw", MISS, force=True, who=scene.x.id, square="D1")
    scene.play(GM, "reveal", unit=scene.x.id)
    assert "prone" in scene.play(ANN, "stance", stance="prone")


def test_the_card_marks_the_gms_reroll_as_the_gms():
    scene = leader()
    throw(scene, MISS)
    snapshot = Snapshot(models.Campaign(version=1), scene.rules, scene.campaign)
    offers = card(snapshot, JournalEntry(1, scene.now, GM, scene.records[-1]), None).rows[0]
    assert {button.label.partition(": ")[0] for button in offers if ": " in button.label} == {"GM"}
