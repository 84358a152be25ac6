"""The ids of buttons, menu items and forms. An id says what it means, so it outlives a restart."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2s
from urllib.parse import unquote

from bot.engine.moves import WHO, Move
from bot.screens.screen import length

_PREFIX = "ft|"
_ID_LIMIT = 100
_KEPT = 2000

_long: OrderedDict[str, str] = OrderedDict()
"""The latest ids that were too long for Discord, such as one that carries a form's text, by digest."""


class Verb(StrEnum):
    """What a move's control does."""

    START = "s"
    """A lasting button, on a board or a card."""
    PICK = "p"
    GO = "g"
    SHOW = "v"
    FORM = "f"
    NAME = "n"
    """Opens a form in which the awaited pick is typed."""


@dataclass(frozen=True, slots=True)
class MoveControl:
    verb: Verb
    move: str
    stamp: int
    force: bool
    focus: str
    """The pick that a menu or a form fills, or whose options are shown."""
    page: int
    values: list[str]

    def given(self, move: Move) -> dict[str, str]:
        return {name: value for name, value in zip(_names(move), self.values, strict=False) if value}


@dataclass(frozen=True, slots=True)
class PageControl:
    name: str
    args: list[str]


def move_id(
    verb: Verb,
    move: Move,
    stamp: int,
    given: Mapping[str, str],
    *,
    force: bool = False,
    focus: str = "",
    page: int = 0,
) -> str:
    values = [given.get(name, "") for name in _names(move)] if given else []
    return _join([verb + "!" * force, move.name, str(stamp), focus, str(page or ""), *values])


def page_id(name: str, *args: str | int) -> str:
    return _join([name, *map(str, args)])


def digest(control: str) -> str:
    return blake2s(control.encode(), digest_size=6).hexdigest()


def is_ours(custom_id: str) -> bool:
    return custom_id.startswith(_PREFIX)


def read(custom_id: str) -> MoveControl | PageControl:
    head, *parts = map(unquote, _long.get(custom_id, custom_id).removeprefix(_PREFIX).split("|"))
    if len(head.rstrip("!")) > 1:
        return PageControl(head, parts)
    move, stamp, focus, page, *values = parts + [""] * (4 - len(parts))
    return MoveControl(Verb(head[0]), move, int(stamp), "!" in head, focus, int(page or 0), values)


def _names(move: Move) -> list[str]:
    return [WHO, *(param.name for param in move.params)]


def _join(parts: list[str]) -> str:
    whole = _PREFIX + "|".join([part.replace("%", "%25").replace("|", "%7C") for part in parts]).rstrip("|")
    if length(whole) <= _ID_LIMIT and whole.isprintable() and whole == whole.strip():
        return whole
    short = f"{_PREFIX}expired|{digest(whole)}"
    _long[short] = whole
    _long.move_to_end(short)
    if len(_long) > _KEPT:
        _long.popitem(last=False)
    return short
