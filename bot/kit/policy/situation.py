"""All that one side knows at one moment."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from bot.engine.display.drawing import Point
from bot.engine.moves.viewer import PolicyViewer
from bot.kit.difficulty import Difficulty
from bot.kit.policy.candidates import Troop
from bot.kit.policy.memory import Memory
from bot.kit.policy.policy import Policy
from bot.kit.policy.temperaments import DEFAULT_TEMPERAMENT, TEMPERAMENTS, Temperament


class Situation:
    """Its views are built once, so make a new one after the game changes."""

    def __init__(self, policy: Policy[Any, Any], viewer: PolicyViewer, *, opposing: bool) -> None:
        self.policy = policy
        self.viewer = viewer
        self.opposing = opposing

    @property
    def view(self) -> Any:
        return self.viewer.view if self.opposing else self.viewer.public

    @cached_property
    def memory(self) -> Memory:
        """The players' side has none but its view."""
        return (self.opposing and self.policy.memory(self.viewer.campaign.game)) or Memory()

    @cached_property
    def troops(self) -> dict[str, Troop]:
        return {troop.id: troop for troop in self.policy.troops(self.view)}

    @cached_property
    def friends(self) -> list[Troop]:
        return [troop for troop in self.troops.values() if troop.opposing == self.opposing]

    @cached_property
    def enemies(self) -> list[Troop]:
        return [troop for troop in self.troops.values() if troop.opposing != self.opposing]

    @cached_property
    def places(self) -> Sequence[Point]:
        return self.policy.places(self.view)

    @cached_property
    def round(self) -> int:
        return self.policy.opposing_round(self.viewer.campaign.game) or self.viewer.status.round or 0

    @property
    def difficulty(self) -> Difficulty:
        return self.viewer.table.option(Difficulty)

    @cached_property
    def _temperaments(self) -> Mapping[str, Temperament]:
        return self.policy.temperaments(self.viewer.campaign.game)

    def temperament(self, troop: Troop) -> Temperament:
        return self._temperaments.get(troop.temperament) or TEMPERAMENTS[DEFAULT_TEMPERAMENT]

    def random(self, *topic: object) -> Random:
        """Not the dice. No journal number or id may be in its seed: they count moves that nobody saw."""
        return Random(f"{self.viewer.campaign.salt}:{topic}")
