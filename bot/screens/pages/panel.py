"""The private screens from which moves are made: a player's, and the GM's."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from bot.engine.moves.choices import Choice, menu
from bot.engine.moves.declaration import By, Move
from bot.engine.moves.ruleset import Actor
from bot.engine.standard_moves import gms, personas, scheduling, seats
from bot.engine.text.labels import Refusal, Text, joined, say
from bot.kit.policy import review
from bot.kit.policy.turns import offers
from bot.screens.context import ScreenContext, clamp_page
from bot.screens.controls import Verb, page_id
from bot.screens.pages.board import status_lines
from bot.screens.pages.new_mission import new_mission_button
from bot.screens.pages.opponent import entry_buttons
from bot.screens.pages.rehearsal import rehearse_button
from bot.screens.picker import remark_on, with_chance
from bot.screens.screen import MENU_LENGTH, ROWS, Button, Colour, Item, Menu, Screen, Style, batched, in_rows

_ELSEWHERE = (
    "table",
    "campaign",
    *(each.GROUP for each in (scheduling, seats, gms, personas, review, offers)),
)
"""Groups that have their own pages. The GM's screen still lists "table", which has the story moves."""


def panel(ctx: ScreenContext, id: str = "", page: str = "") -> Screen:
    """What a unit can do now, and why not the rest."""
    viewer = ctx.viewer
    playable = _playable(ctx)
    if id not in playable:
        if viewer.is_gm:
            return gm_screen(ctx)
        if len(playable) != 1:
            return unit_menu(ctx) if playable else _spectator_screen(ctx)
        (id,) = playable
    actor, is_character = playable[id], id in viewer.characters
    view = viewer.view_for(actor)
    moves = [
        move for move in viewer.available_moves() if move.by is not By.GM and move.group not in _ELSEWHERE
    ]
    choices = menu(viewer, (m for m in moves if m.name != "join" and (is_character or m.any_unit)), id)
    links = [
        ctx.link(say("sheet"), "sheet", id),
        ctx.link(say("board"), "board"),
        *[ctx.link(say("orders"), "orders", id)] * is_character,
        ctx.link(say("gm-screen"), "gm") if viewer.is_gm else ctx.link(say("undo"), "undo"),
    ]
    units = [unit for unit in ctx.rules.units(view) if unit.id == id]
    screen = Screen(
        ctx.markdown(joined(actor.name, viewer.status.title)),
        "\n".join([*status_lines(ctx), *ctx.lines(units)]),
        picture=ctx.map(view),
    )
    return _with_moves(ctx, screen, choices, links, page, "panel", id)


def _playable(ctx: ScreenContext) -> dict[str, Actor]:
    """The user's units, and their characters that cannot act now, such as a mind-controlled one."""
    viewer = ctx.viewer
    own = {
        id: Actor(id, name, id) for id, name in viewer.characters.items() if viewer.is_gm or id in viewer.own
    }
    return own | {id: actor for id, actor in viewer.actors.items() if viewer.controls(actor)}


def gm_screen(ctx: ScreenContext, text_page: str = "", page: str = "") -> Screen:
    viewer = ctx.viewer
    if not viewer.is_gm:
        raise Refusal(say("only-gm"))
    lines = [*status_lines(ctx), *ctx.lines(ctx.rules.board(viewer.view))]
    text, paging = ctx.paginate(lines, text_page, "gm")
    moves = [
        move for move in viewer.available_moves() if move.by is By.GM and move.group not in _ELSEWHERE[1:]
    ]
    if viewer.status.opponents_turn:
        moves[:0] = (move for move in viewer.available_moves() if move.any_unit)
    links = [
        ctx.link(say("act-for"), "cast"),
        ctx.link(Text("group-schedule"), "schedule"),
        ctx.link(say("sheets"), "sheets"),
        ctx.link(Text("group-campaign"), "campaign"),
        ctx.link(say("undo"), "undo"),
    ]
    title = ctx.markdown(say("gm-title", moment=viewer.status.title))
    screen = Screen(title, text, colour=Colour.SECRET, picture=ctx.map(viewer.view))
    screen.rows = in_rows(entry_buttons(ctx))
    choices, last = menu(viewer, moves), rehearse_button(ctx)
    if viewer.status.round is None:
        last[:0] = new_mission_button(ctx)
    return _with_moves(ctx, screen, choices, links + paging, page, "gm", text_page or 0, last=last)


def unit_menu(ctx: ScreenContext, page: str = "") -> Screen:
    """The units that this person can play. Those whose turn it is come first."""
    viewer = ctx.viewer
    items = [
        Item(ctx.plain(actor.name), page_id("panel", actor.id), ctx.plain(say("awaited")) * actor.has_turn)
        for actor in sorted(_playable(ctx).values(), key=lambda actor: not actor.has_turn)
    ]
    if not items:
        raise Refusal(say("no-players" if viewer.is_gm else "no-character"))
    title = Text("param-who")
    units, paging = ctx.paged_menu(title, items, page, "cast")
    return Screen(
        ctx.markdown(title), "\n".join(status_lines(ctx)), [units, *in_rows(inbox_button(ctx) + paging)]
    )


def inbox_button(ctx: ScreenContext) -> list[Button]:
    count = sum(ctx.viewer.owns(prompt) for prompt in ctx.viewer.inbox())
    is_shown = count or (ctx.viewer.is_gm and ctx.snapshot.campaign.prompts)
    style = Style.GO if count else Style.PLAIN
    return [ctx.link(say("inbox-count", count=count), "inbox", style=style)] if is_shown else []


def item(ctx: ScreenContext, choice: Choice) -> Item:
    label = "⛔ " * bool(choice.why_not) + with_chance(ctx, choice.label, choice.odds)
    remark = choice.why_not or joined(remark_on(choice.odds), choice.note or choice.move.help)
    return Item(label, ctx.step(Verb.PICK, choice.move, choice.given), ctx.plain(remark))


def _spectator_screen(ctx: ScreenContext) -> Screen:
    links = [ctx.link(say(name), name) for name in ("recap", "sheets", "board", "help")]
    text = ctx.markdown(say("no-character" if ctx.viewer.user in ctx.table.players else "onlooker"))
    return Screen("", text, [[ctx.start(ctx.rules.moves["join"], style=Style.GO), *links]])


def _is_button(move: Move) -> bool:
    return move.button and not move.spread


def _with_moves(
    ctx: ScreenContext,
    screen: Screen,
    choices: list[Choice],
    links: list[Button],
    page: str,
    *here: str | int,
    last: Sequence[Button] = (),
) -> Screen:
    """The buttons that the screen has already come first."""
    buttons = [button for row in screen.rows if not isinstance(row, Menu) for button in row]
    buttons += inbox_button(ctx) + [
        Button(with_chance(ctx, c.label, c.odds), ctx.step(Verb.PICK, c.move, c.given), Style.MAIN)
        for c in choices
        if _is_button(c.move) and not c.why_not
    ]
    listed = [choice for choice in choices if choice.why_not or not _is_button(choice.move)]
    top, bottom = in_rows([*buttons, *last])[:2], in_rows(links)
    menus = _menus(ctx, listed, ROWS - len(top) - len(bottom))
    if len(top) + len(menus) + len(bottom) > ROWS:
        room = ROWS - len(top) - len(in_rows([*links, links[0]]))
        sets = batched(menus, room)
        at = clamp_page(page, sets)
        more = ctx.link(say("more-moves"), str(here[0]), *here[1:], (at + 1) % len(sets))
        menus, bottom = sets[at], in_rows([*links, more])
    screen.rows = [*top, *menus, *bottom]
    return screen


def _menus(ctx: ScreenContext, choices: Iterable[Choice], room: int) -> Sequence[Menu]:
    """One menu for each group. Neighbouring menus are merged until they fit in `room` rows."""
    groups: dict[str, list[Item]] = {}
    for choice in sorted(choices, key=lambda choice: choice.move.group == "table"):
        groups.setdefault(choice.move.group, []).append(item(ctx, choice))
    menus = [
        Menu(ctx.plain(Text(f"group-{group}")), part)
        for group, items in groups.items()
        for part in batched(sorted(items, key=lambda each: each.label.startswith("⛔")), MENU_LENGTH)
    ]
    while len(menus) > max(room, 1):
        size, at = min((len(a.items) + len(b.items), at) for at, (a, b) in enumerate(pairwise(menus)))
        if size > MENU_LENGTH:
            break
        first, second = menus[at : at + 2]
        menus[at : at + 2] = [
            Menu(f"{first.placeholder} · {second.placeholder}", [*first.items, *second.items])
        ]
    return menus
