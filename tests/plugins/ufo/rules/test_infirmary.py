"""Admission, operations and ward care."""

import pytest

from tests.plugins.ufo.scenes import BO, CY, MISS, QUIET, STRONG, VEGA, WEAK


def bring_in(home, name, health):
    return home.gm("set", unit=name, what="health", value=health)


@pytest.mark.parametrize(
    ("health", "operations", "cost", "turns"),
    [(5, 0, 1, 1), (4, 0, 1, 1), (3, 0, 5, 3), (2, 0, 5, 3), (1, 1, 30, 6), (0, 2, 50, 10)],
)
def test_the_worst_tier_is_paid_in_advance_and_discharge_restores_all(home, health, operations, cost, turns):
    bring_in(home, "Cy", health)
    if health >= 4:
        home.play(CY, "go-to-infirmary")
    assert home.base.resources == 120 - cost
    for _ in range(operations):
        home.rollover([*WEAK, *QUIET])
    assert f"at the end of turn {operations + turns}" in home.board()
    home.turns(turns - 1)
    assert home.cy.health == health
    home.turns()
    assert (home.cy.health, home.cy.stay, home.cy.was_critical) == (6, None, False)


def test_having_been_critical_counts_whatever_health_is_now(field):
    field.fell("Vega")
    field.play(BO, "stabilise", STRONG, target="Vega")
    field.vega.health = 5
    field.gm("end-mission", outcome="success")
    assert (field.vega.stay.operations, field.vega.stay.turns, field.base.resources) == (2, 10, 70)


def test_a_patient_waits_until_the_base_can_pay_or_the_gm_waives_it(home):
    home.gm("change-resources", amount=-116, reason="Flood")
    bring_in(home, "Cy", 3)
    bring_in(home, "Vega", 3)
    home.turns()
    assert "Cy waits: treatment costs 5" in home.board()
    home.gm("waive-cost", patient="Vega")
    home.gm("change-resources", amount=1, reason="A coin")
    home.turns()
    assert (home.base.resources, home.cy.stay.turns, home.vega.stay.turns) == (0, 2, 2)


def test_a_patient_waits_for_a_surgeon_and_the_gm_can_send_one(home):
    home.gm("strike-out", thing="Dr Okafor")
    bring_in(home, "Bo", 1)
    home.turns()
    assert "Bo waits: there is no surgeon" in home.board()
    home.gm("send-surgeon", [2, 3], patient="Bo")
    home.turns()
    assert home.bo.stay.turns == 5


def test_an_unanswered_bed_is_settled_by_standing_orders(field):
    field.vega.health = field.bo.health = 5
    field.play(BO, "orders", setting="bed-order", value="duty")
    field.gm("end-mission", outcome="failure")
    field.turns()
    assert (field.vega.health, field.bo.health, field.base.resources) == (6, 5, 119)


def test_each_operation_after_the_first_costs_stress_and_all_forfeit_rest(home):
    bring_in(home, "Cy", 0)
    bring_in(home, "Vega", 1)
    home.bo.stress = 4
    home.play(BO, "operate", WEAK, patient="Cy")
    assert home.bo.stress == 4
    assert "has had an operation" in home.refused(BO, "operate", patient="Cy")
    home.play(BO, "operate", MISS, patient="Vega")
    home.turns()
    assert (home.bo.stress, home.cy.stay.operations, home.vega.stay.operations) == (3, 1, 1)
    home.play(BO, "operate", [3, 4], patient="Cy")
    assert (home.modifiers(), home.cy.stay.operations) == ({"Anxious": -1}, 1)


def test_only_a_medic_operates(home):
    bring_in(home, "Cy", 1)
    assert "Only a medic" in home.refused(VEGA, "operate", patient="Cy")


def test_a_staff_surgeon_operates_once_unasked_and_again_for_stress(home):
    bring_in(home, "Cy", 1)
    bring_in(home, "Bo", 1)
    surgeon = home.base.staff[0]
    home.rollover([*MISS, *QUIET])
    assert surgeon.stress == 6
    for name in ("Bo", "Cy"):
        home.play(VEGA, "order-surgery", [3, 3], patient=name)
    assert (surgeon.stress, home.bo.stay.operations, home.cy.stay.operations) == (5, 0, 0)


@pytest.mark.parametrize(("dice", "stress", "turns"), [(STRONG, -1, 2), (WEAK, -1, 3), (MISS, -2, 3)])
def test_ward_care_once_a_turn_at_any_level_of_stress(home, dice, stress, turns):
    bring_in(home, "Cy", 3)
    home.cy.stress, home.bo.stress = -2, 4
    home.play(BO, "ward-care", dice, patient="Cy")
    assert (home.cy.stress, home.cy.stay.turns) == (stress, turns)
    assert "has had care" in home.refused(VEGA, "ward-care", patient="Cy")
    home.turns()
    assert home.bo.stress == 4


def test_a_staff_medic_cares_unasked_for_those_whom_rest_cannot_help(home):
    home.cy.stress = 0
    home.rollover([3, 3, *QUIET])
    assert (home.cy.stress, home.cy.stay) == (1, None)
