"""House rules and standing orders. The first member of each is its default."""

from enum import StrEnum, auto


class Overkill(StrEnum):
    STOPS = auto()
    KILLS = auto()


class ArmourStacking(StrEnum):
    AS_WRITTEN = auto()
    AT_LEAST_THREE = auto()


class BandageFrom(StrEnum):
    FOUR = auto()
    FIVE = auto()


class DeathClock(StrEnum):
    STANDS = auto()
    RUNS = auto()


class BaseOrder(StrEnum):
    REST = auto()
    WORK = auto()


class BedOrder(StrEnum):
    BED = auto()
    DUTY = auto()


class SpendingOrder(StrEnum):
    WAIT = auto()
    APPROVE = auto()
