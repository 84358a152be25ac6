"""Suppressive fire."""

from typing import Annotated

from bot.engine.moves import move
from bot.engine.params import Odds, Option, Pick
from bot.engine.text import Text, say
from plugins.xcom.actions import begin, has_action, in_turn, spend_attack, spend_rounds
from plugins.xcom.aiming import caught, caught_note, squares_to_aim_at, why_unseen
from plugins.xcom.attacks import (
    automatic,
    guns,
    ranged,
    several_actions,
    why_not_again,
    why_out_of_range,
    why_unusable,
)
from plugins.xcom.bennies import Stake, roll_for, show_roll
from plugins.xcom.cover import cover
from plugins.xcom.fighters import Attribute, Fighter
from plugins.xcom.fog import announce
from plugins.xcom.grenades import mark_blast
from plugins.xcom.odds import success_chance
from plugins.xcom.shooting import weapon_option
from plugins.xcom.squares import MEDIUM, Square, distance, name_of
from plugins.xcom.state import Turn
from plugins.xcom.traits import Trial, modifiers, successes, trial_of
from plugins.xcom.view import Ask, View, actor, gm_view, in_mission
from plugins.xcom.weapons import Mode, Weapon
from plugins.xcom.wounds import damage_of, hit, roll_damage

STRUCK = 1
"""A Spirit result of this or less catches a bullet."""


def _trial(view: View, unit: Fighter, weapon: Weapon, square: Square) -> Trial:
    extra = automatic(unit, weapon, Mode.AUTO) + ranged(unit, weapon, distance(unit.square, square))
    extra += modifiers(rate=(weapon.rate >= 4) + (weapon.rate >= 5)) + several_actions(unit)
    return trial_of(view, unit, weapon.skill, extra, weapon.name)


class Nerve(Stake):
    def verdict(self, trial: Trial, results: list[int]) -> Text:
        return say("verdict-nerve", band=(results[0] > STRUCK) + (results[0] >= trial.target))


class Suppression(Stake):
    final = True

    weapon: str
    square: Square

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
        view = gm_view(turn.game)
        if not unit.seen:
            announce(turn)
            turn.tell(say("fire-from-hiding", square=name_of(self.square)))
        mark_blast(turn, self.square, MEDIUM)
        for victim in caught(view, self.square, MEDIUM):
            if victim is unit or not victim.able:
                continue
            shelter = cover(view.grid, unit.square, victim)
            extra = modifiers(cover=shelter, suppression=-2 * successes(results[0]))
            nerve = trial_of(view, victim, Attribute.SPIRIT, extra)
            result = show_roll(turn, victim, nerve, Nerve())[0]
            if result <= STRUCK:
                roll_damage(turn, victim, damage_of(unit, view.armoury[self.weapon]))
            if result < nerve.target and victim.able:
                hit(turn, victim, None)


def _automatics(ask: Ask) -> list[Option]:
    unit = actor(ask)
    return [
        weapon_option(unit, gun, why_unusable(unit, gun, gun.suppression_rounds) or why_not_again(unit, gun))
        for gun in guns(ask.view, unit)
        if gun.rate > 1
    ]


def _why_not(ask: Ask, square: Square) -> Text | None:
    return why_unseen(ask, square) or why_out_of_range(
        ask.args["weapon"], distance(actor(ask).square, square)
    )


def _odds(ask: Ask) -> Odds:
    unit, square = actor(ask), ask.args["square"]
    chance = success_chance(_trial(ask.view, unit, ask.args["weapon"], square))
    return Odds(chance, caught_note(ask.view, square, MEDIUM, unit))


@move(during=in_mission, checks=[in_turn, has_action], odds=_odds, group="fight", slash=True)
def suppress(
    turn: Turn,
    me: Fighter,
    weapon: Annotated[Weapon, Pick(_automatics, first=True, empty=say("no-automatic"))],
    square: Annotated[Square, squares_to_aim_at(_why_not)],
) -> None:
    begin(turn, me, say("suppresses", name=me.name, square=name_of(square)))
    trial = _trial(gm_view(turn.game), me, weapon, square)
    spend_attack(me, weapon)
    spend_rounds(me, weapon, weapon.suppression_rounds)
    roll_for(turn, me, trial, Suppression(weapon=weapon.id, square=square))
