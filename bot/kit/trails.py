"""The paths and shots of a round that the squad has seen, kept for the map on the opposing side's card."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.engine.display.drawing import Point
from bot.engine.display.events import Trail, Trails
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.play.turn import Turn
from bot.kit.missions.hooks import MissionHooks, hooks_of

TRAIL_LIMIT = 60
"""More would only scribble over the map."""


def note_path(turn: Turn[Any], points: Sequence[Point], *, by_enemy: bool) -> None:
    """Give only a stretch that the squad has seen."""
    if len(points) > 1:
        _note(turn, Trail(tuple(points), is_enemys=by_enemy))


def note_shot(turn: Turn[Any], start: Point, end: Point, *, by_enemy: bool) -> None:
    """For an attack of any kind whose maker the squad can see."""
    _note(turn, Trail((start, end), is_shot=True, is_enemys=by_enemy))


def _note(turn: Turn[Any], trail: Trail) -> None:
    rules = hooks_of(turn)
    if mission := rules.current_mission(turn.game):
        round = rules.current_round(turn.game)
        trails = mission.trails.setdefault(round, [])
        # The last round's are kept too: its card is finished only after the next has begun.
        for old in [old for old in mission.trails if old < round - 1]:
            del mission.trails[old]
        trails.append(trail)
        del trails[:-TRAIL_LIMIT]


def kept_trails(rules: AnyRuleset, game: Any) -> Mapping[int, Sequence[Trail]]:
    """By round, those of this one and of the last."""
    if isinstance(rules, MissionHooks) and rules.draws and (mission := rules.current_mission(game)):
        return mission.trails
    return {}


def show_trails(turn: Turn[Any], round: int) -> None:
    """Put the map on the card, with that round's paths and shots."""
    rules = turn.rules
    if isinstance(rules, MissionHooks) and rules.draws and (mission := rules.current_mission(turn.game)):
        turn.show(Trails(tuple(mission.trails.get(round, ()))))
