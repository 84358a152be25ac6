"""Finding the mistakes in a mission's places, objectives and triggers, before anybody plays it."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.content import Content, fault, look_up
from bot.engine.content.model import Faults
from bot.engine.text.labels import Refusal, say
from bot.kit.difficulty import Difficulty
from bot.kit.missions.plan import Kind, MissionPlan, Objective, Trigger, When

_OBJECTIVE_FORMS = {
    Kind.DESTROY: ("", "target escape?", "place count?"),
    Kind.REACH: ("place count?",),
    Kind.HOLD: ("place rounds",),
    Kind.RECOVER: ("carry place to",),
    Kind.RESCUE: ("carry place to?",),
    Kind.ESCORT: ("carry to", "target to"),
    Kind.CAPTURE: ("target count? escape?",),
    Kind.SURVIVE: ("rounds?",),
    Kind.EXTRACT: ("place count?",),
}
"""The sets of keys that each kind can be given. A key with a question mark may be left out."""
_TRIGGER_FORMS = {
    When.ROUND: ("round",),
    When.ENTER: ("place",),
    When.DOOR: ("place",),
    When.SIGHTING: ("group?",),
    When.DEATH: ("group?",),
    When.OBJECTIVE: ("objective",),
    When.FAILURE: ("objective",),
}
_OBJECTIVE_KEYS = ("target", "place", "carry", "to", "count", "rounds", "escape")
_TRIGGER_KEYS = ("round", "place", "group", "objective")
_ACTIONS = ("narrate", "terrain", "reinforce", "reveal", "add_objective")


@contextmanager
def _at(*place: str | int) -> Iterator[None]:
    """Give a place in the file to whatever is refused inside."""
    try:
        yield
    except Faults as error:
        raise Faults([([*place, *within], cause) for within, cause in error.faults]) from None
    except Refusal as refusal:
        raise fault(place, refusal.reason) from None


def check_plan(plan: MissionPlan) -> None:
    """Raise `fault`, with a place that starts at the plan's own keys."""
    for id, place in plan.places.items():
        with _at("places", id, "at"):
            plan.read_position(place.at)
    for id, objective in plan.objectives.items():
        with _at("objectives", id):
            _check_objective(plan, objective)
    for index, trigger in enumerate(plan.triggers):
        with _at("triggers", index):
            _check_trigger(plan, trigger)
    later = {trigger.add_objective for trigger in plan.triggers}
    if plan.objectives and all(each.optional or id in later for id, each in plan.objectives.items()):
        raise fault(["objectives"], say("plan-needs-main"))


def _check_form(thing: Content, kind: str, forms: tuple[str, ...], keys: tuple[str, ...]) -> None:
    given = [key for key in keys if getattr(thing, key) is not None]
    form = max(forms, key=lambda form: sum(key.rstrip("?") in given for key in form.split())).split()
    for key in given:
        if key not in form and f"{key}?" not in form:
            raise fault([key], say("plan-key-unused", kind=kind))
    for key in form:
        if not key.endswith("?") and key not in given:
            raise fault([key], say("content-missing"))


def _check_names(plan: MissionPlan, thing: Content, *, places: str, groups: str, rounds: str) -> None:
    known_groups = {force.group: force for force in plan.forces if force.group}
    for keys, known in ((places, plan.places), (groups, known_groups)):
        for key in keys.split():
            if id := getattr(thing, key):
                look_up(dict.fromkeys(known), id, [key])
    for key in rounds.split():
        if (getattr(thing, key) or 0) > plan.rounds:
            raise fault([key], say("plan-past-the-end", rounds=plan.rounds))


def _check_objective(plan: MissionPlan, objective: Objective) -> None:
    _check_form(objective, objective.kind.value, _OBJECTIVE_FORMS[objective.kind], _OBJECTIVE_KEYS)
    _check_names(plan, objective, places="place to escape", groups="target protect", rounds="rounds by_round")
    if objective.secret and not objective.optional:
        raise fault(["secret"], say("plan-secret-main"))
    if objective.kind is Kind.SURVIVE and not (objective.rounds or objective.optional):
        raise fault(["rounds"], say("content-missing"))
    targets = [force for force in plan.forces if force.group == objective.target]
    if objective.target and not any(force.comes_against(1, Difficulty.EASY) for force in targets):
        raise fault(["target"], say("plan-target-may-be-absent"))


def _check_trigger(plan: MissionPlan, trigger: Trigger) -> None:
    _check_form(trigger, trigger.when.value, _TRIGGER_FORMS[trigger.when], _TRIGGER_KEYS)
    _check_names(plan, trigger, places="place", groups="group reinforce reveal", rounds="round")
    if not any(getattr(trigger, key) for key in _ACTIONS):
        raise Refusal(say("plan-trigger-does-nothing", keys=_ACTIONS))
    for key in ("objective", "add_objective"):
        if id := getattr(trigger, key):
            look_up(plan.objectives, id, [key])
    if trigger.place and trigger.when is When.DOOR:
        with _at("place"):
            plan.check_door(plan.places[trigger.place])
    for id, terrain in trigger.terrain.items():
        with _at("terrain", id):
            plan.check_terrain(look_up(plan.places, id, []), terrain)
