"""Charging into base contact."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from bot.api import Ask, Odds, Option, Point, Refusal, Roll, Text, joined, named, percent, say
from plugins.psyphase.content.profiles import Trait
from plugins.psyphase.rules.actions import (
    action,
    actor,
    enemy_options,
    friendly_fire,
    target_pick,
    why_cannot_reach,
)
from plugins.psyphase.rules.combat.overwatch import fire_overwatch, overwatch_of
from plugins.psyphase.rules.movement.moving import (
    Jump,
    jump_note,
    jump_warning,
    travel,
    why_cannot_act_on_foot,
)
from plugins.psyphase.rules.rolls import TWO_D6
from plugins.psyphase.rules.tabletop.placing import vacancy_test
from plugins.psyphase.rules.tabletop.spotting import reveal, trip_along
from plugins.psyphase.rules.tabletop.strides import Stride, advance, enemy_bases, router
from plugins.psyphase.rules.wording import dice_text
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Deed, Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import CONTACT, MONSTER_REACH, View
from plugins.psyphase.state.visibility import visible_view

LONGEST_CHARGE = 12
_SPOTS = 12
_TRIED = 3


def why_cannot_charge(view: View, model: Model) -> Text | None:
    for deed in (Deed.RAN, Deed.FIRED_HEAVY):
        if deed in model.deeds:
            return say("cannot-charge", name=model.name, deed=named(deed))
    return why_cannot_act_on_foot(view, model)


def _contact_spots(view: View, model: Model, target: Model) -> Iterator[Point]:
    """The free places round the target's base, nearest first."""
    bearing = math.atan2(model.at[1] - target.at[1], model.at[0] - target.at[0])
    angles = (bearing + math.tau * index / _SPOTS for index in range(_SPOTS))
    apart = model.radius + target.radius
    spots = ((target.at[0] + apart * math.cos(a), target.at[1] + apart * math.sin(a)) for a in angles)
    is_vacant = vacancy_test(view, model, target.at, apart, enemy_gap=0, levels=(target.elevation,))
    return filter(is_vacant, sorted(spots, key=lambda at: math.dist(at, model.at)))


def plan_charge(view: View, model: Model, target: Model, jump: bool = False) -> tuple[int, Stride] | None:
    """The roll that a charge needs, and the way in. None if there is no way."""
    ways: list[tuple[float, Stride]] = []
    routes = router(view, model, LONGEST_CHARGE, jump=jump)
    for spot in islice(_contact_spots(view, model, target), _TRIED):
        if any(cost <= math.dist(model.at, spot) + 0.01 for cost, _ in ways):
            break
        whole_ways = (route for route in routes(spot) if math.dist(route.points[-1], spot) < CONTACT)
        strides = [Stride.along(route, route.length) for route in whole_ways]
        ways += [(stride.cost(jump), stride) for stride in strides]
    if model.has(Trait.MONSTER) and not (model.elevation or target.elevation):
        ways += _lunge(view, model, target, jump)
    if not ways:
        return None
    cost, stride = min(ways, key=lambda way: round(way[0], 1))
    ruled = view.ruled_distance(model, target)
    return max(math.ceil(round(cost if ruled is None else ruled, 1)), 2), stride


def _lunge(view: View, model: Model, target: Model, jump: bool) -> list[tuple[float, Stride]]:
    """A monster must still roll the whole distance, but may stop short where something is in its way."""
    floor = view.floor(model)
    route = floor.route((model.at, floor.straight(model.at, target.at)))
    route = route.until(route.clear_for(enemy_bases(view, model, route.length)))
    stride = advance(view, model, route, route.length, plain=True)
    short = math.dist(stride.end, target.at) - model.radius - target.radius
    return [(stride.cost(jump) + short, stride)] if round(short, 1) <= MONSTER_REACH else []


def why_cannot_charge_at(view: View, model: Model, target: Model) -> Text | None:
    if reason := why_cannot_reach(view, model, target, LONGEST_CHARGE):
        return reason
    way = plan_charge(view, model, target, jump=True)
    return None if way and way[0] <= LONGEST_CHARGE else say("no-contact", name=target.name)


def can_charge(view: View, model: Model) -> bool:
    near = () if why_cannot_charge(view, model) else view.in_reach(model, LONGEST_CHARGE)
    return any(not why_cannot_charge_at(view, model, target) for target in near)


def _targets(ask: Ask[View], only: str = "") -> list[Option]:
    view, model = ask.view, actor(ask)
    return enemy_options(view, model, lambda target: why_cannot_charge_at(view, model, target), only)


def _odds(ask: Ask[View]) -> Odds | None:
    model, jump = actor(ask), bool(ask.args.get("jump"))
    way = plan_charge(ask.view, model, ask.args["target"], jump)
    if way is None:
        return None
    need, stride = way
    if need > LONGEST_CHARGE:
        return Odds(None, say("odds-only-by-jump"))
    extra = jump_note(model, stride) if jump else stride.extras()
    warning = friendly_fire(model, [ask.args["target"]]), jump_warning(model, stride) if jump else None
    chance, detail = TWO_D6.at_least(need), joined(say("odds-charge", need=need), extra)
    if overwatch := overwatch_of(ask.view, ask.args["target"], model, ask.table):
        chance *= 1 - overwatch.chance_to_take(model.wounds, model)
        detail = joined(detail, say("odds-overwatch", chance=percent(overwatch.chance_to_take(1, model))))
    return Odds(chance, detail, joined(*warning) or None)


Target = Annotated[Model, target_pick(_targets)]


@action(why_cannot_charge, Phase.ASSAULT, odds=_odds, button=True)
def charge(turn: Turn, me: Model, *, jump: Jump = False, target: Target) -> None:
    reveal(turn, me)
    view = visible_view(turn.game)
    me.acted = True
    way = plan_charge(view, me, target, jump)
    if way and way[0] > LONGEST_CHARGE and not turn.is_automatic:
        raise Refusal(say("only-by-jump", name=target.name))
    title = say("charges", name=me.name, target=target.name)
    if way and (overwatch := overwatch_of(view, target, me, turn.table)):
        turn.title(title)
        start, title = me.at, say("charges-on", name=me.name)
        fire_overwatch(turn, target, me, overwatch)
        if not (me.standing and target.standing):
            return
        way = way if me.at == start else plan_charge(view, me, target, jump)
    turn.title(title)
    if way is None:
        turn.tell(say("no-contact", name=target.name))
        return
    (need, stride), dice = way, turn.dice.pool(2)
    is_enough = sum(dice) >= need
    trip = trip_along(turn.game, me, stride)
    is_clear = is_enough and not trip.is_blocked
    outcome = say("charge-made" if is_clear else "charge-blocked" if is_enough else "charge-failed")
    turn.show(
        Roll(
            dice_text(dice, " + "),
            total=sum(dice),
            purpose=say("to-charge", need=need),
            outcome=outcome,
            gist=say("charge-gist") if is_clear else outcome,
        )
    )
    if is_enough:
        travel(turn, me, trip, jump=jump)
    if is_clear:
        me.did(Deed.CHARGED)
        turn.game.ongoing.melees.append((me.id, target.id))
