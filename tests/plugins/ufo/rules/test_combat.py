"""Attacks, reloading, first aid, cover and burning XP."""

import pytest

from bot.engine.display.events import Line
from bot.testkit import GM
from plugins.ufo.state.equipment import Load
from plugins.ufo.state.fighters import Ward
from tests.plugins.ufo.scenes import BO, BOTCH, CY, MISS, STRONG, VEGA, WEAK, tracks


@pytest.mark.parametrize(
    ("dice", "foe", "vega"),
    [
        ([*STRONG, 4, 4, 1], (18, 19), (6, 6)),
        ([*WEAK, 4, 4, 1, 6, 1], (18, 19), (5, 4)),
        ([*MISS, 6, 1], (20, 20), (5, 4)),
    ],
)
def test_an_attacks_band_says_who_deals_damage(field, dice, foe, vega):
    field.attack(dice)
    assert (tracks(field.foe), tracks(field.vega)) == (foe, vega)


def test_an_enemy_that_falls_in_an_exchange_still_fires(field):
    field.attack([*WEAK, 4, 4, 4, 4, 4], target="Gleaner 2")
    assert (field.unit("Gleaner 2").health, field.vega.health) == (0, 4)


def test_every_second_attack_spends_gear_misses_too(field):
    gear = []
    for _ in range(4):
        field.attack([*MISS, 1, 1])
        field.vega.stress = 6
        gear.append(field.vega.sortie.gear)
        field.rounds()
    assert gear == [6, 5, 5, 4]


def test_with_no_gear_only_melee_is_left(field):
    field.vega.sortie.gear = 0
    assert "no Gear" in field.refused(VEGA, "attack", target="Gleaner 1")
    field.gm("give", unit="Vega", kit="knife")
    assert "Knife" in field.attack([*STRONG, 1, 1])
    assert not field.vega.sortie.odd_shot


@pytest.mark.parametrize(
    ("dice", "foe", "vega", "suppressed"),
    [
        ([*STRONG, 6, 5, 1], (19, 18), 6, True),
        ([*WEAK, 6, 5, 1, 4, 1], (19, 18), 5, True),
        ([*MISS, 4, 1], (20, 20), 5, False),
    ],
)
def test_suppressive_fire_suppresses_on_a_success(field, dice, foe, vega, suppressed):
    field.play(VEGA, "suppress", [*dice, *WEAK], target="Gleaner 1")
    assert (tracks(field.foe), field.vega.health, bool(field.foe.stance.suppression)) == (
        foe,
        vega,
        suppressed,
    )
    assert (field.vega.sortie.gear, field.vega.weapons[0].load) == (5, Load.LOADING)


def test_suppressive_fire_takes_an_automatic_weapon(field):
    assert "“automatic”" in field.refused(BO, "suppress", target="Gleaner 1")


@pytest.mark.parametrize(
    ("dice", "now", "then"),
    [(STRONG, Load.READY, Load.READY), (WEAK, Load.LOADING, Load.READY), (MISS, Load.JAMMED, Load.JAMMED)],
)
def test_a_reloads_band_says_when_the_weapon_is_ready(field, dice, now, then):
    field.gm("set-kit", unit="Vega", kit="Assault rifle", state="empty")
    assert "needs reloading" in field.refused(VEGA, "attack", target="Gleaner 1")
    field.play(VEGA, "reload", dice)
    assert field.vega.weapons[0].load is now
    field.rounds()
    assert field.vega.weapons[0].load is then


def test_a_jam_waits_for_the_next_round_and_a_second_breaks_the_weapon(field):
    field.play(VEGA, "suppress", [*STRONG, 1, 1, 1, *MISS], target="Gleaner 1")
    field.gm("extra-action", operative="Vega")
    assert "next round" in field.refused(VEGA, "reload")
    field.rounds()
    field.play(VEGA, "reload", MISS)
    assert field.vega.weapons[0].broken
    assert field.vega.stance.actions == 0


@pytest.mark.parametrize(
    ("dice", "health", "rulings"), [(STRONG, 5, 0), (WEAK, 5, 1), ([2, 2], 4, 0), (BOTCH, 3, 0)]
)
def test_a_bandage_changes_health_by_its_band(field, dice, health, rulings):
    field.vega.health = 4
    field.play(VEGA, "bandage", dice)
    assert (field.vega.health, len(field.prompts("Ruling"))) == (health, rulings)


def test_bandage_is_for_light_wounds(field):
    assert "full Health" in field.refused(VEGA, "bandage")
    field.vega.health, field.bo.health = 3, 4
    assert "4 or more" in field.refused(VEGA, "bandage")
    field.gm("settings", setting="bandage-from", value="five")
    assert "5 or more" in field.refused(BO, "bandage")


@pytest.mark.parametrize(("dice", "stress"), [(STRONG, 6), (WEAK, 5), (MISS, 4), (BOTCH, 3)])
def test_catching_your_breath_changes_stress_by_its_band(field, dice, stress):
    field.vega.stress = 4
    field.play(VEGA, "catch-breath", dice)
    assert field.vega.stress == stress


def test_a_total_below_three_botches_too_and_the_rattled_cannot_try(field):
    field.vega.stress = 2
    field.play(VEGA, "catch-breath", BOTCH)
    field.rounds()
    assert "Below Stress 2" in field.refused(VEGA, "catch-breath")


def test_a_resource_adds_six_gear_while_the_supply_lasts(field):
    field.vega.sortie.gear = 1
    field.play(VEGA, "resupply")
    field.play(BO, "resupply")
    assert (field.vega.sortie.gear, field.bo.sortie.gear) == (7, 12)
    assert "no Resources" in field.refused(CY, "resupply")


def test_a_distant_supply_takes_rounds_to_reach(field):
    field.gm("set-mission", what="supply_distance", value=2)
    gear = []
    for _ in range(3):
        field.play(VEGA, "resupply")
        gear.append(field.vega.sortie.gear)
        field.rounds()
    assert gear == [6, 6, 12]


def test_a_strong_stabilise_works_at_once_and_restores_both(field):
    field.fell("Vega")
    field.bo.stress = 4
    field.play(BO, "stabilise", STRONG, target="Vega")
    assert (field.vega.health, field.vega.able, field.bo.stress, field.bo.items) == (1, True, 5, [])


@pytest.mark.parametrize(("dice", "rounds"), [(WEAK, 1), (MISS, 3)])
def test_the_clock_stands_still_until_they_are_stable_and_unconscious(field, dice, rounds):
    field.fell("Vega")
    field.rounds(3)
    field.play(BO, "stabilise", dice, target="Vega")
    field.rounds(rounds - 1)
    assert field.vega.dying
    field.rounds()
    assert (field.vega.dying, field.vega.dead, field.vega.down) == (None, False, True)


def test_a_botch_costs_the_medkit_and_stress(field):
    field.fell("Vega")
    field.play(BO, "stabilise", BOTCH, target="Vega")
    assert (field.vega.dying.stable_in, field.bo.stress) == (None, 5)
    assert (field.bo.items, len(field.vega.items)) == ([], 1)


def test_the_medkit_may_be_the_patients_own(field):
    field.fell("Vega")
    assert "Vega's own medkit" in field.play(CY, "stabilise", BOTCH, target="Vega")
    field.rounds()
    assert "medkit" in field.refused(CY, "stabilise", target="Vega")


@pytest.mark.parametrize(("waited", "dead"), [(0, False), (1, False), (2, True)])
def test_by_house_rule_the_death_clock_runs_on(field, waited, dead):
    field.gm("settings", setting="death-clock", value="runs")
    field.fell("Vega")
    field.rounds(waited)
    assert ("will not last" in field.play(BO, "stabilise", MISS, target="Vega")) is dead
    field.rounds(3)
    assert (field.vega.dead, field.vega.dying) == (dead, None)


def test_a_stabilisation_that_would_be_too_late_can_be_bettered(field):
    field.gm("settings", setting="death-clock", value="runs")
    field.fell("Vega")
    field.rounds(3)
    field.play(BO, "stabilise", MISS, target="Vega")
    assert "1 round to live" in field.board()
    field.play(CY, "stabilise", WEAK, target="Vega")
    field.rounds()
    assert (field.vega.dead, field.vega.dying) == (False, None)


def test_inspiration_stops_the_stress_damage_of_30_and_31_but_not_the_loss_of_28(field):
    field.bo.inspiration = field.cy.inspiration = 1
    field.fell("Vega")
    assert "Inspiration stops 1" in field.play(BO, "stabilise", BOTCH, target="Vega")
    field.play(CY, "dig-in", MISS)
    assert (field.bo.stress, field.cy.stress, field.cy.sortie.gear) == (6, 6, 5)
    field.bo.stress = 5
    field.play(BO, "catch-breath", BOTCH)
    assert field.bo.stress == 4


def test_the_patient_must_be_within_reach(field):
    field.fell("Vega")
    field.gm("set-condition", unit="Vega", condition="out_of_reach")
    assert "out of reach" in field.refused(BO, "stabilise", target="Vega")


@pytest.mark.parametrize(("dice", "inspiration", "left"), [(STRONG, 1, 6), (WEAK, 0, 6), (MISS, 0, 5)])
def test_digging_in_always_gives_cover(field, dice, inspiration, left):
    cy = field.cy
    field.play(CY, "dig-in", dice)
    assert (cy.stance.cover, cy.ward(Ward.INSPIRATION), cy.stress, cy.sortie.gear) == (
        1,
        inspiration,
        left,
        left,
    )
    field.rounds()
    field.play(CY, "take-cover", cover="Tractor")
    assert cy.ward(Ward.INSPIRATION) == 0


def test_digging_in_takes_a_shovel_and_soil(field):
    assert "shovel" in field.refused(VEGA, "dig-in")
    field.gm("set-mission", what="soil", value=0)
    assert "soil" in field.refused(CY, "dig-in")


def burn(field, boon):
    field.vega.xp = 2
    field.play(VEGA, "burn-xp", boon=boon)


def test_xp_burns_once_a_mission_for_no_action_and_never_at_the_base(field):
    assert "no XP" in field.refused(VEGA, "burn-xp", boon="gear")
    burn(field, "gear")
    assert (field.vega.xp, field.vega.sortie.gear, field.vega.stance.actions) == (1, 9, 1)
    assert "once a mission" in field.refused(VEGA, "burn-xp", boon="gear")
    field.gm("end-mission", outcome="failure")
    assert "No mission" in field.refused(VEGA, "burn-xp", boon="gear")


def test_burning_xp_for_cover(field):
    burn(field, "cover")
    assert field.vega.stance.cover == 2


@pytest.mark.parametrize("ward", Ward)
def test_burning_xp_for_three_rounds_of_armour_or_inspiration(field, ward):
    burn(field, ward)
    field.rounds(2)
    assert field.vega.ward(ward) == 1
    field.rounds()
    assert field.vega.ward(ward) == 0


@pytest.mark.parametrize(("boon", "bonuses"), [("aim", [0, 3, 0, 0]), ("focus", [1, 0, 0, 0])])
def test_burning_xp_for_the_next_attack_or_the_next_other_roll(field, boon, bonuses):
    burn(field, boon)
    found = []
    for _ in range(2):
        field.play(VEGA, "act-under-fire", STRONG)
        found.append(sum(field.modifiers().values()))
        field.rounds()
        field.attack([*STRONG, 1, 1, 1])
        found.append(sum(field.modifiers().values()))
        field.rounds()
    assert found == bonuses


def test_burning_xp_for_two_more_dice_once(field):
    burn(field, "damage")
    field.attack([*STRONG, 4, 4, 4, 4, 4])
    field.rounds()
    field.attack([*STRONG, 4, 4, 4])
    assert field.foe.health == 12


def test_take_offered_cover_or_leave_it_but_not_while_pinned(field):
    field.gm("offer-cover", level=3, name="Cellar")
    field.play(VEGA, "take-cover", cover="Cellar")
    assert (field.vega.stance.cover, field.vega.stance.actions) == (3, 0)
    field.rounds()
    field.gm("set-condition", unit="Vega", condition="pinned")
    assert "Pinned" in field.refused(VEGA, "take-cover", cover="open")
    field.gm("set-condition", unit="Vega", condition="pinned")
    field.play(VEGA, "take-cover", cover="open")
    assert field.vega.stance.cover == 0


@pytest.mark.parametrize(
    ("state", "dice", "actions"),
    [("empty", STRONG, 1), ("empty", WEAK, 0), ("empty", MISS, 0), ("jammed", STRONG, 0)],
)
def test_only_a_clean_reload_leaves_time_to_fire_in_the_same_round(field, state, dice, actions):
    field.gm("set-kit", unit="Vega", kit="Assault rifle", state=state)
    field.play(VEGA, "reload", dice)
    assert field.vega.stance.actions == actions


@pytest.mark.parametrize(
    "leave",
    [
        lambda field: field.play(CY, "special", [*STRONG, 1, 1, 1, 1], which="breach", target="Gleaner 1"),
        lambda field: field.play(CY, "take-cover", cover="Tractor"),
        lambda field: field.gm("set", unit="Cy", what="cover", value=0),
    ],
)
def test_a_trench_inspires_only_until_it_is_left(field, leave):
    field.gm("teach", operative="Cy", which="breach")
    field.play(CY, "dig-in", STRONG)
    field.rounds()
    assert "Inspiration 1" in field.board()
    leave(field)
    assert "Inspiration" not in field.board()


def test_the_gm_is_warned_before_an_enemy_fires_on_its_own_side(field):
    field.gm("spawn", template="bulwark")
    odds = field.odds(GM, "enemy-area-fire", enemy="Bulwark", targets=["Vega", "Gleaner 1"])
    assert field.read([Line(odds.warning)]) == "Friendly fire: Gleaner 1"
    assert field.odds(GM, "enemy-area-fire", enemy="Bulwark", targets=["Vega", "Bo"]).warning is None
    assert field.odds(GM, "enemy-fire", enemy="Bulwark", target="Gleaner 1").warning


def test_an_enemy_with_a_jammed_weapon_cannot_fire(field):
    field.gm("set-kit", unit="Gleaner 1", kit="Needler", state="jammed")
    assert "jammed" in field.refused(GM, "enemy-fire", enemy="Gleaner 1", target="Vega")
