"""The order of play. A step is one phase of one side's turn, counted from the start of the mission."""

from enum import StrEnum, auto

from plugins.psyphase.content.profiles import Side


class Phase(StrEnum):
    MOVEMENT = auto()
    PSYCHIC = auto()
    SHOOTING = auto()
    ASSAULT = auto()


_SIDES, _PHASES = tuple(Side), tuple(Phase)
TURN = len(_PHASES)
ROUND = TURN * len(_SIDES)
NEVER = 10**9
"""The step at which a lasting condition ends."""


def round_at(step: int) -> int:
    return step // ROUND + 1


def side_at(step: int) -> Side:
    return _SIDES[step % ROUND // TURN]


def phase_at(step: int) -> Phase:
    return _PHASES[step % TURN]


def end_of_turn(step: int) -> int:
    return (step // TURN + 1) * TURN


def end_of_next_turn(step: int, side: Side) -> int:
    return end_of_turn(step) + (ROUND if side_at(step) is side else TURN)


def next_psychic_phase(step: int, side: Side) -> int:
    later = range(step + 1, step + ROUND + 1)
    return next(at for at in later if side_at(at) is side and phase_at(at) is Phase.PSYCHIC)
