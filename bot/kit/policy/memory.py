"""What the policy keeps during a mission: what the opposing side knows and plans, and players' turns."""

from collections.abc import Iterable
from enum import StrEnum, auto

from pydantic import BaseModel

from bot.engine.display.drawing import Point
from bot.engine.text.labels import Label
from bot.kit.policy.candidates import Mood, Step


class StandingIntent(StrEnum):
    FREE = auto()
    HOLD = auto()
    GUARD = auto()
    HUNT = auto()
    WITHDRAW = auto()


class Mind(BaseModel):
    """What one unit knows and has been told."""

    post: Point | None = None
    """Where it started, or the place that it guards."""
    alerted: bool = False
    will_call: bool = False
    """It has seen an enemy since its side's last turn."""
    has_called: bool = False
    broken_in: int = 0
    """The round in which it broke, or 0."""
    intent: StandingIntent = StandingIntent.FREE
    subject: str = ""
    """The unit that it guards or hunts."""


class Sighting(BaseModel):
    at: Point
    age: int = 0
    """In the opposing side's turns."""


class PlannedTurn(BaseModel):
    """A chosen candidate, with the steps that are still to be played."""

    unit: str
    mood: Mood = Mood.FIGHT
    steps: list[Step] = []
    then_choose: bool = False
    target: str = ""
    harm: float = 0
    to: Point | None = None
    reason: Label = ""
    """This and the rest are filled in only for the GM's review."""
    route: list[Point] = []
    aim: Point | None = None
    by_gm: bool = False


class Plan(BaseModel):
    round: int | None
    """What `Policy.opposing_round` gave when it was made."""
    turns: dict[str, PlannedTurn] = {}
    """By cue."""
    edition: int = 0
    """The journal number of its latest change, so that a click accepts only what the GM has seen."""
    approved: bool = False
    begun: bool = False


class StoredTurn(BaseModel):
    """What is left of a turn that a player has committed."""

    round: int
    steps: list[Step] = []
    then_choose: bool = False
    known: list[str] = []
    """The enemies that were in sight."""
    finished: int = -1
    """The latest phase that it has ended."""


class Memory(BaseModel):
    """Keep one in the mission's state, and call `see` and `hear` from the rules for sight and noise."""

    minds: dict[str, Mind] = {}
    """Of every unit that the side has had, the fallen too."""
    sightings: dict[str, Sighting] = {}
    """Where each enemy was last seen or heard."""
    round: int = 0
    """The latest round in which the side took stock."""
    plan: Plan | None = None
    stored_turns: dict[str, StoredTurn] = {}
    """By operative. The opposing side is never shown them."""

    def mind(self, unit: str) -> Mind:
        if unit not in self.minds:
            self.minds[unit] = Mind()
        return self.minds[unit]

    def see(self, enemy: str, at: Point, by: Iterable[str]) -> None:
        """The units `by` see an enemy. They are alerted, and will call their friends."""
        for unit in by:
            mind = self.mind(unit)
            if not mind.will_call:
                mind.alerted = mind.will_call = True
            self._note(enemy, at)

    def hear(self, enemy: str, at: Point, by: Iterable[str]) -> None:
        """The units `by` hear an enemy, or are attacked from there. They are alerted."""
        for unit in by:
            self.mind(unit).alerted = True
            self._note(enemy, at)

    def _note(self, enemy: str, at: Point) -> None:
        known = self.sightings.get(enemy)
        if known is None or known.age or known.at != at:
            self.sightings[enemy] = Sighting(at=(float(at[0]), float(at[1])))
