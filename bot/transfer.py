"""A campaign as one file: a zip of `campaign.json`, `journal.jsonl`, `prose.jsonl` and `pictures/KEY`."""

import asyncio
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO, TextIOWrapper
from pathlib import PurePosixPath
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from bot.engine.display.prose import PASSAGE_LIMIT
from bot.engine.journal.patch import apply_steps
from bot.engine.journal.upgrading import load
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.moves.viewer import open_prompts
from bot.engine.state.prompts import Prompt
from bot.engine.state.schedule import Schedule
from bot.engine.text.labels import Refusal, say
from bot.engine.times.wall import local
from db import models, store, story

FORMAT = 2
UNPACKED_LIMIT = 256 * 2**20
_ZIP_OVERHEAD = 200
"""A generous estimate of the bytes that a zip adds for each file."""
_PICTURE = re.compile(r"pictures/(?:([0-9a-f]{20}\.[a-z]{3,4})|([1-9]\d{0,9})(?:\.\w+)?)")
"""A key, or the number of an entry from version 0.1, to which someone may have added an extension."""
_NO_NUL = r"^[^\x00]*$"

UserId = Annotated[int, Field(ge=0, lt=2**63, strict=True)]
"""Strict, because a tool that wrote it as a float has rounded it to someone else's."""


class _Head(BaseModel):
    """`campaign.json`."""

    format: int = FORMAT
    ruleset: str
    version: int
    undoable: int
    state: str


class _Line(BaseModel, from_attributes=True, validate_by_name=True, serialize_by_alias=True):
    """One line of `journal.jsonl`."""

    number: int
    at: int = Field(ge=0, lt=2**37)
    """The bound keeps it within the years that `datetime` can hold."""
    user_id: UserId | None
    move: str = Field(max_length=64, pattern=r"^[^\x00]+$")
    readers: str = Field(pattern=_NO_NUL)
    undoes: int | None = Field(ge=1, lt=2**31)
    below: int = Field(ge=0)
    record: str
    undo_patch: str = Field(alias="way_back")


class _Passage(BaseModel, from_attributes=True, use_enum_values=True):
    """One line of `prose.jsonl`."""

    number: int = Field(ge=1)
    at: int = Field(ge=0, lt=2**37)
    author_id: UserId
    source: models.Source
    post_id: UserId | None
    character: str = Field(max_length=100, pattern=_NO_NUL)
    speaker: str = Field(max_length=100, pattern=_NO_NUL)
    text: str = Field(max_length=PASSAGE_LIMIT, pattern=_NO_NUL)
    is_outdated: bool


@dataclass(frozen=True, slots=True)
class Export:
    """An export file that has been read and validated."""

    rules: AnyRuleset
    head: _Head
    lines: list[_Line]
    pictures: Mapping[str, bytes]
    prose: list[_Passage]

    def row(self, guild: int, channel: int) -> models.Campaign:
        stored = self.head.model_dump(exclude={"format"})
        return models.Campaign(guild_id=guild, channel_id=channel, delivered=self.head.version, **stored)

    @property
    def had_mirror(self) -> bool:
        """A mirror is not exported, but the journal tells when one started and stopped."""
        for line in reversed(self.lines):
            if line.move == "import" or '"key":"mirror-' in line.record:
                return '"key":"mirror-started"' in line.record
        return False

    def entries(self) -> Iterator[models.Entry]:
        return (models.Entry(**vars(line)) for line in self.lines)

    def passages(self, channel: int) -> Iterator[models.Passage]:
        """They count as posts of the new channel, so that a file cannot make the bot copy another's edits."""
        return (models.Passage(channel_id=channel, **vars(passage)) for passage in self.prose)


async def export(row: models.Campaign, limit: int) -> tuple[bytes, int]:
    """The file, and how many of the oldest pictures it has no room for within `limit` bytes."""
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("campaign.json", _Head.model_validate(row, from_attributes=True).model_dump_json())
        with archive.open("journal.jsonl", "w") as journal:
            async for batch in store.journal(row):
                text = "".join(f"{_Line.model_validate(entry).model_dump_json()}\n" for entry in batch)
                await asyncio.to_thread(journal.write, text.encode())
        with archive.open("prose.jsonl", "w") as prose:
            async for passages in story.all_passages(row):
                kept = (_Passage.model_validate(each) for each in passages if each.number <= row.version)
                await asyncio.to_thread(
                    prose.write, "".join(f"{p.model_dump_json()}\n" for p in kept).encode()
                )
        if file.tell() + _ZIP_OVERHEAD * 3 > limit:
            raise Refusal(say("export-too-big", limit=limit // 2**20))
        left_out, sizes = 0, await story.picture_sizes(row)
        # What the game still uses, such as portraits, comes before the scenes' pictures.
        for key in sorted(sizes, key=lambda key: key.isdecimal() or key not in row.state):
            if file.tell() + sizes[key] + _ZIP_OVERHEAD * (len(archive.filelist) + 1) > limit:
                left_out += 1
            elif data := await story.picture(row, key):
                archive.writestr(f"pictures/{key}", data, ZIP_STORED)
    return file.getvalue(), left_out


def read_export(data: bytes, rulesets: Mapping[str, AnyRuleset]) -> Export:
    """It takes seconds for a long campaign, so call it off the event loop."""
    place = "zip"
    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_LIMIT:
                raise Refusal(say("import-too-big", limit=UNPACKED_LIMIT // 2**20))
            members = _members(archive)
            place = "campaign.json"
            head, rules = _read_head(archive.read(members[place]).decode("utf-8-sig"), rulesets)
            lines: list[_Line] = []
            place = "journal.jsonl"
            with TextIOWrapper(archive.open(members[place]), "utf-8-sig") as journal:
                for at, text in enumerate(journal, 1):
                    place = f"journal.jsonl:{at}"
                    if text.strip():
                        lines.append(_read_line(text, len(lines) + 1))
            place = "journal.jsonl"
            _check_undo(head, lines, rules)
            prose: dict[int, _Passage] = {}
            if (place := "prose.jsonl") in members:
                with TextIOWrapper(archive.open(members[place]), "utf-8-sig") as texts:
                    for at, text in enumerate(texts, 1):
                        place = f"prose.jsonl:{at}"
                        if text.strip():
                            passage = _read_passage(text, len(lines))
                            prose[passage.post_id or -at] = passage
            pictures = {}
            for place, member in reversed(members.items()):
                if found := _PICTURE.fullmatch(place):
                    pictures[found[1] or found[2]] = archive.read(member)
    except Refusal:
        raise
    except Exception as error:
        raise Refusal(
            say("import-damaged", place=place) if place != "zip" else say("import-no-export")
        ) from error
    return Export(rules, head, lines, pictures, list(prose.values()))


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """The files by their path within the export's folder, since people unzip an export and zip it again."""
    paths = {PurePosixPath(member.filename.replace("\\", "/")): member for member in archive.infolist()}
    folders = [path.parent for path in paths if path.name == "campaign.json"]
    if len(folders) != 1:
        raise Refusal(say("import-several" if folders else "import-no-export"))
    inside = (path for path in paths if path.is_relative_to(folders[0]))
    return {str(path.relative_to(folders[0])): paths[path] for path in inside}


def _read_head(text: str, rulesets: Mapping[str, AnyRuleset]) -> tuple[_Head, AnyRuleset]:
    if from_json(text)["format"] > FORMAT:
        raise Refusal(say("state-newer"))
    head = _Head.model_validate_json(text)
    if head.ruleset not in rulesets:
        raise Refusal(say("ruleset-missing", name=head.ruleset[:32]))
    rules = rulesets[head.ruleset]
    campaign = load(rules, head.state)
    rules.board(rules.gm_view(campaign.game))
    open_prompts(rules, campaign, Prompt)
    for kind in rules.options:
        campaign.table.option(kind)
    _check_schedule(campaign.table.schedule)
    return head, rules


def _check_schedule(schedule: Schedule) -> None:
    for zone in (schedule.zone, *([schedule.cadence.zone] if schedule.cadence else [])):
        try:
            local(0, zone)
        except (KeyError, ValueError, OSError):
            raise Refusal(say("import-unknown-zone", zone=zone[:60])) from None
    if schedule.cadence:
        schedule.cadence.after(schedule.rolled_at)


def _read_line(text: str, number: int) -> _Line:
    line = _Line.model_validate_json(text)
    if line.number != number or line.below >= number:
        raise ValueError("out of order")
    return line


def _read_passage(text: str, entries: int) -> _Passage:
    passage = _Passage.model_validate_json(text)
    if passage.number > entries:
        raise ValueError("after the journal's end")
    return passage


def _check_undo(head: _Head, lines: list[_Line], rules: AnyRuleset) -> None:
    """Check that the journal is complete, and that undoing all of it gives a valid campaign."""
    if not 0 <= head.undoable <= head.version == len(lines) > 0:
        raise ValueError("cut short")
    document, number = from_json(head.state), head.undoable
    while number:
        patch = lines[number - 1].undo_patch
        apply_steps(document, from_json(patch))
        if '"zone"' in patch or '"cadence"' in patch:
            _check_schedule(Schedule.model_validate(document["table"]["schedule"]))
        number = lines[number - 1].below
    load(rules, to_json(document).decode())
