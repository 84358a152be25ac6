"""What an attack is worth: its exact odds, as floats that are cached for every turn to share."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bot.api import Modifier
from plugins.xcom.map.squares import Square, distance
from plugins.xcom.map.terrain import Grid
from plugins.xcom.rules.combat.attacks import (
    distance_bonus,
    guns,
    handling_modifiers,
    is_too_close,
    melee_weapons,
    mode_modifiers,
    range_modifiers,
    why_cannot_use,
)
from plugins.xcom.rules.combat.cover import terrain_cover
from plugins.xcom.rules.core.odds import wound_chance
from plugins.xcom.rules.core.traits import RAISE, TARGET, TraitRoll, trait_roll
from plugins.xcom.rules.health.wounds import damage_of
from plugins.xcom.state.fighters import Fighter, Stance
from plugins.xcom.state.views import View
from plugins.xcom.state.weapons import MODE_BONUS, Damage, Grip, Kind, Mode, Weapon

SHAKEN_WORTH = 0.5
"""A Shaken unit recovers in time for its next turn about half the time."""
_WOUND_WORTH = (0.5, 0.6, 0.7, 1.0)
"""Of one more wound on a Wild Card who has so many. Each costs a benny, or −1 on all that they do."""
_MAGAZINE_WORTH = 0.5
_UNKNOWN_GUN = Weapon(id="", name="", short_range=10, damage=(8, 8), grip=Grip.PISTOL)
"""What a unit is taken to carry, by a side that does not know its weapons."""


class Sightline(NamedTuple):
    squares: int
    is_clear: bool
    cover: int
    """That the terrain gives the target."""


@lru_cache(maxsize=50_000)
def sightline(grid: Grid, shooter: Square, target: Square) -> Sightline:
    is_clear = grid.sees(shooter, target)
    return Sightline(distance(shooter, target), is_clear, is_clear and terrain_cover(grid, shooter, target))


class Defence(NamedTuple):
    """All about a target that bears on an attack's worth."""

    toughness: int
    armour: int
    parry: int
    stance: Stance
    shaken: bool
    wound_worth: float | None
    """None for an Extra, who is out at one wound."""

    @classmethod
    def of(cls, unit: Fighter, cover: int = 0) -> "Defence":
        worth = _WOUND_WORTH[-unit.wound_penalty] if unit.wild else None
        armour = unit.armour + cover
        return cls(unit.toughness(cover=cover), armour, unit.parry, unit.stance, unit.shaken, worth)


class Effect(NamedTuple):
    """In the terms of `Worth`."""

    harm: float = 0
    control: float = 0


@lru_cache(maxsize=20_000)
def effect_of(die: int, count: int, wild: bool, needed: int, damage: Damage, target: Defence) -> Effect:
    """Of an attack whose dice must reach `needed`."""
    roll = TraitRoll("", die, wild, (), needed, count)
    toughness = target.toughness - min(target.armour, damage.piercing)
    shakes = float(wound_chance(roll, damage, toughness, shaken=True))
    wounds = shakes if target.shaken else float(wound_chance(roll, damage, toughness, shaken=False))
    if target.wound_worth is None:
        return Effect(wounds, SHAKEN_WORTH * (shakes - wounds))
    twice = float(wound_chance(roll, damage, toughness + 2 * RAISE, shaken=True))
    return Effect(min(1, target.wound_worth * (wounds + twice)), SHAKEN_WORTH * shakes * (not target.shaken))


@dataclass(frozen=True, slots=True)
class Arm:
    """A weapon in one fire mode, in one unit's hands."""

    weapon: Weapon = field(compare=False)
    shape: tuple[object, ...]
    """What matters of the weapon, which cannot be hashed itself."""
    mode: Mode
    die: int
    wild: bool
    bonus: int
    """Before range and cover."""
    damage: Damage
    cost: float = 0

    @classmethod
    def of(cls, weapon: Weapon, mode: Mode, roll: TraitRoll, damage: Damage, cost: float = 0) -> "Arm":
        shape = weapon.id, weapon.kind, weapon.grip, weapon.heft, weapon.short_range, weapon.rate
        return cls(weapon, shape, mode, roll.die, roll.wild, roll.bonus, damage, cost)

    def needed(self, target: Defence, squares: int, cover: int) -> int | None:
        """What a die must show to hit, or None if there can be no attack at that distance."""
        weapon = self.weapon
        if squares > weapon.longest or is_too_close(weapon, squares):
            return None
        if squares <= 1:
            return target.parry - self.bonus
        return (
            TARGET - self.bonus - distance_bonus(weapon, squares) + max(cover, target.stance.cover(squares))
        )

    def effect(self, target: Defence, needed: int) -> Effect:
        count = self.weapon.rate if self.mode is Mode.AUTO else 1
        return effect_of(self.die, count, self.wild, needed, self.damage, target)


def arms_of(view: View, unit: Fighter) -> tuple[Arm, ...]:
    """Every gun and mode that a unit could attack with now, and its melee weapon."""
    arms = []
    for weapon in (*guns(view, unit), melee_weapons(view, unit)[0]):
        if weapon.id in unit.effort.used or why_cannot_use(unit, weapon, weapon.rounds(Mode.SINGLE)):
            continue
        is_gun = weapon.kind is Kind.GUN
        prone = [Modifier("", -2 * (unit.stance is Stance.PRONE))]
        own = range_modifiers(unit, weapon, 1) if is_gun else prone + handling_modifiers(unit, weapon)
        for mode in weapon.modes:
            if (rounds := weapon.rounds(mode)) <= unit.loaded(weapon):
                extra = own + mode_modifiers(unit, weapon, mode) if is_gun else own
                roll, cost = trait_roll(view, unit, weapon.skill, extra, "-"), rounds / (weapon.magazine or 1)
                damage = damage_of(unit, weapon, mode, named=False)
                arms.append(Arm.of(weapon, mode, roll, damage, _MAGAZINE_WORTH * cost))
    return tuple(arms)


def feared_arm(view: View, enemy: Fighter | None) -> Arm:
    """The attack that an enemy is expected to make. The squad does not know what an alien carries."""
    weapon, mode, die, wild, bonus, damage = _UNKNOWN_GUN, Mode.SINGLE, 6, False, 0, Damage((8, 8))
    if enemy and not enemy.alien:
        weapon = (guns(view, enemy) or melee_weapons(view, enemy))[0]
        mode = weapon.steady_mode
        die, wild, bonus = enemy.skills.get(weapon.skill, 4), enemy.wild, enemy.wound_penalty
        damage = damage_of(enemy, weapon, mode, named=False)
    return Arm.of(weapon, mode, TraitRoll("", die, wild, [Modifier("", bonus + MODE_BONUS[mode])]), damage)


class Shot(NamedTuple):
    arm: Arm
    effect: Effect


class Shots:
    """By distance and cover, the attacks that some arms can make on one target, the best first."""

    def __init__(self, arms: tuple[Arm, ...], target: Defence, modifier: int) -> None:
        self.arms, self.target, self.modifier = arms, target, modifier
        self._known: dict[tuple[int, int], list[Shot]] = {}

    def __getitem__(self, key: tuple[int, int]) -> list[Shot]:
        if key in self._known:
            return self._known[key]
        shots = [
            Shot(arm, arm.effect(self.target, needed - self.modifier))
            for arm in self.arms
            if (needed := arm.needed(self.target, *key)) is not None
        ]
        shots.sort(key=lambda s: s.arm.cost / 5 - s.effect.harm - s.effect.control / 3)
        return self._known.setdefault(key, shots)


shots_at = lru_cache(maxsize=2048)(Shots)
