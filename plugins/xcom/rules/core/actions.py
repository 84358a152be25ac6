"""What a turn allows: whose it is, how many actions it holds, and what they do to movement."""

from bot.api import Check, Modifier, Pick, Text, audience_for, say
from plugins.xcom.rules.core.decisions import Decision, has_no_decision, is_deciding
from plugins.xcom.rules.core.fog import make_noise
from plugins.xcom.rules.core.rerolls import Reroll, withdraw_reroll
from plugins.xcom.rules.core.traits import modifiers
from plugins.xcom.state.fighters import Fighter, Stance
from plugins.xcom.state.game import Turn, is_aliens
from plugins.xcom.state.views import Ask, actor
from plugins.xcom.state.weapons import Heft, Kind, Weapon

ACTION_LIMIT = 3


def has_turn(ask: Ask) -> Text | None:
    unit = actor(ask)
    if not unit.able:
        return say("is-down", name=unit.name)
    if reason := has_no_decision(ask):
        return reason
    if is_aliens(ask.view.fight.block) != unit.alien:
        return say("operatives-block" if unit.alien else "aliens-block")
    return say("turn-is-over", name=unit.name) if unit.effort.done else None


def in_turn(ask: Ask) -> Text | None:
    units = ask.view.units
    holders = (units[p.unit] for p in ask.waiting(Decision) if p.holds_everyone and p.unit in units)
    reasons = (say("answer-first", name=u.name) if u.seen else say("answer-in-inbox") for u in holders)
    return has_turn(ask) or next(reasons, None)


def why_cannot_act(unit: Fighter) -> Text | None:
    effort = unit.effort
    if unit.shaken or effort.dazed:
        return say("is-shaken" if unit.shaken else "is-dazed", name=unit.name)
    if effort.actions >= (effort.declared if effort.rolled else ACTION_LIMIT):
        return say("no-action-left", name=unit.name)
    return None


def has_action(ask: Ask) -> Text | None:
    return why_cannot_act(actor(ask))


def has_whole_turn(ask: Ask) -> Text | None:
    unit = actor(ask)
    begun = unit.effort.actions or unit.effort.moved
    return why_cannot_act(unit) or (say("needs-whole-turn", name=unit.name) if begun else None)


def has_options(pick: Pick) -> Check:
    """Checks that a pick has something to offer, so that the GM's list of units shows who can use it."""
    return lambda ask: None if any(True for _ in pick.options(ask)) else pick.empty


ACTION = (in_turn, has_action)
WHOLE_TURN = (in_turn, has_whole_turn)
"""The checks on a move that takes so much."""


def may_snap(unit: Fighter) -> bool:
    effort = unit.effort
    return unit.able and not (unit.shaken or unit.watch or effort.actions or effort.dazed or effort.reacted)


def begin_action(turn: Turn, unit: Fighter, title: Text) -> None:
    """Head the card of something that a unit does."""
    turn.title(title, audience_for(unit))
    withdraw_reroll(turn, unit)


def is_turn_spent(turn: Turn, unit: Fighter) -> bool:
    """It has no action, movement or decision left, and nothing that a benny could still buy."""
    if unit.movement or not why_cannot_act(unit) or (unit.can_shake_off and unit.bennies):
        return False
    if any(prompt.owner == unit.id or prompt.holds_everyone for prompt in turn.waiting(Decision)):
        return False
    # The end of the block closes the offer of a reroll, so the last to act keeps their turn for it.
    is_last = not any(o.able and not o.effort.done for o in turn.game.side(alien=False) if o is not unit)
    return not (is_last and any(offer.owner == unit.id for offer in turn.waiting(Reroll)))


def tell_turn_is_open(turn: Turn, unit: Fighter) -> None:
    """After an operative's last action: a weapon may have cost movement, and the block still waits."""
    if turn.is_automatic or is_turn_spent(turn, unit):
        return
    if not (unit.alien or unit.effort.done or is_deciding(turn, unit)) and unit.able and why_cannot_act(unit):
        turn.tell(say("turn-is-open", left=unit.movement))


def spend_action(unit: Fighter, *, rolled: bool = False) -> None:
    unit.effort.actions += 1
    unit.effort.rolled |= rolled


def spend_turn(unit: Fighter) -> None:
    spend_action(unit, rolled=True)
    unit.effort.done = True


def spend_rounds(turn: Turn, unit: Fighter, weapon: Weapon, rounds: int) -> None:
    if rounds:
        make_noise(turn, unit)
        unit.fired[weapon.id] = min(weapon.magazine, unit.fired.get(weapon.id, 0) + rounds)
    unit.ruling, unit.effort.aimed = None, ""


def spend_attack(unit: Fighter, weapon: Weapon) -> None:
    """Use an action, and the movement that the weapon costs."""
    spend_action(unit, rolled=True)
    effort = unit.effort
    if weapon.id not in effort.used:
        effort.used.append(weapon.id)
    if weapon.heft is Heft.HEAVY and weapon.kind is not Kind.MELEE:
        effort.rooted = True
    else:
        spend_movement(unit, unit.movement - movement_after(unit, weapon))


def movement_after(unit: Fighter, weapon: Weapon) -> int:
    """What an attack with this weapon would leave."""
    if weapon.kind is Kind.MELEE or (weapon.heft is Heft.ASSAULT and weapon.kind is not Kind.THROWN):
        return unit.movement
    return 0 if weapon.heft is Heft.HEAVY else unit.movement // 2


def spend_movement(unit: Fighter, cost: int) -> None:
    unit.effort.spent += cost
    if unit.stance is Stance.PRONE:
        unit.effort.crawled += cost


def action_modifiers(unit: Fighter) -> list[Modifier]:
    penalty = unit.effort.action_penalty
    return modifiers(running=penalty) if unit.effort.run and penalty == -2 else modifiers(actions=penalty)
