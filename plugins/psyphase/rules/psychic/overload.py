"""Mind Overload. Its wounds allow no save."""

from fractions import Fraction

from bot.api import Roll, say
from plugins.psyphase.content.profiles import Stat, Trait
from plugins.psyphase.rules.combat.wounds import lose_wounds
from plugins.psyphase.rules.rolls import D6, leadership_test
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Effect, Model
from plugins.psyphase.state.sequence import next_psychic_phase

SIXES = 2


def overload_chance(dice: int) -> Fraction:
    return D6.successes(dice, lambda face: face == 6).at_least(SIXES)


def overload(turn: Turn, psyker: Model, power: str) -> None:
    face = turn.dice.roll()
    purpose, outcome = say("overload"), say(f"overload-{face}")
    gist = say("card-result", action=purpose, results=outcome)
    turn.show(Roll(str(face), purpose=purpose, outcome=outcome, gist=gist, alone=True))
    passed = face in (1, 5, 6) and leadership_test(turn, psyker, say("test-leadership"))
    if face == 2 and power not in psyker.locked:
        psyker.locked.append(power)
    elif face == 3:
        drained = turn.dice.roll(3)
        turn.show(
            Roll(
                str(drained), purpose=say("overload-drain"), outcome=say("dice-lost", count=drained), gist=""
            )
        )
        psyker.pool = max(psyker.pool - drained, 0)
    elif face == 6 and passed:
        _surge(turn, psyker)
    if face == 1 or not passed:
        lose_wounds(turn, psyker, 1, say("harm-by-overload"), outright=face == 1 and not passed)


def _surge(turn: Turn, psyker: Model) -> None:
    until = next_psychic_phase(turn.game.ongoing.step, psyker.side)
    traits = [Trait.FLESHBANE, Trait.ARMOURBANE, Trait.SMASH]
    psyker.gain(Effect(name=say("surge"), until=until, stats={Stat.INVULNERABLE: 3}, traits=traits))
    turn.tell(say("surge-means"))
