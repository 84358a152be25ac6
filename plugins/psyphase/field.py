"""The table as someone sees it, and the tape measure."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.engine.drawing import Point
from bot.engine.text import Label
from plugins.psyphase.ground import Block, Ground, Sight, distance_to, ground_of, sight_line
from plugins.psyphase.profiles import Piece, Power, Profile, Surface, Trait, Weapon
from plugins.psyphase.routes import Floor, floor_of
from plugins.psyphase.sequence import Phase, Side, phase_at, side_at
from plugins.psyphase.state import Casting, Game, Gear, Measure, Model

CONTACT = 0.1
MONSTER_REACH = 2
NEAR = 12
"""How far panic spreads, and how far a psyker's bonuses to deny reach."""
FAR = 24
"""How far a psyker can deny, and how far off a hidden model is spotted."""
SAFE_ZONE = 6


@dataclass
class Field:
    """Distances run from base to base, and are rounded to the tenth of an inch that players are shown."""

    models: Mapping[str, Model]
    weapons: Mapping[str, Weapon]
    powers: Mapping[str, Power]
    templates: Mapping[str, Profile]
    mission: Label | None = None
    step: int = 0
    size: Point = (0, 0)
    pieces: Sequence[Piece] = ()
    gear: Sequence[Gear] = ()
    measures: Sequence[Measure] = ()
    melees: Sequence[tuple[str, str]] = ()
    castings: Sequence[Casting] = ()
    casualties: int = 0
    winner: Side | None = None
    lull: bool = False

    @property
    def side(self) -> Side:
        return side_at(self.step)

    @property
    def phase(self) -> Phase:
        return phase_at(self.step)

    @property
    def standing(self) -> list[Model]:
        return [model for model in self.models.values() if model.standing]

    @cached_property
    def ground(self) -> Ground:
        shut = (piece for piece in self.pieces if not piece.open)
        return ground_of(
            self.size, tuple([Block(p.box, p.angle, p.height, p.surface, p.cover) for p in shut])
        )

    @cached_property
    def transport(self) -> Piece | None:
        return next((piece for piece in self.pieces if piece.surface is Surface.TRANSPORT), None)

    def floor(self, model: Model) -> Floor:
        return floor_of(self.ground, model.radius)

    def distance(self, one: Model, other: Model) -> float:
        for measure in self.measures:
            if measure.distance is not None and {measure.source, measure.target} == {one.id, other.id}:
                return measure.distance
        return round(max(0, math.dist(one.at, other.at) - one.radius - other.radius), 1)

    def sight(self, viewer: Model, target: Model) -> Sight:
        sight = sight_line(self.ground, viewer.at, viewer.stature, target.at, target.stature)
        for measure in self.measures:
            if measure.concealment is not None and (measure.source, measure.target) == (viewer.id, target.id):
                return Sight(measure.concealment, sight.cover)
        return sight

    def sees(self, viewer: Model, target: Model) -> bool:
        return self.sight(viewer, target).concealment < 100

    def others(self, model: Model) -> list[Model]:
        """The models that it can take account of, nearest first."""
        found = (other for other in self.standing if other.id != model.id and not other.hidden)
        return sorted(found, key=lambda other: self.distance(model, other))

    def enemies(self, model: Model) -> list[Model]:
        return [other for other in self.others(model) if other.side is not model.side]

    def foes(self, model: Model) -> list[Model]:
        """Those whom it is in melee with, and can reach."""
        ids = [one if other == model.id else other for one, other in self.melees if model.id in (one, other)]
        reach = MONSTER_REACH if model.has(Trait.MONSTER) else CONTACT
        return [
            foe
            for foe in (self.models[id] for id in ids if model.standing)
            if foe.standing and foe.side is not model.side and self.distance(model, foe) <= reach
        ]

    def is_engaged(self, model: Model) -> bool:
        """A vehicle neither holds a model in melee nor is held."""
        return bool(self.melees) and not model.is_vehicle and any(not f.is_vehicle for f in self.foes(model))

    def is_near_transport(self, model: Model) -> bool:
        return self.transport is not None and gap_to(self.transport, model) <= SAFE_ZONE

    def is_fearless(self, model: Model) -> bool:
        aboard = model.operative and self.transport is not None and not distance_to(self.transport, model.at)
        return aboard or model.has(Trait.FEARLESS)


def gap_to(piece: Piece, model: Model) -> float:
    return round(max(0, distance_to(piece, model.at) - model.radius), 1)


def seen(game: Game) -> Field:
    return _field(game, {id: model for id, model in game.models.items() if not model.hidden})


def whole(game: Game) -> Field:
    return _field(game, game.models)


def _field(game: Game, models: Mapping[str, Model]) -> Field:
    content, battle = game.content, game.battle
    if battle is None:
        return Field(models, content.weapons, content.powers, content.templates)
    return Field(
        models,
        content.weapons,
        content.powers,
        content.templates,
        mission=battle.name,
        step=battle.step,
        size=battle.size,
        pieces=battle.pieces,
        gear=battle.gear,
        measures=[m for m in battle.measures if m.source in models and m.target in models],
        melees=[pair for pair in battle.melees if pair[0] in models and pair[1] in models],
        castings=[c for c in battle.castings if c.caster in models and c.target in models],
        casualties=len(battle.fallen),
        winner=battle.winner,
        lull=battle.lull,
    )
