"""The policy on the players' side: absent players, panicking operatives and suggested turns."""

from math import dist
from typing import Any

from bot.engine.play.flow import settle
from bot.engine.play.turn import Turn
from bot.kit.difficulty import Difficulty
from bot.kit.policy.candidates import Brief, Mood, Troop
from bot.kit.policy.choosing import Rated, choose, rate
from bot.kit.policy.moods import in_mood, sweep
from bot.kit.policy.playing import MOST_CHOICES, attempt, policy_of, situation
from bot.kit.policy.settings import AbsentOrder, AbsentSpending
from bot.kit.policy.situation import Situation
from bot.kit.policy.temperaments import Worth

_CAREFUL = Worth(harm=10, risk=9, cover=2.5, closing=0.3, goal=1, control=4, ambush=5, support=12, cost=2)
_ADVANCING = Worth(harm=10, risk=4, cover=1.5, closing=1.5, goal=3, control=4, ambush=3, support=10, cost=1.5)


class Conduct:
    """How the policy plays a player's unit.

    weights: in place of the order's own, as for a berserk operative or a benchmark.
    mood: in place of the one that follows from the order.
    """

    def __init__(
        self,
        order: AbsentOrder = AbsentOrder.ADVANCE,
        spending: AbsentSpending = AbsentSpending.ANYTHING,
        *,
        weights: Worth | None = None,
        mood: Mood | None = None,
        difficulty: Difficulty = Difficulty.HARD,
    ) -> None:
        self.spending = spending
        self.weights = weights or (_ADVANCING if order is AbsentOrder.ADVANCE else _CAREFUL)
        self.mood = mood or (Mood.HOLD if order is AbsentOrder.HOLD else None)
        self.is_leading = order is AbsentOrder.ADVANCE
        self.difficulty = difficulty

    @classmethod
    def of(cls, turn: Turn[Any], character: str) -> "Conduct":
        """By a character's standing orders."""
        return cls(turn.table.order(character, AbsentOrder), turn.table.order(character, AbsentSpending))

    def brief(self, side: Situation, me: Troop) -> Brief:
        mood = self.mood or (Mood.FIGHT if side.enemies else Mood.SEARCH)
        brief = Brief(mood, in_mood(self.weights, mood), difficulty=self.difficulty, cue=me.id)
        brief.threats = [enemy.at for enemy in side.enemies]
        brief.may_spend = self.spending is not AbsentSpending.NOTHING
        brief.may_gamble = self.spending is AbsentSpending.ANYTHING
        if mood is Mood.SEARCH and not self.is_leading and (others := [f for f in side.friends if f != me]):
            # A careful operative keeps up with the squad, and does not scout ahead of it.
            brief.destination = min(others, key=lambda other: dist(me.at, other.at)).at
            brief.radius = side.policy.stride / 2
        elif mood in (Mood.SEARCH, Mood.FIGHT):
            goal = side.policy.goal(side.view, me)
            brief.destination = goal or (sweep(side) if mood is Mood.SEARCH else None)
        return brief


PANIC = Conduct(AbsentOrder.CAREFUL, AbsentSpending.NOTHING, mood=Mood.WITHDRAW)
SUGGESTING = Conduct(weights=_ADVANCING._replace(risk=7, cover=2))
"""For `/turn`. It presses on to the goal, but minds its operative's life as a player does."""


def play_unit(turn: Turn[Any], unit: str, conduct: Conduct) -> None:
    """Play this phase for a unit on the players' side. Decisions that it raises take their defaults."""
    policy, moment = policy_of(turn.rules), turn.moments
    refused: set[str] = set()
    for _ in range(MOST_CHOICES):
        side = situation(turn, opposing=False)
        me = side.troops.get(unit)
        rated = me and choose(side, rate(side, me, conduct.brief(side, me)), conduct.difficulty, refused)
        if not rated:
            break
        is_done = _play_steps(turn, side, rated, refused)
        if turn.moments != moment or policy.memory(turn.game) is None:
            return
        if is_done:
            break
    policy.finish(turn, unit)


def _play_steps(turn: Turn[Any], side: Situation, rated: Rated, refused: set[str]) -> bool:
    """False if the unit should choose again."""
    phase, moment, known = side.policy.phase(turn.game), turn.moments, {enemy.id for enemy in side.enemies}
    steps = [step for step in rated.candidate.steps if step.phase == phase]
    for step in steps:
        if not attempt(turn, side, rated.troop.id, step):
            refused.add(rated.key)
            return False
        settle(turn, lambda pending: pending.owner == rated.troop.id)
        if turn.moments != moment or side.policy.memory(turn.game) is None:
            return True
        side = situation(turn, opposing=False)
        if not known.issuperset(enemy.id for enemy in side.enemies):
            return False
    return not (steps and rated.candidate.then_choose)
