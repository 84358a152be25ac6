"""The chronicle: a campaign's public story as one HTML page that needs nothing else."""

import asyncio
import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.chronicle.figures import Album
from bot.chronicle.markup import Scribe
from bot.chronicle.page import Page
from bot.chronicle.story import read_story
from bot.engine.text.labels import Language, Refusal, say
from bot.screens.screen import Upload
from bot.snapshot import Snapshot

__all__ = ["chronicle"]


async def chronicle(snapshot: Snapshot, language: Language, limit: int) -> Upload:
    """A file of at most `limit` bytes: the page, or a .zip of it if its text alone is more than that."""
    table = snapshot.campaign.table
    name = "-".join([*re.findall(r"\w+", table.name), "chronicle"])
    scribe = Scribe(snapshot.rules.catalogue, language, table.schedule.zone)
    story = await read_story(snapshot, scribe)
    page = await asyncio.to_thread(Page, table.name, snapshot.rules.label, story, scribe)
    album = Album(snapshot, scribe)
    if page.text_size <= limit:
        await album.fill(page.figures, limit - page.text_size)
        return Upload(f"{name}.html", await asyncio.to_thread(b"".join, page.pieces(album)))
    bare = await asyncio.to_thread(_zipped, name, page, album)
    if len(bare) > limit:
        raise Refusal(say("chronicle-too-big", size=-(-len(bare) // 1024), limit=limit // 1024))
    await album.fill(page.figures, limit - len(bare))
    full = await asyncio.to_thread(_zipped, name, page, album)
    return Upload(f"{name}.zip", full if len(full) <= limit else bare)


def _zipped(name: str, page: Page, album: Album) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive, archive.open(f"{name}.html", "w") as inside:
        for piece in page.pieces(album):
            inside.write(piece)
    return file.getvalue()
