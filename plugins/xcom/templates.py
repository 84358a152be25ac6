"""The model of a content file, with the checks that need nothing but the file."""

from typing import Self

from pydantic import Field, model_validator

from bot.api import Content, Id, Name, Prose, Refusal, fault, say
from plugins.xcom.designs import Design, Die
from plugins.xcom.fighters import WEAPON_LIMIT, Attribute, Edge, Skill, Stance
from plugins.xcom.squares import name_of
from plugins.xcom.state import UNIT_LIMIT
from plugins.xcom.terrain import SIDE_LIMIT, Grid, read_map

SKILL_LIMIT = 60
THING_LIMIT = 200
"""Of each other kind."""


class Template(Content):
    name: Name
    attributes: dict[Attribute, Die]
    skills: dict[Id, Die] = Field(default={}, max_length=SKILL_LIMIT)
    edges: list[Edge] = Field(default=[], max_length=len(Edge))
    weapons: list[Id] = Field(default=[], max_length=WEAPON_LIMIT)
    armour: int = Field(default=0, ge=0, le=30)
    pace: int = Field(default=6, ge=1, le=20)
    pack: int = Field(default=0, ge=0, le=999)
    medkit: bool = False
    wild: bool = False
    rookie: bool = False

    def check(self, kind: str, id: str) -> None:
        for attribute in Attribute:
            if attribute not in self.attributes:
                raise fault([kind, id, "attributes", attribute], say("content-missing"))
        for key, items in (("edges", self.edges), ("weapons", self.weapons)):
            for index, item in enumerate(items):
                if item in items[:index]:
                    raise fault([kind, id, key, index], say("listed-twice", typed=str(item)))


class Soldier(Template):
    wild: bool = True


class Posting(Content):
    template: Id
    square: str = Field(max_length=12)
    stance: Stance = Stance.STANDING


class Scenario(Content):
    name: Name
    briefing: Prose = ""
    map: str = Field(max_length=4 * SIDE_LIMIT**2)
    aliens: list[Posting] = Field(default=[], max_length=UNIT_LIMIT)

    def check(self, id: str) -> None:
        place: list[str | int] = ["missions", id, "map"]
        try:
            rows, landing = read_map(self.map)
            grid, taken = Grid(rows), set(landing)
            for index, alien in enumerate(self.aliens):
                place = ["missions", id, "aliens", index, "square"]
                square = grid.read(alien.square)
                if square is None:
                    raise Refusal(say("not-a-square", typed=alien.square))
                if not grid.is_open(square):
                    raise Refusal(say("square-blocked", square=name_of(square)))
                if square in taken:
                    key = "squad-lands-there" if square in landing else "someone-there"
                    raise Refusal(say(key, square=name_of(square)))
                taken.add(square)
        except Refusal as refusal:
            raise fault(place, refusal.reason) from None


class Library(Content):
    missions: dict[Id, Scenario] = Field(default={}, max_length=THING_LIMIT)
    aliens: dict[Id, Template] = Field(default={}, max_length=THING_LIMIT)
    soldiers: dict[Id, Soldier] = Field(default={}, max_length=THING_LIMIT)
    weapons: dict[Id, Design] = Field(default={}, max_length=THING_LIMIT)
    skills: dict[Id, Skill] = Field(default={}, max_length=SKILL_LIMIT)

    @model_validator(mode="after")
    def _each_thing_holds_together(self) -> Self:
        for id in self.skills.keys() & set(Attribute):
            raise fault(["skills", id], say("skill-is-attribute"))
        for id, design in self.weapons.items():
            design.check(id)
        for kind, id, template in self.templates:
            template.check(kind, id)
        for id, mission in self.missions.items():
            mission.check(id)
        return self

    @property
    def templates(self) -> list[tuple[str, str, Template]]:
        """Each with its kind and id."""
        tables = (("soldiers", self.soldiers), ("aliens", self.aliens))
        return [(kind, id, template) for kind, table in tables for id, template in table.items()]
