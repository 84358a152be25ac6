"""What a power does once it has got through."""

from bot.api import say
from plugins.psyphase.content.profiles import Power, PowerKind, Side, Stat
from plugins.psyphase.rules.combat.collisions import throw
from plugins.psyphase.rules.combat.shooting import fire
from plugins.psyphase.rules.combat.wounds import note_witnesses
from plugins.psyphase.rules.descriptions import effect_text
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Effect, Model
from plugins.psyphase.state.sequence import next_psychic_phase, side_at


def take_effect(turn: Turn, caster: Model, power: Power, target: Model) -> None:
    """Lasting effects end when the caster's side next begins its psychic phase."""
    side = side_at(turn.game.ongoing.step)
    if not target.standing or (power.kind is PowerKind.MIND_CONTROL and not caster.standing):
        turn.tell(say("power-wasted", power=power.name))
        return
    until = next_psychic_phase(turn.game.ongoing.step, side)
    if side is Side.ALIENS:
        note_witnesses(turn, target, wounds=0)
    if not (power.shots or power.throws):
        turn.tell(say("power-works", power=power.name, name=target.name, effect=effect_text(power)))
    if power.stats or power.traits:
        target.gain(Effect(name=power.name, until=until, stats=power.stats, traits=power.traits))
    if power.heals:
        target.wounds = min(target.wounds + power.heals, target.stat(Stat.W))
    if power.kind is PowerKind.MIND_CONTROL:
        target.conditions.pop(Condition.CONTROLLED, None)
        if target.origin is not side:
            target.conditions[Condition.CONTROLLED], target.master = until, caster.id
    if power.shots:
        fire(turn, caster, power.weapon, target)
    if power.throws and target.standing:
        throw(turn, target, caster.at, power.throws)
