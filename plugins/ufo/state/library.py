"""A campaign's templates: classes, weapons, enemies, custom moves and ready missions."""

from enum import StrEnum, auto
from typing import Self

from pydantic import BaseModel, Field, model_validator

from bot.api import Label
from plugins.ufo.state.fighters import Condition
from plugins.ufo.state.kit import Item, Weapon
from plugins.ufo.state.terms import Band, Stat

STAT_ARRAY = [-1, 0, 1, 1, 2]


class Aim(StrEnum):
    """Whom a custom move is made on."""

    SELF = auto()
    ALLY = auto()
    ENEMY = auto()


class Whom(StrEnum):
    TARGET = auto()
    SELF = auto()
    TEAM = auto()


class Does(StrEnum):
    HEALTH = auto()
    STRESS = auto()
    GEAR = auto()
    ARMOUR = auto()
    INSPIRATION = auto()
    COVER = auto()
    FORWARD = auto()
    DICE = auto()
    ACTION = auto()
    FIRE = auto()
    RETURN_FIRE = auto()
    SUPPRESS = auto()
    EXPOSE = auto()
    CONCEAL = auto()
    RULING = auto()


class Effect(BaseModel, extra="forbid"):
    does: Does
    amount: int = Field(default=0, ge=-6, le=6)
    whom: Whom = Whom.TARGET


class Result(BaseModel, extra="forbid"):
    text: Label = ""
    effects: list[Effect] = []


class CustomMove(BaseModel, extra="forbid"):
    name: Label
    stat: Stat
    aim: Aim = Aim.SELF
    earns_xp: bool = True
    results: dict[Band, Result]

    def result(self, band: Band) -> Result:
        return self.results.get(band, Result())


class Role(BaseModel, extra="forbid"):
    """A class template."""

    name: Label
    stats: dict[Stat, int]
    weapon: str
    item: str
    move: str
    medic: bool = False
    """May operate."""

    @model_validator(mode="after")
    def _has_the_array(self) -> Self:
        if sorted(self.stats.values()) != STAT_ARRAY:
            raise ValueError("a class has the stats +2, +1, +1, 0 and -1")
        return self


class Species(BaseModel, extra="forbid"):
    """An enemy template."""

    name: Label
    health: int = Field(ge=1)
    stress: int = Field(ge=1)
    armour: int = Field(default=0, ge=0)
    headcount: int = Field(default=1, ge=1)
    weapon: Weapon
    conditions: list[Condition] = []
    loot: Item | None = None


class Cover(BaseModel, extra="forbid"):
    id: str = ""
    name: Label
    level: int = Field(ge=1)


class Force(BaseModel, extra="forbid"):
    template: str
    count: int = Field(default=1, ge=1)
    hidden: bool = False
    cover: int = Field(default=0, ge=0)


class Plan(BaseModel, extra="forbid"):
    """A mission that is ready to start."""

    name: Label
    briefing: Label = ""
    soil: bool = True
    supply_distance: int = Field(default=0, ge=0)
    cover: list[Cover] = []
    enemies: list[Force] = []


class Library(BaseModel, extra="forbid"):
    classes: dict[str, Role] = {}
    weapons: dict[str, Weapon] = {}
    items: dict[str, Item] = {}
    moves: dict[str, CustomMove] = {}
    enemies: dict[str, Species] = {}
    plans: dict[str, Plan] = {}

    @model_validator(mode="after")
    def _names_what_is_there(self) -> Self:
        unknown = [
            *(role.weapon for role in self.classes.values() if role.weapon not in self.weapons),
            *(role.item for role in self.classes.values() if role.item not in self.items),
            *(role.move for role in self.classes.values() if role.move not in self.moves),
            *(f.template for p in self.plans.values() for f in p.enemies if f.template not in self.enemies),
        ]
        if unknown:
            raise ValueError(f"no such template: {', '.join(unknown)}")
        return self
