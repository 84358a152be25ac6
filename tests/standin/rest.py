"""The REST routes. A handler takes the request and its path's parts, and gives JSON, or None for a 204."""

import re
import time

from tests.standin import limits, wire
from tests.standin.records import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    MODAL_SUBMIT,
    Message,
    Rejected,
    Violation,
    enforce,
)

REPLY, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = range(4, 10)
_ANSWERS = {
    COMMAND: {REPLY, DEFER, MODAL},
    COMPONENT: {REPLY, DEFER, DEFER_UPDATE, UPDATE, MODAL},
    AUTOCOMPLETE: {CHOICES},
    MODAL_SUBMIT: {REPLY, DEFER, DEFER_UPDATE, UPDATE},
}
ACKNOWLEDGE_WITHIN, TOKEN_LIFE, NONCE_LIFE = 3, 15 * 60, 120
_COMMANDS = r"/applications/\d+(?:/guilds/\d+)?/commands"
_MESSAGE = r"/channels/(\d+)/messages/(\d+)"
_WEBHOOK_MESSAGE = r"/webhooks/\d+/token(\d+)/messages/(@original|\d+)"
_ROUTES = []


def route(methods, pattern):
    def register(handler):
        _ROUTES.append((methods.split(), re.compile(pattern), handler))
        return handler

    return register


class Rest:
    def __init__(self, standin):
        self.standin = standin
        self.nonces = {}

    async def answer(self, request):
        for methods, pattern, handler in _ROUTES:
            if request.method in methods and (match := pattern.fullmatch(request.path)):
                return await handler(self, request, *match.groups())
        raise Violation("the stand-in has no such route", 0)

    def _require(self, *names):
        if not all(getattr(self.standin.permissions, name) for name in names):
            raise Rejected(403, 50013, "Missing Permissions")

    def _channel(self, channel_id):
        if int(channel_id) not in self.standin.places:
            raise Rejected(404, 10003, "Unknown Channel")
        if not (self.standin.permissions.view_channel and self.standin.places[int(channel_id)].has_bot):
            raise Rejected(403, 50001, "Missing Access")
        return self.standin.places[int(channel_id)]

    def _message(self, channel_id, message_id):
        channel, message = self._channel(channel_id), self.standin.stored.get(int(message_id))
        if not message or message.channel is not channel or message.ephemeral:
            raise Rejected(404, 10008, "Unknown Message")
        return message

    def _acknowledged(self, interaction_id):
        interaction = self.standin.interactions.get(int(interaction_id))
        if not interaction or not interaction.done.is_set():
            raise Rejected(404, 10015, "Unknown Webhook")
        if time.perf_counter() - interaction.sent_at > TOKEN_LIFE:
            raise Rejected(401, 50027, "Invalid Webhook Token")
        return interaction

    async def _post(self, channel, body, files, interaction=None):
        message = Message(channel, wire.BOT_USER, interaction, body.get("flags") or 0, body.get("nonce"))
        if not message.flags & wire.LOADING:
            message.write(body, files)
        await self.standin.publish(message)
        return message

    def _edit(self, message, body, files):
        if not message.from_bot:
            raise Rejected(403, 50005, "Cannot edit a message authored by another user")
        if message.channel.archived and not message.ephemeral:
            raise Rejected(400, 50083, "Thread is archived")
        message.write(body, files)
        message.edits += 1

    async def _fetch_edit_or_delete(self, request, message):
        if request.method == "DELETE":
            return await self.standin.delete(message)
        if request.method == "PATCH":
            self._edit(message, request.body, request.files)
        return message.as_the_bot_sees_it()

    @route("GET", "/users/@me")
    async def me(self, request):
        return wire.BOT_USER

    @route("GET", "(?:/oauth2)?/applications/@me")
    async def application(self, request):
        return wire.APPLICATION

    @route("GET", "/gateway(?:/bot)?")
    async def gateway(self, request):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.standin.gateway_url, "shards": 1, "session_start_limit": starts}

    @route("GET PUT", _COMMANDS)
    async def commands(self, request):
        if request.method == "PUT":
            enforce(limits.commands(request.body))
            given = {"application_id": str(wire.BOT), "version": "1", "description": ""}
            self.standin.commands = [given | each | {"id": str(wire.snowflake())} for each in request.body]
            self.standin.syncs += 1
        return self.standin.commands

    @route("GET", r"/channels/(\d+)")
    async def channel(self, request, channel_id):
        return self._channel(channel_id).payload()

    @route("PUT", r"/channels/(\d+)/thread-members/@me")
    async def join_thread(self, request, channel_id):
        """A bot cannot let itself into a private thread."""
        self._channel(channel_id)

    @route("POST", r"/channels/(\d+)/messages")
    async def send(self, request, channel_id):
        channel, body = self._channel(channel_id), request.body
        if channel.kind in (wire.FORUM, wire.MEDIA):
            raise Rejected(400, 50008, "Cannot send messages in a non-text channel")
        self._require("send_messages_in_threads" if channel.parent else "send_messages")
        if body.get("embeds"):
            self._require("embed_links")
        if request.files:
            self._require("attach_files")
        if channel.locked:
            raise Rejected(403, 160005, "Thread is locked")
        earlier = self.nonces.get(body.get("nonce")) if body.get("enforce_nonce") else None
        if earlier and request.at - earlier.at < NONCE_LIFE:
            return earlier.payload()
        message = await self._post(channel, body, request.files)
        if message.nonce is not None:
            self.nonces[message.nonce] = message
        return message.payload()

    @route("GET", r"/channels/(\d+)/messages")
    async def history(self, request, channel_id):
        channel, query = self._channel(channel_id), request.query
        after, before = int(query.get("after", 0)), int(query.get("before", 2**64))
        limit = int(query.get("limit", 50))
        visible = self.standin.messages(channel) if self.standin.permissions.read_message_history else []
        found = [each for each in visible if after < each.id < before and not each.ephemeral]
        page = found[:limit] if "after" in query else found[-limit:]
        # Discord gives a nonce back only as the message is created.
        return [each.as_the_bot_sees_it() | {"nonce": None} for each in reversed(page)]

    @route("GET PATCH DELETE", _MESSAGE)
    async def message(self, request, channel_id, message_id):
        message = self._message(channel_id, message_id)
        if request.method == "PATCH" and (wait := self.standin.capped.get(message.id)):
            raise Rejected(429, 30046, "Too many edits to messages older than 1 hour", wait)
        return await self._fetch_edit_or_delete(request, message)

    @route("PUT DELETE", r"/channels/(\d+)(?:/messages)?/pins/(\d+)")
    async def pin(self, request, channel_id, message_id):
        self._require("pin_messages")
        self._message(channel_id, message_id).pinned = request.method == "PUT"

    @route("PUT DELETE", rf"{_MESSAGE}/reactions/[^/]+/@me")
    async def react(self, request, channel_id, message_id):
        self._require("add_reactions")
        self._message(channel_id, message_id)

    @route("POST", r"/interactions/(\d+)/token\1/callback")
    async def callback(self, request, interaction_id):
        interaction = self.standin.interactions.get(int(interaction_id))
        if interaction and interaction.done.is_set():
            raise Rejected(400, 40060, "Interaction has already been acknowledged")
        if not interaction or time.perf_counter() - interaction.sent_at > ACKNOWLEDGE_WITHIN:
            raise Rejected(404, 10062, "Unknown interaction")
        kind, data = request.body["type"], request.body.get("data") or {}
        if kind not in _ANSWERS[interaction.kind] or (
            kind in (DEFER_UPDATE, UPDATE) and not interaction.source
        ):
            raise Violation(f"callback type {kind} cannot answer this interaction of type {interaction.kind}")
        if kind in (REPLY, DEFER):
            body = data if kind == REPLY else {"flags": data.get("flags", 0) | wire.LOADING}
            interaction.message = await self._post(interaction.channel, body, request.files, interaction)
        elif kind in (DEFER_UPDATE, UPDATE):
            if kind == UPDATE:
                self._edit(interaction.source, data, request.files)
            interaction.message = interaction.source
        else:
            enforce(limits.modal(data) if kind == MODAL else limits.choices(data["choices"]))
        interaction.response_type, interaction.response = kind, data
        interaction.acknowledged_at = time.perf_counter()
        interaction.done.set()
        return _callback_payload(interaction) if request.query.get("with_response") in ("1", "true") else None

    @route("POST", r"/webhooks/\d+/token(\d+)")
    async def follow_up(self, request, interaction_id):
        interaction = self._acknowledged(interaction_id)
        # The first follow-up takes the place of "thinking…", and keeps that message's privacy.
        if (message := interaction.message) and message.flags & wire.LOADING:
            message.write(request.body, request.files)
        else:
            message = await self._post(interaction.channel, request.body, request.files, interaction)
        interaction.followups.append(message)
        return message.payload()

    @route("GET PATCH DELETE", _WEBHOOK_MESSAGE)
    async def webhook_message(self, request, interaction_id, message_id):
        interaction = self._acknowledged(interaction_id)
        own = {str(each.id): each for each in (*interaction.followups, interaction.message) if each}
        message = interaction.message if message_id == "@original" else own.get(message_id)
        if not message or message.id not in self.standin.stored:
            raise Rejected(404, 10008, "Unknown Message")
        return await self._fetch_edit_or_delete(request, message)


def _callback_payload(interaction):
    about = {"id": str(interaction.id), "type": interaction.kind}
    resource = {"type": interaction.response_type}
    if message := interaction.message:
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = bool(message.flags & wire.LOADING)
        about["response_message_ephemeral"] = message.ephemeral
        if interaction.response_type in (REPLY, UPDATE):
            resource["message"] = message.payload()
    return {"interaction": about, "resource": resource}
