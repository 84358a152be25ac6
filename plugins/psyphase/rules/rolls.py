"""The base game's tests: so many dice against a number, Leadership, and a characteristic."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from bot.api import Audience, Distribution, Modifier, Roll, Text, audience_for, say
from plugins.psyphase.content.profiles import Stat
from plugins.psyphase.rules.wording import dice_text, stat_breakdown
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model

IMPOSSIBLE = 7
D6 = Distribution.pool(1)
TWO_D6 = Distribution.pool(2)


@cache
def chance_of(need: int) -> Fraction:
    return Fraction(min(max(IMPOSSIBLE - need, 0), 6), 6)


def successes(turn: Turn, count: int, need: int, purpose: Text, outcome: str, to: Audience = "all") -> int:
    """Roll dice that each succeed on `need`. The message `outcome` is given their `count`."""
    dice = turn.dice.pool(count)
    made = sum(face >= need for face in dice)
    result = say(outcome, count=made)
    gist = "" if outcome == "saved" and not made else result
    turn.show(Roll(dice_text(dice), purpose=purpose, outcome=result, gist=gist), to)
    return made


def leadership_test(
    turn: Turn, model: Model, test: Text, modifiers: Sequence[Modifier] = (), *, morale: bool = False
) -> bool:
    need = model.stat(Stat.LD) + sum(modifier.value for modifier in modifiers)
    need = max(need, 2) if morale else need
    dice = turn.dice.pool(2)
    outcome = say("test-passed" if sum(dice) <= need else "test-failed", need=need)
    purpose = say("test-of", test=test, basis=stat_breakdown(model, Stat.LD, modifiers))
    turn.show(
        Roll(dice_text(dice, " + "), total=sum(dice), purpose=purpose, outcome=outcome, gist=""),
        audience_for(model),
    )
    return sum(dice) <= need


def characteristic_need(model: Model, stat: Stat) -> int:
    """The highest face that passes."""
    return min(model.stat(stat), 5)


def characteristic_test(turn: Turn, model: Model, stat: Stat, test: Text) -> bool:
    need, face = characteristic_need(model, stat), turn.dice.roll()
    outcome = say("test-passed" if face <= need else "test-failed", need=need)
    purpose = say("test-of", test=test, basis=stat_breakdown(model, stat))
    turn.show(
        Roll(str(face), purpose=purpose, outcome=outcome, gist="" if face <= need else say("jump-fails")),
        audience_for(model),
    )
    return face <= need
