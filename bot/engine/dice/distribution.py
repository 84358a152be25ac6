"""Exact distributions of whole numbers: what free dice and the rulesets work out their odds with."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from bot.engine.dice import counting


class Distribution:
    """A random whole number. Operands are independent, so `die + die` is two dice."""

    __slots__ = ("ways",)

    def __init__(self, ways: counting.Ways) -> None:
        self.ways = ways

    @classmethod
    def constant(cls, value: int) -> "Distribution":
        return cls({value: 1})

    @classmethod
    def pool(cls, count: int, sides: int = 6) -> "Distribution":
        return cls(counting.pool(count, sides))

    @classmethod
    def acing(cls, sides: int, ceiling: int, count: int = 1) -> "Distribution":
        """The sum of acing dice, where `ceiling` stands for itself and everything above."""
        return cls(counting.acing_pool(count, sides, ceiling))

    @classmethod
    def best_of(cls, members: Iterable["Distribution"], keep: int = 1) -> "Distribution":
        return cls(counting.best_of([member.ways for member in members], keep))

    def best(self, count: int, keep: int = 1) -> "Distribution":
        """The sum of the highest `keep` of `count` such rolls. For the lowest, `-(-die).best(…)`."""
        return Distribution(counting.best_of_alike(self.ways, count, keep))

    def successes(self, count: int, succeeds: Callable[[int], bool]) -> "Distribution":
        """How many of `count` such rolls succeed."""
        hits = sum([weight for value, weight in self.ways.items() if succeeds(value)])
        return Distribution(counting.successes(count, hits, sum(self.ways.values()) - hits))

    def map(self, outcome: Callable[[int], int]) -> "Distribution":
        ways: counting.Ways = {}
        for value, weight in self.ways.items():
            mapped = outcome(value)
            ways[mapped] = ways.get(mapped, 0) + weight
        return Distribution(ways)

    def __add__(self, other: "Distribution | int") -> "Distribution":
        if isinstance(other, int):
            return Distribution({value + other: weight for value, weight in self.ways.items()})
        return Distribution(counting.added(self.ways, other.ways))

    def __neg__(self) -> "Distribution":
        return Distribution({-value: weight for value, weight in self.ways.items()})

    def __sub__(self, other: "Distribution | int") -> "Distribution":
        return self + -other

    def __mul__(self, other: "Distribution") -> "Distribution":
        ways: counting.Ways = {}
        for value, weight in self.ways.items():
            for factor, factor_weight in other.ways.items():
                ways[value * factor] = ways.get(value * factor, 0) + weight * factor_weight
        return Distribution(ways)

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        return self._share(sum([weight for value, weight in self.ways.items() if holds(value)]))

    def at_least(self, threshold: int) -> Fraction:
        return self._share(sum([weight for value, weight in self.ways.items() if value >= threshold]))

    def mean(self) -> Fraction:
        return self._share(sum([value * weight for value, weight in self.ways.items()]))

    def chances(self) -> dict[int, Fraction]:
        """Each possible value, in rising order, with its chance."""
        total = sum(self.ways.values())
        return {value: Fraction(weight, total) for value, weight in sorted(self.ways.items())}

    def _share(self, weight: int) -> Fraction:
        return Fraction(weight, sum(self.ways.values()))
