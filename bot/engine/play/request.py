"""A user's request for a move, and the checks for repeated, stale and incomplete requests."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bot.engine.moves.choices import adjustable, form_fields
from bot.engine.moves.confirming import needs_confirming
from bot.engine.moves.declaration import By, Move
from bot.engine.moves.draft import Draft, MoveInput, prepare
from bot.engine.moves.params import Pick, Uploaded
from bot.engine.moves.viewer import Viewer
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import LastAction
from bot.engine.text.labels import Refusal, say

_DOUBLE_CLICK = 3
"""Seconds within which a second press of a board's or card's button is ignored."""
_JUST_BEGUN = 30
"""Seconds into a round during which a command may have been meant for the round before."""
_SENT_TWICE = 8
"""The same for the user who ended the round before. They know of it, but may have sent a command twice."""


class RoundInDoubt(Refusal):
    """A command may have been meant for the round before. The refusal offers a button that names this one."""


class Intent(Enum):
    """What to do with a request. SHOW only opens its picker."""

    PLAY = auto()
    """Play it if nothing that is required is missing."""
    PICK = auto()
    """Like PLAY, but first show any settings or form that the user has not seen."""
    SHOW = auto()


@dataclass(frozen=True, slots=True)
class Request:
    user: int
    user_name: str
    read_input: Callable[[Viewer], MoveInput]
    intent: Intent = Intent.PLAY
    force: bool = False
    stamp: int | None = None
    """The journal number at which the control was made. A command has none."""
    began: int | None = None
    """The journal number at which the control's round began, if it says."""
    control: str = ""
    lasting: bool = False
    """The control is on a board or a card, and is meant to be used again."""
    picture: Uploaded | None = None
    confirmed: str = ""
    """A digest of the warning that the user has seen and confirmed."""
    arrived_at: int | None = None
    """When it arrived, before it waited behind the campaign's earlier requests."""


def check_request(viewer: Viewer, input: MoveInput, request: Request, now: int) -> tuple[Draft, bool]:
    """Refuse a repeated or stale request. Otherwise return its draft, and whether to play it now."""
    last = viewer.campaign.traces.get(request.user)
    is_repeat = last and request.control and last.control == request.control
    if last and is_repeat and (not request.lasting or now - last.at < _DOUBLE_CLICK):
        raise Refusal(say("already-done"))
    if input.move.timely and _is_for_another_round(request, viewer.campaign.began):
        raise Refusal(say("moment-passed", moment=viewer.status.title))
    draft = prepare(viewer, input.move, input.given, force=request.force)
    is_unconfirmed = request.stamp is None and not input.is_doubtful
    if input.move.timely and is_unconfirmed and _may_be_late(viewer, draft, request.arrived_at or now):
        raise RoundInDoubt(say("round-in-doubt", moment=viewer.status.title))
    is_preview = request.intent is Intent.SHOW or input.is_doubtful
    if draft.missing or is_preview or needs_confirming(draft, request.confirmed):
        return draft, False
    return draft, request.intent is Intent.PLAY or not (form_fields(draft.move) or has_unseen_settings(draft))


def has_unseen_settings(draft: Draft) -> bool:
    """Whether something can be adjusted that no picker has shown."""
    params = draft.move.params
    picks = [at for at, param in enumerate(params) if isinstance(param.spec, Pick) and param.required]
    if not picks or (draft.move.spread and picks == [0]):
        return bool(adjustable(draft))
    later = [param for param in params[picks[-1] + 1 :] if isinstance(param.spec, Pick)]
    return bool(later) and any(param in later for param in adjustable(draft))


def _is_for_another_round(request: Request, began: int) -> bool:
    """A control names its round's first entry, so one from an undone round is known too."""
    named = request.stamp if request.lasting else request.began
    if named is not None:
        return named != began
    # A private screen from the first release has only its stamp.
    return request.stamp is not None and request.stamp < began


def _may_be_late(viewer: Viewer, draft: Draft, sent_at: int) -> bool:
    """Whether a command may be meant for the round before, in which its character had yet to act."""
    schedule = draft.ask.table.schedule
    character = draft.ask.character
    if draft.move.by is By.CHARACTER and character and character not in schedule.last_awaited:
        return False
    played, began = viewer.campaign.traces.get(viewer.user, LastAction()).played, viewer.campaign.began
    return played <= began and sent_at - schedule.rolled_at < (
        _SENT_TWICE if played == began else _JUST_BEGUN
    )


def record_last_action(turn: Turn[Any], request: Request, move: Move) -> None:
    last = turn.campaign.traces.setdefault(request.user, LastAction())
    last.control, last.at = request.control, turn.now
    if move.by is not By.PLAYER and move.group != "story" and any(event.to == "all" for event in turn.events):
        last.played = turn.number
    if request.user == turn.table.gm:
        turn.table.gm_name = request.user_name
    turn.table.schedule.unattended = 0
