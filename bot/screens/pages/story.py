"""`/story`: a user's kept prose, which they can take out, and their characters' portraits."""

from bot.engine.display.prose import styled
from bot.engine.moves.declaration import move_of
from bot.engine.standard_moves.personas import set_gender, set_portrait, speak_as, speak_as_new
from bot.engine.standard_moves.story import scene
from bot.engine.text.labels import Gender, Refusal, Text, joined, named, one_line, say
from bot.screens.card import card_footer
from bot.screens.context import ScreenContext
from bot.screens.controls import page_id
from bot.screens.screen import MENU_LENGTH, Item, Menu, Row, Screen, Style
from bot.snapshot import prose_of
from db import story
from db.models import Passage, Source

_NO_MARKS = {"strong": ("", ""), "em": ("", ""), "spoiler": ("\0", "\0")}


async def overview(ctx: ScreenContext, skip: str = "") -> Screen:
    """A GM is shown everyone's prose."""
    viewer, skipped = ctx.viewer, int(skip or 0)
    author = None if viewer.is_gm else viewer.user
    found = await story.latest_passages(ctx.snapshot.row, author, skipped, MENU_LENGTH + 1)
    own = [id for id in viewer.own if id in viewer.characters]
    lines = [say("story-intro"), *([] if found else [say("story-none")])]
    for id in own:
        if (persona := ctx.table.personas.get(id)) and persona.gender is not Gender.NEUTRAL:
            lines.append(say("pair", name=viewer.characters[id], value=named(persona.gender)))
    rows: list[Row] = []
    if viewer.is_gm:
        rows.append([ctx.start(move_of(each)) for each in (scene, speak_as, speak_as_new)])
    if own or (viewer.is_gm and viewer.characters):
        rows.append([ctx.start(move_of(each)) for each in (set_portrait, set_gender)])
    if found:
        rows.append(Menu(ctx.plain(say("story-kept-posts")), [_item(ctx, p) for p in found[:MENU_LENGTH]]))
    links = [ctx.link(say("story-newer"), "story", max(0, skipped - MENU_LENGTH))] if skipped else []
    links += [ctx.link(say("story-older"), "story", skipped + MENU_LENGTH)] if found[MENU_LENGTH:] else []
    rows.append([*links, ctx.link(say("chronicle"), "chronicle", style=Style.MAIN)])
    screen = Screen(ctx.markdown(Text("group-story")), "\n\n".join(map(ctx.markdown, lines)), rows)
    screen.portrait = await ctx.snapshot.portrait_of(own[0]) if own else None
    return screen


async def passage(ctx: ScreenContext, id: str, page: str = "") -> Screen:
    kept = await _own_passage(ctx, id)
    return await _shown(ctx, kept, "story-passage", "story-outdated" * kept.is_outdated, page)


async def added(ctx: ScreenContext, kept: Passage, *, is_followed: bool) -> Screen:
    return await _shown(ctx, kept, "story-added", "" if is_followed else "story-edits-hidden")


async def take_out(ctx: ScreenContext, id: str) -> Screen:
    kept = await _own_passage(ctx, id)
    if kept.post_id and kept.author_id == ctx.viewer.user:
        await story.change_passage(kept, source=Source.TAKEN_OUT.value, text="", speaker="", character="")
    else:
        await story.delete_passages([kept])
    return Screen("", ctx.markdown(say("story-taken-out")), [[ctx.link(Text("group-story"), "story")]])


async def _own_passage(ctx: ScreenContext, id: str) -> Passage:
    kept = await story.passage(ctx.snapshot.row, int(id))
    if not (kept and kept.text):
        raise Refusal(say("story-gone"))
    if kept.author_id != ctx.viewer.user and not ctx.viewer.is_gm:
        raise Refusal(say("story-not-yours"))
    return kept


async def _shown(ctx: ScreenContext, kept: Passage, title: str, remark: str, page: str = "") -> Screen:
    text, paging = ctx.paginate(ctx.lines([prose_of(kept)]), page, "passage", kept.id)
    take = ctx.link(say("story-take-out"), "take-out", kept.id, style=Style.DANGER)
    screen = Screen(ctx.markdown(say(title)), text, [[*paging, take, ctx.link(Text("group-story"), "story")]])
    screen.footer = ctx.plain(say(remark)) if remark else ""
    screen.portrait = await ctx.snapshot.portrait_of(kept.character)
    return screen


def _item(ctx: ScreenContext, kept: Passage) -> Item:
    """A menu cannot hide a spoiler, so spoilers are left out of it."""
    start = one_line("▒▒▒".join(styled(kept.text, str, _NO_MARKS).split("\0")[::2]))
    about = joined(card_footer(kept.number), kept.speaker or say("the-gm"), "✏️" * kept.is_outdated)
    return Item(start or "…", page_id("passage", kept.id), ctx.plain(about))
