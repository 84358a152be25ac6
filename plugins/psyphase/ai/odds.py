"""What an attack is expected to do, as a share of its target's remaining Wounds."""

from fractions import Fraction
from functools import lru_cache
from math import comb, dist
from typing import NamedTuple

from plugins.psyphase.content.profiles import Stat, Weapon, WeaponKind
from plugins.psyphase.rules.combat.aiming import SNAP_NEED, Volley, blast_chance, shot_need, snap_reason
from plugins.psyphase.rules.combat.damage import harm_chance, is_instant_death
from plugins.psyphase.rules.combat.shooting import guns
from plugins.psyphase.rules.combat.wounds import Blow, unsaved_chance
from plugins.psyphase.rules.melee import attacks, hit_need
from plugins.psyphase.rules.rolls import TWO_D6, chance_of
from plugins.psyphase.rules.tabletop.strides import MOVE
from plugins.psyphase.state.model import Deed, Model
from plugins.psyphase.state.view import FAR, View

CHARGE_CHANCES = [float(TWO_D6.at_least(need)) for need in range(14)]
"""By the inches to cover. The last is 0."""
_POWER_CHANCE = 0.5
"""Roughly how often a witchfire is manifested and not denied."""


class Firepower(NamedTuple):
    """What one model can do to another, before range and cover are known."""

    range: float = -1
    doubled_within: float = -1
    wounding: float = 0
    """The harm of its shots if none were saved."""
    unsaved: float = 1
    """The share that gets through, with no cover."""
    after_moving: float = 1
    """The share that is left if it moves first."""
    melee: float = 0
    """The harm of one round of melee."""
    charging: float = 0

    @property
    def in_the_open(self) -> float:
        return self.wounding * self.unsaved


@lru_cache(maxsize=4096)
def _share_lost(tries: int, chance: float, wounds: int) -> float:
    short = (
        comb(tries, n) * chance**n * (1 - chance) ** (tries - n) * (wounds - n)
        for n in range(min(wounds, tries + 1))
    )
    return 1 - sum(short) / wounds


def expected_harm(tries: int, hit: Fraction | float, blow: Blow, target: Model) -> float:
    """Of so many attacks that each have this chance to hit."""
    chance = float(hit) * float(harm_chance(blow, target))
    return _share_lost(tries, chance, 1 if is_instant_death(blow, target) else target.wounds)


@lru_cache(maxsize=1024)
def rough_blast_chance(offset: float, skill: int, reach: float) -> float:
    """That a blast lands within `reach` of a point so far from its aim. Terrain is left aside."""
    return float(blast_chance((0, 0), skill, lambda at: dist(at, (offset, 0)) <= reach, offset + reach))


def volley_harm(volley: Volley, target: Model) -> float:
    return expected_harm(volley.shots, volley.hit_chance, volley.blow, target)


class Fighter:
    """A model and its arms. Two that fight alike are equal wherever they stand, so odds can be cached."""

    def __init__(self, view: View, model: Model) -> None:
        weapons = {id: view.weapons[id] for id in model.weapons}
        powers = (view.powers[id] for id in model.powers if id not in model.locked)
        self.model, self.arms = model, View({}, weapons, {})
        self.witchfires = [power for power in powers if power.shots]
        self._key = (
            tuple(model.stats.items()),
            (
                model.wounds,
                model.smash,
                Deed.MOVED in model.deeds,
                model.travelled > MOVE,
                *model.traits,
                *model.conditions,
            ),
            tuple((*effect.stats.items(), *effect.traits) for effect in model.effects),
            tuple(
                (w.kind, w.range, w.strength, w.ap, w.shots, w.blast, w.template, *w.traits)
                for w in weapons.values()
            ),
            tuple((power.range, power.strength, power.ap, power.shots) for power in self.witchfires),
        )

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fighter) and self._key == other._key


def _melee_harm(fighter: Fighter, foe: Model, deeds: list[Deed]) -> float:
    model = fighter.model.model_copy(update={"deeds": deeds})
    made, need = attacks(fighter.arms, model, foe), hit_need(model.stat(Stat.WS), foe.stat(Stat.WS))
    return 0 if model.is_vehicle else expected_harm(made.count, chance_of(need), made.blow, foe)


def _with(weapon: Weapon, model: Model, target: Model, share: float = 1) -> Firepower:
    blow, usual = Blow(weapon.strength, weapon.ap, weapon.traits), shot_need(model.stat(Stat.BS))
    need = 0 if weapon.template else SNAP_NEED if snap_reason(model, weapon) else usual
    hit = (
        rough_blast_chance(0, model.stat(Stat.BS), weapon.blast + target.radius)
        if weapon.blast
        else float(chance_of(need))
    )
    unsaved = float(unsaved_chance(blow, target))
    return Firepower(
        weapon.range,
        weapon.range / 2 if weapon.kind is WeaponKind.RAPID_FIRE else -1,
        share * expected_harm(weapon.shots, hit, blow, target) / unsaved,
        unsaved,
        1 / (7 - need) if weapon.kind is WeaponKind.HEAVY and not model.is_vehicle else 1,
    )


@lru_cache(maxsize=4096)
def firepower(fighter: Fighter, foe: Fighter) -> Firepower:
    """With its best gun or witchfire, which is chosen for its range as well as its harm."""
    model, view, target = fighter.model, fighter.arms, foe.model
    arms = [_with(view.weapons[id], model, target) for id in guns(view, model) if model.stat(Stat.BS)]
    arms += [_with(power.weapon, model, target, _POWER_CHANCE) for power in fighter.witchfires]
    best = max(arms, key=lambda each: each.in_the_open * min(each.range, FAR), default=Firepower())
    return best._replace(
        melee=_melee_harm(fighter, target, []), charging=_melee_harm(fighter, target, [Deed.CHARGED])
    )
