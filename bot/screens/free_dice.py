"""Free dice and their odds, which need no campaign."""

from fractions import Fraction

from bot.engine.dice import Dice, chance, parse, roll, summary
from bot.engine.display.events import Roll
from bot.engine.display.markdown import bar
from bot.engine.text.labels import percent, say
from bot.screens.context import Renderer
from bot.screens.screen import Colour, Screen

_LONGEST_FRACTION = 60


def rolled(renderer: Renderer, typed: str, name: str, dice: Dice) -> Screen:
    expression = parse(typed)
    result = roll(expression, dice)
    title = say("roll-title", name=name, what=expression.comment or expression.text)
    lines = renderer.lines([Roll(result.working, total=result.total)])
    return Screen(renderer.markdown(title), "\n".join(lines), colour=Colour.CARD)


def odds(renderer: Renderer, typed: str, at_least: int | None) -> Screen:
    """It can take a second, so call it off the event loop."""
    expression = parse(typed)
    rows = summary(expression) if at_least is None else [(at_least, chance(expression, at_least))]
    lines = [
        renderer.markdown(say("odds-row", bar=_bar(each), total=str(total), chance=_reading(each)))
        for total, each in rows
    ]
    return Screen(renderer.markdown(say("odds-title", dice=expression.text)), "\n".join(lines))


def _bar(likelihood: Fraction) -> str:
    return bar(likelihood.numerator * 10, likelihood.denominator * 10)


def _reading(likelihood: Fraction) -> str:
    is_short = len(str(likelihood)) <= _LONGEST_FRACTION
    return f"{percent(likelihood)} ({likelihood})" if is_short else percent(likelihood)
