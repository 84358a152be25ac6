"""Reading the journal: the log, one entry, a recap, and what an undo would take back."""

from collections.abc import Iterator
from itertools import islice

from bot.engine.display.events import Block, Call
from bot.engine.display.summary import summarise
from bot.engine.play.between_missions import yet_to_vote
from bot.engine.state.campaign import LastAction
from bot.engine.text.labels import Refusal, mention, say
from bot.screens.card import card_footer, illustrate, split_title, title_and_lines
from bot.screens.context import ScreenContext
from bot.screens.controls import page_id
from bot.screens.pages.board import status_lines
from bot.screens.pages.inbox import question
from bot.screens.pages.panel import inbox_button
from bot.screens.pages.story_so_far import story_lines, story_links
from bot.screens.screen import PAGE_LENGTH, Item, Menu, Row, Screen, Style, clip, in_rows, length, pages
from bot.snapshot import JournalEntry
from db import store

_LOG_PAGE = 12
_RECAP_PAGE = 20
_SPECTATORS_RECAP = 6


def readable(ctx: ScreenContext, entry: JournalEntry) -> list[Block]:
    viewer = ctx.viewer
    return [event.block for event in entry.record.events if event.reaches(viewer.user, is_gm=viewer.is_gm)]


async def log(ctx: ScreenContext, before: str = "") -> Screen:
    row = ctx.snapshot.row
    found = await _read(ctx, limit=_LOG_PAGE + 1, before=int(before or row.version + 1))
    shown = found[-_LOG_PAGE:]
    undone = await store.undone(row, [entry.number for entry in shown])
    lines, items = [], []
    for entry in shown:
        title, _ = split_title(readable(ctx, entry))
        text = clip(ctx.markdown(title), 200)
        by = ctx.markdown(mention(entry.user)) if entry.user else "⏰"
        secret = " 🔒" * (not entry.public_blocks)
        text = f"~~{text}~~" if entry.number in undone else text
        lines.append(f"`{card_footer(entry.number)}` {text}{secret} · {by} <t:{entry.at}:R>")
        items.append(Item(f"{card_footer(entry.number)} {ctx.plain(title)}", page_id("entry", entry.number)))
    links = [ctx.link(say("log-earlier"), "log", shown[0].number)] if len(found) > len(shown) else []
    links += [ctx.link(say("log-latest"), "log")] if before else []
    rows: list[Row] = [Menu(ctx.plain(say("log-open")), items[::-1])] if items else []
    return Screen(
        ctx.markdown(say("log")), "\n".join(lines), [*rows, [*links, ctx.link(say("undo"), "undo")]]
    )


async def entry(ctx: ScreenContext, number: str, page: str = "") -> Screen:
    stored = await store.entry(ctx.snapshot.row, int(number))
    told = (await ctx.snapshot.with_prose([stored]))[0] if stored else None
    if not (told and (blocks := readable(ctx, told))):
        raise Refusal(say("no-entry", number=number))
    if not ctx.viewer.is_gm and await store.undone(ctx.snapshot.row, [told.number]):
        # An undone entry's private parts are hidden. Its public card is still in the channel.
        blocks = told.public_blocks
        if all(isinstance(block, Call) for block in blocks):
            raise Refusal(say("entry-undone", number=number))
    title, lines = title_and_lines(ctx, blocks)
    text, paging = ctx.paginate(lines, page, "entry", number)
    links = [*paging, ctx.link(say("log"), "log", int(number) + 1)]
    screen = Screen(title, text, [links], footer=card_footer(int(number)))
    illustrate(screen, blocks, await ctx.snapshot.picture_for(told))
    return screen


async def recap(ctx: ScreenContext, after: str = "", skip: str = "") -> Screen:
    """What is awaited of the reader, and then what has happened since their last move.

    Someone who has made none is first told the story so far.

    A long entry is told in parts. `skip` is how many parts of the first entry are on earlier pages.
    """
    row = ctx.snapshot.row
    played = ctx.snapshot.campaign.traces.get(ctx.viewer.user, LastAction()).played
    if after or played:
        found = await _read(ctx, limit=_RECAP_PAGE + 1, after=int(after or played))
    else:
        found = await _read(ctx, limit=_SPECTATORS_RECAP, before=row.version + 1)
    undone = await store.undone(row, [entry.number for entry in found])
    heading = "recap-nothing" if not found else "recap-since" if played else "recap-lately"
    story = [] if after or played else [*pages(story_lines(ctx), PAGE_LENGTH // 2)[:1], ""]
    text = "\n".join([*story, *_awaited(ctx), *status_lines(ctx), "", ctx.markdown(say(heading))]).strip()
    links = [*inbox_button(ctx), ctx.link(say("story-so-far"), "so-far"), *story_links(ctx)]
    parts = (
        (at, entry.number, part, told)
        for at, entry in enumerate(found)
        for part, told in enumerate([""] if entry.number in undone else _recap_parts(ctx, entry))
    )
    for shown, (at, number, part, told) in enumerate(islice(parts, int(skip or 0), None)):
        if at == _RECAP_PAGE or (shown and length(text + told) > PAGE_LENGTH):
            links.append(ctx.link(say("read-on"), "recap", number - 1, part))
            break
        text += told
    return Screen(ctx.markdown(say("recap")), text, [*in_rows(links), ctx.main_buttons()])


async def undo(ctx: ScreenContext) -> Screen:
    latest = await ctx.snapshot.to_undo(ctx.viewer.user)
    entry, *later = map(JournalEntry.of, reversed(await ctx.snapshot.undone_with(latest, ctx.viewer.user)))
    title, body = split_title(readable(ctx, entry))
    confirm = ctx.link(say("undo-confirm"), "undo-now", latest.number, style=Style.DANGER)
    text, *rest = pages(ctx.lines([*body, *(block for each in later for block in readable(ctx, each))]))
    more = [ctx.link(say("read-on"), "entry", entry.number, 1)] if rest else []
    return Screen(
        ctx.markdown(say("undo-question", number=str(entry.number), title=title)),
        text,
        [[confirm, ctx.link(say("undo-keep"), "panel"), *more]],
    )


async def latest_blocks(ctx: ScreenContext, *, after: int) -> list[Block]:
    """What the reader may read of the latest entries since `after`, but for those that were undone."""
    found = await _read(ctx, limit=_RECAP_PAGE, after=after, before=ctx.snapshot.row.version + 1)
    undone = await store.undone(ctx.snapshot.row, [entry.number for entry in found]) if found else set()
    return [block for entry in found if entry.number not in undone for block in readable(ctx, entry)]


async def _read(
    ctx: ScreenContext, *, limit: int, after: int = 0, before: int | None = None
) -> list[JournalEntry]:
    reader = None if ctx.viewer.is_gm else ctx.viewer.user
    found = await store.entries(ctx.snapshot.row, reader, limit=limit, after=after, before=before)
    return await ctx.snapshot.with_prose(found)


def _awaited(ctx: ScreenContext) -> Iterator[str]:
    viewer = ctx.viewer
    names = [viewer.characters[id] for id in viewer.status.awaited if id in viewer.own]
    prompts = [prompt for prompt in viewer.inbox() if viewer.owns(prompt)]
    if names:
        yield ctx.markdown(say("recap-your-move", names=names))
    for prompt in prompts[:3]:
        yield "📥 " + clip(ctx.markdown(question(ctx, prompt)), 200)
    to_vote = yet_to_vote(ctx.table, viewer.characters, ctx.now) if ctx.table.vote.offers else []
    if ctx.table.bot_is_gm and any(id in viewer.own for id in to_vote):
        yield ctx.markdown(say("vote-how"))
    elif viewer.own and not (names or prompts):
        yield ctx.markdown(say("recap-at-ease"))


def _recap_parts(ctx: ScreenContext, entry: JournalEntry) -> list[str]:
    """An entry in parts of half a page, each of which begins with the entry's number."""
    title, lines, _ = summarise(ctx.markdown, readable(ctx, entry))
    told = [f"**{title}**", *lines] if title else lines
    parts = pages(told, PAGE_LENGTH // 2) if told else []
    return [f"\n\n`{card_footer(entry.number)}` {part}" for part in parts] or [""]
