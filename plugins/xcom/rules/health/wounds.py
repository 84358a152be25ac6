"""Damage, Shaken, wounds, and soaking them."""

from dataclasses import replace

from bot.api import Odds, Roll, Text, audience_for, checkpoint, move, percent, say
from plugins.xcom.rules.core.bennies import bennies_of, spend_benny
from plugins.xcom.rules.core.decisions import Decision, is_deciding
from plugins.xcom.rules.core.odds import chance_to_reach, success_chance
from plugins.xcom.rules.core.rerolls import Consequence, roll_for
from plugins.xcom.rules.core.traits import (
    RAISE,
    TARGET,
    TraitRoll,
    modifiers,
    roll_dice,
    successes,
    trait_roll,
)
from plugins.xcom.rules.health.dying import incapacitate, kill
from plugins.xcom.rules.health.injuries import injure
from plugins.xcom.state.fighters import WOUND_LIMIT, Attribute, Fighter, Health, Lasts
from plugins.xcom.state.game import Turn
from plugins.xcom.state.options import AlienSoak, Soaking
from plugins.xcom.state.views import Ask, View, actor, gm_view
from plugins.xcom.state.weapons import MODE_BONUS, RAISE_DIE, Damage, Kind, Mode, Weapon

MAIMING = 3

_SOAK_FROM = {Soaking.TWO: 2, Soaking.TWO_KEEP_ONE: 2}
_KEEPS_ONE = (Soaking.ANY_KEEP_ONE, Soaking.TWO_KEEP_ONE)


def damage_of(unit: Fighter, weapon: Weapon, mode: Mode = Mode.SINGLE, *, named: bool = True) -> Damage:
    """Unless it is `named` for its cause, it can be hashed."""
    cause = "" if not named else unit.role if unit.alien else say("friendly-fire")
    strength = [unit.die(Attribute.STRENGTH)] if weapon.kind is Kind.MELEE else []
    return Damage((*strength, *weapon.damage), weapon.bonus + MODE_BONUS[mode], weapon.piercing, cause)


def wounds_from(unit: Fighter, margin: int | None) -> int:
    return 0 if margin is None else max(margin // RAISE, int(unit.shaken or not unit.able))


def roll_damage(
    turn: Turn,
    target: Fighter,
    damage: Damage,
    *,
    raised: bool = False,
    cover: int = 0,
    unasked: bool = False,
    is_named: bool = False,
) -> None:
    """`is_named` says that the action's title names this target, and no other."""
    if target.health is Health.DEAD:
        return
    checkpoint()
    totals, shown = roll_dice(turn.dice, damage.dice + (RAISE_DIE,) * raised)
    total, toughness = sum(totals) + damage.bonus, target.toughness(damage.piercing, cover)
    pierced = target.toughness(cover=cover) - toughness
    purpose = say("damage-roll", name=target.name, toughness=toughness, cover=cover, pierced=pierced)
    outcome = effect(turn, target, total - toughness)
    gist = outcome if is_named else say("card-result", action=target.name, results=outcome)
    roll = Roll(shown, modifiers(damage=damage.bonus), total, outcome, purpose, gist, alone=not is_named)
    turn.show(roll, audience_for(target))
    if total >= toughness and damage.cause:
        turn.note_harm(damage.cause, target.id, wounds_from(target, total - toughness))
    hit(turn, target, total - toughness, unasked=unasked)


def effect(turn: Turn, target: Fighter, margin: int) -> Text:
    if margin < 0:
        return say("no-effect")
    if is_deciding(turn, target):
        return say("effect-waits")
    return say("effect", wounds=wounds_from(target, margin))


def hit(turn: Turn, target: Fighter, margin: int | None, *, unasked: bool = False) -> None:
    """Apply damage by its margin over Toughness. None shakes the target, and never wounds."""
    if margin is not None and margin < 0:
        return
    take_hits(turn, target, unasked=unasked)
    if is_deciding(turn, target):
        target.hits.append(margin)
    elif target.health is not Health.DEAD:
        _apply_hit(turn, target, wounds_from(target, margin), unasked=unasked)


def take_hits(turn: Turn, unit: Fighter, *, unasked: bool = False) -> None:
    """Apply the hits that have waited behind a decision."""
    while unit.hits and not is_deciding(turn, unit):
        margin = unit.hits.pop(0)
        if margin is not None or unit.able:
            wounds = wounds_from(unit, margin)
            turn.tell(say("waiting-hit-lands", name=unit.name, effect=say("effect", wounds=wounds)))
            _apply_hit(turn, unit, wounds, unasked=unasked)


def _apply_hit(turn: Turn, unit: Fighter, wounds: int, *, unasked: bool) -> None:
    unit.shaken = unit.able
    if not wounds:
        return
    asks = not (unit.alien or unasked) and turn.table.order(unit.id, Soaking) is Soaking.ASK
    if asks and unit.bennies:
        question = say("ask-soak", name=unit.name, wounds=wounds)
        turn.tell(question)
        turn.ask(Wounded(question=question, owner=unit.id, wounds=wounds))
    else:
        _soak_by_order(turn, unit, wounds)


def _would_fall(unit: Fighter, wounds: int) -> bool:
    return wounds > 0 and (not unit.wild or unit.wounds + wounds > WOUND_LIMIT)


def _soak_by_order(turn: Turn, unit: Fighter, wounds: int) -> None:
    bennies = bennies_of(turn, unit)
    if unit.alien:
        rule = turn.table.option(AlienSoak)
        soaks = rule is AlienSoak.ALL or (rule is AlienSoak.WILD_CARDS and unit.wild)
    else:
        order = turn.table.order(unit.id, Soaking)
        worth_it = wounds >= _SOAK_FROM.get(order, 1) and bennies > (order in _KEEPS_ONE)
        soaks = order is not Soaking.NEVER and (worth_it or _would_fall(unit, wounds))
    if soaks and bennies:
        _soak(turn, unit, wounds, unasked=True)
    else:
        suffer(turn, unit, wounds)


class Wounded(Decision):
    tag = "Wounded"

    wounds: int

    @property
    def outlasts_block(self) -> bool:
        return True

    def default(self, turn: Turn) -> None:
        _soak_by_order(turn, turn.game.units[self.unit], self.wounds)


class Soak(Consequence):
    tag = "Soak"
    final = True
    personal = True

    wounds: int

    def left(self, result: int) -> int:
        return max(0, self.wounds - successes(result))

    def is_vital(self, unit: Fighter, result: int) -> bool:
        return unit.wild and _would_fall(unit, self.left(result))

    def next_better(self, roll: TraitRoll, result: int) -> int:
        return TARGET + RAISE * successes(result)

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict-soak", left=self.left(results[0]))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        if left := self.left(results[0]):
            suffer(turn, unit, left)
        else:
            unit.shaken = False


def _soak_roll(view: View, unit: Fighter, wounds: int) -> TraitRoll:
    """Its target is the result that cancels every wound."""
    roll = trait_roll(view, unit, Attribute.VIGOR, purpose=say("soak-roll", name=unit.name))
    return replace(roll, target=TARGET + RAISE * (wounds - 1))


def _soak(turn: Turn, unit: Fighter, wounds: int, *, unasked: bool) -> None:
    spend_benny(turn, unit)
    roll_for(turn, unit, _soak_roll(gm_view(turn.game), unit, wounds), Soak(wounds=wounds, unasked=unasked))


def suffer(turn: Turn, unit: Fighter, wounds: int) -> None:
    falls = _would_fall(unit, wounds)
    maimed = wounds >= MAIMING and not unit.effort.maimed
    unit.wounds += wounds
    unit.effort.maimed |= maimed
    if falls and (unit.alien or not unit.wild):
        kill(turn, unit)
    elif falls:
        incapacitate(turn, unit, maimed=maimed)
    elif maimed:
        injure(turn, unit, Lasts.UNTIL_HEALED)


def _soak_odds(ask: Ask) -> Odds:
    wounds = ask.prompt.wounds
    roll = _soak_roll(ask.view, actor(ask), wounds)
    detail = say("odds-soak", wounds=wounds, some=percent(chance_to_reach(roll, TARGET)))
    return Odds(success_chance(roll), detail if wounds > 1 else None)


@move(odds=_soak_odds)
def soak(turn: Turn, prompt: Wounded) -> None:
    unit = turn.game.units[prompt.unit]
    turn.title(say("soaks", name=unit.name))
    _soak(turn, unit, prompt.wounds, unasked=False)


@move()
def take_wounds(turn: Turn, prompt: Wounded) -> None:
    unit = turn.game.units[prompt.unit]
    turn.title(say("takes-wounds", name=unit.name, wounds=prompt.wounds))
    suffer(turn, unit, prompt.wounds)
