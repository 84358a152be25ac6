"""The map with a round's paths and shots: drawn over it for a card, or played out as an animation."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import ceil, dist

from bot.engine.display.drawing import (
    Caption,
    Disc,
    Drawing,
    Point,
    Shape,
    Stroke,
    Token,
    Veil,
    short_of,
    window_on,
)
from bot.engine.display.events import Trail
from bot.screens.plan_map import mark_size

_SQUAD, _ENEMY, _RIM = "#9fd6ff", "#ff5a4f", "#14161b"
_FLASH = "#ffd52e"
_MOST_FRAMES = 48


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
        yield Disc(points[0], unit / 3, colour, _RIM, unit / 14)
        yield Stroke(line, _RIM, unit / 3.6, dash=unit / 3)
        yield Stroke(line, colour, unit / 6, dash=unit / 3)


def replayed(draw: Callable[[], Drawing | None], trails: Sequence[Trail]) -> Drawing | None:
    """The tokens start where their first paths did, and the last frame is the card's map."""
    drawing = draw()
    if drawing is None:
        return None
    if drawing.window:
        left, top, right, bottom = drawing.window
        points = [point for trail in trails for point in trail.points]
        side = 1.5 * max(right - left, bottom - top)
        drawing = replace(
            drawing, window=window_on((drawing.width, drawing.height), int(side), points[-1], points)
        )
    unit, tokens = mark_size(drawing), [mark for mark in drawing.marks if isinstance(mark, Token)]
    places, movers = _rewound(tokens, trails)
    frames, drawn = list[tuple[Shape, ...]](), list[Shape]()

    def add_frame(*more: Shape) -> None:
        placed = (replace(token, centre=at) for token, at in zip(tokens, places, strict=True))
        frames.append((*drawn, *placed, *more))

    add_frame()
    steps = max(1, min(3, _MOST_FRAMES // len(trails)))
    for trail, mover in zip(trails, movers, strict=True):
        if trail.is_shot:
            add_frame(*_marks(trail, unit * 1.6), Caption(trail.points[-1], "✸", _FLASH, unit * 2, _RIM))
        for step in range(1, steps + 1) if not trail.is_shot else ():
            at = trail.points[ceil((len(trail.points) - 1) * step / steps)]
            if mover is None:
                add_frame(Disc(at, unit / 1.8, _ENEMY if trail.is_enemys else _SQUAD, _RIM))
            else:
                places[mover] = at
                add_frame()
        drawn += _marks(trail, unit)
    places[:] = [token.centre for token in tokens]
    add_frame()
    still = tuple(mark for mark in drawing.marks if not isinstance(mark, Token))
    return replace(drawing, marks=still, frames=tuple(frames))


def _rewound(tokens: Sequence[Token], trails: Sequence[Trail]) -> tuple[list[Point], list[int | None]]:
    """Where each token began, and whose each path is. A path has no token if its unit is no longer shown."""
    places, movers = [token.centre for token in tokens], list[int | None]()
    for trail in reversed(trails):
        arrived = (at for at, place in enumerate(places) if dist(place, trail.points[-1]) < 0.1)
        mover = None if trail.is_shot else max(arrived, default=None)
        if mover is not None:
            places[mover] = trail.points[0]
        movers.append(mover)
    return places, movers[::-1]
