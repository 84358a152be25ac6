"""A model on the table, with its wounds, conditions and effects."""

# Ruff cannot see that `Model` is a pydantic model, whose defaults are copied.
# ruff: noqa: RUF012
from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel

from bot.api import Editable, Label, Point
from plugins.psyphase.content.profiles import STAT_LIMIT, Profile, Side, Stat, Trait
from plugins.psyphase.map.sight import Outline
from plugins.psyphase.state.sequence import side_at

PRONE_HEIGHT = 0.5


class Condition(StrEnum):
    GROUNDED = auto()
    FALLING_BACK = auto()
    CONTROLLED = auto()
    SHAKEN = auto()
    STUNNED = auto()
    IMMOBILISED = auto()


class Deed(StrEnum):
    """Something done in this turn that bears on the rest of it."""

    MOVED = auto()
    RAN = auto()
    FIRED_HEAVY = auto()
    """A Rapid Fire or Heavy weapon."""
    CHARGED = auto()
    FIRED_OVERWATCH = auto()


class Smash(StrEnum):
    """Whether a model with Smash trades its attacks for one at double Strength."""

    BEST = auto()
    ALWAYS = auto()
    NEVER = auto()


class Effect(BaseModel):
    """What a power or an Overload adds to a model for a time."""

    name: Label
    until: int
    stats: dict[Stat, int] = {}
    traits: list[Trait] = []


class Model(Profile):
    """A figure on the table. It is wholly public, or wholly hidden. Each `until` is a step of play.

    The debrief resets most of these fields, so a value that outlasts a mission belongs in `Profile`.
    """

    id: str
    operative: bool = False
    number: int = 0
    """Its number on the map. An alien has none until it is first seen."""
    deployed: bool = False
    hidden: bool = False
    kind: Label = ""
    """Its profile's name. A model that is not an operative is called by this and its number."""
    at: Point = (0, 0)
    elevation: float = 0
    """The height of the piece that it stands on."""
    came_from: Point | None = None
    wounds: Annotated[int, Editable(0, STAT_LIMIT, message="gauge-wounds")]
    dead: bool = False
    conditions: dict[Condition, int] = {}
    master: str = ""
    smash: Smash = Smash.BEST
    effects: list[Effect] = []
    reloading: dict[str, int] = {}
    pool: Annotated[int, Editable(0, STAT_LIMIT, message="gauge-pool")] = 0
    tried: list[str] = []
    locked: list[str] = []
    acted: bool = False
    passed_until: int = 0
    absent_until: int = 0
    deeds: list[Deed] = []
    travelled: float = 0
    hurt: int = 0
    """Wounds taken in this phase."""
    bewitched: bool = False
    """An alien power has worked on it in this phase."""
    witnesses: dict[str, int] = {}
    """The soldiers who were near when it was hurt or bewitched in this phase, and the wounds each saw."""

    @property
    def side(self) -> Side:
        return (
            self.origin.other if self.conditions and Condition.CONTROLLED in self.conditions else self.origin
        )

    @property
    def standing(self) -> bool:
        return self.deployed and self.wounds > 0

    @property
    def is_psyker(self) -> bool:
        return self.stats.get(Stat.LEVEL, 0) > 0

    @property
    def stature(self) -> float:
        return min(self.height, PRONE_HEIGHT) if Condition.GROUNDED in self.conditions else self.height

    @property
    def outline(self) -> Outline:
        return Outline(self.at, self.radius, self.stature, self.elevation)

    def has_turn_at(self, step: int) -> bool:
        """Whether it is its side's turn, and it has neither acted nor passed in this phase."""
        return not self.acted and self.passed_until <= step and self.side is side_at(step) and self.standing

    def stat(self, stat: Stat) -> int:
        base = self.stats.get(stat, 0)
        if not self.effects:
            return base
        changes = [effect.stats[stat] for effect in self.effects if stat in effect.stats]
        if stat is Stat.INVULNERABLE:
            return min(filter(None, [base, *changes]), default=0)
        return max(min(base, 1), base + sum(changes))

    def has(self, trait: Trait) -> bool:
        return trait in self.traits or any(trait in effect.traits for effect in self.effects)

    def gain(self, effect: Effect) -> None:
        """The same effect twice is renewed, not doubled."""
        self.effects = [*(other for other in self.effects if other.name != effect.name), effect]

    def suffer(self, condition: Condition, until: int) -> None:
        self.conditions[condition] = max(until, self.conditions.get(condition, 0))

    def did(self, deed: Deed) -> None:
        if deed not in self.deeds:
            self.deeds.append(deed)
