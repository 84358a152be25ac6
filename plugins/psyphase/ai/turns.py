"""Putting a model's whole turn together: a position, its powers, its shooting phase and a charge."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce

from bot.api import Aims, Brief, Candidate, Difficulty, Label, Mood, Point, Step, Worth, say, step
from plugins.psyphase.ai.attacks import (
    CASTING,
    CHARGING,
    MOVING,
    SHOOTING,
    Action,
    charge_at,
    is_worth_a_charge,
    shots,
)
from plugins.psyphase.ai.errands import Errand
from plugins.psyphase.ai.positions import Position, Survey
from plugins.psyphase.ai.powers import Cast, Spellbook, expected_pool
from plugins.psyphase.content.profiles import Stat
from plugins.psyphase.map.positions import read_point
from plugins.psyphase.rules.actions import is_friend
from plugins.psyphase.rules.movement.moving import cruise, move_, run, shelter, why_cannot_move, why_held
from plugins.psyphase.rules.tabletop.destinations import place_name, places, position_id
from plugins.psyphase.rules.tabletop.strides import MOVE, allowance, stride_to
from plugins.psyphase.state.model import Deed, Model
from plugins.psyphase.state.sequence import TURN
from plugins.psyphase.state.view import View

_POSITIONS, _POSITIONS_TO_PICK_FROM = 2, 15
_TARGETS_AFTER_MOVING = 2
_NOTHING = Worth()
_RESTLESS = 0.02
"""What a move must gain, as a share of the best cover, or models would shuffle about for nothing."""


class Planner:
    """Lists one model's turns, from the present phase on."""

    def __init__(self, view: View, model: Model, brief: Brief, aims: Aims, errand: Errand | None) -> None:
        self.view, self.model, self.brief, self.aims, self.errand = view, model, brief, aims, errand
        self.survey = Survey(view, model, brief, errand)
        self.phase = view.step % TURN + model.acted
        self.chosen = list(brief.chosen or ())
        self.is_thorough = brief.chosen is not None
        self.is_free = not (model.is_vehicle or why_held(view, model))
        """It can run, charge and work."""

    def candidates(self) -> Iterator[Candidate]:
        for position, first in self._openings():
            has_moved = position.model is not self.model
            is_fixed = self.is_thorough and (bool(self.chosen) or not (has_moved or first))
            limit = _TARGETS_AFTER_MOVING if has_moved and not is_fixed else None
            near = position.targets[:limit] if not is_fixed else position.view.enemies(position.model)
            seen = [each for each in near if position.view.sees(position.model, each)]
            enemies = [each for each in seen if not is_friend(self.model, each)]
            endings = list(self._endings(position, enemies, first, every=is_fixed))
            casts, *others = self._casts(position, seen, every=is_fixed)
            yield from (self._candidate(position, first, casts, ending) for ending in endings)
            if others:
                best = max(endings, key=lambda ending: _total(ending).score(self.brief.weights))
                yield from (self._candidate(position, first, each, best) for each in others)

    def _openings(self) -> Iterator[tuple[Position, Action | None]]:
        """Each way to spend the movement phase: where the model ends it, and any work that it does there."""
        may_move = self.phase == MOVING and not why_cannot_move(self.view, self.model)
        first = self.chosen[0] if self.chosen else None
        if may_move and first and first.move in ("move", "cruise") and (goal := self._goal_of(first)):
            self.survey.speed = allowance(self.model, cruise=first.move == "cruise")
            yield self.survey.at(goal), None
            return
        if may_move and not first and self.brief.mood is not Mood.HOLD:
            positions = self.survey.best(_POSITIONS_TO_PICK_FROM if self.is_thorough else _POSITIONS)
        else:
            positions = [self.survey.here()]
        yield from ((position, None) for position in positions)
        if may_move and (work := self._work(positions[0], MOVING)):
            yield positions[0], work

    def _goal_of(self, move: Step) -> Point | None:
        """A player may have typed a position, or named a model or a piece."""
        given = move.given["destination"]
        if at := read_point(given):
            return at
        place = next((each for each in places(self.view, self.model) if each.id == given), None)
        return place.value.find() if place else None

    def _work(self, position: Position, phase: int) -> Action | None:
        errand = self.errand
        if not (errand and errand.words and self.is_free and (made := errand.work(position.model, phase))):
            return None
        words = errand.words
        return Action(made, Worth(goal=errand.urgency * self.survey.scale), lambda: words, "work")

    def _casts(self, position: Position, enemies: list[Model], *, every: bool) -> list[list[Cast]]:
        """The best powers to cast. With `every`, also none, and each other one followed by the best."""
        if self.phase > CASTING or not (self.model.powers and expected_pool(self.view, self.model)):
            return [[]]
        book = Spellbook(position.view, position.model, enemies, self.brief, self.aims)
        given = (each.given for each in self.chosen if each.phase == CASTING)
        earlier = [
            book.cast(each["power"], each["target"], int(each["dice"]))
            for each in given
            if (each["power"], each["target"]) in book.options
        ]
        if every:
            return [earlier, *(book.completed([*earlier, each]) for each in book.each_after(earlier))]
        return [book.completed([])]

    def _endings(
        self, position: Position, enemies: list[Model], first: Action | None, *, every: bool
    ) -> Iterator[list[Action]]:
        """Each way to spend the shooting and assault phases."""
        view, model, weights = position.view, position.model, self.brief.weights
        charges = []
        if self.is_free and self.phase <= CHARGING and not {Deed.RAN, Deed.FIRED_HEAVY} & {*model.deeds}:
            near = enemies if every else [each for each in enemies if is_worth_a_charge(view, model, each)]
            found = (
                charge_at(view, model, each, self.aims, self.survey.scale, self.brief.table) for each in near
            )
            charges = sorted(filter(None, found), key=lambda each: -each.worth.score(weights))
        if not every:
            charges = [each for each in charges[:1] if each.worth.score(weights) > 0]
        actions: list[Action] = []
        if self.phase <= SHOOTING:
            if model.stat(Stat.BS) and not view.is_engaged(model):
                actions += (shot for each in enemies for shot in shots(view, model, each, self.aims))
            actions = [self._focused(each) for each in actions]
            actions = actions if every else [each for each in actions if each.worth.harm > 0]
            actions += filter(None, [self._run(position), None if first else self._work(position, SHOOTING)])
        if every or not any(action.target for action in actions):
            yield []
        yield from ([each] for each in (*actions, *charges))
        yield from ([action, charge] for action in actions if action.allows_charge for charge in charges)

    def _focused(self, shot: Action) -> Action:
        """Only on Hard do models pick out the wounded, and plan together to finish off one enemy."""
        target, share = self.view.models[shot.target], 1.0
        if self.brief.difficulty is Difficulty.HARD:
            planned = self.brief.harm_planned.get(target.id, 0)
            share += planned if planned < 1 else 0
        else:
            share = target.wounds / target.stat(Stat.W)
        return shot._replace(worth=shot.worth._replace(harm=shot.worth.harm * share))

    def _run(self, position: Position) -> Action | None:
        if not (position.run and self.is_free) or self.brief.mood is Mood.HOLD:
            return None
        (x, y), worth, message = position.run
        if self.brief.mood is Mood.PATROL and not self.aims.is_urgent:
            return None
        made = step(run, SHOOTING, destination=position_id((round(x, 1), round(y, 1))))
        change = Worth(*(after - before for after, before in zip(worth, position.worth, strict=True)))
        return Action(made, change, partial(say, message), "run")

    def _candidate(
        self, position: Position, first: Action | None, casts: list[Cast], ending: list[Action]
    ) -> Candidate:
        actions = [*filter(None, [first]), *(each.action for each in casts), *ending]
        steps, worth = [action.step for action in actions], _total(actions, position.worth)
        to = None if position.model is self.model else position.model.at
        if to:
            steps.insert(0, self.chosen[0] if self.chosen else self._move(to))
            worth = worth._replace(cover=worth.cover - _RESTLESS * self.survey.scale)
        main = first or (actions[-1] if actions else None)
        return Candidate(
            steps,
            worth,
            partial(self._reason, position, actions),
            main.kind if main else "move" if to else "stay",
            next((action.target for action in reversed(actions) if action.target), ""),
            to,
            partial(self._route, to) if to else None,
            gambles=any(each.dice > 1 for each in casts),
        )

    def _move(self, to: Point) -> Step:
        is_cruising = self.model.is_vehicle and self.survey.speed > MOVE
        return step(cruise if is_cruising else move_, MOVING, destination=position_id(to))

    def _route(self, to: Point) -> Sequence[Point]:
        stride = stride_to(self.view, self.model, to, self.survey.speed)
        return stride.route.until(stride.length).points

    def _reason(self, position: Position, actions: list[Action]) -> Label:
        view, model = position.view, position.model
        start = say("plan-fights-on" if view.is_engaged(self.model) else "plan-stays")
        if model is not self.model:
            start = say("plan-moves", place=place_name(view, model, model.at))
        if not view.is_engaged(self.model) and (cover := shelter(view, model)):
            start = say("plan-with-cover", action=start, cover=cover)
        return reduce(
            lambda line, action: say("plan-then", first=line, second=action.words()), actions, start
        )


def _total(actions: list[Action], start: Worth = _NOTHING) -> Worth:
    return Worth(*map(sum, zip(start, *(action.worth for action in actions), strict=True)))
