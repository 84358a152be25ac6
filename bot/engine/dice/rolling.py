"""Rolls an expression, noting what each die showed."""

from dataclasses import dataclass

from bot.engine.dice import expression as tree
from bot.engine.dice.expression import FATE_SHIFT, Expression, Keep, Node, Pool, Rule
from bot.engine.dice.source import Dice
from bot.engine.dice.working import DROPPED, PLAIN, SUCCESS, Mark, Piece, write


@dataclass(slots=True)
class Result:
    total: int
    working: str
    """The notation with the dice filled in, without the total: `4d6kh3 [5, (1), 3, 6] + 2`."""


def roll(expression: Expression, dice: Dice) -> Result:
    pieces: list[Piece] = []
    total = _roll(expression.root, dice, pieces)
    return Result(total, write(pieces))


def _roll(node: Node, dice: Dice, pieces: list[Piece]) -> int:
    total = _roll_unlabelled(node, dice, pieces)
    if node.label:
        pieces.append(f" {node.label}")
    return total


def _roll_unlabelled(node: Node, dice: Dice, pieces: list[Piece]) -> int:
    if isinstance(node, Pool):
        values = dice.pool(node.count, node.sides)
        if node.is_fate:
            values = [face + FATE_SHIFT for face in values]
        if node.aces and node.sides in values:
            values = [_aced(face, node.sides, dice) for face in values]
        total, marks = _apply(node.rule, values) if node.rule else (sum(values), None)
        pieces.append((node, values, marks, total))
        return total
    if isinstance(node, tree.Number):
        pieces.append(node.text)
        return node.value
    if isinstance(node, tree.Sum):
        total = _roll(node.terms[0], dice, pieces)
        for term in node.terms[1:]:
            if isinstance(term, tree.Negative):
                pieces.append(" − ")
                total -= _roll(term.inner, dice, pieces)
            else:
                pieces.append(" + ")
                total += _roll(term, dice, pieces)
        return total
    if isinstance(node, tree.Group):
        return _roll_group(node, dice, pieces)
    if isinstance(node, tree.Product):
        total = _roll(node.left, dice, pieces)
        pieces.append(" × ")
        return total * _roll(node.right, dice, pieces)
    if isinstance(node, tree.Negative):
        pieces.append("−")
        return -_roll(node.inner, dice, pieces)
    assert isinstance(node, tree.Brackets)
    pieces.append("(")
    total = _roll(node.inner, dice, pieces)
    pieces.append(")")
    return total


def _aced(value: int, sides: int, dice: Dice) -> int:
    while value % sides == 0:
        value += dice.roll(sides)
    return value


def _roll_group(group: tree.Group, dice: Dice, pieces: list[Piece]) -> int:
    shown: list[list[Piece]] = [[] for _ in group.members]
    values = [_roll(member, dice, own) for member, own in zip(group.members, shown, strict=True)]
    total, marks = _apply(group.rule, values)
    lead = "{"
    for own, (before, after) in zip(shown, marks, strict=True):
        pieces += (lead + before, *own, after)
        lead = ", "
    pieces.append(f"}}{group.rule or ''}")
    return total


def _apply(rule: Rule, values: list[int]) -> tuple[int, list[Mark]]:
    if rule is None:
        return sum(values), [PLAIN] * len(values)
    if isinstance(rule, Keep):
        total, marks = 0, [DROPPED] * len(values)
        for index in sorted(range(len(values)), key=values.__getitem__, reverse=rule.highest)[: rule.count]:
            total += values[index]
            marks[index] = PLAIN
        return total, marks
    marks = [SUCCESS if rule.met_by(value) else PLAIN for value in values]
    return marks.count(SUCCESS), marks
