"""Charging into base contact."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from bot.api import Ask, Odds, Option, Pick, Point, Refusal, Roll, Text, joined, named, say
from plugins.psyphase.cards import Play, faces, headline
from plugins.psyphase.command import (
    action,
    actor,
    friendly_fire,
    reach_bar,
    targets,
)
from plugins.psyphase.field import CONTACT, MONSTER_REACH, Field
from plugins.psyphase.movement import Jump, foot_bar, jump_note, jump_warning, travel
from plugins.psyphase.placing import vacancy
from plugins.psyphase.profiles import Trait
from plugins.psyphase.rolls import TWO_D6
from plugins.psyphase.sequence import Phase
from plugins.psyphase.spotting import reveal, scout
from plugins.psyphase.state import Deed, Model
from plugins.psyphase.strides import Stride, advance, enemy_bases, router
from plugins.psyphase.views import seen

LONGEST = 12
_SPOTS = 12
_TRIED = 3


def charge_bar(field: Field, model: Model) -> Text | None:
    for deed in (Deed.RAN, Deed.FIRED_HEAVY):
        if deed in model.deeds:
            return say("cannot-charge", name=model.name, deed=named(deed))
    return foot_bar(field, model)


def _contact_spots(field: Field, model: Model, target: Model) -> Iterator[Point]:
    """The free places round the target's base, nearest first."""
    bearing = math.atan2(model.at[1] - target.at[1], model.at[0] - target.at[0])
    angles = (bearing + math.tau * index / _SPOTS for index in range(_SPOTS))
    apart = model.radius + target.radius
    spots = ((target.at[0] + apart * math.cos(a), target.at[1] + apart * math.sin(a)) for a in angles)
    is_vacant = vacancy(field, model, target.at, apart, enemy_gap=0)
    return filter(is_vacant, sorted(spots, key=lambda at: math.dist(at, model.at)))


def approach(field: Field, model: Model, target: Model, jump: bool = False) -> tuple[int, Stride] | None:
    """The roll that a charge needs, and the way in. None if there is no way."""
    ways: list[tuple[float, Stride]] = []
    routes = router(field, model, LONGEST, jump=jump)
    for spot in islice(_contact_spots(field, model, target), _TRIED):
        if any(cost <= math.dist(model.at, spot) + 0.01 for cost, _ in ways):
            break
        whole_ways = (route for route in routes(spot) if math.dist(route.points[-1], spot) < CONTACT)
        strides = [Stride.along(route, route.length) for route in whole_ways]
        ways += [(stride.cost(jump), stride) for stride in strides]
    if model.has(Trait.MONSTER):
        ways += _lunge(field, model, target, jump)
    if not ways:
        return None
    cost, stride = min(ways, key=lambda way: round(way[0], 1))
    ruled = field.ruled_distance(model, target)
    return max(math.ceil(round(cost if ruled is None else ruled, 1)), 2), stride


def _lunge(field: Field, model: Model, target: Model, jump: bool) -> list[tuple[float, Stride]]:
    """A monster must still roll the whole distance, but may stop short where something is in its way."""
    floor = field.floor(model)
    route = floor.route((model.at, floor.straight(model.at, target.at)))
    route = route.until(route.clear_for(enemy_bases(field, model, route.length)))
    stride = advance(field, model, route, route.length, plain=True)
    short = math.dist(stride.end, target.at) - model.radius - target.radius
    return [(stride.cost(jump) + short, stride)] if round(short, 1) <= MONSTER_REACH else []


def target_bar(field: Field, model: Model, target: Model) -> Text | None:
    if reason := reach_bar(field, model, target, LONGEST):
        return reason
    way = approach(field, model, target, jump=True)
    return None if way and way[0] <= LONGEST else say("no-contact", name=target.name)


def can_charge(field: Field, model: Model) -> bool:
    near = () if charge_bar(field, model) else field.in_reach(model, LONGEST)
    return any(not target_bar(field, model, target) for target in near)


def _targets(ask: Ask[Field]) -> list[Option]:
    return targets(ask.view, actor(ask), lambda target: target_bar(ask.view, actor(ask), target))


def _odds(ask: Ask[Field]) -> Odds | None:
    model, jump = actor(ask), bool(ask.args.get("jump"))
    way = approach(ask.view, model, ask.args["target"], jump)
    if way is None:
        return None
    need, stride = way
    if need > LONGEST:
        return Odds(None, say("odds-only-by-jump"))
    extra = jump_note(model, stride) if jump else stride.extras()
    warning = friendly_fire(model, [ask.args["target"]]), jump_warning(model, stride) if jump else None
    return Odds(TWO_D6.at_least(need), joined(say("odds-charge", need=need), extra), joined(*warning) or None)


Target = Annotated[Model, Pick(_targets, empty=say("no-enemies"))]


@action(charge_bar, Phase.ASSAULT, odds=_odds, button=True)
def charge(turn: Play, me: Model, *, jump: Jump = False, target: Target) -> None:
    rush(turn, me, target, jump=jump)


def rush(turn: Play, model: Model, target: Model, *, jump: bool = False, auto: bool = False) -> None:
    reveal(turn, model)
    field = seen(turn.game)
    headline(turn, say("charges", name=model.name, target=target.name), auto=auto)
    model.acted = True
    way = approach(field, model, target, jump)
    if way is None:
        turn.tell(say("no-contact", name=target.name))
        return
    if way[0] > LONGEST and not auto:
        raise Refusal(say("only-by-jump", name=target.name))
    (need, stride), dice = way, turn.dice.pool(2)
    is_enough = sum(dice) >= need
    trip = scout(turn.game, model, stride)
    is_clear = is_enough and not trip.is_blocked
    outcome = say("charge-made" if is_clear else "charge-blocked" if is_enough else "charge-failed")
    turn.show(Roll(faces(dice, " + "), total=sum(dice), purpose=say("to-charge", need=need), outcome=outcome))
    if is_enough:
        travel(turn, model, trip, jump=jump)
    if is_clear:
        model.did(Deed.CHARGED)
        turn.game.mission.melees.append((model.id, target.id))
