"""House rules and standing orders. The first member of each is its default."""

from enum import StrEnum, auto

from bot.api import AbsentOrder, AbsentSpending, AliensPlayer, Difficulty, ImpossibleStep, ReserveTiming


class Unshake(StrEnum):
    SUCCESS = auto()
    RAISE = auto()


class OverwatchPenalties(StrEnum):
    NONE = auto()
    USUAL = auto()


class AlienSoak(StrEnum):
    WILD_CARDS = auto()
    ALL = auto()
    NEVER = auto()


class SnapFire(StrEnum):
    SINGLE = auto()
    DOUBLE = auto()
    BURST = auto()
    AUTO = auto()
    HOLD = auto()


class Soaking(StrEnum):
    ASK = auto()
    ANY = auto()
    ANY_KEEP_ONE = auto()
    TWO = auto()
    TWO_KEEP_ONE = auto()
    NEVER = auto()


class Contests(StrEnum):
    STAND = auto()
    KEEP_ONE = auto()
    REROLL = auto()


HOUSE_RULES = (AliensPlayer, Difficulty, ReserveTiming, Unshake, OverwatchPenalties, AlienSoak)
ORDERS = (AbsentOrder, AbsentSpending, ImpossibleStep, SnapFire, Soaking, Contests)
