"""What a special move's effects do, and which of them make sense."""

from bot.api import Text, named, say
from plugins.ufo.rules.base.ledger import post
from plugins.ufo.rules.core.bonds import friendly_fire
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.tracks import boost, change_gear, change_health, change_stress
from plugins.ufo.rules.mission.attack import ready_weapon, return_fire, spend_shot
from plugins.ufo.rules.mission.damage import Shot, aim, deal_damage, has_attacked, has_fired_back, suppress
from plugins.ufo.rules.mission.rounds import grant_action
from plugins.ufo.state.base import Account
from plugins.ufo.state.fighters import Condition, Fighter, Operative, Ward
from plugins.ufo.state.game import Turn, public_view
from plugins.ufo.state.library import Aim, CustomMove, Does, Effect, Result, Where, Whom

MOST_STORED = 6
"""The largest bonus that can be stored for the next roll or attack."""
_NO_AMOUNT = (Does.RETURN_FIRE, Does.SUPPRESS, Does.EXPOSE, Does.CONCEAL, Does.RULING)
_AT_BASE = (Does.HEALTH, Does.STRESS, Does.FORWARD, Does.DICE, Does.RESOURCES, Does.RULING)


def why_invalid_move(custom: CustomMove) -> Text | None:
    return unless(custom.aim is not Aim.ENEMY or custom.where is Where.MISSION, "no-enemy-at-base")


def why_invalid_effect(custom: CustomMove, effect: Effect) -> Text | None:
    does, what = effect.does, named(effect.does)
    on_another = effect.whom is Whom.TEAM or (effect.whom is Whom.TARGET and custom.aim is not Aim.SELF)
    return (
        unless(custom.where is Where.MISSION or does in _AT_BASE, "effect-mission-only", does=what)
        or unless(effect.amount or does in (*_NO_AMOUNT, Does.FIRE), "effect-needs-amount", does=what)
        or unless(not (effect.amount and does in _NO_AMOUNT), "effect-takes-no-amount", does=what)
        or unless(
            abs(effect.amount) <= MOST_STORED or does is Does.RESOURCES, "effect-too-big", most=MOST_STORED
        )
        or unless(on_another or does not in (Does.FIRE, Does.RETURN_FIRE), "effect-needs-target", does=what)
    )


def fires(custom: CustomMove) -> bool:
    return any(effect.does is Does.FIRE for result in custom.results.values() for effect in result.effects)


def changes_position(custom: CustomMove) -> bool:
    """Whether any of its bands changes the cover of whoever makes it."""
    effects = (effect for result in custom.results.values() for effect in result.effects)
    on_self = (effect for effect in effects if effect.whom is not Whom.TARGET or custom.aim is Aim.SELF)
    return any(effect.does is Does.COVER for effect in on_self)


def take_effect(turn: Turn, me: Operative, which: CustomMove, result: Result, target: Fighter) -> None:
    """Every shot is aimed before any effect lands."""
    steps = [
        (effect, one, _shot(me, effect, one))
        for effect in result.effects
        for one in _subjects(turn, effect, me, target)
    ]
    if fires(which) and (weapon := ready_weapon(me)):
        spend_shot(me, weapon)
        has_attacked(turn, me)
    for effect, one, shot in steps:
        if shot and effect.does is Does.RETURN_FIRE:
            has_fired_back(turn, one)
    for effect, one, shot in steps:
        if shot:
            deal_damage(turn, shot)
        elif effect.does is Does.RESOURCES:
            _change_resources(turn, which, effect.amount)
        elif not one.gone:
            if effect.does is Does.HEALTH and effect.amount < 0 and isinstance(one, Operative):
                friendly_fire(turn, me, one)
            _apply(turn, effect, one)


def _subjects(turn: Turn, effect: Effect, me: Operative, target: Fighter) -> list[Fighter]:
    if effect.whom is Whom.SELF or effect.does is Does.RESOURCES:
        return [me]
    return [*public_view(turn.game).present] if effect.whom is Whom.TEAM else [target]


def _change_resources(turn: Turn, custom: CustomMove, amount: int) -> None:
    if mission := turn.game.mission:
        mission.resources = max(0, mission.resources + amount)
        turn.tell(say("supply-now", resources=mission.resources))
    else:
        post(turn, amount, Account.OTHER, custom.name)


def _shot(me: Operative, effect: Effect, subject: Fighter) -> Shot | None:
    if effect.does is Does.FIRE and (weapon := ready_weapon(me)):
        return aim(me, weapon, subject, dice=effect.amount)
    return return_fire([subject], me) if effect.does is Does.RETURN_FIRE else None


def _apply(turn: Turn, effect: Effect, subject: Fighter) -> None:
    amount, stance = effect.amount, subject.stance
    match effect.does:
        case Does.HEALTH:
            change_health(turn, subject, amount)
        case Does.STRESS:
            change_stress(turn, subject, amount)
        case Does.ARMOUR | Does.INSPIRATION:
            boost(subject, Ward(effect.does.value), amount)
        case Does.COVER if amount > 0:
            stance.cover = max(stance.cover, amount)
        case Does.COVER:
            stance.take(max(0, stance.cover + amount))
        case Does.ACTION:
            grant_action(subject, amount)
        case Does.SUPPRESS:
            suppress(turn, subject)
        case Does.EXPOSE | Does.CONCEAL:
            condition = Condition.VULNERABLE if effect.does is Does.EXPOSE else Condition.CONCEALED
            stance.conditions = list(dict.fromkeys([*stance.conditions, condition]))
        case Does.GEAR if isinstance(subject, Operative):
            change_gear(subject, amount)
        case Does.FORWARD if isinstance(subject, Operative):
            subject.edge.forward = _stored(subject.edge.forward + amount)
        case Does.DICE if isinstance(subject, Operative):
            subject.edge.dice = _stored(subject.edge.dice + amount)


def _stored(bonus: int) -> int:
    return max(-MOST_STORED, min(bonus, MOST_STORED))
