"""A unit's candidate turns: a square to go to and an action, in either order."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from heapq import nlargest
from itertools import pairwise
from operator import add

from bot.api import Aims, Brief, Candidate, Label, Mood, Step, Worth, checkpoint, joined, say, signed, step
from plugins.xcom.ai.actions import Action, Actions
from plugins.xcom.ai.estimates import sightline
from plugins.xcom.ai.goals import leads_of, site_radius
from plugins.xcom.ai.ground import STRIDE, Ground, Stand
from plugins.xcom.map.paths import DOOR_COST, Reach, door_ahead
from plugins.xcom.map.squares import Square, distance, middle, square_at, square_name
from plugins.xcom.rules.combat.attacks import guns
from plugins.xcom.rules.core.actions import movement_after, why_cannot_act
from plugins.xcom.rules.core.bennies import recover, spare_alien_bennies
from plugins.xcom.rules.movement.routes import reach_of
from plugins.xcom.rules.movement.walking import STANCE_COST, door, may_run, proceed, stance
from plugins.xcom.state.fighters import Fighter, Stance
from plugins.xcom.state.views import View

_SQUARES_PER_TARGET = 2
_QUIET_MOVES = 3
_OFFERED_SQUARES = 20
_LIKELY_RUN = 3
"""The squares that a running die adds more often than not."""
_RUN_RISK = 0.04
"""A runner gives up their snap shot, and may fall short of their cover."""
_BENNY_WORTH = 1.5
"""Of all that a unit has left."""


def turns_of(view: View, unit: Fighter, brief: Brief, aims: Aims) -> Iterator[Candidate]:
    """Those that it can take as it is, and those that open with a benny or with getting up."""
    yield from _Turns(view, unit, brief, aims).all()
    for first, reason, cost, changed in _openings(view, unit):
        rest = replace(brief, chosen=brief.chosen and brief.chosen[1:])
        for turn in _Turns(view, changed, rest, aims).all():
            if turn.steps or brief.chosen is not None:
                turn.steps, turn.spends = [first, *turn.steps], turn.spends or bool(cost)
                turn.worth = turn.worth._replace(cost=turn.worth.cost + cost)
                turn.reason = partial(_opened_with, reason, turn.reason)
                yield turn


def _opened_with(key: str, rest: Callable[[], Label]) -> Label:
    return joined(say(key), rest())


def _openings(view: View, unit: Fighter) -> Iterator[tuple[Step, str, float, Fighter]]:
    """Each is a step, its reason, its cost, and the unit as it would then be."""

    def changed(effort: Mapping[str, object], **values: object) -> Fighter:
        return unit.model_copy(update=values | {"effort": unit.effort.model_copy(update=effort)})

    if unit.can_shake_off:
        bennies = (
            spare_alien_bennies(view.fight.bennies, view.units.values(), unit) if unit.alien else unit.bennies
        )
        if bennies > 0:
            cost = _BENNY_WORTH / bennies / (1 + unit.alien)
            yield step(recover), "plan-recover", cost, changed({"dazed": False}, shaken=False)
    rise = step(stance, stance=Stance.STANDING.value)
    if unit.stance is Stance.CROUCHED and unit.movement > STANCE_COST:
        spent = {"spent": unit.effort.spent + STANCE_COST, "moved": True}
        yield rise, "plan-rise", 0, changed(spent, stance=Stance.STANDING)
    elif unit.stance is Stance.PRONE and not why_cannot_act(unit):
        yield rise, "plan-rise", 0, changed({"actions": unit.effort.actions + 1}, stance=Stance.STANDING)


class _Turns:
    def __init__(self, view: View, unit: Fighter, brief: Brief, aims: Aims) -> None:
        self.view, self.unit, self.brief, self.aims = view, unit, brief, aims
        self.every = brief.chosen is not None
        radius, haste = site_radius(aims, brief), 1 + aims.is_urgent
        self.ground = Ground(view, unit, brief, leads_of(view, unit, brief), radius, haste)
        self.actions = Actions(self.ground, aims, every=self.every)
        self.here = self.ground.stand(unit.square)
        self.within = reach_of(view, unit) if unit.movement and brief.mood is not Mood.HOLD else None
        self.stands = self.ground.stands(self.within, self._squares(self.within)) if self.within else []

    def _squares(self, within: Reach) -> list[Square]:
        unit, costs = self.unit, within.costs
        to_strike = self.every or self.brief.weights.closing > 2 or not guns(self.view, unit)
        squares = list(self.ground.promising(costs, to_strike=to_strike))
        for patient in self.actions.patients():
            squares += (square for square in costs if distance(square, patient.square) <= 1)
        return [
            square
            for square in dict.fromkeys(squares + self._typed())
            if square in costs and square != unit.square
        ]

    def _typed(self) -> list[Square]:
        """Where a player who is building the turn has chosen to go."""
        moves = (each for each in self.brief.chosen or () if each.move == _PROCEED)
        return [self.view.grid.read(each.given["square"]) or 0 for each in moves]

    def all(self) -> Iterator[Candidate]:
        checkpoint()
        actions, here = self.actions, self.here
        yield self._turn(here)
        offered = self.stands[: _OFFERED_SQUARES if self.every else _QUIET_MOVES]
        offered += (stand for stand in self.stands[len(offered) :] if stand.square in self._typed())
        yield from map(self._turn, offered)
        attacks = list(self._attacks(offered if self.every else self.stands))
        yield from attacks
        for stand in (here, *(offered if self.every else self._throwing_stands())):
            yield from (self._turn(stand, action) for action in actions.area_attacks(stand.square))
        yield from (self._turn(here, action) for action in (*actions.waits(), *actions.task()))
        for action in actions.reloads():
            yield from (self._turn(stand, action) for stand in (here, *offered[: None if self.every else 1]))
        for patient in actions.patients():
            beside = [stand for stand in (here, *self.stands) if distance(stand.square, patient.square) <= 1]
            yield from (self._turn(stand, actions.first_aid(patient)) for stand in beside[:2])
        if self.every or self._is_in_a_hurry(bool(attacks)):
            yield from self._runs()

    def _attacks(self, stands: Sequence[Stand]) -> Iterator[Candidate]:
        """On each enemy: from here, from here before moving away, and from the best few other squares."""
        actions, grid, weights = self.actions, self.view.grid, self.brief.weights
        from_here: list[Action] = []
        # Only an expert always picks the best weapon and fire mode. Others may settle for a lesser one.
        modes = 1 if self.ground.is_expert and not self.every else None
        for enemy in actions.targets:
            squares, is_clear, cover = sightline(grid, self.unit.square, enemy.square)
            shots = actions.shots(enemy, moved=False)[squares, cover] if is_clear else []
            from_here += (actions.attack(self.unit.square, enemy, s) for s in shots[:modes])
            table, found = actions.shots(enemy, moved=True), []
            for stand in stands:
                squares, is_clear, cover = sightline(grid, stand.square, enemy.square)
                for shot in table[squares, cover][:1] if is_clear else ():
                    harm, control = shot.effect
                    found.append((stand.score + harm * weights.harm + control * weights.control, stand))
            for _, stand in found if self.every else nlargest(_SQUARES_PER_TARGET, found, key=_first):
                squares, _, cover = sightline(grid, stand.square, enemy.square)
                for shot in table[squares, cover][:modes]:
                    yield self._turn(stand, actions.attack(stand.square, enemy, shot))
        yield from (self._turn(self.here, action) for action in from_here)
        best = max(from_here, key=lambda action: action.worth.score(weights), default=None)
        for action in from_here if self.every else filter(None, [best] * self.ground.is_expert):
            yield from self._then_away(action)
        if self.brief.mood is not Mood.HOLD and (square := actions.door_to_shut()):
            can_both = best and best.weapon and movement_after(self.unit, best.weapon) >= DOOR_COST
            yield self._behind_door(square, best if can_both else None)

    def _then_away(self, action: Action) -> Iterator[Candidate]:
        assert action.weapon
        left, within = movement_after(self.unit, action.weapon), self.within
        near = [stand for stand in self.stands if within and within.costs[stand.square] <= left]
        for stand in near if self.every else near[:1]:
            if self.every or stand.score > self.here.score + 0.2:
                yield self._turn(stand, action, acts_first=True)

    def _behind_door(self, square: Square, action: Action | None) -> Candidate:
        turn, name = self._turn(self.here, action), square_name(square)
        shuts, before = say("plan-shut-door", square=name), turn.reason
        turn.steps = [*turn.steps, step(door, square=name)]
        turn.worth = turn.worth._replace(risk=turn.worth.risk / 3, cover=1)
        turn.reason = lambda: joined(before() if action else None, shuts)
        return turn

    def _throwing_stands(self) -> list[Stand]:
        """The best square that is nearer to the enemy. Weighing a throw from each would take too long."""
        return [stand for stand in self.stands if stand.worth.closing > 0.3][:1]

    def _is_in_a_hurry(self, can_attack: bool) -> bool:
        """Nobody runs into the unknown, unless the mission leaves no time."""
        mood, to_goal = self.brief.mood, self.ground.to_goal
        if mood is Mood.WITHDRAW or self.aims.is_urgent:
            return True
        if can_attack or mood is Mood.PATROL:
            return False
        if to_goal and self.aims.go_to and (goals := self.view.goals) and not self.unit.alien:
            return to_goal[self.unit.square] > (goals.last_round - goals.round - 1) * STRIDE / 2
        return bool(self.ground.enemies)

    def _runs(self) -> Iterator[Candidate]:
        unit = self.unit
        if not (self.within and may_run(unit)):
            return
        within = reach_of(self.view, unit, run=True)
        beyond = [
            s for s, cost in within.costs.items() if unit.movement < cost <= unit.movement + _LIKELY_RUN
        ]
        typed = [square for square in self._typed() if square in within.costs]
        stands = self.ground.stands(within, dict.fromkeys([*self.ground.promising(beyond), *typed]))
        for stand in stands[: 4 if self.every else 1] + [each for each in stands if each.square in typed]:
            turn = self._turn(stand, running=within)
            turn.worth = turn.worth._replace(risk=turn.worth.risk + _RUN_RISK)
            # A runner may still attack, at −2.
            turn.then_choose = any(distance(stand.square, enemy.square) <= 2 for enemy in self.ground.enemies)
            yield turn

    def _turn(
        self,
        stand: Stand,
        action: Action | None = None,
        *,
        acts_first: bool = False,
        running: Reach | None = None,
    ) -> Candidate:
        square, within = stand.square, running or self.within
        reason = partial(self._reason, stand, action, acts_first, bool(running))
        turn = Candidate([], stand.worth, reason, "stay")
        if within and square != self.unit.square:
            path, run = within.path(square), {"run": "1"} if running else {}
            turn.steps, turn.kind, turn.to = (
                [step(proceed, square=square_name(square), **run)],
                "move",
                middle(square),
            )
            turn.route = lambda: [middle(each) for each in (self.unit.square, *path)]
            if not action and self.actions.can_act:
                # A door may show an enemy, and at an objective there is work to do.
                opens = any(door_ahead(self.view.grid, *each) for each in pairwise([self.unit.square, *path]))
                arrives = not running and self._arrives(square)
                turn.then_choose = opens or arrives
                turn.worth = stand.worth._replace(goal=stand.worth.goal + arrives)
        if action:
            turn.steps = [action.step, *turn.steps] if acts_first else [*turn.steps, action.step]
            turn.worth = Worth(*map(add, stand.worth, action.worth))
            turn.kind, turn.target, turn.spends = action.kind, action.target, action.spends
            turn.aim = middle(action.aim) if action.aim else None
        return turn

    def _arrives(self, square: Square) -> bool:
        if self.unit.alien or not self.aims.go_to:
            return False
        site = self.aims.go_to[0]
        centre = square_at(site.at)
        return distance(square, centre) <= site.radius < distance(self.unit.square, centre)

    def _reason(self, stand: Stand, action: Action | None, acts_first: bool, runs: bool) -> Label:
        if stand.cover is None:
            place = say("out-of-sight") if self.ground.enemies else None
        else:
            place = say("cover-note", cover=signed(-stand.cover)) if stand.cover else say("in-the-open")
        if stand.square == self.unit.square:
            moves = None if action else say("plan-stay")
        else:
            moves = say(
                "plan-move",
                why=self._purpose(stand, action, acts_first),
                square=square_name(stand.square),
                runs=int(runs),
            )
        if moves and place:
            moves = say("plan-with-note", what=moves, note=place)
        acts = action.reason() if action else None
        return joined(acts, moves) if acts_first else joined(moves, acts)

    def _purpose(self, stand: Stand, action: Action | None, acts_first: bool) -> str:
        mood, grid = self.brief.mood, self.view.grid
        if target := self.view.units.get(action.target if action and not acts_first else ""):
            before, after = (sightline(grid, s, target.square) for s in (self.unit.square, stand.square))
            if before.is_clear and after.is_clear and after.cover < before.cover:
                return "flank"
        if mood is Mood.WITHDRAW:
            return "withdraw"
        if stand.worth.goal > 0:
            is_sent = bool(self.aims.go_to) and self.brief.destination == self.aims.go_to[0].at
            return "goal" if is_sent and not self.unit.alien else mood.value
        return "closer" if stand.worth.closing > 0.2 else "other"


def _first(found: tuple[float, Stand]) -> float:
    return found[0]


_PROCEED = step(proceed).move
