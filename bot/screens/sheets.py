"""Sheets. Anyone can read the public ones, and the GM all of them."""

from collections.abc import Sequence

from bot.engine.names import the_one
from bot.engine.params import Option
from bot.engine.text import Refusal, joined, say
from bot.screens.controls import page_id
from bot.screens.look import Look, within
from bot.screens.screen import MENU_LENGTH, Colour, Item, Menu, Screen, batched, in_rows


def units(look: Look) -> list[Option]:
    return [Option(unit.id, unit.name) for unit in look.rules.units(look.viewer.view)]


def sheets(look: Look, page: str = "") -> Screen:
    options = units(look)
    if not options:
        raise Refusal(say("no-sheets"))
    menus = batched(options, MENU_LENGTH)
    at = within(page, menus)
    rows = [_menu(look, menus[at]), *in_rows(look.turn_to(at, len(menus), "sheets"))]
    return Screen(look.marked(say("sheets")), rows=rows)


def sheet(look: Look, name: str = "", page: str = "") -> Screen:
    """By id or name, and otherwise the reader's own."""
    options = units(look)
    if name:
        found = [the_one(look.rules.catalogue, say("sheet"), options, name)]
    elif len(found := [option for option in options if option.id in look.viewer.own]) != 1:
        return sheets(look)
    unit = found[0]
    text, turning = look.leaf(look.lines(look.rules.sheet(look.viewer.view, unit.id)), page, "sheet", unit.id)
    links = [*turning, look.link(say("all-moves"), "panel")]
    screen = Screen(
        look.marked(joined(say("sheet"), unit.label)),
        text,
        [links],
        Colour.SECRET if look.viewer.is_gm else Colour.PRIVATE,
    )
    if len(options) > MENU_LENGTH:
        links.append(look.link(say("sheets"), "sheets"))
    else:
        screen.rows.insert(0, _menu(look, options))
    return screen


def _menu(look: Look, options: Sequence[Option]) -> Menu:
    items = [Item(look.plain(option.label), page_id("sheet", option.id)) for option in options]
    return Menu(look.plain(say("whose-sheet")), items)
