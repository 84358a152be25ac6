"""Choosing where to stand: a rough look at many places at once, to find the few worth exact odds."""

import math
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bot.api import Brief, Difficulty, Mood, Point, Worth
from plugins.psyphase.ai.errands import Errand
from plugins.psyphase.ai.odds import CHARGE_CHANCES, Fighter, firepower
from plugins.psyphase.map.pieces import has_top
from plugins.psyphase.map.routes import Route, on_foot
from plugins.psyphase.map.shapes import Floats, towards
from plugins.psyphase.map.sight import exposures
from plugins.psyphase.rules.tabletop.destinations import on_top
from plugins.psyphase.rules.tabletop.placing import ENEMY_GAP
from plugins.psyphase.rules.tabletop.strides import MOVE, allowance, stride_to
from plugins.psyphase.state.model import Deed, Model
from plugins.psyphase.state.view import View, gap_to

RUN = 3.5
"""The mean of a d6."""
_THREATS = 6
"""Only so many of the nearest enemies are weighed, so that a crowd costs no more than a squad."""
_NOTICED = {Difficulty.EASY: 1, Difficulty.NORMAL: 2, Difficulty.HARD: _THREATS}
"""A poorer fighter minds only the nearest, and so neither gangs up on one enemy nor fears a flank."""
_RINGS = np.array(
    [
        (reach * math.cos(math.tau * index / count), reach * math.sin(math.tau * index / count))
        for reach, count in ((MOVE - 0.1, 12), (MOVE / 2, 6))
        for index in range(count)
    ]
)
_APART = 1.5
"""Places nearer than this to a better one are no real alternative."""
_FLANKED = 0.35
"""How often an enemy moves and finds a clear shot, at a model that has cover or is out of its sight."""
_FIRING_FROM_COVER = 3
"""On Hard, cover counts this many times over where the model can also attack from it."""
_ALONE = 0.6
"""Below 1, because a side that loses its last model loses the mission."""
_GOOD_SHOT = 0.4
"""The harm for which the temperaments' weights are made."""
_CHARGE_CHANCES = np.array(CHARGE_CHANCES)


class Position(NamedTuple):
    model: Model
    """The model as it would be there."""
    view: View
    worth: Worth
    """Of standing there, before any attack."""
    targets: list[Model]
    """The enemies that it might attack from there, the most promising first."""
    run: "Run | None" = None


class Run(NamedTuple):
    to: Point
    worth: Worth
    """In place of the position's."""
    message: str


class Survey:
    """The ground round one model. In its arrays a row is a place, and a column is a threat."""

    def __init__(self, view: View, model: Model, brief: Brief, errand: Errand | None) -> None:
        self.view, self.model, self.brief, self.errand = view, model, brief, errand
        self.floor = view.floor(model)
        self.enemies = self._minded() if brief.mood is not Mood.PATROL else []
        self.speed = allowance(model, cruise=model.is_vehicle and not self.enemies)
        leads = sorted(brief.threats, key=lambda at: math.dist(at, model.at))[:_THREATS]
        # An enemy that is out of sight is taken to be the model's equal.
        self.threats = self.enemies or [model.model_copy(update={"at": at}) for at in leads]
        me, others = Fighter(view, model), [Fighter(view, threat) for threat in self.threats]
        self.mine = [firepower(me, other) for other in others]
        self.theirs = [firepower(other, me) for other in others]
        # A feeble model must still prefer its best shot to hiding, so all else counts for less with it.
        best = max((max(each.in_the_open, each.melee) for each in self.mine), default=_GOOD_SHOT)
        self.scale = min(max(best / _GOOD_SHOT, 0.1), 1) if self.enemies else 1

    def _minded(self) -> list[Model]:
        """The nearest few enemies, with those that it can attack before those that it cannot."""
        view, model, count = self.view, self.model, _NOTICED[self.brief.difficulty]
        enemies = view.enemies(model)
        if len(enemies) <= count:
            return enemies

        def rank(enemy: Model) -> tuple[bool, bool]:
            is_open = not view.is_engaged(enemy) and view.sees(model, enemy, past_models=True)
            return enemy.id != self.brief.quarry, not is_open

        minded = {enemy.id for enemy in sorted(enemies[: 2 * _THREATS], key=rank)[:count]}
        return [enemy for enemy in enemies if enemy.id in minded]

    @cached_property
    def _way(self) -> Route | None:
        """It only measures progress, so it ignores difficult ground, which spares most searches."""
        return self.errand and on_foot(self.floor, self.model.at, self.errand.at, False)

    @cached_property
    def _chase(self) -> Route | None:
        """The way to the nearest threat, or away from it."""
        if not (self.threats and self.brief.weights.closing):
            return None
        at, threat = self.model.at, self.threats[0].at
        goal = threat if self.brief.weights.closing > 0 else towards(at, threat, -2 * MOVE)
        return on_foot(self.floor, at, goal, False)

    @cached_property
    def _near_enough(self) -> float:
        """A model gains nothing by coming closer than the range at which it fights best."""
        mine = self.mine[0]
        if self.brief.weights.closing < 0 or mine.melee > mine.in_the_open or not self.enemies:
            return 0
        return mine.doubled_within if mine.doubled_within > 0 else mine.range * 2 / 3

    def here(self) -> Position:
        return self._positions([self.model.at], np.empty((0, 2)), 0)[0]

    def at(self, goal: Point) -> Position:
        return self._positions([self.model.at, self._stride(goal)], np.empty((0, 2)), 0)[1]

    def best(self, count: int) -> list[Position]:
        """Where it stands, as far as it gets on each of its ways, and the `count` best of the rest."""
        goals = [route.points[-1] for route in (self._way, self._chase) if route]
        if self.errand and self.floor.top_at(self.errand.at):
            goals[0] = self.errand.at
        if self.threats and not self.model.is_vehicle:
            tops = (p for p in self.view.pieces if p.stairs and gap_to(p, self.model) + p.height < self.speed)
            goals += (on_top(self.model, piece) for piece in tops if has_top(piece, self.model.radius))
        ends = map(self._stride, goals)
        return self._positions(list(dict.fromkeys([self.model.at, *ends])), self._within_a_move(), count)

    def _stride(self, goal: Point) -> Point:
        stride = stride_to(self.view, self.model, goal, self.speed)
        return (round(stride.end[0], 1), round(stride.end[1], 1)) if stride.length > 0.2 else self.model.at

    def _within_a_move(self) -> Floats:
        model, shelters = self.model, self.floor.shelters
        if not self.threats:
            return np.empty((0, 2))
        shelters = shelters[np.hypot(*(shelters - model.at).T) <= self.speed]
        places = np.concatenate([shelters, self.floor.held((_RINGS * self.speed / MOVE + model.at).round(1))])
        places = places[self.floor.leg_costs(model.at, places, toll=True) <= self.speed]
        near = self.view.within(model, self.speed + ENEMY_GAP, self.view.standing)
        crowd = [(*m.at, m.radius + ENEMY_GAP * (m.side is not model.side)) for m in near]
        crowd += [(*at, model.radius) for at in self.brief.taken if math.dist(at, model.at) < self.speed + 2]
        x, y, apart = np.array(crowd).T
        is_free = np.hypot(places[:, :1] - x, places[:, 1:] - y) > apart + model.radius
        return np.asarray(places[is_free.all(axis=1)])

    def _left(self, route: Route, places: Floats) -> Floats:
        """How far each place is from the end of a route, by joining it at a corner in sight."""
        if len(route.points) == 2:
            return np.asarray(np.hypot(*(places - route.points[-1]).T))
        left, along = route.length + np.hypot(*(places - route.points[0]).T), 0.0
        for start, corner in pairwise(route.points):
            along += math.dist(start, corner)
            left = np.minimum(left, self.floor.leg_costs(corner, places, toll=False) + route.length - along)
            if along > self.speed:
                break
        return np.asarray(left)

    def _fight(self, places: Floats, elevations: Floats) -> tuple[Floats, Floats, Floats, float]:
        """The harm that it could do to each threat, its risk, its cover, and its risk with no cover."""
        model, threats = self.model, self.threats
        x, y, radius, speed = np.array(
            [(*threat.at, threat.radius, allowance(threat)) for threat in threats]
        ).T
        gaps = np.hypot(places[:, :1] - x, places[:, 1:] - y) - radius - model.radius
        exposed, seen = exposures(
            self.view.terrain, [m.outline for m in threats], places, model.stature, elevations
        )
        reach, doubled, wounding, unsaved, after_moving, _, melee = np.array(self.mine).T
        harm = wounding * np.minimum(unsaved, seen) * ((gaps <= reach) * 1.0 + (gaps <= doubled))
        harm[1:] *= after_moving
        harm = np.maximum(harm, melee * _charge_chances(gaps) * (seen > 0))
        reach, doubled, wounding, unsaved, after_moving, _, melee = np.array(self.theirs).T
        closer = gaps - speed * (after_moving == 1)
        fire = wounding * ((closer <= reach) + (gaps <= doubled) * 0.5 + (closer <= doubled) * 0.5)
        blows = melee * _charge_chances(gaps - speed)
        through = np.minimum(unsaved, exposed) * (1 - _FLANKED) + unsaved * _FLANKED
        friends = sum(other.side is model.side and not other.hidden for other in self.view.standing)
        # The enemy's fire is shared among the model's friends, though not evenly.
        sharing = math.sqrt(min(friends, _THREATS)) if friends > 1 else _ALONE
        risk = 1 - np.exp(-np.maximum(fire * through, blows).sum(axis=1) / sharing)
        bare = 1 - math.exp(-np.maximum(fire[0] * unsaved, blows[0]).sum() / sharing)
        cover = np.minimum((1 - exposed) * 1.5, 0.75).mean(axis=1)
        if self.brief.difficulty is Difficulty.HARD:
            cover *= np.where(harm.max(axis=1) > 0, _FIRING_FROM_COVER, 1)
        return harm, risk, cover, bare

    def _positions(self, sure: list[Point], others: Floats, count: int) -> list[Position]:
        places, weights = np.concatenate([sure, others]), self.brief.weights
        goal = closing = risk = cover = np.zeros(len(places))
        harm, bare, to_go, to_close = np.zeros((len(places), 1)), 0.0, goal, closing
        if self.errand and self._way:
            is_up = self.floor.top_at(self.errand.at)
            left = np.hypot(*(places - self.errand.at).T) if is_up else self._left(self._way, places)
            to_go = np.maximum(left - self.errand.radius, 0)
            goal = (to_go[0] - to_go) / MOVE * self.errand.urgency
        if self._chase:
            to_close = np.maximum(self._left(self._chase, places) - self._near_enough, 0)
            closing = (to_close[0] - to_close) / math.copysign(MOVE, weights.closing)
        if self.threats:
            elevations = np.zeros(len(places))
            elevations[: len(sure)] = [self.view.terrain.elevation(at) for at in sure]
            harm, risk, cover, bare = self._fight(places, elevations)
        terms = np.array([risk, cover, closing, goal]).T * self.scale
        score = terms @ (-weights.risk, weights.cover, weights.closing, weights.goal)
        score += harm.max(axis=1) * weights.harm * bool(self.enemies)
        points, chosen = [(x, y) for x, y in places.tolist()], list(range(len(sure)))
        for index in np.argsort(-score, kind="stable").tolist():
            if len(chosen) == len(sure) + count:
                break
            if all(math.dist(points[index], points[other]) >= _APART for other in chosen[1:]) and index:
                chosen.append(index)
        found = []
        for index in chosen:
            worth = Worth(0, *terms[index].tolist())
            ranks = np.argsort(-harm[index], kind="stable").tolist() if self.enemies else []
            run = self._run(index, worth, to_go[index], to_close[index], bare) if index < len(sure) else None
            model, view = self._moved(points[index]) if index else (self.model, self.view)
            found.append(Position(model, view, worth, [self.enemies[rank] for rank in ranks], run))
        return found

    def _moved(self, at: Point) -> tuple[Model, View]:
        """Moving ends the GM's rulings on distance and sight."""
        model = self.view.placed(self.model, at)
        model.deeds = [*model.deeds, Deed.MOVED]
        return model, replace(self.view, measures=()) if self.view.measures else self.view

    def _run(self, index: int, worth: Worth, to_go: float, to_close: float, bare: float) -> Run | None:
        """Running on along whichever way its move has gained more on. A run leaves any cover."""
        along, share, weights = MOVE + self.speed * bool(index), self.scale / MOVE, self.brief.weights
        worth, runs = worth._replace(risk=max(worth.risk, float(bare) * self.scale), cover=0), []
        if self.errand and self._way and to_go > 1:
            goal = worth.goal + min(float(to_go), RUN) * share * self.errand.urgency
            runs.append((goal * weights.goal, self._way, worth._replace(goal=goal), "plan-runs-on"))
        if self._chase and to_close > 2 * ENEMY_GAP:
            closing = worth.closing + math.copysign(min(to_close, RUN) * share, weights.closing)
            message = "plan-runs-at" if weights.closing > 0 else "plan-runs-away"
            runs.append((closing * weights.closing, self._chase, worth._replace(closing=closing), message))
        if not runs:
            return None
        _, route, worth, message = max(runs, key=lambda run: run[0])
        return Run(route.point_at(along), worth, message)


def _charge_chances(gaps: Floats) -> Floats:
    return np.asarray(_CHARGE_CHANCES.take(np.ceil(gaps).astype(int), mode="clip"))
