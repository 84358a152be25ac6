"""Reading the journal: the log, one entry, a recap, and what an undo would take back."""

from collections.abc import Iterator
from itertools import islice

from bot.engine.events import Block, Call, Illustration
from bot.engine.table import Trace
from bot.engine.text import Refusal, mention, say
from bot.screens.board import standing
from bot.screens.card import illustrate, mark, split, titled
from bot.screens.controls import page_id
from bot.screens.inbox import question
from bot.screens.look import Look
from bot.screens.panel import inbox_button
from bot.screens.screen import PAGE_LENGTH, Item, Menu, Row, Screen, Style, clip, in_rows, length, pages
from bot.snapshot import Written
from db import store

_LOG_PAGE = 12
_RECAP_PAGE = 20
_ONLOOKERS_RECAP = 10


def readable(look: Look, written: Written) -> list[Block]:
    viewer = look.viewer
    return [event.block for event in written.record.events if event.reaches(viewer.user, is_gm=viewer.is_gm)]


async def log(look: Look, before: str = "") -> Screen:
    row = look.snapshot.row
    found = await _read(look, limit=_LOG_PAGE + 1, before=int(before or row.version + 1))
    shown = found[-_LOG_PAGE:]
    undone = await store.undone(row, [written.number for written in shown])
    lines, items = [], []
    for written in shown:
        title, _ = split(readable(look, written))
        text = clip(look.marked(title), 200)
        by = look.marked(mention(written.user)) if written.user else "⏰"
        secret = " 🔒" * all(event.to != "all" for event in written.record.events)
        text = f"~~{text}~~" if written.number in undone else text
        lines.append(f"`{mark(written.number)}` {text}{secret} · {by} <t:{written.at}:R>")
        items.append(Item(f"{mark(written.number)} {look.plain(title)}", page_id("entry", written.number)))
    links = [look.link(say("log-earlier"), "log", shown[0].number)] if len(found) > len(shown) else []
    links += [look.link(say("log-latest"), "log")] if before else []
    rows: list[Row] = [Menu(look.plain(say("log-open")), items[::-1])] if items else []
    return Screen(
        look.marked(say("log")), "\n".join(lines), [*rows, [*links, look.link(say("undo"), "undo")]]
    )


async def entry(look: Look, number: str, page: str = "") -> Screen:
    stored = await store.entry(look.snapshot.row, int(number))
    blocks = readable(look, Written.of(stored)) if stored else []
    if not blocks:
        raise Refusal(say("no-entry", number=number))
    if stored and not look.viewer.is_gm and await store.undone(look.snapshot.row, [stored.number]):
        # What was said in private is taken back with the entry. The channel still has the rest.
        blocks = [event.block for event in Written.of(stored).record.events if event.to == "all"]
        if all(isinstance(block, Call) for block in blocks):
            raise Refusal(say("entry-undone", number=number))
    title, lines = titled(look, blocks)
    text, turning = look.leaf(lines, page, "entry", number)
    links = [*turning, look.link(say("log"), "log", int(number) + 1)]
    screen = Screen(title, text, [links], footer=mark(int(number)))
    has_upload = any(isinstance(block, Illustration) for block in blocks)
    illustrate(screen, blocks, await store.picture(look.snapshot.row, int(number)) if has_upload else None)
    return screen


async def recap(look: Look, after: str = "", skip: str = "") -> Screen:
    """What is awaited of the reader, and then what has happened since their last move.

    A long entry is told in parts. `skip` is how many parts of the first entry are on earlier pages.
    """
    row = look.snapshot.row
    played = look.snapshot.campaign.traces.get(look.viewer.user, Trace()).played
    if after or played:
        found = await _read(look, limit=_RECAP_PAGE + 1, after=int(after or played))
    else:
        found = await _read(look, limit=_ONLOOKERS_RECAP, before=row.version + 1)
    undone = await store.undone(row, [written.number for written in found])
    heading = "recap-nothing" if not found else "recap-since" if played else "recap-lately"
    text = "\n".join([*_awaited(look), *standing(look), "", look.marked(say(heading))]).strip()
    links = inbox_button(look)
    parts = (
        (at, written.number, part, told)
        for at, written in enumerate(found)
        for part, told in enumerate([""] if written.number in undone else _told(look, written))
    )
    for shown, (at, number, part, told) in enumerate(islice(parts, int(skip or 0), None)):
        if at == _RECAP_PAGE or (shown and length(text + told) > PAGE_LENGTH):
            links.append(look.link(say("read-on"), "recap", number - 1, part))
            break
        text += told
    return Screen(look.marked(say("recap")), text, [*in_rows(links), look.main_buttons()])


async def undo(look: Look) -> Screen:
    written = Written.of(await look.snapshot.to_undo(look.viewer.user))
    title, body = split(readable(look, written))
    confirm = look.link(say("undo-confirm"), "undo-now", written.number, style=Style.DANGER)
    text, *rest = pages(look.lines(body))
    more = [look.link(say("read-on"), "entry", written.number, 1)] if rest else []
    return Screen(
        look.marked(say("undo-question", number=str(written.number), title=title)),
        text,
        [[confirm, look.link(say("undo-keep"), "panel"), *more]],
    )


async def _read(look: Look, *, limit: int, after: int = 0, before: int | None = None) -> list[Written]:
    reader = None if look.viewer.is_gm else look.viewer.user
    found = await store.entries(look.snapshot.row, reader, limit=limit, after=after, before=before)
    return [Written.of(stored) for stored in found]


def _awaited(look: Look) -> Iterator[str]:
    viewer = look.viewer
    names = [viewer.characters[id] for id in viewer.status.awaited if id in viewer.own]
    prompts = [prompt for prompt in viewer.inbox() if viewer.owns(prompt)]
    if names:
        yield look.marked(say("recap-your-move", names=names))
    for prompt in prompts[:3]:
        yield "📥 " + clip(look.marked(question(look, prompt)), 200)
    if viewer.own and not (names or prompts):
        yield look.marked(say("recap-at-ease"))


def _told(look: Look, written: Written) -> list[str]:
    """An entry in parts of half a page, each of which begins with the entry's number."""
    title, body = split(readable(look, written))
    parts = pages([f"**{look.marked(title)}**", *look.lines(body)], PAGE_LENGTH // 2)
    return [f"\n\n`{mark(written.number)}` {part}" for part in parts]
