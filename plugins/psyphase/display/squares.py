"""Named squares over the table, by which a GM marks its map."""

import math
from dataclasses import replace

from bot.api import Caption, Drawing, Shape, Stroke, column_name, rulers

_LINE = "#ffffff38"
_MOST_NAMES = 50


def with_squares(drawing: Drawing, side: float) -> Drawing:
    """Their names take the top and left margins. The other two keep the inches."""
    width, depth = drawing.width, drawing.height
    columns, rows = (range(math.ceil(round(length / side, 2))) for length in (width, depth))
    step = math.ceil(max(len(columns), len(rows)) / _MOST_NAMES)
    across = {(x + 0.5) * side: column_name(x + 1) for x in columns[::step]}
    down = {(y + 0.5) * side: str(y + 1) for y in rows[::step]}
    names = filter(_is_before_table, rulers(width, depth, drawing.margin, across, down))
    ground = (
        *(shape for shape in drawing.ground if not _is_before_table(shape)),
        *(Stroke(((x * side, 0), (x * side, depth)), _LINE, 0.03) for x in columns),
        *(Stroke(((0, y * side), (width, y * side)), _LINE, 0.03) for y in rows),
        *(replace(name, size=min(name.size, 0.55 * side * step)) for name in names),
    )
    return replace(drawing, ground=ground)


def _is_before_table(shape: Shape) -> bool:
    return isinstance(shape, Caption) and min(shape.centre) < 0
