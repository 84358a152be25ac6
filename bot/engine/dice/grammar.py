"""Reads dice notation as people type it, and refuses whatever could be read in two ways."""

import re
from functools import lru_cache

from bot.engine.dice.expression import (
    Brackets,
    Expression,
    Group,
    Keep,
    Negative,
    Node,
    Number,
    Pool,
    Product,
    Rule,
    Successes,
    Sum,
)
from bot.engine.text import Refusal, one_line, say

MAX_TYPED = 1000
MAX_NOTATION = 200
MAX_COMMENT = 200
MAX_DICE = 1000
MAX_NUMBER = 1_000_000
MAX_RESULT = 10**12
MAX_DEPTH = 20

_MINUS = r"\-−‐‑‒–—―﹣－"
_LETTER = r"[^\W\d_]"
_SPELLINGS = {"≥": ">=", "⩾": ">=", "=>": ">=", "≤": "<=", "⩽": "<=", "=<": "<=", "==": "="}

_SIGN = re.compile(rf" ?(?:(\+)|[{_MINUS}])")
_TIMES = re.compile(r" ?(?:[*×·⋅]|[xх](?= ?[\d(]))", re.I)
_DICE = re.compile(r" ?(?:(\d+)( ?))?[dдк](\d+|%)(!?)", re.I)
_NUMBER = re.compile(r" ?(\d+)")
_KEEP = re.compile(rf" ?k([hl])(?: ?(\d+)|(?!{_LETTER}))", re.I)
_SUCCESSES = re.compile(r" ?cs ?([<>=]=|=[<>]|[<>=≥⩾≤⩽]) ?(\d+)", re.I)
_OPEN = re.compile(r" ?([({])")
_COMMA = re.compile(r" ?[,;]")
_CLOSE = {"(": re.compile(r" ?\)"), "{": re.compile(r" ?\}")}

_COMMENT_GAP = re.compile(r"[,:;.]? ")
# Without a "#", words that may have been meant as part of the roll are not passed off as a comment.
_LIKE_NOTATION = re.compile(
    rf"""^[(\[{{\ ]*(?:[\d+*×·⋅/÷^%!<>=≥⩾≤⩽)}},.{_MINUS}]|$)
    | ^(?:[a-z]{{1,2}}\d|(?:[dдкkxх]|[dk][hl]|r[ro]?|c[sf])\ ?[\d<>=≥≤]|(?:k[hl]|cs|[dxх])$)
    | (?<!{_LETTER})[dдк][\d%]
    | (?:[+*×]|(?<!\w)[{_MINUS}])[\ (]*\d""",
    re.I | re.X,
)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.dice = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def fault(self, key: str) -> Refusal:
        before, rest = self.text[: self.at].strip(), self.text[self.at :].strip()
        before = before if len(before) <= 30 else f"…{before[-30:]}"
        rest = rest if len(rest) <= 30 else f"{rest[:30]}…"
        if not before:
            return Refusal(say("dice-not-notation", rest=rest))
        if not rest:
            return Refusal(say("dice-unfinished", before=before))
        return Refusal(say(key, before=before, rest=rest))

    def sum(self, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise Refusal(say("dice-too-deep", limit=MAX_DEPTH))
        terms = [self.product(depth)]
        while sign := self.take(_SIGN):
            term = self.product(depth)
            terms.append(term if sign[1] else Negative(term))
        return _within_reach(Sum(terms) if len(terms) > 1 else terms[0])

    def product(self, depth: int) -> Node:
        node = self.signed(depth)
        while self.take(_TIMES):
            node = _within_reach(Product(node, self.signed(depth)))
            _check_length(node)
        return node

    def signed(self, depth: int) -> Node:
        sign = self.take(_SIGN)
        node = self.atom(depth)
        return Negative(node) if sign and not sign[1] else node

    def atom(self, depth: int) -> Node:
        # "2 d6" is two dice, but "d20+2 d6" may as well have lost a plus.
        if (dice := _DICE.match(self.text, self.at)) and not (dice[2] and self.dice):
            self.at = dice.end()
            return self.pool(int(dice[1] or 1), 100 if dice[3] == "%" else _number(dice[3]), bool(dice[4]))
        if number := self.take(_NUMBER):
            return Number(_number(number[1]))
        if not (opening := self.take(_OPEN)):
            raise self.fault("dice-expected-term")
        members = [self.sum(depth + 1)]
        while opening[1] == "{" and self.take(_COMMA):
            members.append(self.sum(depth + 1))
        if not self.take(_CLOSE[opening[1]]):
            raise self.fault("dice-expected-bracket")
        if opening[1] == "(":
            return Brackets(members[0])
        # Other rollers apply the rule of "{4d6}kh3" to the dice inside; here it would do nothing.
        if len(members) == 1 and (rule := self.rule(MAX_DICE)):
            raise Refusal(say("dice-group-of-one", rule=str(rule)))
        return Group(members, self.rule(len(members)))

    def pool(self, count: int, sides: int, aces: bool) -> Pool:
        self.dice += count
        if self.dice > MAX_DICE:
            raise Refusal(say("dice-too-many", limit=MAX_DICE))
        if not count or not sides:
            raise Refusal(say("dice-zero", dice=f"{count}d{sides}"))
        if aces and sides == 1:
            raise Refusal(say("dice-endless-ace"))
        return Pool(count, sides, aces, self.rule(count))

    def rule(self, among: int) -> Rule:
        rule: Rule
        if keep := self.take(_KEEP):
            rule = Keep(_number(keep[2] or "1"), keep[1] in "hH")
            if not 1 <= rule.count <= among:
                raise Refusal(say("dice-keep-range", rule=str(rule), limit=among))
        elif successes := self.take(_SUCCESSES):
            rule = Successes(_SPELLINGS.get(successes[1], successes[1]), _number(successes[2]))
        else:
            return None
        if second := self.take(_KEEP) or self.take(_SUCCESSES):
            raise Refusal(say("dice-one-rule", rule=str(rule), rest=second[0].strip()[:30]))
        return rule

    def comment(self) -> str:
        if self.at == len(self.text):
            return ""
        gap = _COMMENT_GAP.match(self.text, self.at)
        if not gap or _LIKE_NOTATION.search(self.text[gap.end() :]) or self.text[gap.end()].isnumeric():
            raise self.fault("dice-unclear")
        return self.text[gap.end() :]


def _number(digits: str) -> int:
    if (number := int(digits)) > MAX_NUMBER:
        raise Refusal(say("dice-number-too-big", limit=MAX_NUMBER))
    return number


def _within_reach(node: Node) -> Node:
    if node.reach > MAX_RESULT:
        raise Refusal(say("dice-result-too-big", limit=MAX_RESULT))
    return node


def _check_length(node: Node) -> None:
    if len(node.text) > MAX_NOTATION:
        raise Refusal(say("dice-too-long", limit=MAX_NOTATION))


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    if len(text) > MAX_TYPED:
        raise Refusal(say("dice-typed-too-long", limit=MAX_NOTATION, comment=MAX_COMMENT))
    notation, mark, remark = one_line(text).partition("#")
    reader = _Reader(notation.rstrip())
    if not reader.text:
        raise Refusal(say("dice-none"))
    root = reader.sum(0)
    words = reader.comment()
    comment = words + notation[len(reader.text) :] + mark + remark if words else remark.lstrip()
    if not reader.dice:
        raise Refusal(say("dice-none"))
    _check_length(root)
    if len(comment) > MAX_COMMENT:
        raise Refusal(say("dice-comment-too-long", limit=MAX_COMMENT))
    return Expression(root, comment)
