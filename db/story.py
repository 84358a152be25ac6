"""The queries for a campaign's prose and pictures."""

from collections.abc import AsyncIterator, Collection

from tortoise.functions import Length
from tortoise.transactions import in_transaction

from db.models import Campaign, Entry, Passage, PictureFile, Source
from db.outages import writing
from db.store import EVERYONE

_BATCH = 200


async def picture(campaign: Campaign, key: str) -> bytes | None:
    found = await PictureFile.get_or_none(campaign=campaign, key=key)
    return found.data if found else None


async def picture_in_channel(channel: int, key: str) -> bytes | None:
    found = key and await PictureFile.get_or_none(campaign__channel_id=channel, key=key)
    return found.data if found else None


async def picture_sizes(campaign: Campaign) -> dict[str, int]:
    """The bytes of each picture, by key. The latest comes first."""
    query = PictureFile.filter(campaign=campaign).annotate(size=Length("data")).order_by("-id")
    return dict(await query.values_list("key", "size"))


async def passages_at(campaign: Campaign, numbers: Collection[int]) -> list[Passage]:
    """Those that belong to these entries, in the order in which they were written."""
    return await Passage.filter(campaign=campaign, number__in=list(numbers)).order_by("at", "post_id", "id")


async def all_passages(campaign: Campaign) -> AsyncIterator[list[Passage]]:
    """In batches small enough to hold nobody up."""
    last = 0
    while batch := await Passage.filter(campaign=campaign, id__gt=last).order_by("id").limit(_BATCH):
        yield batch
        last = batch[-1].id


async def latest_passages(campaign: Campaign, author: int | None, skip: int, limit: int) -> list[Passage]:
    """One author's, or with None everyone's. The latest comes first."""
    query = Passage.filter(campaign=campaign).exclude(text="")
    query = query if author is None else query.filter(author_id=author)
    return await query.order_by("-number", "-id").offset(skip).limit(limit)


async def passage(campaign: Campaign, id: int) -> Passage | None:
    return await Passage.get_or_none(campaign=campaign, id=id)


async def passage_of_post(campaign: Campaign, post: int) -> Passage | None:
    return await Passage.get_or_none(campaign=campaign, post_id=post)


async def passages_of_posts(posts: Collection[int]) -> list[Passage]:
    """In every campaign, since an imported copy keeps the same posts as its original."""
    return await Passage.filter(post_id__in=list(posts))


async def public_entry_before(campaign: Campaign, at: int) -> int:
    """The number of the last public entry by that time, or else of the first entry."""
    query = Entry.filter(campaign=campaign, readers=EVERYONE, at__lte=at).order_by("-number").limit(1)
    return next((number for (number,) in await query.values_list("number")), 1)


@writing
async def keep_post(passage: Passage) -> None:
    """It replaces what was kept of that post before."""
    async with in_transaction():
        await Passage.filter(campaign=passage.campaign, post_id=passage.post_id).delete()
        await passage.save()


@writing
async def change_passage(passage: Passage, **fields: object) -> None:
    """One that its author has just taken out stays out."""
    await Passage.filter(id=passage.id).exclude(source=Source.TAKEN_OUT).update(**fields)


@writing
async def delete_passages(passages: Collection[Passage]) -> None:
    await Passage.filter(id__in=[each.id for each in passages]).delete()
