"""Suppressive fire."""

from dataclasses import replace
from typing import Annotated

from bot.api import Odds, Text, in_mission, joined, move, say
from plugins.xcom.map.squares import MEDIUM, Square, distance, square_name
from plugins.xcom.rules.combat.attacks import mode_modifiers, note_fire, range_modifiers
from plugins.xcom.rules.combat.cover import cover, is_sealed_off
from plugins.xcom.rules.combat.grenades import mark_blast
from plugins.xcom.rules.combat.shooting import automatic_guns
from plugins.xcom.rules.combat.targeting import (
    caught_note,
    friendly_fire,
    squares_to_aim_at,
    under_template,
    why_cannot_fire_at,
)
from plugins.xcom.rules.core.actions import (
    ACTION,
    action_modifiers,
    begin_action,
    has_options,
    spend_attack,
    spend_rounds,
    tell_turn_is_open,
)
from plugins.xcom.rules.core.fog import reveal_presence
from plugins.xcom.rules.core.odds import success_chance
from plugins.xcom.rules.core.rerolls import Consequence, roll_for
from plugins.xcom.rules.core.traits import TraitRoll, modifiers, successes, trait_roll
from plugins.xcom.rules.health.wounds import damage_of, hit, roll_damage
from plugins.xcom.state.fighters import Attribute, Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view
from plugins.xcom.state.weapons import Damage, Mode, Weapon

STRUCK = 1
"""A Spirit result of this or less catches a bullet."""


def suppression_roll(view: View, unit: Fighter, weapon: Weapon, square: Square) -> TraitRoll:
    extra = mode_modifiers(unit, weapon, Mode.AUTO) + range_modifiers(
        unit, weapon, distance(unit.square, square)
    )
    extra += modifiers(rate=(weapon.rate >= 4) + (weapon.rate >= 5)) + action_modifiers(unit)
    return trait_roll(view, unit, weapon.skill, extra, weapon.name)


def _under_fire(view: View, shooter: Fighter, centre: Square) -> list[Fighter]:
    """Everyone able under the template, but for the shooter and anyone in a sealed room."""
    grid = view.grid
    return [
        unit
        for unit in under_template(view, centre, MEDIUM)
        if unit.able
        and unit.id != shooter.id
        and (grid.sees(shooter.square, unit.square) or not is_sealed_off(grid, centre, MEDIUM, unit.square))
    ]


class NerveRoll(Consequence):
    tag = "Nerve"
    final = True
    personal = True

    damage: Damage

    def is_worth_a_benny(self, result: int) -> bool:
        return result <= STRUCK

    def next_better(self, roll: TraitRoll, result: int) -> int:
        return STRUCK + 1

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        if results[0] <= STRUCK:
            roll_damage(turn, unit, self.damage, unasked=self.unasked)
        if results[0] < roll.target and unit.able:
            hit(turn, unit, None)

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict-nerve", band=(results[0] > STRUCK) + (results[0] >= roll.target))


class Suppression(Consequence):
    tag = "Suppression"
    answers_action = True
    final = True

    weapon: str
    square: Square

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        view = gm_view(turn.game)
        reveal_presence(turn, unit)
        if not unit.seen:
            turn.tell(say("fire-from-hiding", square=square_name(self.square)))
        mark_blast(turn, self.square, MEDIUM)
        for victim in _under_fire(view, unit, self.square):
            shelter = cover(view.grid, unit.square, victim)
            extra = modifiers(cover=shelter, suppression=-2 * successes(results[0]))
            nerve = replace(trait_roll(view, victim, Attribute.SPIRIT, extra), fumbles=False)
            roll_for(turn, victim, nerve, NerveRoll(damage=damage_of(unit, view.armoury[self.weapon])))


def _odds(ask: Ask) -> Odds:
    unit, square = actor(ask), ask.args["square"]
    chance = success_chance(suppression_roll(ask.view, unit, ask.args["weapon"], square))
    victims = _under_fire(ask.view, unit, square)
    return Odds(
        chance, joined(caught_note(unit, victims), say("odds-suppress")), friendly_fire(unit, victims)
    )


_GUNS = automatic_guns(lambda gun: gun.suppression_rounds)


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
    square: Annotated[Square, squares_to_aim_at(why_cannot_fire_at)],
) -> None:
    begin_action(turn, me, say("suppresses", name=me.name, square=square_name(square)))
    roll = suppression_roll(gm_view(turn.game), me, weapon, square)
    spend_attack(me, weapon)
    spend_rounds(turn, me, weapon, weapon.suppression_rounds)
    note_fire(turn, me, weapon, square)
    roll_for(turn, me, roll, Suppression(weapon=weapon.id, square=square))
    tell_turn_is_open(turn, me)
