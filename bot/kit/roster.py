"""Operatives joining the squad, and their tokens' labels."""

from collections.abc import Iterable
from itertools import chain, count
from typing import Any

from bot.engine.moves.params import NAME_LIMIT
from bot.engine.play.turn import Turn, check_room
from bot.engine.standard_moves.seats import free_name
from bot.engine.text.labels import Label, one_line, say

_LOOK_ALIKES = str.maketrans("АВЕКМНОРСТУХЗаеорсух", "ABEKMHOPCTYX3aeopcyx")


def recruit_name(turn: Turn[Any], typed: str, role: Label, *, squad: int, limit: int) -> Label:
    """Refuse to add to a `squad` that is full. Otherwise name the recruit: as typed, or after their player.

    Only units that the players know of can make a name taken, or its number would tell of a hidden one.
    """
    check_room(squad + 1, limit, say("operatives"))
    known = turn.rules.units(turn.public_view())
    wanted = typed or one_line(turn.user_name)[:NAME_LIMIT] or role
    return free_name(turn, wanted, (unit.name for unit in known))


def mark_for(name: Label, taken: Iterable[str]) -> str:
    """A label for an operative's token that looks like no other, from their name, in the map's font.

    The enemy's tokens are numbered, so it never looks like a number.
    """
    # A name from a catalogue has no letters until it is shown, so its key's last word stands for it.
    words = name if isinstance(name, str) else name.key.rpartition("-")[2]
    letters = [c for c in words if c.isalpha() and c < "\u0530"] or ["A"]
    first, used = letters[0].upper()[0], {mark.translate(_LOOK_ALIKES) for mark in taken} | {"3"}
    pairs = (first + letter.lower() for letter in letters[1:])
    marks = chain([first], pairs, (f"{first}{number}" for number in count(2)))
    return next(mark for mark in marks if mark.translate(_LOOK_ALIKES) not in used)
