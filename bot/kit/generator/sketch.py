"""A generated mission in squares, before a ruleset writes it down in its own terms."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import chain, cycle
from random import Random
from typing import Any, NamedTuple, TypeVar

from bot.engine.content.model import folded
from bot.engine.text.labels import Label, Refusal, say
from bot.kit.generator.content import (
    LARGEST_SQUAD,
    LEADER,
    PATROL,
    WAVE,
    Briefing,
    EnemyForce,
    GeneratorLibrary,
    Location,
    Script,
    Twist,
)
from bot.kit.generator.laying_out import APPROACH, MEDIUM_SIDE, lay_out
from bot.kit.generator.layout import Layout, Zone
from bot.kit.generator.placing import Placer
from bot.kit.generator.squares import Box, Cell
from bot.kit.missions.parts import PLACE_LIMIT, NamedPlace, Objective, ObjectiveKind, Trigger

T = TypeVar("T")

HARDEST = 4
"""A mission's level runs from minus this to this."""
_LEVEL_STEP = 1.15
_TWIST_CHANCE = 0.7
_MOST_ENEMIES = 36
_SLACK = 0.07
"""The share of its budget by which a force may overspend or underspend."""
_CODE_WORDS = 16
_GOALS = ("goal", "second")
_DEPTHS = {"goal": 1, "second": 0.75, "side": 0.7, "exit": 1.5}
"""How far from the landing each place lies, in lengths of the map."""


class FieldSize(StrEnum):
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()


_SIDES = {FieldSize.SMALL: 17, FieldSize.MEDIUM: MEDIUM_SIDE, FieldSize.LARGE: 26}
_MORE_ROUNDS = {FieldSize.SMALL: 0, FieldSize.MEDIUM: 0, FieldSize.LARGE: 2}


@dataclass(frozen=True, slots=True)
class Wish:
    """The seed decides whatever is left open. With the same content, one wish gives one mission."""

    seed: int
    location: str | None = None
    briefing: str | None = None
    size: FieldSize = FieldSize.MEDIUM
    squad: int | None = None
    """With none, the forces grow with the squad that comes."""
    level: int = 0

    @property
    def id(self) -> str:
        return f"seed-{self.seed}"

    def rng(self, topic: str) -> Random:
        """Each topic has its own dice, so that a harder mission keeps its map and its story."""
        return Random(f"{self.seed}:{topic}")


class Premise(NamedTuple):
    """What a mission is about. It is quick to work out, since it needs no map."""

    name: Label
    location: Location
    briefing: Briefing
    twist: Twist | None
    force: EnemyForce
    threat: float


class Post(NamedTuple):
    """An enemy, and where it starts."""

    template: str
    at: Cell
    group: str | None
    min_squad: int

    @property
    def entry(self) -> dict[str, Any]:
        """The keys that every ruleset's `ForceEntry` has."""
        return {"template": self.template, "group": self.group, "min_squad": self.min_squad}

    @property
    def arrives_later(self) -> bool:
        return self.group == WAVE


@dataclass(frozen=True, slots=True)
class Sketch:
    premise: Premise
    rounds: int
    steps: Mapping[Cell, int]
    """From the landing."""
    places: Mapping[str, tuple[Label, Cell]]
    objectives: dict[str, Objective]
    triggers: list[Trigger]
    posts: list[Post]

    @property
    def named_places(self) -> set[str]:
        return _places_in(self.objectives, self.triggers)

    def plan(self, position: Callable[[Cell], Any], reach: float) -> dict[str, Any]:
        """The keys that every ruleset's `MissionPlan` has. `reach` is the radius of a place to gather at."""
        premise, goals = self.premise, self.objectives.values()
        wide = {id for goal in goals for id in (goal.to, goal.kind in _GATHERING and goal.place)}
        wide |= {trigger.place for trigger in self.triggers}
        return {
            "name": premise.name,
            "briefing": say("two-lines", first=premise.location.intro, second=premise.briefing.text),
            "rounds": self.rounds,
            "places": {
                id: NamedPlace(name=name, at=position(cell), radius=reach if id in wide else None)
                for id, (name, cell) in self.places.items()
                if id != "landing" or id in self.named_places
            },
            "objectives": self.objectives,
            "triggers": self.triggers,
        }


_GATHERING = (ObjectiveKind.HOLD, ObjectiveKind.EXTRACT)


def premise_of(library: GeneratorLibrary, wish: Wish) -> Premise:
    def pick(kind: str, things: Mapping[str, T], wanted: str | None = None) -> tuple[str, T]:
        id = wish.rng(kind).choice(sorted(things)) if wanted is None else folded(wanted)
        if id not in things:
            raise Refusal(say(f"generator-unknown-{kind}", typed=id[:60], known=list(things)))
        return id, things[id]

    place, location = pick("location", library.locations, wish.location)
    job, briefing = pick("briefing", library.briefings, wish.briefing)
    _, force = pick("force", library.forces)
    rng = wish.rng("story")
    name = say("codename", first=rng.randrange(_CODE_WORDS), second=rng.randrange(_CODE_WORDS))
    fitting = {id: twist for id, twist in library.twists.items() if _fits(twist, briefing)}
    turn, twist = pick("twist", fitting) if fitting and rng.random() < _TWIST_CHANCE else ("", None)
    threat = briefing.threat * (twist.threat if twist else 1) * _LEVEL_STEP**wish.level
    for id in (place, job, turn):
        threat *= force.adjust.get(id, 1)
    return Premise(name, location, briefing, twist, force, threat)


def _fits(twist: Twist, briefing: Briefing) -> bool:
    """They must not want the same objective or group. A twist that waits for the end would come too late."""
    is_last = sum(not goal.optional for goal in briefing.objectives.values()) == 1
    return (
        briefing.objectives.keys().isdisjoint(twist.objectives)
        and _groups(briefing).isdisjoint(_groups(twist))
        and not (is_last and any(trigger.objective in briefing.objectives for trigger in twist.triggers))
    )


def _groups(script: Script) -> set[str | None]:
    named = {id for goal in script.objectives.values() for id in (goal.target, goal.protect)}
    named |= {id for each in script.triggers for id in (each.group, each.reinforce, each.reveal)}
    return named - {None}


def generate(library: GeneratorLibrary, wish: Wish) -> tuple[Layout, Sketch]:
    premise = premise_of(library, wish)
    layout = lay_out(premise.location, _SIDES[wish.size], wish.rng("layout"))
    approach = Box(0, layout.height - APPROACH, layout.width, APPROACH)
    placer = Placer(layout.links(), wish.rng("placing"), layout.landing, [*layout.doors, *approach.cells])
    return layout, sketch_on(placer, layout.height, layout.zones, premise, wish)


def sketch_on(placer: Placer, length: int, zones: Sequence[Zone], premise: Premise, wish: Wish) -> Sketch:
    """Put a mission on any map, generated or not. `length` is the map's, in squares."""
    scripts = [premise.briefing, *([premise.twist] if premise.twist else [])]
    objectives = {id: goal for script in scripts for id, goal in script.objectives.items()}
    triggers = [trigger for script in scripts for trigger in script.triggers]
    places = {"landing": (premise.location.landing, placer.landing[len(placer.landing) // 2])}
    places |= _name_places(placer, length, zones, {"goal", *_places_in(objectives, triggers)})
    groups = {group for script in scripts for group in _groups(script)}
    goals = [cell for id, (_, cell) in places.items() if id in _GOALS]
    posts = list(_posts(placer, length, goals, _muster(premise.force, premise.threat, wish, groups)))
    rounds = premise.briefing.rounds + _MORE_ROUNDS[wish.size]
    return Sketch(premise, rounds, placer.steps, places, objectives, triggers, posts)


def guards(library: GeneratorLibrary, placer: Placer, goal: Cell, length: int, threat: float) -> list[Post]:
    """The first force, for any squad, round a goal that the GM chose."""
    force = next(iter(library.forces.values()))
    return list(_posts(placer, length, [goal], _muster(force, threat, Wish(0), set())))


def _places_in(objectives: Mapping[str, Objective], triggers: Sequence[Trigger]) -> set[str]:
    return {id for goal in objectives.values() for id in goal.places} | {t.place for t in triggers if t.place}


def _name_places(
    placer: Placer, length: int, zones: Sequence[Zone], wanted: set[str]
) -> Iterator[tuple[str, tuple[Label, Cell]]]:
    """Each objective has a room to itself while rooms last. The other zones are named as landmarks."""
    left = list(zones)
    for id, depth in ((id, depth) for id, depth in _DEPTHS.items() if id in wanted):
        indoors = [zone for zone in left if zone.is_indoors and id in _GOALS]
        zone_at = {cell: zone for zone in (indoors or left) for cell in zone.cells if id != "exit"}
        cell = placer.spot(depth * length, zone_at) or placer.spot(depth * length)
        if cell is None:
            raise Refusal(say("generator-no-room"))
        left = [zone for zone in left if zone is not zone_at.get(cell)]
        yield id, (zone_at[cell].name if cell in zone_at else say(f"site-{id}"), cell)
    for number, zone in enumerate(left[: PLACE_LIMIT - len(_DEPTHS) - 1], 1):
        x, y = (sum(axis) / len(zone.cells) for axis in zip(*zone.cells, strict=True))
        reached = [cell for cell in zone.cells if cell in placer.steps]
        if reached:
            yield f"landmark-{number}", (zone.name, min(reached, key=lambda at: math.dist(at, (x, y))))


def _muster(
    force: EnemyForce, threat: float, wish: Wish, groups: set[str | None]
) -> Iterator[tuple[str, str | None, int]]:
    """Each enemy's template, group and least squad. A larger squad meets the same ones, and more."""
    rng, spent, count = wish.rng("muster"), 0.0, 0
    if LEADER in groups:
        spent += force.costs[force.leader]
        yield force.leader, LEADER, 1
    # Somebody must be on the field at the start, and in each group that the story names.
    needed = [PATROL] * (PATROL in groups or LEADER not in groups) + [WAVE] * (WAVE in groups)
    roles = chain(needed, cycle([None, PATROL, WAVE, None, WAVE] if WAVE in groups else [None, PATROL, None]))
    wanted = rng.choice(force.troops)
    for squad in [wish.squad] if wish.squad else range(1, LARGEST_SQUAD + 1):
        budget = force.budget[min(squad, LARGEST_SQUAD) - 1] * max(1, squad / LARGEST_SQUAD) * threat
        slack = max(_SLACK * budget, min(force.costs.values()) / 2)
        while count < _MOST_ENEMIES and (spent < budget - slack or count < len(needed)):
            # If the kind that it wants is too dear, it buys a cheaper one, and wants that kind still.
            left = budget + slack - spent
            affordable = [kind for kind in force.troops if force.costs[kind] <= left]
            if wanted in affordable:
                kind, wanted = wanted, rng.choice(force.troops)
            elif affordable:
                kind = rng.choice(affordable)
            elif count < len(needed):
                kind = min(force.troops, key=force.costs.__getitem__)
            else:
                break
            spent, count = spent + force.costs[kind], count + 1
            yield kind, next(roles), 1 if wish.squad else squad


def _posts(
    placer: Placer, length: int, goals: Sequence[Cell], enemies: Iterator[tuple[str, str | None, int]]
) -> Iterator[Post]:
    """Guards stand by the objectives, patrols on the way in, and a later wave at the far edges."""
    way_in, far_edge = placer.on_the_way(goals[0]), placer.edge(length * 0.8)

    def spots(cells: Sequence[Cell], *depths: float) -> list[Cell]:
        return [placer.spot(depth * length, cells or None) or goals[0] for depth in depths]

    patrols, waves = spots(way_in, 0.5, 0.65), spots(far_edge, 1, 1.2)
    sentries = [*goals, *spots(way_in, 0.85), goals[0], *spots((), 0.9)]
    anchors = {None: cycle(sentries), LEADER: cycle(goals), PATROL: cycle(patrols), WAVE: cycle(waves)}
    for template, group, min_squad in enemies:
        cell = placer.post(next(anchors[group]))
        if cell:
            yield Post(template, cell, group, min_squad)
        elif min_squad == 1:
            raise Refusal(say("generator-no-room"))
