"""Sheets. Anyone can read the public ones, and the GM all of them."""

from bot.engine.moves.names import find_option
from bot.engine.moves.params import Option
from bot.engine.text.labels import Refusal, joined, say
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


def sheet(ctx: ScreenContext, name: str = "", page: str = "") -> Screen:
    """By id or name, and otherwise the reader's own."""
    options = units(ctx)
    if name:
        found = [find_option(ctx.rules.catalogue, say("sheet"), options, name)]
    elif len(found := [option for option in options if option.id in ctx.viewer.own]) != 1:
        return sheets(ctx)
    unit = found[0]
    text, paging = ctx.paginate(ctx.lines(ctx.rules.sheet(ctx.viewer.view, unit.id)), page, "sheet", unit.id)
    links = [*paging, ctx.link(say("all-moves"), "panel")]
    screen = Screen(
        ctx.markdown(joined(say("sheet"), unit.label)),
        text,
        [links],
        Colour.SECRET if ctx.viewer.is_gm else Colour.PRIVATE,
    )
    if len(options) > MENU_LENGTH:
        links.append(ctx.link(say("sheets"), "sheets"))
    else:
        screen.rows.insert(0, _menu(ctx, options)[0])
    return screen


def _menu(ctx: ScreenContext, options: list[Option], page: str = "") -> tuple[Menu, list[Button]]:
    items = [Item(ctx.plain(option.label), page_id("sheet", option.id)) for option in options]
    return ctx.paged_menu(say("whose-sheet"), items, page, "sheets")
