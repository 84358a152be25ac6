"""Incapacitation, Bleeding Out and death."""

from bot.api import Text, audience_for, say
from plugins.xcom.rules.core.fog import unspot_for_fallen, update_sight
from plugins.xcom.rules.core.rerolls import Consequence, roll_for
from plugins.xcom.rules.core.traits import TraitRoll, modifiers, successes, trait_roll
from plugins.xcom.rules.health.injuries import injure
from plugins.xcom.state.fighters import WOUND_LIMIT, Attribute, Fighter, Health, Lasts, Stance
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import gm_view

FATAL = 1
"""A dying roll of this or less is death."""


def set_health(turn: Turn, unit: Fighter, health: Health) -> None:
    mission = turn.game.mission
    if mission and not unit.alien:
        mission.deaths += (health is Health.DEAD) - (unit.health is Health.DEAD)
    unit.health = health
    if health is Health.DEAD:
        unit.hits = []
    if mission and not unit.able:
        unit.shaken, unit.watch, unit.stance = False, None, Stance.PRONE
        # Bleeding is rolled for in later rounds only.
        unit.effort.started = True
        mission.prepared.pop(unit.id, None)
        unspot_for_fallen(turn, unit)
    if mission:
        update_sight(turn, unit)


def kill(turn: Turn, unit: Fighter) -> None:
    turn.tell(say("is-out" if unit.alien else "dies", name=unit.name), audience_for(unit))
    set_health(turn, unit, Health.DEAD)


def _dying_roll(turn: Turn, unit: Fighter, purpose: str) -> TraitRoll:
    further = modifiers(further_wounds=-max(0, unit.wounds - WOUND_LIMIT - 1))
    return trait_roll(gm_view(turn.game), unit, Attribute.VIGOR, further, say(purpose, name=unit.name))


class Dying(Consequence):
    tag = "Dying"
    final = True
    personal = True

    maimed: bool

    def is_vital(self, unit: Fighter, result: int) -> bool:
        return True

    def next_better(self, roll: TraitRoll, result: int) -> int:
        return FATAL + 1 if result <= FATAL else roll.target

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict-dying", band=0 if results[0] <= FATAL else 1 + min(1, successes(results[0])))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        result = results[0]
        if result <= FATAL:
            kill(turn, unit)
        elif not successes(result):
            injure(turn, unit, Lasts.FOR_EVER)
            set_health(turn, unit, Health.BLEEDING)
        else:
            injure(turn, unit, Lasts.DAY if successes(result) > 1 and not self.maimed else Lasts.UNTIL_HEALED)


def incapacitate(turn: Turn, unit: Fighter, *, maimed: bool) -> None:
    if unit.able:
        set_health(turn, unit, Health.DOWN)
    roll_for(turn, unit, _dying_roll(turn, unit, "dying-roll"), Dying(maimed=maimed))


class Bleeding(Consequence):
    tag = "Bleeding"
    final = True
    personal = True

    def is_vital(self, unit: Fighter, result: int) -> bool:
        return True

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict-bleeding", successes=successes(results[0]))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        if unit.health is not Health.BLEEDING:
            return
        if not successes(results[0]):
            kill(turn, unit)
        elif successes(results[0]) > 1:
            set_health(turn, unit, Health.DOWN)


def bleed(turn: Turn, unit: Fighter, *, unasked: bool = False) -> None:
    roll_for(turn, unit, _dying_roll(turn, unit, "bleeding-roll"), Bleeding(unasked=unasked))
