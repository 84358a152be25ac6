"""Each character's tracks over time, as inline SVG. Time is counted in cards, back from the last."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bot.chronicle.markup import Scribe
from bot.engine.display.events import Track, Unit
from bot.engine.text.labels import Label, say

_WIDTH, _HEIGHT = 400, 60

Reading = tuple[int, Sequence[Track]]
"""How many cards are still to come, and a character's tracks then."""


@dataclass(slots=True)
class Life:
    name: Label
    readings: list[Reading] = field(default_factory=list)
    """Latest first."""


class Cast:
    def __init__(self) -> None:
        self.ids: set[str] = set()
        """Of the units that are, or once were, players' characters."""
        self.lives: dict[str, Life] = {}

    def note(self, unit: Unit, to_come: int) -> None:
        if unit.id not in self.ids:
            return
        readings = self.lives.setdefault(unit.id, Life(unit.name)).readings
        # Of a run of like readings the latest shows how long a line goes on, and the earliest where it steps.
        if len(readings) > 1 and readings[-1][1] == unit.tracks:
            readings.pop()
        readings.append((to_come, unit.tracks))


def charts(cast: Cast, cards: int, missions: Sequence[tuple[int, int]], scribe: Scribe) -> Iterator[str]:
    """A panel for each character, in the order in which they came."""

    def across(to_come: int) -> int:
        return round(_WIDTH * max(0, 1 - (to_come + 1) / max(cards, 1)))

    edges = ((across(start - 1), across(end - 1)) for start, end in missions)
    shade = "".join(f"M{left} 0H{right}V{_HEIGHT}H{left}z" for left, right in edges)
    for life in sorted(cast.lives.values(), key=lambda life: -life.readings[-1][0]):
        readings = [(across(at), {t.name.key: t for t in tracks}) for at, tracks in reversed(life.readings)]
        readings.append((across(life.readings[0][0] - 1), readings[-1][1]))
        keys = dict.fromkeys(key for _, tracks in readings for key in tracks)
        rows = [_chart(life, [(x, tracks.get(key)) for x, tracks in readings], shade, scribe) for key in keys]
        if rows:
            yield f"<div class=life><h3>{scribe(life.name)}</h3>{''.join(rows)}</div>\n"


def _chart(life: Life, points: Sequence[tuple[int, Track | None]], shade: str, scribe: Scribe) -> str:
    known = [track for _, track in points if track]
    least, most, last = min(t.value for t in known), max(t.value for t in known), known[-1]
    bottom, top = min(0, least), max(1, most, *(track.maximum for track in known))
    heights = [(x, round(_HEIGHT * (top - t.value) / (top - bottom)) if t else None) for x, t in points]
    figures = {"least": _figure(least), "most": _figure(most), "last": _figure(last.value)}
    told = scribe.bare(say("chronicle-track", name=life.name, track=last.name, **figures))
    runs = list(_runs(heights))
    line = "".join(f"M{x} {y}{steps}" for x, y, steps in runs)
    zero = round(_HEIGHT * top / (top - bottom))
    area = "".join(f"M{x} {zero}V{y}{steps}V{zero}z" for x, y, steps in runs)
    value = figures["last"] + (f" / {last.maximum}" if last.maximum > 0 else "")
    return (
        f"<div class=track><p>{scribe(last.name)} <b>{value}</b></p>"
        f"<small><span>{top}</span><span>{_figure(bottom)}</span></small>"
        f'<svg role=img viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio=none><title>{told}</title>'
        f'<path class=shade d="{shade}"/><path class=area d="{area}"/><path class=line d="{line}"/>'
        "</svg></div>"
    )


def _runs(points: Sequence[tuple[int, int | None]]) -> Iterator[tuple[int, int, str]]:
    """The start and the steps of each unbroken line. Steps that share a column keep only its extremes."""
    run: list[tuple[int, int]] = []
    for x, y in (*points, (points[-1][0], None)):
        if y is not None:
            run.append((x, y))
        elif run:
            steps, level = [], run[0][1]
            for column, together in groupby(run, lambda point: point[0]):
                heights = [height for _, height in together]
                if set(heights) != {level}:
                    level = heights[-1]
                    extremes = sorted({min(heights), max(heights)} - {level})
                    steps.append(f"H{column}" + "".join(f"V{height}" for height in (*extremes, level)))
            yield *run[0], f"{''.join(steps)}H{x}"
            run = []


def _figure(value: int) -> str:
    return str(value).replace("-", "−")
