"""Blasts: where one lands, whom it throws, and the pieces of terrain that it sets off."""

import math
from collections.abc import Iterable
from dataclasses import replace

from bot.api import Point, Roll, checkpoint, say
from plugins.psyphase.content.profiles import Stat, Weapon
from plugins.psyphase.map.pieces import Piece, footprint_of, unwire
from plugins.psyphase.rules.combat.aiming import HOURS, Volley, cover_save, is_under_blast, scattered
from plugins.psyphase.rules.combat.collisions import throw
from plugins.psyphase.rules.combat.damage import strike
from plugins.psyphase.rules.combat.wounds import Blow
from plugins.psyphase.rules.tabletop.spotting import reveal
from plugins.psyphase.rules.wording import dice_text, inches
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import CONTACT, View
from plugins.psyphase.state.visibility import full_view

_STAYS = 5


def fire_blast(turn: Turn, model: Model, weapon: Weapon, target: Model, volley: Volley) -> None:
    at, view = _landing(turn, model, target.at, volley), full_view(turn.game)
    struck = sorted(_under(view, at, weapon.blast), key=lambda other: other is not target)
    covers = [cover_save(view, model, other) for other in struck]
    if target not in struck:
        turn.tell(say("blast-misses", name=target.name))
    for other, cover in zip(struck, covers, strict=True):
        strike_bystander(turn, other, 1, replace(volley.blow, cover=cover), is_target=other is target)
    push(turn, struck, at, weapon.push, model.at)
    explode(turn, set_off(view, at, weapon.blast))


def _landing(turn: Turn, model: Model, at: Point, volley: Volley) -> Point:
    face = turn.dice.roll()
    outcome = say("blast-stays" if face >= _STAYS else "blast-scatters")
    turn.show(Roll(str(face), purpose=say("to-scatter", need=_STAYS), outcome=outcome, gist=""))
    if face >= _STAYS:
        return at
    dice = turn.dice.pool(2)
    length = max(sum(dice) - model.stat(Stat.BS), 0)
    hour = turn.dice.roll(HOURS) if length else HOURS
    outcome = say("blast-drifts", length=inches(length), hour=hour) if length else say("blast-stays")
    purpose = say("scatter-length", basis=volley.basis)
    turn.show(Roll(dice_text(dice, " + "), total=sum(dice), purpose=purpose, outcome=outcome, gist=outcome))
    return scattered(at, hour, length)


def _under(view: View, at: Point, radius: float) -> list[Model]:
    return [model for model in view.standing if is_under_blast(view, at, radius, model)]


def strike_bystander(turn: Turn, model: Model, hits: int, blow: Blow, *, is_target: bool = False) -> None:
    if not is_target:
        reveal(turn, model)
        turn.title(say("also-hit", name=model.name))
    strike(turn, model, hits, blow)


def push(turn: Turn, struck: Iterable[Model], centre: Point, length: int, source: Point) -> None:
    """The outermost go first, and no vehicle does. One at the very centre flies from the `source`."""
    for model in sorted(struck, key=lambda model: -math.dist(model.at, centre)) if length else ():
        if model.standing and not model.is_vehicle:
            throw(turn, model, centre if math.dist(model.at, centre) > CONTACT else source, length)


def set_off(view: View, at: Point, radius: float) -> list[Piece]:
    """The explosive pieces that a blast at this point reaches."""
    return [piece for piece in view.pieces if piece.explodes and footprint_of(piece).distance(at) <= radius]


def caught_by(view: View, pieces: Iterable[Piece]) -> list[Model]:
    """Who would be hit if these pieces exploded, leaving aside the others that they set off."""
    found = (_under(view, piece.centre, piece.explodes.radius) for piece in pieces if piece.explodes)
    return list({model.id: model for models in found for model in models}.values())


def explode(turn: Turn, pieces: list[Piece]) -> None:
    """Each is destroyed, hits all in its radius with no cover save, and sets off those that it reaches."""
    standing = turn.game.ongoing.pieces
    while pieces:
        checkpoint()
        piece = pieces.pop(0)
        if not (piece.explodes and piece in standing):
            continue
        unwire(standing, piece)
        standing.remove(piece)
        turn.title(say("piece-explodes", piece=piece.label))
        view, explosion = full_view(turn.game), piece.explodes
        struck = _under(view, piece.centre, explosion.radius)
        for model in struck:
            strike_bystander(turn, model, 1, Blow(explosion.strength, explosion.ap))
        push(turn, struck, piece.centre, explosion.push, piece.centre)
        pieces += set_off(view, piece.centre, explosion.radius)
