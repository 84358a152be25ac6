"""What a content file holds, and what must be true of each thing in it."""

# Ruff cannot see that these are pydantic models, whose defaults are copied.
# ruff: noqa: RUF012

import math
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from bot.api import Content, Id, Name, Prose, fault, look_up, say
from plugins.psyphase.ground import slab_of
from plugins.psyphase.positions import read_point
from plugins.psyphase.profiles import (
    MODEL_LIMIT,
    PIECE_LIMIT,
    POWER_LIMIT,
    TABLE_LIMIT,
    WEAPON_LIMIT,
    Inches,
    Piece,
    Power,
    Profile,
    Stat,
    Surface,
    Weapon,
    WeaponKind,
)
from plugins.psyphase.sequence import Side

THING_LIMIT = 200
"""Of each kind, in a campaign."""
_OVERLAP = 0.05

Place = Sequence[str | int]


def _point(value: Any) -> Any:
    return (read_point(value) or value) if isinstance(value, str) else value


Position = Annotated[tuple[Inches, Inches], BeforeValidator(_point)]
Edge = Annotated[float, Field(ge=12, le=TABLE_LIMIT)]


class Template(Profile):
    name: Name
    weapons: Annotated[list[Id], Field(max_length=WEAPON_LIMIT)] = []
    powers: Annotated[list[Id], Field(max_length=POWER_LIMIT)] = []
    recruit: bool = True
    """Whether players may join as this, if it is one of X-COM's soldiers."""


class Placement(Content):
    template: Id
    at: Position
    hidden: bool = False


class Mission(Content):
    name: Name
    briefing: Prose = ""
    size: Annotated[tuple[Edge, Edge], BeforeValidator(_point)]
    landing: Position
    """The operatives deploy round this point."""
    pieces: Annotated[list[Piece], Field(max_length=PIECE_LIMIT)] = []
    models: Annotated[list[Placement], Field(max_length=MODEL_LIMIT)] = []


class Library(Content):
    missions: Annotated[dict[Id, Mission], Field(max_length=THING_LIMIT)] = {}
    templates: Annotated[dict[Id, Template], Field(max_length=THING_LIMIT)] = {}
    weapons: Annotated[dict[Id, Weapon], Field(max_length=THING_LIMIT)] = {}
    powers: Annotated[dict[Id, Power], Field(max_length=THING_LIMIT)] = {}


def check(file: Library, known: Library) -> None:
    """`known` is the campaign's library with the file in it."""
    for id, weapon in file.weapons.items():
        _check_weapon(weapon, ["weapons", id])
    for id, power in file.powers.items():
        _check_power(power, ["powers", id])
    for id, template in file.templates.items():
        _check_template(template, known, ["templates", id])
    for id, mission in file.missions.items():
        _check_pieces(mission, ["missions", id])
        _check_models(mission, known, ["missions", id])


def _check_weapon(weapon: Weapon, place: Place) -> None:
    if weapon.kind is WeaponKind.MELEE:
        for key in ("range", "shots", "blast", "template"):
            if getattr(weapon, key) != Weapon.model_fields[key].default:
                raise fault([*place, key], say("file-not-for-melee"))
    elif not weapon.range:
        raise fault([*place, "range"], say("file-needs-range"))
    elif weapon.blast and weapon.template:
        raise fault([*place, "blast"], say("file-blast-and-template"))


def _check_power(power: Power, place: Place) -> None:
    if Stat.W in power.stats or Stat.ARMOUR in power.stats:
        raise fault([*place, "stats"], say("file-fixed-stat"))
    if not 2 <= power.stats.get(Stat.INVULNERABLE, 2) <= 6:
        raise fault([*place, "stats", Stat.INVULNERABLE], say("file-bad-shield"))
    if (power.shots and not power.strength) or ((power.strength or power.ap) and not power.shots):
        raise fault([*place, "strength" if power.shots else "shots"], say("file-needs-shots"))


def _check_template(template: Template, known: Library, place: Place) -> None:
    needed = [Stat.W] if template.is_vehicle else [Stat.W, Stat.T, Stat.LD]
    for stat in [*needed, Stat.LEVEL] if template.powers else needed:
        if not template.stats.get(stat):
            raise fault([*place, "stats", stat], say("file-needs-stat"))
    for index, id in enumerate(template.weapons):
        look_up(known.weapons, id, [*place, "weapons", index])
    for index, id in enumerate(template.powers):
        look_up(known.powers, id, [*place, "powers", index])


def _check_pieces(mission: Mission, place: Place) -> None:
    letters = {piece.letter: piece for piece in mission.pieces}
    transports = [piece for piece in mission.pieces if piece.surface is Surface.TRANSPORT]
    for index, piece in enumerate(mission.pieces):
        here = [*place, "pieces", index]
        _check_on_table(mission, piece.box[:2], [*here, "box"])
        if not (piece.letter.isalnum() and len(piece.letter) <= 2):
            raise fault([*here, "letter"], say("file-bad-letter"))
        if letters[piece.letter] is not piece:
            raise fault([*here, "letter"], say("file-same-letter", letter=piece.letter))
        if piece.surface is Surface.TRANSPORT and piece is not transports[0]:
            raise fault([*here, "surface"], say("file-two-transports"))
        if piece.opens and not piece.device:
            raise fault([*here, "opens"], say("file-needs-device"))
        for at, letter in enumerate(piece.opens):
            look_up(letters, letter, [*here, "opens", at])


def _check_models(mission: Mission, known: Library, place: Place) -> None:
    walls = [piece for piece in mission.pieces if piece.surface is Surface.WALL and not piece.open]
    slabs = [(wall, slab_of(wall)) for wall in walls]

    def check_free(at: tuple[float, float], radius: float, here: Place) -> None:
        _check_on_table(mission, at, here)
        for wall, slab in slabs:
            if slab.distance(at) < radius - _OVERLAP:
                raise fault(here, say("file-in-wall", piece=wall.label))

    check_free(mission.landing, 2 * _OVERLAP, [*place, "landing"])
    bases: list[tuple[tuple[float, float], float]] = []
    for index, model in enumerate(mission.models):
        here = [*place, "models", index]
        template = look_up(known.templates, model.template, [*here, "template"])
        if model.hidden and template.origin is Side.XCOM:
            raise fault([*here, "hidden"], say("file-hidden-friend"))
        radius = template.radius
        check_free(model.at, radius, [*here, "at"])
        for number, (at, other) in enumerate(bases, 1):
            if math.dist(at, model.at) < radius + other - _OVERLAP:
                raise fault([*here, "at"], say("file-on-a-model", number=number))
        bases.append((model.at, radius))


def _check_on_table(mission: Mission, at: tuple[float, float], place: Place) -> None:
    width, depth = mission.size
    if at[0] > width or at[1] > depth:
        raise fault(place, say("off-table", width=f"{width:g}", depth=f"{depth:g}"))
