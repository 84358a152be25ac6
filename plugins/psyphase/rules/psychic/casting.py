"""The psychic phase: manifesting a power."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import chain
from typing import Annotated

from bot.api import Ask, Label, Odds, Option, Pick, Refusal, Roll, Text, check_room, joined, percent, say
from plugins.psyphase.content.profiles import Power, PowerKind, Stat
from plugins.psyphase.rules.actions import (
    action,
    actor,
    enemy_options,
    friendly_fire,
    model_option,
    out_of_turn,
    target_pick,
    why_cannot_reach,
)
from plugins.psyphase.rules.combat.collisions import flight
from plugins.psyphase.rules.descriptions import power_text
from plugins.psyphase.rules.psychic.denial import deniers, open_denial
from plugins.psyphase.rules.psychic.overload import SIXES, overload, overload_chance
from plugins.psyphase.rules.psychic.warp_dice import dice_pick
from plugins.psyphase.rules.rolls import D6
from plugins.psyphase.rules.tabletop.alertness import make_noise
from plugins.psyphase.rules.tabletop.spotting import reveal
from plugins.psyphase.rules.wording import dice_text, inches, note_attack, short_list
from plugins.psyphase.state.game import Casting, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import visible_view

CHARGE = 4
WAITING_LIMIT = 5
"""How many powers can be waiting for Deny the Witch at the same time."""


@cache
def manifest_chance(dice: int, cost: int) -> Fraction:
    return D6.successes(dice, lambda face: face >= CHARGE).at_least(cost)


def _usual_dice(psyker: Model, power: Power) -> int:
    return min(2 * power.cost, psyker.pool)


def why_cannot_cast(view: View, model: Model) -> Text | None:
    if not (model.is_psyker and model.powers):
        return say("no-psyker", name=model.name)
    return None if model.pool else say("too-many-dice", name=model.name, pool=0)


def why_cannot_cast_power(view: View, model: Model, id: str) -> Text | None:
    power = view.powers[id]
    if id in model.locked:
        return say("power-locked", power=power.name)
    if power.kind is PowerKind.WITCHFIRE and view.is_engaged(model):
        return say("is-engaged", name=model.name)
    if id in model.tried:
        return say("power-tried", power=power.name)
    return (
        say("power-dear", power=power.name, cost=power.cost, pool=model.pool)
        if model.pool < power.cost
        else None
    )


def why_cannot_cast_on(view: View, model: Model, power: Power, target: Model) -> Text | None:
    if target.is_vehicle and (power.kind is PowerKind.MIND_CONTROL or power.heals or power.throws):
        return say("is-vehicle", name=target.name)
    if power.kind is PowerKind.WITCHFIRE and view.is_engaged(target):
        return say("no-shots-into-melee", name=target.name)
    if power.heals and not power.stats and target.wounds >= target.stat(Stat.W):
        return say("is-unhurt", name=target.name)
    return None if target.id == model.id else why_cannot_reach(view, model, target, power.range)


def _power_targets(view: View, model: Model, power: Power, only: str) -> list[Option]:
    why_cannot = partial(why_cannot_cast_on, view, model, power)
    if power.kind is not PowerKind.BLESSING:
        return enemy_options(view, model, why_cannot, only)
    friends = (other for other in view.others(model) if other.side is model.side and only in ("", other.id))
    others = (model_option(view, model, friend, why_cannot(friend)) for friend in friends)
    return [Option(model.id, model.name, model, why_not=why_cannot(model), words=say("words-self")), *others]


def _first_target(view: View, model: Model, id: str) -> Model | None:
    """A model that the power could be cast on, if there is any."""
    power = view.powers[id]
    if power.kind is PowerKind.BLESSING:
        friends = (other for other in view.standing if other.side is model.side and not other.hidden)
        near: Iterable[Model] = chain([model], (m for m in friends if view.distance(model, m) <= power.range))
    else:
        near = view.in_reach(model, power.range)
    return next((target for target in near if not why_cannot_cast_on(view, model, power, target)), None)


def could_cast(view: View, model: Model) -> bool:
    """Whether it is worth rolling warp dice for."""
    return model.is_psyker and any(
        id not in model.locked and _first_target(view, model, id) for id in model.powers
    )


def can_cast(view: View, model: Model) -> bool:
    ready = (id for id in model.powers if not why_cannot_cast_power(view, model, id))
    return not why_cannot_cast(view, model) and any(_first_target(view, model, id) for id in ready)


def _power_note(model: Model, power: Power) -> Label:
    dice = _usual_dice(model, power)
    chance, safe = percent(manifest_chance(dice, power.cost)), percent(1 - overload_chance(dice))
    odds = say("odds-usual", count=dice, chance=chance, safe=safe) if dice >= power.cost else None
    return joined(power_text(power), odds)


def _powers(ask: Ask[View]) -> list[Option]:
    view, model = ask.view, actor(ask)

    def option(id: str) -> Option:
        power, why_not = view.powers[id], why_cannot_cast_power(view, model, id)
        if not (why_not or _first_target(view, model, id)):
            return Option(id, power.name, note=joined(say("no-target"), power_text(power)), rare=True)
        return Option(id, power.name, note=partial(_power_note, model, power), why_not=why_not)

    return [option(id) for id in model.powers]


def _targets(ask: Ask[View], only: str = "") -> list[Option]:
    view, model = ask.view, actor(ask)

    def note(target: Model) -> Label:
        names = [psyker.name for psyker in deniers(view, model, target)]
        opposed = say("odds-opposed", names=short_list(names)) if names else None
        return joined(None if target.id == model.id else inches(view.distance(model, target)), opposed)

    options = _power_targets(view, model, view.powers[ask.args["power"]], only)
    return [replace(option, note=partial(note, option.value)) for option in options]


def _cost(ask: Ask[View]) -> int:
    return ask.view.powers[ask.args["power"]].cost


def _odds(ask: Ask[View]) -> Odds:
    dice = ask.args["dice"]
    detail = say("odds-overload", safe=percent(1 - overload_chance(dice)))
    return Odds(manifest_chance(dice, _cost(ask)), detail, _warning(ask))


def _warning(ask: Ask[View]) -> Text | None:
    model, power, target = actor(ask), ask.view.powers[ask.args["power"]], ask.args["target"]
    met = flight(ask.view, target, model.at, power.throws)[1] if power.throws else None
    return friendly_fire(model, [target, *filter(None, [met])] if power.shots or power.throws else [])


PowerId = Annotated[str, Pick(_powers)]
Target = Annotated[Model, target_pick(_targets)]
WarpDice = Annotated[int, dice_pick(actor, _cost)]


@action(why_cannot_cast, Phase.PSYCHIC, odds=_odds, button=True)
def cast(turn: Turn, me: Model, power: PowerId, target: Target, dice: WarpDice) -> None:
    # The GM cannot waive this: who may deny, and how long a power lasts, depend on whose turn it is.
    if reason := out_of_turn(visible_view(turn.game), me):
        raise Refusal(reason)
    check_room(len(turn.game.ongoing.castings) + 1, WAITING_LIMIT, say("waiting-powers"))
    reveal(turn, me)
    if target.side is not me.side:
        make_noise(turn.game, me, target)
    known = turn.game.powers[power]
    key = "casts-on-self" if target is me else "casts"
    turn.title(say(key, name=me.name, power=known.name, target=target.name))
    note_attack(turn, me, known.name, target)
    me.pool = max(me.pool - dice, 0)
    me.tried = list(dict.fromkeys([*me.tried, power]))
    rolled = turn.dice.pool(dice)
    charges = sum(face >= CHARGE for face in rolled)
    outcome = say("manifests" if charges >= known.cost else "fizzles", charges=charges)
    turn.show(
        Roll(
            dice_text(rolled),
            purpose=say("psychic-test", cost=known.cost),
            outcome=outcome,
            gist=say("cast-works" if charges >= known.cost else "cast-fails"),
        )
    )
    if rolled.count(6) >= SIXES:
        overload(turn, me, power)
    if charges >= known.cost:
        open_denial(
            turn, Casting(id=turn.new_id(), caster=me.id, target=target.id, power=power, charges=charges)
        )
