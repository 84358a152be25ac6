"""Reading the public story out of the journal. It is read backwards: undo patches give the earlier states."""

import asyncio
import zlib
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup
from pydantic_core import from_json, to_json

from bot.chronicle.figures import ColumnChart, Figure, Map, Portrait, ScenePicture
from bot.chronicle.markup import HtmlWriter
from bot.chronicle.parts import Card, Chapter, Death, Highlight, Part, Speech, Stage, Story, folded
from bot.engine.display.events import (
    Block,
    Call,
    Change,
    Chart,
    Illustration,
    Line,
    Offer,
    Prose,
    Title,
    Unit,
)
from bot.engine.display.summary import headline
from bot.engine.journal.patch import apply_steps
from bot.engine.journal.upgrading import load
from bot.engine.moves.ruleset import AnyRuleset, Status
from bot.engine.moves.viewer import Viewer
from bot.engine.text.labels import Text, say
from bot.screens.card import card_footer, split_title
from bot.snapshot import JournalEntry, Snapshot, prose_of
from db import models, store
from db.story import all_passages

_BATCH = 200
_AT_START = "chronicle-map-start"
_LAST_WORDS = 400
"""Characters. A longer post is not repeated in the roll of the fallen."""
_HIGHLIGHTS = {
    "briefing": "briefing",
    "debrief": "result",
    "debrief-success": "goal",
    "debrief-failure": "goal",
    "debrief-withdrawal": "goal",
    "goal-done": "goal",
    "goal-missed": "goal",
}
"""The messages that are shown outside their folded cards, and as what."""


class Step(NamedTuple):
    """A journal entry, with the patch that leads to the state before it."""

    entry: JournalEntry
    undo_patch: str
    move: str = ""

    @classmethod
    def of(cls, row: models.Entry) -> "Step":
        return cls(JournalEntry.of(row), row.undo_patch, row.move)


async def read_story(snapshot: Snapshot, html: HtmlWriter) -> Story:
    passages = [each async for batch in all_passages(snapshot.row) for each in batch if each.text]
    reader = await asyncio.to_thread(_Reader, snapshot.rules, snapshot.row.state, html, passages)
    async for batch in _not_undone(snapshot.row):
        await asyncio.to_thread(reader.read, map(Step.of, batch))
    return await asyncio.to_thread(_in_order, reader.story)


def story_of(rules: AnyRuleset, state: str, steps: Sequence[Step], html: HtmlWriter) -> Story:
    """From a journal in memory, whose `steps` are numbered from 1 and lead to `state`."""
    reader = _Reader(rules, state, html)
    reader.read(reversed(steps))
    return _in_order(reader.story)


def _in_order(story: Story) -> Story:
    missions = 0
    story.chapters.reverse()
    for number, chapter in enumerate(story.chapters, 1):
        missions += chapter.is_mission
        default = (
            say("chronicle-mission", number=missions) if chapter.is_mission else say("chronicle-between")
        )
        chapter.title = chapter.title or default
        for at, stage in enumerate(chapter.stages, 1):
            for part in stage.parts:
                story.figures += (
                    [part] if isinstance(part, Map) else part.figures if isinstance(part, Card) else []
                )
            stage.parts = list(folded(stage.parts))
            for death in (part for part in stage.parts if isinstance(part, Death)):
                known = story.tracks.characters.get(death.character)
                death.name = known.name if known else say("chronicle-someone")
                death.chapter, death.stage = number, at
                story.fallen.append(death)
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

    def __init__(
        self, rules: AnyRuleset, state: str, html: HtmlWriter, passages: Iterable[models.Passage] = ()
    ) -> None:
        self.rules, self.html, self.story = rules, html, Story()
        self.document: dict[str, Any] = from_json(state)
        self.stages: list[Stage] = []
        self.dates: list[int] = []
        self.chapter_end = self.stage_end = self.stage_ended_at = 0
        self._note_players()
        self.parts: list[Part] = []
        self.passages = sorted(passages, key=lambda each: (each.number, each.at, each.post_id or 0))
        self.own_prose: list[models.Passage] = []
        """The passages that were kept with the entry being read."""
        self.portraits: set[str] = set()
        latest = Viewer(rules, load(rules, state), 0)
        self.story.personas = latest.table.personas
        html.use_genders(latest.genders())
        for persona in latest.table.personas.values():
            self._need_portrait(persona.portrait)
        self.accounted_for = set(latest.characters)
        """The characters who are alive at the end, or whose deaths have been placed."""
        self.gone: set[str] = set()
        """Those who are dead in the state that was read last. The retired are not: they lose their seats."""
        self._map(self._read_state()[1], "chronicle-map-now")

    def read(self, steps: Iterable[Step]) -> None:
        for step in steps:
            blocks = [block for block in step.entry.public_blocks if not isinstance(block, Call | Offer)]
            self._take_passages(step.entry.number)
            if step.entry.number in (self.document["began"], 1):
                self._stage_boundary(step, blocks)
            else:
                self._step_back(step)
                self._card(step, blocks)

    def _take_passages(self, number: int) -> None:
        """Tell the posts that follow this entry. Prose that was kept with an undone move is dropped."""
        self.own_prose = []
        while self.passages and self.passages[-1].number >= number:
            passage = self.passages.pop()
            if passage.source == models.Source.POST:
                self._speech(prose_of(passage), is_outdated=passage.is_outdated)
                self._count(passage.at)
            elif passage.number == number:
                self.own_prose.append(passage)

    def _stage_boundary(self, step: Step, blocks: Sequence[Block]) -> None:
        """The card goes in the new stage if it starts a mission or has its title, and else in the old."""
        gone_by_the_end = self.gone
        after, state = self._read_state()
        self._tell_deaths(gone_by_the_end - self.gone, step.entry.at)
        if self.story.cards:
            self._map(state, _AT_START)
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
        if opens:
            self._card(step, [] if blocks == [Title(after.title)] else blocks)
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
            for character in player["characters"]:
                self.story.players.setdefault(character, player["name"])

    def _read_state(self, *, chart: bool = True) -> tuple[Status, bytes]:
        state = to_json(self.document)
        view = self.rules.public_view(load(self.rules, state.decode()).game)
        if chart:
            living, players = self.rules.characters(view), self.document["table"]["players"].values()
            self.gone = {id for player in players for id in player["characters"] if id not in living}
            self.story.tracks.ids.update(living)
            for unit in self.rules.units(view):
                self.story.tracks.note(unit, self.story.cards)
        return self.rules.status(view), state

    def _map(self, state: bytes, caption: str) -> None:
        if self.rules.draws:
            self.parts.append(Map(zlib.compress(state, 1), caption))

    def _tell_deaths(self, characters: set[str], began_at: int) -> None:
        """They go at the end of the stage in which they happened, before its map and the mission's result."""
        told = (at for at, part in enumerate(self.parts) if not isinstance(part, Map | Highlight))
        end = next(told, len(self.parts))
        deaths = sorted(characters - self.accounted_for)
        self.parts[end:end] = [Death(character, self.stage_ended_at or began_at) for character in deaths]
        self.accounted_for |= characters

    def _need_portrait(self, key: str) -> None:
        if key and key not in self.portraits:
            self.portraits.add(key)
            self.story.figures.append(Portrait(key))

    def _speech(self, prose: Prose, *, is_outdated: bool = False) -> None:
        portrait, text = (
            prose.portrait or self.story.portrait_of(prose.character),
            self.html.prose(prose.text),
        )
        self._need_portrait(portrait)
        self.parts.append(Speech(text, prose.speaker, portrait, is_outdated))
        if prose.character:
            self.story.last_words.setdefault(prose.character, text * (len(prose.text) <= _LAST_WORDS))

    def _count(self, at: int) -> None:
        self.story.cards += 1
        self.stage_ended_at = self.stage_ended_at or at
        self.dates = [at, self.dates[-1] if self.dates else at]

    def _card(self, step: Step, blocks: Sequence[Block]) -> None:
        """An entry's prose, then its card, and then the card's highlights."""
        speeches = [block for block in blocks if isinstance(block, Prose) and block.speaker]
        rest = [block for block in blocks if block not in speeches]
        for block in reversed(rest):
            line = block.line if isinstance(block, Line) else block.title if isinstance(block, Title) else ""
            if isinstance(line, Text) and line.key in _HIGHLIGHTS:
                self.parts.append(Highlight(_HIGHLIGHTS[line.key], self.html(line)))
        # A speech's title says only who speaks.
        if rest[bool(speeches) :]:
            self.parts.append(self._as_card(step, rest))
        for speech in reversed(speeches):
            self._speech(speech)
        for passage in self.own_prose:
            self._speech(prose_of(passage), is_outdated=passage.is_outdated)
        if blocks or self.own_prose:
            self._count(step.entry.at)

    def _as_card(self, step: Step, blocks: Sequence[Block]) -> Card:
        html, (title, body) = self.html, split_title(blocks)
        figures: list[Figure] = []
        for block in reversed(body):
            if isinstance(block, Unit | Change):
                self.story.tracks.note(block.after if isinstance(block, Change) else block, self.story.cards)
            elif isinstance(block, Chart | Illustration) and step.move != "set-portrait":
                figures.append(
                    ColumnChart(block) if isinstance(block, Chart) else ScenePicture(step.entry.illustration)
                )
        footer = f"{card_footer(step.entry.number)} · {html.day_and_time(step.entry.at)}"
        paragraphs = [html.paragraph(block) for block in body]
        shown = Markup() if title == say("scene-untitled") else html(title)
        return Card(shown, footer, step.move == "scene", paragraphs, figures[::-1], html(headline(blocks)))

    def _close_stage(self, status: Status) -> None:
        is_latest = not (self.stages or self.story.chapters)
        stage = Stage(self.html(status.title), self.parts[::-1], status.round)
        if status.round is not None and self.stages and self.stages[-1].round == status.round:
            # A round's blocks or phases are told as one, under one map.
            later = [
                p for p in self.stages.pop().parts if not (isinstance(p, Map) and p.caption == _AT_START)
            ]
            heading = self.html(say("chronicle-round", number=status.round))
            self.stages.append(Stage(heading, [*stage.parts, *later], status.round))
        elif self.story.cards > self.stage_end or is_latest:
            self.stages.append(stage)
        self.parts, self.stage_end, self.stage_ended_at = [], self.story.cards, 0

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
