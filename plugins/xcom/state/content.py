"""The model of a content file, and what must be true of each thing in it."""

from functools import lru_cache
from typing import Annotated

from pydantic import Field

from bot.api import (
    DOOR_LIMIT,
    SEGMENT_LIMIT,
    Checked,
    ForceEntry,
    GeneratorLibrary,
    Id,
    MissionPlan,
    Name,
    NamedPlace,
    PictureKey,
    Point,
    RefersTo,
    Refusal,
    SceneryList,
    Temperament,
    check_walls,
    fault,
    read_line,
    say,
    things,
)
from plugins.xcom.map.squares import Square, middle, square_name
from plugins.xcom.map.terrain import SIDE_LIMIT, Grid, Tile, read_map, why_squares_missing, with_thin_walls
from plugins.xcom.state.fighters import DEFAULT_TEMPERAMENT, WEAPON_LIMIT, Attribute, Edge, Skill, Stance
from plugins.xcom.state.game import UNIT_LIMIT
from plugins.xcom.state.weapon_templates import Die, SkillId, WeaponTemplate

SKILL_LIMIT = 60
PACKAGE = "plugins.xcom"
SCENARIOS = ("first-contact", "cold-storage", "crash-site")


class Template(Checked):
    name: Name
    attributes: dict[Attribute, Die]
    skills: dict[SkillId, Die] = Field(default={}, max_length=SKILL_LIMIT)
    edges: list[Edge] = Field(default=[], max_length=len(Edge))
    weapons: list[Annotated[Id, RefersTo("weapons")]] = Field(default=[], max_length=WEAPON_LIMIT)
    armour: int = Field(default=0, ge=0, le=30)
    pace: int = Field(default=6, ge=1, le=20)
    pack: int = Field(default=0, ge=0, le=999)
    medkit: bool = False
    wild: bool = False
    rookie: bool = False

    def check(self, library: object, id: str) -> None:
        for attribute in Attribute:
            if attribute not in self.attributes:
                raise fault(["attributes", attribute], say("content-missing"))
        for key, items in (("edges", self.edges), ("weapons", self.weapons)):
            for index, item in enumerate(items):
                if item in items[:index]:
                    raise fault([key, index], say("listed-twice", typed=str(item)))


class Soldier(Template):
    wild: bool = True


class Alien(Template):
    temperament: Annotated[Id, RefersTo("temperaments")] = DEFAULT_TEMPERAMENT


class AlienEntry(ForceEntry):
    template: Annotated[Id, RefersTo("aliens")]
    square: str = Field(max_length=12)
    stance: Stance = Stance.STANDING
    alert: bool = False
    """It knows where the squad is as it arrives."""


@lru_cache(maxsize=32)
def _field(
    drawn: str, walls: tuple[str, ...], shut: tuple[str, ...], opened: tuple[str, ...]
) -> tuple[Grid, list[Square]]:
    rows, landing = read_map(drawn)
    doors = [
        (read_line(text), tile)
        for texts, tile in ((shut, Tile.DOOR), (opened, Tile.OPEN_DOOR))
        for text in texts
    ]
    return with_thin_walls(rows, list(map(read_line, walls)), doors), landing


class Scenario(MissionPlan):
    forces_key = "aliens"

    map: str = Field(max_length=4 * SIDE_LIMIT**2)
    picture: PictureKey = ""
    plan_known: bool = True
    """If not, the squad knows only the ground that it has seen."""
    scenery: SceneryList = Field(default=[])
    walls: list[str] = Field(default=[], max_length=SEGMENT_LIMIT)
    doors: list[str] = Field(default=[], max_length=DOOR_LIMIT)
    open_doors: list[str] = Field(default=[], max_length=DOOR_LIMIT)
    aliens: list[AlienEntry] = Field(default=[], max_length=UNIT_LIMIT)

    def field(self) -> tuple[Grid, list[Square]]:
        """The map with its thin walls and doors, and the squares on which the squad starts."""
        return _field(self.map, tuple(self.walls), tuple(self.doors), tuple(self.open_doors))

    def _square(self, text: str) -> tuple[Grid, Square]:
        grid = self.field()[0]
        if (square := grid.read(text)) is None:
            raise Refusal(say("not-a-square", typed=text))
        return grid, square

    def read_position(self, text: str) -> Point:
        return middle(self._square(text)[1])

    def check_terrain(self, place: NamedPlace, terrain: str) -> None:
        if terrain.strip() not in set(Tile):
            raise Refusal(say("plan-terrain-choices", choices=[" ".join(Tile)]))

    def check_door(self, place: NamedPlace) -> None:
        grid, square = self._square(place.at)
        if grid.tiles[grid.door_at.get(square, square)] != Tile.DOOR:
            raise Refusal(say("plan-no-door"))

    def check(self, library: object, id: str) -> None:
        place: list[str | int] = ["map"]
        try:
            rows, landing = read_map(self.map)
            lines = []
            for key in ("walls", "doors", "open_doors"):
                for index, text in enumerate(getattr(self, key)):
                    place = [key, index]
                    lines.append(read_line(text, len(rows[0]), len(rows)))
            place = ["walls"]
            check_walls(lines)
            grid, taken = self.field()[0], set(landing)
            for index, alien in enumerate(self.aliens):
                place = ["aliens", index, "square"]
                square = grid.read(alien.square)
                if square is None:
                    raise Refusal(say("not-a-square", typed=alien.square))
                if not grid.is_open(square):
                    raise Refusal(say("square-blocked", square=square_name(square)))
                if square in taken:
                    key = "squad-lands-there" if square in landing else "someone-there"
                    raise Refusal(say(key, square=square_name(square)))
                taken.add(square)
        except Refusal as refusal:
            raise fault(place, refusal.reason) from None
        if reason := why_squares_missing(self.map):
            raise fault(["map"], reason)
        super().check(library, id)


class Library(GeneratorLibrary):
    package = PACKAGE
    enemies_key = "aliens"
    files = (
        *(f"content/{kind}.toml" for kind in ("skills", "weapons", "soldiers", "aliens", "forces")),
        *(f"content/{id}.toml" for id in SCENARIOS),
    )

    missions: dict[Id, Scenario] = things()
    aliens: dict[Id, Alien] = things()
    soldiers: dict[Id, Soldier] = things()
    weapons: dict[Id, WeaponTemplate] = things()
    skills: dict[Id, Skill] = things(SKILL_LIMIT)
    temperaments: dict[Id, Temperament] = things()
