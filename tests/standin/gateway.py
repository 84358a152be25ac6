"""The websocket side: sessions, and the events sent to them."""

import contextlib
import itertools
from collections import deque
from dataclasses import dataclass, field

from aiohttp import web

from tests.standin import wire

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = (
    0, 1, 2, 6, 7, 9, 10, 11,
)  # fmt: skip


@dataclass
class Session:
    guilds: list
    socket: web.WebSocketResponse | None
    """None while the bot is away. What comes meanwhile is replayed when it resumes."""
    sent: deque = field(default_factory=lambda: deque(maxlen=200))


class Gateway:
    def __init__(self, standin):
        self.standin = standin
        self.sockets = set()
        self.sessions = self.resumes = 0
        self.takes_resumes = True
        """While it is False, a bot that resumes is kept waiting."""
        self._sessions = {}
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
            for session in self._sessions.values():
                session.socket = None if session.socket is socket else session.socket
        return socket

    async def _answer(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] == RESUME:
            await self._resume(socket, frame["d"])
        elif frame["op"] == IDENTIFY:
            await self._identify(socket, frame["d"])

    async def _identify(self, socket, identity):
        standin = self.standin
        if identity["token"] != standin.token:
            await socket.close(code=4004)
            return
        standin.intents.append(identity["intents"])
        shard, shards = identity.get("shard", [0, 1])
        guilds = {place.guild for place in standin.places.values()}
        session = Session([guild for guild in guilds if (guild >> 22) % shards == shard], socket)
        self._sessions = {
            id: old
            for id, old in self._sessions.items()
            if old.socket is not None or old.guilds != session.guilds
        }
        ready = {
            "v": 10,
            "user": wire.BOT_USER,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in session.guilds],
            "session_id": str(wire.snowflake()),
            "resume_gateway_url": standin.gateway_url,
            "shard": [shard, shards],
            "application": {"id": str(wire.BOT), "flags": 0},
        }
        await self._send(session, "READY", ready)
        for guild in session.guilds:
            places = [place for place in standin.places.values() if place.guild == guild]
            await self._send(session, "GUILD_CREATE", wire.guild(guild, places, standin.permissions))
        self._sessions[ready["session_id"]] = session
        self.sessions += bool(session.guilds)
        standin.changed()

    async def _resume(self, socket, claim):
        if not (session := self._sessions.get(claim["session_id"])):
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        await self.standin.until(lambda: self.takes_resumes, within=30)
        for frame in [frame for frame in session.sent if frame["s"] > claim["seq"]]:
            await socket.send_json(frame)
        session.socket = socket
        await self._send(session, "RESUMED", {})
        self.resumes += 1
        self.standin.changed()

    async def _send(self, session, event, data):
        session.sent.append(frame := {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})
        # A killed bot's socket stays listed until its end is noticed.
        with contextlib.suppress(ConnectionError):
            if session.socket is not None:
                await session.socket.send_json(frame)

    async def dispatch(self, event, data):
        """As on Discord, every session of the guild's shard gets it."""
        for session in list(self._sessions.values()):
            if int(data["guild_id"]) in session.guilds:
                await self._send(session, event, data)

    async def drop(self, code=4000, *, resumable=True):
        """Closes every connection with a code, or with None asks the bot to reconnect."""
        for session in self._sessions.values():
            session.socket = None
        if not resumable:
            self._sessions.clear()
        for socket in list(self.sockets):
            await (socket.close(code=code) if code else socket.send_json({"op": RECONNECT, "d": None}))

    async def close(self):
        await self.drop(1000)
