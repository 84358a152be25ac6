"""What passes between the kit and a ruleset's policy: the units, one's brief, and its candidate turns."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from bot.engine.display.drawing import Point
from bot.engine.moves.choices import Choice
from bot.engine.moves.declaration import move_of
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Label
from bot.kit.difficulty import Difficulty
from bot.kit.policy.temperaments import DEFAULT_TEMPERAMENT, Worth


class Troop(NamedTuple):
    """A unit that is still in the fight, on either side."""

    id: str
    name: Label
    opposing: bool
    """It fights against the players now."""
    at: Point = (0, 0)
    """Like every place here, in the coordinates of the ruleset's picture."""
    temperament: str = DEFAULT_TEMPERAMENT
    kind: Label = ""
    """What it is, such as "Skulker". The GM can give one intent to all of a kind."""


class Mood(StrEnum):
    """What a unit is trying to do this turn."""

    PATROL = auto()
    """It has not been alerted, and acts as though no enemy were about."""
    SEARCH = auto()
    FIGHT = auto()
    GUARD = auto()
    HOLD = auto()
    """It does not leave its place."""
    WITHDRAW = auto()


@dataclass(slots=True)
class Brief:
    """What the kit has settled before a ruleset lists a unit's candidates."""

    mood: Mood
    weights: Worth
    """Its temperament in this mood. `worth.score(weights)` lets a ruleset drop poor candidates early."""
    destination: Point | None = None
    radius: float = 0
    """Anywhere this near to the destination is as good as there."""
    threats: Sequence[Point] = ()
    """Where it believes the enemy to be: those in sight, or else where they were last seen or heard."""
    quarry: str = ""
    """The enemy that it has been told to hunt."""
    cue: str = ""
    difficulty: Difficulty = Difficulty.HARD
    may_spend: bool = True
    may_gamble: bool = True
    taken: Collection[Point] = ()
    """Where friends' turns will end that are planned and not yet played."""
    harm_planned: Mapping[str, float] = field(default_factory=dict)
    """What those turns are expected to do to each enemy. The kit itself discounts overkill."""
    chosen: "Sequence[Step] | None" = None
    """The steps so far of a turn that a player is building. List the turns that begin with them, with every
    choice for the next step, poor ones too. The steps after that one need only be the best."""
    table: Table = field(init=False)
    """For the house rules."""
    legal_actions: Callable[..., Iterator[Choice]] = field(init=False)
    """`legal_actions(function, **fixed)`: each way in which the unit can make that move now, with odds."""

    def progress(self, before: float, after: float, stride: float) -> float:
        """`Worth.goal`, from the distances to the destination before and after a turn."""
        return (max(before, self.radius) - max(after, self.radius)) / stride


@dataclass(frozen=True, slots=True)
class Step:
    """One ordinary move of a turn. Make it with `step`."""

    move: str
    given: dict[str, str]
    phase: int = 0


def step(function: Callable[..., None], phase: int = 0, /, **given: str) -> Step:
    """A move with its options by id, and "1" for a flag. It waits until `Policy.phase` gives `phase`."""
    return Step(move_of(function).name, given, phase)


@dataclass(slots=True)
class Candidate:
    """One way for a unit to spend its whole turn. With no steps, it stays as it is."""

    steps: Sequence[Step]
    worth: Worth
    reason: Callable[[], Label]
    """One line, with the odds and without the unit's name: "To the wall at F7, then fires at Vega: 74%"."""
    kind: str = ""
    """Such as "shoot" or "grenade". Alternatives differ in this, or else in their target."""
    target: str = ""
    """The unit that it attacks. If that one has left the fight, the turn is chosen again."""
    to: Point | None = None
    """Where it ends, if it moves."""
    route: Callable[[], Sequence[Point]] | None = None
    """For the plan's map. By default a straight line."""
    aim: Point | None = None
    """For the plan's map, if it attacks or watches a place rather than a unit."""
    spends: bool = False
    """It uses up something scarce."""
    gambles: bool = False
    """It risks the unit itself by choice, as with an Overload."""
    then_choose: bool = False
    """After these steps the unit chooses again, as when it has opened a door. Otherwise its turn ends."""
