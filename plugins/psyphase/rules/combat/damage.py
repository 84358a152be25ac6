"""From hits to lost Wounds, and the odds of it."""

from fractions import Fraction

from bot.api import Text, audience_for, say
from plugins.psyphase.content.profiles import Stat, Trait
from plugins.psyphase.rules.combat.vehicles import damage_chance, hit_vehicle
from plugins.psyphase.rules.combat.wounds import Blow, lose_wounds, unsaved, unsaved_chance
from plugins.psyphase.rules.rolls import IMPOSSIBLE, chance_of, successes
from plugins.psyphase.rules.wording import on_target, stat_breakdown
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model


def wound_need(blow: Blow, target: Model) -> int:
    if Trait.FLESHBANE in blow.traits:
        return 2
    margin = blow.strength - target.stat(Stat.T)
    return IMPOSSIBLE if margin < -3 else min(max(4 - margin, 2), 6)


def is_instant_death(blow: Blow, target: Model) -> bool:
    return not (blow.certain or target.is_vehicle) and blow.strength >= 2 * target.stat(Stat.T)


def harm_chance(blow: Blow, target: Model) -> Fraction:
    """The chance that one hit costs the target a Wound or a hull point."""
    wounds = damage_chance(blow, target) if target.is_vehicle else chance_of(wound_need(blow, target))
    return wounds * unsaved_chance(blow, target)


def harm_note(blow: Blow, target: Model) -> Text:
    if target.is_vehicle:
        return say("odds-armour", strength=blow.strength, armour=target.stat(Stat.ARMOUR))
    need = wound_need(blow, target)
    return say("odds-harmless") if need == IMPOSSIBLE else say("odds-wound", need=need)


def strike(turn: Turn, target: Model, hits: int, blow: Blow) -> int:
    """Roll to wound and to save, and give the Wounds lost."""
    if not (hits and target.wounds):
        return 0
    if target.is_vehicle:
        return hit_vehicle(turn, target, hits, blow)
    failed = unsaved(turn, target, hits if blow.certain else _roll_to_wound(turn, target, hits, blow), blow)
    outright = failed > 0 and is_instant_death(blow, target)
    if outright and (target.operative or target.wounds > failed):
        turn.tell(say("instant-death", strength=blow.strength), audience_for(target))
    return lose_wounds(turn, target, failed, blow.cause, outright=outright)


def _roll_to_wound(turn: Turn, target: Model, hits: int, blow: Blow) -> int:
    need = wound_need(blow, target)
    versus = say("versus", strength=blow.strength, toughness=stat_breakdown(target, Stat.T))
    if need == IMPOSSIBLE:
        turn.tell(on_target(target, say("cannot-wound", basis=versus)), audience_for(target))
        return 0
    reason = say("trait-fleshbane") if Trait.FLESHBANE in blow.traits else versus
    return successes(
        turn,
        hits,
        need,
        on_target(target, say("to-wound", need=need, basis=reason)),
        "wounding",
        audience_for(target),
    )
