"""The words that all the rules share."""

from bisect import bisect_left
from enum import StrEnum, auto

WORST_STAT, BEST_STAT = -3, 5


class Stat(StrEnum):
    STRENGTH = auto()
    AGILITY = auto()
    MIND = auto()
    PERCEPTION = auto()
    EMPATHY = auto()


class Band(StrEnum):
    """The result of a roll: 10+, 7–9 or 6−."""

    STRONG = auto()
    WEAK = auto()
    MISS = auto()
    BOTCH = auto()
    """A total of 3 or less, in the moves that tell it from a miss."""

    @property
    def success(self) -> bool:
        return self in (Band.STRONG, Band.WEAK)


class Grade(StrEnum):
    """How dense the fire is: a row of the damage table."""

    STRAY = auto()
    DIRECT = auto()
    CONCENTRATED = auto()


class Size(StrEnum):
    RECON = auto()
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()

    @classmethod
    def of(cls, headcount: int) -> "Size":
        """One figure counts as the smallest squad."""
        return list(cls)[size_rank(headcount)]

    @property
    def rank(self) -> int:
        return list(Size).index(self)


def size_rank(headcount: int) -> int:
    return bisect_left((5, 15, 30), headcount)


class Feat(StrEnum):
    """The moves whose outcome the GM tells."""

    ACT_UNDER_FIRE = "act-under-fire"
    READ_SITUATION = "read-situation"
    GATHER_INFORMATION = "gather-information"
    READ_PERSON = "read-person"
    MANIPULATE = auto()
    EXPLAIN = auto()
    SCAVENGE = auto()
