"""Keeping long work off the event loop, which every table shares.

Most work takes a millisecond, less than it costs to hand it over. So it starts on the loop, and only if it
is still running at a `checkpoint` after `loop_limit` does it start again in a thread or a worker process.
"""

import asyncio
import logging
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from bot.engine.dice import ReplayedDice
from bot.engine.journal.upgrading import load
from bot.engine.moves.budget import OverBudget, budget
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Refusal, say

log = logging.getLogger(__name__)

T = TypeVar("T")
Action = Callable[[Turn[Any]], T]

MOST_PROCESSES = 8
"""More than there are cores, so that a few slow tables share the processor and keep no other in a queue."""
BACKGROUND_PROCESSES = max(1, min(4, (os.cpu_count() or 1) - 1))
"""For work that no move waits for. They are besides `MOST_PROCESSES`, and leave the bot a core."""
TIME_LIMIT = 120
"""Seconds that a worker process may take over one job."""
_THREADS = ThreadPoolExecutor(max_workers=1000)
"""Each starts only when the others are busy. In asyncio's small pool, a few slow tables stall the rest."""


class WorkerFailed(Refusal):
    """A worker process died or ran out of time. Nothing has changed."""


class Workers:
    def __init__(self) -> None:
        self.loop_limit = 0.02
        """Seconds."""
        self._processes = CapacityLimiter(MOST_PROCESSES)
        self._background = CapacityLimiter(BACKGROUND_PROCESSES)

    async def read(self, work: Callable[[], T]) -> T:
        """Do work that changes nothing, such as listing a move's options."""
        try:
            with self._on_the_loop():
                return work()
        except OverBudget:
            with budget(_let_the_loop_run):
                return await in_thread(work)

    async def play(
        self, turn: Turn[Any], stored: str, action: Action[T], again: Action[T] | None = None
    ) -> T:
        """Do `action` to a new turn of the campaign that is stored as `stored`.

        If `action` cannot be pickled for a worker process, `again` does the same and can.
        """
        try:
            with self._on_the_loop():
                return action(turn)
        except OverBudget:
            pass
        # Reuse the dice already rolled. Rolling again would favour results that are quick to work out.
        start = _TurnStart(stored, turn.dice.rolled, turn.number, turn.now, turn.user, turn.user_name)
        result: T
        result, state, details = await self.run(_play_stored, type(turn.rules), start, again or action)
        turn.use(load(turn.rules, state))
        turn.events, turn.prose, turn.dice.rolled, turn.secret_shown, turn.moments = details
        return result

    async def run(self, function: Callable[..., T], *args: object, limit: float = TIME_LIMIT) -> T:
        """Call a module's function in a worker process. Cancelling this ends the process."""
        return await _in_process(function, args, limit, self._processes)

    async def run_in_background(self, function: Callable[..., T], *args: object) -> T:
        """The same, but never in a place that a move may need. Its wait for a place is not timed."""
        async with self._background:
            return await _in_process(function, args, TIME_LIMIT, CapacityLimiter(1))

    def _on_the_loop(self) -> AbstractContextManager[None]:
        end = time.perf_counter() + self.loop_limit
        return budget(lambda: time.perf_counter() > end)


async def _in_process(
    function: Callable[..., T], args: Sequence[object], limit: float, limiter: CapacityLimiter
) -> T:
    try:
        async with asyncio.timeout(limit):
            done: T = await to_process.run_sync(_work, function, args, cancellable=True, limiter=limiter)
            return done
    except BrokenWorkerProcess:
        log.warning("A worker process died in %s", function.__name__)
        raise WorkerFailed(say("worker-died")) from None
    except TimeoutError:
        log.warning("A worker process took over %g seconds in %s", limit, function.__name__)
        raise WorkerFailed(say("worker-overran", seconds=int(limit))) from None


async def in_thread(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, copy_context().run, work)


def _let_the_loop_run() -> bool:
    """Sleeping hands over the interpreter's lock, for which the loop would otherwise wait 5 ms each time."""
    time.sleep(0)
    return False


@dataclass(frozen=True, slots=True)
class _TurnStart:
    state: str
    rolled: Sequence[int]
    number: int
    now: int
    user: int | None
    user_name: str


@cache
def rules_of(kind: type[AnyRuleset]) -> AnyRuleset:
    """A ruleset is sent to a worker as its class, and made there once."""
    return kind()


def with_rules(kind: type[AnyRuleset], function: Callable[..., Any], *args: object) -> Any:
    """In a worker process, call a function that takes the ruleset first."""
    return function(rules_of(kind), *args)


def _play_stored(kind: type[AnyRuleset], start: _TurnStart, action: Action[T]) -> tuple[T, str, Any]:
    rules = rules_of(kind)
    campaign, dice = load(rules, start.state), ReplayedDice(start.rolled)
    turn = Turn(
        rules, campaign, dice, number=start.number, now=start.now, user=start.user, user_name=start.user_name
    )
    result = action(turn)
    details = turn.events, turn.prose, dice.rolled, turn.secret_shown, turn.moments
    return result, campaign.model_dump_json(), details


def _work(function: Callable[..., T], args: Sequence[object]) -> T:
    _stay_in_the_background()
    try:
        return function(*args)
    except Exception as error:
        # Pickling drops the traceback.
        error.add_note(traceback.format_exc())
        raise


@cache
def _stay_in_the_background() -> None:
    """Lower this worker's priority, and leave Ctrl-C to the bot, which finishes its work first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
