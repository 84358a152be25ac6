"""Blasts and suppression: who is caught, what shelters them, and what the attacker is told."""

import pytest

from bot.engine.display.events import Line
from bot.engine.moves.confirming import needs_confirming
from plugins.xcom.state.fighters import Stance
from tests.plugins.xcom.arena import ANN, MISS, Arena, apart


def read(scene, text):
    return scene.read([Line(text)])


def test_two_ones_take_their_modifiers_like_any_roll():
    scene = Arena("a.......4b")
    card = scene.play(ANN, "suppress", [*MISS, 1, 1], square="J1")
    assert "= 5 → holds firm" in card
    scene = Arena("a.......2b")
    card = scene.play(ANN, "suppress", [*MISS, 1, 1], square="J1")
    assert "= 3 → Shaken" in card
    assert "Damage" not in card


def test_two_ones_in_the_open_catch_a_bullet():
    assert "Damage to Bob" in Arena("a........b").play(ANN, "suppress", [*MISS, 1, 1, 1, 1], square="J1")


def test_a_long_obstacle_in_front_of_the_target_is_cover():
    assert "−4 cover" in Arena("a.....444.x").shoot(MISS)


@pytest.mark.parametrize(
    ("drawn", "stance", "toughness"),
    [
        ("a....4x", Stance.STANDING, 9),
        ("a.....x", Stance.PRONE, 7),
        ("a...x..", Stance.PRONE, 7),
        ("a....4x", Stance.PRONE, 9),
        ("a.....x", Stance.CROUCHED, 5),
        ("a...4x.", Stance.STANDING, 5),
    ],
)
def test_cover_against_a_blast(drawn, stance, toughness):
    scene = Arena(drawn)
    scene.x.stance = stance
    assert f"Toughness {toughness}" in scene.play(ANN, "throw", [4, 1, 1, 1, 1], square="E1")


def test_an_obstacle_beside_the_centre_counts():
    scene = Arena("a....4.x")
    scene.game.armoury["frag"].radius = 3
    assert "Toughness 9" in scene.play(ANN, "throw", [4, 1, 1, 1, 1], square="E1")


def test_a_grenade_at_a_typed_square_has_odds_and_names_the_friends_it_would_catch():
    scene = Arena("a.b.....x")
    odds = scene.odds(ANN, "throw", square="B1")
    assert odds.chance == 0.75
    assert read(scene, odds.warning) == "Your own side is in the area: Ann, Bob."
    assert needs_confirming(scene.draft(ANN, "throw", square="B1"))
    assert not needs_confirming(scene.draft(ANN, "throw", square="H1"))


def test_a_prepared_grenade_warns_of_friends_too():
    scene = Arena("a....b..x")
    assert "Bob" in read(scene, scene.odds(ANN, "prepare", weapon="frag", squares=["G1"]).warning)
    assert scene.odds(ANN, "prepare", squares=["G1"]) is None


def test_suppression_warns_only_of_friends_who_would_roll():
    scene = Arena("a...x")
    odds = scene.odds(ANN, "suppress", square="C1")
    assert odds.warning is None
    assert "friends" not in read(scene, odds.detail)
    assert Arena("a...x#b").odds(ANN, "suppress", square="E1").warning is None
    scene = Arena("a...xb")
    assert read(scene, scene.odds(ANN, "suppress", square="E1").warning).endswith(": Bob.")


@pytest.mark.parametrize(
    ("end", "cause"), [("#.", "a wall"), ("+.", "a shut door"), ("", "the edge of the map")]
)
def test_a_deviation_says_what_stopped_it(end, cause):
    card = Arena("a....." + end).play(ANN, "throw", [*MISS, 2, 3], square="F1")
    assert f"2 squares towards 3 o'clock, but {cause} stops it" in card
    assert "A blast on F1" in card


def test_a_deviation_that_nothing_stops_names_no_cause():
    assert "stops" not in Arena(apart(12)).play(ANN, "throw", [*MISS, 2, 3], square="F1")
