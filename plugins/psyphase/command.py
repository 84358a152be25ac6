"""Who gives orders to which model, and when: the picks and checks that every action shares."""

from collections.abc import Callable, Iterable

from bot.api import Ask, Option, Pick, Text, named, say
from plugins.psyphase.cards import abridged, inches
from plugins.psyphase.field import Field
from plugins.psyphase.sequence import Phase, Side
from plugins.psyphase.state import Model

Bar = Callable[[Field, Model], Text | None]
"""Says why a model cannot do something, or gives None."""


def in_mission(field: Field) -> Text | None:
    return say("no-mission") if field.mission is None else None


def at_base(field: Field) -> Text | None:
    return None if field.mission is None else say("mission-under-way")


def in_play(field: Field) -> Text | None:
    return in_mission(field) or (say("battle-decided") if field.winner else None)


def in_phase(side: Side, *phases: Phase) -> Callable[[Field], Text | None]:
    """With no phases, any phase of that side's turn will do."""

    def why_not(field: Field) -> Text | None:
        if reason := in_play(field):
            return reason
        if field.side is not side:
            return say("wrong-turn", side=named(field.side))
        if phases and field.phase not in phases:
            return say("wrong-phase", now=named(field.phase), wanted=[named(phase) for phase in phases])
        return None

    return why_not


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


def mine(bar: Bar) -> Pick:
    """The model that a player's move is made with: their operative, unless only another can."""

    def why_not(field: Field, model: Model) -> Text | None:
        controlled = say("is-controlled", name=model.name) if model.side is Side.ALIENS else None
        return out_of_action(model) or controlled or bar(field, model)

    def options(ask: Ask[Field]) -> list[Option]:
        return [Option(m.id, m.name, m, why_not=why_not(ask.view, m)) for m in commanded(ask.view, ask.actor)]

    return Pick(options, first=True)


def theirs(bar: Bar) -> Pick:
    """The model that the GM moves. The hidden come first, since the phase does not wait for them."""

    def options(ask: Ask[Field]) -> list[Option]:
        aliens = sorted((m for m in ask.view.standing if m.side is Side.ALIENS), key=lambda m: not m.hidden)
        return [Option(m.id, m.name, m, why_not=bar(ask.view, m)) for m in aliens]

    return Pick(options, empty=say("no-aliens"))


def actor(ask: Ask[Field]) -> Model:
    model: Model = ask.args["model"]
    return model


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
