"""Plans how to work out an expression's distribution, and what that will cost, before any of it is done.

Acing dice have no highest value, so a plan is made for a window. Inside it the distribution is exact; a
value at or past an edge may be replaced by another at or past the same edge. Each node widens the window
for its parts by as much as the other parts could move the result.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from math import inf, log2

from bot.engine.dice import expression as tree
from bot.engine.dice.counting import STEP, multiplying_cost, packing_cost, pairing_cost
from bot.engine.dice.distribution import Distribution
from bot.engine.dice.expression import FATE_SHIFT, Keep, Node, Pool, Successes
from bot.engine.text.labels import Refusal, say


@dataclass(slots=True)
class Plan:
    """A distribution that is not worked out yet, with its bounds and cost."""

    run: Callable[[], Distribution]
    low: int
    high: int
    values: int
    """At most how many different values there are."""
    bits: float
    """The size of the common denominator."""
    cost: float
    """Roughly, nanoseconds."""


def plan(node: Node, low: float, high: float) -> Plan:
    if isinstance(node, Pool):
        return _pool(node, high)
    if isinstance(node, tree.Sum):
        return _sum(node.terms, low, high)
    if isinstance(node, tree.Number):
        return Plan(lambda: Distribution.constant(node.value), node.value, node.value, 1, 0, 0)
    # A window left open by another part's aces needs to go no further than this part can.
    low, high = max(low, node.low), min(high, node.high)
    if isinstance(node, tree.Group):
        return _group(node, low, high)
    if isinstance(node, tree.Product):
        return _product(node, low, high)
    if isinstance(node, tree.Negative):
        return _negated(plan(node.inner, -high, -low))
    assert isinstance(node, tree.Brackets)
    return plan(node.inner, low, high)


def _negated(part: Plan) -> Plan:
    cost = part.cost + STEP * part.values
    return Plan(lambda: -part.run(), -part.high, -part.low, part.values, part.bits, cost)


def _dice(count: int, sides: int, aces: bool, ceiling: float) -> Plan:
    values, bits = count * (sides - 1) + 1, count * log2(sides)
    cost = values * (3 * STEP + bits)
    if not aces:
        return Plan(lambda: Distribution.pool(count, sides), count, count * sides, values, bits, cost)
    if ceiling == inf:
        raise Refusal(say("dice-odds-unbounded"))
    top = max(int(ceiling), count)
    span, runs = top - count + 1, (top - count) // sides + 1
    run_bits = runs * log2(sides) + count
    cost += span * (3 * STEP + run_bits)
    if count > 1:
        cost += min(pairing_cost(runs * values, run_bits, bits), packing_cost(span, values, bits + run_bits))
    return Plan(
        lambda: Distribution.acing(sides, top, count), count, top, span, bits + run_bits - count, cost
    )


def _pool(pool: Pool, high: float) -> Plan:
    count, rule = pool.count, pool.rule

    def dice(count: int, ceiling: float) -> Plan:
        return _shifted(_dice(count, pool.sides, pool.aces, ceiling), FATE_SHIFT * count * pool.is_fate)

    if isinstance(rule, Successes):
        return _counted(dice(1, rule.target + 1), count, rule)
    if rule is None or rule.count == count:
        return dice(count, high)
    die = dice(1, high - rule.count + 1)
    if rule.highest:
        return _best(die, count, rule.count)
    return _negated(_best(_negated(die), count, rule.count))


def _counted(part: Plan, count: int, rule: Successes) -> Plan:
    bits = count * part.bits
    cost = part.cost + 2 * STEP * part.values + 4 * pairing_cost(count, bits, part.bits)
    return Plan(lambda: part.run().successes(count, rule.met_by), 0, count, count + 1, bits, cost)


def _best(die: Plan, count: int, keep: int) -> Plan:
    bits, span = count * die.bits, die.high - die.low
    cost = die.cost + 2 * pairing_cost(die.values, bits, bits)
    if keep > 1:
        packed = span * (bits + 8)
        cost += die.values * keep * (3 * STEP + multiplying_cost(bits, bits) + packed / 5)
        cost += die.values * (keep - 1) * multiplying_cost(packed, packed * (keep - 2) / 2 + bits) / 2.5
    return Plan(
        lambda: die.run().best(count, keep), keep * die.low, keep * die.high, keep * span + 1, bits, cost
    )


def _sum(terms: Sequence[Node], low: float, high: float) -> Plan:
    rolled = [term for term in terms if term.low != term.high]
    shift = int(sum([term.low for term in terms if term.low == term.high]))
    parts = []
    for term in rolled:
        least: float = shift
        most: float = shift
        for other in rolled:
            if other is not term:
                least, most = least + other.low, most + other.high
        parts.append(plan(term, low - most, high - least))
    return _shifted(reduce(_added, parts) if parts else plan(tree.Number(0), low, high), shift)


def _shifted(total: Plan, shift: int) -> Plan:
    if not shift:
        return total
    cost = total.cost + STEP * total.values
    return Plan(
        lambda: total.run() + shift, total.low + shift, total.high + shift, total.values, total.bits, cost
    )


def _added(a: Plan, b: Plan) -> Plan:
    low, high, pairs, bits = a.low + b.low, a.high + b.high, a.values * b.values, a.bits + b.bits
    cost = pairing_cost(pairs, a.bits, b.bits)
    if pairs > 100:
        cost = min(cost, packing_cost(a.high - a.low + 1, b.high - b.low + 1, bits))
    return Plan(
        lambda: a.run() + b.run(), low, high, min(pairs, high - low + 1), bits, a.cost + b.cost + cost
    )


def _product(product: tree.Product, low: float, high: float) -> Plan:
    # Whole factors never shrink each other, short of zero, so one past the window takes the product past it.
    edge = max(abs(low), abs(high), 1)

    def factor(node: Node, other: Node) -> Plan:
        own = edge if edge == inf else edge // max(other.low, -other.high, 1) + 1
        return plan(node, -own, own)

    a, b = factor(product.left, product.right), factor(product.right, product.left)
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    least, most, pairs = min(corners), max(corners), a.values * b.values
    cost = a.cost + b.cost + 2 * pairing_cost(pairs, a.bits, b.bits)
    return Plan(lambda: a.run() * b.run(), least, most, min(pairs, most - least + 1), a.bits + b.bits, cost)


def _group(group: tree.Group, low: float, high: float) -> Plan:
    members, rule = group.members, group.rule
    if isinstance(rule, Successes):
        tests = [_counted(plan(member, rule.target - 1, rule.target + 1), 1, rule) for member in members]
        return reduce(_added, tests)
    if rule is None or rule.count == len(members):
        return _sum(members, low, high)
    if rule.count > 1:
        low -= (rule.count - 1) * max([member.high for member in members])
        high -= (rule.count - 1) * min([member.low for member in members])
    parts = [plan(member, low, high) for member in members]
    return _best_of(parts, rule) if rule.highest else _negated(_best_of(list(map(_negated, parts)), rule))


def _best_of(parts: list[Plan], rule: Keep) -> Plan:
    keep, low, high = rule.count, parts[0].low, parts[0].high
    cuts, bits, cost = 0, 0.0, 0.0
    for part in parts:
        low, high = min(low, part.low), max(high, part.high)
        cuts, bits, cost = cuts + part.values, bits + part.bits, cost + part.cost
    values = cuts = min(cuts, high - low + 1)
    cost += 2 * pairing_cost(cuts * len(parts), bits, bits / len(parts))
    if keep > 1:
        values, packed = keep * (high - low) + 1, (high - low) * (bits + 8)
        each = 3 * STEP + packed / 5 + multiplying_cost(packed, packed * (keep - 2) / 2 + bits) / 2
        cost += 2 * cuts * len(parts) * keep * each + 3 * STEP * values
    return Plan(
        lambda: Distribution.best_of([part.run() for part in parts], keep),
        keep * low,
        keep * high,
        values,
        bits,
        cost,
    )
