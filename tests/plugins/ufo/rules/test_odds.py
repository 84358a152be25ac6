"""The odds that pickers show, against icepool."""

from fractions import Fraction

import pytest
from icepool import Die, d6

from bot.engine.display.events import Line
from bot.engine.text.labels import percent
from plugins.ufo.rules.mission.damage import Shot, chance_to_fell
from plugins.ufo.state.fighters import Condition
from plugins.ufo.state.terms import Grade, Stat
from tests.plugins.ufo.scenes import BO, CY, STRONG, VEGA

HEALTH_TAKEN = {
    Grade.STRAY: Die([0, 0, 0, 0, 0, 1]),
    Grade.DIRECT: Die([0, 0, 0, 1, 1, 1]),
    Grade.CONCENTRATED: Die([0, 1, 1, 1, 1, 2]),
}


def at_least(die, threshold):
    return Fraction((die >= threshold).probability(True))


@pytest.mark.parametrize("bonus", range(-6, 9))
def test_the_bands(field, bonus):
    field.vega.stats[Stat.AGILITY] = bonus
    odds = field.odds(VEGA, "act-under-fire")
    strong, success = (at_least(2 @ d6 + bonus, threshold) for threshold in (10, 7))
    assert odds.chance == success
    shares = map(percent, (strong, success - strong, 1 - success))
    assert field.read([Line(odds.detail)]) == "10+: {} · 7–9: {} · 6−: {}".format(*shares)


@pytest.mark.parametrize("grade", Grade)
def test_the_chance_to_take_a_target_out(field, grade):
    field.foe.armour = 1
    for dice in (1, 3, 12):
        for field.foe.health in (1, 3, 8):
            expected = at_least(dice @ HEALTH_TAKEN[grade], field.foe.health + 1)
            assert chance_to_fell(Shot(None, field.foe, dice, grade), field.campaign.table) == expected


def test_an_attacks_odds_count_every_modifier_that_its_roll_does(field):
    field.vega.stats[Stat.STRENGTH], field.vega.health = 2, 4
    field.foe.health, field.foe.stance.conditions = 2, [Condition.VULNERABLE]
    field.play(BO, "assist", STRONG, target="Vega")
    odds = field.odds(VEGA, "attack", target="Gleaner 1")
    hits = at_least(2 @ d6 + 3, 7)
    assert odds.chance == hits
    assert f"takes out {percent(hits * at_least(3 @ HEALTH_TAKEN[Grade.DIRECT], 2))}" in field.read(
        [Line(odds.detail)]
    )
    field.attack([*STRONG, 1, 1, 1])
    assert sum(field.modifiers().values()) == 3


def detail(stage, odds):
    return stage.read([Line(odds.detail)])


def test_stabilise_shows_the_chance_that_the_patient_is_saved(field):
    field.fell("Vega")
    field.bo.stats[Stat.MIND] = -2
    odds = field.odds(BO, "stabilise", target="Vega")
    assert odds.chance == at_least(2 @ d6 - 2, 4)
    assert detail(field, odds) == "Stable now 3% · next round 25% · in 3 rounds 44% · fails 28%"


def test_a_slow_stabilisation_does_not_count_if_the_patient_would_die_first(field):
    field.gm("settings", setting="death-clock", value="runs")
    field.fell("Vega")
    field.rounds()
    assert field.odds(BO, "stabilise", target="Vega").chance == at_least(2 @ d6, 4)
    field.rounds()
    assert field.odds(BO, "stabilise", target="Vega").chance == at_least(2 @ d6, 7)


def test_digging_in_always_gives_cover(field):
    assert field.odds(CY, "dig-in").chance == 1


@pytest.mark.parametrize("move", ["bandage", "catch-breath"])
def test_a_move_that_can_do_harm_shows_that_chance_apart(field, move):
    field.vega.health = field.vega.stress = 5
    assert detail(field, field.odds(VEGA, move)).endswith("4–6: 33% · 3−: 8%")


@pytest.mark.parametrize(("cost", "needed"), [(10, 7), (9, 10)])
def test_work_shows_the_chance_of_saving_something(home, cost, needed):
    home.project("radar").cost = cost
    assert home.odds(VEGA, "work", project="radar", saving="cost").chance == at_least(2 @ d6, needed)


@pytest.mark.parametrize(("stress", "needed"), [(5, 7), (6, 10)])
def test_ward_care_shows_the_chance_of_doing_some_good(home, stress, needed):
    home.gm("set", unit="Cy", what="health", value=3)
    home.cy.stress = stress
    assert home.odds(BO, "ward-care", patient="Cy").chance == at_least(2 @ d6, needed)


@pytest.mark.parametrize(
    ("user", "move", "given", "warning"),
    [
        (CY, "area-attack", {"targets": ["Gleaner 1", "Bo", "Vega"]}, "Friendly fire: Bo, Vega"),
        (CY, "area-attack", {"targets": ["Gleaner 1", "Gleaner 2"]}, None),
        (VEGA, "attack", {"target": "Bo"}, "Friendly fire: Bo"),
        (VEGA, "suppress", {"target": "Bo"}, "Friendly fire: Bo"),
        (VEGA, "attack", {"target": "Gleaner 1"}, None),
    ],
)
def test_fire_on_friends_carries_a_warning(field, user, move, given, warning):
    odds = field.odds(user, move, **given)
    assert (odds.warning and field.read([Line(odds.warning)])) == warning
