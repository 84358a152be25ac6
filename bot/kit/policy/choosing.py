"""Weighing a unit's candidate turns, and choosing one."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from bot.engine.moves.budget import checkpoint
from bot.engine.moves.choices import legal_actions
from bot.engine.moves.declaration import move_of
from bot.kit.difficulty import Difficulty
from bot.kit.policy.candidates import Brief, Candidate, Mood, Troop
from bot.kit.policy.memory import PlannedTurn
from bot.kit.policy.moods import brief_for
from bot.kit.policy.situation import Situation

_QUARRY_BONUS = 0.5
_OVERKILL = 1.2
"""Harm planned against one enemy past this is wasted. It is over 1 because dice fall short of the mean."""


class Rated(NamedTuple):
    score: float
    candidate: Candidate
    troop: Troop
    mood: Mood

    @property
    def key(self) -> str:
        """Tells it from the other candidates, the same whenever they are listed."""
        return repr((self.troop.id, *self.candidate.steps))


def rate(side: Situation, me: Troop, brief: Brief) -> list[Rated]:
    """The candidates that the brief allows, the best first."""
    checkpoint()
    brief.table = side.viewer.table
    brief.legal_actions = lambda move, **fixed: legal_actions(side.viewer, me.id, [move_of(move)], **fixed)
    rated, weights, may_move = [], brief.weights, brief.mood is not Mood.HOLD
    for candidate in side.policy.candidates(side.view, me, brief):
        if candidate.to is not None and (not may_move or candidate.to in brief.taken):
            continue
        if (candidate.spends and not brief.may_spend) or (candidate.gambles and not brief.may_gamble):
            continue
        score = candidate.worth.score(weights)
        if candidate.target:
            score += _harm_correction(candidate, brief) * weights.harm
        rated.append(Rated(score, candidate, me, brief.mood))
    return _best_first(rated)


def _harm_correction(candidate: Candidate, brief: Brief) -> float:
    harm = max(candidate.worth.harm, 0)
    excess = min(max(brief.harm_planned.get(candidate.target, 0) - _OVERKILL, 0), 0.75)
    return harm * (_QUARRY_BONUS * (candidate.target == brief.quarry) - excess)


def _best_first(rated: list[Rated]) -> list[Rated]:
    return sorted(rated, key=lambda each: -each.score)


def rate_cue(side: Situation, cue: str, planned: Iterable[PlannedTurn] = ()) -> list[Rated]:
    """The opposing side's answers to a cue, the best first, given its other turns that are `planned`."""
    coming = [other for other in planned if other.steps]
    taken, harm, rated = {other.to for other in coming if other.to}, defaultdict[str, float](float), []
    for other in coming:
        harm[other.target] += other.harm
    for id in side.policy.movers(side.view, cue):
        if me := side.troops.get(id):
            brief = brief_for(side, me)
            brief.cue, brief.taken, brief.harm_planned = cue, taken, harm
            rated += rate(side, me, brief)
    return _best_first(rated)


def choose(
    side: Situation, rated: Sequence[Rated], difficulty: Difficulty, refused: Container[str] = ()
) -> Rated | None:
    """The best, or at a lower difficulty sometimes one that is nearly as good."""
    rated = [each for each in rated if each.key not in refused] if refused else rated
    chance, slack = side.policy.lapses.get(difficulty, (0, 0))
    if len(rated) < 2 or not chance:
        return rated[0] if rated else None
    best = rated[0]
    random = side.random("lapse", side.round, best.troop.at, round(best.score, 3))
    if random.random() >= chance:
        return best
    least = best.score - slack * (best.score - rated[len(rated) // 2].score)
    return random.choice([each for each in rated if each.score >= least])


def distinct(rated: Sequence[Rated], count: int) -> list[Rated]:
    """The best few that really differ: first in their kind, then in their unit or target."""
    kinds: dict[object, Rated] = {}
    targets: dict[object, Rated] = {}
    for each in rated:
        kind = each.candidate.kind
        kinds.setdefault(kind, each)
        targets.setdefault((kind, each.troop.id, each.candidate.target), each)
    chosen = {id(each): each for each in (*kinds.values(), *targets.values())}
    return _best_first(list(chosen.values())[:count])


def planned(rated: Rated, *, explained: bool = False) -> PlannedTurn:
    candidate = rated.candidate
    turn = PlannedTurn(
        unit=rated.troop.id,
        mood=rated.mood,
        steps=list(candidate.steps),
        then_choose=candidate.then_choose,
        target=candidate.target,
        harm=round(max(candidate.worth.harm, 0), 3),
        to=candidate.to,
    )
    if not explained:
        return turn
    route = candidate.route() if candidate.route else [rated.troop.at, candidate.to] if candidate.to else []
    shown = {"reason": candidate.reason(), "route": route, "aim": candidate.aim}
    return PlannedTurn.model_validate(dict(turn) | shown)
