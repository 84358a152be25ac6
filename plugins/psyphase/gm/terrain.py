"""The GM's moves for adding, damaging and opening pieces of terrain."""

from collections.abc import Iterator
from enum import StrEnum, auto
from string import ascii_uppercase
from typing import Annotated

from bot.api import (
    NAME_LIMIT,
    Ask,
    By,
    Option,
    Pick,
    Refusal,
    Words,
    check_room,
    in_mission,
    move,
    named,
    say,
)
from plugins.psyphase.gm.models import TablePosition
from plugins.psyphase.map.pieces import PIECE_LIMIT, WIRE_LIMIT, Piece, Surface, unwire
from plugins.psyphase.map.positions import read_inches
from plugins.psyphase.rules.combat.blasts import explode
from plugins.psyphase.rules.movement.interacting import toggle_door
from plugins.psyphase.rules.wording import inches, position
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.view import View

_LETTERS = (*ascii_uppercase, *(first + second for first in "ABC" for second in ascii_uppercase))
_RUBBLE_HEIGHT = 0.5


class Harm(StrEnum):
    HALVED = auto()
    RUBBLE = auto()
    GONE = auto()


class Build(StrEnum):
    WALL = auto()
    OBSTACLE = auto()
    DOOR = auto()
    LEVER = auto()
    PLATFORM = auto()


_SURFACES = {Build.OBSTACLE: Surface.DIFFICULT, Build.LEVER: Surface.LEVEL}


def _pieces(ask: Ask[View]) -> Iterator[Option]:
    return (
        Option(p.letter, p.label, p, say("piece-height", height=inches(p.height)))
        for p in ask.view.pieces
        if p.letter
    )


def _doors(ask: Ask[View]) -> Iterator[Option]:
    opened = {letter for piece in ask.view.pieces for letter in piece.opens}
    return (option for option in _pieces(ask) if option.id in opened or option.value.open)


@move(by=By.GM, during=in_mission, group="terrain")
def damage_terrain(turn: Turn, piece: Annotated[Piece, Pick(_pieces)], harm: Harm) -> None:
    turn.title(say("terrain-harmed", piece=piece.label, harm=named(harm)))
    mission = turn.game.ongoing
    if harm is Harm.HALVED:
        piece.height, piece.cover = round(piece.height / 2, 2), min(piece.cover + 1, 6)
        return
    if piece.explodes:
        explode(turn, [piece])
        return
    unwire(mission.pieces, piece)
    if harm is Harm.GONE:
        mission.pieces.remove(piece)
    else:
        piece.name, piece.surface, piece.cover = say("piece-rubble"), Surface.DIFFICULT, 5
        piece.height, piece.device, piece.open, piece.opens = (
            min(piece.height, _RUBBLE_HEIGHT),
            False,
            False,
            [],
        )


@move(by=By.GM, during=in_mission, group="terrain")
def open_or_shut(turn: Turn, piece: Annotated[Piece, Pick(_doors, empty=say("no-devices"))]) -> None:
    turn.title(toggle_door(piece))


def _devices(ask: Ask[View]) -> Iterator[Option]:
    return (option for option in _pieces(ask) if option.value.device)


def _gates(ask: Ask[View]) -> Iterator[Option]:
    device: Piece = ask.args["device"]
    walls = (piece for piece in ask.view.pieces if piece.letter and piece.surface is Surface.WALL)
    for wall in walls:
        yield Option(
            wall.letter, wall.label, wall, say("switch-off" if wall.letter in device.opens else "switch-on")
        )


@move(by=By.GM, during=in_mission, group="terrain")
def wire_device(
    turn: Turn,
    device: Annotated[Piece, Pick(_devices, empty=say("no-devices"))],
    piece: Annotated[Piece, Pick(_gates)],
) -> None:
    was_wired = piece.letter in device.opens
    if not was_wired:
        check_room(len(device.opens) + 1, WIRE_LIMIT, say("pieces"))
    (device.opens.remove if was_wired else device.opens.append)(piece.letter)
    turn.title(say("unwired" if was_wired else "wired", device=device.label, piece=piece.label), "gm")


Length = Annotated[str, Words(12)]


@move(by=By.GM, during=in_mission, group="terrain")
def add_terrain(
    turn: Turn,
    kind: Build,
    place: TablePosition,
    across: Length,
    down: Length,
    height: Length,
    name: Annotated[str, Words(NAME_LIMIT)] = "",
) -> None:
    pieces = turn.game.ongoing.pieces
    check_room(sum(bool(piece.letter) for piece in pieces) + 1, PIECE_LIMIT, say("pieces"))
    width, depth, tall = map(read_inches, (across, down, height))
    if not (width and depth):
        raise Refusal(say("needs-a-size"))
    letter = next(letter for letter in _LETTERS if all(piece.letter != letter for piece in pieces))
    piece = Piece(
        letter=letter,
        name=name or named(kind),
        surface=_SURFACES.get(kind, Surface.WALL),
        box=(*place.find(), width, depth),
        height=tall,
        stairs=kind is Build.PLATFORM,
        device=kind in (Build.DOOR, Build.LEVER),
        opens=[letter] if kind is Build.DOOR else [],
    )
    pieces.append(piece)
    turn.title(say("arrives", name=piece.label, at=position(place.find())))
