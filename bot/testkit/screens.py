"""The screens that one person can open, and Discord's limits on them."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.engine.display.drawing import Caption, Token
from bot.engine.moves.declaration import WHO, By, Move
from bot.engine.moves.draft import prepare
from bot.engine.text.labels import Language, Refusal
from bot.screens.context import ScreenContext
from bot.screens.pages import panel, schedule, sheets
from bot.screens.pages.board import board
from bot.screens.pages.help import help_page
from bot.screens.pages.inbox import inbox
from bot.screens.pages.opponent import opponent, plan_for
from bot.screens.pages.turn.builder import builder
from bot.screens.pages.turn.overview import turn_screen
from bot.screens.picker import Picker
from bot.screens.screen import MENU_LENGTH, ROW_WIDTH, ROWS, Menu, Screen, length
from bot.snapshot import Snapshot


def screens_of(snapshot: Snapshot, user: int, language: Language, now: int) -> Iterator[Screen]:
    ctx = ScreenContext(snapshot, user, language, now, strict=True)
    pages: list[Callable[[ScreenContext], Screen]] = [board, panel.panel, inbox, help_page, schedule.orders]
    pages += [opponent, *(partial(plan_for, cue=id) for id in ctx.viewer.actors)]
    pages += [lambda ctx: turn_screen(ctx)[0], *(partial(builder, unit=id) for id in ctx.viewer.own)]
    pages += [partial(sheets.sheet, name=unit.id) for unit in sheets.units(ctx)]
    pages += [partial(_picker, move=move) for move in ctx.rules.moves.values()]
    for page in pages:
        try:
            yield page(ctx)
        except Refusal as refusal:
            yield Screen(text=ctx.markdown(refusal.reason))


def _picker(ctx: ScreenContext, move: Move) -> Screen:
    own = {WHO: ctx.viewer.own[0]} if ctx.viewer.own and move.by is By.CHARACTER else {}
    picker = Picker(ctx, prepare(ctx.viewer, move, own))
    assert len(picker.form({}).fields) <= ROWS, f"{move.name} has too many fields for a form"
    return picker.screen()


def check_screen(screen: Screen) -> None:
    assert length(screen.text) <= 4096 and len(screen.rows) <= ROWS, screen
    buttons = [button.control for row in screen.rows if not isinstance(row, Menu) for button in row]
    assert len(set(buttons)) == len(buttons), f"two buttons do the same: {screen}"
    for row in screen.rows:
        if isinstance(row, Menu):
            assert 0 < len({item.value for item in row.items}) == len(row.items) <= MENU_LENGTH, row
        else:
            assert len(row) <= ROW_WIDTH, row


def text_of(screen: Screen) -> str:
    parts = [screen.title, screen.text]
    for row in screen.rows:
        if isinstance(row, Menu):
            parts += (f"{item.label} {item.description}" for item in row.items)
        else:
            parts += (button.label for button in row)
    if callable(screen.picture) and (drawing := screen.picture()):
        shapes = (*drawing.ground, *drawing.marks)
        parts += (shape.text for shape in shapes if isinstance(shape, Caption))
        parts += (shape.label for shape in shapes if isinstance(shape, Token))
    return "\n".join(parts)
