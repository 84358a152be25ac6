"""Reading the public story out of the journal. It is read backwards: undo patches give the earlier states."""

import asyncio
import zlib
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from markupsafe import Markup
from pydantic_core import from_json, to_json

from bot.chronicle.figures import ColumnChart, Figure, Map, ScenePicture
from bot.chronicle.markup import HtmlWriter
from bot.chronicle.tracks import TrackHistory
from bot.engine.display.events import Block, Call, Change, Chart, Illustration, Offer, Title, Unit
from bot.engine.journal.patch import apply_steps
from bot.engine.journal.upgrading import load
from bot.engine.moves.ruleset import AnyRuleset, Status
from bot.engine.text.labels import Text, say
from bot.screens.card import card_footer, split_title
from bot.snapshot import JournalEntry, Snapshot
from db import models, store

_BATCH = 200


@dataclass(slots=True)
class Card:
    """One journal entry's public part."""

    title: Markup
    footer: str
    is_scene: bool
    paragraphs: Sequence[tuple[str, Markup]]
    figures: Sequence[Figure]


@dataclass(slots=True)
class Stage:
    """A round, block, phase or global turn."""

    heading: Markup
    parts: Sequence[Card | Map]


@dataclass(slots=True)
class Chapter:
    """A mission, or the time between two."""

    title: Text | None
    is_mission: bool
    stages: Sequence[Stage]
    span: tuple[int, int]
    """How many cards come after its start, and after its end."""
    dates: Sequence[int]
    """Of its first and last cards, if it has any."""


@dataclass(slots=True)
class Story:
    chapters: list[Chapter] = field(default_factory=list)
    tracks: TrackHistory = field(default_factory=TrackHistory)
    cards: int = 0
    figures: list[Figure] = field(default_factory=list)

    @property
    def missions(self) -> list[tuple[int, int]]:
        return [chapter.span for chapter in self.chapters if chapter.is_mission]


class Step(NamedTuple):
    """A journal entry, with the patch that leads to the state before it."""

    entry: JournalEntry
    undo_patch: str
    move: str = ""

    @classmethod
    def of(cls, row: models.Entry) -> "Step":
        return cls(JournalEntry.of(row), row.way_back, row.move)


async def read_story(snapshot: Snapshot, html: HtmlWriter) -> Story:
    reader = await asyncio.to_thread(_Reader, snapshot.rules, snapshot.row.state, html)
    async for batch in _not_undone(snapshot.row):
        await asyncio.to_thread(reader.read, map(Step.of, batch))
    return _in_order(reader.story)


def story_of(rules: AnyRuleset, state: str, steps: Sequence[Step], html: HtmlWriter) -> Story:
    """From a journal in memory, whose `steps` are numbered from 1 and lead to `state`."""
    reader = _Reader(rules, state, html)
    reader.read(reversed(steps))
    return _in_order(reader.story)


def _in_order(story: Story) -> Story:
    missions = 0
    story.chapters.reverse()
    story.figures.reverse()
    for chapter in story.chapters:
        missions += chapter.is_mission
        default = (
            say("chronicle-mission", number=missions) if chapter.is_mission else say("chronicle-between")
        )
        chapter.title = chapter.title or default
    return story


async def _not_undone(row: models.Campaign) -> AsyncIterator[list[models.Entry]]:
    """The opening entry and all that have not been undone, latest first, without undos and reminders."""
    before, link = row.version + 1, row.undoable
    while found := await store.entries(row, None, limit=_BATCH, before=before):
        batch = []
        for entry in reversed(found):
            # The query skips entries with no events, but their undo patches are needed.
            while link > entry.number and (silent := await store.entry(row, link)):
                batch.append(silent)
                link = silent.below
            if entry.number in (link, 1):
                batch.append(entry)
                link = entry.below
        yield batch
        before = found[0].number


class _Reader:
    """Builds the story from its end to its start, so its lists are in reverse order."""

    def __init__(self, rules: AnyRuleset, state: str, html: HtmlWriter) -> None:
        self.rules, self.html, self.story = rules, html, Story()
        self.document: dict[str, Any] = from_json(state)
        self.stages: list[Stage] = []
        self.dates: list[int] = []
        self.chapter_end = self.stage_end = 0
        self._note_players()
        self.parts: list[Card | Map] = []
        self._map(self._read_state()[1], "chronicle-map-now")

    def read(self, steps: Iterable[Step]) -> None:
        for step in steps:
            blocks = [block for block in step.entry.public_blocks if not isinstance(block, Call | Offer)]
            if step.entry.number in (self.document["began"], 1):
                self._stage_boundary(step, blocks)
            else:
                self._step_back(step)
                self._card(step, blocks)

    def _stage_boundary(self, step: Step, blocks: Sequence[Block]) -> None:
        """The card goes in the new stage if it starts a mission or has its title, and else in the old."""
        after, state = self._read_state()
        if self.story.cards:
            self._map(state, "chronicle-map-start")
        self._step_back(step)
        before: Status | None = after if step.undo_patch else None
        # Loading a state is slow, so it is skipped past round 1, where no mission can start or end.
        if before and (after.round or 0) <= 1:
            before, state = self._read_state(chart=False)
        launches = after.round is not None and (
            before is None or before.round is None or before.round > after.round
        )
        is_first = launches or before is None
        opens = is_first or blocks[:1] == [Title(after.title)]
        ends = before is not None and before.round is not None and (launches or after.round is None)
        if opens and blocks != [Title(after.title)]:
            self._card(step, blocks)
        self._close_stage(after)
        if is_first or ends:
            self._close_chapter(after, _mission_title(blocks, after) if launches else None)
        if not opens:
            self._card(step, blocks)
        if ends:
            self._map(state, "chronicle-map-end")

    def _step_back(self, step: Step) -> None:
        if step.undo_patch:
            apply_steps(self.document, from_json(step.undo_patch))
            self._note_players()

    def _note_players(self) -> None:
        table, names = self.document["table"], self.html.names
        names.setdefault(table["gm"], say("chronicle-gm"))
        names.update((int(user), name) for user, name in table.get("co_gms", {}).items())
        for user, player in table["players"].items():
            names[int(user)] = player["name"]
            self.story.tracks.ids.update(player["characters"])

    def _read_state(self, *, chart: bool = True) -> tuple[Status, bytes]:
        state = to_json(self.document)
        view = self.rules.public_view(load(self.rules, state.decode()).game)
        if chart:
            self.story.tracks.ids.update(self.rules.characters(view))
            for unit in self.rules.units(view):
                self.story.tracks.note(unit, self.story.cards)
        return self.rules.status(view), state

    def _map(self, state: bytes, caption: str) -> None:
        if self.rules.draws:
            self.parts.append(figure := Map(zlib.compress(state, 1), caption))
            self.story.figures.append(figure)

    def _card(self, step: Step, blocks: Sequence[Block]) -> None:
        if not blocks:
            return
        html, (title, body) = self.html, split_title(blocks)
        figures: list[Figure] = []
        for block in reversed(body):
            if isinstance(block, Unit | Change):
                self.story.tracks.note(block.after if isinstance(block, Change) else block, self.story.cards)
            elif isinstance(block, Chart | Illustration):
                figures.append(
                    ColumnChart(block) if isinstance(block, Chart) else ScenePicture(step.entry.illustration)
                )
        footer = f"{card_footer(step.entry.number)} · {html.day_and_time(step.entry.at)}"
        paragraphs = [html.paragraph(block) for block in body]
        self.parts.append(Card(html(title), footer, step.move == "scene", paragraphs, figures[::-1]))
        self.story.figures += figures
        self.story.cards += 1
        self.dates = [step.entry.at, self.dates[-1] if self.dates else step.entry.at]

    def _close_stage(self, status: Status) -> None:
        is_latest = not (self.stages or self.story.chapters)
        if self.story.cards > self.stage_end or is_latest:
            self.stages.append(Stage(self.html(status.title), self.parts[::-1]))
        self.parts, self.stage_end = [], self.story.cards

    def _close_chapter(self, status: Status, title: Text | None) -> None:
        if self.stages:
            span = self.story.cards, self.chapter_end
            self.story.chapters.append(
                Chapter(title, status.round is not None, self.stages[::-1], span, self.dates)
            )
        self.stages, self.dates, self.chapter_end = [], [], self.story.cards


def _mission_title(blocks: Sequence[Block], status: Status) -> Text | None:
    """The last title on the card that starts a mission, other than the round's own."""
    titles = [block.title for block in blocks if isinstance(block, Title) and block.title != status.title]
    return titles[-1] if titles else None
