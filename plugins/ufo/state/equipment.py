"""Weapons, and the other things that are carried, found and sold."""

from enum import StrEnum, auto

from pydantic import Field

from bot.api import Content, Name
from plugins.ufo.state.terms import Grade

MOST_DICE = 12
MOST_PRICE = 9999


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


class EquipmentTemplate(Content):
    name: Name
    price: int = Field(default=0, ge=0, le=MOST_PRICE)
    repair_price: int | None = Field(default=None, ge=0, le=MOST_PRICE)

    @property
    def repair_cost(self) -> int:
        return (self.price + 1) // 2 if self.repair_price is None else self.repair_price


class WeaponTemplate(EquipmentTemplate):
    damage: int = Field(ge=1, le=MOST_DICE)
    grade: Grade = Grade.DIRECT
    tags: list[Tag] = Field(default_factory=list, max_length=len(Tag))

    def issued(self, id: str = "") -> "Weapon":
        return Weapon(id=id, **dict(self))


class ItemTemplate(EquipmentTemplate):
    use: Use = Use.LOOT

    def issued(self, id: str = "") -> "Item":
        return Item(id=id, **dict(self))


class Equipment(EquipmentTemplate):
    """Something that a unit carries: its own copy, which no change to the template reaches."""

    id: str = ""
    broken: bool = False


class Weapon(Equipment, WeaponTemplate):
    load: Load = Load.READY


class Item(Equipment, ItemTemplate):
    pass
