"""What a shot is expected to do, as a share of putting its target out of the fight."""

from collections import Counter
from functools import cache, lru_cache

from bot.api import Table
from plugins.ufo.rules.mission.damage import TABLE, Shot, armour_of
from plugins.ufo.state.fighters import Ward
from plugins.ufo.state.terms import Grade

_UNFINISHED = 0.8
"""Damage that leaves its target standing counts for less, because the target still fights."""


@cache
def _outcomes(grade: Grade, dice: int) -> Counter[tuple[int, int]]:
    """In how many ways the dice take each amount of Health and Stress."""
    if not dice:
        return Counter({(0, 0): 1})
    ways: Counter[tuple[int, int]] = Counter()
    for (health, stress), count in _outcomes(grade, dice - 1).items():
        for marks in TABLE[grade]:
            ways[health + marks.count("H"), stress + marks.count("S")] += count
    return ways


@lru_cache(maxsize=8192)
def _harm(grade: Grade, dice: int, health: int, armour: int, stress: int, inspiration: int) -> float:
    total = 0.0
    for (wounds, shock), count in _outcomes(grade, dice).items():
        body = max(0.0, 1 - max(0, wounds - armour) / health)
        mind = max(0.0, 1 - max(0, shock - inspiration) / stress) if stress > 0 else 1
        total += count * (_UNFINISHED * (1 - body * mind) if body * mind else 1)
    return total / 6.0**dice


def harm_of(shot: Shot | None, table: Table, cover: int | None = None) -> float:
    """With `cover`, as though the target had that in place of its own."""
    if shot is None or shot.target.down:
        return 0
    target = shot.target
    inspiration = max(0, target.ward(Ward.INSPIRATION))
    return _harm(
        shot.grade, shot.dice, target.health, armour_of(target, table, cover), target.stress, inspiration
    )
