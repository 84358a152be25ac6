"""What a shot needs, and whom it catches: cover, snap shots, blasts and templates."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import shapely

from bot.api import Point, Text, named, say
from plugins.psyphase.content.profiles import Stat, Weapon, WeaponKind
from plugins.psyphase.map.shapes import towards
from plugins.psyphase.map.sight import Outline, sight_line
from plugins.psyphase.rules.combat.damage import harm_chance
from plugins.psyphase.rules.combat.wounds import Blow
from plugins.psyphase.rules.rolls import IMPOSSIBLE, chance_of
from plugins.psyphase.rules.tabletop.strides import MOVE
from plugins.psyphase.rules.wording import stat_breakdown
from plugins.psyphase.state.model import Condition, Deed, Model
from plugins.psyphase.state.view import View

_SNAPPING = (Condition.GROUNDED, Condition.FALLING_BACK, Condition.SHAKEN, Condition.STUNNED)
SNAP_NEED = 6
_TEMPLATE_HALF_WIDTH = 0.75
_BLAST_HEIGHT = 1.5
HOURS = 12
_HOURS = [(math.sin(math.tau * hour / HOURS), -math.cos(math.tau * hour / HOURS)) for hour in range(HOURS)]


@dataclass(frozen=True, slots=True)
class Volley:
    """The shots of one weapon at one target."""

    shots: int
    need: int
    """The roll needed to hit. It is 0 for a template or a blast, which hits all that it covers."""
    basis: Text
    blow: Blow
    second_need: int = IMPOSSIBLE
    """The roll needed when a miss is rolled again."""

    @property
    def hit_chance(self) -> Fraction:
        first = chance_of(self.need)
        return first if self.second_need == IMPOSSIBLE else first + (1 - first) * chance_of(self.second_need)


def cover_save(view: View, shooter: Model, target: Model) -> int:
    """The roll that the target's cover save needs, or 0 if it has none."""
    if view.is_engaged(target):
        return 0
    concealment, cover = view.sight(shooter, target)
    need = IMPOSSIBLE if concealment < 25 else cover - (concealment > 75)
    need -= Condition.GROUNDED in target.conditions
    return 0 if need == IMPOSSIBLE else max(need, 2)


def snap_reason(model: Model, weapon: Weapon) -> Text | None:
    if model.is_vehicle and model.travelled > MOVE:
        return say("snap-cruised")
    if weapon.kind is WeaponKind.HEAVY and Deed.MOVED in model.deeds and not model.is_vehicle:
        return say("snap-moved")
    return next((named(condition) for condition in _SNAPPING if condition in model.conditions), None)


def shot_need(skill: int) -> int:
    return max(IMPOSSIBLE - skill, 2)


def aim(view: View, model: Model, weapon: Weapon, target: Model, snap: Text | None = None) -> Volley:
    """`snap` is a reason for snap shots that the model's own state does not show."""
    rapid = weapon.kind is WeaponKind.RAPID_FIRE and view.distance(model, target) <= weapon.range / 2
    shots = weapon.shots * (2 if rapid else 1)
    cover = 0 if weapon.template else cover_save(view, model, target)
    blow = Blow(weapon.strength, weapon.ap, weapon.traits, cover, striker=model)
    if weapon.template:
        return Volley(shots, 0, say("template"), blow)
    skill, basis = model.stat(Stat.BS), stat_breakdown(model, Stat.BS)
    if weapon.blast:
        return Volley(shots, 0, basis, blow)
    if snap := snap or snap_reason(model, weapon):
        return Volley(shots, SNAP_NEED, say("snap-shots", reason=snap), blow)
    return Volley(shots, shot_need(skill), basis, blow, min(max(12 - skill, 2), IMPOSSIBLE))


def is_under_blast(view: View, at: Point, radius: float, model: Model) -> bool:
    """Only terrain stops a blast."""
    gap = math.dist(model.at, at) - model.radius
    if gap > radius:
        return False
    burst = Outline(at, model.radius, _BLAST_HEIGHT, view.terrain.elevation(at))
    is_near = math.hypot(max(gap, 0), burst.elevation - model.elevation) <= radius
    return is_near and sight_line(view.terrain, burst, model.outline).concealment < 100


def scattered(at: Point, hour: int, inches: int) -> Point:
    """The direction is an hour on a clock face, with 12 at the top of the map."""
    across, down = _HOURS[hour % HOURS]
    return at[0] + across * inches, at[1] + down * inches


def blast_chance(at: Point, skill: int, covers: Callable[[Point], bool], reach: float) -> Fraction:
    """That a blast aimed `at` a point lands where it `covers` a model, which is never beyond `reach`."""
    is_covered, ways = covers(at), 0
    for total in range(2, 13):
        inches, hours = total - skill, 0
        if inches <= 0:
            hours = HOURS * is_covered
        elif inches <= reach:
            hours = sum(covers(scattered(at, hour, inches)) for hour in range(HOURS))
        ways += hours * (6 - abs(total - 7))
    return Fraction(is_covered * 36 * HOURS + 2 * ways, 3 * 36 * HOURS)


def wound_chance(view: View, model: Model, weapon: Weapon, target: Model) -> Fraction:
    """That the target loses at least one Wound to the shots themselves."""
    volley = aim(view, model, weapon, target)
    hit = volley.hit_chance
    if weapon.blast:
        covers = partial(is_under_blast, view, radius=weapon.blast, model=target)
        hit = blast_chance(target.at, model.stat(Stat.BS), covers, weapon.blast + target.radius)
    return 1 - (1 - hit * harm_chance(volley.blow, target)) ** volley.shots


def also_hit(view: View, model: Model, weapon: Weapon, target: Model) -> list[Model]:
    """Who else is under a template, or under a blast that does not scatter."""
    if not (weapon.blast or weapon.template):
        return []
    others = [other for other in view.standing if other.id != target.id]
    if weapon.blast:
        return [other for other in others if is_under_blast(view, target.at, weapon.blast, other)]
    ends = [
        towards(model.at, target.at, model.radius + along) for along in (_TEMPLATE_HALF_WIDTH, weapon.range)
    ]
    jet = shapely.LineString(ends).buffer(_TEMPLATE_HALF_WIDTH, cap_style="flat")
    far = model.radius + weapon.range + _TEMPLATE_HALF_WIDTH
    others = [m for m in others if math.dist(m.at, model.at) - m.radius <= far]
    near = (m for m in others if m.id != model.id and jet.distance(shapely.Point(m.at)) <= m.radius)
    return [other for other in near if view.sees(model, other, past_models=True)]
