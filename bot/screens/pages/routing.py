"""Every screen that a control or a command can open, by the name in its id."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.engine.text.labels import Refusal, say
from bot.screens.context import ScreenContext
from bot.screens.pages import journal, management, maps, opponent, panel, rehearsal, schedule, sheets, story
from bot.screens.pages.board import board, whole_map
from bot.screens.pages.help import help_page
from bot.screens.pages.inbox import inbox
from bot.screens.pages.story_so_far import bestiary, story_so_far
from bot.screens.pages.turn import builder, overview
from bot.screens.screen import Screen
from bot.workers import Workers


def _inbox(ctx: ScreenContext, page: str = "") -> Screen | Awaitable[Screen]:
    """A player who has no character left has no inbox. What they were pinged for is in their recap."""
    viewer = ctx.viewer
    is_unseated = viewer.user in ctx.table.players and not (viewer.own or viewer.is_gm)
    return journal.recap(ctx) if is_unseated else inbox(ctx, page)


def _gm_screen(ctx: ScreenContext, *pages: str) -> Screen:
    return management.campaign(ctx) if ctx.table.bot_is_gm else panel.gm_screen(ctx, *pages)


_PAGES: dict[str, Callable[..., Screen | Awaitable[Screen]]] = {
    "bestiary": bestiary,
    "board": board,
    "campaign": management.campaign,
    "cast": panel.unit_menu,
    "content": management.content,
    "entry": journal.entry,
    "gm": _gm_screen,
    "help": help_page,
    "inbox": _inbox,
    "log": journal.log,
    "maps": maps.maps,
    "opponent": opponent.opponent,
    "orders": schedule.orders,
    "panel": panel.panel,
    "passage": story.passage,
    "plan-for": opponent.plan_for,
    "recap": journal.recap,
    "rehearse": rehearsal.choice,
    "schedule": schedule.schedule,
    "seats": management.seating,
    "sheet": sheets.sheet_with_portrait,
    "sheets": sheets.sheets,
    "so-far": story_so_far,
    "story": story.overview,
    "take-out": story.take_out,
    "turn": overview.my_turn,
    "turn-build": builder.builder,
    "turn-orders": overview.turn_orders,
    "undo": journal.undo,
    "whole-map": whole_map,
}


async def open_page(ctx: ScreenContext, name: str, args: Sequence[str], workers: Workers) -> Screen:
    if name not in _PAGES:
        raise Refusal(say("control-expired"))
    screen = await workers.read(partial(_PAGES[name], ctx, *args))
    return await screen if inspect.isawaitable(screen) else screen
