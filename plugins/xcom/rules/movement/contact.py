"""What an operative does on walking into an enemy: a snap shot, holding fire, or going on."""

from typing import Annotated

from bot.api import Option, Pick, move, say
from plugins.xcom.map.squares import square_name
from plugins.xcom.rules.combat.attacks import Attack, Timing, attack_title, make_attack
from plugins.xcom.rules.combat.reactions import Contact, resolve_reactions, snap_targets, usual_snap_plan
from plugins.xcom.rules.combat.shooting import AnyGun, FireMode, odds_for, shot, target_option
from plugins.xcom.rules.core.actions import begin_action
from plugins.xcom.rules.movement.routes import Route
from plugins.xcom.rules.movement.walking import walk
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, actor, gm_view


def _tell_movement(turn: Turn, unit: Fighter) -> None:
    if unit.able:
        turn.tell(say("stops-at", name=unit.name, square=square_name(unit.square), left=unit.movement))


def _let_them_fire(turn: Turn, contact: Contact) -> None:
    turn.title(say("holds-fire", name=turn.game.units[contact.unit].name))
    resolve_reactions(turn, contact.waiting)


def _snap_shot(ask: Ask, target: Fighter) -> Attack:
    return shot(ask.view, actor(ask), target, ask.args["weapon"], ask.args["mode"], Timing.SNAP)


def _snap_targets(ask: Ask) -> list[Option]:
    return [target_option(ask.view, _snap_shot(ask, enemy)) for enemy in snap_targets(ask.view, actor(ask))]


@move(odds=odds_for(_snap_shot))
def snap(
    turn: Turn,
    contact: Contact,
    *,
    weapon: AnyGun = None,
    mode: FireMode,
    target: Annotated[str, Pick(_snap_targets, empty=say("no-enemy-in-sight"))],
) -> None:
    view = gm_view(turn.game)
    attack = shot(view, view.units[contact.unit], view.units[target], weapon, mode, Timing.SNAP)
    begin_action(turn, attack.unit, attack_title(attack))
    make_attack(turn, attack, unasked=True)
    resolve_reactions(turn, contact.waiting)
    _tell_movement(turn, attack.unit)


@move()
def hold_fire(turn: Turn, contact: Contact) -> None:
    _let_them_fire(turn, contact)
    _tell_movement(turn, turn.game.units[contact.unit])


@move()
def press_on(turn: Turn, contact: Contact) -> None:
    unit = turn.game.units[contact.unit]
    wounds = unit.wounds
    _let_them_fire(turn, contact)
    if contact.path and unit.able and not unit.shaken and unit.wounds == wounds:
        walk(turn, unit, Route(contact.path), usual_snap_plan(unit))
    else:
        _tell_movement(turn, unit)
