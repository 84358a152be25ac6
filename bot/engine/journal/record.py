"""What one journal entry tells, and how that is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field, make_dataclass
from typing import Annotated, Any, Literal, Union

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from bot.engine.display import events
from bot.engine.display.events import Audience, Event

FORMAT = 2
_TAGS = {
    events.Title: "title",
    events.Heading: "heading",
    events.Line: "line",
    events.Prose: "prose",
    events.Roll: "roll",
    events.Unit: "unit",
    events.Change: "change",
    events.Call: "call",
    events.Offer: "offer",
    events.Illustration: "illustration",
    events.Chart: "chart",
    events.Trails: "trails",
}
"""The stored name of each kind of block. A tag never changes, whatever its class is called."""


@dataclass(frozen=True, slots=True)
class Record:
    """What happened in one entry."""

    events: Sequence[Event]
    dice: Sequence[int] = ()
    sealed: bool = False
    """Dice were rolled or a secret was shown, so only the GM can undo it."""
    by_gm: bool = False
    """A GM made it, so that user cannot undo it after they stop being a GM."""

    def dump(self) -> str:
        tagged = [_TAGGED[type(e.block)](_TAGS[type(e.block)], e.block, e.to) for e in self.events]
        stored = _Stored(FORMAT, tagged, tuple(self.dice), self.sealed, self.by_gm)
        return _STORED.dump_json(stored, exclude_defaults=True).decode()

    @staticmethod
    def load(text: str) -> "Record":
        """Raises ValueError if the text is damaged, or is in a later format."""
        try:
            stored = _STORED.validate_json(text, extra="forbid")
        except ValidationError:
            stored = _STORED.validate_json(_upgraded(text), extra="forbid")
        return Record([Event(e.block, e.to) for e in stored.events], stored.dice, stored.sealed, stored.by_gm)


_TAGGED: dict[type, Any] = {
    kind: make_dataclass(
        tag, [("tag", Literal[tag]), ("block", kind), ("to", Audience, field(default="all"))]
    )
    for kind, tag in _TAGS.items()
}
_TaggedEvent: Any = Annotated[Union[*_TAGGED.values()], Field(discriminator="tag")]


@dataclass(frozen=True, slots=True)
class _Stored:
    format: Annotated[int, Field(ge=FORMAT, le=FORMAT)]
    events: list[_TaggedEvent]
    dice: tuple[int, ...] = ()
    sealed: bool = False
    by_gm: bool = False


_STORED = TypeAdapter(_Stored)


def _tag_events(record: dict[str, Any]) -> None:
    """Format 1 had no tags. Each kind of block had a field that no other had."""
    tags = {"title": "title", "heading": "heading", "line": "line", "dice": "roll", "tracks": "unit"}
    tags |= {
        "after": "change",
        "user": "call",
        "prompt": "offer",
        "filename": "illustration",
        "columns": "chart",
    }
    for event in record["events"]:
        (event["tag"],) = (tags[name] for name in event["block"] if name in tags)


_UPGRADES = (_tag_events,)
"""Each takes a record, as JSON, from one format to the next. Renaming a block's field needs one more."""


def _upgraded(text: str) -> bytes:
    record = from_json(text)
    try:
        stored_format = record.get("format", 1)
        for upgrade in _UPGRADES[stored_format - 1 :]:
            upgrade(record)
        return to_json(record | {"format": max(stored_format, FORMAT)})
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("this is no journal record") from error
