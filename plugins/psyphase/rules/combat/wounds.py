"""A blow, the save against it, and the loss of Wounds."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from bot.api import Label, Text, audience_for, say
from plugins.psyphase.content.profiles import Side, Stat, Trait
from plugins.psyphase.rules.rolls import IMPOSSIBLE, chance_of, successes
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Model
from plugins.psyphase.state.view import NEAR, View
from plugins.psyphase.state.visibility import visible_view

MOST_STRENGTH = 10
_ACCIDENT, _FRIENDLY_FIRE = say("harm-by-accident"), say("harm-by-friend")


@dataclass(frozen=True, slots=True)
class Blow:
    """What a hit strikes with, whether it is a shot, a melee attack or a collision."""

    strength: int
    ap: int = 0
    traits: Collection[Trait] = ()
    cover: int = 0
    """The cover save that the target has against it, if any."""
    certain: bool = False
    """It wounds or penetrates with no roll."""
    striker: Model | None = None

    @property
    def cause(self) -> Label:
        """What a rehearsal's report blames an operative's wound on."""
        if self.striker is None:
            return _ACCIDENT
        return self.striker.kind if self.striker.origin is Side.ALIENS else _FRIENDLY_FIRE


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
    return chance_of(IMPOSSIBLE + 1 - best_save(blow, target)[0])


def unsaved(turn: Turn, target: Model, count: int, blow: Blow) -> int:
    need, save = best_save(blow, target)
    if not count or need == IMPOSSIBLE:
        return count
    purpose = say("save-of", name=target.name, save=save)
    return count - successes(turn, count, need, purpose, "saved", audience_for(target))


def witnesses(view: View, victim: Model) -> dict[str, int]:
    """Who saw a soldier hurt. Version 0.1 did not store this, so for its campaigns it is measured now."""
    if victim.witnesses or not (victim.hurt or victim.bewitched):
        return victim.witnesses
    return dict.fromkeys(_soldiers_near(view, victim), victim.hurt)


def _soldiers_near(view: View, victim: Model) -> list[str]:
    soldiers = (model for model in view.models.values() if model.is_soldier and model.deployed)
    return [model.id for model in view.within(victim, NEAR, soldiers)]


def note_witnesses(turn: Turn, victim: Model, wounds: int) -> None:
    """Note for the panic test who is near a soldier now. With no wounds, the cause is an alien power."""
    if victim.is_soldier:
        view = visible_view(turn.game)
        earlier = witnesses(view, victim)
        victim.witnesses = earlier | {id: earlier.get(id, 0) + wounds for id in _soldiers_near(view, victim)}
    victim.hurt += wounds
    victim.bewitched |= not wounds


def lose_wounds(turn: Turn, model: Model, count: int, cause: Label, *, outright: bool = False) -> int:
    """Gives the number of Wounds lost. `outright` takes them all, and kills even an operative."""
    lost = model.wounds if outright else min(count, model.wounds)
    model.wounds -= lost
    if lost:
        note_witnesses(turn, model, lost)
        turn.note_harm(cause, model.id, lost)
    if lost and not model.wounds:
        fall(turn, model, outright=outright)
    return lost


def fall(turn: Turn, model: Model, *, outright: bool = False) -> None:
    model.dead = outright or not model.operative
    model.conditions, model.effects, model.pool = {}, [], 0
    key = "is-wrecked" if model.is_vehicle else "is-killed" if model.dead else "is-critical"
    turn.tell(say(key, name=model.name), audience_for(model))
    mission = turn.game.mission
    if mission and model.is_soldier and model.deployed and model.id not in mission.fallen:
        mission.fallen.append(model.id)
    end_mind_control(turn, model)


def end_mind_control(turn: Turn, master: Model) -> None:
    for controlled in turn.game.models.values():
        if controlled.master == master.id and Condition.CONTROLLED in controlled.conditions:
            del controlled.conditions[Condition.CONTROLLED]
            turn.tell(say("control-ends", name=controlled.name), audience_for(controlled))
