"""What a mission costs a table of three: `python -m tests.benchmarks.visits [RUNS] [RULESET [MISSION]]`.

Nobody looks in unless they are pinged. Then they press the first button of `/turn` until it has no more for
them, and that is one visit. A wait is a time when the game stands still until those pinged have looked in.

For comparison, the same turns are also made as single moves, with no standing answers, under a human GM who
accepts each of the bot's plans and suggestions.
"""

import asyncio
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from functools import partial

from bot.engine.dice import RandomDice
from bot.engine.journal.upgrading import load
from bot.engine.moves.choices import odds_of
from bot.engine.moves.confirming import warning_digest
from bot.engine.moves.declaration import WHO
from bot.engine.moves.draft import MoveInput
from bot.engine.play.flow import play
from bot.engine.play.request import Request
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language, say
from bot.kit.policy.turns.offers import Offer
from bot.kit.policy.turns.playing import end_phase
from bot.kit.rehearsal.setup import built_in_missions, of_new_squad
from bot.referee import Played, Referee
from bot.screens.context import ScreenContext
from bot.screens.controls import read
from bot.screens.pages.turn.overview import decisions, has_more_to_do, turn_screen
from bot.testkit import GM
from db.connection import database
from tests.benchmarks.tables import RULESETS

SQUAD = 3
_MOST_CLICKS = 30
"""In one visit. More means that the first button leads nowhere."""


class FirstButtonTable:
    def __init__(self, rules, channel, *, single_moves=False):
        self.rules, self.channel, self.single_moves = rules, channel, single_moves
        self.referee, self.tally, self.pinged, self.cards = Referee(), Counter(), {}, []
        self.visits = Counter()
        generator = random.Random(channel)
        self.referee.rulesets[rules.name] = rules
        self.referee.dice = lambda: RandomDice(generator)
        self.referee.workers.loop_limit = float("inf")

    async def play_mission(self, mission):
        """Gives the tally. A mission that stops with nobody pinged counts as stalled."""
        table = Table(name="Test", language=Language.EN, gm=GM)
        await self.referee.create(1, self.channel, self.rules, table, None)
        await self._note(await self._write(None, partial(self._start, mission)))
        self.cards.clear()
        while self.pinged and await self._is_on():
            self.tally["waits"] += 1
            for user in list(self.pinged):
                await self._visit(user)
        self.tally.update(stalled=await self._is_on(), cards=len(self.cards))
        # A player whose operative is down has no turn, and would flatter the mean.
        self.tally.update(visits=self.visits.total(), turns=len(self.visits))
        return self.tally

    def _start(self, mission, turn):
        turn.use(load(self.rules, of_new_squad(self.rules, mission, SQUAD).state))
        turn.campaign.salt = str(self.channel)
        turn.table.gm_away_until, turn.table.bot_is_gm = None, not self.single_moves
        turn.campaign.prompts.clear()
        play(turn, partial(self.rules.start_next_mission, turn, mission))

    async def _context(self, user):
        return ScreenContext(await self.referee.load(self.channel), user, Language.EN, self.referee.now())

    async def _is_on(self):
        round = (await self._context(GM)).viewer.status.round
        self.tally["rounds"] = max(self.tally["rounds"], round or 0)
        return round is not None

    async def _visit(self, user):
        del self.pinged[user]
        if await self._is_on() and user != GM:
            self.visits[user, self.tally["rounds"]] += 1
        for _ in range(_MOST_CLICKS):
            ctx = await self._context(user)
            if not await self._is_on() or not self._has_more(ctx):
                return
            control = read(turn_screen(ctx)[0].rows[0][0].control)
            move = self.rules.moves[control.move]
            self.tally["GM clicks"] += user == GM
            if self.single_moves and move.name == "play-turn":
                await self._make_singly(ctx, control.given(move))
            else:
                outcome = await self._make(ctx, move, control.given(move))
                assert isinstance(outcome, Played), outcome
            if user in self.pinged:
                return
        raise AssertionError(f"the first button leads nowhere: {turn_screen(ctx)[0]}")

    def _has_more(self, ctx):
        if self.single_moves:
            return decisions(ctx) or set(ctx.viewer.own) & set(ctx.viewer.status.awaited)
        return has_more_to_do(ctx)

    async def _make(self, ctx, move, given):
        stamp = ctx.snapshot.row.version
        request = Request(ctx.viewer.user, "", lambda _: MoveInput(move, given), stamp=stamp)
        outcome = await self.referee.play(self.channel, request)
        if warning := not isinstance(outcome, Played) and getattr(outcome, "draft", None):
            confirmed = replace(request, confirmed=warning_digest(odds_of(warning)))
            outcome = await self.referee.play(self.channel, confirmed)
        if isinstance(outcome, Played):
            await self._note(outcome)
        return outcome

    async def _make_singly(self, ctx, given):
        policy, unit, campaign = self.rules.policy, given[WHO], ctx.snapshot.campaign
        offer = Offer.load(given["plan"])
        for step in (step for step in offer.steps if step.phase == policy.phase(campaign.game)):
            await self._make(ctx, self.rules.moves[step.move], step.given | {WHO: unit})
        ctx = await self._context(ctx.viewer.user)
        is_unfinished = ctx.snapshot.campaign.began == campaign.began and unit in ctx.viewer.status.awaited
        if is_unfinished and not (offer.then_choose or decisions(ctx)):
            await self._note(await self._write(ctx.viewer.user, partial(self._end_turn, unit)))

    def _end_turn(self, unit, turn):
        turn.title(say("turn-passes", name=""))
        play(turn, partial(end_phase, turn, unit))

    def _write(self, user, action):
        return self.referee.write_entry(self.channel, user, "test", action)

    async def _note(self, played):
        """Count an entry's card and pings, and those of the entries that the bot then owes."""
        while played:
            if played.card:
                self.cards.append(played.card)
                self.pinged |= dict.fromkeys(played.card.pings)
            played = await self.referee.tick(self.channel)


async def main(runs=10, only_rules="", only_mission=""):
    print(f"{'Means for a mission':46}rounds  waits  visits each a round  cards a round  GM clicks  stalled")
    channels = iter(range(1, 10**6))
    with tempfile.TemporaryDirectory() as folder:
        async with database(f"sqlite://{folder}/visits.sqlite3"):
            for rules in (rules for name, rules in RULESETS.items() if only_rules in ("", name)):
                for mission in (id for id in built_in_missions(rules) if only_mission in ("", id)):
                    for single_moves in (True, False):
                        total = Counter()
                        for _ in range(int(runs)):
                            table = FirstButtonTable(rules, next(channels), single_moves=single_moves)
                            total.update(await table.play_mission(mission))
                        way = "single moves" if single_moves else "/turn"
                        _report(f"{rules.name} {mission}, {way}", total, int(runs))


def _report(name, total, runs):
    rounds = total["rounds"]
    print(
        f"{name:46}{rounds / runs:6.1f}{total['waits'] / runs:7.1f}{total['visits'] / total['turns']:21.2f}"
        f"{total['cards'] / rounds:15.1f}{total['GM clicks'] / runs:11.1f}{total['stalled']:9}",
        flush=True,
    )


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
