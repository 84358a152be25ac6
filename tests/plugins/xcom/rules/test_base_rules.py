"""The base game's rolls, attacks, damage and bennies."""

import pytest

from bot.testkit import GM
from plugins.xcom.state.fighters import Attribute, Health
from tests.plugins.xcom.arena import ANN, MISS, Arena, apart


def test_dice_ace_and_a_wild_card_keeps_the_better():
    scene = Arena()
    assert "d6[6+6+1] d6[2] = 13 → two raises" in scene.play(ANN, "check", [6, 6, 1, 2], trait="agility")
    assert "= 4 → success" in scene.play(ANN, "check", [3, 4], trait="agility")
    assert "= 3 → failure" in scene.play(ANN, "check", [3, 2], trait="agility")


def test_unskilled_is_d4_less_two_on_both_dice():
    assert "d4[2] d6[5] −2 unskilled = 3 → failure" in Arena().play(ANN, "check", [2, 5], trait="stealth")


def test_two_ones_fail_whatever_the_bonus():
    assert "critical failure" in Arena(apart(2)).shoot([1, 1], mode="burst")


def test_each_extra_action_gives_minus_two_to_all():
    scene = Arena()
    scene.play(ANN, "declare", count=2)
    assert "−2 several actions" in scene.shoot(MISS)
    assert "one attack a turn" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="rifle")
    assert "−2 several actions" in scene.shoot(MISS, weapon="pistol")
    assert "no action left" in scene.refused(ANN, "reload")


def test_a_second_action_cannot_follow_a_roll_that_did_not_pay_for_it():
    scene = Arena()
    scene.shoot(MISS)
    assert "no action left" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="pistol")


def test_a_table_can_specialise_a_skill():
    scene = Arena()
    scene.play(GM, "add-skill", attribute="agility", name="Rifles")
    scene.play(GM, "specialise", weapon="rifle", skill="Rifles")
    scene.play(GM, "edit", unit="Ann", value="Rifles", number=10)
    assert "d10[1]" in scene.shoot(MISS)


@pytest.mark.parametrize(("squares", "total"), [(14, 3), (15, 1), (28, 1), (29, "−1"), (56, "−1")])
def test_range_bands(squares, total):
    assert f"= {total} → miss" in Arena(apart(squares)).shoot([3, 1])


def test_nothing_reaches_past_long_range():
    scene = Arena(apart(57))
    assert "it reaches 56" in scene.refused(ANN, "shoot", target=scene.x.id)


def test_aiming_for_a_turn_gives_two():
    scene = Arena()
    scene.play(ANN, "aim", target=scene.x.id)
    scene.end_block()
    assert "+2 aim = 4 → hit" in scene.shoot([2, 1, 1, 1])
    scene.next_round()
    assert "aim" not in scene.shoot(MISS)


def test_melee_is_fighting_against_parry():
    scene = Arena("ax")
    scene.x.skills["fighting"] = 8
    assert "Parry 6: d6[5] d6[1] = 5 → miss" in scene.play(ANN, "strike", [5, 1], target=scene.x.id)


def test_piercing_cancels_armour_only():
    scene = Arena()
    assert "Toughness 5" in scene.shoot([4, 1, 1, 1])
    scene.next_round()
    scene.x.armour = 4
    assert "Toughness 8" in scene.shoot([4, 1, 1, 1])


@pytest.mark.parametrize(
    ("weapon", "mode", "bonus", "rounds"), [("pistol", "double", 1, 2), ("rifle", "burst", 2, 3)]
)
def test_double_tap_and_burst_add_to_attack_and_damage(weapon, mode, bonus, rounds):
    scene = Arena()
    card = scene.shoot([4 - bonus, 1, 1, 1], weapon=weapon, mode=mode)
    assert "= 4 → hit" in card
    assert f"= {2 + bonus} → no effect" in card
    assert scene.a.fired == {weapon: rounds}


def test_autofire_rolls_a_die_a_point_and_the_wild_die_replaces_one():
    scene = Arena()
    card = scene.shoot([6, 1, 2, 5, 6, 2, *(1, 1), *(1, 2)], mode="auto")
    assert "6, 5, 3: 2 hits" in card
    assert card.count("Damage to") == 2
    assert scene.a.fired == {"rifle": 9}


def test_ammunition_is_counted_and_reloading_is_an_action():
    scene = Arena()
    scene.a.fired["rifle"] = 25
    assert "takes 3, with 2 left" in scene.refused(ANN, "shoot", target=scene.x.id, mode="burst")
    scene.play(ANN, "reload")
    assert "−2 several actions" in scene.shoot(MISS, mode="burst")
    assert (scene.a.fired, scene.a.reloads) == ({"rifle": 3}, {"rifle": 1})


def test_each_step_below_minimum_strength_gives_minus_one():
    scene = Arena()
    scene.a.weapons, scene.a.attributes[Attribute.STRENGTH] = ["machine-gun"], 4
    assert "−2 too weak" in scene.shoot(MISS)


def test_damage_aces_and_a_raise_adds_one_d6():
    scene = Arena()
    scene.x.armour = 30
    assert "d8[8+2] d8[3] d6[4] = 17" in scene.shoot([6, 6, 1, 1, 8, 2, 3, 4])


@pytest.mark.parametrize(
    ("was_shaken", "damage", "shaken", "wounds"),
    [
        (False, 4, False, 0),
        (False, 5, True, 0),
        (False, 9, True, 1),
        (False, 13, True, 2),
        (True, 4, True, 0),
        (True, 5, True, 1),
        (True, 12, True, 1),
        (True, 13, True, 2),
    ],
)
def test_shaken_and_a_wound_a_raise(was_shaken, damage, shaken, wounds):
    scene = Arena()
    scene.a.shaken = was_shaken
    scene.harm("a", damage)
    assert (scene.a.shaken, scene.a.wounds) == (shaken, wounds)


def test_an_extra_is_out_at_one_wound():
    scene = Arena()
    scene.harm("x", 9)
    assert scene.is_out("x")


def test_wounds_lower_rolls_and_pace():
    scene = Arena()
    scene.a.wounds = 3
    assert scene.a.movement == 3
    assert "−3 wounds" in scene.shoot(MISS)
    scene.a.pace = 2
    assert scene.a.speed == 1


def test_shaking_a_shaken_wild_card_with_three_wounds_incapacitates():
    scene = Arena()
    scene.a.wounds, scene.a.shaken = 3, True
    scene.harm("a", 5, [6, 1, 1, 1, 1])
    assert scene.a.health is Health.DOWN


def test_the_shaken_only_move_and_roll_spirit_as_their_turn_starts():
    scene = Arena()
    scene.harm("a", 5)
    assert "still Shaken" in scene.next_round([3, 3])
    assert "Shaken" in scene.refused(ANN, "shoot", target=scene.x.id)
    scene.play(ANN, "move", square="B1")
    scene.next_round([4, 1])
    assert "miss" in scene.shoot(MISS)


@pytest.mark.parametrize(("spirit", "acts"), [([4, 1], False), ([6, 2, 1], True)])
def test_by_the_older_rule_only_a_raise_lets_them_act(spirit, acts):
    scene = Arena()
    scene.play(GM, "settings", setting="unshake", value="raise")
    scene.harm("a", 5)
    scene.next_round(spirit)
    assert not scene.a.shaken
    assert "miss" in scene.shoot(MISS) if acts else "only move" in scene.refused(ANN, "shoot")


def test_a_benny_clears_shaken_at_any_time():
    scene = Arena()
    scene.a.bennies = 1
    scene.end_block()
    scene.harm("a", 5)
    scene.play(ANN, "shake-off")
    assert (scene.a.shaken, scene.a.bennies, scene.asked()) == (False, 0, [])


def test_a_benny_rerolls_a_miss_without_more_ammunition():
    scene = Arena()
    scene.a.bennies = 2
    scene.shoot(MISS)
    scene.play(ANN, "reroll", [4, 1, 5, 4])
    assert scene.is_out("x")
    assert (scene.a.bennies, scene.a.fired) == (1, {"rifle": 1})


@pytest.mark.parametrize(
    "then",
    [lambda s: s.play(ANN, "move", square="B1"), lambda s: s.harm("x", 5), lambda s: s.end_block()],
    ids=["its owner acts", "its target changes", "the block ends"],
)
def test_the_offer_of_a_reroll_lapses(then):
    scene = Arena()
    scene.a.bennies = 1
    scene.shoot(MISS)
    assert scene.asked() == ["Reroll"]
    then(scene)
    assert scene.asked() == []


def test_a_soak_ignores_the_fresh_wounds_and_cancelling_all_clears_shaken():
    scene = Arena()
    scene.a.bennies, scene.a.wounds = 1, 1
    scene.harm("a", 13)
    assert (scene.a.wounds, scene.asked()) == (1, ["Wounded"])
    assert "−1 wounds = 8 → all soaked" in scene.play(ANN, "soak", [6, 3, 1])
    assert (scene.a.wounds, scene.a.shaken, scene.a.bennies) == (1, False, 0)


def test_a_rerolled_soak_keeps_the_better():
    scene = Arena()
    scene.a.bennies = 2
    scene.harm("a", 13)
    scene.play(ANN, "soak", [4, 1])
    scene.play(ANN, "try-again", MISS)
    assert (scene.a.wounds, scene.a.shaken) == (1, True)


def test_the_gm_has_bennies_too():
    scene = Arena()
    scene.x.wild, scene.game.fight.bennies = True, 3
    assert "all soaked" in scene.harm("x", 9, [4, 1])
    scene.end_block()
    scene.command(MISS, target="a", more=True)
    assert "someone else's" in scene.refused(ANN, "reroll", who=scene.viewer(GM).inbox()[0].id)
    scene.play(GM, "reroll", [4, 1, 1, 1])
    scene.harm("x", 5)
    scene.play(GM, "recover", who=scene.x.id)
    assert (scene.x.shaken, scene.game.fight.bennies) == (False, 0)
