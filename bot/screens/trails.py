"""The map on a card, with paths and shots drawn over it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import dist

from bot.engine.display.drawing import Disc, Drawing, Shape, Stroke, Veil, short_of
from bot.engine.display.events import Trail
from bot.screens.plan_map import mark_size

_SQUAD, _ENEMY, _RIM = "#4da3ff", "#ff3b30", "#14161b"


def with_trails(draw: Callable[[], Drawing | None], trails: Sequence[Trail]) -> Drawing | None:
    drawing = draw()
    if drawing is None:
        return None
    unit = mark_size(drawing)
    ordered = sorted(trails, key=lambda trail: (trail.is_shot, trail.is_enemys))
    lines = (mark for trail in ordered for mark in _marks(trail, unit))
    # They go over the fog, and under the tokens, whose labels they would hide.
    marks = sorted((*lines, *drawing.marks), key=lambda mark: not isinstance(mark, Veil))
    return replace(drawing, marks=tuple(marks))


def _marks(trail: Trail, unit: float) -> Iterator[Shape]:
    """A path is a dashed line from a dot, and a shot an arrow. Both stop short of the token at their end."""
    colour, (*points, end) = _ENEMY if trail.is_enemys else _SQUAD, trail.points
    gap = min(unit * 1.2, dist(points[-1], end) / 2)
    line = (*points, short_of(points[-1], end, gap))
    if trail.is_shot:
        line = (short_of(end, points[0], gap / 2), line[-1])
        yield Stroke(line, _RIM, unit / 3.2)
        yield Stroke(line, colour, unit / 5, arrow=True)
    else:
        yield Disc(points[0], unit / 3.5, colour)
        yield Stroke(line, colour, unit / 6, dash=unit / 3)
