"""A campaign's templates: classes, weapons, enemies, custom moves and ready missions."""

import re
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from bot.api import (
    Content,
    ForceEntry,
    GeneratorLibrary,
    Id,
    MissionPlan,
    Name,
    NamedPlace,
    Prose,
    RefersTo,
    Refusal,
    Temperament,
    fault,
    say,
    things,
)
from plugins.ufo.state.equipment import ItemTemplate, WeaponTemplate
from plugins.ufo.state.fighters import DEFAULT_TEMPERAMENT, MOST_ENEMIES, MOST_STEPS, Condition
from plugins.ufo.state.terms import BEST_STAT, WORST_STAT, Band, Stat

PACKAGE = "plugins.ufo"
MOST_EFFECTS = 10
MOST_COVER = 24
MOST_AMOUNT = 99

Score = Annotated[int, Field(ge=WORST_STAT, le=BEST_STAT)]


class Where(StrEnum):
    """Where a custom move is made. At the base it is the turn's job."""

    MISSION = auto()
    BASE = auto()
    ANYWHERE = auto()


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
    RESOURCES = auto()
    RULING = auto()


class Effect(Content):
    does: Does
    amount: int = Field(default=0, ge=-MOST_AMOUNT, le=MOST_AMOUNT)
    whom: Whom = Whom.TARGET


class Result(Content):
    text: Prose = ""
    effects: list[Effect] = Field(default_factory=list, max_length=MOST_EFFECTS)


class CustomMove(Content):
    name: Name
    stat: Stat
    aim: Aim = Aim.SELF
    where: Where = Where.MISSION
    earns_xp: bool = True
    results: dict[Band, Result] = Field(default_factory=dict)

    def result(self, band: Band) -> Result:
        return self.results.get(band, Result())


class Stats(Content):
    strength: Score
    agility: Score
    mind: Score
    perception: Score
    empathy: Score

    def by_stat(self) -> dict[Stat, int]:
        return {Stat(stat): score for stat, score in self}


class ClassTemplate(Content):
    name: Name
    stats: Stats
    weapon: Annotated[Id, RefersTo("weapons")]
    item: Annotated[Id, RefersTo("items")]
    move: Annotated[Id, RefersTo("moves")]
    medic: bool = False
    """May operate."""
    offered: bool = True
    """To those who join. Players know nothing of a class that is not."""


class EnemyTemplate(Content):
    name: Name
    health: int = Field(ge=1, le=99)
    stress: int = Field(ge=1, le=99)
    armour: int = Field(default=0, ge=0, le=9)
    inspiration: int = Field(default=0, ge=0, le=9)
    headcount: int = Field(default=1, ge=1, le=60)
    conditions: list[Condition] = Field(default_factory=list, max_length=len(Condition))
    weapon: WeaponTemplate
    loot: ItemTemplate | None = None
    temperament: Annotated[Id, RefersTo("temperaments")] = DEFAULT_TEMPERAMENT


class CoverTemplate(Content):
    name: Name
    level: int = Field(ge=1, le=9)


class Cover(CoverTemplate):
    id: str


class Force(ForceEntry):
    template: Annotated[Id, RefersTo("enemies")]
    count: int = Field(default=1, ge=1, le=MOST_ENEMIES)
    hidden: bool = False
    cover: int = Field(default=0, ge=0, le=9)
    at: int = Field(default=1, ge=0, le=MOST_STEPS)
    calls: Annotated[Id, RefersTo("enemies")] | None = None
    """The help that each of them can call, once."""


class MissionTemplate(MissionPlan):
    forces_key = "enemies"

    soil: bool = True
    supply_distance: int = Field(default=0, ge=0, le=9)
    surprise: int = Field(default=0, ge=0, le=9)
    cover: list[CoverTemplate] = Field(default_factory=list, max_length=MOST_COVER)
    enemies: list[Force] = Field(default_factory=list, max_length=MOST_ENEMIES)

    def check_terrain(self, place: NamedPlace, terrain: str) -> None:
        if not re.fullmatch("[0-9]", terrain.strip()):
            raise Refusal(say("plan-not-cover"))

    def check(self, library: object, id: str) -> None:
        super().check(library, id)
        if sum(force.count for force in self.enemies) > MOST_ENEMIES:
            raise fault(["enemies"], say("over-limit", what=say("limit-enemies"), limit=MOST_ENEMIES))


class Library(GeneratorLibrary):
    package = PACKAGE
    enemies_key = "enemies"
    files = ("content/library.toml", "content/forces.toml", "content/missions.toml")

    missions: dict[Id, MissionTemplate] = things()
    enemies: dict[Id, EnemyTemplate] = things()
    classes: dict[Id, ClassTemplate] = things()
    moves: dict[Id, CustomMove] = things()
    weapons: dict[Id, WeaponTemplate] = things()
    items: dict[Id, ItemTemplate] = things()
    temperaments: dict[Id, Temperament] = things()
