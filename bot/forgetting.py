"""`fireteam forget`: finding what is stored of a user, a channel or a server, and erasing it."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.engine.display.events import Event, Line, Title
from bot.engine.journal.anonymising import Anonymiser
from bot.engine.journal.record import Record
from bot.engine.moves.declaration import move_of
from bot.engine.standard_moves.personas import set_portrait
from bot.engine.text.labels import one_line, say
from bot.snapshot import JournalEntry
from bot.summary import Summary
from db import erasing, models, store
from db.connection import DatabaseUnusable, as_unusable, database, file_of


@dataclass(frozen=True, slots=True)
class Erasure:
    """One thing to erase, with its description for the host to confirm."""

    what: str
    erase: Callable[[], Awaitable[None]]


async def forget(
    url: str, find: Callable[[], Awaitable[list[Erasure]]], confirm: Callable[[list[str]], None]
) -> int:
    """Gives how many things were erased. `confirm` is told what they are, and raises to keep them."""
    with as_unusable(url):
        if (file := file_of(url)) and not file.is_file():
            raise DatabaseUnusable(f"there is no database at {file}")
    async with database(url):
        with as_unusable(url):
            erasures = await find()
        if erasures:
            confirm([each.what for each in erasures])
            with as_unusable(url):
                for each in erasures:
                    await each.erase()
                await erasing.clear_free_space()
    return len(erasures)


async def of_user(user: int) -> list[Erasure]:
    found = []
    async for row in erasing.campaigns_naming(user):
        # A dry run, so that a damaged campaign is found before anything is erased.
        await _anonymised(row, user)
        what = f"their id, seat's name, prose, portraits and private text in {await _described(row)}"
        found.append(Erasure(what, partial(_anonymise, row.id, user)))
    return found + _controls(await erasing.controls_of(user))


async def of_channel(channel: int) -> list[Erasure]:
    found = [await _deletion(row) for row in await erasing.campaigns_in(channel=channel)]
    for row in await erasing.mirrored_in(channel):
        found.append(Erasure(f"the mirror of {await _described(row)}", partial(store.set_mirror, row, None)))
    return found + _controls(await erasing.controls_in(channel))


async def of_server(guild: int) -> list[Erasure]:
    found = [await _deletion(row) for row in await erasing.campaigns_in(guild=guild)]
    if await store.recall(key := f"creators:{guild}") is not None:
        found.append(Erasure("the setting of who may start campaigns", partial(erasing.delete_fact, key)))
    return found + _controls(await erasing.controls_in(guild=guild))


async def _described(row: models.Campaign) -> str:
    return f'the campaign "{one_line((await Summary.of(row)).table.name)}" (channel {row.channel_id})'


async def _deletion(row: models.Campaign) -> Erasure:
    what = f"all of {await _described(row)}, with its pictures and journal (entries: {row.version})"
    return Erasure(what, partial(store.delete, row))


def _controls(ids: list[int]) -> list[Erasure]:
    what = f"what is saved for buttons and forms (items: {len(ids)})"
    return [Erasure(what, partial(erasing.delete_controls, ids))] if ids else []


async def _anonymise(id: int, user: int) -> None:
    """Adding an entry makes a running bot retry any move in progress, which could restore the user."""
    told = Record([Event(Title(say("forgotten-title"))), Event(Line(say("forgotten")))])
    while row := await erasing.campaign(id):
        changed = await _anonymised(row, user)
        uploads = await erasing.entries_by(row, user, move_of(set_portrait).name)
        portraits = [key for each in map(JournalEntry.of, uploads) if (key := each.illustration)]
        entry = models.Entry(
            number=row.version + 1,
            at=int(time.time()),
            move="forget",
            readers=store.EVERYONE,
            below=row.undoable,
            record=told.dump(),
            undo_patch="",
        )
        with suppress(store.Conflict):
            await erasing.rewrite(row, changed, entry, user, portraits)
            return


async def _anonymised(row: models.Campaign, user: int) -> list[models.Entry]:
    """Changes the row's state, and gives the entries that change with it. Nothing is stored."""
    journal = [entry async for batch in store.journal(row) for entry in batch]
    changed, undoable = [], row.undoable
    try:
        anonymiser = Anonymiser(user, row.state, ((e.user_id, e.move, e.record) for e in journal))
        for entry in reversed(journal):
            before = entry.user_id, entry.record, entry.undo_patch
            if record := anonymiser.record(entry.user_id, entry.move, entry.record):
                entry.record = record.dump()
                entry.readers = store.readers({event.to for event in record.events})
            else:
                entry.readers = anonymiser.renumbered(entry.readers)
            entry.user_id = anonymiser.number if entry.user_id == user else entry.user_id
            if entry.number == undoable:
                entry.undo_patch, undoable = anonymiser.undo_patch(entry.undo_patch), entry.below
            else:
                # It has been undone, or never could be, so nothing reads its patch.
                entry.undo_patch = ""
            if before != (entry.user_id, entry.record, entry.undo_patch):
                changed.append(entry)
    except (ValueError, LookupError, TypeError) as error:
        advice = f"so restore it or erase it whole with --channel {row.channel_id}"
        raise DatabaseUnusable(f"{await _described(row)} names them but is damaged, {advice}") from error
    row.state = anonymiser.state
    return changed
