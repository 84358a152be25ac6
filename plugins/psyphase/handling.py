"""What takes a whole movement or shooting phase: picking up gear, and working a button, lever or door."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Ask, Option, Pick, Text, audience_for, say
from plugins.psyphase.cards import Play, headline, inches
from plugins.psyphase.command import (
    action,
    actor,
)
from plugins.psyphase.descriptions import gear_name
from plugins.psyphase.field import ARM, CONTACT, Field, gap_to, gap_to_gear
from plugins.psyphase.ground import slab_of
from plugins.psyphase.movement import foot_bar
from plugins.psyphase.profiles import Piece
from plugins.psyphase.scouting import seal_if_scouting, squad_outlines
from plugins.psyphase.sequence import Phase
from plugins.psyphase.state import Gear, Model
from plugins.psyphase.views import seen


def _too_far(gap: float, reach: float) -> Text | None:
    return say("too-far", distance=inches(gap)) if gap > reach else None


def _gear(ask: Ask[Field]) -> Iterator[Option]:
    field, model = ask.view, actor(ask)
    for gear in sorted(field.gear, key=lambda gear: gap_to_gear(gear, model)):
        name, gap = gear_name(field, gear), gap_to_gear(gear, model)
        yield Option(gear.id, name, gear, why_not=_too_far(gap, ARM), distance=gap, words=say("words-gear"))


def _devices(ask: Ask[Field]) -> Iterator[Option]:
    field, model = ask.view, actor(ask)
    for piece in sorted((piece for piece in field.pieces if piece.device), key=lambda p: gap_to(p, model)):
        gap = gap_to(piece, model)
        why_not = _too_far(gap, CONTACT) or _jammed(field, piece)
        yield Option(piece.letter, piece.label, piece, why_not=why_not, distance=gap)


def _jammed(field: Field, device: Piece) -> Text | None:
    doorways = [slab_of(piece) for piece in field.pieces if piece.open and piece.letter in device.opens]
    inside = (m for m in field.standing for way in doorways if way.distance(m.at) < m.radius - CONTACT)
    return next((say("in-the-way", name=model.name) for model in inside), None)


Dropped = Annotated[Gear, Pick(_gear, empty=say("no-gear"))]
Device = Annotated[Piece, Pick(_devices, empty=say("no-devices"))]


@action(foot_bar, Phase.MOVEMENT, Phase.SHOOTING)
def pick_up(turn: Play, me: Model, gear: Dropped) -> None:
    turn.title(say("picks-up", name=me.name, weapon=turn.game.weapons[gear.weapon].name), audience_for(me))
    turn.game.mission.gear.remove(gear)
    me.weapons.insert(0, gear.weapon)
    me.acted = True


@action(foot_bar, Phase.MOVEMENT, Phase.SHOOTING)
def use(turn: Play, me: Model, device: Device) -> None:
    work(turn, me, device)


def work(turn: Play, model: Model, device: Piece, *, auto: bool = False) -> None:
    headline(turn, say("uses", name=model.name, device=device.label), audience_for(model), auto=auto)
    model.acted = True
    if not device.opens:
        turn.call_gm(audience_for(model))
    before = seen(turn.game).ground
    for piece in turn.game.mission.pieces:
        if piece.letter in device.opens:
            # A door that opens is seen to, even if whoever opens it is not.
            (turn.title if model.hidden else turn.tell)(swing(piece))
    field = seen(turn.game)
    seal_if_scouting(turn, before, field.ground, squad_outlines(field))


def swing(piece: Piece) -> Text:
    piece.open = not piece.open
    return say("piece-opens" if piece.open else "piece-shuts", piece=piece.label)
