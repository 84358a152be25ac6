"""Hits on vehicles: armour penetration and the damage table."""

from fractions import Fraction

from bot.api import Modifier, Roll, Text, audience_for, named, say
from plugins.psyphase.cards import Play, against, faces
from plugins.psyphase.profiles import Stat, Trait
from plugins.psyphase.rolls import D6, TWO_D6
from plugins.psyphase.sequence import NEVER, end_of_next_turn
from plugins.psyphase.state import Condition, Model
from plugins.psyphase.wounds import Blow, lose_wounds, unsaved

_AP_BONUS = {1: 2, 2: 1}
_EXPLODES = 7


def damage_chance(blow: Blow, vehicle: Model) -> Fraction:
    dice = TWO_D6 if Trait.ARMOURBANE in blow.traits else D6
    return Fraction(1) if blow.certain else dice.at_least(vehicle.stat(Stat.ARMOUR) - blow.strength)


def hit_vehicle(turn: Play, vehicle: Model, hits: int, blow: Blow) -> int:
    before = vehicle.wounds
    for _ in range(hits):
        if not vehicle.wounds:
            break
        margin = 1 if blow.certain else _penetration(turn, vehicle, blow)
        if margin >= 0 and unsaved(turn, vehicle, 1, blow):
            explodes = margin > 0 and _damage(turn, vehicle, blow)
            lose_wounds(turn, vehicle, 1, outright=explodes)
    return before - vehicle.wounds


def _penetration(turn: Play, vehicle: Model, blow: Blow) -> int:
    dice = turn.dice.pool(2 if Trait.ARMOURBANE in blow.traits else 1)
    total, armour = sum(dice) + blow.strength, vehicle.stat(Stat.ARMOUR)
    outcome = say("penetrates" if total > armour else "glances" if total == armour else "bounces")
    strength = [Modifier(named(Stat.S), blow.strength)]
    purpose = against(vehicle, say("to-penetrate", armour=armour))
    turn.show(Roll(faces(dice, " + "), strength, total, outcome, purpose), audience_for(vehicle))
    return total - armour


def _damage(turn: Play, vehicle: Model, blow: Blow) -> bool:
    """Roll on the damage table, and say whether the vehicle explodes."""
    face, bonus = turn.dice.roll(), _AP_BONUS.get(blow.ap, 0)
    total = face + bonus
    modifiers = [Modifier(say("ap", ap=blow.ap), bonus)] if bonus else []
    outcome = say("explodes") if total >= _EXPLODES else _cripple(turn, vehicle, total)
    roll = Roll(str(face), modifiers, total if bonus else None, outcome, say("vehicle-damage"))
    turn.show(roll, audience_for(vehicle))
    return total >= _EXPLODES


def _cripple(turn: Play, vehicle: Model, result: int) -> Text:
    if result == 5 and vehicle.weapons:
        return say("weapon-destroyed", weapon=turn.game.weapons[vehicle.weapons.pop(0)].name)
    condition = (
        Condition.SHAKEN if result <= 3 else Condition.STUNNED if result == 4 else Condition.IMMOBILISED
    )
    vehicle.suffer(condition, NEVER if result > 4 else end_of_next_turn(turn.game.mission.step, vehicle.side))
    return named(condition)
