"""The short form of an entry, which its card shows: what happened, and then the tracks that changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from bot.engine.display import markdown
from bot.engine.display.events import Block, Change, Line, Roll, Title, Unit
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Label, say

CARD_LINES = 12
PHONE_WIDTH = 36
"""About as many characters as fit on one line of an embed at 390 pixels."""
_LEAST_KEPT = 3
"""Sentences, and changed units, that stay on a card however long the rest of it is."""


class Summary(NamedTuple):
    title: str
    """Empty if the entry has none to show."""
    lines: list[str]
    is_whole: bool
    """False if the entry has details that are left out."""


@dataclass(slots=True, eq=False)
class _Sentence:
    """An action, with the gist of each roll that it led to."""

    action: Label
    results: list[Label] = field(default_factory=list)
    is_title: bool = False
    leads: bool = False
    has_news: bool = False
    """A line follows from it, such as a death, which would puzzle a reader without it."""

    @property
    def text(self) -> Label:
        return say("card-result", action=self.action, results=self.results) if self.results else self.action

    @property
    def weight(self) -> int:
        """A kill comes to more than a hit, a hit takes more rolls than a miss, and a walk takes none."""
        rolls = len(self.results) if self.is_title else 2
        return rolls + 2 * (self.has_news and rolls > 0)


def summarise(translate: Translator, blocks: Sequence[Block]) -> Summary:
    parts, spare_title = _gather(blocks)
    is_folded = any(map(_is_folded, blocks))
    head = _headline(parts, is_folded)
    title = translate(head.text if head else spare_title)
    # What follows a headline that came late, as a debrief does, is no longer the fight.
    fight_ends = parts.index(head) if head and head.leads and head is not parts[0] else len(parts)
    told = [
        (part, _render(translate, part, is_action=is_folded and at < fight_ends))
        for at, part in enumerate(parts)
        if not (part is head or (isinstance(part, _Sentence) and part.leads))
    ]
    if is_folded:
        # A unit that has just come into view needs no row if the card has named it.
        story = " ".join([title, *(text for part, text in told if not isinstance(part, Unit))])
        told = [each for each in told if not (isinstance(each[0], Unit) and translate(each[0].name) in story)]
    told = [(part, text) for part, text in told if text]
    dropped = (
        _overflow(told, CARD_LINES - phone_lines(title)) if is_folded and fight_ends == len(parts) else set()
    )
    lines = [text for at, (_, text) in enumerate(told) if at not in dropped]
    if dropped:
        lines.append(translate(say("card-more", count=len(dropped))))
    return Summary(title, lines, not (is_folded or any(isinstance(part, Change) for part in parts)))


def sentences(blocks: Sequence[Block]) -> list[Label]:
    """Each action with its result, and each line, without the headlines that sum them up."""
    parts = _gather(blocks)[0]
    told = (
        part for part in parts if isinstance(part, Line) or (isinstance(part, _Sentence) and not part.leads)
    )
    return [part.line if isinstance(part, Line) else part.text for part in told]


def headline(blocks: Sequence[Block]) -> Label:
    """What an entry came to, in a sentence. Empty if nothing in it is worth a card's title."""
    head = _headline(_gather(blocks)[0], any(map(_is_folded, blocks)))
    return head.text if head else ""


def phone_lines(text: str) -> int:
    return sum(ceil(len(line) / PHONE_WIDTH) for line in text.replace("**", "").splitlines())


def _is_folded(block: Block) -> bool:
    match block:
        case Title():
            return block.rank != "plain"
        case Roll(gist=gist):
            return gist is not None
    return isinstance(block, Line) and block.is_detail


def _gather(blocks: Sequence[Block]) -> tuple[list[_Sentence | Block], Label]:
    """What is left once the rolls have joined their actions, and the last spare title."""
    parts: list[_Sentence | Block] = []
    action: _Sentence | None = None
    spare: Label = ""
    for block in blocks:
        if isinstance(block, Title):
            told = _Sentence(block.gist or block.title, is_title=True, leads=block.rank == "lead")
            action = told if block.is_told else None
            spare = block.title if block.rank == "spare" else spare
            parts += [action] if action else []
        elif isinstance(block, Roll) and block.gist:
            if action and not (block.alone or action.leads):
                action.results.append(block.gist)
            else:
                is_whole = block.alone or not block.purpose
                parts.append(
                    _Sentence(block.gist) if is_whole else _Sentence(block.purpose or "", [block.gist])
                )
        elif not _is_folded(block):
            if isinstance(block, Line) and parts and isinstance(parts[-1], _Sentence):
                parts[-1].has_news = True
            parts.append(block)
    return parts, spare


def _headline(parts: Sequence[_Sentence | Block], is_folded: bool) -> _Sentence | None:
    """The last title that leads, or else the first of the actions that came to most."""
    titles = [part for part in parts if isinstance(part, _Sentence) and part.is_title]
    if leading := [title for title in titles if title.leads]:
        return leading[-1]
    if is_folded:
        return max(titles, key=lambda title: title.weight, default=None)
    return titles[0] if titles and titles[0] is parts[0] else None


def _render(translate: Translator, part: _Sentence | Block, *, is_action: bool) -> str:
    if isinstance(part, Change):
        return markdown.change_line(translate, part)
    if not isinstance(part, _Sentence):
        return "".join(markdown.lines(translate, [part]))
    return f"▸ {translate(part.text)}" if is_action else markdown.heading(translate, part.text)


def _overflow(told: Sequence[tuple[_Sentence | Block, str]], room: int) -> set[int]:
    """The indexes of what must go for the rest to fit: the slightest actions, and then the last units."""
    excess = sum(phone_lines(text) for _, text in told) - room
    weights = {at: part.weight for at, (part, _) in enumerate(told) if isinstance(part, _Sentence)}
    actions = sorted(weights, key=lambda at: -weights[at])
    units = [at for at, (part, _) in enumerate(told) if isinstance(part, Change | Unit)]
    dropped: set[int] = set()
    for at in [*reversed(actions[_LEAST_KEPT:]), *reversed(units[2 * _LEAST_KEPT :])]:
        # The line that counts what was dropped takes room too.
        if excess + bool(dropped) > 0:
            dropped.add(at)
            excess -= phone_lines(told[at][1])
    return dropped if len(dropped) > 1 else set()
