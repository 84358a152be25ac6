"""What a campaign stores."""

# Ruff cannot see that `Model` is a pydantic model, whose defaults are copied.
# ruff: noqa: RUF012

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel

from bot.api import Editable, Label, MissionGame, MissionState, Outcome, Point, Shelf
from plugins.psyphase.profiles import STAT_LIMIT, Piece, Power, Profile, Stat, Trait, Weapon
from plugins.psyphase.sequence import Side
from plugins.psyphase.sight import Outline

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


class Smash(StrEnum):
    """Whether a model with Smash trades its attacks for one at double Strength."""

    BEST = auto()
    ALWAYS = auto()
    NEVER = auto()


class Effect(BaseModel):
    name: Label
    until: int
    stats: dict[Stat, int] = {}
    traits: list[Trait] = []


class Model(Profile):
    """A figure on the table. It is wholly public, or wholly hidden. Each `until` is a step of play."""

    id: str
    operative: bool = False
    number: int = 0
    """Its mark on the map. An alien has none until it is first seen."""
    deployed: bool = False
    hidden: bool = False
    kind: Label = ""
    """Its profile's name. With its number, that names a model that is nobody's character."""
    at: Point = (0, 0)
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
        return Outline(self.at, self.radius, self.stature)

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


class Gear(BaseModel):
    id: str
    weapon: str
    owner: str
    at: Point


class Measure(BaseModel):
    """The GM's word on what lies between two models. It holds until either moves."""

    source: str
    target: str
    distance: float | None = None
    concealment: int | None = None


class Casting(BaseModel):
    """A manifested power that waits for Deny the Witch."""

    id: str
    caster: str
    target: str
    power: str
    charges: int
    asked: list[str] = []
    committed: dict[str, int] = {}


class Battle(MissionState):
    size: Point
    landing: Point
    pieces: list[Piece]
    step: int = 0
    headed: int = 0
    """The latest step that a card has named."""
    gear: list[Gear] = []
    measures: list[Measure] = []
    melees: list[tuple[str, str]] = []
    castings: list[Casting] = []
    fallen: list[str] = []
    aliens_seen: int = 0
    aliens_hidden: int = 0
    instinct_until: int = 0
    lull: bool = False
    """A whole round has gone by with nobody to ask, so this phase waits for the players' word."""
    round_entry: int = 0
    denial_entry: int = 0
    """The journal entries in which this round began, and in which a power last stopped waiting."""

    @property
    def winner(self) -> Side | None:
        if self.ending is None:
            return None
        return Side.XCOM if self.ending.outcome is Outcome.SUCCESS else Side.ALIENS


class Game(MissionGame):
    own: Shelf = {}
    weapons: dict[str, Weapon] = {}
    powers: dict[str, Power] = {}
    """Copies of those in play, which neither an upload nor a new release changes."""
    models: dict[str, Model] = {}
    battle: Battle | None = None

    @property
    def mission(self) -> Battle:
        """The battle, for rules that run only during one."""
        assert self.battle is not None
        return self.battle
