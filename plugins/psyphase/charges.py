"""Charging into base contact."""

import math
from typing import Annotated

from bot.engine.drawing import Point
from bot.engine.events import Roll
from bot.engine.moves import By, move
from bot.engine.params import Ask, Odds, Option, Pick
from bot.engine.text import Text, named, say
from plugins.psyphase.cards import Play, faces, headline, joined
from plugins.psyphase.command import actor, in_phase, mine, targets, theirs
from plugins.psyphase.field import CONTACT, MONSTER_REACH, Field, seen
from plugins.psyphase.movement import Jump, foot_bar, jump_note, travel
from plugins.psyphase.profiles import Trait
from plugins.psyphase.rolls import TWO_D6
from plugins.psyphase.sequence import Phase, Side
from plugins.psyphase.spotting import is_vacant, reach_bar, reveal
from plugins.psyphase.state import Deed, Model
from plugins.psyphase.strides import Stride, advance, routes

LONGEST = 12
_SPOTS = 12
_TRIED = 3


def charge_bar(field: Field, model: Model) -> Text | None:
    for deed in (Deed.RAN, Deed.FIRED_HEAVY):
        if deed in model.deeds:
            return say("cannot-charge", name=model.name, deed=named(deed))
    return foot_bar(field, model)


def _contact_spots(field: Field, model: Model, target: Model) -> list[Point]:
    """The free places round the target's base, nearest first."""
    bearing = math.atan2(model.at[1] - target.at[1], model.at[0] - target.at[0])
    angles = (bearing + math.tau * index / _SPOTS for index in range(_SPOTS))
    apart = model.radius + target.radius
    spots = ((target.at[0] + apart * math.cos(a), target.at[1] + apart * math.sin(a)) for a in angles)
    floor = field.floor(model)
    free = [at for at in spots if floor.holds(at) and is_vacant(field, model, at, enemy_gap=0)]
    return sorted(free, key=lambda at: math.dist(at, model.at))


def approach(field: Field, model: Model, target: Model, jump: bool = False) -> tuple[int, Stride] | None:
    """The roll that a charge needs, and the way in. None if there is no way."""
    ways: list[tuple[float, Stride]] = []
    for spot in _contact_spots(field, model, target)[:_TRIED]:
        if any(cost <= math.dist(model.at, spot) + 0.01 for cost, _ in ways):
            break
        whole_ways = (
            r for r in routes(field, model, spot, jump=jump) if math.dist(r.points[-1], spot) < CONTACT
        )
        strides = [Stride.along(route, route.length) for route in whole_ways]
        ways += [(stride.cost(jump), stride) for stride in strides]
    if model.has(Trait.MONSTER):
        ways += _lunge(field, model, target, jump)
    if not ways:
        return None
    cost, stride = min(ways, key=lambda way: round(way[0], 1))
    ruled = (m.distance for m in field.measures if {m.source, m.target} == {model.id, target.id})
    return max(math.ceil(round(next((d for d in ruled if d is not None), cost), 1)), 2), stride


def _lunge(field: Field, model: Model, target: Model, jump: bool) -> list[tuple[float, Stride]]:
    """A monster must still roll the whole distance, but may stop short where something is in its way."""
    floor = field.floor(model)
    route = floor.route((model.at, floor.straight(model.at, target.at)))
    stride = advance(field, model, route, route.length, plain=True)
    short = math.dist(stride.end, target.at) - model.radius - target.radius
    return [(stride.cost(jump) + short, stride)] if round(short, 1) <= MONSTER_REACH else []


def target_bar(field: Field, model: Model, target: Model) -> Text | None:
    if reason := reach_bar(field, model, target, LONGEST):
        return reason
    way = approach(field, model, target, jump=True)
    return None if way and way[0] <= LONGEST else say("no-contact", name=target.name)


def charges_open(field: Field, model: Model) -> list[Model]:
    if charge_bar(field, model):
        return []
    return [target for target in field.enemies(model) if not target_bar(field, model, target)]


def _targets(ask: Ask[Field]) -> list[Option]:
    return targets(ask.view, actor(ask), lambda target: target_bar(ask.view, actor(ask), target))


def _odds(ask: Ask[Field]) -> Odds | None:
    model, jump = actor(ask), bool(ask.args.get("jump"))
    way = approach(ask.view, model, ask.args["target"], jump)
    if way is None:
        return None
    need, stride = way
    extra = jump_note(model, stride) if jump else stride.extras()
    return Odds(TWO_D6.at_least(need), joined(say("odds-charge", need=need), extra))


Target = Annotated[Model, Pick(_targets, empty=say("no-enemies"))]


@move(during=in_phase(Side.XCOM, Phase.ASSAULT), odds=_odds, group="actions", button=True)
def charge(
    turn: Play, me: Model, model: Annotated[Model, mine(charge_bar)], *, jump: Jump = False, target: Target
) -> None:
    alien_charge(turn, model, jump=jump, target=target)


@move(by=By.GM, during=in_phase(Side.ALIENS, Phase.ASSAULT), odds=_odds, group="aliens", button=True)
def alien_charge(
    turn: Play, model: Annotated[Model, theirs(charge_bar)], *, jump: Jump = False, target: Target
) -> None:
    reveal(turn, model)
    field = seen(turn.game)
    headline(turn, say("charges", name=model.name, target=target.name))
    model.acted = True
    way = approach(field, model, target, jump)
    if way is None:
        turn.tell(say("no-contact", name=target.name))
        return
    (need, stride), dice = way, turn.dice.pool(2)
    outcome = say("charge-made" if sum(dice) >= need else "charge-failed")
    turn.show(Roll(faces(dice, " + "), total=sum(dice), purpose=say("to-charge", need=need), outcome=outcome))
    if sum(dice) >= need:
        travel(turn, model, stride, jump=jump)
        model.did(Deed.CHARGED)
        turn.game.mission.melees.append((model.id, target.id))
