"""Counts the ways that dice can fall, in whole numbers.

The heavy sums pack all of a distribution's weights into one integer, a slot for each value, so that a
single multiplication convolves two of them.
"""

from collections.abc import Sequence
from math import comb, prod

Ways = dict[int, int]
"""How many ways there are to get each value."""

# Rough costs, in nanoseconds: one turn of a Python loop, and one product of two 30-bit digits.
STEP = 150
_DIGIT = 2.0
_KARATSUBA_DIGITS = 70


def multiplying_cost(bits: float, other_bits: float) -> float:
    short, long = (bits, other_bits) if bits < other_bits else (other_bits, bits)
    short, long = short / 30 + 1, long / 30 + 1
    if short > _KARATSUBA_DIGITS:
        short = 1.5 * _KARATSUBA_DIGITS * (short / _KARATSUBA_DIGITS) ** 0.585
    return _DIGIT * (short + 2) * long


def pairing_cost(pairs: float, bits: float, other_bits: float) -> float:
    return pairs * (STEP + multiplying_cost(bits, other_bits))


def packing_cost(span: float, other_span: float, bits: float) -> float:
    return (span + other_span + 5) * (3 * STEP + bits) + multiplying_cost(span * bits, other_span * bits)


def _pack(ways: Ways, low: int, high: int, slot: int) -> int:
    slots = [ways.get(value, 0).to_bytes(slot, "little") for value in range(low, high + 1)]
    return int.from_bytes(b"".join(slots), "little")


def _unpack(packed: int, low: int, slot: int) -> Ways:
    raw = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    weights = [int.from_bytes(raw[at : at + slot], "little") for at in range(0, len(raw), slot)]
    return {value: weight for value, weight in enumerate(weights, low) if weight}


def _slot(total: int) -> int:
    return total.bit_length() // 8 + 1


def added(first: Ways, second: Ways) -> Ways:
    pairs = len(first) * len(second)
    if pairs > 100:
        bits, other_bits = sum(first.values()).bit_length(), sum(second.values()).bit_length()
        low, high, other_low, other_high = min(first), max(first), min(second), max(second)
        packing = packing_cost(high - low + 1, other_high - other_low + 1, bits + other_bits)
        if packing < pairing_cost(pairs, bits, other_bits):
            slot = (bits + other_bits) // 8 + 1
            packed = _pack(first, low, high, slot) * _pack(second, other_low, other_high, slot)
            return _unpack(packed, low + other_low, slot)
    ways: Ways = {}
    for value, weight in first.items():
        for other, other_weight in second.items():
            ways[value + other] = ways.get(value + other, 0) + weight * other_weight
    return ways


def pool(count: int, sides: int) -> Ways:
    """The coefficients of ((1 - x^sides) / (1 - x))^count, by the recurrence that its derivative gives."""
    if count == 1:
        return dict.fromkeys(range(1, sides + 1), 1)
    last = count * (sides - 1)
    row = [1]
    for k in range(last // 2):
        step = (k + count) * row[k]
        if k + 1 >= sides:
            step += (k + 1 - sides - count * sides) * row[k + 1 - sides]
        if k >= sides:
            step += (last + sides - k) * row[k - sides]
        row.append(step // (k + 1))
    return dict(enumerate(row + row[: (last + 1) // 2][::-1], count))


def acing_pool(count: int, sides: int, ceiling: int) -> Ways:
    """An acing die is a number of aces and, independently of it, a last face short of the top one."""
    if ceiling <= count:
        return {ceiling: 1}
    most = (ceiling - 1 - count) // sides
    aces, weight = {}, sides**most
    for run in range(most + 1):
        aces[run * sides] = weight
        weight = weight * (count + run) // ((run + 1) * sides)
    if count == 1:
        ways = {v: aces[v - v % sides] for v in range(1, ceiling) if v % sides}
    else:
        ways = {v: weight for v, weight in added(aces, pool(count, sides - 1)).items() if v < ceiling}
    ways[ceiling] = sides ** (count + most) - sum(ways.values())
    return ways


def successes(count: int, hits: int, misses: int) -> Ways:
    if not hits or not misses:
        return {count if hits else 0: 1}
    ways, weight = {}, misses**count
    for scored in range(count + 1):
        ways[scored] = weight
        weight = weight * (count - scored) * hits // ((scored + 1) * misses)
    return ways


def highest(members: Sequence[Ways]) -> Ways:
    ways, previous = {}, 0
    at_most = [0] * len(members)
    for value in sorted(set().union(*members)):
        for index, member in enumerate(members):
            at_most[index] += member.get(value, 0)
        if (reached := prod(at_most)) > previous:
            ways[value] = reached - previous
            previous = reached
    return ways


def best_of_alike(die: Ways, count: int, keep: int) -> Ways:
    """The sum of the highest dice, split by the lowest die kept: the rest of it is the excess over that."""
    below, low, dropped = sum(die.values()), min(die), count - keep
    if keep == 1:
        ways, reached = {}, below**count
        for value in sorted(die, reverse=True):
            below -= die[value]
            ways[value] = reached - (reached := below**count)
        return ways
    slot = _slot(below**count)
    choices = [(comb(count, rest), comb(rest - 1, dropped)) for rest in range(dropped + 1, count + 1)]
    packed, excess, previous = 0, 0, max(die)
    for cut in sorted(die, reverse=True):
        excess <<= 8 * slot * (previous - cut)
        weight, at_most = die[cut], below
        below -= weight
        # `fitting` counts the falls of the dice not above the cut in which at most `dropped` are below it.
        fitting, too_low, part = at_most**dropped, below ** (dropped + 1), 0
        for places, low_places in choices:
            fitting = fitting * at_most - low_places * too_low
            too_low *= weight
            part = part * excess + places * fitting
        packed += part << 8 * slot * keep * (cut - low)
        excess, previous = excess + weight, cut
    return _unpack(packed, keep * low, slot)


def best_of(members: Sequence[Ways], keep: int) -> Ways:
    """`best_of_alike` for unlike dice. A cut is the lowest kept if `keep` reach it and fewer pass it."""
    if keep == 1:
        return highest(members)
    below = [sum(member.values()) for member in members]
    slot = _slot(prod(below))
    cuts = sorted(set().union(*members), reverse=True)
    packed, excess, previous = 0, [0] * len(members), cuts[0]
    for cut in cuts:
        excess = [each << 8 * slot * (previous - cut) for each in excess]
        part = _fewer_than(keep, excess, below)
        for index, member in enumerate(members):
            excess[index] += member.get(cut, 0)
            below[index] -= member.get(cut, 0)
        packed += (part - _fewer_than(keep, excess, below)) << 8 * slot * keep * (cut - cuts[-1])
        previous = cut
    return _unpack(packed, keep * cuts[-1], slot)


def _fewer_than(limit: int, inside: list[int], outside: list[int]) -> int:
    by_count = [1] + [0] * (limit - 1)
    for yes, no in zip(inside, outside, strict=True):
        by_count = [same * no + fewer * yes for same, fewer in zip(by_count, [0, *by_count], strict=False)]
    return sum(by_count)
