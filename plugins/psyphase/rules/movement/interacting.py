"""Picking up a weapon, and working a button, lever or door. Each takes a whole phase."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Ask, Option, Pick, Text, audience_for, say
from plugins.psyphase.map.pieces import Piece, footprint_of
from plugins.psyphase.rules.actions import action, actor
from plugins.psyphase.rules.descriptions import gear_name
from plugins.psyphase.rules.movement.moving import why_cannot_act_on_foot
from plugins.psyphase.rules.tabletop.scouting import seal_if_scouting, squad_outlines
from plugins.psyphase.rules.wording import inches
from plugins.psyphase.state.game import DroppedWeapon, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import CONTACT, PICK_UP_REACH, View, gap_to, gap_to_gear
from plugins.psyphase.state.visibility import visible_view


def _too_far(gap: float, reach: float) -> Text | None:
    return say("too-far", distance=inches(gap)) if gap > reach else None


def _gear(ask: Ask[View]) -> Iterator[Option]:
    view, model = ask.view, actor(ask)
    for gear in sorted(view.gear, key=lambda gear: gap_to_gear(gear, model)):
        name, gap = gear_name(view, gear), gap_to_gear(gear, model)
        yield Option(
            gear.id, name, gear, why_not=_too_far(gap, PICK_UP_REACH), distance=gap, words=say("words-gear")
        )


def _devices(ask: Ask[View]) -> Iterator[Option]:
    view, model = ask.view, actor(ask)
    for piece in sorted((piece for piece in view.pieces if piece.device), key=lambda p: gap_to(p, model)):
        gap = gap_to(piece, model)
        why_not = _too_far(gap, CONTACT) or _jammed(view, piece)
        yield Option(piece.letter, piece.label, piece, why_not=why_not, distance=gap)


def _jammed(view: View, device: Piece) -> Text | None:
    doorways = [footprint_of(piece) for piece in view.pieces if piece.open and piece.letter in device.opens]
    inside = (m for m in view.standing for way in doorways if way.distance(m.at) < m.radius - CONTACT)
    return next((say("in-the-way", name=model.name) for model in inside), None)


Dropped = Annotated[DroppedWeapon, Pick(_gear, empty=say("no-gear"))]
Device = Annotated[Piece, Pick(_devices, empty=say("no-devices"))]


@action(why_cannot_act_on_foot, Phase.MOVEMENT, Phase.SHOOTING)
def pick_up(turn: Turn, me: Model, gear: Dropped) -> None:
    weapon = turn.game.weapons[gear.weapon]
    turn.title(say("picks-up", name=me.name, weapon=weapon.name), audience_for(me))
    turn.game.ongoing.gear.remove(gear)
    me.weapons.insert(0, gear.weapon)
    me.acted = True


@action(why_cannot_act_on_foot, Phase.MOVEMENT, Phase.SHOOTING)
def use(turn: Turn, me: Model, device: Device) -> None:
    turn.title(say("uses", name=me.name, device=device.label), audience_for(me))
    me.acted = True
    if not device.opens and turn.table.bot_is_gm:
        turn.tell(say("device-is-dead"), audience_for(me))
    elif not device.opens:
        turn.call_gm(audience_for(me))
    before = visible_view(turn.game).terrain
    for piece in turn.game.ongoing.pieces:
        if piece.letter in device.opens:
            # Everyone sees the door move, even if a hidden model works it.
            (turn.title if me.hidden else turn.tell)(toggle_door(piece))
    view = visible_view(turn.game)
    seal_if_scouting(turn, before, view.terrain, squad_outlines(view))


def toggle_door(piece: Piece) -> Text:
    piece.open = not piece.open
    return say("piece-opens" if piece.open else "piece-shuts", piece=piece.label)
