"""The queries for campaigns, their journals and their controls."""

import secrets
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import TypeVar

from tortoise.connection import get_connection
from tortoise.exceptions import IntegrityError
from tortoise.expressions import Q
from tortoise.transactions import in_transaction

from db.models import Campaign, Control, Entry, Fact, Mirror, Passage, PictureFile
from db.outages import writing

_Row = TypeVar("_Row", Entry, Passage)

_BATCH = 200
EVERYONE = "all"
CONTROLS_KEPT = 2000
"""The most long control ids that are stored for each channel."""


class Conflict(Exception):
    """Someone else wrote to the campaign first. Nothing was stored."""


def readers(audiences: Collection[int | str]) -> str:
    return EVERYONE if EVERYONE in audiences else "".join(f",{audience}," for audience in audiences)


async def load(channel_id: int) -> Campaign | None:
    return await Campaign.get_or_none(channel_id=channel_id)


async def on_server(guild: int, user: int) -> list[Campaign]:
    """A server's campaigns whose state has this user's id in it."""
    query = Campaign.filter(guild_id=guild, channel_id__gt=0, state__contains=str(user))
    return await query.order_by("id")


@writing
async def commit(
    campaign: Campaign,
    entry: Entry,
    pictures: Iterable[tuple[str, bytes]] = (),
    passages: Iterable[Passage] = (),
) -> None:
    """Store a new campaign or its next version, with its journal entry, in one transaction."""
    async with in_transaction():
        if campaign.version == 1:
            try:
                await campaign.save()
            except IntegrityError as error:
                raise Conflict from error
        # Starting with a write makes SQLite wait for another process's lock rather than fail.
        elif not await Campaign.filter(id=campaign.id, version=campaign.version - 1).update(
            version=campaign.version,
            undoable=campaign.undoable,
            next_due=campaign.next_due,
            state=campaign.state,
        ):
            raise Conflict
        entry.campaign = campaign
        await entry.save()
        await _add_pictures(campaign, pictures)
        await _add_rows(campaign, passages)


async def _add_pictures(campaign: Campaign, pictures: Iterable[tuple[str, bytes]]) -> None:
    for key, data in pictures:
        await PictureFile.bulk_create(
            [PictureFile(campaign=campaign, key=key, data=data)], ignore_conflicts=True
        )


async def _add_rows(campaign: Campaign, rows: Iterable[_Row]) -> None:
    left = iter(rows)
    while batch := list(islice(left, _BATCH)):
        for each in batch:
            each.campaign = campaign
        await type(batch[0]).bulk_create(batch)


@writing
async def import_campaign(
    campaign: Campaign, journal: Iterable[Entry], pictures: Mapping[str, bytes], passages: Iterable[Passage]
) -> None:
    """Store an imported campaign. Its channel is set last, so nobody sees half of it or waits for it."""
    channel, campaign.channel_id = campaign.channel_id, -secrets.randbits(62)
    await campaign.save()
    try:
        await _add_rows(campaign, journal)
        await _add_rows(campaign, passages)
        await _add_pictures(campaign, pictures.items())
        campaign.channel_id = channel
        await campaign.save(update_fields=["channel_id"])
    except Exception as error:
        await Campaign.filter(id=campaign.id).delete()
        if isinstance(error, IntegrityError):
            raise Conflict from error
        raise


async def drop_unfinished_imports(is_ours: Callable[[int], bool]) -> None:
    for campaign in await Campaign.filter(channel_id__lt=0):
        if is_ours(campaign.guild_id):
            await delete(campaign)


@writing
async def delete(campaign: Campaign) -> None:
    """Its journal, prose, pictures, mirror and controls go with it."""
    async with in_transaction():
        await Campaign.filter(id=campaign.id).delete()
        await Control.filter(channel_id=campaign.channel_id).delete()


@writing
async def relocate(campaign: Campaign, channel: int) -> None:
    """The new channel gets a board, and the cards from now on. A mirror in it stops."""
    async with in_transaction():
        try:
            await Campaign.filter(id=campaign.id).update(
                channel_id=channel, delivered=campaign.version, board_id=None, board_version=0
            )
        except IntegrityError as error:
            raise Conflict from error
        await Control.filter(channel_id=campaign.channel_id).delete()
        if await Mirror.filter(campaign=campaign, channel_id=channel).delete():
            await Campaign.filter(id=campaign.id).update(mirrored=False)


async def mirror(campaign: Campaign) -> Mirror | None:
    return await Mirror.get_or_none(campaign=campaign) if campaign.mirrored else None


@writing
async def set_mirror(campaign: Campaign, channel_id: int | None) -> None:
    """The mirror shows what comes after the campaign's present version."""
    async with in_transaction():
        await Campaign.filter(id=campaign.id).update(mirrored=channel_id is not None)
        await Mirror.filter(campaign=campaign).delete()
        if channel_id is not None:
            await Mirror.create(campaign=campaign, channel_id=channel_id, delivered=campaign.version)


async def mark(place: Campaign | Mirror) -> None:
    """Record which cards and which board a channel has."""
    marks = {name: getattr(place, name) for name in ("delivered", "board_id", "board_version")}
    await type(place).filter(id=place.id, channel_id=place.channel_id).update(**marks)


async def entry(campaign: Campaign, number: int) -> Entry | None:
    return await Entry.get_or_none(campaign=campaign, number=number)


async def last_entry_at(campaign: Campaign, user: int) -> int:
    last = await Entry.filter(campaign=campaign, user_id=user).order_by("-number").first()
    return last.at if last else 0


async def last_entry_of(campaign: Campaign, moves: Collection[str]) -> Entry | None:
    return await Entry.filter(campaign=campaign, move__in=list(moves)).order_by("-number").first()


async def entries(
    campaign: Campaign, reader: int | None, *, limit: int, after: int = 0, before: int | None = None
) -> list[Entry]:
    """Up to `limit` entries just before `before` if it is given, or else after `after`. Oldest first.

    Only those with an event that `reader` may read. With None, all that have any event.
    """
    query = Entry.filter(campaign=campaign, number__gt=after)
    if reader is None:
        query = query.exclude(readers="")
    else:
        query = query.filter(Q(readers=EVERYONE) | Q(readers__contains=readers([reader])))
    if before is None:
        return await query.order_by("number").limit(limit)
    return (await query.filter(number__lt=before).order_by("-number").limit(limit))[::-1]


async def journal(campaign: Campaign) -> AsyncIterator[list[Entry]]:
    """Every entry up to the campaign's version, in batches small enough to hold nobody up."""
    for first in range(1, campaign.version + 1, _BATCH):
        last = min(first + _BATCH - 1, campaign.version)
        yield await Entry.filter(campaign=campaign, number__range=(first, last)).order_by("number")


async def undone(campaign: Campaign, numbers: list[int]) -> set[int]:
    """An undo takes back the entry that it names, and every later one that can be undone."""
    here, least, most = Entry.filter(campaign=campaign), min(numbers, default=0), max(numbers, default=0)
    spans = await here.filter(number__gt=least, undoes__lte=most).values_list("undoes", "number")
    within = [number for number in numbers if any(first <= number < undo for first, undo in spans)]
    if not within:
        return set()
    return {n for (n,) in await here.filter(number__in=within).exclude(undo_patch="").values_list("number")}


async def due(now: int, rulesets: Collection[str]) -> list[tuple[int, int]]:
    """The server and channel of each campaign whose time has come."""
    query = Campaign.filter(next_due__lte=now, ruleset__in=list(rulesets)).order_by("next_due")
    return [(guild, channel) for guild, channel in await query.values_list("guild_id", "channel_id")]


async def undelivered() -> list[tuple[int, int]]:
    """The server and channel of each campaign that may have cards still to post, the last played first."""
    _, rows = await get_connection("default").execute_query(
        "SELECT c.guild_id, c.channel_id FROM campaign c"
        " JOIN entry e ON e.campaign_id = c.id AND e.number = c.version"
        " LEFT JOIN mirror m ON m.campaign_id = c.id"
        " WHERE c.delivered < c.version OR m.delivered < c.version ORDER BY e.id DESC"
    )
    return [(row["guild_id"], row["channel_id"]) for row in rows]


@writing
async def keep_controls(
    channel: int, texts: Mapping[str, str], user: int | None = None, guild: int | None = None
) -> None:
    """Store control ids by digest, dropping the oldest. `user` is whose words they may hold."""
    if not texts:
        return
    here = Control.filter(channel_id=channel)
    rows = [
        Control(channel_id=channel, guild_id=guild, digest=digest, user_id=user, text=text.encode())
        for digest, text in texts.items()
    ]
    async with in_transaction():
        await here.filter(digest__in=list(texts)).delete()
        await Control.bulk_create(rows, ignore_conflicts=True)
        for (newest_dropped,) in await here.order_by("-id").offset(CONTROLS_KEPT).limit(1).values_list("id"):
            await here.filter(id__lte=newest_dropped).delete()


async def control(channel: int, digest: str) -> str | None:
    found = await Control.get_or_none(channel_id=channel, digest=digest)
    return found.text.decode() if found else None


async def recall(key: str) -> str | None:
    fact = await Fact.get_or_none(key=key)
    return fact.value if fact else None


@writing
async def remember(key: str, value: str) -> None:
    await Fact.update_or_create(key=key, defaults={"value": value})
