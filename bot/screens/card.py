"""A journal entry as a message."""

from collections.abc import Sequence
from functools import partial

from bot.engine.display.events import Block, Call, Chart, Illustration, Offer, Title, Trails
from bot.engine.display.summary import summarise
from bot.engine.moves.declaration import WHO
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Text, mention, say
from bot.screens.chart import chart
from bot.screens.context import ScreenContext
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
from bot.screens.trails import with_trails
from bot.snapshot import JournalEntry, Snapshot


def card(
    snapshot: Snapshot, entry: JournalEntry, upload: bytes | None, *, strict: bool = False
) -> Screen | None:
    """What the channel is told, if anything. With `strict`, a line that cannot be rendered raises."""
    blocks = entry.public_blocks
    if not blocks:
        return None
    ctx = ScreenContext.public(snapshot, entry.at, strict=strict)
    title, lines, is_whole = summarise(ctx.markdown, blocks)
    pings = list(dict.fromkeys(block.user for block in blocks if isinstance(block, Call)))
    raised = [block for block in blocks if isinstance(block, Offer) and block.move in ctx.rules.moves]
    has_action = any(isinstance(block, Title) and block.is_told for block in blocks)
    if not (has_action or lines or pings or raised):
        return None
    is_ping = pings and not lines
    title = title or ctx.markdown(_waiting_for(pings) if is_ping else say("card-untitled"))
    text, *rest = pages([title] * (length(title) > TITLE_LENGTH) + lines)
    extras = ctx.turn_link()
    if pings and not (extras and all(_is_only_their_turn(ctx, user) for user in pings)):
        extras.insert(0, ctx.link(say("open"), "inbox", style=Style.GO))
    if not is_whole:
        extras.append(ctx.link(say("details"), "entry", entry.number))
    elif rest:
        extras.append(ctx.link(say("read-on"), "entry", entry.number, 1))
    offers = [_offer(ctx, offer) for offer in raised + _still_awaited(ctx, raised)]
    # Answer buttons that do not fit are still in their owners' inboxes.
    buttons = offers[: (ROWS - 1) * ROW_WIDTH - len(extras)] + extras
    screen = Screen(title, text, [*in_rows(buttons), ctx.main_buttons()], Colour.CARD)
    screen.footer, screen.pings = card_footer(entry.number), pings
    illustrate(screen, blocks, upload)
    trails = next((block.trails for block in blocks if isinstance(block, Trails)), None)
    # The map is the present one, so a card that is posted rounds late goes without it.
    if (
        trails is not None
        and snapshot.campaign.began <= entry.number
        and (draw := ctx.map(ctx.viewer.public))
    ):
        screen.picture = partial(with_trails, draw, trails)
    return screen


def _waiting_for(users: Sequence[int]) -> Text:
    return say("card-waiting", names=[mention(user) for user in users])


def _is_only_their_turn(ctx: ScreenContext, user: int) -> bool:
    own, prompts = ctx.table.characters_of(user), ctx.snapshot.campaign.prompts.values()
    has_prompt = ctx.table.is_gm(user) or any(pending.owner in own for pending in prompts)
    return not has_prompt and any(id in own for id in ctx.viewer.status.awaited)


def fallback_card(ctx: ScreenContext, number: int, rejected: Screen) -> Screen:
    """A minimal card that links to the entry, posted when Discord rejects the real one."""
    rows: list[Row] = [[ctx.link(say("open"), "entry", number)]]
    text = ctx.markdown(say("card-rejected"))
    return Screen("", text, rows, Colour.CARD, card_footer(number), pings=rejected.pings)


def card_footer(number: int) -> str:
    """The footer that identifies a card's journal entry."""
    return f"#{number}"


def split_title(blocks: Sequence[Block]) -> tuple[Text, Sequence[Block]]:
    """An entry's title, and the rest of it."""
    if blocks and isinstance(blocks[0], Title):
        return blocks[0].title, blocks[1:]
    called = [block.user for block in blocks if isinstance(block, Call)]
    is_ping = called and len(called) == len(blocks)
    return _waiting_for(called) if is_ping else say("card-untitled"), blocks


def title_and_lines(ctx: ScreenContext, blocks: Sequence[Block]) -> tuple[str, list[str]]:
    """An entry's title and lines. A title too long for an embed is given whole as the first line."""
    label, body = split_title(blocks)
    title = ctx.markdown(label)
    return title, [title] * (length(title) > TITLE_LENGTH) + ctx.lines(body)


def illustrate(screen: Screen, blocks: Sequence[Block], upload: bytes | None) -> None:
    """`upload` is the illustration, or else the speaker's portrait."""
    for block in blocks:
        if isinstance(block, Chart):
            screen.picture = partial(chart, block)
        elif isinstance(block, Illustration) and upload:
            screen.picture = Upload(block.filename, upload)
    if not isinstance(screen.picture, Upload):
        screen.portrait = upload


def _still_awaited(ctx: ScreenContext, raised: Sequence[Offer]) -> list[Offer]:
    """The answers to earlier public prompts that hold up play, so that nobody scrolls back for them.

    Each owner's oldest prompt is enough: the card that answers it carries their next.
    """
    oldest: dict[str | None, Prompt] = {}
    for prompt in ctx.viewer.prompts(Prompt):
        if prompt.blocks_play():
            oldest.setdefault(prompt.owner, prompt)
    return [
        Offer(prompt.id, answer.name, ctx.viewer.characters.get(prompt.owner or ""))
        for prompt in oldest.values()
        if all(offer.prompt != prompt.id for offer in raised)
        for answer in ctx.rules.answers(prompt.tag)
    ]


def _offer(ctx: ScreenContext, offer: Offer) -> Button:
    move = ctx.rules.moves[offer.move]
    label = say("pair", name=offer.owner or say("the-gm"), value=move.label)
    return Button(
        ctx.plain(label), ctx.start(move, {WHO: offer.prompt} if offer.prompt else {}).control, Style.GO
    )
