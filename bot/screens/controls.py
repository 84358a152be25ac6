"""The ids of buttons, menu items and forms. Each encodes its action, so it works after a restart."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2s
from urllib.parse import unquote

from bot.engine.moves.declaration import WHO, Move
from bot.engine.text.labels import Refusal, say
from bot.screens.screen import length

_PREFIX = "ft|"
_ID_LIMIT = 100
_STORED = f"{_PREFIX}expired|"
"""Starts the key of an id that is too long and so is stored. If it is gone, the click says "expired"."""
_FORM_MARK = "%%"
"""Separates a form's id from its random suffix. It cannot occur in an id, where `%` is escaped."""


class Verb(StrEnum):
    """What a move's control does."""

    START = "s"
    """Starts a move from a board or a card. It can be used again."""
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
    began: int | None
    """For a timely move: the journal number at which the control's round began."""
    force: bool
    focus: str
    """The pick that a menu or a form fills, or whose options are shown."""
    page: int
    values: list[str]
    confirmed: str
    """The digest of the warning that was shown with the control."""

    def given(self, move: Move) -> dict[str, str]:
        if len(self.values) > len(_names(move)):
            # It was made when the move had more parameters, so its values would go to the wrong ones.
            raise Refusal(say("control-expired"))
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
    began: int | None = None,
    force: bool = False,
    focus: str = "",
    page: int = 0,
    confirmed: str = "",
) -> str:
    values = [given.get(name, "") for name in _names(move)] if given else []
    moment = (f"{stamp}~{confirmed}" if began is None else f"{stamp}@{began}~{confirmed}").rstrip("~")
    return _join([verb + "!" * force, move.name, moment, focus, str(page or ""), *values])


def page_id(name: str, *args: str | int) -> str:
    return _join([name, *map(str, args)])


def form_suffix() -> str:
    """A phone fills a form with whatever the first form of that id held, so each id gets a new ending."""
    return _FORM_MARK + secrets.token_urlsafe(6)


def without_suffix(custom_id: str) -> str:
    return custom_id.partition(_FORM_MARK)[0]


def shortened(control: str, suffix: str = "") -> str:
    """The id itself if Discord can carry it with `suffix`, or else the key under which it must be stored."""
    is_fit = length(control + suffix) <= _ID_LIMIT and control.isprintable() and control == control.strip()
    return control if is_fit else f"{_STORED}{digest(control)}"


def is_stored(custom_id: str) -> bool:
    return custom_id.startswith(_STORED)


def digest(control: str) -> str:
    return blake2s(control.encode(), digest_size=6).hexdigest()


def is_ours(custom_id: str) -> bool:
    return custom_id.startswith(_PREFIX)


def read(custom_id: str) -> MoveControl | PageControl:
    head, *parts = map(unquote, custom_id.removeprefix(_PREFIX).split("|"))
    if len(head.rstrip("!")) > 1:
        return PageControl(head, parts)
    move, moment, focus, page, *values = parts + [""] * (4 - len(parts))
    moment, _, confirmed = moment.partition("~")
    stamp, _, began = moment.partition("@")
    return MoveControl(
        Verb(head[0]),
        move,
        int(stamp),
        int(began) if began else None,
        "!" in head,
        focus,
        int(page or 0),
        values,
        confirmed,
    )


def _names(move: Move) -> list[str]:
    return [WHO, *(param.name for param in move.params)]


def _join(parts: list[str]) -> str:
    return _PREFIX + "|".join([part.replace("%", "%25").replace("|", "%7C") for part in parts]).rstrip("|")
