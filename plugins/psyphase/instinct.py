"""How a model plays when nobody is there to play it: aliens by instinct, operatives by standing orders."""

import math
from itertools import islice

from bot.api import Point
from plugins.psyphase.aiming import aim, caught
from plugins.psyphase.cards import Play
from plugins.psyphase.charges import approach, charge_bar, rush
from plugins.psyphase.command import is_friend
from plugins.psyphase.destinations import beside, fixed
from plugins.psyphase.field import CONTACT, Field, gap_to
from plugins.psyphase.handling import work
from plugins.psyphase.movement import dash, foot_bar, move_bar, walk
from plugins.psyphase.profiles import Piece, PowerKind, Stat, Trait, WeaponKind
from plugins.psyphase.psychic import first_target, manifest, power_bar, usual_dice
from plugins.psyphase.sequence import Phase, Side
from plugins.psyphase.settings import Conduct
from plugins.psyphase.shooting import guns, shoot_by_itself, shots_open
from plugins.psyphase.state import Model

_LIKELY_CHARGE = 8
_CHOICES = 4
"""How many shots or charges are weighed."""


def act(turn: Play, field: Field, model: Model, conduct: Conduct) -> None:
    """An absent player's psyker casts nothing, since an Overload can kill."""
    advancing = conduct is Conduct.ADVANCE
    match field.phase:
        case Phase.MOVEMENT if advancing and not move_bar(field, model):
            if model.hidden or _is_brawler(field, model) or not any(shots_open(field, model)):
                _close_in(turn, field, model)
        case Phase.PSYCHIC if model.side is Side.ALIENS and not model.tried:
            _cast(turn, field, model)
        case Phase.SHOOTING if conduct is not Conduct.WAIT:
            may_run = not _shoot(turn, field, model) and advancing and not foot_bar(field, model)
            enemy = field.nearest_enemy(model) if may_run else None
            if enemy and not (_is_brawler(field, model) and _prey(field, model)):
                dash(turn, field, model, fixed(enemy.name, enemy.at), auto=True)
        case Phase.ASSAULT if advancing and _is_brawler(field, model):
            if prey := _prey(field, model):
                rush(turn, model, prey, auto=True)


def _close_in(turn: Play, field: Field, model: Model) -> None:
    """One that is shut in makes for a door."""
    enemy = field.nearest_enemy(model)
    if enemy is None:
        return
    door = None if model.is_vehicle or _can_reach(field, model, enemy.at) else _way_out(field, model)
    if door and gap_to(door, model) <= CONTACT:
        work(turn, model, door, auto=True)
    else:
        goal = fixed(door.label, beside(model, door)) if door else fixed(enemy.name, enemy.at)
        walk(turn, field, model, goal, auto=True)


def _can_reach(field: Field, model: Model, at: Point) -> bool:
    return (
        model.has(Trait.FLYER) or math.dist(field.floor(model).nearest(at, model.at), at) <= 2 * model.radius
    )


def _way_out(field: Field, model: Model) -> Piece | None:
    shut = {piece.letter for piece in field.pieces if not piece.open}
    devices = (piece for piece in field.pieces if piece.device and shut.intersection(piece.opens))
    near = (piece for piece in devices if _can_reach(field, model, beside(model, piece)))
    return min(near, key=lambda piece: gap_to(piece, model), default=None)


def _is_brawler(field: Field, model: Model) -> bool:
    armed = any(field.weapons[id].kind is WeaponKind.MELEE for id in model.weapons)
    return armed or not guns(field, model) or model.stat(Stat.WS) > model.stat(Stat.BS)


def _prey(field: Field, model: Model) -> Model | None:
    enemies = (other for other in field.in_reach(model, _LIKELY_CHARGE) if not is_friend(model, other))
    near = () if charge_bar(field, model) else islice(enemies, _CHOICES)
    ways = ((target, approach(field, model, target)) for target in near)
    return next((target for target, way in ways if way and way[0] <= _LIKELY_CHARGE), None)


def _shoot(turn: Play, field: Field, model: Model) -> bool:
    """Of the nearest shots, the likeliest that puts no friend under a blast or a template."""
    fair = ((id, target) for id, target in shots_open(field, model) if not is_friend(model, target))
    shots = [
        (aim(field, model, field.weapons[id], target).chance(target), id, target)
        for id, target in islice(fair, _CHOICES)
        if not any(is_friend(model, other) for other in caught(field, model, field.weapons[id], target))
    ]
    best = max(shots, key=lambda shot: shot[0], default=None)
    if best is None or not best[0]:
        return False
    shoot_by_itself(turn, field, model, best[1], best[2])
    return True


def _cast(turn: Play, field: Field, model: Model) -> None:
    """One power a phase, so that the table answers once: the dearest that it has the dice for."""

    def appeal(id: str) -> tuple[bool, bool, int]:
        power = field.powers[id]
        return power.kind is not PowerKind.BLESSING, model.pool >= 2 * power.cost, power.cost

    for id in sorted(model.powers, key=appeal, reverse=True):
        if not power_bar(field, model, id) and (target := first_target(field, model, id)):
            manifest(turn, model, id, target, usual_dice(model, field.powers[id]), auto=True)
            return
