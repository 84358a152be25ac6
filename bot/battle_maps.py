"""Making a mission of a GM's map, marking one, and previewing one. All are slow: use a worker process."""

import re
from pathlib import PurePath
from typing import NamedTuple

from pydantic import BaseModel

from bot.engine.content import library
from bot.engine.content.model import ID_LIMIT, folded, look_up
from bot.engine.display.drawing import Drawing
from bot.engine.journal.upgrading import load
from bot.engine.moves.params import NAME_LIMIT, Uploaded
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal, Text, one_line, say
from bot.kit.generator.content import GeneratorLibrary
from bot.kit.maps.arranging import Editor, imported
from bot.kit.maps.editor import MapRuleset
from bot.kit.maps.marks import apply_marks
from bot.kit.maps.universal_vtt import FILE_MEGABYTES, SUFFIXES, BattleMap, check_squares, read_universal_vtt
from bot.kit.rehearsal.preview import preview
from bot.kit.rehearsal.sandbox import Rules
from bot.kit.rehearsal.setup import missions_in
from bot.pictures import as_ground

SECONDS = 60
"""That an import, a marking or a preview may take."""
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_SIZE = re.compile(r"(?<![\d.,])(\d{1,4})\s*[xх×* ]\s*(\d{1,4})(?!\d)", re.IGNORECASE)


class MapFile(NamedTuple):
    filename: str
    data: bytes
    size: str = ""
    """Of a plain picture, in squares, such as `30x20`. By default it is read from the file's name."""
    name: str = ""


class Changed(NamedTuple):
    """A mission to add to the campaign."""

    id: str
    content: BaseModel
    picture: Uploaded | None = None
    warnings: tuple[Text, ...] = ()


def is_map(filename: str) -> bool:
    return filename.casefold().endswith((*SUFFIXES, *_PICTURE_SUFFIXES))


def editor_of(rules: object) -> type[Editor]:
    if not isinstance(rules, MapRuleset):
        raise Refusal(say("map-unsupported"))
    return rules.map_editor


def import_map(rules: Rules, held: BaseModel, file: MapFile, language: Language) -> Changed:
    """`held` is the campaign's content. The mission gets an id that none of its missions has."""
    kind, read = editor_of(rules), _read(file)
    picture = as_ground(read.picture, read.size, read.squares, FILE_MEGABYTES) if read.picture else None
    words = one_line(re.sub(r"[\W_]+", " ", _SIZE.sub("", PurePath(file.filename).stem)))
    name = (one_line(file.name) or words[:1].upper() + words[1:])[: 2 * NAME_LIMIT]
    assert isinstance(held, GeneratorLibrary)
    editor = imported(kind, held, name or say("map"), read, picture.key if picture else "")
    stem = folded(" ".join(re.findall(r"[^\W_]+", name.casefold()))[: ID_LIMIT - 4]) or "map"
    ids = (stem + f"-{number}" * (number > 1) for number in range(1, len(missions_in(held)) + 2))
    id = next(id for id in ids if id not in missions_in(held))
    return Changed(id, _as_content(rules, id, editor, language), picture)


def _read(file: MapFile) -> BattleMap:
    if not file.filename.casefold().endswith(_PICTURE_SUFFIXES):
        return read_universal_vtt(file.data)
    if not file.data:
        raise Refusal(say("content-empty"))
    if not (found := _SIZE.search(file.size or PurePath(file.filename).stem.replace(" ", "_"))):
        raise Refusal(say("map-needs-size"))
    width, height = int(found[1]), int(found[2])
    check_squares(width, height)
    return BattleMap((width, height), file.data)


def _as_content(rules: Rules, id: str, editor: Editor, language: Language) -> BaseModel:
    """By way of a file's text, so that the GM can always download the mission and upload it again."""
    text = library.as_text({"missions": {id: editor.plan}}, Translator(rules.catalogue, language))
    return library.read_file(rules, text)


def import_into(rules: Rules, state: str, file: MapFile) -> Changed:
    campaign = load(rules, state)
    return import_map(rules, rules.library(campaign.game), file, campaign.table.language)


def mark(rules: Rules, state: str, id: str, marks: str) -> Changed:
    campaign = load(rules, state)
    held = rules.library(campaign.game)
    editor = editor_of(rules)(look_up(missions_in(held), id, []))
    assert isinstance(held, GeneratorLibrary)
    warnings = apply_marks(editor, held, rules.catalogue, marks)
    return Changed(id, _as_content(rules, id, editor, campaign.table.language), warnings=tuple(warnings))


def preview_in(rules: Rules, state: str, id: str, language: Language) -> Drawing:
    held = rules.library(load(rules, state).game)
    alone = held.model_copy(update={"missions": {id: look_up(missions_in(held), id, [])}})
    return preview(rules, alone, id, Translator(rules.catalogue, language))
