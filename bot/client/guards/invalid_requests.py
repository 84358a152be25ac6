"""Keeping clear of Discord's ban on an address that gets 10,000 answers of 401, 403 or 429 in 10 minutes."""

import re
import time
from collections import Counter, deque

import aiohttp
import discord

_WINDOW = 600
CHANNEL_THRESHOLD, GLOBAL_THRESHOLD = 500, 4000
"""Refusals in the window, past which the bot stops posting in channels that refused it, and in all."""
_CHANNEL = re.compile(r"/channels/(\d+)")
EDITS_CAPPED = 30046
"""Discord's code for too many edits to a message that is over an hour old."""


class HeldBack(aiohttp.ClientError):
    """A request that was not sent. Its caller treats this as a network fault, and retries later."""


class InvalidRequestGuard:
    def __init__(self) -> None:
        self.now = time.monotonic
        self._refusals: deque[tuple[float, str]] = deque()
        self._by_channel: Counter[str] = Counter()

    def trace(self) -> aiohttp.TraceConfig:
        """An aiohttp hook, so that it also counts discord.py's own retries."""

        async def start(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
            if self._refusals:
                self.check(request.url.path)

        async def end(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
            answer = request.response
            if answer.status in (401, 403, 429) and answer.headers.get("X-RateLimit-Scope") != "shared":
                self.count(request.url.path)
            await _raise_if_edits_are_capped(answer)

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(start)
        trace.on_request_end.append(end)
        return trace

    def count(self, path: str) -> None:
        self._forget()
        self._refusals.append((self.now(), channel := _channel_in(path)))
        self._by_channel[channel] += 1

    def check(self, path: str) -> None:
        """Answers to interactions always go: they have three seconds, and no permission can refuse them."""
        self._forget()
        total, channel = len(self._refusals), _channel_in(path)
        if channel and (
            total >= GLOBAL_THRESHOLD or (total >= CHANNEL_THRESHOLD and self._by_channel[channel])
        ):
            raise HeldBack(f"held back, since Discord has refused {total} requests in 10 minutes")

    def _forget(self) -> None:
        while self._refusals and self._refusals[0][0] <= self.now() - _WINDOW:
            _, channel = self._refusals.popleft()
            self._by_channel[channel] -= 1
            if not self._by_channel[channel]:
                del self._by_channel[channel]


async def _raise_if_edits_are_capped(answer: aiohttp.ClientResponse) -> None:
    """It comes as a 429, which discord.py would wait out five times while the board stayed stale."""
    if answer.status == 429 and answer.method == "PATCH" and answer.content_type == "application/json":
        body = await answer.json()
        if body.get("code") == EDITS_CAPPED:
            raise discord.HTTPException(answer, body)


def _channel_in(path: str) -> str:
    return found[1] if (found := _CHANNEL.search(path)) else ""
