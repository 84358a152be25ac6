"""Screens and forms as discord.py's objects. Every view in the bot is built here."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.engine.display.drawing import Drawing
from bot.painter import paint_for_chat
from bot.screens.controls import form_suffix, page_id, shortened
from bot.screens.screen import (
    TEXT_LENGTH,
    TITLE_LENGTH,
    FieldKind,
    Form,
    FormField,
    Menu,
    Row,
    Screen,
    Upload,
    clip,
    length,
)
from bot.workers import in_thread
from db import store, story

MENU = "menu"
"""The page name in the id of a menu whose items' values are control ids."""
_MOST_PINGS = 80
"""As many pings as fit in a message's 2,000 characters."""
_LEAST_ID = 2**22
"""Of Discord's. A smaller number stands for a user who has been forgotten."""
_NOBODY = discord.AllowedMentions.none()


async def message(
    screen: Screen, channel: int, user: int | None = None, guild: int | None = None, *, edit: bool = False
) -> dict[str, Any]:
    """The arguments that send a screen, or that turn another message into it.

    Its long ids are stored for `channel`, and erased with `user` or `guild`. Text that overflows is attached.
    """
    await store.keep_controls(channel, _long_ids(_controls(screen.rows)), user, guild)
    embed = discord.Embed(
        title=clip(screen.title, TITLE_LENGTH) or None,
        description=clip(screen.text, TEXT_LENGTH) or None,
        colour=int(screen.colour),
    )
    if screen.footer:
        embed.set_footer(text=screen.footer)
    parts: dict[str, Any] = {"embed": embed, "view": _view(screen.rows), "allowed_mentions": _NOBODY}
    if pings := [user for user in screen.pings if user >= _LEAST_ID][:_MOST_PINGS]:
        parts["content"] = " ".join(f"<@{user}>" for user in pings)
        users = [discord.Object(user) for user in pings]
        parts["allowed_mentions"] = _NOBODY.merge(discord.AllowedMentions(users=users))
    picture = screen.picture
    if callable(picture):
        picture = await _painted(picture, channel)
    if picture:
        embed.set_image(url=f"attachment://{picture.filename}")
    portrait = Upload("portrait.webp", screen.portrait) if screen.portrait else None
    if portrait:
        embed.set_thumbnail(url=f"attachment://{portrait.filename}")
    overflow = Upload("message.md", screen.text.encode()) if length(screen.text) > TEXT_LENGTH else None
    files = [
        discord.File(BytesIO(each.data), each.filename)
        for each in (picture, portrait, screen.file, overflow)
        if each
    ]
    if edit or files:
        parts["attachments" if edit else "files"] = files
    return parts


def _controls(rows: list[Row]) -> Iterator[str]:
    for row in rows:
        if not isinstance(row, Menu):
            yield from (button.control for button in row)
        elif row.several:
            yield row.several
        else:
            yield from (item.value for item in row.items)


def _long_ids(controls: Iterable[str], suffix: str = "") -> dict[str, str]:
    return {key: control for control in controls if (key := shortened(control, suffix)) != control}


async def _painted(draw: Callable[[], Drawing | None], channel: int) -> Upload | None:
    if not (drawing := await in_thread(draw)):
        return None
    uploads = {key: data for key in drawing.uploads if (data := await story.picture_in_channel(channel, key))}
    extension, painted = await in_thread(partial(paint_for_chat, drawing, uploads))
    return Upload(f"map.{extension}", painted)


async def modal(form: Form, channel: int, user: int, guild: int | None) -> ui.Modal:
    suffix = form_suffix()
    await store.keep_controls(channel, _long_ids([form.control], suffix), user, guild)
    built = ui.Modal(title=clip(form.title, 45), custom_id=shortened(form.control, suffix) + suffix)
    for field in form.fields:
        built.add_item(ui.Label(text=clip(field.label, 45), component=_input(field)))
    built.stop()
    return built


def _input(field: FormField) -> ui.Item[Any]:
    if field.kind is FieldKind.MEMBER:
        return ui.UserSelect(custom_id=field.name, required=field.required)
    if field.kind is FieldKind.UPLOAD:
        return ui.FileUpload(custom_id=field.name, required=field.required)
    return ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.paragraph if field.kind is FieldKind.PARAGRAPH else discord.TextStyle.short,
        required=field.required,
        max_length=min(field.limit, 4000),
        placeholder=field.hint or None,
        default=field.value[: field.limit] or None,
    )


def same_view(shown: discord.Message) -> ui.View:
    """The controls that a message has now."""
    view = ui.View.from_message(shown, timeout=None)
    view.stop()
    return view


def _view(rows: list[Row]) -> ui.View:
    view = ui.View(timeout=None)
    for at, row in enumerate(rows):
        if isinstance(row, Menu):
            view.add_item(_select(row, at))
            continue
        for button in row:
            style = discord.ButtonStyle(int(button.style))
            view.add_item(
                ui.Button(
                    label=clip(button.label, 80), custom_id=shortened(button.control), style=style, row=at
                )
            )
    # Clicks are routed by their ids. A live view would be kept in memory, and would time out.
    view.stop()
    return view


def _select(menu: Menu, row: int) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clip(item.label, 100),
            value=item.value if menu.several else shortened(item.value),
            description=clip(item.description, 100) or None,
            default=item.chosen,
        )
        for item in menu.items
    ]
    return ui.Select(
        custom_id=shortened(menu.several) or page_id(MENU, row),
        placeholder=clip(menu.placeholder, 150),
        options=options,
        max_values=len(options) if menu.several else 1,
        row=row,
    )
