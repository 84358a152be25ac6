"""A blow, the save against it, and the loss of Wounds."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from bot.api import Text, audience_for, say
from plugins.psyphase.cards import Play
from plugins.psyphase.field import NEAR, Field
from plugins.psyphase.profiles import Stat, Trait
from plugins.psyphase.rolls import IMPOSSIBLE, chance_of, successes
from plugins.psyphase.state import Condition, Model
from plugins.psyphase.views import seen

MOST_STRENGTH = 10


@dataclass(frozen=True, slots=True)
class Blow:
    strength: int
    ap: int = 0
    traits: Collection[Trait] = ()
    cover: int = 0
    """The cover save that the target has against it, if any."""
    certain: bool = False
    """It wounds or penetrates with no roll."""


def best_save(blow: Blow, target: Model) -> tuple[int, Text]:
    armour = target.stat(Stat.SAVE)
    saves = {
        "save-armour": 0 if target.is_vehicle or 0 < blow.ap <= armour else armour,
        "save-invulnerable": target.stat(Stat.INVULNERABLE),
        "save-cover": blow.cover,
    }
    key = min(saves, key=lambda key: saves[key] or IMPOSSIBLE)
    if not 0 < saves[key] < IMPOSSIBLE:
        return IMPOSSIBLE, say("save-none")
    need = max(saves[key], 2)
    return need, say(key, need=need)


def unsaved_chance(blow: Blow, target: Model) -> Fraction:
    return 1 - chance_of(best_save(blow, target)[0])


def unsaved(turn: Play, target: Model, count: int, blow: Blow) -> int:
    need, save = best_save(blow, target)
    if not count or need == IMPOSSIBLE:
        return count
    purpose = say("save-of", name=target.name, save=save)
    return count - successes(turn, count, need, purpose, "saved", audience_for(target))


def witnesses(field: Field, victim: Model) -> dict[str, int]:
    """A campaign stored by version 0.1 recorded none, so for its phase the 12″ are measured now."""
    if victim.witnesses or not (victim.hurt or victim.bewitched):
        return victim.witnesses
    return dict.fromkeys(_soldiers_near(field, victim), victim.hurt)


def _soldiers_near(field: Field, victim: Model) -> list[str]:
    soldiers = (model for model in field.models.values() if model.is_soldier and model.deployed)
    return [model.id for model in field.within(victim, NEAR, soldiers)]


def alarm(turn: Play, victim: Model, wounds: int) -> None:
    """Note for the panic test who is near a soldier now. With no wounds, the cause is an alien power."""
    if victim.is_soldier:
        field = seen(turn.game)
        earlier = witnesses(field, victim)
        victim.witnesses = earlier | {id: earlier.get(id, 0) + wounds for id in _soldiers_near(field, victim)}
    victim.hurt += wounds
    victim.bewitched |= not wounds


def lose_wounds(turn: Play, model: Model, count: int, *, outright: bool = False) -> int:
    """Gives the number lost. `outright` takes them all, and leaves no hope for an operative."""
    lost = model.wounds if outright else min(count, model.wounds)
    model.wounds -= lost
    if lost:
        alarm(turn, model, lost)
    if lost and not model.wounds:
        fall(turn, model, outright=outright)
    return lost


def fall(turn: Play, model: Model, *, outright: bool = False) -> None:
    model.dead = outright or not model.operative
    model.conditions, model.effects, model.pool = {}, [], 0
    key = "is-wrecked" if model.is_vehicle else "is-killed" if model.dead else "is-critical"
    turn.tell(say(key, name=model.name), audience_for(model))
    battle = turn.game.battle
    if battle and model.is_soldier and model.deployed and model.id not in battle.fallen:
        battle.fallen.append(model.id)
    release(turn, model)


def release(turn: Play, master: Model) -> None:
    for thrall in turn.game.models.values():
        if thrall.master == master.id and Condition.CONTROLLED in thrall.conditions:
            del thrall.conditions[Condition.CONTROLLED]
            turn.tell(say("control-ends", name=thrall.name), audience_for(thrall))
