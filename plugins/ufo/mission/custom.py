"""Class moves and the GM's own moves, played from their data."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Modifier, Odds, Option, Pick, Text, move, named, say
from plugins.ufo.base.jobs import can_work, pay_overtime
from plugins.ufo.base.ledger import cannot_pay, post
from plugins.ufo.experience import gain_xp
from plugins.ufo.mission.attack import (
    NO_TARGETS,
    against,
    enemy_targets,
    ready_weapon,
    return_fire,
    spend_shot,
    why_unusable,
)
from plugins.ufo.mission.damage import Shot, aim, has_attacked, land, suppress
from plugins.ufo.mission.rounds import grant_action, spend_action
from plugins.ufo.picks import at_base, has_action, on_mission, options, unless
from plugins.ufo.rolls import Insight, band_odds, modifiers, plain_result, throw
from plugins.ufo.rulings import ask_ruling, ruling_on
from plugins.ufo.state.base import Account
from plugins.ufo.state.fighters import Condition, Fighter, Operative, Ward
from plugins.ufo.state.game import Look, Play, View, actor, view_of
from plugins.ufo.state.library import Aim, CustomMove, Does, Effect, Where, Whom
from plugins.ufo.state.terms import Band
from plugins.ufo.tracks import boost, change_gear, change_health, change_stress

MOST_STORED = 6
"""The limit of a bonus that waits for the next roll or attack."""
_NO_AMOUNT = (Does.RETURN_FIRE, Does.SUPPRESS, Does.EXPOSE, Does.CONCEAL, Does.RULING)
_AT_BASE = (Does.HEALTH, Does.STRESS, Does.FORWARD, Does.DICE, Does.RESOURCES, Does.RULING)


def why_unfit_move(custom: CustomMove) -> Text | None:
    return unless(custom.aim is not Aim.ENEMY or custom.where is Where.MISSION, "no-enemy-at-base")


def why_unfit_effect(custom: CustomMove, effect: Effect) -> Text | None:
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


def _fires(custom: CustomMove) -> bool:
    return any(effect.does is Does.FIRE for result in custom.results.values() for effect in result.effects)


def _why_unarmed(me: Operative) -> Text | None:
    if ready_weapon(me):
        return None
    return why_unusable(me, me.weapons[0]) if me.weapons else say("no-weapon")


def _why_unequipped(me: Operative, custom: CustomMove) -> Text | None:
    """The Gear that a move spends even at its best is its price."""
    effects = custom.result(Band.STRONG).effects
    price = -sum(effect.amount for effect in effects if (effect.does, effect.whom) == (Does.GEAR, Whom.SELF))
    return unless(me.sortie.gear >= price, "needs-gear", gear=price)


def _why_unfunded(view: View, custom: CustomMove) -> Text | None:
    """Its dearest band must be affordable, so that no roll is thrown away for want of Resources."""
    costs = (
        sum(max(0, -effect.amount) for effect in result.effects if effect.does is Does.RESOURCES)
        for result in custom.results.values()
    )
    cost = max(costs, default=0)
    if view.mission:
        return unless(cost <= view.mission.resources, "needs-supply", cost=cost)
    return cannot_pay(view.base, cost)


def _known(elsewhere: Where, *, aimed: bool) -> Pick:
    """A move on oneself is declared apart from the others, so that nobody is asked for its target."""

    def known(ask: Look) -> Iterator[Option]:
        me = actor(ask)
        for id in me.moves:
            custom = ask.view.moves[id]
            if custom.where is not elsewhere and (custom.aim is not Aim.SELF) == aimed:
                why_not = (_why_unarmed(me) if _fires(custom) else None) or _why_unequipped(me, custom)
                note = say("rolls-stat", stat=named(custom.stat))
                yield Option(id, custom.name, custom, note, why_not or _why_unfunded(ask.view, custom))

    return Pick(known, empty=say("no-special"))


def _present(view: View) -> list[Operative]:
    return view.team if view.mission else view.living


def _targets(ask: Look) -> list[Option]:
    if ask.args["which"].aim is Aim.ENEMY:
        return enemy_targets(ask)
    return options(one for one in _present(ask.view) if one.id != ask.actor)


def _bonuses(me: Operative, custom: CustomMove, target: Fighter, insight: bool) -> list[Modifier]:
    return [*modifiers(me, custom.stat, insight), *(against([target]) if _fires(custom) else ())]


def _odds(ask: Look) -> Odds:
    return band_odds(
        _bonuses(
            actor(ask), ask.args["which"], ask.args.get("target", actor(ask)), ask.args.get("insight", False)
        )
    )


@move(during=on_mission, checks=[has_action], odds=_odds, group="combat", spread=True)
def special(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.BASE, aimed=True)],
    target: Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)],
    insight: Insight = False,
) -> None:
    spend_action(turn, me)
    _make(turn, me, which, target, insight)


@move(during=on_mission, checks=[has_action], odds=_odds, group="combat", spread=True)
def special_alone(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.BASE, aimed=False)],
    insight: Insight = False,
) -> None:
    special(turn, me, which, me, insight)


@move(during=at_base, checks=[can_work], odds=_odds, group="work", spread=True)
def special_job(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.MISSION, aimed=True)],
    target: Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)],
) -> None:
    _make(turn, me, which, target, False)
    pay_overtime(turn, me, which.name)


@move(during=at_base, checks=[can_work], odds=_odds, group="work", spread=True)
def special_job_alone(
    turn: Play, me: Operative, which: Annotated[CustomMove, _known(Where.MISSION, aimed=False)]
) -> None:
    special_job(turn, me, which, me)


def _make(turn: Play, me: Operative, which: CustomMove, target: Fighter, insight: bool) -> None:
    what = which.name if target is me else say("move-on", move=which.name, target=target.name)
    turn.title(say("makes-move", name=me.name, move=what))
    bonuses = _bonuses(me, which, target, insight)
    band = throw(turn, me, bonuses, lambda band: which.result(band).text, botches=Band.BOTCH in which.results)
    result = which.result(band)
    steps = [
        (effect, one, _shot(me, effect, one))
        for effect in result.effects
        for one in _subjects(turn, effect, me, target)
    ]
    if _fires(which) and (weapon := ready_weapon(me)):
        spend_shot(me, weapon)
        has_attacked(turn, me)
    for effect, one, shot in steps:
        if shot and effect.does is Does.RETURN_FIRE:
            has_attacked(turn, one)
    for effect, one, shot in steps:
        if shot:
            land(turn, shot)
        elif effect.does is Does.RESOURCES:
            _change_resources(turn, which, effect.amount)
        elif not one.gone:
            _apply(turn, effect, one)
    if not (result.text or result.effects) or any(effect.does is Does.RULING for effect in result.effects):
        ask_ruling(turn, ruling_on(me, what, band, result.text or plain_result(band)))
    if band.success and which.earns_xp and not me.dead:
        gain_xp(turn, me, which.name)


def _subjects(turn: Play, effect: Effect, me: Operative, target: Fighter) -> list[Fighter]:
    if effect.whom is Whom.SELF or effect.does is Does.RESOURCES:
        return [me]
    return [*_present(view_of(turn.game))] if effect.whom is Whom.TEAM else [target]


def _change_resources(turn: Play, custom: CustomMove, amount: int) -> None:
    if mission := turn.game.mission:
        mission.resources = max(0, mission.resources + amount)
        turn.tell(say("supply-now", resources=mission.resources))
    else:
        post(turn, amount, Account.OTHER, custom.name)


def _shot(me: Operative, effect: Effect, subject: Fighter) -> Shot | None:
    if effect.does is Does.FIRE and (weapon := ready_weapon(me)):
        return aim(me, weapon, subject, dice=effect.amount)
    return return_fire([subject], me) if effect.does is Does.RETURN_FIRE else None


def _apply(turn: Play, effect: Effect, subject: Fighter) -> None:
    amount, stance = effect.amount, subject.stance
    match effect.does:
        case Does.HEALTH:
            change_health(turn, subject, amount)
        case Does.STRESS:
            change_stress(turn, subject, amount)
        case Does.ARMOUR | Does.INSPIRATION:
            boost(subject, Ward(effect.does.value), amount)
        case Does.COVER:
            stance.cover = max(stance.cover, amount) if amount > 0 else max(0, stance.cover + amount)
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
