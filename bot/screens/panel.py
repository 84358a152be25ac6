"""The private screens from which moves are made: a player's, and the GM's."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from bot.engine.choices import Choice, menu
from bot.engine.common import offices, scheduling, seats
from bot.engine.moves import By, Move
from bot.engine.ruleset import Actor
from bot.engine.text import Refusal, Text, joined, say
from bot.screens.board import standing
from bot.screens.controls import Verb, page_id
from bot.screens.look import Look, within
from bot.screens.picker import remark_on, with_chance
from bot.screens.screen import MENU_LENGTH, ROWS, Button, Colour, Item, Menu, Screen, Style, batched, in_rows

_ELSEWHERE = ("table", "campaign", scheduling.GROUP, seats.GROUP, offices.GROUP)
"""The groups that have screens of their own. The first has the GM's story moves too."""


def panel(look: Look, id: str = "", page: str = "") -> Screen:
    """What a unit can do now, and why not the rest."""
    viewer = look.viewer
    playable = _playable(look)
    if id not in playable:
        if viewer.is_gm:
            return gm_screen(look)
        if len(playable) != 1:
            return cast(look) if playable else _onlooker(look)
        (id,) = playable
    actor, is_character = playable[id], id in viewer.characters
    view = viewer.view_for(actor)
    moves = [move for move in viewer.in_season() if move.by is not By.GM and move.group not in _ELSEWHERE]
    choices = menu(viewer, (m for m in moves if m.name != "join" and (is_character or m.any_unit)), id)
    links = [
        look.link(say("sheet"), "sheet", id),
        look.link(say("board"), "board"),
        *[look.link(say("orders"), "orders", id)] * is_character,
        look.link(say("gm-screen"), "gm") if viewer.is_gm else look.link(say("undo"), "undo"),
    ]
    units = [unit for unit in look.rules.units(view) if unit.id == id]
    screen = Screen(
        look.marked(joined(actor.name, viewer.status.title)),
        "\n".join([*standing(look), *look.lines(units)]),
        picture=look.map(view),
    )
    return _with_moves(look, screen, choices, links, page, "panel", id)


def _playable(look: Look) -> dict[str, Actor]:
    """A player keeps the panel of a character who cannot act, such as one that the aliens control."""
    viewer = look.viewer
    own = {
        id: Actor(id, name, id) for id, name in viewer.characters.items() if viewer.is_gm or id in viewer.own
    }
    return own | {id: actor for id, actor in viewer.actors.items() if viewer.controls(actor)}


def gm_screen(look: Look, text_page: str = "", page: str = "") -> Screen:
    viewer = look.viewer
    if not viewer.is_gm:
        raise Refusal(say("only-gm"))
    lines = [*standing(look), *look.lines(look.rules.board(viewer.view))]
    text, turning = look.leaf(lines, text_page, "gm")
    moves = [move for move in viewer.in_season() if move.by is By.GM and move.group not in _ELSEWHERE[1:]]
    if viewer.status.opponents_turn:
        moves[:0] = (move for move in viewer.in_season() if move.any_unit)
    links = [
        look.link(say("act-for"), "cast"),
        look.link(Text("group-schedule"), "schedule"),
        look.link(say("sheets"), "sheets"),
        look.link(Text("group-campaign"), "campaign"),
        look.link(say("undo"), "undo"),
    ]
    title = look.marked(say("gm-title", moment=viewer.status.title))
    screen = Screen(title, text, colour=Colour.SECRET, picture=look.map(viewer.view))
    return _with_moves(look, screen, menu(viewer, moves), links + turning, page, "gm", text_page or 0)


def cast(look: Look, page: str = "") -> Screen:
    """The units that this person can play. Those whose turn it is come first."""
    viewer = look.viewer
    items = [
        Item(look.plain(actor.name), page_id("panel", actor.id), look.plain(say("awaited")) * actor.has_turn)
        for actor in sorted(_playable(look).values(), key=lambda actor: not actor.has_turn)
    ]
    if not items:
        raise Refusal(say("no-players" if viewer.is_gm else "no-character"))
    menus = batched(items, MENU_LENGTH)
    at = within(page, menus)
    title = Text("param-who")
    rows = [Menu(look.plain(title), menus[at]), *in_rows(look.turn_to(at, len(menus), "cast"))]
    return Screen(look.marked(title), "\n".join(standing(look)), rows)


def inbox_button(look: Look) -> list[Button]:
    count = sum(look.viewer.owns(prompt) for prompt in look.viewer.inbox())
    is_shown = count or (look.viewer.is_gm and look.snapshot.campaign.prompts)
    style = Style.GO if count else Style.PLAIN
    return [look.link(say("inbox-count", count=count), "inbox", style=style)] if is_shown else []


def item(look: Look, choice: Choice) -> Item:
    label = "⛔ " * bool(choice.why_not) + with_chance(look, choice.label, choice.odds)
    remark = choice.why_not or joined(remark_on(choice.odds), choice.note or choice.move.help)
    return Item(label, look.step(Verb.PICK, choice.move, choice.given), look.plain(remark))


def _onlooker(look: Look) -> Screen:
    links = [look.link(say(name), name) for name in ("recap", "sheets", "board", "help")]
    text = look.marked(say("no-character" if look.viewer.user in look.table.players else "onlooker"))
    return Screen("", text, [[look.start(look.rules.moves["join"], style=Style.GO), *links]])


def _is_button(move: Move) -> bool:
    return move.button and not move.spread


def _with_moves(
    look: Look, screen: Screen, choices: list[Choice], links: list[Button], page: str, *here: str | int
) -> Screen:
    buttons = inbox_button(look) + [
        Button(with_chance(look, c.label, c.odds), look.step(Verb.PICK, c.move, c.given), Style.MAIN)
        for c in choices
        if _is_button(c.move) and not c.why_not
    ]
    listed = [choice for choice in choices if choice.why_not or not _is_button(choice.move)]
    top, bottom = in_rows(buttons)[:2], in_rows(links)
    menus = _menus(look, listed, ROWS - len(top) - len(bottom))
    if len(top) + len(menus) + len(bottom) > ROWS:
        room = ROWS - len(top) - len(in_rows([*links, links[0]]))
        sets = batched(menus, room)
        at = within(page, sets)
        more = look.link(say("more-moves"), str(here[0]), *here[1:], (at + 1) % len(sets))
        menus, bottom = sets[at], in_rows([*links, more])
    screen.rows = [*top, *menus, *bottom]
    return screen


def _menus(look: Look, choices: Iterable[Choice], room: int) -> Sequence[Menu]:
    """One for each group, with neighbours put together while there are too many."""
    groups: dict[str, list[Item]] = {}
    for choice in sorted(choices, key=lambda choice: choice.move.group == "table"):
        groups.setdefault(choice.move.group, []).append(item(look, choice))
    menus = [
        Menu(look.plain(Text(f"group-{group}")), part)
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
