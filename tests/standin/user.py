"""A person in the guild. Each action waits for the bot's acknowledgement; gather several to overlap them."""

import asyncio
from dataclasses import dataclass, field

import discord

from tests.standin import limits, wire
from tests.standin.records import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT, Interaction, Message
from tests.standin.rest import MODAL


def _one(what, name, candidates, names):
    """The first candidate of that name, or else the only one whose name holds it."""
    exact = [each for each in candidates if name in names(each)][:1]
    found = exact or [each for each in candidates if any(name in (own or "") for own in names(each))]
    assert len(found) == 1, f"{len(found)} of {what} fit {name!r}: {[names(each) for each in candidates]}"
    return found[0]


def _named(what, name, candidates):
    found = [each for each in candidates if each["name"] == name]
    assert found, f"no {what} {name!r} among {[each['name'] for each in candidates]}"
    return found[0]


def _chosen(select, choices):
    if "options" not in select:
        return [str(getattr(choice, "id", choice)) for choice in choices]
    options = select["options"]
    return [
        _one("the options", each, options, lambda o: (o["label"], o["value"]))["value"] for each in choices
    ]


@dataclass
class User:
    standin: object = field(repr=False)
    name: str
    channel: wire.Channel
    """Where commands and messages go. Clicks go where their message is."""
    locale: str = "en-US"
    permissions: discord.Permissions = field(default_factory=lambda: wire.USUAL_PERMISSIONS)
    app_permissions: discord.Permissions | None = None
    """What interactions claim that the bot may do, if not what it really may."""
    patience: float | None = 3
    """Seconds to wait for an acknowledgement. With None, actions return as soon as they are sent."""
    on_phone: bool = False
    """A phone fills a modal with what the first one of that `custom_id` held."""
    id: int = field(default_factory=wire.snowflake)
    _first_modals: dict = field(default_factory=dict, repr=False)

    @property
    def account(self):
        return wire.user(self.id, self.name)

    async def say(self, content):
        """Posts a message. `@Fireteam` becomes a mention of the bot, and `@&Fireteam` of its role."""
        message = Message(self.channel, self.account, content=_with_mentions(content))
        await self.standin.publish(message)
        return message

    async def edit(self, message, content):
        message.content, message.edited_timestamp = (
            _with_mentions(content),
            discord.utils.utcnow().isoformat(),
        )
        await self.standin.tell_of("MESSAGE_UPDATE", message)

    async def forward(self, original):
        message = Message(self.channel, self.account, forwarded=original)
        await self.standin.publish(message)
        return message

    async def slash_by_label(self, command, focused, label, /, **options):
        """Picks the suggestion that holds `label`, and sends its whole label in place of its value."""
        choices = await self.autocomplete(command, focused, **options)
        choice = _one("the suggestions", label, choices, lambda each: (each["name"],))
        return await self.slash(command, **options | {focused: choice["name"]})

    async def slash(self, command, /, **options):
        return await self._interact(COMMAND, self._invocation(command, options))

    async def autocomplete(self, command, focused, /, **options):
        interaction = await self._interact(
            AUTOCOMPLETE, self._invocation(command, {focused: ""} | options, focused)
        )
        return interaction.response["choices"]

    async def click(self, message, button):
        """Presses the button with that label or custom_id, or the only one that holds the text."""
        buttons = [each for each in message.controls if each["type"] == limits.BUTTON]
        found = _one("the buttons", button, buttons, lambda each: (each.get("label"), each["custom_id"]))
        return await self._use(message, found, {})

    async def select(self, message, *choices, menu=""):
        """Picks options by label or value. Of several menus, name one by its placeholder or custom_id."""
        menus = [each for each in message.controls if each["type"] != limits.BUTTON]
        found = _one("the menus", menu, menus, lambda each: (each.get("placeholder"), each["custom_id"]))
        users = [choice for choice in choices if isinstance(choice, User)]
        return await self._use(
            message, found, {"values": _chosen(found, choices), "resolved": _resolved(users)}
        )

    async def submit(self, opened, values):
        """Fills in the modal that an interaction opened. `values` are keyed by label or custom_id."""
        fields = _fields(opened.response)
        if self.on_phone:
            first = _fields(self._first_modals[opened.response["custom_id"]])
            held = {item["custom_id"]: item.get("value") for _, item in first}
            fields = [
                (row, item | {"value": held.get(item["custom_id"], item.get("value"))})
                for row, item in fields
            ]

        def names(pair):
            return pair[0].get("label") or pair[1].get("label"), pair[1]["custom_id"]

        given = {
            _one("the fields", name, fields, names)[1]["custom_id"]: value for name, value in values.items()
        }
        components = [_filled(row, item, given.get(item["custom_id"])) for row, item in fields]
        data = {"custom_id": opened.response["custom_id"], "components": components}
        return await self._interact(MODAL_SUBMIT, data, opened.source, opened.channel)

    async def _use(self, message, control, data):
        assert not control.get("disabled"), f"{control} is disabled"
        data |= {"custom_id": control["custom_id"], "component_type": control["type"]}
        return await self._interact(COMPONENT, data, message, message.channel)

    def _invocation(self, path, values, focused=None):
        name, *subcommands = path.lstrip("/").split()
        declared = _named("synced command", name, self.standin.commands)
        users = [value for value in values.values() if isinstance(value, User)]
        channels = {
            str(value.id): value.payload() | {"permissions": str(self.permissions.value)}
            for value in values.values()
            if isinstance(value, wire.Channel)
        }
        resolved = _resolved(users) | {"channels": channels}
        level = data = {"id": declared["id"], "name": name, "type": 1, "resolved": resolved}
        for word in subcommands:
            declared = _named("subcommand", word, declared["options"])
            level["options"] = [{"name": word, "type": declared["type"]}]
            level = level["options"][0]
        options = declared.get("options", [])
        missing = {each["name"] for each in options if each.get("required")} - values.keys()
        assert focused or not missing, f"/{path} needs {missing}"
        level["options"] = [
            {
                "name": key,
                "type": _named("option", key, options)["type"],
                "value": str(value.id) if hasattr(value, "id") else value,
                "focused": key == focused,
            }
            for key, value in values.items()
        ]
        return data

    async def _interact(self, kind, data, source=None, channel=None):
        standin, interaction = self.standin, Interaction(kind, channel or self.channel, source)
        standin.interactions[interaction.id] = interaction
        event = {
            "id": str(interaction.id),
            "token": f"token{interaction.id}",
            "application_id": str(wire.BOT),
            "version": 1,
            "type": kind,
            "data": data,
            "context": 0,
            "guild_id": str(interaction.channel.guild),
            "channel_id": str(interaction.channel.id),
            "channel": interaction.channel.payload(),
            "member": wire.member(self.account) | {"permissions": str(self.permissions.value)},
            "app_permissions": str((self.app_permissions or standin.permissions).value),
            "authorizing_integration_owners": {"0": str(interaction.channel.guild)},
            "attachment_size_limit": wire.FILE_LIMIT,
            "locale": self.locale,
            "guild_locale": "en-US",
        }
        if source:
            event["message"] = source.payload()
        await standin.gateway.dispatch("INTERACTION_CREATE", event)
        if self.patience is not None:
            try:
                await asyncio.wait_for(interaction.done.wait(), self.patience)
            except TimeoutError:
                raise standin.timed_out(f"no acknowledgement of {data}", self.patience) from None
        if interaction.response_type == MODAL:
            self._first_modals.setdefault(interaction.response["custom_id"], interaction.response)
        return interaction


def _with_mentions(content):
    return content.replace("@Fireteam", f"<@{wire.BOT}>").replace("@&Fireteam", f"<@&{wire.BOT_ROLE}>")


def _fields(modal):
    rows = [row for row in modal["components"] if row["type"] != limits.TEXT_DISPLAY]
    return [(row, row.get("component") or row["components"][0]) for row in rows]


def _resolved(users):
    return {
        "users": {str(each.id): each.account for each in users},
        "members": {str(each.id): wire.member(each.account) for each in users},
    }


def _filled(row, item, value):
    answer = {"type": item["type"], "custom_id": item["custom_id"]}
    if item["type"] == limits.TEXT_INPUT:
        answer["value"] = item.get("value") or "" if value is None else str(value)
    elif item["type"] == limits.CHECKBOX:
        answer["value"] = item.get("default", False) if value is None else value
    else:
        defaults = [option["value"] for option in item.get("options", []) if option.get("default")]
        values = defaults if value is None else _chosen(item, value if isinstance(value, list) else [value])
        answer |= {"value": next(iter(values), None)} if item["type"] == limits.RADIO else {"values": values}
    return {"type": row["type"]} | ({"component": answer} if "component" in row else {"components": [answer]})
