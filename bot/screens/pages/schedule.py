"""The pages for the schedule and for standing orders."""

from enum import StrEnum

from bot.engine.moves.declaration import WHO
from bot.engine.play.timers import is_running
from bot.engine.standard_moves.scheduling import described
from bot.engine.text.labels import Refusal, Text, key_of, named, say, timestamp
from bot.screens.context import ScreenContext
from bot.screens.controls import Verb
from bot.screens.screen import ROWS, Item, Menu, Row, Screen, in_rows


def schedule(ctx: ScreenContext) -> Screen:
    """Anyone can read it, and whoever keeps it gets the buttons."""
    current = ctx.table.schedule
    lines = described(current, ctx.viewer.status)
    screen = Screen(ctx.markdown(Text("group-schedule")), "\n".join(map(ctx.markdown, lines)))
    if ctx.viewer.is_organiser:
        names = ["set", "deadlines", "now"]
        names += ["resume" if current.paused else "pause"] if current.is_set else []
        names += ["extend"] if is_running(ctx.snapshot.campaign) else []
        buttons = [ctx.button(f"schedule-{name}") for name in names]
        if ctx.viewer.is_gm:
            buttons.append(ctx.button("gm-back" if ctx.table.is_gm_away(ctx.now) else "gm-away"))
        screen.rows = [*in_rows(buttons), [ctx.gm_link()]]
    return screen


def orders(ctx: ScreenContext, actor: str = "") -> Screen:
    viewer, table = ctx.viewer, ctx.table
    playable = [id for id in viewer.characters if id in viewer.own or (viewer.is_gm and id == actor)]
    if not playable:
        raise Refusal(say("no-character" if viewer.own else "no-seat"))
    actor = actor if actor in playable else playable[0]
    move = ctx.rules.moves["orders"]
    lines = [say("orders-intro")]
    rows: list[Row] = []
    for kind in ctx.rules.orders:
        lines.append(say("pair", name=Text(key_of(kind)), value=named(table.order(actor, kind))))
        rows.append(order_menu(ctx, actor, kind))
    buttons = [ctx.start(move)] if len(rows) >= ROWS or len(playable) > 1 else []
    if viewer.own:
        until = table.players[viewer.user].away_until or 0
        buttons.append(ctx.button("away"))
        if until > ctx.now:
            lines.append(say("away-until", until=timestamp(until)))
            buttons.append(ctx.button("back"))
    buttons.append(ctx.link(say("all-moves"), "panel", actor))
    title = say("pair", name=viewer.characters[actor], value=say("orders"))
    return Screen(ctx.markdown(title), "\n".join(map(ctx.markdown, lines)), [*rows[: ROWS - 1], buttons])


def order_menu(ctx: ScreenContext, actor: str, kind: type[StrEnum]) -> Menu:
    move, given = ctx.rules.moves["orders"], {WHO: actor, "setting": key_of(kind)}
    controls = {each: ctx.step(Verb.GO, move, given | {"value": each.name.lower()}) for each in kind}
    items = [Item(ctx.plain(named(each)), control) for each, control in controls.items()]
    return Menu(ctx.plain(Text(key_of(kind))), items)
