"""What dice notation means: a tree whose every node knows its canonical text and its range."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, inf, log, sqrt

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
FATE_SHIFT = -2
"""A Fate die is a d3 with this added: −1, 0 or +1."""


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep the highest or lowest `count` values: `kh3`."""

    count: int
    highest: bool

    def __str__(self) -> str:
        return f"k{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True, slots=True)
class Successes:
    """Count the values that meet a target: `cs>=5`."""

    comparison: str
    target: int

    def __str__(self) -> str:
        return f"cs{self.comparison}{self.target}"

    def met_by(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.target)


Rule = Keep | Successes | None
"""How several values become one. With no rule they are added up."""


class Node:
    text: str
    low: float
    high: float
    """The exact bounds: whole numbers, or infinite where dice ace."""
    reach: int
    """A magnitude that the value never passes, or only with rare aces."""
    label = ""
    """What the roller called this part, as in `2d6[fire]`."""


class Number(Node):
    def __init__(self, value: int) -> None:
        self.low = self.high = self.reach = self.value = value
        self.text = str(value)


class Pool(Node):
    """Dice of one kind: `4d6`. A die that aces is rolled again on its top face, and added."""

    def __init__(self, count: int, sides: int, aces: bool, rule: Rule, is_fate: bool = False) -> None:
        self.count, self.sides, self.aces, self.rule, self.is_fate = count, sides, aces, rule, is_fate
        self.text = (
            f"{count if count > 1 else ''}d{'F' if is_fate else sides}{'!' if aces else ''}{rule or ''}"
        )
        if isinstance(rule, Successes):
            self.low, self.high, self.reach = 0, count, count
            return
        kept = rule.count if rule else count
        self.low, self.high, self.reach = kept, inf if aces else kept * sides, kept * sides
        if is_fate:
            self.low, self.high, self.reach = -kept, kept, kept
        if aces:
            longest_run = log(100 * count, sides)
            in_all = longest_run + (count + 3 * sqrt(count * sides)) / (sides - 1)
            self.reach += sides * ceil(min(kept * longest_run, in_all))


class Group(Node):
    """Expressions in braces, which a rule can choose among: `{d8,d6}kh`."""

    def __init__(self, members: Sequence[Node], rule: Rule) -> None:
        self.members, self.rule = members, rule
        self.text = f"{{{','.join([member.text for member in members])}}}{rule or ''}"
        if isinstance(rule, Successes):
            self.low, self.high, self.reach = 0, len(members), len(members)
            return
        kept, highest = (rule.count, rule.highest) if rule else (len(members), True)
        self.low = sum(sorted([member.low for member in members], reverse=highest)[:kept])
        self.high = sum(sorted([member.high for member in members], reverse=highest)[:kept])
        self.reach = sum(sorted([member.reach for member in members])[-kept:])


class Brackets(Node):
    def __init__(self, inner: Node) -> None:
        self.inner = inner
        self.text = f"({inner.text})"
        self.low, self.high, self.reach = inner.low, inner.high, inner.reach


class Negative(Node):
    def __init__(self, inner: Node) -> None:
        self.inner = inner
        self.text = f"-{inner.text}"
        self.low, self.high, self.reach = -inner.high, -inner.low, inner.reach


class Sum(Node):
    def __init__(self, terms: Sequence[Node]) -> None:
        self.terms = terms
        self.text = "+".join([term.text for term in terms]).replace("+-", "-")
        self.low = sum([term.low for term in terms])
        self.high = sum([term.high for term in terms])
        self.reach = sum([term.reach for term in terms])


class Product(Node):
    def __init__(self, left: Node, right: Node) -> None:
        self.left, self.right = left, right
        self.text = f"{left.text}×{right.text}"
        # Zero times an unbounded roll is zero, where floats would make it NaN.
        corners = [a * b if a and b else 0 for a in (left.low, left.high) for b in (right.low, right.high)]
        self.low, self.high = min(corners), max(corners)
        self.reach = left.reach * right.reach


@dataclass(frozen=True, slots=True)
class Expression:
    root: Node
    comment: str

    @property
    def text(self) -> str:
        return self.root.text
