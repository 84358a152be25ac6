"""A view of the table, which measures distance and sight and tells who is in melee."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from bot.api import Ending, Goals, Label, Patch, Point, checkpoint
from plugins.psyphase.content.library import Library
from plugins.psyphase.content.profiles import Power, Side, Trait, Weapon
from plugins.psyphase.map.pieces import Piece, Surface, footprint_of
from plugins.psyphase.map.routes import Floor, floor_of
from plugins.psyphase.map.sight import Outline, Sight, shadows_of, sight_line
from plugins.psyphase.map.terrain import Terrain, terrain_of
from plugins.psyphase.state.game import Casting, DroppedWeapon, Ruling
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase, phase_at, side_at

CONTACT = 0.1
PICK_UP_REACH = 1
"""How far from its base a model reaches for something on the ground."""
OBJECTIVE_REACH = 2
"""From a model's centre."""
MONSTER_REACH = 2
NEAR = 12
"""How far panic spreads, and how far a psyker's bonuses to deny reach."""
FAR = 24
"""How far a psyker can deny, and how far off a hidden model is spotted."""
SAFE_ZONE = 6


@dataclass
class View:
    """The game as someone knows it. Distances run from base to base, and are rounded to 0.1″."""

    models: Mapping[str, Model]
    weapons: Mapping[str, Weapon]
    powers: Mapping[str, Power]
    library: Callable[[], Library] = Library
    """The content that may be picked from. Few moves need it, so it is unpacked on demand."""
    mission: Label | None = None
    step: int = 0
    size: Point = (0, 0)
    pieces: Sequence[Piece] = ()
    gear: Sequence[DroppedWeapon] = ()
    measures: Sequence[Ruling] = ()
    melees: Sequence[tuple[str, str]] = ()
    castings: Sequence[Casting] = ()
    casualties: int = 0
    goals: Goals | None = None
    ending: Ending | None = None
    lull: bool = False
    picture: str = ""
    scenery: Sequence[Patch] = ()

    @property
    def side(self) -> Side:
        return side_at(self.step)

    @property
    def phase(self) -> Phase:
        return phase_at(self.step)

    @property
    def standing(self) -> list[Model]:
        return [model for model in self.models.values() if model.wounds and model.deployed]

    @cached_property
    def terrain(self) -> Terrain:
        return terrain_of(self.size, self.pieces)

    @cached_property
    def _ruled_distances(self) -> dict[tuple[str, str], float]:
        ruled = {(m.source, m.target): m.distance for m in self.measures if m.distance is not None}
        return ruled | {(target, source): distance for (source, target), distance in ruled.items()}

    @cached_property
    def _ruled_concealments(self) -> dict[tuple[str, str], int]:
        return {(m.source, m.target): m.concealment for m in self.measures if m.concealment is not None}

    @cached_property
    def transport(self) -> Piece | None:
        return next((piece for piece in self.pieces if piece.surface is Surface.TRANSPORT), None)

    def floor(self, model: Model) -> Floor:
        return floor_of(self.terrain, model.radius)

    def placed(self, model: Model, at: Point) -> Model:
        """A copy of a model, as it would be at another place."""
        return model.model_copy(update={"at": at, "elevation": self.terrain.elevation(at)})

    def ruled_distance(self, one: Model, other: Model) -> float | None:
        return self._ruled_distances.get((one.id, other.id))

    def distance(self, one: Model, other: Model) -> float:
        if self.measures and (ruled := self.ruled_distance(one, other)) is not None:
            return ruled
        gap = math.dist(one.at, other.at) - one.radius - other.radius
        if one.elevation != other.elevation:
            gap = math.hypot(max(gap, 0), one.elevation - other.elevation)
        return round(gap * 10) / 10 if gap > 0 else 0

    def within(self, model: Model, reach: float, others: Iterable[Model]) -> list[Model]:
        if not self.measures:
            at, far = model.at, reach + model.radius + 0.1
            others = [other for other in others if math.dist(at, other.at) - other.radius < far]
        return [other for other in others if self.distance(model, other) <= reach]

    def sight(self, viewer: Model, target: Model, *, past_models: bool = False) -> Sight:
        """With `past_models`, only terrain conceals. A hidden model never does: that would reveal it."""
        eye, outline = viewer.outline, target.outline
        sight = sight_line(self.terrain, eye, outline)
        ruled = self._ruled_concealments.get((viewer.id, target.id)) if self.measures else None
        if ruled is not None:
            return Sight(ruled, sight.cover)
        if past_models or sight.concealment == 100:
            return sight
        shadows = shadows_of(self._near_line(viewer, target), eye, outline)
        return sight_line(self.terrain, eye, outline, shadows) if shadows else sight

    def _near_line(self, viewer: Model, target: Model) -> Iterator[Outline]:
        """The models that might stand between these two, by a quick and generous test."""
        checkpoint()
        start, end = viewer.at, target.at
        far = math.dist(start, end) + 2 * target.radius
        return (
            other.outline
            for other in self.models.values()
            if math.dist(start, other.at) + math.dist(other.at, end) < far + 2 * other.radius
            if other.standing and not other.hidden and other.id not in (viewer.id, target.id)
        )

    def sees(self, viewer: Model, target: Model, *, past_models: bool = False) -> bool:
        return self.sight(viewer, target, past_models=past_models).concealment < 100

    def others(self, model: Model) -> list[Model]:
        """The other standing models that are not hidden, nearest first."""
        found = (other for other in self.standing if other.id != model.id and not other.hidden)
        return sorted(found, key=lambda other: self.distance(model, other))

    def opponents(self, model: Model) -> list[Model]:
        """A model's enemies that are standing and not hidden, in roster order."""
        side = model.side
        return [
            other
            for other in self.models.values()
            if (other.side if other.conditions else other.origin) is not side
            if other.wounds and other.deployed and not other.hidden
        ]

    def enemies(self, model: Model) -> list[Model]:
        """A model's opponents, nearest first."""
        return sorted(self.opponents(model), key=partial(self.distance, model))

    def nearest_enemy(self, model: Model) -> Model | None:
        return min(self.opponents(model), key=partial(self.distance, model), default=None)

    def in_reach(self, model: Model, reach: float) -> Iterator[Model]:
        """The enemies in range and in sight, nearest first."""
        near = sorted(self.within(model, reach, self.opponents(model)), key=partial(self.distance, model))
        return (other for other in near if self.sees(model, other))

    def _partners(self, model: Model) -> list[Model]:
        """The enemies that it is in melee with, whichever of the two can reach the other."""
        ids = [one if other == model.id else other for one, other in self.melees if model.id in (one, other)]
        others = (self.models[id] for id in ids)
        return [other for other in others if other.side is not model.side and self.touch(model, other)]

    def touch(self, one: Model, other: Model) -> bool:
        """Whether two models are near enough for a melee between them to go on."""
        reach = max(_reach(one), _reach(other))
        return one.standing and other.standing and self.distance(one, other) <= reach

    def foes(self, model: Model) -> list[Model]:
        """The enemies that a model is in melee with, and can strike."""
        return [foe for foe in self._partners(model) if self.distance(model, foe) <= _reach(model)]

    def is_engaged(self, model: Model) -> bool:
        """A vehicle neither holds a model in melee nor is held."""
        return (
            bool(self.melees)
            and not model.is_vehicle
            and any(not f.is_vehicle for f in self._partners(model))
        )

    def is_near_transport(self, model: Model) -> bool:
        return self.transport is not None and gap_to(self.transport, model) <= SAFE_ZONE

    def is_fearless(self, model: Model) -> bool:
        aboard = (
            model.is_soldier
            and self.transport is not None
            and footprint_of(self.transport).contains(model.at)
        )
        return aboard or model.has(Trait.FEARLESS)


def _reach(model: Model) -> float:
    return MONSTER_REACH if model.has(Trait.MONSTER) else CONTACT


def gap_to(piece: Piece, model: Model) -> float:
    gap = max(0, footprint_of(piece).distance(model.at) - model.radius)
    return round(math.hypot(gap, max(model.elevation - piece.height, 0)), 1)


def gap_to_gear(gear: DroppedWeapon, model: Model) -> float:
    return round(max(0, math.dist(gear.at, model.at) - model.radius), 1)
