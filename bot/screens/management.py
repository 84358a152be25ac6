"""The screens for looking after a campaign: its seats, its content and its files."""

from bot.engine.choices import menu
from bot.engine.common import offices, seats
from bot.engine.content import library
from bot.engine.moves import By
from bot.engine.text import Refusal, Text, mention, named, say
from bot.screens.controls import page_id
from bot.screens.look import Look, Speaker, within
from bot.screens.panel import item
from bot.screens.screen import MENU_LENGTH, Colour, Item, Menu, Row, Screen, Style, batched, in_rows


def campaign(look: Look) -> Screen:
    offices.check_gm(look.table, look.viewer.user)
    rows = [
        [
            look.link(Text("group-seats"), "seats"),
            look.link(say("content"), "content"),
            look.link(say("log"), "log"),
        ],
        [look.button(name) for name in ("settings", "rename-campaign")],
        [look.link(say(name), name) for name in ("export", "chronicle")],
        [look.button("reopen" if look.table.is_archived else "archive"), look.link(say("delete"), "delete")],
        [look.link(say("gm-screen"), "gm")],
    ]
    return Screen(look.marked(look.table.name), look.marked(say("campaign-intro")), [*rows], Colour.SECRET)


def seating(look: Look, page: str = "") -> Screen:
    """Anyone can read it, and is offered the changes that are theirs to make."""
    table, viewer = look.table, look.viewer
    lines = [say("seats-gms", names=[mention(user) for user in table.gms])]
    for user, player in table.players.items():
        if names := [viewer.characters[id] for id in player.characters if id in viewer.characters]:
            lines.append(say("pair", name=mention(user), value=names))
    lines.append(named(seats.Admission.CLOSED if table.is_closed else seats.Admission.OPEN))
    text, turning = look.leaf(map(look.marked, lines), page, "seats")
    moves = [
        move
        for move in viewer.in_season()
        if move.group in (seats.GROUP, offices.GROUP) and move.name not in ("archive", "reopen")
        if viewer.is_gm or (viewer.own and move.by is not By.GM)
    ]
    items = [item(look, choice) for choice in menu(viewer, moves)]
    rows: list[Row] = [Menu(look.plain(say("seats-change")), items)] if items else []
    links = [*turning, look.link(say("all-moves"), "panel")]
    return Screen(look.marked(Text("group-seats")), text, [*rows, links])


def deletion(look: Look) -> Screen:
    offices.check_head(look.table, look.viewer.user)
    return deletion_question(look, look.table.name, look.snapshot.row.id)


def deletion_question(speaker: Speaker, name: str, id: int) -> Screen:
    confirm = speaker.link(say("delete-confirm"), "delete-now", id, style=Style.DANGER)
    buttons = [confirm, speaker.link(say("export"), "export"), speaker.link(say("undo-keep"), "campaign")]
    title = speaker.marked(say("delete-question", name=name))
    return Screen(title, speaker.marked(say("delete-warning")), [buttons], Colour.REFUSAL)


def things(look: Look) -> dict[str, library.Things]:
    offices.check_gm(look.table, look.viewer.user)
    if look.rules.content is None:
        raise Refusal(say("content-unsupported"))
    return library.things_in(look.rules.library(look.snapshot.campaign.game))


def content(look: Look, kind: str = "", page: str = "") -> Screen:
    held = things(look)
    kinds = [
        Item(look.plain(library.kind_label(each)), page_id("content", each), chosen=each == kind)
        for each in library.kinds_of(look.rules)
    ]
    rows: list[Row] = [Menu(look.plain(say("content-kind")), kinds)] if kinds else []
    turning = [look.link(say("content-new"), "edit", kind)] if kind else []
    if kind in held:
        items = [
            Item(look.plain(library.name_of(id, thing)), page_id("edit", kind, id), id)
            for id, thing in held[kind].items()
        ]
        menus = batched(items, MENU_LENGTH)
        at = within(page, menus)
        rows.append(Menu(look.plain(library.kind_label(kind)), menus[at]))
        turning += look.turn_to(at, len(menus), "content", kind)
    files = [Item(name, page_id("download", name)) for name in library.samples(look.rules)][: MENU_LENGTH - 1]
    rows.append(
        Menu(
            look.plain(say("content-sample")),
            [*files, Item(look.plain(say("content-whole")), page_id("download"))],
        )
    )
    links = [
        *turning,
        look.link(say("content-upload"), "upload", style=Style.MAIN),
        look.link(say("gm-screen"), "gm"),
    ]
    return Screen(
        look.marked(say("content")), look.marked(say("content-intro")), rows + in_rows(links), Colour.SECRET
    )
