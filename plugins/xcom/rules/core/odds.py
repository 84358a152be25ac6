"""Exact chances to succeed, and to wound."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import prod

from bot.api import Distribution
from plugins.xcom.rules.core.traits import RAISE, WILD_DIE, TraitRoll
from plugins.xcom.state.weapons import RAISE_DIE, Damage

_Grades = tuple[int, ...]
"""For each die that counts, in rising order: 0 for a miss, 1 for a hit, 2 for a raise."""
_Dice = tuple[int, int, bool, int, bool]
"""The arguments of `_grades`: all of a roll that its odds depend on."""


def _at_least(sides: int, number: int) -> Fraction:
    aces, face = divmod(max(number, 1) - 1, sides)
    return Fraction(sides - face, sides ** (aces + 1))


@lru_cache(maxsize=1024)
def _grades(die: int, count: int, wild: bool, needed: int, fumbles: bool) -> dict[_Grades, Fraction]:
    sizes = [die] * count + [WILD_DIE] * wild
    chances: dict[_Grades, Fraction] = {(): Fraction(1)}
    all_ones = Fraction(1)
    for sides in sizes:
        hit, raised = _at_least(sides, needed), _at_least(sides, needed + RAISE)
        rolled: dict[_Grades, Fraction] = {}
        for before, chance in chances.items():
            for grade, share in enumerate((1 - hit, hit - raised, raised)):
                kept = tuple(sorted((*before, grade))[-count:])
                rolled[kept] = rolled.get(kept, 0) + chance * share
        chances = rolled
        all_ones /= sides
    if wild and fumbles:
        chances[((needed <= 1) + (needed + RAISE <= 1),) * count] -= all_ones
        chances[(0,) * count] += all_ones
    return chances


def _dice_of(roll: TraitRoll) -> _Dice:
    return roll.die, roll.count, roll.wild, roll.target - roll.bonus, roll.fumbles


def _any_hit(roll: TraitRoll) -> Fraction:
    needs = [roll.target - roll.bonus - shift for shift in roll.shifts]
    if min(needs) <= 1:
        return 1 - Fraction(roll.wild, roll.die**roll.count * WILD_DIE)
    dice = [(roll.die, needed) for needed in needs] + [(WILD_DIE, min(needs))] * roll.wild
    return 1 - prod((1 - _at_least(*die) for die in dice), start=Fraction(1))


def success_chance(roll: TraitRoll) -> Fraction:
    if roll.shifts:
        return _any_hit(roll)
    return 1 - _grades(*_dice_of(roll))[(0,) * roll.count]


@lru_cache(maxsize=1024)
def chance_of(die: int, wild: bool, needed: int) -> float:
    """That one trait die, with its wild die, reaches a number."""
    return float(success_chance(TraitRoll("", die, wild, (), needed)))


def chance_to_reach(roll: TraitRoll, result: int) -> Fraction:
    return success_chance(replace(roll, target=result))


@lru_cache(maxsize=1024)
def _short_of_a_wound(sizes: tuple[int, ...], needed: int) -> tuple[Fraction, Fraction]:
    """The chances that damage dice do nothing, and that they only shake."""
    total = Distribution.constant(0)
    for sides, count in Counter(sizes).items():
        total += Distribution.acing(sides, max(1, needed + RAISE), count)
    reached = total.at_least(needed)
    return 1 - reached, reached - total.at_least(needed + RAISE)


def wound_chance(roll: TraitRoll, damage: Damage, toughness: int, *, shaken: bool) -> Fraction:
    """The chance of at least one wound before any soak. Two hits that each shake make a wound."""
    return _wound_chance(_dice_of(roll), damage.dice, toughness - damage.bonus, shaken)


@lru_cache(maxsize=8192)
def _wound_chance(dice: _Dice, sizes: tuple[int, ...], needed: int, shaken: bool) -> Fraction:
    outcomes = (
        (Fraction(1), Fraction(0)),
        _short_of_a_wound(sizes, needed),
        _short_of_a_wound((*sizes, RAISE_DIE), needed),
    )
    unwounded = Fraction(0)
    for grades, chance in _grades(*dice).items():
        steady, reeling = (Fraction(0), chance) if shaken else (chance, Fraction(0))
        for nothing, shakes in (outcomes[grade] for grade in grades):
            steady, reeling = steady * nothing, reeling * nothing + steady * shakes
        unwounded += steady + reeling
    return 1 - unwounded
