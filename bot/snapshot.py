"""A campaign as the database holds it."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.engine.display.events import Audience, Block, Event, Illustration, Prose, Roll, Title
from bot.engine.journal.record import Record
from bot.engine.journal.upgrading import load
from bot.engine.moves.declaration import By
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.moves.viewer import Viewer
from bot.engine.state.campaign import Campaign
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Refusal, Text, say
from db import models, store, story

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Snapshot:
    """A campaign's database row, with its ruleset and its parsed state."""

    row: models.Campaign
    rules: AnyRuleset
    campaign: Campaign[Any]

    @classmethod
    def of(cls, row: models.Campaign, rules: AnyRuleset) -> "Snapshot":
        return cls(row, rules, load(rules, row.state))

    def viewer(self, user: int) -> Viewer:
        return Viewer(self.rules, self.campaign, user)

    async def with_prose(self, rows: Sequence[models.Entry], *, posts: bool = True) -> list["JournalEntry"]:
        """These entries with their passages. Cards go without `posts`, which the channel has already."""
        passages = await story.passages_at(self.row, [row.number for row in rows]) if rows else []
        shown = [each for each in passages if posts or each.source == models.Source.FORM]
        return [
            JournalEntry.of(row).with_passages(p for p in shown if p.number == row.number) for row in rows
        ]

    async def picture_for(self, entry: "JournalEntry") -> bytes | None:
        """The entry's illustration, or else the portrait of its first speaker who has one."""
        prose = (block for block in entry.public_blocks if isinstance(block, Prose))
        portraits = (each.portrait or self.campaign.table.portrait_of(each.character) for each in prose)
        key = entry.illustration or next(filter(None, portraits), "")
        return await story.picture(self.row, key) if key else None

    async def portrait_of(self, character: str) -> bytes | None:
        key = self.campaign.table.portrait_of(character)
        return await story.picture(self.row, key) if key else None

    async def to_undo(self, user: int) -> models.Entry:
        """The entry that an undo takes back, if this user may do it."""
        entry = await store.entry(self.row, self.row.undoable)
        if entry is None:
            raise Refusal(say("undo-nothing"))
        table = self.campaign.table
        if not table.is_gm(user) and (reason := self._why_cannot_undo(entry, user)):
            raise Refusal(say("undo-without-gm") if table.bot_is_gm else reason)
        return entry

    def _why_cannot_undo(self, entry: models.Entry, user: int) -> Text | None:
        if entry.user_id != user:
            return say("undo-not-yours")
        table, record = self.campaign.table, JournalEntry.of(entry).record
        move = self.rules.moves.get(entry.move)
        # Older entries lack `by_gm`. They count as a GM's if the move is, or if the user has no seat.
        is_players = move and move.by is not By.GM and user in table.players
        is_organisers = move and move.organiser and table.is_organiser(user)
        if record.by_gm or not (is_players or is_organisers):
            return say("undo-made-as-gm")
        if record.sealed:
            # Dice that only the GM saw would tell of a hidden unit, so they get the vaguer reason.
            has_rolled = any(e.to == "all" and isinstance(e.block, Roll) for e in record.events)
            return say("undo-sealed" if has_rolled else "undo-saw-more")
        return None

    async def undone_with(self, entry: models.Entry, user: int) -> list[models.Entry]:
        """All that undoing the latest entry takes back, latest first: for a GM, the bot's whole turn."""
        first = self.campaign.table.is_gm(user) and self.campaign.bot_turn.first
        found = [entry]
        while 0 < first <= found[-1].below and (earlier := await store.entry(self.row, found[-1].below)):
            found.append(earlier)
        return found


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """A journal row with its record parsed. A damaged record reads as a placeholder."""

    number: int
    at: int
    user: int | None
    record: Record

    @property
    def public_blocks(self) -> list[Block]:
        return [event.block for event in self.record.events if event.to == "all"]

    @property
    def illustration(self) -> str:
        """The key of its picture, if it has one. Version 0.1 stored a picture under its entry's number."""
        names = (e.block.filename for e in self.record.events if isinstance(e.block, Illustration))
        name = next(names, "")
        return str(self.number) if name.startswith("picture.") else name

    def with_passages(self, passages: Iterable[models.Passage]) -> "JournalEntry":
        """A move's own prose goes under its title, and the posts that followed it go last."""
        events = list(self.record.events)
        for passage in (each for each in passages if each.text):
            if all(event.to != "all" for event in events):
                events.insert(0, Event(Title(say("group-story"))))
            titles = (at for at, e in enumerate(events, 1) if e.to == "all" and isinstance(e.block, Title))
            at = len(events) if passage.source == models.Source.POST else next(titles, 0)
            events.insert(at, Event(prose_of(passage)))
        return replace(self, record=replace(self.record, events=events))

    @classmethod
    def of(cls, entry: models.Entry) -> "JournalEntry":
        try:
            record = Record.load(entry.record)
        except ValueError:
            log.warning("Entry %d cannot be read, and is shown as damaged", entry.number)
            audience: Audience = "all" if entry.readers == store.EVERYONE else "gm"
            record = Record([Event(Title(say("entry-unreadable")), audience)], sealed=True)
        return cls(entry.number, entry.at, entry.user_id, record)


def prose_of(passage: models.Passage) -> Prose:
    return Prose(passage.text, passage.speaker, author=passage.author_id, character=passage.character)


def new_passage(snapshot: Snapshot, prose: Prose, source: models.Source, **details: int) -> models.Passage:
    """`details` are its entry's `number`, its time `at`, and its `post_id` if it is a post."""
    speaker = Translator(snapshot.rules.catalogue, snapshot.campaign.table.language)(prose.speaker)
    return models.Passage(
        campaign=snapshot.row,
        channel_id=snapshot.row.channel_id,
        author_id=prose.author,
        source=source.value,
        character=prose.character,
        speaker=speaker,
        text=prose.text,
        **details,
    )
