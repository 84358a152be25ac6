"""A mission as a content file gives it. A ruleset adds its field and its list of forces."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from bot.engine.content import Content, Id, Name, Prose
from bot.engine.display.drawing import Point
from bot.engine.text.labels import Refusal, say
from bot.kit.difficulty import Difficulty

DEFAULT_ROUNDS = 15
ROUND_LIMIT = 99
OBJECTIVE_LIMIT = 10
PLACE_LIMIT = 30
TRIGGER_LIMIT = 30

Round = Annotated[int, Field(ge=1, le=ROUND_LIMIT)]


def _as_text(value: Any) -> Any:
    """`3` and `[14, 5]` are as good as `"3"` and `"14, 5"`."""
    parts = value if isinstance(value, list) else [value]
    return ", ".join(map(str, parts)) if all(type(part) in (int, float) for part in parts) else value


Word = Annotated[str, Field(max_length=40), BeforeValidator(_as_text)]
"""A position or a kind of terrain, as the ruleset writes one."""


class Force(Content):
    """One entry in a mission's list of units. A ruleset adds what kind of unit it is, and where it stands."""

    group: Id | None = None
    """The name by which objectives and triggers refer to it. Several entries may share one."""
    min_squad: int = Field(default=1, ge=1, le=40)
    min_difficulty: Difficulty = Difficulty.EASY

    def comes_against(self, squad: int, difficulty: Difficulty) -> bool:
        """On easy a squad counts as one smaller, and on hard as one larger."""
        size = max(1, max(1, squad) + difficulty.step)
        return size >= self.min_squad and difficulty.step >= self.min_difficulty.step


class NamedPlace(Content):
    name: Name
    at: Word
    radius: float | None = Field(default=None, ge=0, le=100)
    """By default, an operative's reach."""


class Kind(StrEnum):
    DESTROY = auto()
    REACH = auto()
    HOLD = auto()
    RECOVER = auto()
    RESCUE = auto()
    ESCORT = auto()
    CAPTURE = auto()
    SURVIVE = auto()
    EXTRACT = auto()


class Objective(Content):
    kind: Kind
    name: Name | None = None
    optional: bool = False
    secret: bool = False
    target: Id | None = None
    """A group."""
    place: Id | None = None
    carry: Name | None = None
    """The thing or the person that an operative takes along."""
    to: Id | None = None
    count: int | None = Field(default=None, ge=1, le=40)
    rounds: Round | None = None

    by_round: Round | None = None
    protect: Id | None = None
    """It fails if a unit of this group falls."""
    escape: Id | None = None
    """It fails if a target gets to this place."""
    max_losses: int | None = Field(default=None, ge=0, le=40)

    @property
    def places(self) -> list[str]:
        return [id for id in (self.place, self.to, self.escape) if id]


class When(StrEnum):
    ROUND = auto()
    ENTER = auto()
    DOOR = auto()
    SIGHTING = auto()
    DEATH = auto()
    OBJECTIVE = auto()
    FAILURE = auto()


class Trigger(Content):
    """It fires once, and does everything that it lists."""

    when: When
    round: Round | None = None
    place: Id | None = None
    group: Id | None = None
    objective: Id | None = None

    narrate: Prose = ""
    terrain: dict[Id, Word] = Field(default_factory=dict, max_length=PLACE_LIMIT)
    """What each of these places becomes."""
    reinforce: Id | None = None
    reveal: Id | None = None
    add_objective: Id | None = None


class MissionPlan(Content):
    forces_key: ClassVar[str]
    """The name of the ruleset's field that lists its `Force`s."""

    name: Name
    briefing: Prose = ""
    rounds: Round = DEFAULT_ROUNDS
    """When this round ends, the mission is lost."""
    places: dict[Id, NamedPlace] = Field(default_factory=dict, max_length=PLACE_LIMIT)
    objectives: dict[Id, Objective] = Field(default_factory=dict, max_length=OBJECTIVE_LIMIT)
    triggers: list[Trigger] = Field(default_factory=list, max_length=TRIGGER_LIMIT)

    @property
    def forces(self) -> Sequence[Force]:
        forces: Sequence[Force] = getattr(self, self.forces_key)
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
