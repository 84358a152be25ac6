"""What a campaign stores of a mission: the part that the players know, and the part that they do not."""

from enum import StrEnum, auto
from typing import Any, Protocol

from pydantic import BaseModel, Field, SerializationInfo, field_serializer

from bot.engine.display.drawing import Point
from bot.engine.display.events import Trail
from bot.engine.text.labels import Label, Text, say
from bot.kit.bestiary import Lore
from bot.kit.missions.parts import Objective, ObjectiveKind, Trigger
from bot.kit.reserves import Reserves


class Outcome(StrEnum):
    SUCCESS = auto()
    FAILURE = auto()
    WITHDRAWAL = auto()


class Ending(StrEnum):
    """Why a mission is decided. If several hold at once, the first counts."""

    SQUAD_DOWN = auto()
    OBJECTIVE_FAILED = auto()
    OBJECTIVES_DONE = auto()
    ENEMIES_DOWN = auto()
    WITHDREW = auto()
    OUT_OF_TIME = auto()

    @property
    def outcome(self) -> Outcome:
        if self in (Ending.OBJECTIVES_DONE, Ending.ENEMIES_DOWN):
            return Outcome.SUCCESS
        return Outcome.WITHDRAWAL if self is Ending.WITHDREW else Outcome.FAILURE


class GoalState(StrEnum):
    OPEN = auto()
    DONE = auto()
    FAILED = auto()


class Site(BaseModel, extra="forbid"):
    """A named place, with its position read."""

    name: Label
    at: Point
    radius: float


class Goal(Objective):
    """An objective in play."""

    state: GoalState = GoalState.OPEN
    progress: int = 0
    needed: int = 0
    carrier: str = ""
    carried_at: Point | None = None
    """Where the thing or person is, once taken from the starting place."""
    dropped_in: int = 0
    """The round in which the carrier fell."""

    @property
    def is_open(self) -> bool:
        return self.state is GoalState.OPEN


def _without_defaults(goals: dict[str, Goal], info: SerializationInfo) -> dict[str, Any]:
    """Most of an objective's many keys are unused, and the state is read on every click."""
    return {id: goal.model_dump(mode=info.mode, exclude_defaults=True) for id, goal in goals.items()}


class Goals(BaseModel, extra="forbid"):
    """What one side knows of the mission's objectives. The stored one is the players'."""

    objectives: dict[str, Goal] = Field(default_factory=dict)
    """With none, the squad's aim is to defeat every enemy, and the GM is asked before the mission ends."""
    sites: dict[str, Site] = Field(default_factory=dict)
    groups: dict[str, list[str]] = Field(default_factory=dict)
    """Units' ids. The players know of those that they have seen, in the groups that their objectives name."""
    round: int = 0
    """The latest that has been followed. It is 0 until the mission's first move."""
    last_round: int = 0
    withdrawing: list[str] = Field(default_factory=list)
    """The operatives who have called for a withdrawal."""

    _short = field_serializer("objectives")(staticmethod(_without_defaults))

    @property
    def open(self) -> dict[str, Goal]:
        return {id: goal for id, goal in self.objectives.items() if goal.is_open}

    @property
    def is_time_to_extract(self) -> bool:
        """Extraction waits for every other main objective."""
        return all(goal.optional or goal.kind is ObjectiveKind.EXTRACT for goal in self.open.values())

    def site_to_take(self, goal: Goal, reach: float) -> Site | None:
        """Where the thing or person that an objective is about is now."""
        if goal.carried_at is None:
            return self.sites.get(goal.place or "")
        return Site(name=goal.carry or "", at=goal.carried_at, radius=reach)

    def next_site(self, goal: Goal, reach: float) -> Site | None:
        """Where the squad must go next for an objective."""
        if goal.to and (goal.carrier or goal.target):
            return self.sites[goal.to]
        return self.site_to_take(goal, reach)


class Script(BaseModel, extra="forbid"):
    """What only the GM may know."""

    secret: dict[str, Goal] = Field(default_factory=dict)
    later: dict[str, Goal] = Field(default_factory=dict)
    """The objectives that wait for a trigger."""
    sites: dict[str, Site] = Field(default_factory=dict)
    groups: dict[str, list[str]] = Field(default_factory=dict)
    triggers: list[Trigger] = Field(default_factory=list)
    """Those that have yet to fire."""
    reserves: list[str] = Field(default_factory=list)
    """The forces that wait for a trigger or a larger squad, each as JSON."""
    squad: int = 0
    """The most operatives that have been alive on the mission at once."""
    enemies: list[str] = Field(default_factory=list)
    """All that have been on the field."""
    sighted: list[str] = Field(default_factory=list)
    defeated: list[str] = Field(default_factory=list)
    """The enemies that the bestiary has counted as seen, and as defeated."""
    captured: list[str] = Field(default_factory=list)
    quiet_rounds: int = 0
    """How many in a row have ended with no enemy in sight."""
    decided_in: int = 0
    """The round in which, or at whose end, the mission was decided."""
    has_withdrawn: bool = False
    played_past: list[Ending] = Field(default_factory=list)
    """The endings that still hold, but at which the GM chose to play on."""
    asks_gm: bool = False
    """The GM has played on once, so the mission does not end again without asking."""

    _short = field_serializer("secret", "later")(staticmethod(_without_defaults))


class MissionState(BaseModel):
    """The base of a ruleset's stored mission."""

    name: Label
    plan: str = ""
    """The id of its plan, if it has one."""
    briefing: Label = ""
    goals: Goals = Field(default_factory=Goals)
    script: Script = Field(default_factory=Script)
    ending: Ending | None = None
    """Set while the mission is decided and has not yet been ended."""
    trails: dict[int, list[Trail]] = Field(default_factory=dict)
    """The paths and shots that the squad has seen, by round."""

    def is_target(self, unit: str) -> bool:
        """Whether an open objective names it, even a secret or a later one. If so, it must not escape."""
        goals = (self.goals.objectives | self.script.secret | self.script.later).values()
        return any(unit in self.script.groups.get(goal.target or "", ()) for goal in goals if goal.is_open)


def known_goals(mission: MissionState | None, *, secrets: bool = False) -> Goals | None:
    """For a view's `goals`. The GM's and the enemy's have the `secrets`: every objective, place and group."""
    if mission is None:
        return None
    goals, script = mission.goals, mission.script
    if not (secrets and goals.objectives):
        return goals
    objectives = goals.objectives | script.secret
    return goals.model_copy(update={"objectives": objectives, "sites": script.sites, "groups": script.groups})


class Report(BaseModel, extra="forbid"):
    """How a mission stands, or how it ended."""

    name: Label
    plan: str = ""
    rounds: int
    outcome: Outcome | None = None
    ending: Ending | None = None
    """None also if the GM chose the outcome."""
    done: list[str] = Field(default_factory=list)
    """The ids of the objectives that were achieved."""
    bonus: int = 0
    """How many of those were optional. They count only once the mission is won."""
    dead: int = 0
    down: int = 0
    """Operatives who are alive, but out of the fight."""
    is_over: bool = False

    @property
    def is_won(self) -> bool:
        return self.outcome is Outcome.SUCCESS


class MissionGame(BaseModel):
    """The base of a ruleset's stored game."""

    played: list[str] = Field(default_factory=list)
    """The ids of the plans that have been started, with the latest last."""
    missions_begun: int = 0
    last_mission: Report | None = None
    results: list[tuple[Label, Outcome]] = Field(default_factory=list)
    """The latest missions' names, and how each ended."""
    bestiary: list[Lore] = Field(default_factory=list)
    reserves: Reserves = Field(default_factory=Reserves)


class MissionView(Protocol):
    @property
    def goals(self) -> Goals | None:
        """None between missions."""


def in_mission(view: MissionView) -> Text | None:
    return say("no-mission") if view.goals is None else None


def at_base(view: MissionView) -> Text | None:
    return None if view.goals is None else say("mission-under-way")
