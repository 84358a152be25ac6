"""Where a unit is needed, and where its side thinks the enemy is."""

from functools import partial

from bot.api import Aims, Brief, Point
from plugins.xcom.map.places import is_searched_from, places_on
from plugins.xcom.map.squares import Square, distance, middle, square_at
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.views import View

_FRESH_BLOCKS = 4
"""For how long the place where an alien was last seen is a lead."""


def _squad_leads(view: View) -> list[Square]:
    """Where aliens were seen lately, unless someone stands there now."""
    mission, squad = view.fight, [unit.square for unit in view.squad if unit.able]
    fresh = (g.square for g in mission.ghosts.values() if mission.block - g.block <= _FRESH_BLOCKS)
    return [lead for lead in fresh if all(distance(lead, square) > 1 for square in squad)]


def leads_of(view: View, unit: Fighter, brief: Brief) -> list[Square]:
    return list(map(square_at, brief.threats)) or ([] if unit.alien else _squad_leads(view))


def site_radius(aims: Aims, brief: Brief) -> float:
    """The size of the objective's place that a unit is heading for, or else 0."""
    return next((max(1, site.radius) for site in aims.go_to if site.at == brief.destination), 0)


def goal_of(view: View, unit: Fighter, aims: Aims) -> Point | None:
    """Aliens keep to their posts unless one is to escape. The squad searches when it has nowhere to be."""
    if aims.go_to and (aims.is_urgent or not unit.alien):
        return aims.go_to[0].at
    if unit.alien or view.enemies(unit):
        return None
    grid, squad = view.grid, [other.square for other in view.squad if other.able]
    searched = set(view.fight.searched)
    unsearched = (place for place in places_on(grid, view.fight.landing) if place not in searched)
    # Measuring from one operative sends the whole squad the same way.
    ranked = sorted(_squad_leads(view), key=partial(distance, unit.square)) or (
        place
        for place in sorted(unsearched, key=partial(distance, squad[0]))
        if not any(is_searched_from(grid, eye, place) for eye in squad)
    )
    return next(map(middle, ranked), None)
