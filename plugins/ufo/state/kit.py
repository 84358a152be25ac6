"""Weapons, and the other things that are carried, found and sold."""

from enum import StrEnum, auto
from typing import Self

from pydantic import BaseModel, Field

from bot.api import Label
from plugins.ufo.state.terms import Grade

MOST_DICE = 12


class Tag(StrEnum):
    AUTOMATIC = auto()
    SUPPRESSION = auto()
    AREA = auto()
    MELEE = auto()


class Load(StrEnum):
    READY = auto()
    EMPTY = auto()
    LOADING = auto()
    JAMMED = auto()


class Use(StrEnum):
    LOOT = auto()
    """Goes to the base's goods at the debrief."""
    MEDKIT = auto()
    SHOVEL = auto()
    OTHER = auto()


class Kit(BaseModel, extra="forbid"):
    id: str = ""
    name: Label
    price: int = Field(default=0, ge=0)
    repair_price: int | None = Field(default=None, ge=0)
    broken: bool = False

    @property
    def repair_cost(self) -> int:
        return (self.price + 1) // 2 if self.repair_price is None else self.repair_price

    def issued(self, id: str) -> Self:
        return self.model_copy(update={"id": id}, deep=True)


class Weapon(Kit):
    damage: int = Field(ge=1, le=MOST_DICE)
    grade: Grade = Grade.DIRECT
    tags: list[Tag] = []
    load: Load = Load.READY


class Item(Kit):
    use: Use = Use.LOOT
