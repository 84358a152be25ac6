"""A campaign as the database holds it."""

import logging
from dataclasses import dataclass
from typing import Any

from bot.engine.display.events import Audience, Block, Event, Roll, Title
from bot.engine.journal.record import Record
from bot.engine.journal.upgrading import load
from bot.engine.moves.declaration import By
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.moves.viewer import Viewer
from bot.engine.state.campaign import Campaign
from bot.engine.text.labels import Refusal, Text, say
from db import models, store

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
        table, record, move = (
            self.campaign.table,
            JournalEntry.of(entry).record,
            self.rules.moves.get(entry.move),
        )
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

    @classmethod
    def of(cls, entry: models.Entry) -> "JournalEntry":
        try:
            record = Record.load(entry.record)
        except ValueError:
            log.warning("Entry %d cannot be read, and is shown as damaged", entry.number)
            audience: Audience = "all" if entry.readers == store.EVERYONE else "gm"
            record = Record([Event(Title(say("entry-unreadable")), audience)], sealed=True)
        return cls(entry.number, entry.at, entry.user_id, record)
