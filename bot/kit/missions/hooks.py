"""What missions need from a ruleset, whether it has a grid, a measured table or no map at all."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from bot.engine.display.drawing import Drawing, Point
from bot.engine.moves.params import Ask, Odds
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.ruleset import Ruleset
from bot.engine.text.labels import Label, Text, say
from bot.kit.bestiary import Facts
from bot.kit.missions.parts import ForceEntry
from bot.kit.missions.state import MissionGame, MissionState, MissionView, Report, Site

G = TypeVar("G", bound=MissionGame)
V = TypeVar("V", bound=MissionView)


class Team(Enum):
    """A unit's own team, even while the other controls its mind."""

    SQUAD = auto()
    ALLY = auto()
    """On the squad's side, but the squad neither scales, wins nor loses by it."""
    ENEMY = auto()


class Combatant(NamedTuple):
    """A unit, as objectives and triggers see it."""

    id: str
    name: Label
    team: Team
    is_active: bool
    is_dead: bool
    hidden: bool = False
    at: Point = (0, 0)
    kind: Label = ""
    """The name of an enemy's template, under which the bestiary lists it."""
    is_walled_off: Callable[[Point, Site], bool] | None = None
    """On a map where a wall can part a position from a place that it is near enough to."""


class MissionHooks(Ruleset[G, V]):
    """A `Point` is in the units of the ruleset's `Drawing`. With no map, it is (steps ahead, 0)."""

    force: type[ForceEntry]
    reach: float = 1
    """How near an operative must be to handle something."""
    counts_hidden_enemies = True
    """Whether a hidden enemy keeps a mission without objectives undecided."""

    @abstractmethod
    def current_mission(self, game: G) -> MissionState | None: ...

    @abstractmethod
    def current_round(self, game: G) -> int: ...

    @abstractmethod
    def combatants(self, holder: G | V) -> Iterable[Combatant]:
        """Those on the mission, in the game or in a view. A unit that is listed no more counts as dead."""

    @abstractmethod
    def bring_in(self, turn: Turn[G], forces: Sequence[Any]) -> list[list[str]]:
        """Put forces on the field, at the start or later. Give the ids of the units that each one makes."""

    @abstractmethod
    def reveal_units(self, turn: Turn[G], units: Sequence[str]) -> None:
        """Show these hidden enemies to the players, and say so."""

    @abstractmethod
    def remove_unit(self, turn: Turn[G], unit: str) -> None:
        """Take an enemy that has fled or been captured off the field, without a word."""

    @abstractmethod
    def debrief(self, turn: Turn[G], report: Report) -> None:
        """Give the rewards, bring the squad home, and clear the mission. The card has its title already."""

    def facts(self, game: G, kind: Label) -> Facts:
        """All that the bestiary could tell of a kind of enemy."""
        return Facts()

    def is_out(self, game: G, character: str) -> bool:
        """Whether a living character cannot be played for the rest of the mission, or for days at base."""
        return False

    def is_resolving(self, turn: Turn[G]) -> bool:
        """Whether the debrief must wait, because it would take an open decision away from a player."""
        return False

    def distance(self, start: Point, end: Point) -> float:
        return math.dist(start, end)

    def position_name(self, at: Point) -> Label:
        return say("steps-ahead", steps=int(at[0]))

    def terrain_picture(self, view: V) -> Drawing | None:
        """The whole map with nobody on it, for a rehearsal to mark."""
        drawing = self.picture(view)
        return drawing and replace(drawing, marks=(), window=None)

    def preview_picture(self, view: V, plan: Any) -> Drawing | None:
        """The map for a GM who is preparing this mission."""
        return self.picture(view)

    def is_door_open(self, game: G, at: Point) -> bool:
        raise NotImplementedError

    def change_terrain(self, turn: Turn[G], site: Site, terrain: str) -> None:
        """Make a change that the plan's `check_terrain` allowed, and say so."""
        raise NotImplementedError

    def why_cannot_work(self, ask: Ask[V]) -> Text | None:
        """Why the actor has no action to spend on an objective now."""
        return None

    def work_odds(self, ask: Ask[V]) -> Odds | None:
        return None

    def work(self, turn: Turn[G], unit: str) -> bool:
        """Spend an operative's action on an objective, and roll if the rules say so. False if it fails."""
        return True

    def why_cannot_capture(self, view: V, unit: str, target: str) -> Text | None:
        """The kit has checked that the target is within reach."""
        return None

    def is_within(self, unit: Combatant, site: Site) -> bool:
        is_near = self.distance(unit.at, site.at) <= site.radius
        return is_near and not (unit.is_walled_off and unit.is_walled_off(unit.at, site))


AnyHooks = MissionHooks[Any, Any]


def hooks_of(holder: Turn[Any] | Ask[Any]) -> AnyHooks:
    assert isinstance(holder.rules, MissionHooks)
    return holder.rules


class Situation:
    """The mission under way, with its units sorted by team. Call `refresh` once they have changed."""

    def __init__(self, turn: Turn[Any]) -> None:
        self.turn, self.rules = turn, hooks_of(turn)
        mission = self.rules.current_mission(turn.game)
        assert mission is not None
        self.mission, self.goals, self.script = mission, mission.goals, mission.script
        self.refresh()

    def refresh(self) -> None:
        self.units = {unit.id: unit for unit in self.rules.combatants(self.turn.game)}
        self.squad = [unit for unit in self.units.values() if unit.team is Team.SQUAD]
        self.active_squad = [unit for unit in self.squad if unit.is_active]
        enemies = [unit for unit in self.units.values() if unit.team is Team.ENEMY]
        self.active_enemies = [unit for unit in enemies if unit.is_active]
        known = set(self.script.enemies)
        self.script.enemies.extend(unit.id for unit in enemies if unit.id not in known)

    @property
    def is_field_clear(self) -> bool:
        return bool(self.script.enemies) and not self.active_enemies

    def members(self, group: str | None) -> list[str]:
        """The ids of those that have been on the field."""
        return self.script.groups.get(group or "", [])

    def active(self, group: str | None) -> list[Combatant]:
        return [unit for id in self.members(group) if (unit := self.units.get(id)) and unit.is_active]

    def is_held_back(self, group: str | None) -> bool:
        """Whether the group waits for a trigger to bring it in."""
        return group is not None and any(trigger.reinforce == group for trigger in self.script.triggers)

    def at(self, place: str | None, units: Iterable[Combatant]) -> list[Combatant]:
        site = self.script.sites[place or ""]
        return [unit for unit in units if self.rules.is_within(unit, site)]
