"""Sheets. Anyone can read the public ones, and the GM all of them."""

from collections.abc import Awaitable

from bot.engine.moves.names import find_option
from bot.engine.moves.params import Option
from bot.engine.text.labels import Refusal, Text, joined, say
from bot.screens.context import ScreenContext
from bot.screens.controls import page_id
from bot.screens.screen import MENU_LENGTH, Button, Colour, Item, Menu, Screen, in_rows


def units(ctx: ScreenContext) -> list[Option]:
    return [Option(unit.id, unit.name) for unit in ctx.rules.units(ctx.viewer.view)]


def sheets(ctx: ScreenContext, page: str = "") -> Screen:
    options = units(ctx)
    if not options:
        raise Refusal(say("no-sheets"))
    menu, paging = _menu(ctx, options, page)
    return Screen(ctx.markdown(say("sheets")), rows=[menu, *in_rows(paging)])


def _asked_for(ctx: ScreenContext, options: list[Option], name: str) -> Option | None:
    """By id or name, and otherwise the reader's own."""
    if name:
        return find_option(ctx.rules.catalogue, say("sheet"), options, name)
    own = [option for option in options if option.id in ctx.viewer.own]
    return own[0] if len(own) == 1 else None


def sheet(ctx: ScreenContext, name: str = "", page: str = "") -> Screen:
    options = units(ctx)
    if not (unit := _asked_for(ctx, options, name)):
        return sheets(ctx)
    text, paging = ctx.paginate(ctx.lines(ctx.rules.sheet(ctx.viewer.view, unit.id)), page, "sheet", unit.id)
    links = [*paging, ctx.link(say("all-moves"), "panel")]
    screen = Screen(
        ctx.markdown(joined(say("sheet"), unit.label)),
        text,
        [links],
        Colour.SECRET if ctx.viewer.is_gm else Colour.PRIVATE,
    )
    if unit.id in ctx.viewer.own:
        links.append(ctx.link(Text("group-story"), "story"))
    if len(options) > MENU_LENGTH:
        links.append(ctx.link(say("sheets"), "sheets"))
    else:
        screen.rows.insert(0, _menu(ctx, options)[0])
    return screen


def sheet_with_portrait(ctx: ScreenContext, name: str = "", page: str = "") -> Screen | Awaitable[Screen]:
    screen = sheet(ctx, name, page)
    unit = _asked_for(ctx, units(ctx), name) if ctx.table.personas else None
    return _with_portrait(ctx, screen, unit.id) if unit else screen


async def _with_portrait(ctx: ScreenContext, screen: Screen, character: str) -> Screen:
    screen.portrait = await ctx.snapshot.portrait_of(character)
    return screen


def _menu(ctx: ScreenContext, options: list[Option], page: str = "") -> tuple[Menu, list[Button]]:
    items = [Item(ctx.plain(option.label), page_id("sheet", option.id)) for option in options]
    return ctx.paged_menu(say("whose-sheet"), items, page, "sheets")
