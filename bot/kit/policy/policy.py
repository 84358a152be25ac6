"""What a ruleset tells the kit, so that the kit can play its units."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Generic

from bot.engine.display.drawing import Point
from bot.engine.moves.ruleset import V
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import G
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Label, Text, say
from bot.kit.difficulty import Difficulty
from bot.kit.policy.candidates import Brief, Candidate, Step, Troop
from bot.kit.policy.memory import Memory
from bot.kit.policy.temperaments import TEMPERAMENTS, Temperament


class Policy(ABC, Generic[G, V]):
    """The methods that take a view decide what a unit does, and get only its own side's view.

    Those that take the game say whose turn it is. They run around every step, so keep them cheap.

    A cue is one thing that the opposing side has to play. It is a unit's id, unless `movers` says otherwise.
    """

    title: Text = say("aliens-turn")
    """Of the card on which the bot plays."""
    stride: float = 6
    """About how far a unit goes in a turn."""
    earshot: float = 10
    """How far a call to friends carries."""
    lapses: Mapping[Difficulty, tuple[float, float]] = {
        Difficulty.NORMAL: (0.5, 0.5),
        Difficulty.EASY: (0.9, 1),
    }
    """How often a unit settles for less than its best turn, and how far towards a middling one it may go."""
    has_map = True
    """Without one, every unit is alerted from the start."""

    @abstractmethod
    def troops(self, view: V) -> Iterable[Troop]:
        """Every unit in the view that is still in the fight, on both sides."""

    @abstractmethod
    def candidates(self, view: V, me: Troop, brief: Brief) -> Iterable[Candidate]:
        """The turns worth weighing for a unit of either side, from the present phase on."""

    def places(self, view: V) -> Sequence[Point]:
        """Where units patrol and search: a few open places in each part of the map."""
        return ()

    def goal(self, view: V, me: Troop) -> Point | None:
        """Where the mission wants this unit. For a player's unit with no objective, the best lead."""
        return None

    def landmarks(self, view: V) -> Iterable[tuple[str, Label, Point]]:
        """The id, name and place of each thing that the GM can have guarded, besides units."""
        return ()

    def read_place(self, view: V, typed: str) -> Point | None:
        """A place that the GM has typed, such as F7."""
        return None

    def standing_answers(self, view: V, me: Troop) -> Iterable[StrEnum]:
        """For `/turn`: the suggested member of each standing order that answers for this operative at once.

        It becomes the order of a player who has chosen none. Another member must mean "ask me".
        """
        return ()

    def suggested_answer(self, view: V, prompt: Prompt) -> Step | None:
        """For `/turn`: the best answer to a player's decision. By default, the first that is allowed."""
        return None

    @abstractmethod
    def memory(self, game: G) -> Memory | None:
        """None between missions."""

    def temperaments(self, game: G) -> Mapping[str, Temperament]:
        """Those of the campaign's library."""
        return TEMPERAMENTS

    @abstractmethod
    def opposing_round(self, game: G) -> int | None:
        """The round, during the opposing side's own turn. Otherwise None, as in a game that has none."""

    def phase(self, game: G) -> int:
        """Which phase of a side's turn it is, from 0."""
        return 0

    def phase_of(self, move: str) -> int:
        """The phase in which a move of this name is made, for a turn that a player has typed."""
        return 0

    @abstractmethod
    def due(self, game: G) -> Iterable[str]:
        """The cues to be played in this phase, in order. Mostly the first is all that is read."""

    def upcoming(self, game: G) -> Iterable[str]:
        """The cues that a plan covers: with several phases, those of the later ones too."""
        return self.due(game)

    def movers(self, view: V, cue: str) -> Iterable[str]:
        """The units that could answer a cue. The best of all their candidates is played."""
        return (cue,)

    def occasion(self, view: V, cue: str) -> Label | None:
        """For the plan, what a cue that is no unit stands for: "Vega's 6−"."""
        return None

    def is_waiting(self, turn: Turn[G]) -> bool:
        """Whether the opposing side must wait for a player's decision."""
        kinds = turn.rules.prompts
        return any(p.owner and kinds[p.kind].is_timed() for p in turn.campaign.prompts.values())

    def must_wait(self, turn: Turn[G], unit: str) -> bool:
        """Whether a player's next step must wait for a decision: by default, for one of their own."""
        kinds = turn.rules.prompts
        return any(p.owner == unit and kinds[p.kind].is_timed() for p in turn.campaign.prompts.values())

    @abstractmethod
    def finish(self, turn: Turn[G], cue: str) -> None:
        """End this phase for a cue or a player's unit, so that it is due no more. It may have fallen."""

    def escape(self, turn: Turn[G], unit: str) -> None:
        """A broken unit has got away. Take it off the field, unless the mission needs it there."""
