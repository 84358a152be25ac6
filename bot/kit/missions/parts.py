"""The parts of a mission in a content file: forces, places, objectives and triggers."""

from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from bot.engine.content import Content, Id, Name, Prose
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


class ForceEntry(Content):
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


class ObjectiveKind(StrEnum):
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
    kind: ObjectiveKind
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
