"""The odds, against icepool. Its acing dice stop at a depth that no threshold here can tell from endless."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from bot.engine.display.events import Line, Modifier
from plugins.xcom.rules.core.odds import success_chance, wound_chance
from plugins.xcom.rules.core.traits import TraitRoll
from plugins.xcom.state.weapons import Damage
from tests.plugins.xcom.arena import ANN, Arena


def acing(sides, ceiling):
    return icepool.d(sides).explode(depth=ceiling // sides + 1).clip(max_outcome=ceiling)


def roll(die, wild, bonus, count=1):
    return TraitRoll("", die, wild, [Modifier("", bonus)], count=count)


def hits(die, wild, bonus, count):
    """For each die that counts, 0 for a miss, 1 for a hit and 2 for a raise."""

    def grade(*totals):
        if wild and set(totals) == {1}:
            return (0,) * count
        return tuple((total + bonus >= 4) + (total + bonus >= 8) for total in sorted(totals)[-count:])

    ceiling = max(2, 8 - bonus)
    return icepool.map(grade, *[acing(die, ceiling)] * count, *[acing(6, ceiling)] * wild, star=False)


@pytest.mark.parametrize(
    ("die", "chance"), [(4, "5/8"), (6, "3/4"), (8, "13/16"), (10, "17/20"), (12, "7/8")]
)
def test_a_wild_card_succeeds_at_the_known_values(die, chance):
    assert success_chance(roll(die, True, 0)) == Fraction(chance)


def test_the_chance_to_succeed_matches_icepool():
    for die, wild, bonus in product((4, 6, 8, 10, 12), (False, True), range(-10, 9)):
        assert success_chance(roll(die, wild, bonus)) == 1 - hits(die, wild, bonus, 1).probability((0,))


def wound_oracle(die, wild, bonus, count, damage, toughness, shaken):
    ceiling = toughness + 4 - damage.bonus
    plain = sum(acing(sides, ceiling) for sides in damage.dice) + damage.bonus
    rolls = (icepool.Die([0]), plain, plain + acing(6, ceiling))

    def after(state, total):
        """0 is unhurt, 1 Shaken and 2 wounded."""
        return 2 if total >= toughness + 4 else min(2, state + (total >= toughness))

    def volley(grades):
        state = icepool.Die([int(shaken)])
        for grade in grades:
            state = icepool.map(after, state, rolls[grade])
        return state

    return hits(die, wild, bonus, count).map(volley, star=False).probability(2)


@pytest.mark.parametrize(("wild", "count", "shaken"), list(product((False, True), (1, 3), (False, True))))
def test_the_chance_to_wound_matches_icepool(wild, count, shaken):
    cases = [(8, -2, Damage((8, 8)), 7), (6, 4, Damage((6, 6, 6), 2), 5), (4, 0, Damage((8, 4), -1), 12)]
    for die, bonus, damage, toughness in cases:
        expected = wound_oracle(die, wild, bonus, count, damage, toughness, shaken)
        assert wound_chance(roll(die, wild, bonus, count), damage, toughness, shaken=shaken) == expected


def test_a_targets_option_shows_both_chances_for_each_fire_mode():
    scene = Arena("a.....2x")
    odds = scene.odds(ANN, "shoot", target=scene.x.id)
    assert odds.chance == Fraction(11, 36)
    detail = scene.read([Line(odds.detail)])
    for mode, bonus, count, extra in (("single", -2, 1, 0), ("burst", 0, 1, 2), ("auto", -4, 3, 0)):
        hit = 1 - hits(6, True, bonus, count).probability((0,) * count)
        wound = wound_oracle(6, True, bonus, count, Damage((8, 8), extra), 5, False)
        assert f"{mode} {float(hit):.0%}/{float(wound):.0%}" in detail


def test_the_odds_of_a_soak_are_those_of_cancelling_every_wound():
    scene = Arena()
    scene.a.bennies = 1
    scene.harm("a", 13)
    assert scene.odds(ANN, "soak").chance == 1 - (1 - Fraction(5, 36)) ** 2
