"""Screens and forms as discord.py's objects. Every view in the bot is built here."""

import asyncio
from collections.abc import Callable
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.engine.drawing import Drawing
from bot.painter import paint
from bot.screens.controls import page_id
from bot.screens.screen import Entry, Field, Form, Menu, Row, Screen, Upload, clip

MENU = "menu"
"""The name in the id of a menu whose values are themselves controls."""
_MOST_PINGS = 80
"""As many as a message's 2,000 characters hold."""
_NOBODY = discord.AllowedMentions.none()


async def message(screen: Screen, channel: int = 0, *, edit: bool = False) -> dict[str, Any]:
    """The arguments that send a screen, or that turn another message into it."""
    embed = discord.Embed(
        title=clip(screen.title, 256) or None,
        description=clip(screen.text, 4096) or None,
        colour=int(screen.colour),
    )
    if screen.footer:
        embed.set_footer(text=screen.footer)
    parts: dict[str, Any] = {"embed": embed, "view": _view(screen.rows), "allowed_mentions": _NOBODY}
    if pings := screen.pings[:_MOST_PINGS]:
        parts["content"] = " ".join(f"<@{user}>" for user in pings)
        users = [discord.Object(user) for user in pings]
        parts["allowed_mentions"] = _NOBODY.merge(discord.AllowedMentions(users=users))
    picture = screen.picture
    if callable(picture):
        picture = await asyncio.to_thread(_painted, picture)
    if picture:
        embed.set_image(url=f"attachment://{picture.filename}")
    files = [discord.File(BytesIO(each.data), each.filename) for each in (picture, screen.file) if each]
    if edit or files:
        parts["attachments" if edit else "files"] = files
    return parts


def _painted(draw: Callable[[], Drawing | None]) -> Upload | None:
    drawing = draw()
    return Upload("map.png", paint(drawing)) if drawing else None


async def form_message(form: Form, channel: int) -> ui.Modal:
    return modal(form)


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=clip(form.title, 45), custom_id=form.control)
    for field in form.fields:
        built.add_item(ui.Label(text=clip(field.label, 45), component=_input(field)))
    built.stop()
    return built


def _input(field: Field) -> ui.Item[Any]:
    if field.kind is Entry.MEMBER:
        return ui.UserSelect(custom_id=field.name, required=field.required)
    if field.kind is Entry.UPLOAD:
        return ui.FileUpload(custom_id=field.name, required=field.required)
    return ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.paragraph if field.kind is Entry.PARAGRAPH else discord.TextStyle.short,
        required=field.required,
        max_length=min(field.limit, 4000),
        placeholder=field.hint or None,
        default=field.value[: field.limit] or None,
    )


def _view(rows: list[Row]) -> ui.View:
    view = ui.View(timeout=None)
    for at, row in enumerate(rows):
        if isinstance(row, Menu):
            view.add_item(_select(row, at))
            continue
        for button in row:
            style = discord.ButtonStyle(int(button.style))
            view.add_item(
                ui.Button(label=clip(button.label, 80), custom_id=button.control, style=style, row=at)
            )
    # Clicks are routed by their ids. A live view would be kept in memory, and would time out.
    view.stop()
    return view


def _select(menu: Menu, row: int) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clip(item.label, 100),
            value=item.value,
            description=clip(item.description, 100) or None,
            default=item.chosen,
        )
        for item in menu.items
    ]
    return ui.Select(
        custom_id=menu.several or page_id(MENU, row),
        placeholder=clip(menu.placeholder, 150),
        options=options,
        max_values=len(options) if menu.several else 1,
        row=row,
    )
