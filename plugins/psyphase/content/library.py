"""What a content file holds, and what must be true of each thing in it."""

# Ruff cannot see that these are pydantic models, whose defaults are copied.
# ruff: noqa: RUF012

import math
from collections.abc import Sequence
from typing import Annotated, Any

import shapely
from pydantic import BeforeValidator, Field

from bot.api import (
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
    fault,
    look_up,
    say,
    things,
)
from plugins.psyphase.content.profiles import (
    MODEL_LIMIT,
    POWER_LIMIT,
    WEAPON_LIMIT,
    Power,
    Profile,
    Side,
    Stat,
    Weapon,
)
from plugins.psyphase.map.pieces import (
    CORNER_LIMIT,
    PIECE_LIMIT,
    SCENERY_LIMIT,
    TABLE_LIMIT,
    Inches,
    Piece,
    Surface,
    footprint_of,
    has_top,
)
from plugins.psyphase.map.positions import read_point
from plugins.psyphase.map.terrain import piece_at

PACKAGE = "plugins.psyphase"
SCENARIOS = ("first-contact", "pumping-station", "grain-elevator")
LEAST_EDGE = 12
SQUARE = 1.5
"""Inches to a battle map's square, so that a base fits in a corridor that is one square wide."""
_OVERLAP = 0.05
_CHANGES = ("open", "shut", "gone")

KeyPath = Sequence[str | int]


def _point(value: Any) -> Any:
    return (read_point(value) or value) if isinstance(value, str) else value


Position = Annotated[tuple[Inches, Inches], BeforeValidator(_point)]
Edge = Annotated[float, Field(ge=LEAST_EDGE, le=TABLE_LIMIT)]


class Template(Profile, Checked):
    name: Name
    weapons: Annotated[list[Annotated[Id, RefersTo("weapons")]], Field(max_length=WEAPON_LIMIT)] = []
    powers: Annotated[list[Annotated[Id, RefersTo("powers")]], Field(max_length=POWER_LIMIT)] = []
    temperament: Annotated[Id, RefersTo("temperaments")] = "skirmisher"
    recruit: bool = True
    """Whether players may join as this, if it is one of X-COM's soldiers."""

    def check(self, library: object, id: str) -> None:
        needed = [Stat.W] if self.is_vehicle else [Stat.W, Stat.T, Stat.LD]
        for stat in [*needed, Stat.LEVEL] if self.powers else needed:
            if not self.stats.get(stat):
                raise fault(["stats", stat], say("file-needs-stat"))


class Placement(ForceEntry):
    template: Annotated[Id, RefersTo("templates")]
    at: Position
    hidden: bool = False


class Scenario(MissionPlan):
    forces_key = "models"

    size: Annotated[tuple[Edge, Edge], BeforeValidator(_point)]
    landing: Position
    """The operatives deploy round this point."""
    picture: PictureKey = ""
    scenery: SceneryList = Field(default=[])
    square: Annotated[float, Field(ge=1, le=LEAST_EDGE)] = SQUARE
    """The side of the squares by which a GM marks the map."""
    pieces: Annotated[list[Piece], Field(max_length=PIECE_LIMIT + SCENERY_LIMIT)] = []
    models: Annotated[list[Placement], Field(max_length=MODEL_LIMIT)] = []

    def read_position(self, text: str) -> Point:
        at, (width, depth) = read_point(text), self.size
        if at is None:
            raise Refusal(say("file-bad-position"))
        if not (0 <= at[0] <= width and 0 <= at[1] <= depth):
            raise Refusal(say("off-table", width=f"{width:g}", depth=f"{depth:g}"))
        return at

    def check_terrain(self, place: NamedPlace, terrain: str) -> None:
        if terrain.strip().casefold() not in _CHANGES:
            raise Refusal(say("plan-terrain-choices", choices=_CHANGES))
        if piece_at(self.pieces, self.read_position(place.at)) is None:
            raise Refusal(say("file-no-piece"))

    def check_door(self, place: NamedPlace) -> None:
        door = piece_at(self.pieces, self.read_position(place.at))
        if not (door and any(door.letter in piece.opens for piece in self.pieces)):
            raise Refusal(say("plan-no-door"))

    def is_ally(self, force: Placement, library: "Library") -> bool:
        return library.templates[force.template].origin is Side.XCOM

    def check(self, library: "Library", id: str) -> None:
        _check_pieces(self)
        _check_models(self, library)
        super().check(library, id)


class Library(GeneratorLibrary):
    package = PACKAGE
    enemies_key = "templates"
    files = ("content/starter.toml", "content/forces.toml", *(f"content/{id}.toml" for id in SCENARIOS))

    missions: dict[Id, Scenario] = things()
    templates: dict[Id, Template] = things()
    weapons: dict[Id, Weapon] = things()
    powers: dict[Id, Power] = things()
    temperaments: dict[Id, Temperament] = things()


def _check_shape(mission: Scenario, piece: Piece, here: KeyPath) -> None:
    if bool(piece.box) == bool(piece.points):
        raise fault([*here, "box"], say("file-box-or-points"))
    if piece.box:
        _check_on_table(mission, piece.centre, [*here, "box"])
        return
    for index, at in enumerate(piece.points):
        _check_on_table(mission, at, [*here, "points", index])
    if piece.angle:
        raise fault([*here, "angle"], say("file-angle-of-points"))
    if len(piece.points) < 3 or not (shape := shapely.Polygon(piece.points)).is_valid or shape.area < 0.01:
        raise fault([*here, "points"], say("file-bad-polygon"))


def _check_pieces(mission: Scenario) -> None:
    if sum(len(piece.points) or 4 for piece in mission.pieces) > CORNER_LIMIT:
        raise fault(["pieces"], say("file-too-many-corners", limit=CORNER_LIMIT))
    letters = {piece.letter: piece for piece in mission.pieces if piece.letter}
    if len(letters) > PIECE_LIMIT:
        raise fault(["pieces"], say("over-limit", what=say("pieces"), limit=PIECE_LIMIT))
    transports = [piece for piece in mission.pieces if piece.surface is Surface.TRANSPORT]
    for index, piece in enumerate(mission.pieces):
        here: KeyPath = ["pieces", index]
        _check_shape(mission, piece, here)
        if (piece.letter or piece.device) and not (piece.letter.isalnum() and len(piece.letter) <= 2):
            raise fault([*here, "letter"], say("file-bad-letter"))
        if letters.get(piece.letter, piece) is not piece:
            raise fault([*here, "letter"], say("file-same-letter", letter=piece.letter))
        if piece.surface is Surface.TRANSPORT and piece is not transports[0]:
            raise fault([*here, "surface"], say("file-two-transports"))
        if piece.stairs and not has_top(piece):
            raise fault([*here, "stairs"], say("file-no-top"))
        if piece.opens and not piece.device:
            raise fault([*here, "opens"], say("file-needs-device"))
        for at, letter in enumerate(piece.opens):
            look_up(letters, letter, [*here, "opens", at])


def _check_models(mission: Scenario, known: Library) -> None:
    walls = [piece for piece in mission.pieces if piece.surface is Surface.WALL and not piece.open]
    footprints = [(wall, footprint_of(wall)) for wall in walls]

    def check_free(at: tuple[float, float], radius: float, here: KeyPath) -> None:
        _check_on_table(mission, at, here)
        for wall, footprint in footprints:
            if footprint.distance(at) < radius - _OVERLAP:
                raise fault(here, say("file-in-wall", piece=wall.label))

    check_free(mission.landing, 2 * _OVERLAP, ["landing"])
    bases: list[tuple[tuple[float, float], float]] = []
    for index, model in enumerate(mission.models):
        here: KeyPath = ["models", index]
        template = known.templates[model.template]
        if model.hidden and template.origin is Side.XCOM:
            raise fault([*here, "hidden"], say("file-hidden-friend"))
        radius = template.radius
        top = piece_at(walls, model.at)
        if not (top and has_top(top, radius)):
            check_free(model.at, radius, [*here, "at"])
        _check_on_table(mission, model.at, [*here, "at"])
        for number, (at, other) in enumerate(bases, 1):
            if math.dist(at, model.at) < radius + other - _OVERLAP:
                raise fault([*here, "at"], say("file-on-a-model", number=number))
        bases.append((model.at, radius))


def _check_on_table(mission: Scenario, at: tuple[float, float], place: KeyPath) -> None:
    width, depth = mission.size
    if at[0] > width or at[1] > depth:
        raise fault(place, say("off-table", width=f"{width:g}", depth=f"{depth:g}"))
