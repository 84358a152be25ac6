"""Free dice and their odds, which need no campaign."""

from fractions import Fraction

from bot.engine.dice import Dice, chance, parse, roll, summary
from bot.engine.events import Roll
from bot.engine.prose import bar
from bot.engine.text import percent, say
from bot.screens.look import Speaker
from bot.screens.screen import Colour, Screen

_LONGEST_FRACTION = 60


def rolled(speaker: Speaker, typed: str, name: str, dice: Dice) -> Screen:
    expression = parse(typed)
    result = roll(expression, dice)
    title = say("roll-title", name=name, what=expression.comment or expression.text)
    lines = speaker.lines([Roll(result.working, total=result.total)])
    return Screen(speaker.marked(title), "\n".join(lines), colour=Colour.CARD)


def odds(speaker: Speaker, typed: str, at_least: int | None) -> Screen:
    """It can take a second, so call it off the event loop."""
    expression = parse(typed)
    rows = summary(expression) if at_least is None else [(at_least, chance(expression, at_least))]
    lines = [
        speaker.marked(say("odds-row", bar=_bar(each), total=str(total), chance=_reading(each)))
        for total, each in rows
    ]
    return Screen(speaker.marked(say("odds-title", dice=expression.text)), "\n".join(lines))


def _bar(likelihood: Fraction) -> str:
    return bar(likelihood.numerator * 10, likelihood.denominator * 10)


def _reading(likelihood: Fraction) -> str:
    is_short = len(str(likelihood)) <= _LONGEST_FRACTION
    return f"{percent(likelihood)} ({likelihood})" if is_short else percent(likelihood)
