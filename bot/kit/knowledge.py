"""What the players may know of the other side's units."""

from typing import Protocol

from bot.engine.display.events import Audience


class Hideable(Protocol):
    @property
    def hidden(self) -> bool: ...


def audience_for(*units: Hideable) -> Audience:
    """Who may read a line that names these units."""
    return "gm" if any(unit.hidden for unit in units) else "all"
