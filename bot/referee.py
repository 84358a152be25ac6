"""The one write path: buttons, commands and the clock all change a campaign here, before any posting."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.engine.dice import Dice, RandomDice
from bot.engine.journal.entry import (
    apply_undo_patch,
    in_stored_version,
    new_campaign,
    record_of,
    revert_to,
    start_action,
    undo_patch,
)
from bot.engine.moves.draft import Draft, MoveInput
from bot.engine.moves.params import Uploaded
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.play import clock
from bot.engine.play.flow import play_again, play_move
from bot.engine.play.request import Request, check_request, record_last_action
from bot.engine.play.timers import is_running, next_due, start_timers
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.gms import check_head_gm, make_head_gm
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language, Refusal, Text, joined, say
from bot.pictures import CAMPAIGN_MEGABYTES
from bot.screens.card import card
from bot.screens.screen import Screen
from bot.snapshot import JournalEntry, Snapshot, new_passage
from bot.summary import Summary
from bot.transfer import Export
from bot.workers import Workers
from db import models, store, story

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Played:
    """A request that was committed."""

    snapshot: Snapshot
    entry: JournalEntry
    card: Screen | None
    """None if the entry has nothing public."""
    draft: Draft | None = None


@dataclass(frozen=True, slots=True)
class Unfinished:
    """A request that needs more arguments, or confirming."""

    snapshot: Snapshot
    draft: Draft


@dataclass(frozen=True, slots=True)
class Refused:
    snapshot: Snapshot
    refusal: Refusal
    input: MoveInput | None


@contextmanager
def _unless_channel_is_taken() -> Iterator[None]:
    try:
        yield
    except store.Conflict:
        raise Refusal(say("campaign-exists")) from None


def _offices(table: Table) -> tuple[list[int], list[int]]:
    return table.gms, table.organisers


async def _check_room(row: models.Campaign, picture: Uploaded | None) -> None:
    if picture is None:
        return
    sizes = await story.picture_sizes(row)
    if picture.key not in sizes and sum(sizes.values()) + len(picture.data) > CAMPAIGN_MEGABYTES * 2**20:
        raise Refusal(say("pictures-full", limit=CAMPAIGN_MEGABYTES))


class Referee:
    def __init__(self) -> None:
        self.rulesets: dict[str, AnyRuleset] = {}
        self.now: Callable[[], int] = lambda: int(time.time())
        self.dice: Callable[[], Dice] = RandomDice
        self.workers = Workers()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self, channel: int) -> Snapshot:
        row = await store.load(channel)
        if row is None:
            raise Refusal(say("no-campaign"))
        if row.ruleset not in self.rulesets:
            raise Refusal(say("ruleset-missing", name=row.ruleset))
        try:
            return Snapshot.of(row, self.rulesets[row.ruleset])
        except (ValueError, LookupError, TypeError) as error:
            log.warning("The campaign in channel %d cannot be read: %r", channel, error)
            raise Refusal(say("campaign-unreadable")) from error

    async def language(self, channel: int) -> Language | None:
        row = await store.load(channel)
        return (await Summary.of(row)).table.language if row else None

    async def create(
        self, guild: int, channel: int, rules: AnyRuleset, table: Table, scenario: str | None
    ) -> Played:
        row = models.Campaign(channel_id=channel, guild_id=guild, ruleset=rules.name, state="")
        snapshot = Snapshot(row, rules, new_campaign(rules, table))
        turn = self._turn(snapshot, table.gm)
        start_action(scenario)(turn)
        with _unless_channel_is_taken():
            return await self._commit(snapshot, turn, "create", undoable=False)

    async def import_campaign(
        self, guild: int, channel: int, user: int, user_name: str, export: Export
    ) -> Played:
        """Import a campaign, with this user as its GM and its schedule paused."""
        row = export.row(guild, channel)
        snapshot = Snapshot.of(row, export.rules)
        turn = self._turn(snapshot, user, user_name)
        make_head_gm(turn, user, user_name)
        turn.table.schedule.paused = turn.table.schedule.is_set
        start_timers(turn)
        turn.title(say("campaign-imported", name=turn.table.name))
        if turn.table.schedule.is_set:
            turn.tell(joined(say("schedule-stopped"), say("schedule-resume-how")))
        if export.had_mirror:
            turn.tell(say("import-no-mirror"))
        with _unless_channel_is_taken():
            return await self._commit(snapshot, turn, "import", undoable=False, past=export)

    async def write_entry(
        self,
        channel: int,
        user: int | None,
        name: str,
        action: Callable[[Turn[Any]], None],
        *,
        undoable: bool = True,
        user_name: str = "",
        picture: Uploaded | None = None,
    ) -> Played:
        """Write an entry that is not a move. `action` must check that the user may do this."""

        async def attempt(snapshot: Snapshot) -> Played:
            turn = self._turn(snapshot, user, user_name)
            action(turn)
            await _check_room(snapshot.row, picture)
            return await self._commit(snapshot, turn, name, undoable=undoable, picture=picture)

        return await self._exclusively(channel, attempt)

    async def delete(self, channel: int, user: int, id: int) -> models.Campaign:
        async with self._locks.setdefault(channel, asyncio.Lock()):
            summary = await Summary.in_channel(channel)
            check_head_gm(summary.table, user)
            if summary.row.id != id:
                raise Refusal(say("control-expired"))
            await store.delete(summary.row)
            return summary.row

    async def bring(self, old: int, new: int, user: int) -> Played:
        """Move the campaign in channel `old` to channel `new`."""

        async def relocate(snapshot: Snapshot) -> bool:
            check_head_gm(snapshot.campaign.table, user)
            mirror = await store.mirror(snapshot.row)
            with _unless_channel_is_taken():
                await store.relocate(snapshot.row, new)
            return mirror is not None and mirror.channel_id == new

        def tell(turn: Turn[Any]) -> None:
            turn.title(say("campaign-brought", name=turn.table.name))
            if has_lost_mirror:
                turn.tell(say("mirror-stopped"))
            if turn.table.schedule.is_set and turn.table.schedule.paused:
                turn.tell(joined(say("schedule-stopped"), say("schedule-resume-how")))

        has_lost_mirror = await self._exclusively(old, relocate)
        return await self.write_entry(new, user, "bring", tell, undoable=False)

    async def play(self, channel: int, request: Request) -> Played | Unfinished | Refused:
        request, read = replace(request, arrived_at=self.now()), self.workers.read

        async def attempt(snapshot: Snapshot) -> Played | Unfinished | Refused:
            turn = self._turn(snapshot, request.user, request.user_name)
            viewer, input, seats = snapshot.viewer(request.user), None, _offices(turn.table)
            try:
                input = await read(partial(request.read_input, viewer))
                draft, is_ready = await read(partial(check_request, viewer, input, request, turn.now))
                if not is_ready:
                    return Unfinished(snapshot, draft)
                await _check_room(snapshot.row, request.picture)
                again = partial(play_again, draft.move.name, draft.values, draft.force)
                await self.workers.play(turn, snapshot.row.state, partial(play_move, draft=draft), again)
            except Refusal as refusal:
                return Refused(Snapshot.of(snapshot.row, snapshot.rules), refusal, input)
            record_last_action(turn, request, draft.move)
            # A change of GMs cannot be undone, or a co-GM could use undo to remove the head GM.
            undoable, name = _offices(turn.table) == seats, draft.move.name
            played = await self._commit(snapshot, turn, name, undoable=undoable, picture=request.picture)
            return replace(played, draft=draft)

        return await self._exclusively(channel, attempt)

    async def undo(self, channel: int, user: int, number: int) -> Played:
        """Undo entry `number`, if it is still the latest that can be undone."""

        async def attempt(snapshot: Snapshot) -> Played:
            entry_row = await snapshot.to_undo(user)
            if entry_row.number != number:
                raise Refusal(say("undo-moved-on"))
            turn = self._turn(snapshot, user)
            taken_back = await snapshot.undone_with(entry_row, user)
            for each in taken_back:
                snapshot.row.state = apply_undo_patch(snapshot.row.state, each.undo_patch)
            earliest = taken_back[-1]
            revert_to(turn, snapshot.row.state, JournalEntry.of(earliest).record, earliest.number)
            if earliest is not entry_row:
                turn.tell(say("undone-up-to", number=str(number)))
            snapshot.row.undoable = earliest.below
            return await self._commit(snapshot, turn, "undo", undoable=False, undoes=earliest.number)

        return await self._exclusively(channel, attempt)

    async def tick(self, channel: int) -> Played | None:
        """Run a campaign's timer that is due. The version check lets only one process do it."""

        async def attempt(snapshot: Snapshot) -> Played | None:
            turn = self._turn(snapshot, None)
            if snapshot.row.next_due is None or snapshot.row.next_due > turn.now:
                return None
            undoable = await self.workers.play(turn, snapshot.row.state, clock.tick)
            return await self._commit(snapshot, turn, "clock", undoable=undoable)

        return await self._exclusively(channel, attempt)

    async def is_due(self, channel: int) -> bool:
        return 0 < ((await self.load(channel)).row.next_due or 0) <= self.now()

    async def postpone_bot(self, channel: int, why: Text) -> Played | None:
        """After a failed tick. None if it was not the bot's turn that was due."""

        async def attempt(snapshot: Snapshot) -> Played | None:
            turn = self._turn(snapshot, None)
            if not clock.is_bot_due(turn.campaign, turn.now):
                return None
            clock.postpone_bot(turn, why)
            return await self._commit(snapshot, turn, "clock", undoable=False)

        return await self._exclusively(channel, attempt)

    async def stop_clock(self, channel: int, why: Text) -> Played | None:
        async def attempt(snapshot: Snapshot) -> Played | None:
            # The end of an absence also wakes the clock, and is no reason to pause a schedule again.
            is_due = snapshot.row.next_due is not None and snapshot.row.next_due <= self.now()
            if not (is_due or is_running(snapshot.campaign)):
                return None
            turn = self._turn(snapshot, None)
            clock.stop(turn, why)
            return await self._commit(snapshot, turn, "clock")

        return await self._exclusively(channel, attempt)

    async def _exclusively(self, channel: int, attempt: Callable[[Snapshot], Awaitable[T]]) -> T:
        async with self._locks.setdefault(channel, asyncio.Lock()):
            while True:
                try:
                    return await attempt(await self.load(channel))
                except store.Conflict:
                    # Another process wrote first, so try again on the state that it wrote.
                    continue

    def _turn(self, snapshot: Snapshot, user: int | None, user_name: str = "") -> Turn[Any]:
        number = snapshot.row.version + 1
        rules, campaign, now = snapshot.rules, snapshot.campaign, self.now()
        return Turn(rules, campaign, self.dice(), number=number, now=now, user=user, user_name=user_name)

    async def _commit(
        self,
        snapshot: Snapshot,
        turn: Turn[Any],
        move: str,
        *,
        undoable: bool = True,
        undoes: int | None = None,
        picture: Uploaded | None = None,
        past: Export | None = None,
    ) -> Played:
        snapshot.campaign = turn.campaign
        row, state = snapshot.row, snapshot.campaign.model_dump_json()
        entry = JournalEntry(turn.number, turn.now, turn.user, record_of(turn))
        audiences, passages = {event.to for event in turn.events}, []
        if turn.prose:
            passages = [
                new_passage(snapshot, turn.prose, models.Source.FORM, number=turn.number, at=turn.now)
            ]
            audiences.add("all")
        entry_row = models.Entry(
            number=turn.number,
            at=turn.now,
            user_id=turn.user,
            move=move,
            readers=store.readers(audiences),
            undoes=undoes,
            below=row.undoable,
            record=entry.record.dump(),
            undo_patch=undo_patch(state, row.state) if undoable else "",
        )
        row.state = state if undoable else in_stored_version(snapshot.rules, row.state, state)
        row.version, row.next_due = turn.number, next_due(snapshot.campaign)
        row.undoable = turn.number if undoable else row.undoable
        entry = entry.with_passages(passages)
        shown = picture.data if picture else await snapshot.picture_for(entry)
        # Render the card before the commit, so that a move whose card fails is not stored.
        played = Played(snapshot, entry, card(snapshot, entry, shown, strict=True))
        if past:
            journal = chain(past.entries(), [entry_row])
            await store.import_campaign(row, journal, past.pictures, past.passages(row.channel_id))
        else:
            await store.commit(row, entry_row, [picture] if picture else [], passages)
        return played
