"""Planned turns on a map: the GM's review of the aliens' turn, and the turns that a player is offered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist

from bot.engine.display.drawing import Caption, Disc, Drawing, Point, Shape, Stroke, short_of
from bot.kit.policy.candidates import Troop
from bot.kit.policy.memory import PlannedTurn

PATH, SHOT, INK = "#ffd84d", "#ff5a4f", "#14161a"
_MARK_SHARE = 30
"""A mark that a phone can read is this many times smaller than the map's longer side."""


def mark_size(drawing: Drawing) -> float:
    left, top, right, bottom = drawing.shown
    return max(right - left, bottom - top) / _MARK_SHARE


def around(drawing: Drawing, places: Sequence[Point], reach: float) -> Drawing:
    """Only the part of a map that has these places, and that is at least twice `reach` across."""

    def span(values: Sequence[float], whole: float) -> tuple[float, float]:
        size = min(round(max(max(values) - min(values) + reach / 2, 2 * reach)), whole)
        start = min(max(round((min(values) + max(values) - size) / 2), 0), whole - size)
        return start, start + size

    xs, ys = zip(*places, strict=True)
    (left, right), (top, bottom) = span(xs, drawing.width), span(ys, drawing.height)
    return replace(drawing, window=(left, top, right, bottom))


def turn_marks(
    troops: Mapping[str, Troop], turn: PlannedTurn, label: str, size: float, colour: str = PATH
) -> Iterator[Shape]:
    """A path to a ring where the unit will stand, and a red dashed line to what it will attack."""
    if turn.unit not in troops:
        return
    end = turn.to or troops[turn.unit].at
    if len(turn.route) > 1:
        start, second, *rest = turn.route
        # It starts at the edge of the unit's token, which it would otherwise hide.
        path = (short_of(second, start, min(size, dist(start, second))), second, *rest)
        yield Stroke(path, INK, size / 2.4)
        yield Stroke(path, colour, size / 4)
    aim = turn.aim or (troops[turn.target].at if turn.target in troops else None)
    if aim and dist(end, aim) > 2 * size:
        yield Stroke(
            (short_of(aim, end, size), short_of(end, aim, size)), SHOT, size / 4, dash=size / 2, arrow=True
        )
    if turn.to:
        yield from place_marks(end, label, size, colour)
    elif label:
        yield Caption(end, label, colour, size * 1.1, INK)


def place_marks(at: Point, label: str, size: float, colour: str) -> Iterator[Shape]:
    """Dark inside its ring, so that it is not taken for a unit's token."""
    yield Disc(at, size * (0.95 if label else 0.55), INK, colour, size / 4)
    if label:
        yield Caption(at, label, "#ffffff", size * (1.2 if len(label) == 1 else 0.85))
