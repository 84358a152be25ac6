"""The stand-in itself: its server, what it has stored, and what a test can do to the guild."""

import asyncio
import json
import time

import discord
from aiohttp import web

from tests.standin import wire
from tests.standin.gateway import Gateway
from tests.standin.records import Fault, Rejected, Request, Violation
from tests.standin.rest import Rest
from tests.standin.user import User


class StandIn:
    token = "stand-in-token"
    bot_id, guild_id = wire.BOT, wire.GUILD

    def __init__(self, channels=3):
        self._open_channels(channels)
        self.permissions = wire.USUAL_PERMISSIONS
        self.intents = []
        self.commands = []
        self.syncs = 0
        self.stored = {}
        self.interactions = {}
        self.requests = []
        self.violations = []
        self.faults = []
        self.capped = {}
        self.upload_speed = None
        """Bytes a second. A request with files takes effect only once they have arrived."""
        self.gateway = Gateway(self)
        self._rest = Rest(self)
        self._change = asyncio.Event()

    def _open_channels(self, count):
        self.channels = [wire.Channel(wire.snowflake(), f"table-{number}") for number in range(count)]
        self.thread = wire.Channel(wire.snowflake(), "thread", parent=self.channels[0])
        self.places = {place.id: place for place in (*self.channels, self.thread)}

    def open_elsewhere(self):
        """A channel in a second guild, for bots that log in after this."""
        channel = wire.Channel(wire.snowflake(), "elsewhere", guild=wire.OTHER_GUILD)
        self.places[channel.id] = channel
        return channel

    async def open_private_thread(self):
        """One that the bot is not in: it can answer there, but not post, until someone mentions it."""
        thread = wire.Channel(
            wire.snowflake(), "private", self.channels[0], kind=wire.PRIVATE_THREAD, has_bot=False
        )
        self.places[thread.id] = thread
        return thread

    async def open_media_channel(self, kind=wire.MEDIA):
        """It holds only threads, as a `wire.FORUM` does, so nothing can be posted in it."""
        channel = wire.Channel(wire.snowflake(), "gallery", kind=kind)
        self.places[channel.id] = channel
        await self.gateway.dispatch("CHANNEL_CREATE", channel.payload())
        return channel

    def cap_edits(self, message, retry_after=5):
        """Refuses its edits as those of an old message: error 30046, with status 429."""
        self.capped[message.id] = retry_after

    async def start_afresh(self):
        """New channels in place of the old, and no faults, so that one bot can serve many tests."""
        self._open_channels(len(self.channels))
        for record in (self.stored, self.faults, self.requests, self.violations, self.capped):
            record.clear()
        self.upload_speed = None
        await self.permit(**dict(wire.USUAL_PERMISSIONS))
        for place in self.places.values():
            await self.gateway.dispatch(
                "THREAD_CREATE" if place.parent else "CHANNEL_CREATE", place.payload()
            )

    def forget_nonces(self):
        """As Discord does after a few minutes."""
        self._rest.nonces.clear()

    async def __aenter__(self):
        app = web.Application(client_max_size=12 * wire.FILE_LIMIT)
        app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        app.router.add_route("*", "/api/v10{path:/.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.api_url, self.gateway_url = f"http://127.0.0.1:{port}/api/v10", f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self.gateway.close()
        await self._runner.cleanup()

    def user(self, name, **settings):
        return User(self, name, self.channels[0], **settings)

    def messages(self, channel=None):
        """Oldest first, with the ephemeral ones and without the deleted."""
        return [each for each in self.stored.values() if channel in (None, each.channel)]

    def changed(self):
        self._change.set()
        self._change = asyncio.Event()

    async def until(self, condition, within=5):
        """Gives the condition's first true value. It is tried again after each request and login."""
        try:
            async with asyncio.timeout(within):
                while not (value := condition()):
                    await self._change.wait()
        except TimeoutError:
            raise self.timed_out("the condition did not come true", within) from None
        return value

    async def message(self, matching, within=5):
        """The newest of the bot's messages, stored or yet to come, that holds a text or fits a predicate."""
        fits = matching if callable(matching) else lambda message: matching in message.text
        return await self.until(
            lambda: next(
                (each for each in reversed(self.stored.values()) if each.from_bot and fits(each)), None
            ),
            within,
        )

    def timed_out(self, what, within):
        latest = [(each.method, each.path, each.status) for each in self.requests[-5:]]
        return TimeoutError(f"{what} in {within} s; violations: {self.violations}; last requests: {latest}")

    def fail(self, method, path, status=500, code=0, *, times=1, applied=False, delay=0, when=None):
        """Spoils requests whose path holds the regular expression. With no status, only delays them.

        An `applied` request takes effect at once, and it is the answer that is delayed and spoiled.
        """
        fault = Fault(method, path, status, code, times, applied, delay, when)
        self.faults.append(fault)
        return fault

    async def publish(self, message):
        self.stored[message.id] = message
        if message.ephemeral:
            return
        if message.channel.archived:
            await self.archive(False)
        if message.mentions_bot and not (message.from_bot or message.channel.has_bot):
            message.channel.has_bot = True
            await self.gateway.dispatch("THREAD_CREATE", message.channel.payload())
        await self.tell_of("MESSAGE_CREATE", message)

    async def tell_of(self, event, message):
        if message.channel.has_bot:
            where = {"guild_id": str(message.channel.guild), "member": wire.member(message.author)}
            await self.gateway.dispatch(event, message.as_the_bot_sees_it() | where)

    async def unfurl(self, message):
        """Adds a link's preview, which the bot hears of as it does of an edit."""
        message.embeds = [{"type": "link", "title": "A linked page"}]
        await self.tell_of("MESSAGE_UPDATE", message)

    async def delete(self, message):
        del self.stored[message.id]
        where = {"channel_id": str(message.channel.id), "guild_id": str(message.channel.guild)}
        await self.gateway.dispatch("MESSAGE_DELETE", where | {"id": str(message.id)})

    async def delete_channel(self, channel):
        del self.places[channel.id]
        await self.gateway.dispatch(
            "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel.payload()
        )

    async def archive(self, archived=True, *, locked=False):
        self.thread.archived, self.thread.locked = archived, locked
        await self.gateway.dispatch("THREAD_UPDATE", self.thread.payload())

    async def permit(self, **flags):
        """Gives or takes the bot's permissions in the whole guild: `permit(embed_links=False)`."""
        self.permissions = discord.Permissions(self.permissions.value, **flags)
        role = wire.everyone(self.permissions)
        await self.gateway.dispatch("GUILD_ROLE_UPDATE", {"guild_id": str(wire.GUILD), "role": role})

    async def _serve(self, raw):
        request = await _read(raw)
        self.requests.append(request)
        if self.upload_speed and request.files:
            await asyncio.sleep(sum(map(len, request.files.values())) / self.upload_speed)
        try:
            if not request.path.startswith(("/interactions/", "/webhooks/")):
                self._authenticate(raw)
            answer = await self._answer(request)
            request.status = 204 if answer is None else 200
        except Rejected as rejection:
            request.status, answer = rejection.status, {"code": rejection.code, "message": rejection.message}
            if rejection.status == 429:
                answer |= {"retry_after": rejection.retry_after, "global": False}
            if isinstance(rejection, Violation):
                self.violations.append(f"{request.method} {request.path}: {rejection.message}")
        self.changed()
        # discord.py wants no charset in the type, and takes a 429 without `Via` for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"} if answer is not None else {}
        body = None if answer is None else json.dumps(answer).encode()
        return web.Response(status=request.status, body=body, headers=headers)

    def _authenticate(self, raw):
        if raw.headers.get("Authorization") != f"Bot {self.token}":
            raise Rejected(401, 0, "401: Unauthorized")

    async def _answer(self, request):
        fault = next((each for each in self.faults if each.matches(request)), None)
        is_astray = (
            request.path.startswith("/channels/") and int(request.path.split("/")[2]) not in self.places
        )
        if not fault or is_astray:
            return await self._rest.answer(request)
        fault.hits += 1
        answer = await self._rest.answer(request) if fault.applied else None
        self.changed()
        await asyncio.sleep(fault.delay)
        if fault.status:
            raise Rejected(fault.status, fault.code, "Injected fault")
        return answer if fault.applied else await self._rest.answer(request)


async def _read(raw):
    at, body, files = time.perf_counter(), {}, {}
    if raw.content_type == "multipart/form-data":
        async for part in await raw.multipart():
            if part.name == "payload_json":
                body = json.loads(await part.read())
            else:
                files[part.filename] = bytes(await part.read())
    elif raw.content_type == "application/x-www-form-urlencoded":
        body = json.loads((await raw.post())["payload_json"])
    elif content := await raw.read():
        body = json.loads(content)
    return Request(raw.method, raw.match_info["path"], dict(raw.query), body, files, at)
