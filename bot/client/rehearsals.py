"""Running a GM's rehearsal in the background, and keeping their private screen up to date."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from bot.chronicle.rehearsed import chronicle_of_run
from bot.client.dispatcher import MoveDispatcher
from bot.client.reply import DISCORD_ERRORS, Reply, report_fault
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal, Text, say
from bot.kit.rehearsal.picture import picture
from bot.kit.rehearsal.report import report_lines, title
from bot.kit.rehearsal.results import Results
from bot.kit.rehearsal.runner import Run, play_runs
from bot.kit.rehearsal.sandbox import Rules
from bot.kit.rehearsal.setup import Setup, of_campaign
from bot.screens.pages import rehearsal as screens
from bot.screens.pages.rehearsal import Findings
from bot.screens.screen import Screen
from bot.workers import with_rules
from db.models import Campaign
from db.outages import cause_of

log = logging.getLogger(__name__)

MOST_AT_ONCE = 10
"""Among all campaigns. They take turns in the background processes, run by run."""
_MOST_KEPT = 100
"""Campaigns whose latest rehearsal can still be read as a chronicle."""
_PROGRESS_PAUSE = 2
"""Seconds between edits of the progress bar."""


class Rehearsals:
    def __init__(self, dispatcher: MoveDispatcher) -> None:
        self._dispatcher = dispatcher
        self._workers = dispatcher.referee.workers
        self.running: dict[int, asyncio.Task[None]] = {}
        """By the campaign's id."""
        self._latest: dict[int, Setup] = {}
        """By the campaign's id, the oldest first."""
        self.start_task: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]] = asyncio.create_task
        self.has_edited = False
        """Set when a screen is edited, for the demo, whose page must be told to refresh."""

    async def start(self, reply: Reply, mission: str = "") -> None:
        ctx = await self._dispatcher.load_context(reply)
        kind, row = type(screens.rules_to_rehearse(ctx)), ctx.snapshot.row
        if row.id in self.running:
            await reply.private(screens.already_running(ctx))
            return
        if len(self.running) >= MOST_AT_ONCE:
            raise Refusal(say("rehearsal-busy"))
        shown = asyncio.Event()
        task = self.running[row.id] = self.start_task(self._rehearse(reply, shown, kind, row, mission))
        task.add_done_callback(lambda _: self.running.pop(row.id))
        try:
            await reply.private(screens.progress(ctx, 0))
        except BaseException:
            task.cancel()
            raise
        shown.set()

    async def cancel(self, reply: Reply) -> None:
        ctx = await self._dispatcher.load_context(reply)
        screens.rules_to_rehearse(ctx)
        why = say("rehearsal-none-running")
        if task := self.running.get(ctx.snapshot.row.id):
            why = say("rehearsal-cancelled")
            await _stop(task, why)
        await reply.private(screens.stopped(ctx, why))

    async def read(self, reply: Reply, seed: str, number: str) -> None:
        """Send one run's chronicle as a new message, so that the report stays."""
        reply.in_private = False
        ctx = await self._dispatcher.load_context(reply)
        kind, setup = type(screens.rules_to_rehearse(ctx)), self._latest.get(ctx.snapshot.row.id)
        if setup is None or setup.seed != int(seed):
            raise Refusal(say("rehearsal-forgotten"))
        page = await self._workers.run_in_background(
            with_rules, kind, chronicle_of_run, setup, int(number), reply.language, ctx.now
        )
        await reply.private(screens.chronicle(ctx, page, int(number)))

    async def stop_all(self) -> None:
        await asyncio.gather(*(_stop(task, say("rehearsal-interrupted")) for task in self.running.values()))

    async def _rehearse(
        self, reply: Reply, shown: asyncio.Event, kind: type[Rules], row: Campaign, mission: str
    ) -> None:
        await shown.wait()
        try:
            screen = await self._report(reply, kind, row, mission)
        except Refusal as refusal:
            screen = screens.stopped(reply.renderer, refusal.reason)
        except asyncio.CancelledError as cancelled:
            if cancelled.args:
                await self.edit(reply, screens.stopped(reply.renderer, cancelled.args[0]))
            raise
        except Exception:
            reference = report_fault(f"A rehearsal in channel {reply.channel}")
            screen = screens.stopped(reply.renderer, say("fault", reference=reference))
        await self.edit(reply, screen)

    async def _report(self, reply: Reply, kind: type[Rules], row: Campaign, mission: str) -> Screen:
        work = partial(self._workers.run_in_background, with_rules, kind)
        runs: list[Run] = []
        shown_at = time.monotonic()
        with suppress(TimeoutError):
            async with asyncio.timeout(screens.MINUTES * 60):
                setup = await work(of_campaign, row.state, mission, secrets.randbelow(10**6))
                for number in range(1, screens.RUNS + 1):
                    runs += await work(play_runs, setup, [number])
                    if time.monotonic() > shown_at + _PROGRESS_PAUSE:
                        await self.edit(reply, screens.progress(reply.renderer, number))
                        shown_at = time.monotonic()
        if not runs:
            raise Refusal(say("rehearsal-too-slow", minutes=screens.MINUTES))
        findings = await work(_findings, setup, runs, reply.language)
        self._latest.pop(row.id, None)
        self._latest[row.id] = setup
        if len(self._latest) > _MOST_KEPT:
            del self._latest[next(iter(self._latest))]
        return screens.report(reply.renderer, findings, setup.seed, len(runs))

    async def edit(self, reply: Reply, screen: Screen) -> None:
        try:
            await reply.replace(screen)
        except DISCORD_ERRORS as error:
            log.warning(
                "A rehearsal's screen in channel %d was not edited: %s", reply.channel, cause_of(error)
            )
        self.has_edited = True


async def _stop(task: asyncio.Task[None], why: Text) -> None:
    task.cancel(why)
    await asyncio.wait([task])


def _findings(rules: Rules, setup: Setup, runs: list[Run], language: Language) -> Findings:
    results = Results(rules, setup, runs)
    drawing = picture(results, Translator(rules.catalogue, language))
    win, loss = results.typical_run(is_won=True), results.typical_run(is_won=False)
    return Findings(title(results), list(report_lines(results)), drawing, win, loss)
