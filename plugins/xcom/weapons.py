"""Weapons and their fire modes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, Field, model_validator

from bot.engine.text import Label

Die = Literal[4, 6, 8, 10, 12]
Id = Annotated[str, Field(pattern=r"^[a-z0-9~-]{1,16}$")]

FISTS = "fists"
DICE: tuple[Die, ...] = get_args(Die)


def as_die(sides: int) -> Die:
    return DICE[DICE.index(sides)]


class Kind(StrEnum):
    GUN = "gun"
    MELEE = "melee"
    THROWN = "thrown"
    LAUNCHER = "launcher"


class Heft(StrEnum):
    ASSAULT = "assault"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Grip(StrEnum):
    TWO_HANDS = "two-hands"
    PISTOL = "pistol"
    SUBMACHINE = "submachine"


class Mode(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"
    BURST = "burst"
    AUTO = "auto"


MODE_BONUS = {Mode.SINGLE: 0, Mode.DOUBLE: 1, Mode.BURST: 2, Mode.AUTO: 0}
"""To attack and to damage."""
RANGE_PENALTY = (0, -2, -4)
RAISE_DIE = 6


@dataclass(frozen=True, slots=True)
class Damage:
    dice: tuple[int, ...]
    bonus: int = 0
    piercing: int = 0


class Weapon(BaseModel, extra="forbid"):
    id: Id
    name: Label
    kind: Kind = Kind.GUN
    heft: Heft = Heft.ASSAULT
    grip: Grip = Grip.TWO_HANDS
    skill: Id = "shooting"
    short_range: int = Field(default=1, ge=1, le=100)
    """Medium range is twice this, and long range four times."""
    damage: list[Die] = Field(default=[], max_length=6)
    """A melee weapon adds the Strength die."""
    bonus: int = Field(default=0, ge=-10, le=20)
    piercing: int = Field(default=0, ge=0, le=50)
    rate: int = Field(default=1, ge=1, le=6)
    double_tap: bool = False
    burst: bool = False
    magazine: int = Field(default=0, ge=0, le=1000)
    """For a thrown weapon, how many are carried."""
    spares: int = Field(default=0, ge=0, le=100)
    strength: Die = 4
    radius: Literal[0, 1, 2, 3] = 0
    thermobaric: bool = False
    weight: int = Field(default=0, ge=0, le=1000)
    issued: bool = True
    """Operatives may draw it from the armoury."""

    @model_validator(mode="after")
    def _area_weapons_have_a_template(self) -> Self:
        if (self.kind in (Kind.THROWN, Kind.LAUNCHER)) != bool(self.radius):
            raise ValueError("thrown weapons and launchers need a radius, and no other weapon has one")
        return self

    @property
    def modes(self) -> list[Mode]:
        has = (True, self.double_tap, self.burst, self.rate > 1)
        return [mode for mode, present in zip(Mode, has, strict=True) if present]

    @property
    def longest(self) -> int:
        return 1 if self.kind is Kind.MELEE else 4 * self.short_range

    @property
    def suppression_rounds(self) -> int:
        return 5 * self.rate

    def band(self, distance: int) -> int:
        """0 at short range, 1 at medium and 2 at long."""
        return (distance > self.short_range) + (distance > 2 * self.short_range)

    def rounds(self, mode: Mode) -> int:
        if self.kind is Kind.MELEE:
            return 0
        return self.rate**2 if mode is Mode.AUTO else 1 + MODE_BONUS[mode]
