"""Hits on vehicles: armour penetration and the damage table."""

from fractions import Fraction

from bot.api import Modifier, Roll, Text, audience_for, named, say
from plugins.psyphase.content.profiles import Stat, Trait
from plugins.psyphase.rules.combat.wounds import Blow, lose_wounds, unsaved
from plugins.psyphase.rules.rolls import D6, TWO_D6
from plugins.psyphase.rules.wording import dice_text, on_target
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Model
from plugins.psyphase.state.sequence import NEVER, end_of_next_turn

_AP_BONUS = {1: 2, 2: 1}
_EXPLODES = 7


def damage_chance(blow: Blow, vehicle: Model) -> Fraction:
    dice = TWO_D6 if Trait.ARMOURBANE in blow.traits else D6
    return Fraction(1) if blow.certain else dice.at_least(vehicle.stat(Stat.ARMOUR) - blow.strength)


def hit_vehicle(turn: Turn, vehicle: Model, hits: int, blow: Blow) -> int:
    before = vehicle.wounds
    for _ in range(hits):
        if not vehicle.wounds:
            break
        margin = 1 if blow.certain else _penetration(turn, vehicle, blow)
        if margin >= 0 and unsaved(turn, vehicle, 1, blow):
            explodes = margin > 0 and _damage(turn, vehicle, blow)
            lose_wounds(turn, vehicle, 1, blow.cause, outright=explodes)
    return before - vehicle.wounds


def _penetration(turn: Turn, vehicle: Model, blow: Blow) -> int:
    dice = turn.dice.pool(2 if Trait.ARMOURBANE in blow.traits else 1)
    total, armour = sum(dice) + blow.strength, vehicle.stat(Stat.ARMOUR)
    outcome = say("penetrates" if total > armour else "glances" if total == armour else "bounces")
    strength = [Modifier(named(Stat.S), blow.strength)]
    purpose = on_target(vehicle, say("to-penetrate", armour=armour))
    turn.show(Roll(dice_text(dice, " + "), strength, total, outcome, purpose, outcome), audience_for(vehicle))
    return total - armour


def _damage(turn: Turn, vehicle: Model, blow: Blow) -> bool:
    """Roll on the damage table, and say whether the vehicle explodes."""
    face, bonus = turn.dice.roll(), _AP_BONUS.get(blow.ap, 0)
    total = face + bonus
    modifiers = [Modifier(say("ap", ap=blow.ap), bonus)] if bonus else []
    outcome = say("explodes") if total >= _EXPLODES else _cripple(turn, vehicle, total)
    roll = Roll(str(face), modifiers, total if bonus else None, outcome, say("vehicle-damage"), outcome)
    turn.show(roll, audience_for(vehicle))
    return total >= _EXPLODES


def _cripple(turn: Turn, vehicle: Model, result: int) -> Text:
    if result == 5 and vehicle.weapons:
        return say("weapon-destroyed", weapon=turn.game.weapons[vehicle.weapons.pop(0)].name)
    condition = (
        Condition.SHAKEN if result <= 3 else Condition.STUNNED if result == 4 else Condition.IMMOBILISED
    )
    vehicle.suffer(condition, NEVER if result > 4 else end_of_next_turn(turn.game.ongoing.step, vehicle.side))
    return named(condition)
