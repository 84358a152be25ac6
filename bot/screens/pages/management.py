"""The screens for looking after a campaign: its seats, its content and its files."""

from bot.engine.content import library
from bot.engine.moves.choices import menu
from bot.engine.moves.declaration import By
from bot.engine.standard_moves import gms, seats
from bot.engine.text.labels import Refusal, Text, mention, named, say
from bot.kit.maps.editor import MapRuleset
from bot.screens.context import Renderer, ScreenContext
from bot.screens.controls import page_id
from bot.screens.pages.new_mission import new_mission_button
from bot.screens.pages.panel import item
from bot.screens.pages.rehearsal import rehearse_button
from bot.screens.screen import MENU_LENGTH, Colour, Item, Menu, Row, Screen, Style, in_rows


def campaign(ctx: ScreenContext) -> Screen:
    """The GM's page for the campaign as a whole, which is also the organiser's screen."""
    gms.check_organiser(ctx.table, ctx.viewer.user)
    is_gm = ctx.viewer.is_gm
    rows = [
        [
            ctx.link(Text("group-seats"), "seats"),
            ctx.link(say("content"), "content") if is_gm else ctx.link(Text("group-schedule"), "schedule"),
            ctx.link(say("log"), "log"),
            *new_mission_button(ctx),
            *rehearse_button(ctx),
        ],
        [ctx.button(name) for name in ("settings", "rename-campaign")],
        [ctx.link(say(name), name) for name in ("export", "chronicle")],
        [ctx.button("reopen" if ctx.table.is_archived else "archive"), ctx.link(say("delete"), "delete")],
        [ctx.gm_link()] if is_gm else [ctx.button("take-gm-seat")],
    ]
    intro = say("campaign-intro" if is_gm else "organiser-intro")
    return Screen(ctx.markdown(ctx.table.name), ctx.markdown(intro), [*rows], Colour.SECRET)


def seating(ctx: ScreenContext, page: str = "") -> Screen:
    """Anyone can read it, and is offered the changes that are theirs to make."""
    table, viewer = ctx.table, ctx.viewer
    lines = [
        say("seats-organiser" if table.bot_is_gm else "seats-gms", names=[*map(mention, table.organisers)])
    ]
    for user, player in table.players.items():
        if names := [viewer.characters[id] for id in player.characters if id in viewer.characters]:
            lines.append(say("pair", name=mention(user), value=names))
    lines.append(named(seats.Admission.CLOSED if table.is_closed else seats.Admission.OPEN))
    text, paging = ctx.paginate(map(ctx.markdown, lines), page, "seats")
    moves = [
        move
        for move in viewer.available_moves()
        if move.group in (seats.GROUP, gms.GROUP) and move.name not in ("archive", "reopen")
        if viewer.has_role_for(move) and (viewer.is_gm or viewer.own or move.by is By.GM)
    ]
    items = [item(ctx, choice) for choice in menu(viewer, moves)]
    rows: list[Row] = [Menu(ctx.plain(say("seats-change")), items)] if items else []
    links = [*paging, ctx.link(say("all-moves"), "panel")]
    return Screen(ctx.markdown(Text("group-seats")), text, [*rows, links])


def deletion_question(renderer: Renderer, name: str, id: int) -> Screen:
    confirm = renderer.link(say("delete-confirm"), "delete-now", id, style=Style.DANGER)
    buttons = [confirm, renderer.link(say("export"), "export"), renderer.link(say("undo-keep"), "campaign")]
    title = renderer.markdown(say("delete-question", name=name))
    return Screen(title, renderer.markdown(say("delete-warning")), [buttons], Colour.REFUSAL)


def content_for_gm(ctx: ScreenContext) -> dict[str, library.Things]:
    """The campaign's content by kind. Anyone but a GM is refused."""
    gms.check_gm(ctx.table, ctx.viewer.user)
    if ctx.rules.content is None:
        raise Refusal(say("content-unsupported"))
    return library.things_in(ctx.rules.library(ctx.snapshot.campaign.game))


def content(ctx: ScreenContext, kind: str = "", page: str = "") -> Screen:
    held = content_for_gm(ctx)
    kinds = [
        Item(ctx.plain(library.kind_label(each)), page_id("content", each), chosen=each == kind)
        for each in library.kinds_of(ctx.rules)
    ]
    rows: list[Row] = [Menu(ctx.plain(say("content-kind")), kinds)] if kinds else []
    paging = [ctx.link(say("content-new"), "edit", kind)] if kind else []
    if kind in held:
        items = [
            Item(ctx.plain(library.name_of(id, thing)), page_id("edit", kind, id), id)
            for id, thing in held[kind].items()
        ]
        listed, buttons = ctx.paged_menu(library.kind_label(kind), items, page, "content", kind)
        rows.append(listed)
        paging += buttons
    files = [Item(name, page_id("download", name)) for name in library.samples(ctx.rules)][: MENU_LENGTH - 1]
    rows.append(
        Menu(
            ctx.plain(say("content-sample")),
            [*files, Item(ctx.plain(say("content-whole")), page_id("download"))],
        )
    )
    links = [
        *paging,
        ctx.link(say("content-upload"), "upload", style=Style.MAIN),
        *[ctx.link(say("maps"), "maps")] * isinstance(ctx.rules, MapRuleset),
        ctx.link(say("gm-screen"), "gm"),
    ]
    return Screen(
        ctx.markdown(say("content")), ctx.markdown(say("content-intro")), rows + in_rows(links), Colour.SECRET
    )
