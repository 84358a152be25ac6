"""A message: one embed, a picture and up to five rows of controls, kept within Discord's limits."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import TypeVar

from bot.engine.display.drawing import Drawing

T = TypeVar("T")

ROWS = 5
ROW_WIDTH = 5
MENU_LENGTH = 25
TITLE_LENGTH = 256
TEXT_LENGTH = 4096
PAGE_LENGTH = 3600
"""Less than an embed's text, to leave room for a heading or a notice."""
_SPOILER_MARK = re.compile(r"\\.|\|\|")
"""Escaped characters are matched too, so that they are stepped over."""


class Style(IntEnum):
    MAIN = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Colour(IntEnum):
    CARD = 0xD98A2B
    BOARD = 0x2B7FD9
    PRIVATE = 0x6B7280
    SECRET = 0x7C4DBA
    REFUSAL = 0xC0392B


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    control: str
    style: Style = Style.PLAIN


@dataclass(frozen=True, slots=True)
class Item:
    """One choice in a `Menu`."""

    label: str
    value: str
    """A control's id, or an option's id in a menu that allows several choices."""
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    items: Sequence[Item]
    several: str = ""
    """If several items may be chosen, the id of the control that receives them."""


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Upload:
    filename: str
    data: bytes


@dataclass(slots=True)
class Screen:
    title: str = ""
    text: str = ""
    rows: list[Row] = field(default_factory=list)
    colour: Colour = Colour.PRIVATE
    footer: str = ""
    picture: Callable[[], Drawing | None] | Upload | None = None
    pings: Sequence[int] = ()
    file: Upload | None = None
    portrait: bytes | None = None
    """A small WebP, shown beside the text."""


class FieldKind(Enum):
    LINE = auto()
    PARAGRAPH = auto()
    UPLOAD = auto()
    MEMBER = auto()


@dataclass(frozen=True, slots=True)
class FormField:
    name: str
    label: str
    required: bool
    limit: int = 0
    kind: FieldKind = FieldKind.LINE
    hint: str = ""
    value: str = ""


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    control: str
    fields: Sequence[FormField]


def clip(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, which are what Discord counts. Most emoji take two."""
    return text if _fits(text, limit) else _start(text, limit - 1).rstrip(" ,;:·—") + "…"


def _fits(text: str, limit: int) -> bool:
    return len(text) * 2 <= limit or length(text) <= limit


def _start(text: str, limit: int) -> str:
    """As much as fits, in whole words unless that would waste half of the room."""
    head = text[:limit].encode("utf-16-le")[: limit * 2].decode("utf-16-le", "ignore")
    space = max(text.rfind(gap, 0, len(head) + 1) for gap in " \n")
    if space > len(head) // 2:
        return head[:space]
    # A backslash stays with the character that it escapes.
    return head[:-1] if (len(head) - len(head.rstrip("\\"))) % 2 else head


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def batched(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [*batched(buttons, ROW_WIDTH)]


def pages(lines: Iterable[str], limit: int = PAGE_LENGTH) -> list[str]:
    """Lines packed into as few pages as hold them. There is always one."""
    filled: list[list[str]] = [[]]
    used = 0
    for piece in (piece for line in lines for piece in _pieces(line, limit)):
        size = length(piece) + 1
        if used + size > limit and filled[-1]:
            filled.append([])
            used = 0
        filled[-1].append(piece)
        used += size
    return ["\n".join(page).strip() for page in filled]


def _pieces(line: str, limit: int) -> Iterator[str]:
    while not _fits(line, limit):
        head = _start(line, limit)
        # A spoiler that is cut in two must be closed and opened again, or both halves would show.
        spoiler = "||" * (_SPOILER_MARK.findall(head).count("||") % 2)
        yield head + spoiler
        line = spoiler + line[len(head) :]
    yield line
