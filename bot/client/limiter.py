"""Who is let in, and what is in hand: so that a flood waits its turn, and a stop can finish the rest."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.engine.text.labels import Text, say

_AT_ONCE = 3
"""Requests of one user that are worked on side by side. The others wait behind them."""
_USER_LIMIT, _CHANNEL_LIMIT = 30, 200
"""Requests in hand, past which more are turned away."""


class RequestLimiter:
    def __init__(self) -> None:
        self.is_closed = False
        self._in_hand: Counter[int] = Counter()
        self._turns: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._emptied = asyncio.Event()

    def why_not(self, user: int, channel: int) -> Text | None:
        if self.is_closed:
            return say("bot-stopping")
        if self._in_hand[user] >= _USER_LIMIT or self._in_hand[channel] >= _CHANNEL_LIMIT:
            return say("too-many-at-once")
        return None

    @asynccontextmanager
    async def admitting(self, user: int, channel: int) -> AsyncIterator[None]:
        with self.holding(user), self.holding(channel):
            async with self._turns.setdefault(user, asyncio.Semaphore(_AT_ONCE)):
                yield

    @contextmanager
    def holding(self, whose: int = 0) -> Iterator[None]:
        self._in_hand[whose] += 1
        try:
            yield
        finally:
            self._in_hand[whose] -= 1
            if not self._in_hand[whose]:
                del self._in_hand[whose]
            if self.is_closed and not self._in_hand:
                self._emptied.set()

    async def close(self) -> None:
        """Let nobody else in, and wait for what is in hand."""
        self.is_closed = True
        if self._in_hand:
            await self._emptied.wait()
