"""One run of a rehearsal as a chronicle. The run is played again, this time with a journal."""

import asyncio
from typing import Any

from bot.chronicle import render
from bot.chronicle.figures import ChosenFigures
from bot.chronicle.markup import HtmlWriter
from bot.chronicle.story import Step, story_of
from bot.engine.journal.entry import undo_patch
from bot.engine.journal.record import Record
from bot.engine.play.flow import show_changes
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Language, say
from bot.kit.rehearsal.runner import play_run
from bot.kit.rehearsal.sandbox import Action, Rules, Sandbox
from bot.kit.rehearsal.setup import Setup
from bot.snapshot import JournalEntry

_PICTURE_BYTES = 3 * 2**20


class _RecordingSandbox(Sandbox):
    def __init__(self, rules: Rules, state: str, seed: str, now: int) -> None:
        super().__init__(rules, state, seed)
        self.now, self.state = now, ""
        self.steps: list[Step] = []

    def enter(self, action: Action, user: int | None = None) -> Turn[Any]:
        units = self.rules.units(self.rules.public_view(self.game))
        turn = super().enter(action, user)
        show_changes(turn, units)
        before, self.state = self.state, self.campaign.model_dump_json()
        entry = JournalEntry(turn.number, self.now, user, Record(turn.events))
        self.steps.append(Step(entry, before and undo_patch(self.state, before)))
        return turn


def chronicle_of_run(rules: Rules, setup: Setup, number: int, language: Language, now: int) -> bytes:
    """It runs an event loop of its own, so call it from the command line or in a worker process."""
    sandbox = _RecordingSandbox(rules, setup.state, setup.dice_seed(number), now)
    play_run(sandbox, setup, number)
    html = HtmlWriter(rules.catalogue, language, "UTC")
    story, figures = story_of(rules, sandbox.state, sandbox.steps, html), ChosenFigures(rules, html)
    asyncio.run(figures.choose(story.figures, _PICTURE_BYTES))
    report = rules.standing(sandbox.game)
    assert report
    return render(
        say("rehearsal-run", name=report.name, number=str(number)), story, figures, html, unfolded=True
    )
