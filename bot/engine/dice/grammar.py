"""Reads dice notation as people type it, and refuses whatever could be read in two ways."""

import re
from functools import lru_cache

from bot.engine.dice import expression as tree
from bot.engine.dice.expression import Expression, Keep, Node, Pool, Rule, Successes
from bot.engine.dice.words import (
    LETTER,
    MINUS,
    NUMBER,
    NUMBERS,
    SIDES,
    SIGN,
    SPOKEN_KEEP,
    TIMES,
    is_like_notation,
    rule_word,
    with_advantage_written_out,
)
from bot.engine.text.labels import Refusal, one_line, say

MAX_TYPED = 1000
MAX_NOTATION = 200
MAX_COMMENT = 200
MAX_DICE = 1000
MAX_NUMBER = 1_000_000
MAX_RESULT = 10**12
MAX_DEPTH = 20

_SPELLINGS = {"≥": ">=", "⩾": ">=", "=>": ">=", "≤": "<=", "⩽": "<=", "=<": "<=", "==": "="}

_SIGN = re.compile(rf" ?{SIGN}", re.I)
_TIMES = re.compile(rf" ?{TIMES}", re.I)
_DICE = re.compile(rf" ?(?:(\d+)( ?))?[dдк]({SIDES})(!?)", re.I)
_NUMBER = re.compile(rf" ?({NUMBER})", re.I)
_KEEP = re.compile(
    rf" ?(?:k(?=[hl\d])|(?P<drop>[dp])(?=[hl]))(?:l|(?P<high>h?))(?: ?(?P<count>\d+)|(?!{LETTER}))", re.I
)
_SUCCESSES = re.compile(r" ?cs ?([<>=]=|=[<>]|[<>=≥⩾≤⩽]) ?(\d+)", re.I)
_OPEN = re.compile(r" ?([({])")
_COMMA = re.compile(r" ?[,;]")
_CLOSE = {"(": re.compile(r" ?\)"), "{": re.compile(r" ?\}")}

_LABEL = re.compile(r" ?\[(?P<words>[^\[\]]*)\]")
# The hyphen of "Sectoid-2" is no minus.
_NEXT_TERM = rf"(?!(?<=\w)[{MINUS}]) ?(?:{SIGN}|{TIMES})[ ({{{MINUS}]*(?:{NUMBER}|[dдк]{SIDES})"
_WORDS = re.compile(rf"[,:;.]? (?P<words>(?:(?!{_NEXT_TERM}).)+)", re.I)
_WORDS_IN_BRACKETS = re.compile(rf" (?P<words>(?:(?!{_NEXT_TERM})[^,;)}}])+)", re.I)
_PROSE_DASH = re.compile(rf" [-–—] \d+ {LETTER}")
"""A dash that may be punctuation rather than a minus, as in "2d6 burst - 3 shots"."""


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.dice = 0
        self.comment = ""
        self.words_length = 0
        self.has_bare_labels = False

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
            terms.append(term if sign["plus"] else tree.Negative(term))
        return _within_reach(tree.Sum(terms) if len(terms) > 1 else terms[0])

    def product(self, depth: int) -> Node:
        node = self.signed(depth)
        while self.take(_TIMES):
            node = _within_reach(tree.Product(node, self.signed(depth)))
            _check_length(node)
        return node

    def signed(self, depth: int) -> Node:
        sign = self.take(_SIGN)
        node = self.atom(depth)
        node.label = self.label(depth)
        return tree.Negative(node) if sign and not sign["plus"] else node

    def atom(self, depth: int) -> Node:
        # "2 d6" is two dice, but "d20+2 d6" may as well have lost a plus.
        if (dice := _DICE.match(self.text, self.at)) and not (dice[2] and self.dice):
            self.at = dice.end()
            return self.pool(int(dice[1] or 1), dice[3], bool(dice[4]))
        if number := self.take(_NUMBER):
            return tree.Number(_number(number[1]))
        if not (opening := self.take(_OPEN)):
            raise self.fault("dice-expected-term")
        members = [self.sum(depth + 1)]
        while opening[1] == "{" and self.take(_COMMA):
            members.append(self.sum(depth + 1))
        if not self.take(_CLOSE[opening[1]]):
            raise self.fault("dice-expected-bracket")
        if opening[1] == "(":
            return tree.Brackets(members[0])
        # Other rollers apply the rule of "{4d6}kh3" to the dice inside; here it would do nothing.
        if len(members) == 1 and (rule := self.rule(MAX_DICE)):
            raise Refusal(say("dice-group-of-one", rule=str(rule)))
        return tree.Group(members, self.rule(len(members)))

    def pool(self, count: int, kind: str, aces: bool) -> Pool:
        is_fate = kind.isalpha()
        sides = 3 if is_fate else 100 if kind == "%" else _number(kind)
        self.dice += count
        if self.dice > MAX_DICE:
            raise Refusal(say("dice-too-many", limit=MAX_DICE))
        if not count or not sides:
            raise Refusal(say("dice-zero", dice=f"{count}d{kind}"))
        if aces and sides == 1:
            raise Refusal(say("dice-endless-ace"))
        if aces and is_fate:
            raise Refusal(say("dice-fate-ace"))
        return Pool(count, sides, aces, self.rule(count), is_fate)

    def rule(self, among: int) -> Rule:
        rule: Rule = self.keep(among)
        if not rule and (successes := self.take(_SUCCESSES)):
            rule = Successes(_SPELLINGS.get(successes[1], successes[1]), _number(successes[2]))
        if rule and (second := self.take(_KEEP) or self.take(_SUCCESSES)):
            raise Refusal(say("dice-one-rule", rule=str(rule), rest=second[0].strip()[:30]))
        return rule

    def keep(self, among: int) -> Keep | None:
        if not (found := self.take(_KEEP) or self.take(SPOKEN_KEEP)):
            return None
        typed, after = found[0].strip(", ")[:30], found.groupdict().get("after")
        count, highest = _number(found["count"] or after or "1"), found["high"] is not None
        if found["count"] and after:
            raise Refusal(say("dice-rule-word", word=typed))
        if found["drop"] and not 1 <= count < among:
            raise Refusal(say("dice-drop-range", rule=typed, count=among))
        if not 1 <= count <= among:
            raise Refusal(say("dice-keep-range", rule=typed, limit=among))
        return Keep(among - count, not highest) if found["drop"] else Keep(count, highest)

    def label(self, depth: int) -> str:
        """The words after a term. The last are the comment, unless earlier terms have bare words too."""
        label = self.words(_LABEL)
        if _SIGN.match(self.text, self.at) or _TIMES.match(self.text, self.at):
            return label
        words = self.words(_WORDS_IN_BRACKETS if depth else _WORDS)
        if self.at == len(self.text) and not self.has_bare_labels:
            self.comment = words
            return label
        if words and _PROSE_DASH.match(self.text, self.at) and " + " not in self.text:
            raise self.fault("dice-unclear")
        self.has_bare_labels |= bool(words)
        return f"{label} {words.rstrip(',;:')}".strip()

    def words(self, pattern: re.Pattern[str]) -> str:
        """Without a "#", words that may be meant as part of the roll are refused."""
        if not (found := pattern.match(self.text, self.at)):
            return ""
        words = found["words"].strip()
        if word := rule_word(words):
            raise Refusal(say("dice-rule-word", word=word[:30]))
        if is_like_notation(words):
            raise self.fault("dice-unclear")
        self.at = found.end()
        self.words_length += len(words)
        return words


def _number(typed: str) -> int:
    if (number := int(typed) if typed.isdecimal() else _spelt(typed)) > MAX_NUMBER:
        raise Refusal(say("dice-number-too-big", limit=MAX_NUMBER))
    return number


def _spelt(typed: str) -> int:
    return next(value for word, value in NUMBERS.items() if re.fullmatch(word, typed, re.I))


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
    reader = _Reader(with_advantage_written_out(notation.rstrip()))
    if not reader.text:
        raise Refusal(say("dice-none"))
    root = reader.sum(0)
    if reader.at < len(reader.text):
        raise reader.fault("dice-unclear")
    gap = " " if notation.endswith(" ") and mark else ""
    comment = reader.comment + gap + mark + remark if reader.comment else remark.lstrip()
    if not reader.dice:
        raise Refusal(say("dice-none"))
    _check_length(root)
    if reader.words_length - len(reader.comment) + len(comment) > MAX_COMMENT:
        raise Refusal(say("dice-comment-too-long", limit=MAX_COMMENT))
    return Expression(root, comment)
