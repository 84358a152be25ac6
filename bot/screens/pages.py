"""Every screen that a control or a command can open, by the name in its id."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.engine.text import Refusal, say
from bot.screens import arrangements, journal, management, panel, sheets
from bot.screens.board import board
from bot.screens.guide import guide
from bot.screens.inbox import inbox
from bot.screens.look import Look
from bot.screens.screen import Screen
from bot.workers import Workers


def _inbox(look: Look, page: str = "") -> Screen | Awaitable[Screen]:
    """A player who has no character left has no inbox. What they were pinged for is in their recap."""
    viewer = look.viewer
    is_unseated = viewer.user in look.table.players and not (viewer.own or viewer.is_gm)
    return journal.recap(look) if is_unseated else inbox(look, page)


_PAGES: dict[str, Callable[..., Screen | Awaitable[Screen]]] = {
    "board": board,
    "campaign": management.campaign,
    "cast": panel.cast,
    "content": management.content,
    "delete": management.deletion,
    "entry": journal.entry,
    "gm": panel.gm_screen,
    "help": guide,
    "inbox": _inbox,
    "log": journal.log,
    "orders": arrangements.orders,
    "panel": panel.panel,
    "recap": journal.recap,
    "schedule": arrangements.schedule,
    "seats": management.seating,
    "sheet": sheets.sheet,
    "sheets": sheets.sheets,
    "undo": journal.undo,
}


async def open_page(look: Look, name: str, args: Sequence[str], workers: Workers) -> Screen:
    if name not in _PAGES:
        raise Refusal(say("control-expired"))
    screen = await workers.read(partial(_PAGES[name], look, *args))
    return await screen if inspect.isawaitable(screen) else screen
