"""A mission's plan, and the mistakes in it that are found before anybody plays it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar

from pydantic import Field

from bot.engine.content import Content, Id, Name, Prose, fault, look_up
from bot.engine.content.model import Faults
from bot.engine.display.drawing import Point
from bot.engine.text.labels import Refusal, say
from bot.kit.difficulty import Difficulty
from bot.kit.library import Checked
from bot.kit.missions.parts import (
    DEFAULT_ROUNDS,
    OBJECTIVE_LIMIT,
    PLACE_LIMIT,
    TRIGGER_LIMIT,
    ForceEntry,
    NamedPlace,
    Objective,
    ObjectiveKind,
    Round,
    Trigger,
    When,
)

_OBJECTIVE_FORMS = {
    ObjectiveKind.DESTROY: ("", "target escape?", "place count?"),
    ObjectiveKind.REACH: ("place count?",),
    ObjectiveKind.HOLD: ("place rounds",),
    ObjectiveKind.RECOVER: ("carry place to",),
    ObjectiveKind.RESCUE: ("carry place to?",),
    ObjectiveKind.ESCORT: ("carry to", "target to"),
    ObjectiveKind.CAPTURE: ("target count? escape?",),
    ObjectiveKind.SURVIVE: ("rounds?",),
    ObjectiveKind.EXTRACT: ("place count?",),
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


class MissionPlan(Checked):
    """A mission in a content file. A ruleset adds its field, and its list of `ForceEntry`."""

    forces_key: ClassVar[str]
    """The name of that list."""

    name: Name
    briefing: Prose = ""
    rounds: Round = DEFAULT_ROUNDS
    """When this round ends, the mission is lost."""
    places: dict[Id, NamedPlace] = Field(default_factory=dict, max_length=PLACE_LIMIT)
    objectives: dict[Id, Objective] = Field(default_factory=dict, max_length=OBJECTIVE_LIMIT)
    triggers: list[Trigger] = Field(default_factory=list, max_length=TRIGGER_LIMIT)

    @property
    def forces(self) -> Sequence[ForceEntry]:
        forces: Sequence[ForceEntry] = getattr(self, self.forces_key)
        return forces

    def read_position(self, text: str) -> Point:
        """Raise `Refusal` for one that is not on this field. With no map, it is a count of steps ahead."""
        if not re.fullmatch("[0-9]", text.strip()):
            raise Refusal(say("plan-not-steps"))
        return int(text), 0

    def check_terrain(self, place: NamedPlace, terrain: str) -> None:
        """Raise `Refusal` unless a trigger can change this place into that."""
        raise Refusal(say("plan-no-terrain"))

    def check_door(self, place: NamedPlace) -> None:
        """Raise `Refusal` unless there is a door at this place."""
        raise Refusal(say("plan-no-door"))

    def is_ally(self, force: Any, library: Any) -> bool:
        return False

    def check(self, library: Any, id: str) -> None:
        for key, place in self.places.items():
            with _at("places", key, "at"):
                self.read_position(place.at)
        for key, objective in self.objectives.items():
            with _at("objectives", key):
                _check_objective(self, objective, library)
        for index, trigger in enumerate(self.triggers):
            with _at("triggers", index):
                _check_trigger(self, trigger)
        later = {trigger.add_objective for trigger in self.triggers}
        if self.objectives and all(each.optional or key in later for key, each in self.objectives.items()):
            raise fault(["objectives"], say("plan-needs-main"))


@contextmanager
def _at(*place: str | int) -> Iterator[None]:
    """Give a place in the file to whatever is refused inside."""
    try:
        yield
    except Faults as error:
        raise Faults([([*place, *within], cause) for within, cause in error.faults]) from None
    except Refusal as refusal:
        raise fault(place, refusal.reason) from None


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


def _check_objective(plan: MissionPlan, objective: Objective, library: Any) -> None:
    _check_form(objective, objective.kind.value, _OBJECTIVE_FORMS[objective.kind], _OBJECTIVE_KEYS)
    _check_names(plan, objective, places="place to escape", groups="target protect", rounds="rounds by_round")
    if objective.secret and not objective.optional:
        raise fault(["secret"], say("plan-secret-main"))
    if objective.kind is ObjectiveKind.SURVIVE and not (objective.rounds or objective.optional):
        raise fault(["rounds"], say("content-missing"))
    targets = [force for force in plan.forces if force.group == objective.target]
    if objective.target and not any(force.comes_against(1, Difficulty.EASY) for force in targets):
        raise fault(["target"], say("plan-target-may-be-absent"))
    needs_allies = objective.kind is ObjectiveKind.ESCORT
    if objective.target and any(plan.is_ally(force, library) != needs_allies for force in targets):
        raise fault(["target"], say("plan-needs-allies" if needs_allies else "plan-needs-enemies"))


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
