"""Which powers to cast, on whom, and with how many dice: their effect against denial and Mind Overload."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial
from math import comb
from typing import NamedTuple

from bot.api import Aims, Brief, Label, Worth, percent, say, step
from plugins.psyphase.ai.attacks import CASTING, Action, value_of
from plugins.psyphase.ai.odds import expected_harm, volley_harm
from plugins.psyphase.content.profiles import Power, PowerKind, Side, Stat
from plugins.psyphase.rules.actions import is_friend
from plugins.psyphase.rules.combat.aiming import aim
from plugins.psyphase.rules.combat.collisions import body_of, flight
from plugins.psyphase.rules.psychic.casting import cast, why_cannot_cast_on
from plugins.psyphase.rules.psychic.denial import DiceByNeed, cancel_chance, dice_by_need, hands_against
from plugins.psyphase.rules.psychic.overload import overload_chance
from plugins.psyphase.state.game import Casting
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import FAR, View

_POINT_WORTH = {Stat.BS: 0.15, Stat.T: 0.12, Stat.SAVE: -0.1, Stat.LD: 0.03}
"""The share of a model's turn that a point of a characteristic makes or mars. A lower save is better."""
_OTHER_POINT, _SHIELD, _TRAIT, _THROWN, _PANIC_TEST = 0.02, 0.15, 0.05, 0.1, 0.05
_MIND_CONTROL = 1.5
"""The victim loses a turn, and shoots at their friends."""
_OVERLOAD_WOUNDS = 1.2
"""What an Overload costs on average, counting the chance of death and of a locked power."""
_USUAL_DENIAL = 3
"""The dice that an operative is expected to commit. An alien is expected to commit all."""
_FRIENDS = 3
_MOST_DICE = 12


class Cast(NamedTuple):
    action: Action
    power: str
    dice: int


def expected_pool(view: View, model: Model) -> int:
    """An unrolled d6 is taken as a 3, or as a 1 for a player's own plan, so that it can be kept to."""
    if view.phase is Phase.MOVEMENT and model.is_psyker:
        is_players_turn = model.operative and model.side is view.side
        return model.stat(Stat.LEVEL) + model.stat(Stat.WARP) + (1 if is_players_turn else 3)
    return model.pool


@lru_cache(maxsize=4096)
def _chances(dice: int, cost: int, against: DiceByNeed) -> tuple[float, float]:
    """That a power is manifested and not denied, and that it causes an Overload."""
    ways = (comb(dice, n) * (1 - cancel_chance(against, n)) for n in range(cost, dice + 1))
    return float(sum(ways)) / 2**dice, float(overload_chance(dice))


def _denial(view: View, model: Model, target: Model) -> DiceByNeed:
    committed = {
        other.id: min(expected_pool(view, other), _USUAL_DENIAL if other.operative else _MOST_DICE)
        for other in view.opponents(model)
        if other.is_psyker and min(view.distance(other, model), view.distance(other, target)) <= FAR
    }
    casting = Casting(id="", caster=model.id, target=target.id, power="", charges=0)
    return dice_by_need(hands_against(view, casting, committed))


def _effect(view: View, model: Model, power: Power, target: Model, aims: Aims) -> Worth:
    """What a power is worth if it works. A lasting effect counts only while there is an enemy to fight."""
    harm = boon = 0.0
    if power.shots:
        harm += volley_harm(aim(view, model, power.weapon, target), target) * value_of(model, target, aims)
    if power.throws:
        met, boon = flight(view, target, model.at, power.throws)[1], -_THROWN
        for struck, striker in ((target, met), (met, target)) if met else ():
            harm += expected_harm(1, 1, body_of(striker).blow, struck) * value_of(model, struck, aims)
    lasts = any(each.name == power.name and each.until > view.step + 1 for each in target.effects)
    if (power.stats or power.traits) and view.opponents(model) and not lasts:
        boon += _TRAIT * len(power.traits) + sum(
            _SHIELD if stat is Stat.INVULNERABLE else change * _POINT_WORTH.get(stat, _OTHER_POINT)
            for stat, change in power.stats.items()
        )
    boon += min(power.heals, target.stat(Stat.W) - target.wounds) / (target.wounds + 1)
    if power.kind is PowerKind.MIND_CONTROL:
        return Worth(harm=harm, control=_MIND_CONTROL)
    if is_friend(model, target):
        return Worth(harm=harm, support=boon)
    return Worth(harm=harm, control=_PANIC_TEST * (model.side is Side.ALIENS) - boon)


def _words(power: Power, target: Model, dice: int, chance: float) -> Label:
    return say(
        "plan-casts",
        power=power.name,
        target=target.name,
        count=dice,
        chance=percent(Fraction(chance)),
        risky=int(dice > 1),
        overload=percent(overload_chance(dice)),
    )


class Spellbook:
    """The casts open to a psyker at one position."""

    def __init__(self, view: View, model: Model, enemies: list[Model], brief: Brief, aims: Aims) -> None:
        self.model, self.brief, self.pool = model, brief, expected_pool(view, model)
        self.options: dict[tuple[str, str], tuple[Power, Model, Worth, DiceByNeed]] = {}
        friends = [other for other in view.others(model) if other.side is model.side]
        denials: dict[str, DiceByNeed] = {}
        for id in model.powers:
            power = view.powers[id]
            is_barred = power.kind is PowerKind.WITCHFIRE and view.is_engaged(model)
            if id in model.locked or id in model.tried or power.cost > self.pool or is_barred:
                continue
            few = friends if brief.chosen is not None else friends[:_FRIENDS]
            for target in [model, *few] if power.kind is PowerKind.BLESSING else enemies:
                if not why_cannot_cast_on(view, model, power, target):
                    if target.id not in denials:
                        denials[target.id] = _denial(view, model, target)
                    effect = _effect(view, model, power, target, aims)
                    self.options[id, target.id] = power, target, effect, denials[target.id]

    def cast(self, id: str, target_id: str, dice: int) -> Cast:
        power, target, effect, denial = self.options[id, target_id]
        chance, overload = _chances(dice, power.cost, denial)
        worth = Worth(*(term * chance for term in effect))._replace(risk=self._risk(overload))
        made = step(cast, CASTING, power=id, target=target_id, dice=str(dice))
        victim = "" if power.kind is PowerKind.BLESSING else target_id
        return Cast(
            Action(made, worth, partial(_words, power, target, dice, chance), "cast", victim), id, dice
        )

    def _risk(self, overload: float) -> float:
        """An operative's wound also spreads panic, and lasts beyond the mission."""
        return overload * min(_OVERLOAD_WOUNDS / self.model.wounds, 1) * (3 if self.model.operative else 1)

    def _ranked(self, earlier: list[Cast]) -> list[tuple[float, str, str, int]]:
        """Each power and target that is left, with its best number of dice. Two dice can Overload."""
        weights, used = self.brief.weights, {each.power for each in earlier}
        most = min(self.pool - sum(each.dice for each in earlier), _MOST_DICE if self.brief.may_gamble else 1)
        found = []
        for (id, target), (power, _, effect, denial) in self.options.items():
            if id not in used and power.cost <= most:
                gain = effect.score(weights)
                odds = ((dice, *_chances(dice, power.cost, denial)) for dice in range(power.cost, most + 1))
                score, dice = max(
                    (gain * chance - self._risk(bad) * weights.risk, n) for n, chance, bad in odds
                )
                found.append((score, id, target, dice))
        return sorted(found, key=lambda each: -each[0])

    def each_after(self, earlier: list[Cast]) -> Iterator[Cast]:
        return (self.cast(*each[1:]) for each in self._ranked(earlier))

    def completed(self, earlier: list[Cast]) -> list[Cast]:
        """These casts, and then the best one for as long as any is worth its risk."""
        ranked = self._ranked(earlier)
        return (
            self.completed([*earlier, self.cast(*ranked[0][1:])]) if ranked and ranked[0][0] > 0 else earlier
        )
