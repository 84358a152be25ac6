"""Reading the public story out of the journal. It is read backwards, as earlier states come from undoing."""

import asyncio
import zlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json, to_json

from bot.chronicle.figures import Columns, Figure, Map, Scene
from bot.chronicle.markup import Scribe
from bot.chronicle.tracks import Cast
from bot.engine.display.events import Block, Call, Change, Chart, Illustration, Offer, Title, Unit
from bot.engine.journal.patch import apply_steps
from bot.engine.journal.upgrading import load
from bot.engine.moves.ruleset import Status
from bot.engine.text.labels import Text, say
from bot.screens.card import card_footer, split_title
from bot.snapshot import JournalEntry, Snapshot
from db import models, store

_BATCH = 200

Part = bytes | Figure
"""Finished HTML, or a place for a picture if there is room for it."""


@dataclass(slots=True)
class Stage:
    """A round, block, phase or global turn."""

    heading: str
    """As HTML."""
    parts: Sequence[Part]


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
    cast: Cast = field(default_factory=Cast)
    cards: int = 0


async def read_story(snapshot: Snapshot, scribe: Scribe) -> Story:
    reader = await asyncio.to_thread(_Reader, snapshot, scribe)
    async for batch in _standing(snapshot.row):
        await asyncio.to_thread(reader.read, batch)
    reader.story.chapters.reverse()
    return reader.story


async def _standing(row: models.Campaign) -> AsyncIterator[list[models.Entry]]:
    """The opening entry and all that have not been undone, latest first, without undos and reminders."""
    before, link = row.version + 1, row.undoable
    while found := await store.entries(row, None, limit=_BATCH, before=before):
        batch = []
        for entry in reversed(found):
            # An entry that says nothing is not among those found, but it changed the state.
            while link > entry.number and (silent := await store.entry(row, link)):
                batch.append(silent)
                link = silent.below
            if entry.number in (link, 1):
                batch.append(entry)
                link = entry.below
        yield batch
        before = found[0].number


class _Reader:
    """Its lists grow from the end of the story towards its start."""

    def __init__(self, snapshot: Snapshot, scribe: Scribe) -> None:
        self.rules, self.scribe, self.story = snapshot.rules, scribe, Story()
        self.document: dict[str, Any] = from_json(snapshot.row.state)
        self.stages: list[Stage] = []
        self.dates: list[int] = []
        self.chapter_end = self.stage_end = 0
        self._meet_the_table()
        self.parts: list[Part] = []
        self._map(self._look()[1], "chronicle-map-now")

    def read(self, entries: Sequence[models.Entry]) -> None:
        for entry in entries:
            blocks = [event.block for event in JournalEntry.of(entry).record.events if event.to == "all"]
            blocks = [block for block in blocks if not isinstance(block, Call | Offer)]
            if entry.number in (self.document["began"], 1):
                self._turning_point(entry, blocks)
            else:
                self._step_back(entry)
                self._card(entry, blocks)

    def _turning_point(self, entry: models.Entry, blocks: list[Block]) -> None:
        """A card that starts a mission, or is named for the new stage, opens it. Others end the last."""
        after, state = self._look()
        if self.story.cards:
            self._map(state, "chronicle-map-start")
        self._step_back(entry)
        before: Status | None = after if entry.way_back else None
        # Past its first round, a mission neither starts nor ends here, and reading a state is the slow part.
        if before and (after.round or 0) <= 1:
            before, state = self._look(chart=False)
        launches = after.round is not None and (
            before is None or before.round is None or before.round > after.round
        )
        is_first = launches or before is None
        opens = is_first or blocks[:1] == [Title(after.title)]
        ends = before is not None and before.round is not None and (launches or after.round is None)
        if opens and blocks != [Title(after.title)]:
            self._card(entry, blocks)
        self._close_stage(after)
        if is_first or ends:
            self._close_chapter(after, _mission_title(blocks, after) if launches else None)
        if not opens:
            self._card(entry, blocks)
        if ends:
            self._map(state, "chronicle-map-end")

    def _step_back(self, entry: models.Entry) -> None:
        if entry.way_back:
            apply_steps(self.document, from_json(entry.way_back))
            self._meet_the_table()

    def _meet_the_table(self) -> None:
        table, names = self.document["table"], self.scribe.names
        names.setdefault(table["gm"], say("chronicle-gm"))
        names.update((int(user), name) for user, name in table.get("co_gms", {}).items())
        for user, player in table["players"].items():
            names[int(user)] = player["name"]
            self.story.cast.ids.update(player["characters"])

    def _look(self, *, chart: bool = True) -> tuple[Status, bytes]:
        state = to_json(self.document)
        view = self.rules.public_view(load(self.rules, state.decode()).game)
        if chart:
            self.story.cast.ids.update(self.rules.characters(view))
            for unit in self.rules.units(view):
                self.story.cast.note(unit, self.story.cards)
        return self.rules.status(view), state

    def _map(self, state: bytes, caption: str) -> None:
        if self.rules.draws:
            self.parts.append(Map(zlib.compress(state, 1), caption))

    def _card(self, entry: models.Entry, blocks: Sequence[Block]) -> None:
        if not blocks:
            return
        scribe, (title, body) = self.scribe, split_title(blocks)
        figures: list[Figure] = []
        for block in reversed(body):
            if isinstance(block, Unit | Change):
                self.story.cast.note(block.after if isinstance(block, Change) else block, self.story.cards)
            elif isinstance(block, Chart | Illustration):
                figures.append(Columns(block) if isinstance(block, Chart) else Scene(entry.number))
        kind = " class=scene" if entry.move == "scene" else ""
        head = (
            f"<h4>{scribe(title)}</h4><small>{card_footer(entry.number)} · {scribe.moment(entry.at)}</small>"
        )
        html = f"<article{kind}><header>{head}</header>{scribe.paragraphs(body)}".encode()
        self.parts += [b"</article>\n", *figures, html] if figures else [html + b"</article>\n"]
        self.story.cards += 1
        self.dates = [entry.at, self.dates[-1] if self.dates else entry.at]

    def _close_stage(self, status: Status) -> None:
        is_latest = not (self.stages or self.story.chapters)
        if self.story.cards > self.stage_end or is_latest:
            self.stages.append(Stage(self.scribe(status.title), self.parts[::-1]))
        self.parts, self.stage_end = [], self.story.cards

    def _close_chapter(self, status: Status, title: Text | None) -> None:
        if self.stages:
            span = self.story.cards, self.chapter_end
            self.story.chapters.append(
                Chapter(title, status.round is not None, self.stages[::-1], span, self.dates)
            )
        self.stages, self.dates, self.chapter_end = [], [], self.story.cards


def _mission_title(blocks: Sequence[Block], status: Status) -> Text | None:
    """A mission is named by the card that starts it, which may also end a turn or announce a round."""
    titles = [block.title for block in blocks if isinstance(block, Title) and block.title != status.title]
    return titles[-1] if titles else None
