"""Health and Stress: losing them, regaining them, and what happens at the bottom of each."""

from bot.api import say
from plugins.ufo.rules.core.experience import gain_xp
from plugins.ufo.rules.core.rulings import OperativePrompt, ask_what_they_do
from plugins.ufo.state.base import MOST_REMEMBERED
from plugins.ufo.state.fighters import (
    INSANE_AT,
    LOWEST_STRESS,
    MOST_GEAR,
    Boost,
    Dying,
    Fighter,
    Operative,
    Ward,
)
from plugins.ufo.state.game import Turn
from plugins.ufo.state.options import Overkill


def lose_health(turn: Turn, victim: Fighter, amount: int) -> None:
    if amount <= 0 or victim.gone:
        return
    if isinstance(victim, Operative) and (
        victim.critical or (amount > victim.health and turn.table.option(Overkill) is Overkill.KILLS)
    ):
        die(turn, victim)
    else:
        set_health(turn, victim, victim.health - amount)


def set_health(turn: Turn, fighter: Fighter, value: int) -> None:
    before, fighter.health = fighter.health, max(0, min(value, fighter.max_health))
    if isinstance(fighter, Operative) and before > 0 and fighter.health == 0:
        if fighter.deployed:
            fighter.dying = fighter.dying or Dying()
            turn.tell(say("falls", name=fighter.name))
            if not fighter.was_critical:
                gain_xp(turn, fighter, say("xp-critical"))
        fighter.was_critical = True


def change_health(turn: Turn, fighter: Fighter, change: int) -> None:
    if change < 0:
        lose_health(turn, fighter, -change)
    elif not fighter.gone:
        set_health(turn, fighter, fighter.health + change)


def change_stress(turn: Turn, fighter: Fighter, change: int) -> None:
    """On a mission, nothing but an ally's Help ends a panic, and nothing ends insanity."""
    beyond_comfort = isinstance(fighter, Operative) and fighter.deployed and fighter.stress <= 0
    if fighter.gone or (change > 0 and beyond_comfort):
        return
    value = fighter.stress + change
    if isinstance(fighter, Operative) and fighter.down:
        # The unconscious do not panic, so they must not wake in a panic either.
        value = max(value, min(fighter.stress, 1))
    set_stress(turn, fighter, value)


def take_stress_damage(turn: Turn, operative: Operative) -> None:
    """One point of Stress damage. Inspiration stops damage, but not Stress that is simply lost or spent."""
    if operative.ward(Ward.INSPIRATION) > 0:
        turn.tell(say("inspiration-stops", amount=1))
    else:
        change_stress(turn, operative, -1)


def set_stress(turn: Turn, fighter: Fighter, value: int) -> None:
    lowest = LOWEST_STRESS if isinstance(fighter, Operative) else 0
    before, fighter.stress = fighter.stress, max(lowest, min(value, fighter.max_stress))
    if isinstance(fighter, Operative) and fighter.insane and 0 >= before > INSANE_AT:
        turn.tell(say("goes-insane", name=fighter.name))
    if not (before > 0 and fighter.deployed and fighter.out_of_control and not fighter.hidden):
        return
    ask_what_they_do(turn, fighter)
    if not isinstance(fighter, Operative):
        return
    turn.tell(say("goes-insane" if fighter.insane else "panics", name=fighter.name))
    if not fighter.sortie.has_panicked:
        fighter.sortie.has_panicked = True
        gain_xp(turn, fighter, say("xp-panic"))


def change_gear(operative: Operative, change: int) -> None:
    operative.sortie.gear = max(0, min(operative.sortie.gear + change, MOST_GEAR))


def boost(fighter: Fighter, ward: Ward, amount: int, rounds: int = 3) -> None:
    """Give temporary Armour or Inspiration for `rounds`, counting this one."""
    boosts = fighter.stance.boosts
    if same := next((one for one in boosts if (one.ward, one.rounds) == (ward, rounds)), None):
        same.amount += amount
    else:
        boosts.append(Boost(ward=ward, amount=amount, rounds=rounds))


def die(turn: Turn, operative: Operative) -> None:
    """The body stays on the mission's board until the debrief."""
    operative.dead, operative.health, operative.dying = True, 0, None
    turn.tell(say("dies", name=operative.name))
    turn.withdraw_all(OperativePrompt, subject=operative.id)
    if not operative.deployed:
        remove_operative(turn, operative)


def remove_operative(turn: Turn, operative: Operative) -> None:
    """Take an operative out of the campaign, with everything that refers to them."""
    game, id = turn.game, operative.id
    base = game.base
    del game.operatives[id]
    turn.table.orders.pop(id, None)
    turn.withdraw_all(OperativePrompt, subject=id)
    if operative.dead:
        game.fallen = [*game.fallen, operative.name][-MOST_REMEMBERED:]
    for other in game.operatives.values():
        other.bonds.pop(id, None)
    game.unseat_leader(id)
    base.commander = "" if base.commander == id else base.commander
    base.deputy = "" if base.deputy == id else base.deputy
    base.delegates = {duty: holder for duty, holder in base.delegates.items() if holder != id}
