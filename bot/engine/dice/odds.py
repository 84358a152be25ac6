"""The exact odds of free dice, within a limit on the work."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate, count
from math import log2

from bot.engine.dice.counting import STEP
from bot.engine.dice.distribution import Distribution
from bot.engine.dice.expression import Expression, Node
from bot.engine.dice.planning import plan
from bot.engine.text.labels import Refusal, say

MAX_STEPS = 5_000_000
# Python refuses to print an integer of more than 4,300 digits.
MAX_DIGITS = 4000
MAX_ROWS = 12

_MAX_BITS = MAX_DIGITS * log2(10)
_FAR = 10**30


def _distribution(root: Node, low: int, high: int) -> Distribution:
    planned = plan(root, low, high)
    if planned.bits > _MAX_BITS:
        raise Refusal(say("dice-odds-too-fine", limit=MAX_DIGITS))
    if planned.cost + planned.values * (4 * STEP + planned.bits / 4) > MAX_STEPS * STEP:
        raise Refusal(say("dice-odds-too-hard", limit=MAX_STEPS))
    return planned.run()


def chance(expression: Expression, at_least: int) -> Fraction:
    root = expression.root
    if not root.low < at_least <= root.high:
        return Fraction(at_least <= root.low)
    # Only a very long run of aces gets this far, and the estimate's floats would overflow.
    if abs(at_least) > _FAR:
        raise Refusal(say("dice-odds-too-fine", limit=MAX_DIGITS))
    return _distribution(root, at_least - 1, at_least).at_least(at_least)


def summary(expression: Expression) -> list[tuple[int, Fraction]]:
    """Rising thresholds, each with the chance of rolling at least that.

    Every possible total is there if they fit; otherwise round steps span the middle 98% of rolls.
    """
    root = expression.root
    low, high = int(max(root.low, -root.reach)), int(min(root.high, root.reach))
    ways = _distribution(root, low - 1, high).ways
    values = sorted(ways)
    under = [0, *accumulate([ways[value] for value in values])]
    total = under[-1]
    thresholds = [value for value in values if low <= value <= high]
    if len(thresholds) > MAX_ROWS:
        first = max(low, values[bisect_left(under, total // 100 + 1) - 1])
        last = min(high, values[bisect_left(under, total - total // 100) - 1])
        thresholds = [value for value in thresholds if first <= value <= last]
        if len(thresholds) > MAX_ROWS:
            thresholds = _round_steps(first, last)
    return [(value, Fraction(total - under[bisect_left(values, value)], total)) for value in thresholds]


def _round_steps(first: int, last: int) -> list[int]:
    """Both ends, and the round numbers between them."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    ranges = (range(first - first % step + step, last, step) for step in steps)
    return [first, *next(each for each in ranges if len(each) <= MAX_ROWS - 2), last]
