"""Damage, Shaken, wounds, and soaking them."""

from dataclasses import replace

from bot.api import Odds, Roll, Text, checkpoint, move, percent, say
from plugins.xcom.bennies import bennies_of, spend_benny
from plugins.xcom.decisions import Decision, is_deciding
from plugins.xcom.dying import incapacitate, kill
from plugins.xcom.fighters import WOUND_LIMIT, Attribute, Fighter, Health, Lasts
from plugins.xcom.injuries import injure
from plugins.xcom.odds import chance_to_reach, success_chance
from plugins.xcom.options import AlienSoak, Soaking
from plugins.xcom.stakes import Stake, roll_for
from plugins.xcom.state import Turn
from plugins.xcom.traits import RAISE, TARGET, Trial, modifiers, roll_dice, successes, trial_of
from plugins.xcom.view import Ask, View, actor, gm_view
from plugins.xcom.weapons import MODE_BONUS, RAISE_DIE, Damage, Kind, Mode, Weapon

MAIMING = 3

_SOAK_FROM = {Soaking.TWO: 2, Soaking.TWO_KEEP_ONE: 2}
_KEEPS_ONE = (Soaking.ANY_KEEP_ONE, Soaking.TWO_KEEP_ONE)


def damage_of(unit: Fighter, weapon: Weapon, mode: Mode = Mode.SINGLE) -> Damage:
    strength = [unit.die(Attribute.STRENGTH)] if weapon.kind is Kind.MELEE else []
    return Damage((*strength, *weapon.damage), weapon.bonus + MODE_BONUS[mode], weapon.piercing)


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
) -> None:
    if target.health is Health.DEAD:
        return
    checkpoint()
    totals, shown = roll_dice(turn.dice, damage.dice + (RAISE_DIE,) * raised)
    total, toughness = sum(totals) + damage.bonus, target.toughness(damage.piercing, cover)
    pierced = target.toughness(cover=cover) - toughness
    purpose = say("damage-roll", name=target.name, toughness=toughness, cover=cover, pierced=pierced)
    outcome = effect(turn, target, total - toughness)
    turn.show(Roll(shown, modifiers(damage=damage.bonus), total, outcome, purpose), target.audience)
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
        _land(turn, target, wounds_from(target, margin), unasked=unasked)


def take_hits(turn: Turn, unit: Fighter, *, unasked: bool = False) -> None:
    """Apply the hits that have waited behind a decision."""
    while unit.hits and not is_deciding(turn, unit):
        margin = unit.hits.pop(0)
        if margin is not None or unit.able:
            wounds = wounds_from(unit, margin)
            turn.tell(say("waiting-hit-lands", name=unit.name, effect=say("effect", wounds=wounds)))
            _land(turn, unit, wounds, unasked=unasked)


def _land(turn: Turn, unit: Fighter, wounds: int, *, unasked: bool) -> None:
    unit.shaken = unit.able
    if not wounds:
        return
    asks = not (unit.alien or unasked) and turn.table.order(unit.id, Soaking) is Soaking.ASK
    if asks and unit.bennies:
        question = say("ask-soak", name=unit.name, wounds=wounds)
        turn.tell(question)
        turn.ask(Wounded(question=question, owner=unit.id, wounds=wounds))
    else:
        _follow_orders(turn, unit, wounds)


def _would_fall(unit: Fighter, wounds: int) -> bool:
    return wounds > 0 and (not unit.wild or unit.wounds + wounds > WOUND_LIMIT)


def _follow_orders(turn: Turn, unit: Fighter, wounds: int) -> None:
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
    wounds: int

    @property
    def outlasts_block(self) -> bool:
        return True

    def default(self, turn: Turn) -> None:
        _follow_orders(turn, turn.game.units[self.unit], self.wounds)


class Soak(Stake):
    final = True
    personal = True

    wounds: int

    def left(self, result: int) -> int:
        return max(0, self.wounds - successes(result))

    def is_vital(self, unit: Fighter, result: int) -> bool:
        return unit.wild and _would_fall(unit, self.left(result))

    def next_better(self, trial: Trial, result: int) -> int:
        return TARGET + RAISE * successes(result)

    def verdict(self, trial: Trial, results: list[int]) -> Text:
        return say("verdict-soak", left=self.left(results[0]))

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
        if left := self.left(results[0]):
            suffer(turn, unit, left)
        else:
            unit.shaken = False


def _soak_trial(view: View, unit: Fighter, wounds: int) -> Trial:
    """Its target is the result that cancels every wound."""
    trial = trial_of(view, unit, Attribute.VIGOR, purpose=say("soak-roll", name=unit.name))
    return replace(trial, target=TARGET + RAISE * (wounds - 1))


def _soak(turn: Turn, unit: Fighter, wounds: int, *, unasked: bool) -> None:
    spend_benny(turn, unit)
    roll_for(turn, unit, _soak_trial(gm_view(turn.game), unit, wounds), Soak(wounds=wounds, unasked=unasked))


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
    trial = _soak_trial(ask.view, actor(ask), wounds)
    detail = say("odds-soak", wounds=wounds, some=percent(chance_to_reach(trial, TARGET)))
    return Odds(success_chance(trial), detail if wounds > 1 else None)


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
