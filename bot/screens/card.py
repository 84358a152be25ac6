"""A journal entry as a message."""

from collections.abc import Sequence
from functools import partial

from bot.engine.events import Block, Call, Chart, Illustration, Offer, Title
from bot.engine.moves import WHO
from bot.engine.prompts import Prompt
from bot.engine.text import Text, mention, say
from bot.screens.chart import chart
from bot.screens.look import Look
from bot.screens.screen import (
    ROW_WIDTH,
    ROWS,
    TITLE_LENGTH,
    Button,
    Colour,
    Row,
    Screen,
    Style,
    Upload,
    in_rows,
    length,
    pages,
)
from bot.snapshot import Snapshot, Written


def card(
    snapshot: Snapshot, written: Written, upload: bytes | None, *, strict: bool = False
) -> Screen | None:
    """What the channel is told, if anything. With `strict`, a line that cannot be rendered raises."""
    blocks = [event.block for event in written.record.events if event.to == "all"]
    if not blocks:
        return None
    look = Look.public(snapshot, written.at, strict=strict)
    title, lines = titled(look, blocks)
    text, *rest = pages(lines)
    pings = list(dict.fromkeys(block.user for block in blocks if isinstance(block, Call)))
    extras = [look.link(say("open"), "inbox", style=Style.GO)] if pings else []
    if rest:
        extras.append(look.link(say("read-on"), "entry", written.number, 1))
    raised = [block for block in blocks if isinstance(block, Offer) and block.move in look.rules.moves]
    offers = [_offer(look, offer) for offer in raised + _still_awaited(look, raised)]
    # The offers that do not fit are in their owners' inboxes.
    buttons = offers[: (ROWS - 1) * ROW_WIDTH - len(extras)] + extras
    screen = Screen(title, text, [*in_rows(buttons), look.main_buttons()], Colour.CARD)
    screen.footer, screen.pings = mark(written.number), pings
    illustrate(screen, blocks, upload)
    return screen


def stand_in(look: Look, number: int, rejected: Screen) -> Screen:
    """The plainest card that still leads to an entry, for one that Discord would not take."""
    rows: list[Row] = [[look.link(say("open"), "entry", number)]]
    text = look.marked(say("card-rejected"))
    return Screen("", text, rows, Colour.CARD, mark(number), pings=rejected.pings)


def mark(number: int) -> str:
    """The footer by which a card is known."""
    return f"#{number}"


def split(blocks: Sequence[Block]) -> tuple[Text, Sequence[Block]]:
    """An entry's title, and the rest of it."""
    if blocks and isinstance(blocks[0], Title):
        return blocks[0].title, blocks[1:]
    called = [mention(block.user) for block in blocks if isinstance(block, Call)]
    is_ping = called and len(called) == len(blocks)
    return say("card-waiting", names=called) if is_ping else say("card-untitled"), blocks


def titled(look: Look, blocks: Sequence[Block]) -> tuple[str, list[str]]:
    """An entry's title and lines. A title too long for an embed is given whole as the first line."""
    label, body = split(blocks)
    title = look.marked(label)
    return title, [title] * (length(title) > TITLE_LENGTH) + look.lines(body)


def illustrate(screen: Screen, blocks: Sequence[Block], upload: bytes | None) -> None:
    for block in blocks:
        if isinstance(block, Chart):
            screen.picture = partial(chart, block)
        elif isinstance(block, Illustration) and upload:
            screen.picture = Upload(block.filename, upload)


def _still_awaited(look: Look, raised: Sequence[Offer]) -> list[Offer]:
    """The answers to earlier public prompts that hold up play, so that nobody scrolls back for them.

    Each owner's oldest prompt is enough: the card that answers it carries their next.
    """
    oldest: dict[str | None, Prompt] = {}
    for prompt in look.viewer.prompts(Prompt):
        if prompt.blocks_play():
            oldest.setdefault(prompt.owner, prompt)
    return [
        Offer(prompt.id, answer.name, look.viewer.characters.get(prompt.owner or ""))
        for prompt in oldest.values()
        if all(offer.prompt != prompt.id for offer in raised)
        for answer in look.rules.answers(type(prompt).__name__)
    ]


def _offer(look: Look, offer: Offer) -> Button:
    move = look.rules.moves[offer.move]
    label = say("pair", name=offer.owner or say("the-gm"), value=move.label)
    return Button(look.plain(label), look.start(move, {WHO: offer.prompt}).control, Style.GO)
