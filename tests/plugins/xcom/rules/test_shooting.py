"""Spotting, snap shots, overwatch, suppression and close range."""

import pytest

from bot.testkit import GM
from plugins.xcom.state.fighters import Attribute
from tests.plugins.xcom.arena import ANN, BOB, MISS, Arena, apart

CORNER = """
a#######
.#######
.......x
"""
SPOTTER = """
a########
.########
.......xb
"""


def corner(drawn=CORNER, *, alien_fires=False):
    scene = Arena(drawn)
    scene.x.holds_fire = not alien_fires
    return scene


def test_a_target_that_a_teammate_spotted_takes_an_ordinary_shot():
    scene = corner(SPOTTER)
    assert "not in sight" in scene.refused(ANN, "shoot", target=scene.x.id)
    scene.play(ANN, "move", [1], run=True, square="A3")
    assert "snap" not in scene.shoot(MISS)


def test_a_target_that_nobody_had_spotted_takes_none():
    scene = corner()
    scene.play(ANN, "move", [1], run=True, square="A3")
    assert "only a snap shot" in scene.refused(ANN, "shoot", target=scene.x.id)


def test_the_mover_stops_at_contact_and_is_asked():
    scene = corner()
    scene.play(ANN, "move", square="D3")
    assert (scene.where("a"), scene.asked()) == ("A3", ["Contact"])
    assert "decision to make" in scene.refused(ANN, "move", square="B3")
    assert "−2 snap shot" in scene.play(ANN, "snap", MISS, target=scene.x.id)
    assert "no action left" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="pistol")
    assert scene.a.movement == 2


def test_the_mover_may_hold_fire_and_go_on():
    scene = corner()
    scene.play(ANN, "move", square="D3")
    scene.play(ANN, "press-on")
    assert (scene.where("a"), scene.a.effort.actions) == ("D3", 0)
    assert "−2 snap shot" in scene.shoot(MISS)


@pytest.mark.parametrize(("rounds", "penalty"), [(1, "−1"), (2, "−2")])
def test_it_is_at_minus_one_if_the_side_saw_the_enemy_this_round_or_last(rounds, penalty):
    scene = corner()
    scene.play(ANN, "move", square="A3")
    scene.play(ANN, "hold-fire")
    scene.play(ANN, "move", square="A2")
    for _ in range(rounds):
        scene.next_round()
    scene.play(ANN, "move", square="A3")
    assert f"{penalty} snap shot" in scene.play(ANN, "snap", MISS, target=scene.x.id)


AMBUSH = """
#######x#y
#######.#.
a.........
"""


def test_a_grenade_from_round_the_corner_makes_it_minus_one():
    scene = Arena("a#....x .#..... .......")
    scene.play(GM, "arm", unit=scene.x.id, weapon="frag")
    scene.x.holds_fire = True
    scene.end_block()
    scene.play(GM, "throw", [4], who=scene.x.id, square="D1")
    scene.end_block()
    scene.play(ANN, "move", square="C3")
    assert "−1 snap shot" in scene.play(ANN, "snap", MISS, target=scene.x.id)


@pytest.mark.parametrize(("witnesses", "snaps"), [("b.", True), ("bc", False)])
def test_an_enemy_whose_only_witness_fell_takes_a_snap_shot_at_minus_one(witnesses, snaps):
    scene = Arena(f"a#....x .#..... .....{witnesses}")
    scene.x.holds_fire = True
    scene.harm("b", 40, MISS)
    scene.play(ANN, "move", square="C3")
    scene.play(ANN, "hold-fire")
    assert ("−1 snap shot" in scene.shoot(MISS)) == snaps


def test_a_snap_shot_fires_by_standing_order_in_the_enemys_block_once_a_round():
    scene = Arena(AMBUSH)
    scene.order("snap-fire", "burst")
    scene.play(ANN, "end-turn")
    assert "+2 burst −2 snap shot" in scene.command(MISS, square="H3")
    assert "Snap shot" not in scene.command(unit="y", square="J3")


def test_a_standing_order_can_hold_fire():
    scene = Arena(AMBUSH)
    scene.order("snap-fire", "hold")
    scene.play(ANN, "end-turn")
    assert "Snap shot" not in scene.command(square="H3")


def test_an_enemy_seen_when_the_block_began_draws_no_snap_shot():
    scene = Arena("#######. #######. a......x")
    scene.end_block()
    scene.command(square="H1", more=True)
    assert "Snap shot" not in scene.command(square="H3")


def test_an_aliens_snap_shot_uses_its_action_for_the_round():
    scene = corner(alien_fires=True)
    assert "Snap shot: Grey 1 → Ann" in scene.play(ANN, "move", [1, 1], run=True, square="A3")
    scene.end_block()
    assert "no action left" in scene.refused(GM, "command", unit=scene.x.id, square="stay", target="Ann")


@pytest.mark.parametrize(("weapon", "penalty"), [("pistol", 1), ("rifle", 2), ("marksman", 3)])
def test_the_one_who_did_not_move_contests_at_the_weapons_penalty(weapon, penalty):
    scene = corner(alien_fires=True)
    scene.x.weapons = [weapon]
    card = scene.play(ANN, "move", [5, 1, 5], square="A3")
    assert "Ann, Agility: d6[5] d6[1] = 5" in card
    assert f"−{penalty} weapon's class = {5 - penalty}" in card
    assert "Snap shot: Grey 1" in scene.play(ANN, "hold-fire", [1])


def test_whoever_is_shaken_first_does_not_fire():
    scene = corner(alien_fires=True)
    scene.play(ANN, "move", [5, 1, 5], square="A3")
    assert "Snap shot: Grey 1" not in scene.play(ANN, "snap", [6, 1, 1, 3, 3], target=scene.x.id)
    scene = corner(alien_fires=True)
    scene.play(ANN, "move", [*MISS, 5, 6, 1, 3, 3], square="A3")
    assert (scene.a.shaken, scene.asked()) == (True, [])


def test_an_ordered_alien_contests_and_snaps_on_the_same_card():
    scene = Arena(AMBUSH)
    scene.play(ANN, "end-turn")
    card = scene.command([5, 3, 1, 1, *MISS], square="G3", target="a")
    assert card.index("Snap shot: Grey 1") < card.index("Snap shot: Ann")
    assert scene.where("x") == "G3"


FIELD = """
....x.....
..........
..........
a.........
..........
"""


@pytest.mark.parametrize(("square", "fires"), [("F2", False), ("F3", True), ("J3", True), ("J2", False)])
def test_overwatch_covers_a_template_and_a_corridor(square, fires):
    scene = Arena(FIELD)
    scene.play(GM, "place", unit=scene.x.id, square=square[0] + "1")
    scene.play(ANN, "overwatch", square="I4")
    assert ("Overwatch: Ann" in scene.command([1, 1] * fires, square=square)) == fires


def test_it_fires_once_and_costs_the_whole_turn():
    scene = Arena(FIELD)
    scene.play(ANN, "move", square="B4")
    assert "whole turn" in scene.refused(ANN, "overwatch", square="I4")
    scene.next_round()
    scene.play(ANN, "overwatch", square="I4")
    assert scene.command([1, 1], square="F5").count("Overwatch: Ann") == 1


def test_it_lasts_until_the_owners_next_turn():
    scene = Arena(FIELD)
    scene.play(ANN, "overwatch", square="I4")
    scene.end_block()
    assert scene.a.watch is None


def test_the_watcher_contests_a_snap_shot_at_plus_four():
    scene = Arena(AMBUSH)
    scene.play(ANN, "overwatch", square="H3")
    card = scene.command([5, *MISS, *MISS, 1], square="H3", target="a")
    assert "Ann, Agility: d6[1] d6[2] +4 overwatch = 6" in card
    assert card.index("Overwatch: Ann") < card.index("Snap shot: Grey 1")


@pytest.mark.parametrize(("option", "total"), [("none", 3), ("usual", "−2")])
def test_overwatch_is_spared_every_penalty_or_only_the_snap_shots(option, total):
    scene = Arena("a.....4.x .........")
    scene.play(GM, "settings", setting="overwatch-penalties", value=option)
    scene.a.wounds = 1
    scene.play(ANN, "overwatch", square="H1")
    assert f"= {total} → miss" in scene.command([3, 1], square="H1")


def test_a_soak_inside_the_chain_follows_the_standing_order():
    scene = Arena(apart(9))
    scene.a.bennies = 1
    scene.end_block()
    scene.play(GM, "overwatch", who=scene.x.id, square="A1")
    assert "all soaked" in scene.play(ANN, "move", [4, 5, 5, 4, 1], square="D1")
    assert (scene.where("a"), scene.asked()) == ("B1", [])


@pytest.mark.parametrize(
    ("shooting", "spirit", "shaken"),
    [
        ([1, 2], [4], False),
        ([1, 2], [3], True),
        ([6, 1, 1], [5], True),
        ([6, 4, 1], [6, 2], False),
        ([6, 4, 1], [6, 1], True),
    ],
)
def test_spirit_is_rolled_whatever_the_shooter_rolls(shooting, spirit, shaken):
    scene = Arena()
    scene.play(ANN, "suppress", shooting + spirit, square="H1")
    assert (scene.x.shaken, scene.a.fired) == (shaken, {"rifle": 15})


def test_it_covers_a_medium_template_with_allies_and_adds_cover():
    scene = Arena("a......4xb.y")
    card = scene.play(ANN, "suppress", [*MISS, *MISS, 1], square="I1")
    assert "Grey 1, Spirit: d6[1] +4 cover = 5" in card
    assert "Bob, Spirit" in card
    assert "Grey 2" not in card


def test_one_or_less_is_hit_before_being_shaken_and_suppression_alone_never_wounds():
    scene = Arena()
    assert "= 6 → Shaken" in scene.play(ANN, "suppress", [*MISS, 1, 3, 3], square="H1")
    assert scene.x.shaken
    scene = Arena()
    scene.x.shaken = True
    scene.play(ANN, "suppress", [*MISS, 2], square="H1")
    assert not scene.is_out("x")


@pytest.mark.parametrize(("rate", "total"), [(2, 1), (3, 1), (4, 2), (5, 3), (6, 3)])
def test_rate_of_fire_helps(rate, total):
    scene = Arena()
    scene.game.armoury["rifle"].rate, scene.game.armoury["rifle"].magazine = rate, 30
    assert f"= {total} → failure" in scene.play(ANN, "suppress", [3, 1, 5], square="H1")


def test_it_needs_automatic_fire():
    scene = Arena()
    scene.a.weapons = ["pistol"]
    assert "rate of fire of 2" in scene.refused(ANN, "suppress", square="H1")


@pytest.mark.parametrize(("squares", "bonus"), [(2, 2), (3, 2), (4, 1), (5, 1), (6, 0)])
def test_killing_range(squares, bonus):
    assert f"= {3 + bonus} →" in Arena(apart(squares)).shoot([3, 1] + [1, 1] * (bonus > 0))


def test_adjacent_only_a_pistol_fires_and_against_parry():
    scene = Arena("ax")
    assert "only a pistol" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="rifle")
    assert "Pistol against Parry 5: d6[4] d6[1] = 4 → miss" in scene.shoot([4, 1])


@pytest.mark.parametrize(
    ("mode", "strength", "dice", "reads"),
    [
        ("single", 4, [3, 1], "= 3"),
        ("burst", 4, [3, 1], "= 3"),
        ("auto", 6, [5, 5, 5, 5], "1, 1, 1"),
        ("auto", 4, [5, 5, 5, 5], "0, 0, 0"),
    ],
)
def test_a_submachine_gun_in_one_hand(mode, strength, dice, reads):
    scene = Arena()
    scene.a.weapons, scene.a.attributes[Attribute.STRENGTH] = ["smg"], strength
    assert reads in scene.shoot(dice, mode=mode, one_handed=True)


def test_the_gm_can_act_out_of_turn_for_a_player():
    scene = Arena("ab.....x")
    scene.play(BOB, "end-turn")
    assert "waives" in scene.play(GM, "shoot", MISS, who="Bob", target=scene.x.id, force=True)


def test_autofire_dice_are_dealt_among_targets_each_with_its_own_range():
    scene = Arena("a..x.....y")
    # At −2, the two dice for x, 3 squares off, get +2. So 4 hits x, 5 misses y and 3 misses x.
    card = scene.play(ANN, "spray", [4, 5, 3, 1, 4, 5], targets=[scene.x.id, scene.y.id])
    assert "1 hit" in card and scene.is_out("x") and not scene.y.shaken
    assert scene.a.loaded(scene.game.armoury["rifle"]) == scene.game.armoury["rifle"].magazine - 9


def test_the_wild_die_of_a_spread_turns_a_miss_into_a_hit():
    scene = Arena("a..x.....y")
    # The wild 4 would miss y at −2, so it stands in for a die at x. 2 + 3 is x's Toughness.
    scene.play(ANN, "spray", [2, 1, 3, 4, 2, 3], targets=[scene.x.id, scene.y.id])
    assert scene.x.shaken and not scene.y.shaken


@pytest.mark.parametrize(("order", "left"), [("stand", 1), ("keep_one", 1), ("reroll", 0)])
def test_a_lost_contest_is_rerolled_only_by_standing_order(order, left):
    scene = corner(alien_fires=True)
    scene.a.bennies = 1
    scene.order("contests", order)
    # Ann's 2 loses to the alien's 5 − 2. Then either it shoots and misses, or her second roll is a 5.
    card = scene.play(ANN, "move", [2, 1, 5, *([1] if left else [5, 1])], square="A3")
    assert scene.a.bennies == left and ("snap" in card.partition("Grey 1")[2] or not left)
    assert len([line for line in card.split("\n") if "Agility" in line]) == 3 - left


def test_a_door_that_someone_else_opens_gives_a_snap_shot():
    scene = Arena("...#y.. a..+..x ...#...")
    scene.end_block()
    card = scene.play(GM, "door", MISS, who=scene.y.id, square="D2")
    assert "Snap shot: Ann → Grey 1" in card and scene.x.seen and scene.a.effort.reacted


def test_nobody_shoots_a_watcher_whose_shot_waits_for_the_movers_answer():
    scene = Arena("a#..... .#..... ......x ..b....")
    scene.end_block()
    scene.play(GM, "overwatch", who=scene.x.id, square="A3")
    scene.play(ANN, "move", [6, 5, 1, 1], square="A3")
    assert "Ann has a decision to make first" in scene.refused(BOB, "shoot", target=scene.x.id)
    scene.play(BOB, "end-turn")
    assert "Overwatch: Grey 1 → Ann" in scene.play(ANN, "hold-fire", [1])


def test_suppression_does_not_reach_a_sealed_room():
    scene = Arena("a.....#x")
    scene.play(ANN, "suppress", [6, 6, 3, 1], square="F1")
    assert not scene.x.shaken
