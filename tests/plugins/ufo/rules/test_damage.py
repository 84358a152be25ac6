"""The damage table, grades of fire, Armour and suppression."""

import pytest

from plugins.ufo.state.fighters import Condition
from plugins.ufo.state.terms import Grade
from tests.plugins.ufo.scenes import BO, CY, MISS, STRONG, VEGA, WEAK, tracks

TABLE = {
    "stray": [(0, 0), (0, 0), (0, 1), (0, 1), (0, 2), (1, 0)],
    "direct": [(0, 1), (0, 1), (0, 1), (1, 0), (1, 0), (1, 1)],
    "concentrated": [(0, 2), (1, 0), (1, 0), (1, 0), (1, 0), (2, 0)],
}
HIT = [*STRONG, 1, 1, 1]


@pytest.mark.parametrize("grade", TABLE)
def test_each_die_is_looked_up_in_the_table(field, grade):
    for face, (health, stress) in enumerate(TABLE[grade], 1):
        field.foe.health = field.foe.stress = 20
        field.hurt("Gleaner 1", [face], grade)
        assert tracks(field.foe) == (20 - health, 20 - stress)


def test_concealment_and_a_suppressed_attacker_each_take_a_grade(field):
    field.vega.weapons[0].grade = Grade.CONCENTRATED
    field.gm("set-condition", unit="Gleaner 1", condition="concealed")
    assert "Direct fire" in field.attack(HIT)
    field.rounds()
    field.gm("set-condition", unit="Vega", condition="pinned")
    assert "Stray fire" in field.attack(HIT)


def test_shifts_are_summed_before_they_are_clamped(field):
    field.gm("set-condition", unit="Gleaner 1", condition="concealed")
    field.gm("set-condition", unit="Vega", condition="suppressed")
    field.gm("set", unit="Vega", what="shift", value=1)
    assert "Stray fire" in field.attack(HIT)


@pytest.mark.parametrize(("headcount", "grade"), [(5, "Direct"), (6, "Concentrated"), (60, "Concentrated")])
def test_a_larger_squad_fires_one_grade_up(field, headcount, grade):
    field.foe.headcount = headcount
    assert f"{grade} fire" in field.gm("enemy-fire", [1, 1], enemy="Gleaner 1", target="Vega")


def test_the_vulnerable_are_hit_at_plus_one_and_never_by_stray_fire(field):
    field.foe.stance.conditions = [Condition.VULNERABLE, Condition.CONCEALED]
    assert "Direct fire" in field.attack([4, 5, 1, 1, 1])
    assert field.modifiers() == {"Vulnerable target": 1}


def test_a_suppression_weapon_suppresses_on_a_success_and_then_pins(field):
    field.gm("give", unit="Vega", kit="machine-gun")
    field.attack([*MISS, 1, 1], weapon="Machine gun")
    assert field.foe.stance.suppression is None
    for pinned in (False, True):
        field.rounds()
        field.attack(HIT, weapon="Machine gun")
        assert field.foe.stance.suppression.pinned is pinned
    assert "Stray fire" in field.gm("enemy-fire", [1, 1], enemy="Gleaner 1", target="Vega")


def test_a_miss_under_fire_pins_the_suppressed(field):
    field.gm("set-condition", unit="Vega", condition="suppressed")
    field.play(VEGA, "act-under-fire", MISS)
    field.play(BO, "act-under-fire", MISS)
    assert field.vega.pinned
    assert field.bo.stance.suppression is None


def test_suppression_lasts_to_the_end_of_the_next_round(field):
    field.gm("set-condition", unit="Vega", condition="suppressed")
    field.attack(HIT)
    field.rounds()
    assert field.vega.stance.suppression
    field.rounds()
    assert field.vega.stance.suppression is None


def test_or_to_the_end_of_the_next_attack_if_that_is_later(field):
    field.gm("set-condition", unit="Vega", condition="suppressed")
    field.rounds(3)
    assert "Stray fire" in field.attack(HIT)
    assert field.vega.stance.suppression is None


def test_a_target_that_answers_as_it_is_suppressed_again_is_pinned(field):
    field.gm("set-condition", unit="Gleaner 1", condition="suppressed")
    field.rounds(3)
    field.play(VEGA, "suppress", [*WEAK, 1, 1, 1, 1, 1, *STRONG], target="Gleaner 1")
    assert field.foe.pinned


@pytest.mark.parametrize(("weapon", "cost"), [("rifle", 5), ("shotgun", 4), ("arc-lance", 30)])
def test_a_broken_weapon_is_repaired_at_the_base_for_half_its_price(field, weapon, cost):
    field.gm("take-away", unit="Vega", kit="Assault rifle")
    field.gm("give", unit="Vega", kit=weapon)
    field.gm("set-kit", unit="Vega", kit=field.vega.weapons[0].id, state="broken")
    assert "needs repair" in field.refused(VEGA, "attack", target="Gleaner 1")
    field.gm("end-mission", outcome="failure")
    field.gm("grant-request")
    assert field.base.resources == 120 - cost
    field.turns()
    assert field.vega.weapons[0].broken
    field.turns()
    assert not field.vega.weapons[0].broken


def test_an_area_weapon_rolls_against_each_target_allies_included(field):
    field.play(CY, "area-attack", [*STRONG, 4, 4, 1, 4, 1, 1], targets=["Gleaner 1", "Gleaner 2", "Bo"])
    assert [tracks(field.unit(name)) for name in ("Gleaner 1", "Gleaner 2", "Bo")] == [
        (18, 20),
        (2, 3),
        (6, 4),
    ]
    assert "“area”" in field.refused(VEGA, "area-attack", targets="Gleaner 1")


def test_a_hazard_is_never_stray_for_the_vulnerable(field):
    field.gm("set-condition", unit="Vega", condition="vulnerable")
    assert "Direct fire on Vega" in field.hurt("Vega", [1, 4], grade="stray")
    assert tracks(field.vega) == (5, 5)


def test_pinned_ends_with_the_next_round_and_the_grade_stays_down_until_an_attack(field):
    field.gm("set-condition", unit="Vega", condition="pinned")
    field.rounds()
    assert "Pinned" in field.refused(VEGA, "take-cover", cover="Tractor")
    field.rounds()
    field.play(VEGA, "take-cover", cover="Tractor")
    field.rounds()
    assert "Stray fire" in field.attack(HIT)
    assert field.vega.stance.suppression is None


@pytest.mark.parametrize(
    ("move", "given"),
    [
        ("special", {"which": "breach", "target": "Gleaner 1"}),
        ("burn-xp", {"boon": "cover"}),
        ("dig-in", {}),
        ("resupply", {}),
    ],
)
def test_the_pinned_change_position_by_no_move(field, move, given):
    field.gm("give", unit="Vega", kit="shovel")
    field.gm("set-mission", what="supply_distance", value=1)
    field.vega.xp, field.vega.stance.cover = 1, 2
    field.gm("set-condition", unit="Vega", condition="pinned")
    assert "Pinned" in field.refused(VEGA, move, **given)


def test_the_best_armed_target_is_judged_by_the_grade_of_its_fire_too(field):
    """Two Concentrated dice take 2 Health on average, and three Direct dice 1½."""
    field.gm("give", unit="Gleaner 1", kit="carbine")
    field.gm("give", unit="Gleaner 2", kit="long-rifle")
    card = field.play(CY, "area-attack", [*MISS, 2, 2], targets=["Gleaner 1", "Gleaner 2"])
    assert "Concentrated fire on Cy" in card


def test_a_suppressed_target_is_the_worse_armed(field):
    field.gm("set-condition", unit="Gleaner 1", condition="suppressed")
    assert "Direct fire on Cy" in field.play(
        CY, "area-attack", [*MISS, 2, 2], targets=["Gleaner 1", "Gleaner 2"]
    )
