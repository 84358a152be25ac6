"""What the squad knows, what the aliens do, and what the GM does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from bot.api import Ask as AnyAsk
from bot.api import Goals, Label, Patch, known_goals
from plugins.xcom.map.sight import Squares
from plugins.xcom.map.squares import Square, at, distance, square_at
from plugins.xcom.map.terrain import Grid
from plugins.xcom.state.content import Scenario, Template
from plugins.xcom.state.fighters import Fighter, Skill
from plugins.xcom.state.game import Blast, Game, Ghost, Mission, Prepared
from plugins.xcom.state.library import content_of
from plugins.xcom.state.weapons import Weapon


@dataclass(slots=True)
class KnownMission:
    name: Label
    grid: Grid
    block: int
    ghosts: Mapping[str, Ghost]
    blasts: Sequence[Blast]
    prepared: Mapping[str, Prepared]
    trail: Sequence[Square]
    landing: Square
    bennies: int = 0
    searched: Sequence[Square] = ()
    picture: str = ""
    scenery: Sequence[Patch] = ()
    explored: Squares | None = None
    """None if the whole plan is known."""


@dataclass(slots=True)
class View:
    units: Mapping[str, Fighter]
    mission: KnownMission | None
    missions: int
    fallen: Sequence[Label]
    skills: Mapping[str, Skill]
    armoury: Mapping[str, Weapon]
    soldiers: Mapping[str, Template]
    aliens: Mapping[str, Template]
    plans: Mapping[str, Scenario]
    goals: Goals | None
    for_gm: bool = False

    @property
    def fight(self) -> KnownMission:
        """The field, for the rules that apply only in a mission."""
        assert self.mission
        return self.mission

    @property
    def grid(self) -> Grid:
        return self.fight.grid

    @property
    def squad(self) -> list[Fighter]:
        return [unit for unit in self.units.values() if not unit.alien]

    def enemies(self, unit: Fighter) -> list[Fighter]:
        return [other for other in self.units.values() if other.alien != unit.alien and other.able]

    def nearest_enemies(self, unit: Fighter) -> list[Fighter]:
        return sorted(self.enemies(unit), key=lambda enemy: distance(unit.square, enemy.square))

    def enemies_in_sight(self, unit: Fighter) -> list[Fighter]:
        """The nearest first."""
        return [enemy for enemy in self.nearest_enemies(unit) if unit.faces(enemy)]

    def weapons(self, unit: Fighter) -> list[Weapon]:
        return [self.armoury[id] for id in unit.weapons]


Ask = AnyAsk[View]


def _known_scenery(mission: Mission) -> Sequence[Patch]:
    """The patches of which a square has been seen. A name is learnt with the square that it is written on."""
    explored = mission.explored_squares
    if explored is None:
        return mission.scenery
    known = []
    for patch in mission.scenery:
        left, top, right, bottom = patch.frame
        row = (1 << ceil(right) - int(left)) - 1
        if any(explored >> at(int(left) + 1, y + 1) & row for y in range(int(top), ceil(bottom))):
            is_named = patch.name and explored >> square_at(((left + right) / 2, top + 0.5)) & 1
            known.append(patch if is_named else patch._replace(name=None))
    return known


def public_view(game: Game) -> View:
    units = {id: unit for id, unit in game.units.items() if not unit.alien}
    seen = [unit for unit in game.units.values() if unit.alien and unit.seen]
    content = content_of(game)
    held = {id for unit in units.values() for id in unit.weapons}
    armoury = content.known | {id: w for id, w in game.armoury.items() if id in held or id in content.known}
    known = None
    if mission := game.mission:
        prepared = {id: action for id, action in mission.prepared.items() if id in units}
        known = KnownMission(
            mission.name,
            mission.known_grid,
            mission.block,
            mission.ghosts,
            mission.blasts,
            prepared,
            mission.seen_trail,
            mission.landing[0],
            searched=mission.searched,
            picture=mission.picture,
            scenery=_known_scenery(mission),
            explored=mission.explored_squares,
        )
    units |= {unit.id: unit for unit in sorted(seen, key=lambda unit: int(unit.mark))}
    return View(
        units,
        known,
        game.missions,
        game.fallen,
        game.skills,
        armoury,
        content.library.soldiers,
        {},
        {},
        known_goals(mission),
    )


def gm_view(game: Game) -> View:
    content, known = content_of(game), None
    if m := game.mission:
        known = KnownMission(
            m.name,
            m.grid,
            m.block,
            {},
            m.blasts,
            m.prepared,
            m.trail,
            m.landing[0],
            m.bennies,
            picture=m.picture,
            scenery=m.scenery,
        )
    return View(
        game.units,
        known,
        game.missions,
        game.fallen,
        game.skills,
        content.weapons | game.armoury,
        content.library.soldiers,
        content.library.aliens,
        content.library.missions,
        known_goals(m, secrets=True),
        True,
    )


def aliens_view(game: Game) -> View:
    """Their own units, and the operatives that any of them sees now."""
    view = gm_view(game)
    view.units = {id: unit for id, unit in game.units.items() if unit.alien or unit.sees}
    if known := view.mission:
        known.grid, known.trail = game.fight.as_remembered(game.fight.unnoticed_by_aliens), ()
        known.prepared = {id: action for id, action in known.prepared.items() if game.units[id].alien}
    return view


def actor(ask: Ask) -> Fighter:
    """The unit that makes the move. For a GM's move, the unit that they have picked."""
    return ask.view.units[ask.actor or ask.args["unit"]]
