"""The odds that pickers show, against icepool."""

from fractions import Fraction

import pytest
from icepool import Die, d6

from bot.engine.events import Line
from bot.engine.text import percent
from plugins.ufo.mission.damage import Shot, chance_to_fell
from plugins.ufo.state.fighters import Condition
from plugins.ufo.state.terms import Grade, Stat
from tests.ufo.scenes import BO, STRONG, VEGA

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
