"""Incapacitation, Bleeding Out and death."""

from bot.api import Text, say
from plugins.xcom.fighters import WOUND_LIMIT, Attribute, Fighter, Health, Lasts, Stance
from plugins.xcom.fog import look, lose_witness
from plugins.xcom.injuries import injure
from plugins.xcom.stakes import Stake, roll_for
from plugins.xcom.state import Turn
from plugins.xcom.traits import Trial, modifiers, successes, trial_of
from plugins.xcom.view import gm_view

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
        lose_witness(turn, unit)
    if mission:
        look(turn, unit)


def kill(turn: Turn, unit: Fighter) -> None:
    turn.tell(say("is-out" if unit.alien else "dies", name=unit.name), unit.audience)
    set_health(turn, unit, Health.DEAD)


def _dying_roll(turn: Turn, unit: Fighter, purpose: str) -> Trial:
    further = modifiers(further_wounds=-max(0, unit.wounds - WOUND_LIMIT - 1))
    return trial_of(gm_view(turn.game), unit, Attribute.VIGOR, further, say(purpose, name=unit.name))


class Dying(Stake):
    final = True
    personal = True

    maimed: bool

    def is_vital(self, unit: Fighter, result: int) -> bool:
        return True

    def next_better(self, trial: Trial, result: int) -> int:
        return FATAL + 1 if result <= FATAL else trial.target

    def verdict(self, trial: Trial, results: list[int]) -> Text:
        return say("verdict-dying", band=0 if results[0] <= FATAL else 1 + min(1, successes(results[0])))

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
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


class Bleeding(Stake):
    final = True
    personal = True

    def is_vital(self, unit: Fighter, result: int) -> bool:
        return True

    def verdict(self, trial: Trial, results: list[int]) -> Text:
        return say("verdict-bleeding", successes=successes(results[0]))

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
        if unit.health is not Health.BLEEDING:
            return
        if not successes(results[0]):
            kill(turn, unit)
        elif successes(results[0]) > 1:
            set_health(turn, unit, Health.DOWN)


def bleed(turn: Turn, unit: Fighter, *, unasked: bool = False) -> None:
    roll_for(turn, unit, _dying_roll(turn, unit, "bleeding-roll"), Bleeding(unasked=unasked))
