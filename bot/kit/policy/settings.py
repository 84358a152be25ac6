"""The policy's house rule and standing orders. The first member of each is its default."""

from enum import StrEnum, auto
from typing import Any

from bot.engine.play.turn import Turn


class AliensPlayer(StrEnum):
    REVIEW = auto()
    BOT = auto()
    GM = auto()


class AbsentOrder(StrEnum):
    CAREFUL = auto()
    HOLD = auto()
    ADVANCE = auto()


class AbsentSpending(StrEnum):
    NOTHING = auto()
    SUPPLIES = auto()
    ANYTHING = auto()
    """Supplies, and gambles such as a power that could Overload."""


class ImpossibleStep(StrEnum):
    """What becomes of a step of a player's turn that can no longer be made."""

    NEXT_BEST = auto()
    DROP = auto()


def aliens_player(turn: Turn[Any]) -> AliensPlayer:
    """Who plays the aliens now: the bot while the GM is away, and otherwise as the campaign is set."""
    return AliensPlayer.BOT if turn.table.is_gm_away(turn.now) else turn.table.option(AliensPlayer)
