"""How far a model gets toward a point, and at what cost."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bot.api import Point, Text, checkpoint, say
from plugins.psyphase.bases import Base
from plugins.psyphase.cards import inches
from plugins.psyphase.field import Field
from plugins.psyphase.placing import vacancy
from plugins.psyphase.profiles import Trait
from plugins.psyphase.routes import Route, by_air, detour, on_foot
from plugins.psyphase.state import Model

MOVE = 6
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
            route.climb_in(length),
        )

    def cost(self, plain: bool = False) -> float:
        return self.length + self.climb + (0 if plain else self.difficult)

    def extras(self, plain: bool = False) -> Text | None:
        if self.climb:
            return say("stride-climb", climb=inches(self.climb))
        return say("stride-difficult", part=inches(self.difficult)) if self.difficult and not plain else None


def enemy_bases(field: Field, model: Model, reach: float) -> tuple[Base, ...]:
    """Those that it could run into within so many inches. Friends make way."""
    at, far = model.at, reach + model.radius
    near = (other for other in field.opponents(model) if math.dist(at, other.at) - other.radius < far)
    return tuple(Base(other.at, other.radius + model.radius) for other in near)


def router(field: Field, model: Model, reach: float, *, jump: bool = False) -> Callable[[Point], list[Route]]:
    """Gives the ways to a goal. The one on foot comes last, and is clear of enemies for `reach` inches."""
    floor, bases = field.floor(model), enemy_bases(field, model, reach)

    def routes(goal: Point) -> list[Route]:
        walk = on_foot(floor, model.at, goal, not jump)
        if walk.clear_for(bases) < reach:
            walk = detour(floor, walk, not jump, bases)
        return [by_air(floor, model.at, goal), walk] if model.has(Trait.FLYER) else [walk]

    return routes


def advance(field: Field, model: Model, route: Route, budget: float, *, plain: bool = False) -> Stride:
    """The furthest place on a route that it can pay for, and stand in."""
    checkpoint()
    furthest = min(route.length, budget)
    is_vacant = vacancy(field, model, route.points[0], furthest)
    for back in range(math.ceil(furthest / _STEP)):
        length = furthest - back * _STEP
        if is_vacant(route.point_at(length)):
            stride = Stride.along(route, length)
            if stride.cost(plain) <= budget + 0.01:
                return stride
    return Stride(route, model.at)


def stride_to(
    field: Field, model: Model, goal: Point, budget: float, *, jump: bool = False, plain: bool = False
) -> Stride:
    """`plain` pays nothing extra for difficult ground. `jump` does not go round it either."""
    ways = router(field, model, max(budget, MOVE), jump=jump)(goal)
    strides = [advance(field, model, route, budget, plain=plain or jump) for route in ways]
    if len(strides) == 1:
        return strides[0]

    def left(stride: Stride) -> float:
        rest = on_foot(field.floor(model), stride.end, goal)
        return round(rest.length + 2 * math.dist(rest.points[-1], goal), 1)

    return min(strides, key=left)
