"""Writes a roll out in plain text, in as much detail as fits."""

from collections import Counter
from collections.abc import Callable

from bot.engine.dice.expression import Pool

MAX_WORKING = 900

Mark = tuple[str, str]
"""What is written before and after a value."""
PLAIN: Mark = ("", "")
DROPPED: Mark = ("(", ")")
SUCCESS: Mark = ("", "✓")

Thrown = tuple[Pool, list[int], list[Mark] | None, int]
"""A pool, its dice with their aces added in, their marks, and what it came to."""
Piece = str | Thrown


def _faces(thrown: Thrown) -> list[str]:
    pool, values, marks, _ = thrown
    if pool.aces:
        faces = [f"{pool.sides}!+" * (value // pool.sides) + str(value % pool.sides) for value in values]
    elif pool.is_fate:
        faces = ["−0+"[value + 1] for value in values]
    else:
        faces = [f"{value}" for value in values]
    if marks:
        return [f"{before}{face}{after}" for face, (before, after) in zip(faces, marks, strict=True)]
    return faces


def _every_die(thrown: Thrown) -> str:
    return f"{thrown[0].text} [{', '.join(_faces(thrown))}]"


def _tally(thrown: Thrown) -> str:
    pool, values, marks, total = thrown
    counts = sorted(Counter(zip(values, marks or [PLAIN] * len(values), strict=True)).items())
    faces = _faces((pool, [value for (value, _), _ in counts], [mark for (_, mark), _ in counts], total))
    runs = [f"{face} ×{n}" if n > 1 else face for face, (_, n) in zip(faces, counts, strict=True)]
    return f"{pool.text} [{', '.join(runs)}]"


def _subtotal(thrown: Thrown) -> str:
    return f"{thrown[0].text} [Σ{thrown[3]}]"


_STYLES: tuple[Callable[[Thrown], str], ...] = (_every_die, _tally, _subtotal)


def write(pieces: list[Piece]) -> str:
    for style in _STYLES:
        text = "".join([piece if isinstance(piece, str) else style(piece) for piece in pieces])
        if len(text) <= MAX_WORKING:
            return text
    return text[: MAX_WORKING - 1] + "…"
