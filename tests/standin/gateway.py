"""The websocket side: sessions, and the events sent to them."""

import contextlib
import itertools

from aiohttp import web

from tests.standin import wire

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, standin):
        self.standin = standin
        self.sockets = set()
        self.listeners = set()
        """The sessions of the guild's shard. As on Discord, each of them gets every event."""
        self.sessions = 0
        self._sequence = itertools.count(1)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.sockets.add(socket)
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._answer(socket, frame.json())
        finally:
            self.sockets.discard(socket)
            self.listeners.discard(socket)
        return socket

    async def _answer(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        elif frame["op"] == IDENTIFY:
            await self._identify(socket, frame["d"])

    async def _identify(self, socket, identity):
        standin = self.standin
        if identity["token"] != standin.token:
            await socket.close(code=4004)
            return
        standin.intents.append(identity["intents"])
        shard, shards = identity.get("shard", [0, 1])
        has_guild = (wire.GUILD >> 22) % shards == shard
        ready = {
            "v": 10,
            "user": wire.BOT_USER,
            "guilds": [{"id": str(wire.GUILD), "unavailable": True}] if has_guild else [],
            "session_id": str(wire.snowflake()),
            "resume_gateway_url": standin.gateway_url,
            "shard": [shard, shards],
            "application": {"id": str(wire.BOT), "flags": 0},
        }
        await self._send(socket, "READY", ready)
        if has_guild:
            await self._send(socket, "GUILD_CREATE", wire.guild(standin.places.values(), standin.permissions))
            self.listeners.add(socket)
            self.sessions += 1
        standin.changed()

    async def _send(self, socket, event, data):
        # A killed bot's socket stays listed until its end is noticed.
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})

    async def dispatch(self, event, data):
        for socket in list(self.listeners):
            await self._send(socket, event, data)

    async def close(self):
        for socket in list(self.sockets):
            await socket.close()
