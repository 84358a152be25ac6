"""Rules 1 to 10: what the house rules take from the base game."""

import pytest

from bot.testkit import GM
from plugins.xcom.fighters import Attribute, Health, Hurt, Lasts, Stance
from plugins.xcom.squares import at
from tests.xcom.arena import ANN, BOB, MISS, Arena, apart


def test_rule_1_dice_ace_and_a_wild_card_keeps_the_better():
    scene = Arena()
    assert "d6[6+6+1] d6[2] = 13 → two raises" in scene.play(ANN, "check", [6, 6, 1, 2], trait="agility")
    assert "= 4 → success" in scene.play(ANN, "check", [3, 4], trait="agility")
    assert "= 3 → failure" in scene.play(ANN, "check", [3, 2], trait="agility")


def test_rule_1_unskilled_is_d4_less_two_on_both_dice():
    assert "d4[2] d6[5] −2 unskilled = 3 → failure" in Arena().play(ANN, "check", [2, 5], trait="stealth")


def test_rule_1_two_ones_fail_whatever_the_bonus():
    assert "critical failure" in Arena(apart(2)).shoot([1, 1], mode="burst")


def test_rule_1_each_extra_action_gives_minus_two_to_all():
    scene = Arena()
    scene.play(ANN, "declare", count=2)
    assert "−2 several actions" in scene.shoot(MISS)
    assert "one attack a turn" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="rifle")
    assert "−2 several actions" in scene.shoot(MISS, weapon="pistol")
    assert "no action left" in scene.refused(ANN, "reload")


def test_rule_1_a_second_action_cannot_follow_a_roll_that_did_not_pay_for_it():
    scene = Arena()
    scene.shoot(MISS)
    assert "no action left" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="pistol")


def test_rule_1_a_table_can_specialise_a_skill():
    scene = Arena()
    scene.play(GM, "add-skill", attribute="agility", name="Rifles")
    scene.play(GM, "specialise", weapon="rifle", skill="Rifles")
    scene.play(GM, "edit", unit="Ann", value="Rifles", number=10)
    assert "d10[1]" in scene.shoot(MISS)


@pytest.mark.parametrize(("squares", "total"), [(14, 3), (15, 1), (28, 1), (29, "−1"), (56, "−1")])
def test_rule_2_range_bands(squares, total):
    assert f"= {total} → miss" in Arena(apart(squares)).shoot([3, 1])


def test_rule_2_nothing_reaches_past_long_range():
    scene = Arena(apart(57))
    assert "it reaches 56" in scene.refused(ANN, "shoot", target=scene.x.id)


def test_rule_2_aiming_for_a_turn_gives_two():
    scene = Arena()
    scene.play(ANN, "aim", target=scene.x.id)
    scene.end_block()
    assert "+2 aim = 4 → hit" in scene.shoot([2, 1, 1, 1])
    scene.next_round()
    assert "aim" not in scene.shoot(MISS)


def test_rule_2_melee_is_fighting_against_parry():
    scene = Arena("ax")
    scene.x.skills["fighting"] = 8
    assert "Parry 6: d6[5] d6[1] = 5 → miss" in scene.play(ANN, "strike", [5, 1], target=scene.x.id)


def test_rule_2_piercing_cancels_armour_only():
    scene = Arena()
    assert "Toughness 5" in scene.shoot([4, 1, 1, 1])
    scene.next_round()
    scene.x.armour = 4
    assert "Toughness 8" in scene.shoot([4, 1, 1, 1])


@pytest.mark.parametrize(
    ("weapon", "mode", "bonus", "rounds"), [("pistol", "double", 1, 2), ("rifle", "burst", 2, 3)]
)
def test_rule_3_double_tap_and_burst_add_to_attack_and_damage(weapon, mode, bonus, rounds):
    scene = Arena()
    card = scene.shoot([4 - bonus, 1, 1, 1], weapon=weapon, mode=mode)
    assert "= 4 → hit" in card
    assert f"= {2 + bonus} → no effect" in card
    assert scene.a.fired == {weapon: rounds}


def test_rule_3_autofire_rolls_a_die_a_point_and_the_wild_die_replaces_one():
    scene = Arena()
    card = scene.shoot([6, 1, 2, 5, 6, 2, *(1, 1), *(1, 2)], mode="auto")
    assert "6, 5, 3: 2 hits" in card
    assert card.count("Damage to") == 2
    assert scene.a.fired == {"rifle": 9}


def test_rule_3_ammunition_is_counted_and_reloading_is_an_action():
    scene = Arena()
    scene.a.fired["rifle"] = 25
    assert "takes 3, with 2 left" in scene.refused(ANN, "shoot", target=scene.x.id, mode="burst")
    scene.play(ANN, "reload")
    assert "−2 several actions" in scene.shoot(MISS, mode="burst")
    assert (scene.a.fired, scene.a.reloads) == ({"rifle": 3}, {"rifle": 1})


def test_rule_3_each_step_below_minimum_strength_gives_minus_one():
    scene = Arena()
    scene.a.weapons, scene.a.attributes[Attribute.STRENGTH] = ["machine-gun"], 4
    assert "−2 too weak" in scene.shoot(MISS)


def test_rule_4_damage_aces_and_a_raise_adds_one_d6():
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
def test_rule_4_shaken_and_a_wound_a_raise(was_shaken, damage, shaken, wounds):
    scene = Arena()
    scene.a.shaken = was_shaken
    scene.harm("a", damage)
    assert (scene.a.shaken, scene.a.wounds) == (shaken, wounds)


def test_rule_4_an_extra_is_out_at_one_wound():
    scene = Arena()
    scene.harm("x", 9)
    assert scene.is_out("x")


def test_rule_4_wounds_lower_rolls_and_pace():
    scene = Arena()
    scene.a.wounds = 3
    assert scene.a.movement == 3
    assert "−3 wounds" in scene.shoot(MISS)
    scene.a.pace = 2
    assert scene.a.speed == 1


def test_rule_4_shaking_a_shaken_wild_card_with_three_wounds_incapacitates():
    scene = Arena()
    scene.a.wounds, scene.a.shaken = 3, True
    scene.harm("a", 5, [6, 1, 1, 1, 1])
    assert scene.a.health is Health.DOWN


def test_rule_5_the_shaken_only_move_and_roll_spirit_as_their_turn_starts():
    scene = Arena()
    scene.harm("a", 5)
    assert "still Shaken" in scene.next_round([3, 3])
    assert "Shaken" in scene.refused(ANN, "shoot", target=scene.x.id)
    scene.play(ANN, "move", square="B1")
    scene.next_round([4, 1])
    assert "miss" in scene.shoot(MISS)


@pytest.mark.parametrize(("spirit", "acts"), [([4, 1], False), ([6, 2, 1], True)])
def test_rule_5_by_the_older_rule_only_a_raise_lets_them_act(spirit, acts):
    scene = Arena()
    scene.play(GM, "settings", setting="unshake", value="raise")
    scene.harm("a", 5)
    scene.next_round(spirit)
    assert not scene.a.shaken
    assert "miss" in scene.shoot(MISS) if acts else "only move" in scene.refused(ANN, "shoot")


def test_rule_5_a_benny_clears_shaken_at_any_time():
    scene = Arena()
    scene.a.bennies = 1
    scene.end_block()
    scene.harm("a", 5)
    scene.play(ANN, "shake-off")
    assert (scene.a.shaken, scene.a.bennies, scene.asked()) == (False, 0, [])


def test_rule_6_a_benny_rerolls_a_miss_without_more_ammunition():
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
def test_rule_6_the_offer_of_a_reroll_lapses(then):
    scene = Arena()
    scene.a.bennies = 1
    scene.shoot(MISS)
    assert scene.asked() == ["Reroll"]
    then(scene)
    assert scene.asked() == []


def test_rule_6_a_soak_ignores_the_fresh_wounds_and_cancelling_all_clears_shaken():
    scene = Arena()
    scene.a.bennies, scene.a.wounds = 1, 1
    scene.harm("a", 13)
    assert (scene.a.wounds, scene.asked()) == (1, ["Wounded"])
    assert "−1 wounds = 8 → all soaked" in scene.play(ANN, "soak", [6, 3, 1])
    assert (scene.a.wounds, scene.a.shaken, scene.a.bennies) == (1, False, 0)


def test_rule_6_a_rerolled_soak_keeps_the_better():
    scene = Arena()
    scene.a.bennies = 2
    scene.harm("a", 13)
    scene.play(ANN, "soak", [4, 1])
    scene.play(ANN, "try-again", MISS)
    assert (scene.a.wounds, scene.a.shaken) == (1, True)


def test_rule_6_the_gm_has_bennies_too():
    scene = Arena()
    scene.x.wild, scene.game.fight.bennies = True, 3
    assert "all soaked" in scene.harm("x", 9, [4, 1])
    scene.end_block()
    scene.command(MISS, target="a", more=True)
    assert "someone else's" in scene.refused(ANN, "reroll", who=scene.viewer(GM).inbox()[0].id)
    scene.play(GM, "reroll", [4, 1, 1, 1])
    scene.harm("x", 5)
    scene.play(GM, "alien-shake-off", unit=scene.x.id)
    assert (scene.x.shaken, scene.game.fight.bennies) == (False, 0)


def fall(vigor, drawn="ab.....x"):
    scene = Arena(drawn)
    scene.a.wounds = 3
    scene.harm("a", 9, vigor)
    return scene


@pytest.mark.parametrize(
    ("dice", "health", "lasts"),
    [
        ([4, 1], Health.DEAD, []),
        ([5, 1, 1, 1], Health.BLEEDING, [Lasts.FOR_EVER]),
        ([6, 1, 1, 1, 1], Health.DOWN, [Lasts.UNTIL_HEALED]),
        ([6, 4, 1, 1, 1], Health.DOWN, [Lasts.UNTIL_HEALED]),
        ([6, 5, 1, 1, 1], Health.DOWN, [Lasts.DAY]),
    ],
)
def test_rule_7_the_incapacitation_roll(dice, health, lasts):
    scene = fall(dice)
    assert (scene.a.health, [injury.lasts for injury in scene.a.injuries]) == (health, lasts)


@pytest.mark.parametrize(
    ("vigor", "health"), [([5, 5], Health.DEAD), ([6, 1, 1], Health.BLEEDING), ([6, 5, 1], Health.DOWN)]
)
def test_rule_7_bleeding_out_is_rolled_each_later_round(vigor, health):
    scene = fall([5, 1, 1, 1])
    scene.next_round(vigor)
    assert scene.a.health is health


def test_rule_7_an_ally_stabilises_and_a_survivor_leaves_with_three_wounds():
    scene = fall([5, 1, 1, 1])
    scene.play(BOB, "stabilise", [4, 1], target="Ann")
    assert scene.a.health is Health.DOWN
    assert "out of the fight" in scene.refused(ANN, "move", square="C1")
    scene.play(GM, "end-mission")
    assert (scene.a.health, scene.a.wounds) == (Health.ABLE, 3)


def test_rule_7_a_death_waits_for_its_owners_benny():
    scene = Arena()
    scene.a.wounds, scene.a.bennies = 3, 1
    scene.harm("a", 9)
    scene.play(ANN, "take-wounds", [2, 1])
    assert scene.a.health is Health.DOWN
    scene.play(ANN, "try-again", [6, 1, 1, 1, 1])
    assert scene.a.health is Health.DOWN


@pytest.mark.parametrize(
    ("kit", "dice", "left"), [(True, [6, 1, 1], 2), (True, [6, 5, 1], 1), (False, [6, 2, 1], 3)]
)
def test_rule_7_treatment_comes_after_the_fight_once_a_healer_and_patient(kit, dice, left):
    scene = Arena("ab.....x")
    scene.a.wounds, scene.b.medkit = 3, kit
    assert "mission is over" in scene.refused(BOB, "treat", target="Ann")
    scene.play(GM, "end-mission")
    scene.play(BOB, "treat", dice, target="Ann")
    assert scene.a.wounds == left
    assert "already" in scene.refused(BOB, "treat", target="Ann")


@pytest.mark.parametrize(
    ("dice", "hurt"),
    [
        ([1, 1], Hurt.MINOR),
        ([1, 2], Hurt.ARM),
        ([2, 2], Hurt.ARM),
        ([2, 3, 2], Hurt.AGILITY),
        ([4, 3, 3], Hurt.VIGOR),
        ([4, 5, 5], Hurt.STRENGTH),
        ([5, 5], Hurt.LEG),
        ([5, 6, 1], Hurt.SCAR),
        ([6, 6, 4], Hurt.EYE),
        ([6, 6, 6], Hurt.SMARTS),
    ],
)
def test_rule_8_the_injury_table(dice, hurt):
    scene = Arena()
    scene.harm("a", 17, dice)
    assert [injury.hurt for injury in scene.a.injuries] == [hurt]


def test_rule_8_what_injuries_do():
    scene = Arena()
    for hurt in ("arm", "leg", "eye", "vigor", "vigor"):
        scene.play(GM, "give-injury", unit="Ann", hurt=hurt, lasts="for_ever")
    assert (scene.a.speed, scene.a.running_die, scene.a.toughness()) == (4, 4, 4)
    assert "two good arms" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="rifle")
    assert "Pistol: d6[1] d6[2] −2 one eye" in scene.shoot(MISS)


def test_rule_9_running_adds_a_d6_that_does_not_ace_and_gives_minus_two():
    scene = Arena(apart(20))
    assert "out of reach" in scene.refused(ANN, "move", square="H1")
    scene.play(ANN, "move", [6], run=True, square="M1")
    assert scene.where("a") == "M1"
    assert "−2 running" in scene.shoot(MISS)


def test_rule_9_a_short_run_stops_where_it_runs_out():
    scene = Arena(apart(20))
    scene.play(ANN, "move", [2], run=True, square="M1")
    assert scene.where("a") == "I1"


def test_rule_9_difficult_ground_costs_double():
    scene = Arena("a~~.....x")
    scene.play(ANN, "move", square="D1")
    assert scene.a.movement == 1


@pytest.mark.parametrize(
    ("stance", "farthest", "beyond"), [(Stance.CROUCHED, "D1", "E1"), (Stance.PRONE, "C1", "D1")]
)
def test_rule_9_the_crouched_go_at_half_pace_and_the_prone_crawl_two(stance, farthest, beyond):
    scene = Arena()
    scene.a.stance = stance
    assert "out of reach" in scene.refused(ANN, "move", square=beyond)
    scene.play(ANN, "move", square=farthest)
    assert scene.a.movement == 0


@pytest.mark.parametrize(
    ("stance", "squares", "total"), [(Stance.CROUCHED, 7, 1), (Stance.PRONE, 4, 1), (Stance.PRONE, 3, 4)]
)
def test_rule_9_a_low_stance_is_harder_to_shoot(stance, squares, total):
    scene = Arena(apart(squares))
    scene.x.stance = stance
    assert f"= {total} →" in scene.shoot(MISS + [1, 1] * (total >= 4))


def test_rule_9_the_prone_fight_and_parry_at_minus_two():
    scene = Arena("ax")
    scene.a.stance = scene.x.stance = Stance.PRONE
    assert "Parry 3: d6[1] d6[2] −2 prone" in scene.play(ANN, "strike", MISS, target=scene.x.id)


@pytest.mark.parametrize(("pounds", "total"), [(30, 3), (31, 2), (60, 2), (61, 1)])
def test_rule_9_load_weighs_on_agility_and_its_skills_but_not_on_spirit(pounds, total):
    scene = Arena()
    scene.a.pack, scene.a.arms_weight = pounds, 0
    assert f"= {total} →" in scene.shoot([3, 1])
    assert "= 3 →" in scene.play(ANN, "check", [3, 1], trait="spirit")


YARD = "\n".join(["." * 21] * 10 + ["a" + "." * 20] + ["." * 21] * 10)


@pytest.mark.parametrize(("radius", "squares"), [(1, 9), (2, 21), (3, 37)])
def test_rule_10_templates_by_radius(radius, squares):
    assert len(Arena(YARD).game.fight.grid.template(at(10, 10), radius)) == squares


@pytest.mark.parametrize(
    ("weapon", "square", "deviation", "lands"),
    [
        ("frag", "F11", [1, 12], "F10"),
        ("frag", "F11", [6, 6], "F13"),
        ("frag", "K11", [2, 3], "O11"),
        ("frag", "M11", [1, 9], "J11"),
        ("launcher", "U11", [10, 12], "U1"),
    ],
)
def test_rule_10_a_miss_deviates_by_range_band_and_at_most_half_the_distance(
    weapon, square, deviation, lands
):
    scene = Arena(YARD)
    scene.a.weapons.append("launcher")
    assert f"A blast on {lands}" in scene.play(ANN, "throw", MISS + deviation, weapon=weapon, square=square)
