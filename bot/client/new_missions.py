"""**New mission**: showing the GM a generated mission, rehearsing it in the background, and starting it."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from bot.client.dispatcher import MoveDispatcher
from bot.client.guards.permissions import check_can_post
from bot.client.rehearsals import MOST_AT_ONCE, Rehearsals
from bot.client.reply import Reply, report_fault
from bot.engine.content import library
from bot.engine.play.flow import play
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.gms import check_gm
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Label, Language, Refusal, say
from bot.kit.difficulty import Difficulty
from bot.kit.generator.proposal import describe, fingerprint
from bot.kit.generator.ruleset import LATEST, Generator
from bot.kit.generator.sketch import Wish
from bot.kit.missions.plan import MissionPlan
from bot.kit.rehearsal.preview import SQUAD, preview
from bot.kit.rehearsal.report import odds_lines
from bot.kit.rehearsal.results import Results
from bot.kit.rehearsal.runner import Run, play_runs
from bot.kit.rehearsal.sandbox import Sandbox
from bot.kit.rehearsal.setup import Setup, of_campaign
from bot.painter import paint
from bot.screens.context import ScreenContext
from bot.screens.pages import new_mission as screens
from bot.screens.pages.new_mission import Proposal
from bot.workers import with_rules


class NewMissions:
    def __init__(self, dispatcher: MoveDispatcher, rehearsals: Rehearsals) -> None:
        self._dispatcher, self._rehearsals = dispatcher, rehearsals
        self.running: set[asyncio.Task[None]] = set()
        self._awaiting_odds: dict[tuple[int, int], Reply] = {}
        """The answer that each GM is looking at, by channel and GM, until its odds have been added."""

    async def show(self, reply: Reply, *wish: str) -> None:
        ctx = await self._take_over(reply)
        rules, state = screens.rules_to_generate(ctx), ctx.snapshot.row.state
        proposal = await asyncio.to_thread(_propose, rules, state, screens.read_wish(*wish), reply.language)
        odds: list[Label] | None = (
            [say("rehearsal-busy")] if len(self._awaiting_odds) >= MOST_AT_ONCE else None
        )
        await reply.private(screens.proposal_screen(ctx, proposal, odds))
        if odds is None:
            self._awaiting_odds[reply.channel, reply.user] = reply
            self.running.add(task := self._rehearsals.start_task(self._add_odds(reply, ctx, proposal)))
            task.add_done_callback(self.running.discard)

    async def take(self, reply: Reply, shown: str, *wish: str, is_starting: bool) -> None:
        """Start the mission whose fingerprint is `shown`, or else keep it among the campaign's own."""
        await check_can_post(reply.interaction)
        ctx, wanted = await self._take_over(reply), screens.read_wish(*wish)
        rules, referee = screens.rules_to_generate(ctx), self._dispatcher.referee
        plan = await asyncio.to_thread(rules.generate, rules.library(ctx.snapshot.campaign.game), wanted)
        if fingerprint(plan) != shown:
            raise Refusal(say("new-mission-changed"))

        def write(turn: Turn[Any]) -> None:
            check_gm(turn.table, turn.user)
            if is_starting:
                _start(turn, rules, plan)
            else:
                library.add(turn, rules.as_content(f"new-{shown}", plan))

        played = await referee.write_entry(reply.channel, reply.user, "new-mission", write)
        await self._dispatcher.tell(reply, played, in_public=False)

    async def stop_all(self) -> None:
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)

    async def _take_over(self, reply: Reply) -> ScreenContext:
        """The GM's last mission is rehearsed no further. Cancelling its task would kill a worker process."""
        ctx = await self._dispatcher.load_context(reply)
        self._awaiting_odds.pop((reply.channel, reply.user), None)
        return ctx

    async def _add_odds(self, reply: Reply, ctx: ScreenContext, proposal: Proposal) -> None:
        work = partial(self._dispatcher.referee.workers.run_in_background, with_rules, type(ctx.rules))
        key, runs = (reply.channel, reply.user), list[Run]()
        odds: list[Label] = [say("new-mission-too-slow")]
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(screens.SECONDS):
                    setup = await work(_set_up, ctx.snapshot.row.state, proposal.wish)
                    while len(runs) < screens.RUNS and self._awaiting_odds.get(key) is reply:
                        runs += await work(play_runs, setup, [len(runs) + 1])
            odds = await work(_odds, setup, runs) if runs else odds
        except Refusal as refusal:
            odds = [refusal.reason]
        except Exception:
            odds = [say("fault", reference=report_fault(f"A new mission's odds in channel {reply.channel}"))]
        if self._awaiting_odds.get(key) is reply:
            del self._awaiting_odds[key]
            await self._rehearsals.edit(reply, screens.proposal_screen(ctx, proposal, odds))


def _start(turn: Turn[Any], rules: Generator, plan: MissionPlan) -> None:
    if turn.table.is_archived:
        raise Refusal(say("archived"))
    if rules.current_mission(turn.game):
        raise Refusal(say("mission-under-way"))
    if not rules.can_deploy(turn.public_view()):
        raise Refusal(say("new-mission-nobody-fit"))
    play(turn, partial(rules.start_generated, turn, plan))


def _propose(rules: Generator, state: str, wish: Wish, language: Language) -> Proposal:
    sandbox = Sandbox(rules, state, "")
    held, difficulty = rules.generator_library(sandbox.game), sandbox.campaign.table.option(Difficulty)
    plan, squad = rules.generate(held, wish), len(rules.characters(rules.public_view(sandbox.game))) or SQUAD
    lines, png = list(describe(held, wish, plan, squad, difficulty)), None
    if rules.has_map:
        own = held.without(held.built_in()).model_copy(update={"missions": {LATEST: plan}})
        png = paint(preview(rules, own, LATEST, Translator(rules.catalogue, language), squad, difficulty))
    return Proposal(wish, plan.name, lines, png, fingerprint(plan))


def _set_up(rules: Generator, state: str, wish: Wish) -> Setup:
    sandbox = Sandbox(rules, state, "")
    content = rules.as_content(LATEST, rules.generate(rules.library(sandbox.game), wish))
    sandbox.enter(partial(rules.add_content, content=content))
    return of_campaign(rules, sandbox.campaign.model_dump_json(), LATEST, wish.seed)


def _odds(rules: Generator, setup: Setup, runs: list[Run]) -> list[Label]:
    return list(odds_lines(Results(rules, setup, runs)))
