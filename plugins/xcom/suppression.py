"""Suppressive fire."""

from dataclasses import replace
from typing import Annotated

from bot.api import Odds, Text, in_mission, joined, move, say
from plugins.xcom.actions import ACTION, begin, has_options, spend_attack, spend_rounds, tell_turn_is_open
from plugins.xcom.aiming import caught, caught_note, friendly_fire, squares_to_aim_at, why_no_shot_at
from plugins.xcom.attacks import (
    automatic,
    ranged,
    several_actions,
)
from plugins.xcom.cover import cover, is_sealed_off
from plugins.xcom.fighters import Attribute, Fighter
from plugins.xcom.fog import give_away
from plugins.xcom.grenades import mark_blast
from plugins.xcom.odds import success_chance
from plugins.xcom.shooting import automatics
from plugins.xcom.squares import MEDIUM, Square, distance, name_of
from plugins.xcom.stakes import Stake, roll_for
from plugins.xcom.state import Turn
from plugins.xcom.traits import Trial, modifiers, successes, trial_of
from plugins.xcom.view import Ask, View, actor, gm_view
from plugins.xcom.weapons import Damage, Mode, Weapon
from plugins.xcom.wounds import damage_of, hit, roll_damage

STRUCK = 1
"""A Spirit result of this or less catches a bullet."""


def _trial(view: View, unit: Fighter, weapon: Weapon, square: Square) -> Trial:
    extra = automatic(unit, weapon, Mode.AUTO) + ranged(unit, weapon, distance(unit.square, square))
    extra += modifiers(rate=(weapon.rate >= 4) + (weapon.rate >= 5)) + several_actions(unit)
    return trial_of(view, unit, weapon.skill, extra, weapon.name)


def _under_fire(view: View, shooter: Fighter, centre: Square) -> list[Fighter]:
    """Everyone able under the template, but for the shooter and anyone in a sealed room."""
    grid = view.grid
    return [
        unit
        for unit in caught(view, centre, MEDIUM)
        if unit.able
        and unit.id != shooter.id
        and (grid.sees(shooter.square, unit.square) or not is_sealed_off(grid, centre, MEDIUM, unit.square))
    ]


class Nerve(Stake):
    final = True
    personal = True

    damage: Damage

    def is_worth_a_benny(self, result: int) -> bool:
        return result <= STRUCK

    def next_better(self, trial: Trial, result: int) -> int:
        return STRUCK + 1

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
        if results[0] <= STRUCK:
            roll_damage(turn, unit, self.damage, unasked=self.unasked)
        if results[0] < trial.target and unit.able:
            hit(turn, unit, None)

    def verdict(self, trial: Trial, results: list[int]) -> Text:
        return say("verdict-nerve", band=(results[0] > STRUCK) + (results[0] >= trial.target))


class Suppression(Stake):
    final = True

    weapon: str
    square: Square

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
        view = gm_view(turn.game)
        give_away(turn, unit)
        if not unit.seen:
            turn.tell(say("fire-from-hiding", square=name_of(self.square)))
        mark_blast(turn, self.square, MEDIUM)
        for victim in _under_fire(view, unit, self.square):
            shelter = cover(view.grid, unit.square, victim)
            extra = modifiers(cover=shelter, suppression=-2 * successes(results[0]))
            nerve = replace(trial_of(view, victim, Attribute.SPIRIT, extra), fumbles=False)
            roll_for(turn, victim, nerve, Nerve(damage=damage_of(unit, view.armoury[self.weapon])))


def _odds(ask: Ask) -> Odds:
    unit, square = actor(ask), ask.args["square"]
    chance = success_chance(_trial(ask.view, unit, ask.args["weapon"], square))
    victims = _under_fire(ask.view, unit, square)
    return Odds(
        chance, joined(caught_note(unit, victims), say("odds-suppress")), friendly_fire(unit, victims)
    )


_GUNS = automatics(lambda gun: gun.suppression_rounds)


@move(
    during=in_mission,
    checks=[*ACTION, has_options(_GUNS)],
    odds=_odds,
    group="fight",
    slash=True,
    any_unit=True,
)
def suppress(
    turn: Turn,
    me: Fighter,
    weapon: Annotated[Weapon, _GUNS],
    square: Annotated[Square, squares_to_aim_at(why_no_shot_at)],
) -> None:
    begin(turn, me, say("suppresses", name=me.name, square=name_of(square)))
    trial = _trial(gm_view(turn.game), me, weapon, square)
    spend_attack(me, weapon)
    spend_rounds(me, weapon, weapon.suppression_rounds)
    roll_for(turn, me, trial, Suppression(weapon=weapon.id, square=square))
    tell_turn_is_open(turn, me)
