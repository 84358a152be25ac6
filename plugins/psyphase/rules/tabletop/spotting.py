"""Finding the hidden aliens."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.api import Point, say
from plugins.psyphase.content.profiles import Side, Trait
from plugins.psyphase.map.bases import Base
from plugins.psyphase.rules.tabletop.placing import ENEMY_GAP, give_number
from plugins.psyphase.rules.tabletop.strides import Stride, advance
from plugins.psyphase.rules.wording import in_lines, position
from plugins.psyphase.state.game import Game, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import FAR, View
from plugins.psyphase.state.visibility import full_view

_LOOK_EVERY = 0.5
"""A moving model looks for hidden aliens after every so many inches."""


class Trip(NamedTuple):
    """A stride as it really happens, once hidden models are taken into account."""

    stride: Stride
    found: Sequence[Model] = ()
    """The hidden models that are seen on the way. The mover may be one of them."""
    is_blocked: bool = False
    """Whether a hidden model was in the way."""


def reveal(turn: Turn, *models: Model) -> None:
    found = [model for model in models if model.hidden]
    for model in found:
        model.hidden, model.came_from = False, None
        give_number(turn.game, model)
    if found:
        turn.seal()
        first, *rest = (say("model-at", name=model.name, at=position(model.at)) for model in found)
        turn.title(say("spotted", model=first))
        for line in in_lines(rest):
            turn.tell(say("also-spotted", models=line))


def spotter(view: View, model: Model, enemies: list[Model]) -> Model | None:
    """Only terrain keeps an alien hidden: standing behind another model does not."""
    near = view.within(model, FAR, enemies)
    return next((other for other in near if view.sees(other, model, past_models=True)), None)


def lookout_points(stride: Stride) -> Iterator[Point]:
    """The points at which a moving model looks round, last first."""
    lengths = (stride.length - back * _LOOK_EVERY for back in range(math.ceil(stride.length / _LOOK_EVERY)))
    return map(stride.route.point_at, lengths)


def _passing(view: View, model: Model, stride: Stride) -> list[Model]:
    return [view.placed(model, at) for at in lookout_points(stride)]


def _gap(model: Model, stride: Stride, base: Base) -> float:
    """How far a model gets before a base stops it. A flyer is stopped only by one that it would land on."""
    is_overflown = model.has(Trait.FLYER) and not base.covers(stride.end)
    return math.inf if is_overflown else stride.route.clear_for([base])


def trip_along(game: Game, model: Model, stride: Stride) -> Trip:
    if not (model.hidden or model.side is Side.XCOM):
        return Trip(stride)
    view = replace(full_view(game), measures=())
    if model.hidden:
        squad = view.within(model, FAR + stride.length, view.opponents(model))
        is_seen = squad and any(spotter(view, there, squad) for there in _passing(view, model, stride))
        return Trip(stride, [model] if is_seen else [])
    hidden = view.within(model, FAR + stride.length, (other for other in view.standing if other.hidden))
    if not hidden:
        return Trip(stride)
    gaps = {m.id: _gap(model, stride, Base(m.at, m.radius + model.radius)) for m in hidden}
    blocker = min(gaps, key=lambda id: gaps[id])
    is_blocked = gaps[blocker] < stride.length
    if is_blocked:
        stride = advance(view, model, stride.route.until(max(gaps[blocker] - ENEMY_GAP, 0)), math.inf)
    places = _passing(view, model, stride)
    found = [m for m in hidden if (is_blocked and m.id == blocker) or spotter(view, m, places)]
    return Trip(stride, found, is_blocked)


def spot_hidden(turn: Turn) -> None:
    if hidden := [model for model in turn.game.models.values() if model.hidden and model.standing]:
        view = full_view(turn.game)
        squad = view.opponents(hidden[0])
        reveal(turn, *[model for model in hidden if spotter(view, model, squad)])
