"""Overwatch and prepared actions: doors, shared conditions, and when they cannot fire."""

import pytest

from bot.testkit import GM
from tests.plugins.xcom.arena import ANN, BOB, MISS, Arena, apart


def test_overwatch_on_a_door_fires_at_the_alien_who_opens_it():
    scene = Arena("a......+x")
    scene.play(ANN, "overwatch", square="H1")
    scene.x.holds_fire = True
    assert "Overwatch: Ann → Grey 1" in scene.play(GM, "door", MISS, who=scene.x.id, square="H1")


def test_it_fires_before_an_alien_whose_path_opens_the_door_walks_on():
    scene = Arena("a......+x")
    scene.play(ANN, "overwatch", square="H1")
    assert "Contact: Grey 1 is on I1" in scene.command(MISS, square="G1")


def test_it_fires_at_an_alien_whom_a_friends_door_shows():
    scene = Arena("......b## a......+x")
    scene.x.holds_fire = True
    scene.play(ANN, "overwatch", square="H2")
    assert "Overwatch: Ann → Grey 1" in scene.play(BOB, "door", MISS, square="H2")


def test_that_alien_may_snap_at_the_watcher_who_has_four_in_the_contest():
    scene = Arena("......b## a......+x")
    scene.play(ANN, "overwatch", square="H2")
    card = scene.play(BOB, "door", [2, 1, 5, *MISS, 1], square="H2")
    assert card.index("Overwatch: Ann") < card.index("Snap shot: Grey 1")


def test_a_door_that_shows_an_alien_outside_the_zone_sets_nothing_off():
    scene = Arena("......b#### a......+..x")
    scene.x.holds_fire = True
    scene.play(ANN, "overwatch", square="H2")
    scene.play(BOB, "door", square="H2")
    assert scene.a.watch


def test_an_alien_watching_a_door_fires_at_the_operative_who_opens_it():
    scene = Arena("a+......x")
    scene.a.weapons = ["frag"]
    scene.end_block()
    scene.play(GM, "overwatch", who=scene.x.id, square="B1")
    assert "Overwatch: Grey 1 → Ann" in scene.play(ANN, "door", [1], square="B1")


@pytest.mark.parametrize(("agility", "first"), [([4, 1, 3, 1], "Ann"), ([3, 1, 4, 1], "Bob")])
def test_actions_on_one_condition_in_words_go_by_agility(agility, first):
    scene = Arena("a.......x b........")
    for user in (ANN, BOB):
        scene.play(user, "wait-for", words="It reaches for the lever")
    card = scene.play(GM, "trigger", agility + MISS + MISS, unit="Ann", target=scene.x.id, others=["Bob"])
    assert card.count("Prepared attack") == 2
    assert card.index(f"Prepared attack: {first}") == card.index("Prepared attack")


@pytest.mark.parametrize(
    ("move", "given", "shown"),
    [
        ("overwatch", {"square": "H1"}, "cannot fire on H1 until recovered"),
        ("prepare", {"squares": ["H1", "G1"]}, "prepared action waits until recovered"),
    ],
)
def test_the_board_and_the_card_say_that_the_shaken_do_not_react(move, given, shown):
    scene = Arena(apart(9))
    scene.play(ANN, move, **given)
    scene.harm("a", 5)
    assert shown in scene.board()
    assert scene.command(square="F1", more=True).count("Ann is Shaken, and misses the chance to react") == 1


def test_a_benny_puts_a_shaken_watcher_back_on_overwatch():
    scene = Arena(apart(9))
    scene.a.bennies = 1
    scene.play(ANN, "overwatch", square="H1")
    scene.harm("a", 5)
    scene.play(ANN, "shake-off")
    assert "overwatch on H1" in scene.board()
    assert "Overwatch: Ann" in scene.command(MISS, square="H1")


def test_a_reaction_is_refused_where_its_weapon_cannot_fire():
    scene = Arena("a" + "." * 40)
    assert "only a pistol" in scene.refused(ANN, "overwatch", square="B1")
    assert "only a pistol" in scene.refused(ANN, "overwatch", square="A1")
    assert "only a pistol" in scene.refused(ANN, "prepare", squares=["B1"])
    assert "reaches 32" in scene.refused(ANN, "prepare", weapon="pistol", squares=["AH1"])
    assert "reaches 20" in scene.refused(ANN, "prepare", weapon="frag", squares=["V1"])
    assert "goes on overwatch" in scene.play(ANN, "overwatch", weapon="pistol", square="B1")


def test_a_rifle_can_watch_an_adjacent_door():
    scene = Arena("a+x")
    scene.play(ANN, "overwatch", square="B1")
    assert "Overwatch: Ann" in scene.play(GM, "door", [1, 1], who=scene.x.id, square="B1")


def one_handed():
    scene = Arena(apart(8))
    scene.a.weapons = []
    scene.play(GM, "arm", unit="Ann", weapon="smg")
    scene.play(ANN, "grip")
    return scene


def test_one_hand_bears_on_spread_autofire_and_suppression():
    scene = one_handed()
    assert "−2 one hand" in scene.play(ANN, "spray", [1, 1, 1, 2], targets=[scene.x.id])
    assert "−2 one hand" in one_handed().play(ANN, "suppress", [*MISS, 4], square="I1")


def test_one_hand_bears_on_a_prepared_burst():
    scene = one_handed()
    scene.play(ANN, "prepare", mode="burst", squares=["H1"])
    assert "−2 one hand" in scene.command(MISS, square="H1")


def test_the_grip_changes_back_for_free_and_needs_a_submachine_gun():
    scene = one_handed()
    scene.play(ANN, "grip")
    assert "one hand" not in scene.shoot([1, 1], mode="burst")
    assert "needs a submachine gun" in Arena().refused(ANN, "grip")


def test_overwatch_offers_a_door_in_sight():
    assert "H1" in [option.id for option in Arena("a......+x").draft(ANN, "overwatch").options]
