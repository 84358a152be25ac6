"""The GM's standing intents for the opposing side's units."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from bot.engine.display.drawing import Point
from bot.engine.moves.declaration import By, move
from bot.engine.moves.params import Ask, Option, Pick
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Label, Text, joined, named, say
from bot.kit.policy.candidates import Troop
from bot.kit.policy.memory import StandingIntent
from bot.kit.policy.playing import current_plan, policy_of
from bot.kit.policy.review import GROUP, PlanReview, draw_up

_MOST_NAMED = 6


class Subject(NamedTuple):
    """What is guarded or hunted. With neither a unit nor a place: each one's own place, or the squad."""

    name: Label = ""
    unit: str = ""
    at: Point | None = None


def _troops(ask: Ask[Any]) -> list[Troop]:
    is_mission = ask.rules.status(ask.view).round is not None
    return list(policy_of(ask.rules).troops(ask.view)) if is_mission else []


def _groups(ask: Ask[Any]) -> Iterator[Option]:
    """All of them, each kind, and each one."""
    troops = [troop for troop in _troops(ask) if troop.opposing]
    kinds: dict[str, list[Troop]] = {}
    for troop in troops:
        kinds.setdefault(repr(troop.kind), []).append(troop)
    if len(troops) > 1:
        yield Option("all", say("intent-everyone"), troops)
    for kind in kinds.values():
        if kind[0].kind and 1 < len(kind) < len(troops):
            yield Option(f"like-{kind[0].id}", say("intent-kind", kind=kind[0].kind, count=len(kind)), kind)
    yield from (Option(troop.id, troop.name, [troop]) for troop in troops)


def _subjects(ask: Ask[Any]) -> Iterator[Option]:
    intent = ask.args["intent"]
    is_guard = intent is StandingIntent.GUARD
    if not (is_guard or intent is StandingIntent.HUNT):
        yield Option("none", say("no-option"), Subject())
        return
    default = say("intent-own-place" if is_guard else "intent-squad")
    yield Option("default", default, Subject(default))
    if is_guard:
        for id, name, at in policy_of(ask.rules).landmarks(ask.view):
            yield Option(id, name, Subject(name, at=at))
    for troop in _troops(ask):
        if troop.opposing == is_guard:
            yield Option(troop.id, troop.name, Subject(troop.name, troop.id, troop.at))


def _typed_place(ask: Ask[Any], typed: str) -> Option | None:
    is_guard = ask.args["intent"] is StandingIntent.GUARD
    at = policy_of(ask.rules).read_place(ask.view, typed) if is_guard else None
    return Option(typed, typed, Subject(typed, at=at)) if at else None


@move(by=By.GM, group=GROUP)
def set_intent(
    turn: Turn[Any],
    units: Annotated[list[Troop], Pick(_groups, empty=say("intent-nobody"))],
    intent: StandingIntent,
    subject: Annotated[Subject, Pick(_subjects, first=True, typed=_typed_place)],
) -> None:
    policy = policy_of(turn.rules)
    memory = policy.memory(turn.game)
    assert memory
    for troop in units:
        mind = memory.mind(troop.id)
        mind.intent, mind.subject = intent, subject.unit
        if intent is StandingIntent.GUARD:
            x, y = subject.at or troop.at
            mind.post = float(x), float(y)
    if intent is StandingIntent.HUNT:
        # The order is a tip-off: the hunters learn where their quarry is now, but not where it goes.
        for enemy in policy.troops(turn.rules.gm_view(turn.game)):
            if not enemy.opposing and subject.unit in ("", enemy.id):
                memory.hear(enemy.id, enemy.at, [troop.id for troop in units])
    turn.title(say("intent-set"), "gm")
    turn.tell(say("pair", name=_names(units), value=joined(named(intent), subject.name)), "gm")
    if (plan := current_plan(policy, turn.game)) and turn.waiting(PlanReview):
        ids = {troop.id for troop in units}
        plan.turns = {cue: each for cue, each in plan.turns.items() if each.unit not in ids}
        draw_up(turn)


def _names(units: list[Troop]) -> list[str | Text]:
    more = [say("and-more", count=len(units) - _MOST_NAMED)] * (len(units) > _MOST_NAMED)
    return [*(troop.name for troop in units[:_MOST_NAMED]), *more]
