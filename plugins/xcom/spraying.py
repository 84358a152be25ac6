"""Autofire whose dice are dealt among several targets."""

from dataclasses import replace
from itertools import cycle, islice
from typing import Annotated

from bot.api import Odds, Option, Pick, Refusal, Text, in_mission, move, say, signed
from plugins.xcom.actions import ACTION, begin, has_options, spend_attack, spend_rounds, tell_turn_is_open
from plugins.xcom.attacks import Attack, attack_trial
from plugins.xcom.fighters import Fighter
from plugins.xcom.odds import success_chance
from plugins.xcom.shooting import allowed_first, automatics, target_option
from plugins.xcom.stakes import Stake, roll_for
from plugins.xcom.state import Turn
from plugins.xcom.traits import TARGET, Trial, modifiers, successes
from plugins.xcom.view import Ask, View, actor, gm_view
from plugins.xcom.weapons import Damage, Mode, Weapon
from plugins.xcom.wounds import damage_of, roll_damage


class Spray(Stake):
    targets: list[str]
    """One for each die."""
    damage: Damage

    def verdict(self, trial: Trial, results: list[int]) -> Text:
        return say("verdict-hits", hits=sum(result >= trial.target for result in results))

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
        for id, result in zip(self.targets, results, strict=True):
            if count := successes(result):
                roll_damage(turn, turn.game.units[id], self.damage, raised=count > 1)


def _trials(view: View, unit: Fighter, weapon: Weapon, targets: list[str]) -> tuple[Trial, list[Trial]]:
    """The roll, with the modifiers that all its dice share, and for each die those that are its own."""
    dealt = islice(cycle(targets), weapon.rate)
    each = [attack_trial(view, Attack(unit, view.units[id], weapon, Mode.AUTO)) for id in dealt]
    shared = [modifier for modifier in each[0].modifiers if all(modifier in t.modifiers for t in each)]
    own = [
        replace(t, modifiers=[m for m in t.modifiers if m not in shared] + modifiers(parry=TARGET - t.target))
        for t in each
    ]
    shifts = [trial.bonus for trial in own]
    return replace(each[0], purpose=weapon.name, modifiers=shared, target=TARGET, shifts=shifts), own


def _targets(ask: Ask) -> list[Option]:
    view, unit, options = ask.view, actor(ask), []
    for enemy in view.nearest_enemies(unit):
        option = target_option(view, Attack(unit, enemy, ask.args["weapon"], Mode.AUTO))
        unspotted = say("only-snap", name=enemy.name) if unit.is_surprised_by(enemy) else None
        options.append(replace(option, why_not=option.why_not or unspotted))
    return allowed_first(options)


def _odds(ask: Ask) -> Odds:
    return Odds(success_chance(_trials(ask.view, actor(ask), ask.args["weapon"], ask.args["targets"])[0]))


_GUNS = automatics(lambda gun: gun.rounds(Mode.AUTO))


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
    begin(turn, me, say("sprays", name=me.name))
    trial, own = _trials(view, me, weapon, targets)
    dealt = list(islice(cycle(targets), weapon.rate))
    for number, (id, die) in enumerate(zip(dealt, own, strict=True), 1):
        parts = [say("modifier", value=signed(m.value), name=m.name) for m in die.modifiers]
        line = say("die-for", number=number, target=view.units[id].name, count=len(parts), modifiers=parts)
        turn.tell(line, me.audience)
    spend_attack(me, weapon)
    spend_rounds(me, weapon, weapon.rounds(Mode.AUTO))
    roll_for(turn, me, trial, Spray(targets=dealt, damage=damage_of(me, weapon)))
    tell_turn_is_open(turn, me)
