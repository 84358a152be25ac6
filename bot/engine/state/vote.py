"""The players' vote on what to do next, between missions, when the bot is the GM."""

from pydantic import BaseModel

from bot.engine.text.labels import Label

STAY = "+stay"
"""A vote to let a global turn pass. No mission's id has a plus sign."""


class OfferedMission(BaseModel):
    name: Label
    note: Label | None = None


class Vote(BaseModel):
    offers: dict[str, OfferedMission] = {}
    """By id, best first."""
    cast: dict[str, str] = {}
    """A mission's id or `STAY`, by the character of the player who chose it, in the order of choosing."""
    silent_turns: int = 0
    """How many deadlines in a row have found a fit squad and no vote."""
    called: list[int] = []
    """The users who have been pinged in this global turn, and have made no move since."""
