"""How a model plays when nobody is there to play it: aliens by instinct, operatives by standing orders."""

import math
from itertools import islice

from bot.api import Point
from plugins.psyphase.content.profiles import PowerKind, Side, Stat, Trait, WeaponKind
from plugins.psyphase.map.pieces import Piece
from plugins.psyphase.rules.actions import is_friend
from plugins.psyphase.rules.combat.aiming import aim, also_hit
from plugins.psyphase.rules.combat.shooting import guns, possible_shots, shoot_by_itself
from plugins.psyphase.rules.movement.charging import plan_charge, rush, why_cannot_charge
from plugins.psyphase.rules.movement.interacting import work
from plugins.psyphase.rules.movement.moving import dash, walk, why_cannot_act_on_foot, why_cannot_move
from plugins.psyphase.rules.psychic.casting import first_target, manifest, usual_dice, why_cannot_cast_power
from plugins.psyphase.rules.tabletop.destinations import beside, fixed
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.settings import Conduct
from plugins.psyphase.state.view import CONTACT, View, gap_to

_LIKELY_CHARGE = 8
_CHOICES = 4
"""How many shots or charges are weighed."""


def act(turn: Turn, view: View, model: Model, conduct: Conduct) -> None:
    """An absent player's psyker casts nothing, since an Overload can kill."""
    advancing = conduct is Conduct.ADVANCE
    match view.phase:
        case Phase.MOVEMENT if advancing and not why_cannot_move(view, model):
            if model.hidden or _is_brawler(view, model) or not any(possible_shots(view, model)):
                _close_in(turn, view, model)
        case Phase.PSYCHIC if model.side is Side.ALIENS and not model.tried:
            _cast(turn, view, model)
        case Phase.SHOOTING if conduct is not Conduct.WAIT:
            may_run = not _shoot(turn, view, model) and advancing and not why_cannot_act_on_foot(view, model)
            enemy = view.nearest_enemy(model) if may_run else None
            if enemy and not (_is_brawler(view, model) and _prey(view, model)):
                dash(turn, view, model, fixed(enemy.name, enemy.at), auto=True)
        case Phase.ASSAULT if advancing and _is_brawler(view, model):
            if prey := _prey(view, model):
                rush(turn, model, prey, auto=True)


def _close_in(turn: Turn, view: View, model: Model) -> None:
    """One that is shut in makes for a door."""
    enemy = view.nearest_enemy(model)
    if enemy is None:
        return
    door = None if model.is_vehicle or _can_reach(view, model, enemy.at) else _way_out(view, model)
    if door and gap_to(door, model) <= CONTACT:
        work(turn, model, door, auto=True)
    else:
        goal = fixed(door.label, beside(model, door)) if door else fixed(enemy.name, enemy.at)
        walk(turn, view, model, goal, auto=True)


def _can_reach(view: View, model: Model, at: Point) -> bool:
    return (
        model.has(Trait.FLYER) or math.dist(view.floor(model).nearest(at, model.at), at) <= 2 * model.radius
    )


def _way_out(view: View, model: Model) -> Piece | None:
    shut = {piece.letter for piece in view.pieces if not piece.open}
    devices = (piece for piece in view.pieces if piece.device and shut.intersection(piece.opens))
    near = (piece for piece in devices if _can_reach(view, model, beside(model, piece)))
    return min(near, key=lambda piece: gap_to(piece, model), default=None)


def _is_brawler(view: View, model: Model) -> bool:
    armed = any(view.weapons[id].kind is WeaponKind.MELEE for id in model.weapons)
    return armed or not guns(view, model) or model.stat(Stat.WS) > model.stat(Stat.BS)


def _prey(view: View, model: Model) -> Model | None:
    enemies = (other for other in view.in_reach(model, _LIKELY_CHARGE) if not is_friend(model, other))
    near = () if why_cannot_charge(view, model) else islice(enemies, _CHOICES)
    ways = ((target, plan_charge(view, model, target)) for target in near)
    return next((target for target, way in ways if way and way[0] <= _LIKELY_CHARGE), None)


def _shoot(turn: Turn, view: View, model: Model) -> bool:
    """Of the nearest shots, the likeliest that puts no friend under a blast or a template."""
    fair = ((id, target) for id, target in possible_shots(view, model) if not is_friend(model, target))
    shots = [
        (aim(view, model, view.weapons[id], target).chance(target), id, target)
        for id, target in islice(fair, _CHOICES)
        if not any(is_friend(model, other) for other in also_hit(view, model, view.weapons[id], target))
    ]
    best = max(shots, key=lambda shot: shot[0], default=None)
    if best is None or not best[0]:
        return False
    shoot_by_itself(turn, view, model, best[1], best[2])
    return True


def _cast(turn: Turn, view: View, model: Model) -> None:
    """One power a phase, so that the table answers once: the dearest that it has the dice for."""

    def appeal(id: str) -> tuple[bool, bool, int]:
        power = view.powers[id]
        return power.kind is not PowerKind.BLESSING, model.pool >= 2 * power.cost, power.cost

    for id in sorted(model.powers, key=appeal, reverse=True):
        if not why_cannot_cast_power(view, model, id) and (target := first_target(view, model, id)):
            manifest(turn, model, id, target, usual_dice(model, view.powers[id]), auto=True)
            return
