"""What every model's move shares: who controls the model, when it may act, and its targets."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from bot.api import Actor, Ask, Check, Option, Pick, Text, in_mission, move, named, say
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.rules.wording import inches, short_list
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import View

F = TypeVar("F", bound=Callable[..., None])
WhyNot = Callable[[View, Model], Text | None]
"""Says why a model cannot do something, or gives None."""


def in_play(view: View) -> Text | None:
    return in_mission(view) or (say("battle-decided") if view.ending else None)


def in_phase(*phases: Phase) -> Callable[[View], Text | None]:
    def why_not(view: View) -> Text | None:
        if (reason := in_play(view)) or view.phase in phases:
            return reason
        return say("wrong-phase", now=named(view.phase), wanted=[named(phase) for phase in phases])

    return why_not


def in_turn_of(side: Side) -> Callable[[View], Text | None]:
    return lambda view: in_play(view) or _wrong_turn(view, side)


def _wrong_turn(view: View, side: Side) -> Text | None:
    return None if side is view.side else say("wrong-turn", side=named(view.side))


def controller_of(view: View, model: Model) -> Model | None:
    """The operative whose player plays a model: itself, its mind controller, or the first in the roster."""
    if model.side is Side.ALIENS:
        return None
    if model.operative:
        return model
    squad = [m for m in view.models.values() if m.operative and m.standing and m.side is Side.XCOM]
    return next((other for other in squad if other.id == model.master), squad[0] if squad else None)


def controlled_by(view: View, character: str) -> list[Model]:
    """An operative, followed by the other models that their player controls."""
    me = view.models[character]
    return [me, *(m for m in view.standing if not m.operative and controller_of(view, m) is me)]


def out_of_action(model: Model) -> Text | None:
    if model.standing:
        return None
    return say("is-down" if model.deployed else "is-at-base", name=model.name)


def has_acted(model: Model) -> Text | None:
    return say("has-acted", name=model.name) if model.acted else None


def actors(view: View) -> Iterator[Actor]:
    """Hidden aliens come first, since the phase does not wait for them."""
    models = sorted(view.models.values(), key=lambda model: not model.hidden)
    return filter(None, (as_actor(view, model) for model in models))


def as_actor(view: View, model: Model) -> Actor | None:
    if not (model.standing or (model.operative and not model.dead)):
        return None
    player = controller_of(view, model)
    has_turn = model.has_turn_at(view.step) and (view.phase is not Phase.PSYCHIC or model.pool > 0)
    return Actor(model.id, model.name, player.id if player else "", has_turn)


def actor(ask: Ask[View]) -> Model:
    return ask.view.models[ask.actor]


def out_of_turn(view: View, model: Model) -> Text | None:
    return out_of_action(model) or _wrong_turn(view, model.side)


def unless(*reasons: WhyNot) -> list[Check]:
    """A move's checks of the model that makes it."""

    def why_not(ask: Ask[View]) -> Text | None:
        model = actor(ask)
        return out_of_action(model) or next(
            filter(None, (why_cannot(ask.view, model) for why_cannot in reasons)), None
        )

    return [why_not]


def action(why_cannot: WhyNot, *phases: Phase, **declaration: Any) -> Callable[[F], F]:
    """Declare a move that a model of either side makes in these phases of its own turn."""
    checks = unless(out_of_turn, why_cannot)
    return move(during=in_phase(*phases), checks=checks, group="actions", any_unit=True, **declaration)


def why_cannot_reach(view: View, model: Model, target: Model, reach: float) -> Text | None:
    distance = view.distance(model, target)
    if distance > reach:
        return say("out-of-range", name=target.name, distance=inches(distance), range=inches(reach))
    return None if view.sees(model, target) else say("out-of-sight", name=target.name)


def is_friend(model: Model, other: Model) -> bool:
    """To X-COM, its own people are friends even under alien control."""
    return other.side is model.side or (model.side is Side.XCOM and other.origin is Side.XCOM)


def friendly_fire(model: Model, struck: Iterable[Model]) -> Text | None:
    """The warning for an attack that would strike these models."""
    friends = [other.name for other in struck if is_friend(model, other)]
    return say("friendly-fire", names=short_list(friends)) if friends else None


def model_option(view: View, model: Model, other: Model, why_not: Text | None) -> Option:
    """Another model as a choice for this one."""
    words = None if is_friend(model, other) else say("words-enemy")
    distance = view.distance(model, other) if other.standing else None
    return Option(
        other.id, other.name, other, why_not=why_not, rare=other.dead, distance=distance, words=words
    )


def enemy_options(
    view: View, model: Model, why_cannot: Callable[[Model], Text | None], only: str = ""
) -> list[Option]:
    """A model's enemies, nearest first. Dead ones are listed so that a late click is told why it fails."""
    fallen = [m for m in view.models.values() if m.dead and not m.hidden and m.side is not model.side]
    others = (other for other in view.enemies(model) + fallen if only in ("", other.id))
    return [model_option(view, model, other, out_of_action(other) or why_cannot(other)) for other in others]


def target_pick(targets: Callable[[Ask[View], str], list[Option]]) -> Pick:
    """`targets` may leave out all but the one whose id it is given, which spares the bot many sight lines."""
    return Pick(
        lambda ask: targets(ask, ""),
        empty=say("no-enemies"),
        by_id=lambda ask, id: next((option for option in targets(ask, id) if option.id == id), None),
    )
