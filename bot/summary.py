"""A campaign's name, language and GMs, read without its ruleset and even if its state is damaged."""

from contextlib import suppress
from dataclasses import dataclass

from pydantic_core import from_json

from bot.engine.display.events import Call
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language, Refusal, say
from bot.snapshot import JournalEntry
from db import models, store

_SEATING_A_HEAD_GM = ("create", "import", "rescue", "hand-over", "change-organiser")
_READ = ("name", "language", "gm", "gm_name", "co_gms", "bot_is_gm")


@dataclass(frozen=True, slots=True)
class Summary:
    row: models.Campaign
    table: Table
    """Only its name, language and GMs are filled in."""

    @classmethod
    async def of(cls, row: models.Campaign) -> "Summary":
        with suppress(ValueError, LookupError, TypeError):
            stored = from_json(row.state, allow_partial=True)["table"]
            return cls(row, Table.model_validate({key: stored[key] for key in _READ if key in stored}))
        return cls(row, Table(name=f"#{row.id}", language=Language.EN, gm=await _head_gm_in_journal(row)))

    @classmethod
    async def in_channel(cls, channel: int) -> "Summary":
        row = await store.load(channel)
        if row is None:
            raise Refusal(say("no-campaign"))
        return await cls.of(row)


async def _head_gm_in_journal(row: models.Campaign) -> int:
    """0 if the journal does not say."""
    entry = await store.last_entry_of(row, _SEATING_A_HEAD_GM)
    if entry and entry.move in ("hand-over", "change-organiser"):
        blocks = (event.block for event in JournalEntry.of(entry).record.events)
        return next((block.user for block in blocks if isinstance(block, Call)), 0)
    return (entry and entry.user_id) or 0
