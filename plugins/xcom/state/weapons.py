"""Weapons and their fire modes."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import BaseModel

from bot.api import Label

FISTS = "fists"
DICE = (4, 6, 8, 10, 12)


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
    cause: Label = ""
    """For a rehearsal's report."""


class Weapon(BaseModel):
    """A `WeaponTemplate`, as play uses it."""

    id: str
    name: Label
    kind: Kind = Kind.GUN
    heft: Heft = Heft.ASSAULT
    grip: Grip = Grip.TWO_HANDS
    skill: str = "shooting"
    short_range: int = 0
    damage: tuple[int, ...] = ()
    bonus: int = 0
    piercing: int = 0
    rate: int = 1
    double_tap: bool = False
    burst: bool = False
    magazine: int = 0
    spares: int = 0
    strength: int = 4
    radius: int = 0
    thermobaric: bool = False
    weight: int = 0
    issued: bool = False

    @property
    def modes(self) -> list[Mode]:
        has = (True, self.double_tap, self.burst, self.rate > 1)
        return [mode for mode, present in zip(Mode, has, strict=True) if present]

    @property
    def steady_mode(self) -> Mode:
        """The mode that is likeliest to hit."""
        return Mode.BURST if self.burst else Mode.DOUBLE if self.double_tap else Mode.SINGLE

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
