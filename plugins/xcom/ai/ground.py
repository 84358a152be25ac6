"""The squares that a unit could end its turn on, and what standing on each is worth."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import nlargest, nsmallest
from typing import NamedTuple

from bot.api import Brief, Difficulty, Mood, Worth
from plugins.xcom.ai.estimates import Defence, Shots, feared_arm, shots_at, sightline
from plugins.xcom.map.paths import Reach, distances_towards
from plugins.xcom.map.squares import SIDES, Square, distance, is_watched, middle, square_at
from plugins.xcom.rules.combat.attacks import guns
from plugins.xcom.rules.combat.cover import FULL
from plugins.xcom.rules.core.actions import may_snap
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.views import View

STRIDE = 6
"""A full move, in squares."""
_MOST_THREATS = 4
_GUN_RANGE = 3
"""A unit with a gun gains nothing by coming nearer than this."""
_FOUND_ANYWAY = 0.55
"""The share of its danger that a hidden square keeps, since the enemy can move before firing."""
_ADVANCE = 4
"""The squares by which an enemy is expected to come nearer. The nearer they are, the likelier a flank."""
_IN_THE_WAY = 0.1
"""Counted as risk on a square that shuts friends out of a doorway."""
_CROWDING = 0.03
"""The risk of each friend who stands near enough to share a grenade."""
_STEP_RISK = 0.002
"""Makes a unit take the nearer of two equal squares."""


class Stand(NamedTuple):
    """Ending the turn on a square."""

    score: float
    square: Square
    worth: Worth
    cover: int | None
    """The least against the enemies that see it, or None if none does."""


class _Threat(NamedTuple):
    square: Square
    shots: Shots
    unit: Fighter | None
    """None where an enemy is only thought to be."""


class Ground:
    """The field around one unit, by what its side knows."""

    def __init__(
        self, view: View, unit: Fighter, brief: Brief, leads: Sequence[Square], radius: float, haste: float
    ) -> None:
        """`radius` is the size of its destination, and `haste` multiplies the worth of getting there."""
        self.view, self.grid, self.unit, self.brief = view, view.grid, unit, brief
        self.enemies = view.nearest_enemies(unit) if brief.threats else []
        self.friends = [
            u for u in view.units.values() if u.alien == unit.alien and u.able and u.id != unit.id
        ]
        near = nsmallest(_MOST_THREATS, leads, key=lambda lead: distance(unit.square, lead))
        known: list[tuple[Square, Fighter | None]] = [
            (enemy.square, enemy) for enemy in self.enemies[:_MOST_THREATS]
        ]
        defence = Defence.of(unit)._replace(shaken=False)
        self.threats = [
            _Threat(square, shots_at((feared_arm(view, enemy),), defence, 0), enemy)
            for square, enemy in known or [(lead, None) for lead in near]
        ]
        # The enemy's fire is shared among the unit and its friends.
        self._share = 1 / max(len(self.threats), min(_MOST_THREATS, 1 + len(self.friends)))
        self._neighbours = [u.square for u in self.friends if distance(unit.square, u.square) <= 2 * STRIDE]
        self.is_expert = brief.difficulty is Difficulty.HARD
        """It foresees the enemy's reactions, works round cover through the open, and fires and ducks away."""
        reactors = (t for t in self.threats if t.unit and (t.unit.watch or may_snap(t.unit)))
        self._reactors = list(reactors) if self.is_expert else []
        self.to_enemy = self._distances(self.threats[0].square) if self.threats else None
        self.to_goal = self._distances(square_at(brief.destination)) if brief.destination else None
        self._near_enough = _GUN_RANGE if guns(view, unit) and brief.mood is not Mood.WITHDRAW else 1
        self._radius, self._haste = max(brief.radius, radius), haste

    def _distances(self, goal: Square) -> Sequence[float] | None:
        return distances_towards(self.grid, goal, self.unit.square)

    def stand(self, square: Square, within: Reach | None = None) -> Stand:
        """`within` holds the way there, unless the unit stays."""
        here, grid = self.unit.square, self.grid
        risk, least = 0.0, None
        for threat in self.threats:
            squares, is_clear, cover = sightline(grid, threat.square, square)
            if is_clear:
                least = cover if least is None else min(least, cover)
            risk += _exposure(threat.shots, squares, cover if is_clear else None)
        risk *= self._share
        if self.threats:
            risk += _CROWDING * sum(distance(square, other) <= 1 for other in self._neighbours)
        if self._neighbours and square in grid.doorways:
            risk += _IN_THE_WAY
        if within and square != here:
            risk += _STEP_RISK * within.costs[square]
            if self._reactors:
                risk += self._reaction_risk(within, square)
        closing = goal = 0.0
        if away := self.to_enemy:
            closing = (max(away[here], self._near_enough) - max(away[square], self._near_enough)) / STRIDE
        if away := self.to_goal:
            goal = self._haste * (max(away[here], self._radius) - max(away[square], self._radius)) / STRIDE
            # The enemy must not draw a unit away from where it is needed.
            closing *= self.brief.mood is Mood.WITHDRAW or not self._radius
        shelter = (square in grid.sheltered) / 3 if least is None else least / FULL
        worth = Worth(0, min(1, risk), shelter, closing, goal)
        return Stand(worth.score(self.brief.weights), square, worth, least)

    def _reaction_risk(self, within: Reach, end: Square) -> float:
        """From the overwatch that the way crosses, and the snap shots of those who have not seen it yet."""
        risk = 0.0
        for threat in self._reactors:
            assert threat.unit
            if watch := threat.unit.watch:
                for square in within.path(end):
                    squares, is_clear, _ = sightline(self.grid, threat.square, square)
                    if is_clear and is_watched(square, threat.square, watch.square):
                        risk += _danger(threat.shots, squares, 0)
                        break
            elif not threat.unit.has_seen(self.unit):
                squares, is_clear, cover = sightline(self.grid, threat.square, end)
                # A snap shot uses up the shot that the enemy would have taken in its own turn.
                risk += is_clear * _danger(threat.shots, squares, cover + 2) / 2
        return risk

    def stands(self, within: Reach, squares: Iterable[Square]) -> list[Stand]:
        """The best first, without those that a friend is heading for."""
        taken = self.brief.taken
        free = (square for square in squares if not (taken and middle(square) in taken))
        return sorted((self.stand(square, within) for square in free), key=_best_first)

    def promising(self, squares: Iterable[Square], *, to_strike: bool = False) -> Iterator[Square]:
        """Of many squares, the few worth weighing: those beside cover, and the nearest to each goal."""
        listed = list(squares)
        found = self.grid.sheltered.intersection(listed) if self.threats or self.to_goal else frozenset()
        more = nsmallest(3, listed, key=self.to_goal.__getitem__) if self.to_goal else []
        if away := self.to_enemy:
            is_fleeing = self.brief.weights.closing < 0
            ranged = listed if is_fleeing else [s for s in listed if away[s] >= self._near_enough]
            more += (nlargest if is_fleeing else nsmallest)(3, ranged, key=away.__getitem__)
        for enemy in self.enemies[:_MOST_THREATS]:
            around = (enemy.square + side for side in SIDES) if to_strike else ()
            more += set(around).intersection(listed)
            more += self._best_shot_at(enemy, listed)
        return iter(sorted(found.union(more) - {self.unit.square}))

    def _best_shot_at(self, enemy: Fighter, squares: list[Square]) -> list[Square]:
        """Where the enemy has the least cover, even if that is in the open, unless they have none already."""
        grid, target = self.grid, enemy.square
        now = sightline(grid, self.unit.square, target)
        if now.is_clear and not (now.cover and self.is_expert):
            return []
        lines = ((sightline(grid, square, target), square) for square in squares)
        shots = [(cover, away, square) for (away, is_clear, cover), square in lines if is_clear and away > 1]
        return [min(shots)[-1]] if shots else []


def _best_first(stand: Stand) -> tuple[float, Square]:
    return -stand.score, stand.square


@lru_cache(maxsize=20_000)
def _exposure(shots: Shots, squares: int, cover: int | None) -> float:
    """The danger from an enemy who will move up before firing. `cover` is None out of their sight."""
    nearer, flanked = squares - _ADVANCE, min(1, _ADVANCE / max(squares, 1))
    if cover is None:
        return (_FOUND_ANYWAY + flanked) / 2 * _danger(shots, nearer, 2)
    return (1 - flanked) * _danger(shots, nearer, cover) + flanked * _danger(shots, nearer, cover // 3)


def _danger(table: Shots, squares: int, cover: int) -> float:
    """An enemy who has no shot from this near can step back for one."""
    shots = table[max(squares, 2), cover] or table[1, 0] * (squares <= STRIDE - _ADVANCE + 1)
    return shots[0].effect.harm + shots[0].effect.control / 2 if shots else 0
