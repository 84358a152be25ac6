"""What the models of a content file are made of."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationInfo
from pydantic_core import PydanticCustomError
from rapidfuzz import fuzz, process

from bot.engine.moves.params import NAME_LIMIT
from bot.engine.text.labels import Label, Refusal, Text, one_line, paragraphs, say

T = TypeVar("T")

KeyPath = Sequence[str | int]
"""The keys and list indexes that lead to a value."""

FROM_A_USER = {"user": True}
ID_LIMIT = 24
"""An id travels in a control's id, with up to five others."""
PROSE_LIMIT = 1800


class Content(BaseModel):
    """The base of a content file's models. Keys may vary in case, spaces and hyphens, but must be known."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


def folded(typed: str) -> str:
    return re.sub(r"[\s_-]+", "-", one_line(typed).casefold().replace("ё", "е"))


def _id(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    id = folded(value)
    if not re.fullmatch(rf"[\w-]{{1,{ID_LIMIT}}}", id):
        raise PydanticCustomError("id", "", {"limit": ID_LIMIT})
    return id


def _words(limit: int, *, long: bool) -> BeforeValidator:
    def read(value: Any, info: ValidationInfo) -> Any:
        """Only starter content may name a catalogue message."""
        if info.context is not FROM_A_USER:
            return value
        if not isinstance(value, str):
            raise PydanticCustomError("string_type", "")
        words = paragraphs(value) if long else one_line(value)
        if len(words) > limit:
            raise PydanticCustomError("too_long", "", {"max_length": limit})
        if not (words or long):
            raise PydanticCustomError("too_short", "", {"min_length": 1})
        return words

    return BeforeValidator(read)


Id = Annotated[str, BeforeValidator(_id)]
"""The id by which content refers to a thing: `Long Rifle` is `long-rifle`."""
Name = Annotated[Label, _words(NAME_LIMIT * 2, long=False)]
Prose = Annotated[Label, _words(PROSE_LIMIT, long=True)]


class Faults(Refusal):
    """What is wrong with a file, each with its place."""

    def __init__(self, faults: Sequence[tuple[KeyPath, Text]]) -> None:
        self.faults = faults
        lines = [
            say("content-fault", place=_path_text(at), cause=why) if at else why for at, why in faults[:10]
        ]
        if len(faults) > len(lines):
            lines.append(say("and-more", count=len(faults) - len(lines)))
        reason = lines.pop()
        for line in reversed(lines):
            reason = say("two-lines", first=line, second=reason)
        super().__init__(reason)


def fault(place: KeyPath, cause: Text) -> Faults:
    return Faults([(place, cause)])


def look_up(known: Mapping[str, T], id: str, place: KeyPath) -> T:
    """The thing that a file names by id. An unknown id is a fault at `place`, with the nearest match."""
    if id not in known:
        raise fault(place, unknown("content-unknown-name", id, known))
    return known[id]


def unknown(key: str, typed: str, known: Iterable[str]) -> Text:
    nearest = process.extractOne(folded(typed), list(known), scorer=fuzz.ratio)
    return (
        say(key, typed=typed[:60], nearest=nearest[0]) if nearest else say("content-none", typed=typed[:60])
    )


def _path_text(place: KeyPath) -> str:
    """As `enemies[2].template`, counting from 1."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:40]}" for part in place)
    return "".join(parts).lstrip(".")
