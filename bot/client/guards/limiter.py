"""Counting the requests in progress, to queue or refuse a flood and to finish them before a stop."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.engine.text.labels import Text, say

_AT_ONCE = 3
"""Requests of one user that are worked on side by side. The others wait behind them."""
_USER_LIMIT, _CHANNEL_LIMIT = 30, 200
"""The most requests in progress or queued. Further ones are refused."""


class RequestLimiter:
    def __init__(self) -> None:
        self.is_closed = False
        self._active: Counter[int] = Counter()
        self._semaphores: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._emptied = asyncio.Event()

    def why_not(self, user: int, channel: int) -> Text | None:
        if self.is_closed:
            return say("bot-stopping")
        if self._active[user] >= _USER_LIMIT or self._active[channel] >= _CHANNEL_LIMIT:
            return say("too-many-at-once")
        return None

    @asynccontextmanager
    async def admitting(self, user: int, channel: int) -> AsyncIterator[None]:
        with self.holding(user), self.holding(channel):
            async with self._semaphores.setdefault(user, asyncio.Semaphore(_AT_ONCE)):
                yield

    @contextmanager
    def holding(self, whose: int = 0) -> Iterator[None]:
        self._active[whose] += 1
        try:
            yield
        finally:
            self._active[whose] -= 1
            if not self._active[whose]:
                del self._active[whose]
            if self.is_closed and not self._active:
                self._emptied.set()

    async def close(self) -> None:
        """Refuse new requests, and wait for those in progress."""
        self.is_closed = True
        if self._active:
            await self._emptied.wait()
