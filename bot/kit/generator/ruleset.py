"""A ruleset that can generate missions."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from pydantic import BaseModel

from bot.engine.moves.params import Option
from bot.engine.play.turn import Turn
from bot.engine.text.labels import joined
from bot.kit.generator.content import GeneratorLibrary
from bot.kit.generator.layout import Layout
from bot.kit.generator.sketch import Sketch, Wish, generate, premise_of
from bot.kit.missions.hooks import G, V
from bot.kit.missions.plan import MissionPlan
from bot.kit.missions.ruleset import MissionRuleset

LATEST = "last-generated"
"""The id under which a campaign keeps the generated mission that it started last."""
SEED_LIMIT = 1_000_000
_OFFERS = 3
_NEW = "+new-"
"""Begins the id of a generated offer. No planned mission's id has a plus sign."""


class GeneratorRuleset(MissionRuleset[G, V]):
    """Its `content` is a `GeneratorLibrary` with `missions` and some built-in `forces`."""

    has_map = True

    @abstractmethod
    def write_mission(self, layout: Layout, sketch: Sketch, library: Any) -> MissionPlan:
        """The sketch as one of this ruleset's missions."""

    @abstractmethod
    def start_planned_mission(self, turn: Turn[G], id: str) -> None:
        """Start one of the library's missions as a GM would, with every other choice made for the table."""

    def generate(self, library: BaseModel, wish: Wish) -> MissionPlan:
        assert isinstance(library, GeneratorLibrary)
        return self.write_mission(*generate(library, wish), library)

    def as_content(self, id: str, plan: MissionPlan) -> BaseModel:
        assert self.content
        return self.content.model_validate({"missions": {id: plan}})

    def start_generated(self, turn: Turn[G], plan: MissionPlan) -> None:
        self.add_content(turn, self.as_content(LATEST, plan))
        self.start_planned_mission(turn, LATEST)

    def next_missions(self, turn: Turn[G]) -> Sequence[Option]:
        """Up to two planned missions that have not been played, and generated ones for the rest."""
        played = {LATEST, *turn.game.played}
        offers = [each for each in super().next_missions(turn) if each.id not in played][: _OFFERS - 1]
        for id, wish in list(self._offered_wishes(turn).items())[len(offers) :]:
            premise = premise_of(self.generator_library(turn.game), wish)
            offers.append(Option(id, premise.name, note=joined(premise.location.name, premise.briefing.name)))
        return offers

    def start_next_mission(self, turn: Turn[G], id: str) -> None:
        if wish := self._offered_wishes(turn).get(id):
            self.start_generated(turn, self.generate(self.generator_library(turn.game), wish))
        else:
            self.start_planned_mission(turn, id)

    def _offered_wishes(self, turn: Turn[G]) -> dict[str, Wish]:
        """Each has another place and objective. The salt keeps players from working out the seeds."""
        library, number = self.generator_library(turn.game), turn.game.missions_begun
        rng = Random(f"{turn.campaign.salt}:offers:{number}")
        places, jobs = (rng.sample(sorted(each), _OFFERS) for each in (library.locations, library.briefings))
        return {
            f"{_NEW}{number}-{at}": Wish(rng.getrandbits(64), places[at], jobs[at]) for at in range(_OFFERS)
        }

    def generator_library(self, game: G) -> GeneratorLibrary:
        library = self.library(game)
        assert isinstance(library, GeneratorLibrary)
        return library


Generator = GeneratorRuleset[Any, Any]
