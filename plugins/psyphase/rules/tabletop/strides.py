"""How far a model gets toward a point, and at what cost."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bot.api import Label, Point, checkpoint, joined, say
from plugins.psyphase.content.profiles import Trait
from plugins.psyphase.map.bases import Base
from plugins.psyphase.map.routes import Route, between_levels, by_air, detour, on_foot
from plugins.psyphase.rules.tabletop.placing import vacancy_test
from plugins.psyphase.rules.wording import inches
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import View

MOVE = 6
FAST_MOVE = 12
_STEP = 0.1


@dataclass(frozen=True, slots=True)
class Stride:
    """The first `length` inches of a route."""

    route: Route
    end: Point
    length: float = 0
    difficult: float = 0
    climb: float = 0

    @classmethod
    def along(cls, route: Route, length: float) -> "Stride":
        return cls(
            route,
            route.point_at(length),
            length,
            round(route.difficult_in(length), 1),
            route.climb_in(length) + route.vertical_in(length),
        )

    def cost(self, plain: bool = False) -> float:
        return self.length + self.climb + (0 if plain else self.difficult)

    @property
    def distance(self) -> float:
        """Along the ground, and up and down pieces."""
        return self.length + self.route.vertical_in(self.length)

    def extras(self, plain: bool = False) -> Label | None:
        climb = say("stride-climb", climb=inches(self.climb)) if self.climb else None
        rough = say("stride-difficult", part=inches(self.difficult)) if self.difficult and not plain else None
        return joined(climb, rough) or None


def allowance(model: Model, *, cruise: bool = False) -> int:
    """How far a model moves. `cruise` is a vehicle's full speed."""
    return FAST_MOVE if cruise or (model.has(Trait.FLYER) and not model.is_vehicle) else MOVE


def enemy_bases(view: View, model: Model, reach: float) -> tuple[Base, ...]:
    """The enemy bases that a model could meet within `reach` inches. It can pass through friends."""
    at, far = model.at, reach + model.radius
    near = (other for other in view.opponents(model) if math.dist(at, other.at) - other.radius < far)
    return tuple(Base(other.at, other.radius + model.radius) for other in near)


def router(view: View, model: Model, reach: float, *, jump: bool = False) -> Callable[[Point], list[Route]]:
    """Gives the ways to a goal. The one on foot comes last, and is clear of enemies for `reach` inches."""
    floor, bases = view.floor(model), enemy_bases(view, model, reach)

    def walk(start: Point, goal: Point) -> Route:
        route = on_foot(floor, start, goal, not jump)
        return detour(floor, route, not jump, bases) if route.clear_for(bases) < reach else route

    def routes(goal: Point) -> list[Route]:
        flies = model.has(Trait.FLYER)
        if model.elevation or (floor.top_at(goal) and (flies or not model.is_vehicle)):
            route = between_levels(floor, model.at, goal, walk, flies=flies)
            return [route if flies else route.until(route.clear_for(bases))]
        return [by_air(floor, model.at, goal), walk(model.at, goal)] if flies else [walk(model.at, goal)]

    return routes


def advance(view: View, model: Model, route: Route, budget: float, *, plain: bool = False) -> Stride:
    """The longest stride along a route that fits the budget and ends at a free place."""
    checkpoint()
    furthest = min(route.length, budget)
    levels = (
        (0, model.elevation, *(climb[1] for climb in route.climbs))
        if model.elevation or route.climbs
        else (0,)
    )
    is_vacant = vacancy_test(view, model, route.points[0], furthest, levels=levels)
    for back in range(math.ceil(furthest / _STEP)):
        length = furthest - back * _STEP
        if is_vacant(route.point_at(length)):
            stride = Stride.along(route, length)
            if stride.cost(plain) <= budget + 0.01:
                return stride
    return Stride(route, model.at)


def stride_to(
    view: View, model: Model, goal: Point, budget: float, *, jump: bool = False, plain: bool = False
) -> Stride:
    """`plain` pays nothing extra for difficult ground. `jump` does not go round it either."""
    ways = router(view, model, max(budget, MOVE), jump=jump)(goal)
    strides = [advance(view, model, route, budget, plain=plain or jump) for route in ways]
    if len(strides) == 1:
        return strides[0]

    def left(stride: Stride) -> float:
        rest = on_foot(view.floor(model), stride.end, goal)
        return round(rest.length + 2 * math.dist(rest.points[-1], goal), 1)

    return min(strides, key=left)
