"""What is done for those who do not answer, or do not take their turn."""

from bot.api import checkpoint
from plugins.xcom.rules.combat.attacks import (
    attack_roll,
    choose_attack,
    guns,
    melee_weapons,
    why_cannot_attack,
)
from plugins.xcom.rules.combat.reactions import SnapPlan, standing_mode
from plugins.xcom.rules.combat.shooting import attack_now, reload
from plugins.xcom.rules.core.actions import why_cannot_act
from plugins.xcom.rules.core.odds import success_chance
from plugins.xcom.rules.movement.routes import Route, reach_of, sheltered_squares
from plugins.xcom.rules.movement.walking import walk
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn, is_aliens
from plugins.xcom.state.options import Absence, IdleAliens
from plugins.xcom.state.views import gm_view, public_view
from plugins.xcom.state.weapons import Mode


def _take_cover(turn: Turn, unit: Fighter) -> None:
    view = public_view(turn.game)
    if not view.enemies(unit):
        return
    within = reach_of(view, unit)
    best = next(iter(sheltered_squares(view, unit, within)), unit.square)
    if best != unit.square:
        walk(turn, unit, Route(within.path(best)), SnapPlan())


def _fire_at_will(turn: Turn, unit: Fighter, mode: Mode) -> None:
    """Attack the enemy who is likeliest to be hit, or reload if nothing else stands in the way."""
    view = gm_view(turn.game)
    weapons = guns(view, unit) + melee_weapons(view, unit)
    attacks = [choose_attack(view, unit, enemy, weapons, mode) for enemy in view.enemies_in_sight(unit)]
    if allowed := [attack for attack in attacks if not why_cannot_attack(view, attack)]:
        attack_now(turn, max(allowed, key=lambda attack: success_chance(attack_roll(view, attack))))
    elif not why_cannot_act(unit):
        for gun in guns(view, unit):
            if not unit.loaded(gun) and unit.spares(gun) > 0:
                reload(turn, unit, gun)
                return


def follow_orders(turn: Turn, unit: Fighter) -> None:
    checkpoint()
    order = turn.table.order(unit.id, Absence)
    if order is Absence.COVER:
        _take_cover(turn, unit)
    if order is not Absence.HOLD and unit.able:
        _fire_at_will(turn, unit, standing_mode(turn, unit) or Mode.SINGLE)
    unit.effort.done = True


def play_idle_aliens(turn: Turn) -> None:
    if is_aliens(turn.game.fight.block) and turn.table.option(IdleAliens) is IdleAliens.FIRE:
        for alien in turn.game.side(alien=True):
            checkpoint()
            if alien.able and alien.seen and not alien.effort.done:
                _fire_at_will(turn, alien, Mode.SINGLE)
