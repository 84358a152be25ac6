"""Mind Overload. Its wounds allow no save."""

from fractions import Fraction

from bot.api import Roll, say
from plugins.psyphase.cards import Play
from plugins.psyphase.profiles import Stat, Trait
from plugins.psyphase.rolls import D6, leadership_test
from plugins.psyphase.sequence import next_psychic_phase
from plugins.psyphase.state import Effect, Model
from plugins.psyphase.wounds import lose_wounds

SIXES = 2


def overload_chance(dice: int) -> Fraction:
    return D6.successes(dice, lambda face: face == 6).at_least(SIXES)


def overload(turn: Play, psyker: Model, power: str) -> None:
    face = turn.dice.roll()
    turn.show(Roll(str(face), purpose=say("overload"), outcome=say(f"overload-{face}")))
    passed = face in (1, 5, 6) and leadership_test(turn, psyker, say("test-leadership"))
    if face == 2 and power not in psyker.locked:
        psyker.locked.append(power)
    elif face == 3:
        drained = turn.dice.roll(3)
        turn.show(Roll(str(drained), purpose=say("overload-drain"), outcome=say("dice-lost", count=drained)))
        psyker.pool = max(psyker.pool - drained, 0)
    elif face == 6 and passed:
        _harness(turn, psyker)
    if face == 1 or not passed:
        lose_wounds(turn, psyker, 1, outright=face == 1 and not passed)


def _harness(turn: Play, psyker: Model) -> None:
    until = next_psychic_phase(turn.game.mission.step, psyker.side)
    traits = [Trait.FLESHBANE, Trait.ARMOURBANE, Trait.SMASH]
    psyker.gain(Effect(name=say("surge"), until=until, stats={Stat.INVULNERABLE: 3}, traits=traits))
    turn.tell(say("surge-means"))
