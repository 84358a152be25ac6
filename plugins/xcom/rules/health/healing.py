"""Healing: first aid in the field, treatment after the fight, and rest."""

from typing import Annotated

from bot.api import Odds, Option, Pick, Text, at_base, in_mission, move, say
from plugins.xcom.map.squares import distance
from plugins.xcom.rules.core.actions import (
    ACTION,
    action_modifiers,
    begin_action,
    spend_action,
    tell_turn_is_open,
)
from plugins.xcom.rules.core.odds import success_chance
from plugins.xcom.rules.core.rerolls import Consequence, Reroll, roll_for
from plugins.xcom.rules.core.traits import CRITICAL, TraitRoll, modifiers, successes, trait_roll
from plugins.xcom.rules.health.dying import set_health
from plugins.xcom.rules.health.injuries import heal
from plugins.xcom.state.fighters import WOUND_LIMIT, Attribute, Fighter, Health, Lasts
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view

HEALING = "healing"


def _healed(result: int) -> int:
    return min(2, successes(result))


class FirstAid(Consequence):
    tag = "FirstAid"
    answers_action = True

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        set_health(turn, turn.game.units[self.target], Health.DOWN)


def _bleeding(ask: Ask) -> list[Option]:
    healer = actor(ask)
    return [
        Option(
            unit.id,
            unit.name,
            why_not=None
            if distance(healer.square, unit.square) <= 1
            and not ask.view.grid.is_screened(healer.square, unit.square)
            else say("not-adjacent", name=unit.name),
            distance=distance(healer.square, unit.square),
        )
        for unit in ask.view.units.values()
        if unit.health is Health.BLEEDING
    ]


def first_aid_roll(view: View, healer: Fighter) -> TraitRoll:
    return trait_roll(view, healer, HEALING, action_modifiers(healer))


@move(
    during=in_mission,
    checks=ACTION,
    odds=lambda ask: Odds(success_chance(first_aid_roll(ask.view, actor(ask)))),
    group="fight",
    any_unit=True,
)
def stabilise(
    turn: Turn, me: Fighter, target: Annotated[str, Pick(_bleeding, empty=say("nobody-bleeds"))]
) -> None:
    begin_action(turn, me, say("stabilises", name=me.name, target=turn.game.units[target].name))
    roll = first_aid_roll(gm_view(turn.game), me)
    spend_action(me, rolled=True)
    roll_for(turn, me, roll, FirstAid(target=target))
    tell_turn_is_open(turn, me)


class Treatment(Consequence):
    tag = "Treatment"
    answers_action = True

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict-healing", wounds=_healed(results[0]))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        heal(turn.game.units[self.target], _healed(results[0]))


def _patients(ask: Ask) -> list[Option]:
    return [
        Option(
            unit.id,
            unit.name,
            why_not=say("treated-already", name=unit.name) if ask.actor in unit.treated_by else None,
        )
        for unit in ask.view.units.values()
        if unit.wounds
    ]


def _treatment(view: View, healer: Fighter, patient: str) -> TraitRoll:
    extra = modifiers(patient=view.units[patient].wound_penalty, no_kit=0 if healer.medkit else -2)
    return trait_roll(view, healer, HEALING, extra)


@move(
    during=at_base,
    odds=lambda ask: Odds(success_chance(_treatment(ask.view, actor(ask), ask.args["target"]))),
    group="squad",
    button=True,
)
def treat(
    turn: Turn, me: Fighter, target: Annotated[str, Pick(_patients, empty=say("nobody-wounded"))]
) -> None:
    patient = turn.game.units[target]
    begin_action(turn, me, say("treats", name=me.name, target=patient.name))
    if me.id not in patient.treated_by:
        patient.treated_by.append(me.id)
    roll_for(turn, me, _treatment(gm_view(turn.game), me, target), Treatment(target=target))


class Rest(Consequence):
    tag = "Rest"
    personal = True

    def waits(self, result: int) -> bool:
        return result == CRITICAL

    def is_vital(self, unit: Fighter, result: int) -> bool:
        return unit.wounds < WOUND_LIMIT

    def next_better(self, roll: TraitRoll, result: int) -> int:
        return CRITICAL + 1 if result == CRITICAL else roll.target

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        if results[0] == CRITICAL:
            return say("critical-failure")
        return say("verdict-healing", wounds=_healed(results[0]))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        if results[0] == CRITICAL:
            unit.wounds = min(WOUND_LIMIT, unit.wounds + 1)
        else:
            heal(unit, _healed(results[0]))


def rest(turn: Turn) -> None:
    """Five days at the base."""
    turn.withdraw_all(Reroll)
    turn.begin()
    turn.tell(say("five-days"))
    view = gm_view(turn.game)
    for unit in view.units.values():
        unit.injuries = [injury for injury in unit.injuries if injury.lasts is not Lasts.DAY]
        if unit.wounds:
            roll_for(turn, unit, trait_roll(view, unit, Attribute.VIGOR), Rest())
