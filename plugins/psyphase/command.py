"""Who gives orders to which model, and when: the picks and checks that every action shares."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from bot.api import Actor, Ask, Check, Option, Text, in_mission, move, named, say
from plugins.psyphase.cards import abridged, inches
from plugins.psyphase.field import Field
from plugins.psyphase.sequence import Phase, Side
from plugins.psyphase.state import Model

F = TypeVar("F", bound=Callable[..., None])
Bar = Callable[[Field, Model], Text | None]
"""Says why a model cannot do something, or gives None."""


def in_play(field: Field) -> Text | None:
    return in_mission(field) or (say("battle-decided") if field.ending else None)


def in_phase(*phases: Phase) -> Callable[[Field], Text | None]:
    def why_not(field: Field) -> Text | None:
        if (reason := in_play(field)) or field.phase in phases:
            return reason
        return say("wrong-phase", now=named(field.phase), wanted=[named(phase) for phase in phases])

    return why_not


def in_turn_of(side: Side) -> Callable[[Field], Text | None]:
    return lambda field: in_play(field) or _wrong_turn(field, side)


def _wrong_turn(field: Field, side: Side) -> Text | None:
    return None if side is field.side else say("wrong-turn", side=named(field.side))


def commander(field: Field, model: Model) -> Model | None:
    """The operative who plays an X-COM model: itself, its master, or else the first in the roster."""
    if model.side is Side.ALIENS:
        return None
    if model.operative:
        return model
    squad = [m for m in field.models.values() if m.operative and m.standing and m.side is Side.XCOM]
    return next((other for other in squad if other.id == model.master), squad[0] if squad else None)


def commanded(field: Field, character: str) -> list[Model]:
    """The operative, and then the others that they play."""
    me = field.models[character]
    return [me, *(m for m in field.standing if not m.operative and commander(field, m) is me)]


def out_of_action(model: Model) -> Text | None:
    if model.standing:
        return None
    return say("is-down" if model.deployed else "is-at-base", name=model.name)


def has_acted(model: Model) -> Text | None:
    return say("has-acted", name=model.name) if model.acted else None


def actors(field: Field) -> Iterator[Actor]:
    """Hidden aliens come first, since the phase does not wait for them."""
    for model in sorted(field.models.values(), key=lambda model: not model.hidden):
        if model.standing or (model.operative and not model.dead):
            player = commander(field, model)
            has_turn = not (out_of_turn(field, model) or model.acted or model.passed_until > field.step)
            yield Actor(model.id, model.name, player.id if player else "", has_turn)


def actor(ask: Ask[Field]) -> Model:
    return ask.view.models[ask.actor]


def out_of_turn(field: Field, model: Model) -> Text | None:
    return out_of_action(model) or _wrong_turn(field, model.side)


def unless(*bars: Bar) -> list[Check]:
    """A move's checks of the model that makes it."""

    def why_not(ask: Ask[Field]) -> Text | None:
        model = actor(ask)
        return out_of_action(model) or next(filter(None, (bar(ask.view, model) for bar in bars)), None)

    return [why_not]


def action(bar: Bar, *phases: Phase, **declaration: Any) -> Callable[[F], F]:
    """Declare a move that a model of either side makes in these phases of its own turn."""
    checks = unless(out_of_turn, bar)
    return move(during=in_phase(*phases), checks=checks, group="actions", any_unit=True, **declaration)


def reach_bar(field: Field, model: Model, target: Model, reach: float) -> Text | None:
    distance = field.distance(model, target)
    if distance > reach:
        return say("out-of-range", name=target.name, distance=inches(distance), range=inches(reach))
    return None if field.sees(model, target) else say("out-of-sight", name=target.name)


def is_friend(model: Model, other: Model) -> bool:
    """To X-COM, its own people are friends even under alien control."""
    return other.side is model.side or (model.side is Side.XCOM and other.origin is Side.XCOM)


def friendly_fire(model: Model, struck: Iterable[Model]) -> Text | None:
    """The warning for an attack that would strike these models."""
    friends = [other.name for other in struck if is_friend(model, other)]
    return say("friendly-fire", names=abridged(friends)) if friends else None


def model_option(field: Field, model: Model, other: Model, why_not: Text | None) -> Option:
    """Another model as a choice for this one."""
    words = None if is_friend(model, other) else say("words-enemy")
    distance = field.distance(model, other) if other.standing else None
    return Option(
        other.id, other.name, other, why_not=why_not, rare=other.dead, distance=distance, words=words
    )


def targets(field: Field, model: Model, bar: Callable[[Model], Text | None]) -> list[Option]:
    """Its enemies, nearest first. The fallen are kept, so that a late click is told what happened."""
    fallen = [m for m in field.models.values() if m.dead and not m.hidden and m.side is not model.side]
    found = [(other, out_of_action(other) or bar(other)) for other in field.enemies(model) + fallen]
    return [model_option(field, model, other, why) for other, why in found]
