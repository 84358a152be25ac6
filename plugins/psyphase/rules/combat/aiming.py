"""What a shot needs, and whom it catches: cover, snap shots, blasts and templates."""

import math
from dataclasses import dataclass
from fractions import Fraction

import shapely

from bot.api import Text, named, say
from plugins.psyphase.content.profiles import Stat, Weapon, WeaponKind
from plugins.psyphase.map.shapes import towards
from plugins.psyphase.rules.combat.damage import harm_chance
from plugins.psyphase.rules.combat.wounds import Blow
from plugins.psyphase.rules.rolls import IMPOSSIBLE, chance_of
from plugins.psyphase.rules.wording import stat_breakdown
from plugins.psyphase.state.model import Condition, Deed, Model
from plugins.psyphase.state.view import View

_SNAPPING = (Condition.GROUNDED, Condition.FALLING_BACK, Condition.SHAKEN, Condition.STUNNED)
SNAP_NEED = 6
_TEMPLATE_HALF_WIDTH = 0.75


@dataclass(frozen=True, slots=True)
class Volley:
    """The shots of one weapon at one target."""

    shots: int
    need: int
    """The roll needed to hit, or 0 for a template, which hits automatically."""
    basis: Text
    blow: Blow

    def chance(self, target: Model) -> Fraction:
        """The chance of at least one unsaved wound."""
        return 1 - (1 - chance_of(self.need) * harm_chance(self.blow, target)) ** self.shots


def cover_save(view: View, shooter: Model, target: Model) -> int:
    """The roll that the target's cover save needs, or 0 if it has none."""
    if view.is_engaged(target):
        return 0
    concealment, cover = view.sight(shooter, target)
    need = IMPOSSIBLE if concealment < 25 else cover - (concealment > 75)
    need -= Condition.GROUNDED in target.conditions
    return 0 if need == IMPOSSIBLE else max(need, 2)


def snap_reason(model: Model, weapon: Weapon) -> Text | None:
    if weapon.kind is WeaponKind.HEAVY and Deed.MOVED in model.deeds:
        return say("snap-moved")
    return next((named(condition) for condition in _SNAPPING if condition in model.conditions), None)


def shot_need(skill: int) -> int:
    return max(IMPOSSIBLE - skill, 2)


def aim(view: View, model: Model, weapon: Weapon, target: Model) -> Volley:
    rapid = weapon.kind is WeaponKind.RAPID_FIRE and view.distance(model, target) <= weapon.range / 2
    shots = weapon.shots * (2 if rapid else 1)
    cover = 0 if weapon.template else cover_save(view, model, target)
    blow = Blow(weapon.strength, weapon.ap, weapon.traits, cover, striker=model)
    if weapon.template:
        return Volley(shots, 0, say("template"), blow)
    if snap := snap_reason(model, weapon):
        return Volley(shots, SNAP_NEED, say("snap-shots", reason=snap), blow)
    return Volley(shots, shot_need(model.stat(Stat.BS)), stat_breakdown(model, Stat.BS), blow)


def also_hit(view: View, model: Model, weapon: Weapon, target: Model) -> list[Model]:
    """Who else is under a blast or a template."""
    if not (weapon.blast or weapon.template):
        return []
    others = [other for other in view.standing if other.id != target.id]
    if weapon.blast:
        near = (m for m in others if math.dist(m.at, target.at) - m.radius <= weapon.blast)
        return [other for other in near if view.sees(target, other, past_models=True)]
    ends = [
        towards(model.at, target.at, model.radius + along) for along in (_TEMPLATE_HALF_WIDTH, weapon.range)
    ]
    jet = shapely.LineString(ends).buffer(_TEMPLATE_HALF_WIDTH, cap_style="flat")
    far = model.radius + weapon.range + _TEMPLATE_HALF_WIDTH
    others = [m for m in others if math.dist(m.at, model.at) - m.radius <= far]
    near = (m for m in others if m.id != model.id and jet.distance(shapely.Point(m.at)) <= m.radius)
    return [other for other in near if view.sees(model, other, past_models=True)]
