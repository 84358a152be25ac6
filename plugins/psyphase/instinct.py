"""How a model plays when nobody is there to play it: aliens by instinct, operatives by standing orders."""

import math

from bot.engine.drawing import Point
from plugins.psyphase.cards import Play
from plugins.psyphase.charges import alien_charge, approach, charges_open
from plugins.psyphase.destinations import beside, fixed
from plugins.psyphase.field import CONTACT, Field, gap_to, seen
from plugins.psyphase.handling import alien_use
from plugins.psyphase.movement import dash, foot_bar, move_bar, walk
from plugins.psyphase.profiles import Piece, PowerKind, Stat, Trait, WeaponKind
from plugins.psyphase.psychic import alien_cast, power_bar, power_targets, usual_dice
from plugins.psyphase.sequence import Phase, Side
from plugins.psyphase.settings import Conduct
from plugins.psyphase.shooting import aim, alien_shoot, caught, guns, shots_open
from plugins.psyphase.state import Model

_LIKELY_CHARGE = 8


def act(turn: Play, model: Model, conduct: Conduct) -> None:
    """An absent player's psyker casts nothing, since an Overload can kill."""
    field = seen(turn.game)
    if conduct is Conduct.WAIT or not field.enemies(model):
        return
    advancing, nearest = conduct is Conduct.ADVANCE, field.enemies(model)[0]
    match field.phase:
        case Phase.MOVEMENT if advancing and not move_bar(field, model):
            if model.hidden or _is_brawler(field, model) or not shots_open(field, model):
                _close_in(turn, field, model, nearest)
        case Phase.PSYCHIC if model.side is Side.ALIENS and not model.tried:
            _cast(turn, field, model)
        case Phase.SHOOTING:
            may_run = not _shoot(turn, field, model) and advancing and not foot_bar(field, model)
            if may_run and not (_is_brawler(field, model) and _prey(field, model)):
                dash(turn, model, fixed(nearest.name, nearest.at))
        case Phase.ASSAULT if advancing and _is_brawler(field, model):
            if prey := _prey(field, model):
                alien_charge(turn, model, target=prey)


def _close_in(turn: Play, field: Field, model: Model, enemy: Model) -> None:
    """One that is shut in makes for a door."""
    door = None if model.is_vehicle or _can_reach(field, model, enemy.at) else _way_out(field, model)
    if door and gap_to(door, model) <= CONTACT:
        alien_use(turn, model, door)
    else:
        walk(turn, model, fixed(door.label, beside(model, door)) if door else fixed(enemy.name, enemy.at))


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
    ways = ((target, approach(field, model, target)) for target in charges_open(field, model))
    return next((target for target, way in ways if way and way[0] <= _LIKELY_CHARGE), None)


def _shoot(turn: Play, field: Field, model: Model) -> bool:
    """The likeliest shot that puts no friend under a blast or a template."""
    shots = [
        (aim(field, model, field.weapons[id], target).chance(target), id, target)
        for id, target in shots_open(field, model)
        if all(other.side is not model.side for other in caught(field, model, field.weapons[id], target))
    ]
    best = max(shots, key=lambda shot: shot[0], default=None)
    if best is None or not best[0]:
        return False
    alien_shoot(turn, model, best[1], best[2])
    return True


def _cast(turn: Play, field: Field, model: Model) -> None:
    """One power a phase, so that the table answers once: the dearest that it has the dice for."""

    def appeal(id: str) -> tuple[bool, bool, int]:
        power = field.powers[id]
        return power.kind is not PowerKind.BLESSING, model.pool >= 2 * power.cost, power.cost

    for id in sorted(model.powers, key=appeal, reverse=True):
        power = field.powers[id]
        target = next((o.value for o in power_targets(field, model, power) if not o.why_not), None)
        if target and not power_bar(field, model, id):
            alien_cast(turn, model, id, target, usual_dice(model, power))
            return
