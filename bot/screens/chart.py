"""A column chart as a drawing."""

from collections.abc import Iterator

from bot.engine.display.drawing import Caption, Drawing, Polygon, Shape, Stroke, box
from bot.engine.display.events import Chart
from bot.engine.text.labels import with_minus

_WIDTH, _HEIGHT = 40, 18
_MOST_LABELS = 10
_INK, _GAIN, _LOSS = "#d5dae3", "#3f9be0", "#e0604f"


def chart(block: Chart) -> Drawing:
    return Drawing(_WIDTH, _HEIGHT + 3, (), tuple(_shapes(block)), margin=2.2)


def _shapes(block: Chart) -> Iterator[Shape]:
    top, bottom = max([0, *block.columns]), min([0, *block.columns])
    scale = _HEIGHT / (top - bottom or 1)
    axis = top * scale if top != bottom else _HEIGHT
    step = _WIDTH / max(len(block.columns), 1)
    every = -(-len(block.columns) // _MOST_LABELS)
    for at, value in enumerate(block.columns):
        middle, end = (at + 0.5) * step, axis - value * scale
        corners = box(middle - step * 0.38, min(axis, end), middle + step * 0.38, max(axis, end))
        yield Polygon(corners, fill=_GAIN if value >= 0 else _LOSS)
        if (len(block.columns) - 1 - at) % every == 0:
            figure = with_minus(value)
            yield Caption((middle, end + (-1 if value >= 0 else 1)), figure, _INK, 1.2, halo="#1b1e24")
            yield Caption((middle, _HEIGHT + 3), str(block.first + at), "#8d96a5", 1.2)
    yield Stroke(((0, axis), (_WIDTH, axis)), _INK)
