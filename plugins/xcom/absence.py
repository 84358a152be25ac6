"""What is done for those who do not answer, or do not take their turn."""

from bot.api import checkpoint, say
from plugins.xcom.actions import why_no_action
from plugins.xcom.attacks import attack_trial, blades, choose_attack, guns, why_not
from plugins.xcom.decisions import Decision
from plugins.xcom.fighters import Fighter
from plugins.xcom.movement import march
from plugins.xcom.odds import success_chance
from plugins.xcom.options import Absence, IdleAliens
from plugins.xcom.reactions import Intent, standing_mode
from plugins.xcom.routes import Route, reach_of, sheltered_squares
from plugins.xcom.shooting import attack_now, reload
from plugins.xcom.state import Turn, is_aliens
from plugins.xcom.view import gm_view, public_view
from plugins.xcom.weapons import Mode
from plugins.xcom.wounds import take_hits


def answer_for_all(turn: Turn, *, wounds_too: bool, only: str = "") -> None:
    """Take the default of each open decision, and of each that follows from one."""

    def is_due(prompt: Decision) -> bool:
        return only in ("", prompt.unit) and (wounds_too or not prompt.outlasts_block)

    while prompt := next(filter(is_due, turn.waiting(Decision)), None):
        turn.withdraw(prompt)
        prompt.default(turn)
        take_hits(turn, turn.game.units[prompt.unit], unasked=True)


def answer_at_end_of_block(turn: Turn) -> None:
    """A decision about its owner's wounds waits through one more block. Any other takes its default now."""
    answer_for_all(turn, wounds_too=False)
    for id in [prompt.unit for prompt in turn.waiting(Decision) if prompt.carried_over]:
        turn.tell(say("answered-by-default", name=turn.game.units[id].name))
        answer_for_all(turn, wounds_too=True, only=id)
    for prompt in turn.waiting(Decision):
        turn.ask(prompt.model_copy(update={"carried_over": True}))


def _take_cover(turn: Turn, unit: Fighter) -> None:
    view = public_view(turn.game)
    if not view.enemies(unit):
        return
    within = reach_of(view, unit)
    best = next(iter(sheltered_squares(view, unit, within)), unit.square)
    if best != unit.square:
        march(turn, unit, Route(within.path(best)), Intent())


def _fire_at_will(turn: Turn, unit: Fighter, mode: Mode) -> None:
    """Attack the enemy who is likeliest to be hit, or reload if nothing else stands in the way."""
    view = gm_view(turn.game)
    weapons = guns(view, unit) + blades(view, unit)
    attacks = [choose_attack(view, unit, enemy, weapons, mode) for enemy in view.enemies_in_sight(unit)]
    if allowed := [attack for attack in attacks if not why_not(view, attack)]:
        attack_now(turn, max(allowed, key=lambda attack: success_chance(attack_trial(view, attack))))
    elif not why_no_action(unit):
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
