"""Autofire whose dice are dealt among several targets."""

from dataclasses import replace
from itertools import cycle, islice
from typing import Annotated

from bot.api import Odds, Option, Pick, Refusal, Text, audience_for, in_mission, move, say, signed
from plugins.xcom.rules.combat.attacks import Attack, attack_roll, note_fire
from plugins.xcom.rules.combat.shooting import allowed_first, automatic_guns, target_option
from plugins.xcom.rules.core.actions import (
    ACTION,
    begin_action,
    has_options,
    spend_attack,
    spend_rounds,
    tell_turn_is_open,
)
from plugins.xcom.rules.core.odds import success_chance
from plugins.xcom.rules.core.rerolls import Consequence, roll_for
from plugins.xcom.rules.core.traits import TARGET, TraitRoll, modifiers, successes
from plugins.xcom.rules.health.wounds import damage_of, roll_damage
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view
from plugins.xcom.state.weapons import Damage, Mode, Weapon


class Spray(Consequence):
    tag = "Spray"
    answers_action = True

    targets: list[str]
    """One for each die."""
    damage: Damage

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict-hits", hits=sum(result >= roll.target for result in results))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        for id, result in zip(self.targets, results, strict=True):
            if count := successes(result):
                roll_damage(turn, turn.game.units[id], self.damage, raised=count > 1)


def _rolls(
    view: View, unit: Fighter, weapon: Weapon, targets: list[str]
) -> tuple[TraitRoll, list[TraitRoll]]:
    """The roll, with the modifiers that all its dice share, and for each die those that are its own."""
    dealt = islice(cycle(targets), weapon.rate)
    each = [attack_roll(view, Attack(unit, view.units[id], weapon, Mode.AUTO)) for id in dealt]
    shared = [modifier for modifier in each[0].modifiers if all(modifier in t.modifiers for t in each)]
    own = [
        replace(t, modifiers=[m for m in t.modifiers if m not in shared] + modifiers(parry=TARGET - t.target))
        for t in each
    ]
    shifts = [roll.bonus for roll in own]
    return replace(each[0], purpose=weapon.name, modifiers=shared, target=TARGET, shifts=shifts), own


def _targets(ask: Ask) -> list[Option]:
    view, unit, options = ask.view, actor(ask), []
    for enemy in view.nearest_enemies(unit):
        option = target_option(view, Attack(unit, enemy, ask.args["weapon"], Mode.AUTO))
        unspotted = say("only-snap", name=enemy.name) if unit.is_surprised_by(enemy) else None
        options.append(replace(option, why_not=option.why_not or unspotted))
    return allowed_first(options)


def _odds(ask: Ask) -> Odds:
    return Odds(success_chance(_rolls(ask.view, actor(ask), ask.args["weapon"], ask.args["targets"])[0]))


_GUNS = automatic_guns(lambda gun: gun.rounds(Mode.AUTO))


@move(during=in_mission, checks=[*ACTION, has_options(_GUNS)], odds=_odds, group="fight", any_unit=True)
def spray(
    turn: Turn,
    me: Fighter,
    weapon: Annotated[Weapon, _GUNS],
    targets: Annotated[list[str], Pick(_targets, many=True, empty=say("no-enemy-in-sight"))],
) -> None:
    if len(targets) > weapon.rate:
        raise Refusal(say("too-many-targets", weapon=weapon.name, rate=weapon.rate))
    view = gm_view(turn.game)
    begin_action(turn, me, say("sprays", name=me.name))
    roll, own = _rolls(view, me, weapon, targets)
    dealt = list(islice(cycle(targets), weapon.rate))
    for number, (id, die) in enumerate(zip(dealt, own, strict=True), 1):
        parts = [say("modifier", value=signed(m.value), name=m.name) for m in die.modifiers]
        line = say("die-for", number=number, target=view.units[id].name, count=len(parts), modifiers=parts)
        turn.detail(line, audience_for(me))
    note_fire(turn, me, weapon, *(view.units[id].square for id in targets))
    spend_attack(me, weapon)
    spend_rounds(turn, me, weapon, weapon.rounds(Mode.AUTO))
    roll_for(turn, me, roll, Spray(targets=dealt, damage=damage_of(me, weapon)))
    tell_turn_is_open(turn, me)
