"""Finding the hidden aliens."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.api import Point, say
from plugins.psyphase.bases import Base
from plugins.psyphase.cards import Play, linefuls, position
from plugins.psyphase.field import FAR, Field
from plugins.psyphase.placing import ENEMY_GAP, give_number
from plugins.psyphase.profiles import Trait
from plugins.psyphase.sequence import Side
from plugins.psyphase.state import Game, Model
from plugins.psyphase.strides import Stride, advance
from plugins.psyphase.views import whole

_GLANCE = 0.5
"""The inches of a move between one look round and the next."""


class Trip(NamedTuple):
    """A stride as it turns out."""

    stride: Stride
    found: Sequence[Model] = ()
    """The hidden who are seen on the way, of whom the mover may be one."""
    is_blocked: bool = False
    """A hidden model has cut it short."""


def reveal(turn: Play, *models: Model) -> None:
    found = [model for model in models if model.hidden]
    for model in found:
        model.hidden, model.came_from = False, None
        give_number(turn.game, model)
    if found:
        turn.seal()
        first, *rest = (say("model-at", name=model.name, at=position(model.at)) for model in found)
        turn.title(say("spotted", model=first))
        for line in linefuls(rest):
            turn.tell(say("also-spotted", models=line))


def spotter(field: Field, model: Model, enemies: list[Model]) -> Model | None:
    """Only terrain keeps an alien hidden: standing behind another model does not."""
    near = field.within(model, FAR, enemies)
    return next((other for other in near if field.sees(other, model, past_models=True)), None)


def glances(stride: Stride) -> Iterator[Point]:
    """Where a moving model looks round, from the end of its way back."""
    lengths = (stride.length - back * _GLANCE for back in range(math.ceil(stride.length / _GLANCE)))
    return map(stride.route.point_at, lengths)


def _passing(model: Model, stride: Stride) -> list[Model]:
    return [model.model_copy(update={"at": at}) for at in glances(stride)]


def _gap(model: Model, stride: Stride, base: Base) -> float:
    """How far it gets before a base stops it. A flyer minds only one that it would land on."""
    is_overflown = model.has(Trait.FLYER) and not base.covers(stride.end)
    return math.inf if is_overflown else stride.route.clear_for([base])


def scout(game: Game, model: Model, stride: Stride) -> Trip:
    if not (model.hidden or model.side is Side.XCOM):
        return Trip(stride)
    field = replace(whole(game), measures=())
    if model.hidden:
        squad = field.within(model, FAR + stride.length, field.opponents(model))
        is_seen = squad and any(spotter(field, there, squad) for there in _passing(model, stride))
        return Trip(stride, [model] if is_seen else [])
    lurkers = field.within(model, FAR + stride.length, (other for other in field.standing if other.hidden))
    if not lurkers:
        return Trip(stride)
    gaps = {m.id: _gap(model, stride, Base(m.at, m.radius + model.radius)) for m in lurkers}
    blocker = min(gaps, key=lambda id: gaps[id])
    is_blocked = gaps[blocker] < stride.length
    if is_blocked:
        stride = advance(field, model, stride.route.until(max(gaps[blocker] - ENEMY_GAP, 0)), math.inf)
    places = _passing(model, stride)
    found = [m for m in lurkers if (is_blocked and m.id == blocker) or spotter(field, m, places)]
    return Trip(stride, found, is_blocked)


def spot(turn: Play) -> None:
    if hidden := [model for model in turn.game.models.values() if model.hidden and model.standing]:
        field = whole(turn.game)
        squad = field.opponents(hidden[0])
        reveal(turn, *[model for model in hidden if spotter(field, model, squad)])
