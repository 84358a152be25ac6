"""How the game goes on without people: the schedule, and standing orders."""

from bot.engine.common.scheduling import described
from bot.engine.moves import WHO
from bot.engine.text import Refusal, Text, key_of, moment, named, say
from bot.engine.timers import is_running
from bot.screens.controls import Verb
from bot.screens.look import Look
from bot.screens.screen import ROWS, Item, Menu, Row, Screen, in_rows


def schedule(look: Look) -> Screen:
    """Anyone can read it, and the GM gets the buttons."""
    current = look.table.schedule
    lines = described(current, look.viewer.status)
    screen = Screen(look.marked(Text("group-schedule")), "\n".join(map(look.marked, lines)))
    if look.viewer.is_gm:
        names = ["set", "deadlines", "now"]
        names += ["resume" if current.paused else "pause"] if current.is_set else []
        names += ["extend"] if is_running(look.snapshot.campaign) else []
        buttons = [look.button(f"schedule-{name}") for name in names]
        screen.rows = [*in_rows(buttons), [look.link(say("gm-screen"), "gm")]]
    return screen


def orders(look: Look, actor: str = "") -> Screen:
    viewer, table = look.viewer, look.table
    playable = [id for id in viewer.characters if id in viewer.own or (viewer.is_gm and id == actor)]
    if not playable:
        raise Refusal(say("no-character" if viewer.own else "no-seat"))
    actor = actor if actor in playable else playable[0]
    move = look.rules.moves["orders"]
    lines = [say("orders-intro")]
    rows: list[Row] = []
    for kind in look.rules.orders:
        name, current = Text(key_of(kind)), table.order(actor, kind)
        lines.append(say("pair", name=name, value=named(current)))
        given = {WHO: actor, "setting": key_of(kind)}
        controls = {each: look.step(Verb.GO, move, given | {"value": each.name.lower()}) for each in kind}
        rows.append(Menu(look.plain(name), [Item(look.plain(named(m)), id) for m, id in controls.items()]))
    buttons = [look.start(move)] if len(rows) >= ROWS or len(playable) > 1 else []
    if viewer.own:
        until = table.players[viewer.user].away_until or 0
        buttons.append(look.button("away"))
        if until > look.now:
            lines.append(say("away-until", until=moment(until)))
            buttons.append(look.button("back"))
    buttons.append(look.link(say("all-moves"), "panel", actor))
    title = say("pair", name=viewer.characters[actor], value=say("orders"))
    return Screen(look.marked(title), "\n".join(map(look.marked, lines)), [*rows[: ROWS - 1], buttons])
