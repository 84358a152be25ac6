"""The shots and charges that a model could make from one position, by the real odds."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bot.api import Aims, Label, Step, Table, Worth, percent, say, step
from plugins.psyphase.ai.odds import (
    CHARGE_CHANCES,
    Fighter,
    expected_harm,
    firepower,
    rough_blast_chance,
    volley_harm,
)
from plugins.psyphase.content.profiles import Stat, Weapon
from plugins.psyphase.rules.actions import is_friend
from plugins.psyphase.rules.combat.aiming import Volley, aim, also_hit, wound_chance
from plugins.psyphase.rules.combat.blasts import caught_by, set_off
from plugins.psyphase.rules.combat.overwatch import overwatch_of
from plugins.psyphase.rules.combat.shooting import guns, shoot, why_cannot_aim, why_cannot_fire
from plugins.psyphase.rules.combat.wounds import Blow
from plugins.psyphase.rules.movement.charging import LONGEST_CHARGE, charge, plan_charge
from plugins.psyphase.rules.rolls import TWO_D6
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import View

MOVING, CASTING, SHOOTING, CHARGING = range(len(Phase))
_WANTED = 1.5
"""How much more it is worth to harm a target of the mission."""
_FRIENDLY_FIRE = -3
_LIKELY_SCATTER = 5
_THROWN = 0.05
_LIKELY_CHARGE = 7


class Action(NamedTuple):
    """One step of a turn, with what it adds to the turn's worth."""

    step: Step
    worth: Worth
    words: Callable[[], Label]
    kind: str
    target: str = ""
    allows_charge: bool = False


def value_of(model: Model, target: Model, aims: Aims) -> float:
    """What harm to this target counts for. One that is wanted alive is only worn down to its last Wound."""
    if is_friend(model, target) or (target.id in aims.spare and target.wounds == 1):
        return _FRIENDLY_FIRE
    return _WANTED if target.id in aims.attack else 1


def _shot_words(view: View, model: Model, weapon: Weapon, target: Model) -> Label:
    chance = percent(wound_chance(view, model, weapon, target))
    return say("plan-shoots", target=target.name, weapon=weapon.name, chance=chance)


def _blast_harm(view: View, model: Model, weapon: Weapon, target: Model, volley: Volley, aims: Aims) -> float:
    """To all whom it could scatter onto, and from the pieces that it would set off."""
    skill, harm = model.stat(Stat.BS), 0.0
    for other in view.within(target, weapon.blast + _LIKELY_SCATTER, view.standing):
        other = model if other.id == model.id else other
        chance = rough_blast_chance(
            round(math.dist(other.at, target.at) * 2) / 2, skill, weapon.blast + other.radius
        )
        harm += expected_harm(volley.shots, chance, volley.blow, other) * value_of(model, other, aims)
    for piece in set_off(view, target.at, weapon.blast):
        assert piece.explodes
        blow, chance = (
            Blow(piece.explodes.strength, piece.explodes.ap),
            rough_blast_chance(0, skill, weapon.blast),
        )
        harm += sum(
            expected_harm(1, chance, blow, each) * value_of(model, each, aims)
            for each in caught_by(view, [piece])
        )
    return harm


def shots(view: View, model: Model, target: Model, aims: Aims) -> Iterator[Action]:
    """At a target that is in sight, with each gun that reaches it."""
    distance = view.distance(model, target)
    for id in guns(view, model):
        weapon = view.weapons[id]
        if (
            distance > weapon.range
            or why_cannot_fire(view, model, id)
            or why_cannot_aim(view, model, weapon, target)
        ):
            continue
        volley = aim(view, model, weapon, target)
        struck = [target, *also_hit(view, model, weapon, target)]
        if weapon.blast:
            harm = _blast_harm(view, model, weapon, target, volley, aims)
        else:
            harm = sum(volley_harm(volley, each) * value_of(model, each, aims) for each in struck)
        yield Action(
            step(shoot, SHOOTING, weapon=id, target=target.id),
            Worth(harm=harm, control=_THROWN * bool(weapon.push)),
            partial(_shot_words, view, model, weapon, target),
            "blast" if len(struck) > 1 else "shoot",
            target.id,
            allows_charge=not weapon.bars_charge,
        )


def _need(view: View, model: Model, target: Model) -> int:
    way = plan_charge(view, model, target)
    return way[0] if way else LONGEST_CHARGE + 1


def _charge_words(view: View, model: Model, target: Model) -> Label:
    return say(
        "plan-charges", target=target.name, chance=percent(TWO_D6.at_least(_need(view, model, target)))
    )


def is_worth_a_charge(view: View, model: Model, target: Model) -> bool:
    """A model that shoots better than it fights weighs only a charge that is likely to arrive."""
    distance = view.distance(model, target)
    if not _LIKELY_CHARGE < distance <= LONGEST_CHARGE:
        return distance <= _LIKELY_CHARGE
    mine = firepower(Fighter(view, model), Fighter(view, target))
    return mine.melee >= mine.in_the_open


def charge_at(
    view: View, model: Model, target: Model, aims: Aims, scale: float, table: Table
) -> Action | None:
    """At a target that is in sight. Finding the way in is slow, so it waits until the assault phase."""
    need = max(math.ceil(view.distance(model, target)), 2)
    if need <= LONGEST_CHARGE and view.phase is Phase.ASSAULT:
        need = _need(view, model, target)
    if need > LONGEST_CHARGE:
        return None
    chance, me, foe = CHARGE_CHANCES[need], Fighter(view, model), Fighter(view, target)
    mine, theirs = firepower(me, foe), firepower(foe, me)
    fired = 0.0
    if chance * mine.charging and (overwatch := overwatch_of(view, target, model, table)):
        volley = overwatch.volley
        fired = expected_harm(
            2 if overwatch.weapon.template else volley.shots, volley.hit_chance, volley.blow, model
        )
    # A melee goes on, and while it does neither of the two can shoot.
    edge = mine.melee - mine.in_the_open + theirs.in_the_open * scale
    worth = Worth(
        harm=chance * mine.charging * value_of(model, target, aims),
        risk=(chance * 2 * theirs.melee + fired) * scale,
        control=chance * edge,
    )
    words = partial(_charge_words, view, model, target)
    return Action(step(charge, CHARGING, target=target.id), worth, words, "charge", target.id)
