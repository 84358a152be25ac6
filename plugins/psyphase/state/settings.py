"""House rules and standing orders. The first member of each is its default."""

from enum import StrEnum, auto


class WarpDie(StrEnum):
    OWN = auto()
    SHARED = auto()


class AlienDenial(StrEnum):
    BOT = "instinct"
    GM = auto()


class DenialDice(StrEnum):
    THREE = auto()
    ALL_IF_TARGET = auto()
    ALL = auto()
    NEVER = auto()


class DenialTime(StrEnum):
    DEADLINE = auto()
    AT_ONCE = auto()


class OverwatchOrder(StrEnum):
    FIRE = auto()
    HOLD = auto()
