"""The queries behind `fireteam forget`."""

from collections.abc import AsyncIterator, Iterable

from tortoise.connection import get_connection
from tortoise.expressions import Q
from tortoise.transactions import in_transaction

from db.models import Campaign, Control, Entry, Fact, Mirror, Passage, PictureFile
from db.store import Conflict


async def campaign(id: int) -> Campaign | None:
    return await Campaign.get_or_none(id=id)


async def campaigns_in(channel: int | None = None, guild: int | None = None) -> list[Campaign]:
    return await Campaign.filter(Q(channel_id=channel) if channel else Q(guild_id=guild)).order_by("id")


async def mirrored_in(channel: int) -> list[Campaign]:
    return [mirror.campaign for mirror in await Mirror.filter(channel_id=channel).select_related("campaign")]


async def campaigns_naming(user: int) -> AsyncIterator[Campaign]:
    """One at a time, so that no query is long enough to time out."""
    id = str(user)
    named = Q(user_id=user) | Q(record__contains=id) | Q(undo_patch__contains=id)
    for (each,) in await Campaign.filter(channel_id__gt=0).order_by("id").values_list("id"):
        row = await campaign(each)
        if row and (
            id in row.state
            or await Entry.filter(named, campaign=row).exists()
            or await Passage.filter(author_id=user, campaign=row).exists()
        ):
            yield row


async def rewrite(
    campaign: Campaign, changed: Iterable[Entry], entry: Entry, author: int, pictures: list[str]
) -> None:
    """Store a campaign's next version and changed entries, and drop an author's prose and these pictures."""
    async with in_transaction():
        unchanged = Campaign.filter(id=campaign.id, version=entry.number - 1)
        if not await unchanged.update(version=entry.number, state=campaign.state):
            raise Conflict
        for each in changed:
            await each.save(update_fields=["user_id", "readers", "record", "undo_patch"])
        await Passage.filter(campaign=campaign, author_id=author).delete()
        await PictureFile.filter(campaign=campaign, key__in=pictures).delete()
        entry.campaign = campaign
        await entry.save()


async def entries_by(campaign: Campaign, user: int, move: str) -> list[Entry]:
    return await Entry.filter(campaign=campaign, user_id=user, move=move)


async def controls_of(user: int) -> list[int]:
    """The ids of the stored controls that were shown to this user, or that name them."""
    found, last = [], 0
    while batch := await Control.filter(id__gt=last).order_by("id").limit(1000):
        found += [each.id for each in batch if each.user_id == user or str(user).encode() in each.text]
        last = batch[-1].id
    return found


async def controls_in(channel: int | None = None, guild: int | None = None) -> list[int]:
    found = Control.filter(Q(channel_id=channel) if channel else Q(guild_id=guild))
    return [id for (id,) in await found.values_list("id")]


async def delete_controls(ids: Iterable[int]) -> None:
    async with in_transaction():
        for id in ids:
            await Control.filter(id=id).delete()


async def delete_fact(key: str) -> None:
    await Fact.filter(key=key).delete()


async def clear_free_space() -> None:
    """SQLite leaves erased text in the file's unused pages and in its write-ahead log."""
    connection = get_connection("default")
    if connection.capabilities.dialect == "sqlite":
        await connection.execute_script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
