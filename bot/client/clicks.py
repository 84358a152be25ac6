"""Routing a click, a menu's choice or a form by its id alone."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import discord

from bot.client.dispatcher import MoveDispatcher, input_for
from bot.client.files import Files
from bot.client.messages import MENU, same_view
from bot.client.new_missions import NewMissions
from bot.client.posts import follow_up
from bot.client.rehearsals import Rehearsals
from bot.client.reply import DISCORD_ERRORS, Reply
from bot.engine.moves.choices import form_fields
from bot.engine.moves.draft import MoveInput
from bot.engine.moves.params import PICTURE_MEGABYTES, UNFIT_PICTURE, Picture, Uploaded
from bot.engine.moves.viewer import Viewer
from bot.engine.play.request import Intent
from bot.engine.text.labels import Refusal, one_line
from bot.pictures import accept
from bot.screens.controls import MoveControl, PageControl, Verb, digest, is_stored, read, without_suffix
from bot.screens.pages.turn.builder import typing_form
from bot.screens.picker import Picker
from db import store

_INTENTS = {Verb.START: Intent.PICK, Verb.PICK: Intent.PICK, Verb.GO: Intent.PLAY}


async def click(
    dispatcher: MoveDispatcher,
    files: Files,
    rehearsals: Rehearsals,
    new_missions: NewMissions,
    reply: Reply,
    data: Mapping[str, Any],
) -> None:
    id = without_suffix(data["custom_id"])
    if is_stored(id):
        id = await store.control(reply.channel, id) or id
    match read(id):
        case PageControl(name) if name == MENU:
            await click(dispatcher, files, rehearsals, new_missions, reply, {"custom_id": data["values"][0]})
            await _reset_menu(reply.interaction)
        case PageControl("undo-now", [number]):
            await dispatcher.undo(reply, int(number))
        case PageControl("typed", [author, post]):
            await follow_up(dispatcher, reply, int(author), int(post))
        case PageControl("export"):
            await files.export(reply)
        case PageControl("chronicle"):
            await files.chronicle(reply)
        case PageControl("delete"):
            await files.ask_to_delete(reply)
        case PageControl("delete-now", [campaign]):
            await files.delete(reply, campaign)
        case PageControl("download", args):
            await files.download(reply, *args)
        case PageControl("upload"):
            await files.ask_for_file(reply)
        case PageControl("uploaded"):
            await files.upload(reply, _attachments(reply, data)[0])
        case PageControl("edit", args):
            await files.edit(reply, *args)
        case PageControl("edited", args):
            await files.edited(reply, *args, **dict(_fields(data)))
        case PageControl("map", [mission]):
            await files.maps.show(reply, mission)
        case PageControl("map-upload"):
            await files.maps.ask_for_file(reply)
        case PageControl("map-uploaded"):
            typed = dict(_fields(data))
            await files.maps.upload(reply, _attachments(reply, data)[0], typed["size"], typed["name"])
        case PageControl("map-mark", args):
            await files.maps.ask_for_marks(reply, *args)
        case PageControl("map-marked", [mission]):
            await files.maps.mark(reply, mission, dict(_fields(data))["marks"])
        case PageControl("rehearse-now", args):
            await rehearsals.start(reply, *args)
        case PageControl("rehearse-read", args):
            await rehearsals.read(reply, *args)
        case PageControl("rehearse-cancel"):
            await rehearsals.cancel(reply)
        case PageControl("new-mission", args):
            await new_missions.show(reply, *args)
        case PageControl("new-mission-start" | "new-mission-keep" as name, args):
            await new_missions.take(reply, *args, is_starting=name.endswith("start"))
        case PageControl("turn-type", args):
            await reply.form(typing_form(await dispatcher.load_context(reply), *args))
        case PageControl("turn-typed", args):
            await dispatcher.show(reply, "turn-build", *args, dict(_fields(data))["steps"])
        case PageControl(name, args):
            await dispatcher.show(reply, name, *args)
        case MoveControl() as control:
            await _move(dispatcher, reply, control, digest(id), data)


async def _reset_menu(interaction: discord.Interaction) -> None:
    """A form leaves its menu item selected, and Discord does not send a selected item again until an edit."""
    if interaction.message and interaction.response.type is discord.InteractionResponseType.modal:
        # The form is open, and works whether or not this does.
        with suppress(*DISCORD_ERRORS):
            await interaction.edit_original_response(view=same_view(interaction.message))


async def _move(
    dispatcher: MoveDispatcher,
    reply: Reply,
    control: MoveControl,
    control_digest: str,
    data: Mapping[str, Any],
) -> None:
    entered = dict(_fields(data))
    if "values" in data:
        entered[control.focus] = ",".join(data["values"])
    picture = await _picture(dispatcher, reply, control.move, data, entered)
    prefilled: dict[str, str] = {}

    def input(viewer: Viewer) -> MoveInput:
        move = input_for(control.move, {})(viewer).move
        given = control.given(move) | entered
        if control.verb is Verb.FORM:
            prefilled.update({param.name: given.pop(param.name, "") for param in form_fields(move)})
        return MoveInput(move, given)

    unfinished = await dispatcher.attempt(
        reply,
        input,
        intent=_INTENTS.get(control.verb, Intent.SHOW),
        force=control.force,
        stamp=control.stamp,
        began=control.began,
        control=control_digest,
        confirmed=control.confirmed,
        lasting=control.verb is Verb.START,
        picture=picture,
    )
    if unfinished is None:
        return
    if control.verb in _INTENTS:
        await dispatcher.ask(reply, unfinished)
        return
    picker = Picker(dispatcher.context(reply, unfinished.snapshot), unfinished.draft)
    if control.verb is Verb.FORM and await reply.form(picker.form(prefilled, control.confirmed)):
        return
    if control.verb is Verb.NAME and await reply.form(picker.naming_form(control.focus)):
        return
    focus = "" if entered else control.focus
    await reply.private(await dispatcher.referee.workers.read(lambda: picker.screen(focus, control.page)))


def _fields(data: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for field in (row["component"] for row in data.get("components", ())):
        value = field.get("value") or "".join(field.get("values", ()))
        if user := data.get("resolved", {}).get("users", {}).get(value if "values" in field else None):
            nickname = data["resolved"].get("members", {}).get(value, {}).get("nick")
            name = one_line(nickname or user.get("global_name") or "") or user["username"]
            value = "bot" if user.get("bot") else f"{value} {name}"
        yield field["custom_id"], value


def _attachments(reply: Reply, data: Mapping[str, Any]) -> list[discord.Attachment]:
    found = data.get("resolved", {}).get("attachments", {}).values()
    return [discord.Attachment(data=each, state=reply.interaction._state) for each in found]


async def _picture(
    dispatcher: MoveDispatcher, reply: Reply, move: str, data: Mapping[str, Any], entered: dict[str, str]
) -> Uploaded | None:
    """Fetch and check a form's picture, and put its key in place of its id."""
    for attachment in _attachments(reply, data):
        name = next(name for name, value in entered.items() if value == str(attachment.id))
        params = input_for(move, {})((await dispatcher.load_context(reply)).viewer).move.params
        square = next((p.spec.square for p in params if p.name == name and isinstance(p.spec, Picture)), 0)
        # A bad picture is refused later, with the move, so that the form's text is kept.
        entered[name] = UNFIT_PICTURE
        if attachment.size <= PICTURE_MEGABYTES * 2**20:
            with suppress(Refusal):
                picture = await accept(await attachment.read(), square=square)
                entered[name] = picture.key
                return picture
    return None
