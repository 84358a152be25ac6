"""A campaign as the database holds it."""

import logging
from dataclasses import dataclass
from typing import Any

from bot.engine.display.events import Audience, Block, Event, Roll, Title
from bot.engine.journal.record import Record
from bot.engine.journal.upgrading import load
from bot.engine.moves.declaration import By, Move
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.moves.viewer import Viewer
from bot.engine.state.campaign import Campaign
from bot.engine.text.labels import Refusal, say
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
        if not self.campaign.table.is_gm(user):
            if entry.user_id != user:
                raise Refusal(say("undo-not-yours"))
            record, move = JournalEntry.of(entry).record, self.rules.moves.get(entry.move)
            # Older entries lack `by_gm`. They count as a GM's if the move is, or if the user has no seat.
            is_players = move and move.by is not By.GM and user in self.campaign.table.players
            if record.by_gm or not (is_players or (move and self._is_organisers(move, user))):
                raise Refusal(say("undo-made-as-gm"))
            if record.sealed:
                # Dice that only the GM saw would tell of a hidden unit, so they get the vaguer reason.
                has_rolled = any(e.to == "all" and isinstance(e.block, Roll) for e in record.events)
                raise Refusal(say("undo-sealed" if has_rolled else "undo-saw-more"))
        return entry

    def _is_organisers(self, move: Move, user: int) -> bool:
        return move.organiser and self.campaign.table.is_organiser(user)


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
