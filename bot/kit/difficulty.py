"""How hard the opposition is."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    """A house rule. It changes the forces that a mission brings, and how well a policy plays them."""

    NORMAL = auto()
    EASY = auto()
    HARD = auto()

    @property
    def step(self) -> int:
        """−1, 0 or +1."""
        return (self is Difficulty.HARD) - (self is Difficulty.EASY)
