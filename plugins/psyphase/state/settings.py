"""House rules and standing orders. The first member of each is its default."""

from enum import StrEnum, auto


class WarpDie(StrEnum):
    OWN = auto()
    SHARED = auto()


class AlienTurn(StrEnum):
    GM = auto()
    INSTINCT = auto()


class AlienDenial(StrEnum):
    INSTINCT = auto()
    GM = auto()


class Conduct(StrEnum):
    HOLD = auto()
    ADVANCE = auto()
    WAIT = auto()


class DenialDice(StrEnum):
    THREE = auto()
    ALL_IF_TARGET = auto()
    ALL = auto()
    NEVER = auto()


class DenialTime(StrEnum):
    DEADLINE = auto()
    AT_ONCE = auto()
