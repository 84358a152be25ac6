"""The starter content: skills, weapons, soldiers, aliens and missions."""

from functools import cache
from typing import Self

from pydantic import BaseModel, Field, model_validator

from bot.engine.catalogue import Catalogue, Voice
from bot.engine.content import read_content
from bot.engine.text import Label, Language, Refusal
from plugins.xcom.fighters import Skill, Stance, Template
from plugins.xcom.squares import name_of
from plugins.xcom.state import UNIT_LIMIT
from plugins.xcom.terrain import grid_of, read_map
from plugins.xcom.weapons import Id, Weapon

PACKAGE = "plugins.xcom"
SCENARIOS = ("first-contact", "cold-storage", "crash-site")


class Starter(BaseModel, extra="forbid"):
    skills: dict[Id, Skill]
    weapons: list[Weapon]
    soldiers: dict[Id, Template]
    aliens: dict[Id, Template]

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        templates = [*self.soldiers.values(), *self.aliens.values()]
        skills = {id for template in templates for id in template.skills} | {w.skill for w in self.weapons}
        weapons = {id for template in templates for id in template.weapons}
        if unknown := (skills - set(self.skills)) | (weapons - {weapon.id for weapon in self.weapons}):
            raise ValueError(f"no such skill or weapon: {', '.join(sorted(unknown))}")
        return self


class Posting(BaseModel, extra="forbid"):
    template: Id
    square: str
    stance: Stance = Stance.STANDING


class Scenario(BaseModel, extra="forbid"):
    name: Label
    briefing: Label = ""
    map: str
    aliens: list[Posting] = Field(default=[], max_length=UNIT_LIMIT)

    @model_validator(mode="after")
    def _aliens_have_room(self) -> Self:
        try:
            rows, landing = read_map(self.map)
            squares = [grid_of(rows).read(alien.square) for alien in self.aliens]
        except Refusal as refusal:
            raise ValueError(Voice(Catalogue(PACKAGE), Language.EN)(refusal.reason)) from None
        taken = set(landing)
        for alien, square in zip(self.aliens, squares, strict=True):
            if square is None:
                raise ValueError(f"{alien.square!r} is not a square's name")
            if square in taken or not grid_of(rows).is_open(square):
                raise ValueError(f"there is no room for an alien on {name_of(square)}")
            taken.add(square)
        return self


@cache
def starter() -> Starter:
    return read_content(Starter, PACKAGE, "starter.toml")


@cache
def scenario(id: str) -> Scenario:
    return read_content(Scenario, PACKAGE, f"scenarios/{id}.toml")
