"""The chronicle: a campaign's public story as one HTML page that needs nothing else."""

import asyncio
import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.chronicle.figures import ChosenFigures
from bot.chronicle.markup import TEMPLATES, HtmlWriter
from bot.chronicle.parts import Story
from bot.chronicle.story import read_story
from bot.chronicle.tracks import VIEW_BOX, charts
from bot.engine.text.labels import Label, Language, Refusal, say
from bot.engine.times import zone_name
from bot.screens.screen import Upload
from bot.snapshot import Snapshot

_STYLE = (files("bot.chronicle") / "templates" / "page.css").read_text("utf-8")


async def chronicle(snapshot: Snapshot, language: Language, limit: int) -> Upload:
    """A file of at most `limit` bytes: the page, or a .zip of it if its text alone is more than that."""
    table = snapshot.campaign.table
    name = "-".join([*re.findall(r"\w+", table.name), "chronicle"])
    html = HtmlWriter(snapshot.rules.catalogue, language, table.schedule.zone)
    story, figures = await read_story(snapshot, html), ChosenFigures(snapshot.rules, html, snapshot.row)

    def page() -> bytes:
        return render(table.name, story, figures, html)

    if (text_size := len(await asyncio.to_thread(page))) <= limit:
        await figures.choose(story.figures, limit - text_size)
        return Upload(f"{name}.html", await asyncio.to_thread(page))
    text_only = await asyncio.to_thread(lambda: _zipped(name, page()))
    if len(text_only) > limit:
        raise Refusal(say("chronicle-too-big", size=-(-len(text_only) // 1024), limit=limit // 1024))
    await figures.choose(story.figures, limit - len(text_only))
    full = await asyncio.to_thread(lambda: _zipped(name, page()))
    return Upload(f"{name}.zip", full if len(full) <= limit else text_only)


def render(
    name: Label, story: Story, figures: ChosenFigures, html: HtmlWriter, *, unfolded: bool = False
) -> bytes:
    file, style = BytesIO(), _STYLE + figures.portrait_rules
    TEMPLATES.get_template("page.html").stream(
        html=html,
        say=say,
        name=name,
        ruleset=figures.rules.label,
        zone=zone_name(html.zone),
        style=style,
        style_hash=b64encode(sha256(style.encode()).digest()).decode(),
        story=story,
        unfolded=unfolded,
        figures=figures.html,
        portrait_class=figures.portrait_class,
        has_every_figure=figures.is_complete,
        characters=list(charts(story.tracks, story.cards, story.missions)),
        view_box=VIEW_BOX,
    ).dump(file, "utf-8")
    return file.getvalue()


def _zipped(name: str, page: bytes) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.html", page)
    return file.getvalue()
