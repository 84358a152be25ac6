"""Operatives joining and leaving the squad."""

from typing import Any

from bot.engine.moves.params import NAME_LIMIT
from bot.engine.play.turn import Turn, check_room
from bot.engine.standard_moves.seats import free_name
from bot.engine.text.labels import Label, one_line, say


def recruit_name(turn: Turn[Any], typed: str, role: Label, *, squad: int, limit: int) -> Label:
    """Refuse to add to a `squad` that is full. Otherwise name the recruit: as typed, or after their player.

    Only units that the players know of can make a name taken, or its number would tell of a hidden one.
    """
    check_room(squad + 1, limit, say("operatives"))
    known = turn.rules.units(turn.rules.public_view(turn.game))
    wanted = typed or one_line(turn.user_name)[:NAME_LIMIT] or role
    return free_name(turn, wanted, (unit.name for unit in known))


def release_seat(turn: Turn[Any], character: str) -> None:
    """An operative is gone for good: forget their standing orders, and let their player join again."""
    turn.table.orders.pop(character, None)
    if (user := turn.table.owner(character)) is not None:
        turn.table.players[user].may_join = True
