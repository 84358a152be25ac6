"""Class moves and the GM's own moves, played from their data."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Modifier, Odds, Option, Pick, Text, move, named, say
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
from plugins.ufo.picks import has_action, on_mission, option, options, teammates, unless
from plugins.ufo.rolls import Insight, band_odds, modifiers, throw
from plugins.ufo.rulings import ask_ruling, ruling_on
from plugins.ufo.state.fighters import Condition, Fighter, Operative, Ward
from plugins.ufo.state.game import Look, Play, actor
from plugins.ufo.state.library import Aim, CustomMove, Does, Effect, Whom
from plugins.ufo.state.terms import Band
from plugins.ufo.tracks import boost, change_gear, change_health, change_stress

MOST_STORED = 6
"""The limit of a bonus that waits for the next roll or attack."""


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


def _known(ask: Look) -> Iterator[Option]:
    me = actor(ask)
    for id in me.moves:
        custom = ask.view.moves[id]
        why_not = (_why_unarmed(me) if _fires(custom) else None) or _why_unequipped(me, custom)
        yield Option(id, custom.name, custom, say("rolls-stat", stat=named(custom.stat)), why_not)


def _targets(ask: Look) -> list[Option]:
    match ask.args["which"].aim:
        case Aim.ENEMY:
            return enemy_targets(ask)
        case Aim.ALLY:
            return options(teammates(ask))
    return [option(actor(ask))]


def _bonuses(me: Operative, custom: CustomMove, target: Fighter, insight: bool) -> list[Modifier]:
    return [*modifiers(me, custom.stat, insight), *(against([target]) if _fires(custom) else ())]


def _odds(ask: Look) -> Odds:
    return band_odds(_bonuses(actor(ask), ask.args["which"], ask.args["target"], ask.args["insight"]))


@move(during=on_mission, checks=[has_action], odds=_odds, group="combat", spread=True)
def special(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, Pick(_known, empty=say("no-special"))],
    target: Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)],
    insight: Insight = False,
) -> None:
    what = which.name if target is me else say("move-on", move=which.name, target=target.name)
    turn.title(say("makes-move", name=me.name, move=what))
    spend_action(turn, me)
    band = throw(turn, me, _bonuses(me, which, target, insight), lambda band: which.result(band).text)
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
        elif not one.gone:
            _apply(turn, effect, one)
    if not (result.text or result.effects) or any(effect.does is Does.RULING for effect in result.effects):
        ask_ruling(turn, ruling_on(me, what, band, result.text or Text(f"plain-result.{band}")))
    if band.success and which.earns_xp and not me.dead:
        gain_xp(turn, me, which.name)


def _subjects(turn: Play, effect: Effect, me: Operative, target: Fighter) -> list[Fighter]:
    return list(turn.game.team) if effect.whom is Whom.TEAM else [me if effect.whom is Whom.SELF else target]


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
