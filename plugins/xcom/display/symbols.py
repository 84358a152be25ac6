"""The signs on the map. Shape and lettering carry every meaning, so that colour only helps."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from bot.api import Point, Polygon, Shape, Stroke, Token, box
from plugins.xcom.map.squares import SIDES, Square, middle, place
from plugins.xcom.state.fighters import WOUND_LIMIT, Fighter, Health, Stance

INK, WHITE, BLAST = "#14161b", "#ffffff", "#ff7a00"
_SQUAD, ALIEN, _HIDDEN, _DOWN = "#1559c7", "#c4162a", "#7a3fa8", "#5d626b"
_STANCES = {Stance.STANDING: "", Stance.CROUCHED: "▼", Stance.PRONE: "▬"}


def cell(square: Square) -> tuple[Point, ...]:
    column, row = place(square)
    return box(column - 1, row - 1, column, row)


def zone(squares: Iterable[Square], colour: str) -> Iterator[Shape]:
    """Tinted squares inside one outline."""
    inside = set(squares)
    for square in sorted(inside):
        corners = cell(square)
        yield Polygon(corners, colour + "38")
        edges = pairwise((*corners, corners[0]))
        yield from (
            Stroke(edge, colour, 0.07)
            for side, edge in zip(SIDES, edges, strict=True)
            if square + side not in inside
        )


def colour_of(unit: Fighter) -> str:
    return _DOWN if not unit.able else _SQUAD if not unit.alien else ALIEN if unit.seen else _HIDDEN


def diamond(x: float, y: float, radius: float) -> tuple[Point, ...]:
    return (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)


def token(unit: Fighter) -> Token:
    """A Wild Card's track has a box for each wound that it can still take."""
    alarm = "!" * (unit.health is Health.BLEEDING or (unit.able and unit.shaken))
    return Token(
        middle(unit.square),
        0.48,
        "diamond" if unit.alien else "disc",
        colour_of(unit),
        "✕" if unit.health is Health.DEAD else unit.mark or "?",
        track=(WOUND_LIMIT - unit.wounds, WOUND_LIMIT * (unit.wild and unit.able)),
        signs=alarm + (_STANCES[unit.stance] if unit.able else "✕" * (unit.health is not Health.DEAD)),
        character=unit.id * unit.able,
    )
