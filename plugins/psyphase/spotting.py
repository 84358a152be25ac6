"""Finding the hidden aliens."""

import math
from dataclasses import replace

from bot.api import say
from plugins.psyphase.bases import Base
from plugins.psyphase.cards import Play, position
from plugins.psyphase.field import FAR, Field
from plugins.psyphase.placing import ENEMY_GAP, give_number
from plugins.psyphase.profiles import Trait
from plugins.psyphase.sequence import Side
from plugins.psyphase.state import Game, Model
from plugins.psyphase.strides import Stride, advance
from plugins.psyphase.views import whole

_GLANCE = 0.5
"""The inches of a move between one look round and the next."""


def reveal(turn: Play, *models: Model) -> None:
    found = [model for model in models if model.hidden]
    for model in found:
        model.hidden, model.came_from = False, None
        give_number(turn.game, model)
    if found:
        turn.seal()
        first, *rest = (say("model-at", name=model.name, at=position(model.at)) for model in found)
        turn.title(say("spotted", model=first))
        if rest:
            turn.tell(say("also-spotted", models=rest))


def spotter(field: Field, model: Model, enemies: list[Model]) -> Model | None:
    return next((other for other in field.within(model, FAR, enemies) if field.sees(other, model)), None)


def _passing(model: Model, stride: Stride) -> list[Model]:
    """The model as it stands at each look round."""
    lengths = (stride.length - back * _GLANCE for back in range(math.ceil(stride.length / _GLANCE)))
    return [model.model_copy(update={"at": stride.route.point_at(length)}) for length in lengths]


def _gap(model: Model, stride: Stride, base: Base) -> float:
    """How far it gets before a base stops it. A flyer minds only one that it would land on."""
    is_overflown = model.has(Trait.FLYER) and not base.covers(stride.end)
    return math.inf if is_overflown else stride.route.clear_for([base])


def scout(game: Game, model: Model, stride: Stride) -> tuple[Stride, list[Model]]:
    """The stride as it turns out, and the hidden who are seen on the way, of whom the mover may be one."""
    if not (model.hidden or model.side is Side.XCOM):
        return stride, []
    field = replace(whole(game), measures=())
    if model.hidden:
        squad = field.within(model, FAR + stride.length, field.opponents(model))
        is_seen = squad and any(spotter(field, there, squad) for there in _passing(model, stride))
        return stride, [model] if is_seen else []
    lurkers = field.within(model, FAR + stride.length, (other for other in field.standing if other.hidden))
    if not lurkers:
        return stride, []
    gaps = {m.id: _gap(model, stride, Base(m.at, m.radius + model.radius)) for m in lurkers}
    blocker = min(gaps, key=lambda id: gaps[id])
    is_blocked = gaps[blocker] < stride.length
    if is_blocked:
        stride = advance(field, model, stride.route.until(max(gaps[blocker] - ENEMY_GAP, 0)), math.inf)
    places = _passing(model, stride)
    return stride, [m for m in lurkers if (is_blocked and m.id == blocker) or spotter(field, m, places)]


def spot(turn: Play) -> None:
    if hidden := [model for model in turn.game.models.values() if model.hidden and model.standing]:
        field = whole(turn.game)
        squad = field.opponents(hidden[0])
        reveal(turn, *[model for model in hidden if spotter(field, model, squad)])
