"""The GM's screens for battle maps: uploading one, previewing a mission, and marking its map."""

from collections.abc import Sequence

from bot.engine.content import library
from bot.engine.display.drawing import Drawing
from bot.engine.text.labels import Text, say
from bot.kit.rehearsal.preview import SQUAD
from bot.screens.context import ScreenContext
from bot.screens.controls import Verb, page_id
from bot.screens.pages.management import content_for_gm
from bot.screens.screen import Button, Colour, FieldKind, Form, FormField, Item, Screen, Style


def maps(ctx: ScreenContext, page: str = "") -> Screen:
    missions = content_for_gm(ctx).get("missions", {})
    items = [
        Item(ctx.plain(library.name_of(id, plan)), page_id("map", id), id)
        for id, plan in reversed([*missions.items()])
    ]
    menu, paging = ctx.paged_menu(say("map-preview"), items, page, "maps")
    links = [
        *paging,
        ctx.link(say("map-upload"), "map-upload", style=Style.MAIN),
        ctx.link(say("content"), "content"),
    ]
    return Screen(ctx.markdown(say("maps")), ctx.markdown(say("maps-intro")), [menu, links], Colour.SECRET)


def upload_form(ctx: ScreenContext) -> Form:
    fields = [
        FormField("file", ctx.plain(say("map-file")), True, kind=FieldKind.UPLOAD),
        FormField("size", ctx.plain(say("map-size")), False, 20, hint="30x20"),
        FormField("name", ctx.plain(say("map-name")), False, 60),
    ]
    return Form(ctx.plain(say("map-upload")), page_id("map-uploaded"), fields)


def marks_form(ctx: ScreenContext, id: str, typed: str) -> Form:
    label, hint = ctx.plain(say("map-marks")), ctx.plain(say("map-marks-hint"))
    field = FormField("marks", label, True, 4000, FieldKind.PARAGRAPH, hint, typed)
    return Form(ctx.plain(say("map-mark")), page_id("map-marked", id), [field])


def preview(ctx: ScreenContext, id: str, drawing: Drawing, notes: Sequence[Text], entry: int) -> Screen:
    start = ctx.rules.moves["start-mission"]
    starting = Button(
        ctx.plain(start.label), ctx.step(Verb.PICK, start, {start.params[0].name: id}), Style.GO
    )
    name = library.name_of(id, content_for_gm(ctx)["missions"][id])
    lines = [*notes, say("map-preview-intro", squad=SQUAD), say("map-marks-help")]
    rows = [
        [
            ctx.link(say("map-mark"), "map-mark", id, style=Style.MAIN),
            ctx.link(say("map-edit"), "edit", "missions", id),
            *[ctx.link(say("undo"), "undo-now", entry)] * bool(entry),
        ],
        [
            *[starting] * ctx.viewer.is_time_for(start),
            ctx.link(say("rehearse"), "rehearse-now", id),
            ctx.link(say("maps"), "maps"),
        ],
    ]
    text = "\n\n".join(map(ctx.markdown, lines))
    return Screen(ctx.markdown(name), text, [*rows], Colour.SECRET, picture=lambda: drawing)
