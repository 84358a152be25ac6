"""What a shot needs, and whom it catches: cover, snap shots, blasts and templates."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

import shapely

from bot.api import Text, named, say
from plugins.psyphase.cards import basis
from plugins.psyphase.damage import harm_chance
from plugins.psyphase.field import Field
from plugins.psyphase.profiles import Stat, Weapon, WeaponKind
from plugins.psyphase.rolls import IMPOSSIBLE, chance_of
from plugins.psyphase.slabs import towards
from plugins.psyphase.state import Condition, Deed, Model
from plugins.psyphase.wounds import Blow

_SNAPPING = (Condition.GROUNDED, Condition.FALLING_BACK, Condition.SHAKEN, Condition.STUNNED)
SNAP_NEED = 6
_TEMPLATE_HALF_WIDTH = 0.75


@dataclass(frozen=True, slots=True)
class Volley:
    shots: int
    need: int
    """To hit. A template needs 0."""
    basis: Text
    blow: Blow

    def chance(self, target: Model) -> Fraction:
        """Of at least one unsaved wound."""
        return 1 - (1 - chance_of(self.need) * harm_chance(self.blow, target)) ** self.shots


def cover_save(field: Field, shooter: Model, target: Model) -> int:
    """The roll that it needs, or 0 for none."""
    if field.is_engaged(target):
        return 0
    concealment, cover = field.sight(shooter, target)
    need = IMPOSSIBLE if concealment < 25 else cover - (concealment > 75)
    need -= Condition.GROUNDED in target.conditions
    return 0 if need == IMPOSSIBLE else max(need, 2)


def snap_reason(model: Model, weapon: Weapon) -> Text | None:
    if weapon.kind is WeaponKind.HEAVY and Deed.MOVED in model.deeds:
        return say("snap-moved")
    return next((named(condition) for condition in _SNAPPING if condition in model.conditions), None)


def shot_need(skill: int) -> int:
    return max(IMPOSSIBLE - skill, 2)


def aim(field: Field, model: Model, weapon: Weapon, target: Model) -> Volley:
    rapid = weapon.kind is WeaponKind.RAPID_FIRE and field.distance(model, target) <= weapon.range / 2
    shots = weapon.shots * (2 if rapid else 1)
    blow = Blow(weapon.strength, weapon.ap, weapon.traits)
    if weapon.template:
        return Volley(shots, 0, say("template"), blow)
    blow = replace(blow, cover=cover_save(field, model, target))
    if snap := snap_reason(model, weapon):
        return Volley(shots, SNAP_NEED, say("snap-shots", reason=snap), blow)
    return Volley(shots, shot_need(model.stat(Stat.BS)), basis(model, Stat.BS), blow)


def caught(field: Field, model: Model, weapon: Weapon, target: Model) -> list[Model]:
    """Who else is under a blast or a template."""
    if not (weapon.blast or weapon.template):
        return []
    others = [other for other in field.standing if other.id != target.id]
    if weapon.blast:
        near = (m for m in others if math.dist(m.at, target.at) - m.radius <= weapon.blast)
        return [other for other in near if field.sees(target, other, past_models=True)]
    ends = [
        towards(model.at, target.at, model.radius + along) for along in (_TEMPLATE_HALF_WIDTH, weapon.range)
    ]
    jet = shapely.LineString(ends).buffer(_TEMPLATE_HALF_WIDTH, cap_style="flat")
    far = model.radius + weapon.range + _TEMPLATE_HALF_WIDTH
    others = [m for m in others if math.dist(m.at, model.at) - m.radius <= far]
    near = (m for m in others if m.id != model.id and jet.distance(shapely.Point(m.at)) <= m.radius)
    return [other for other in near if field.sees(model, other, past_models=True)]
