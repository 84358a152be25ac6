"""Overwatch: the snap shots of a model that is charged."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from bot.api import Roll, Table, say
from plugins.psyphase.content.profiles import Stat, Weapon
from plugins.psyphase.rules.actions import controller_of, is_friend
from plugins.psyphase.rules.combat.aiming import Volley, aim
from plugins.psyphase.rules.combat.blasts import push
from plugins.psyphase.rules.combat.damage import harm_chance, is_instant_death, strike
from plugins.psyphase.rules.combat.shooting import guns, take_in_hand
from plugins.psyphase.rules.rolls import successes
from plugins.psyphase.rules.wording import note_attack
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Deed, Model
from plugins.psyphase.state.settings import OverwatchOrder
from plugins.psyphase.state.view import View


class Overwatch(NamedTuple):
    id: str
    weapon: Weapon
    volley: Volley

    def chance_to_take(self, wounds: int, charger: Model) -> Fraction:
        """That the charger loses at least so many Wounds. A template's d3 hits are each as likely."""
        volley = self.volley
        chance = volley.hit_chance * harm_chance(volley.blow, charger)
        wounds = 1 if is_instant_death(volley.blow, charger) else wounds
        counts = (1, 2, 3) if self.weapon.template else (volley.shots,)
        ways = (
            comb(count, n) * chance**n * (1 - chance) ** (count - n)
            for count in counts
            for n in range(wounds, count + 1)
        )
        return Fraction(sum(ways), len(counts))


def overwatch_of(view: View, model: Model, charger: Model, table: Table) -> Overwatch | None:
    """What a model would fire at a charger: the gun that is likeliest to wound. A blast cannot be fired."""
    is_busy = view.is_engaged(model) or Condition.GROUNDED in model.conditions
    if is_busy or Deed.FIRED_OVERWATCH in model.deeds or is_friend(model, charger) or not model.stat(Stat.BS):
        return None
    player = controller_of(view, model)
    if (player and table.order(player.id, OverwatchOrder) is OverwatchOrder.HOLD) or not view.sees(
        model, charger
    ):
        return None
    ready = ((id, view.weapons[id]) for id in guns(view, model) if id not in model.reloading)
    found = [
        Overwatch(id, weapon, aim(view, model, weapon, charger, say("overwatch")))
        for id, weapon in ready
        if weapon.template or (weapon.can_snap and view.distance(model, charger) <= weapon.range)
    ]
    return max(found, key=lambda each: each.chance_to_take(1, charger)) if found else None


def fire_overwatch(turn: Turn, model: Model, charger: Model, overwatch: Overwatch) -> None:
    id, weapon, volley = overwatch
    model.did(Deed.FIRED_OVERWATCH)
    take_in_hand(model, id)
    turn.title(say("fires-overwatch", name=model.name, target=charger.name))
    note_attack(turn, model, weapon.name, charger)
    if weapon.template:
        hits = turn.dice.roll(3)
        turn.show(Roll(str(hits), purpose=say("template-hits"), outcome=say("hits", count=hits), gist=""))
    else:
        purpose = say("to-hit", need=volley.need, basis=volley.basis)
        hits = successes(turn, volley.shots, volley.need, purpose, "hits")
    strike(turn, charger, hits, volley.blow)
    push(turn, [charger] if hits else [], model.at, weapon.push, model.at)
