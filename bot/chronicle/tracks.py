"""Each character's tracks over time, as SVG paths. Time is counted in cards, back from the last."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from bot.engine.display.events import Track, Unit
from bot.engine.text.labels import Label, Text, say, with_minus

_WIDTH, _HEIGHT = 400, 60
VIEW_BOX = f"0 0 {_WIDTH} {_HEIGHT}"

Reading = tuple[int, Sequence[Track]]
"""How many cards are still to come, and a character's tracks then."""


@dataclass(slots=True)
class CharacterHistory:
    name: Label
    readings: list[Reading] = field(default_factory=list)
    """Latest first."""


class TrackChart(NamedTuple):
    name: Text
    description: Text
    """For a screen reader."""
    latest: str
    top: str
    bottom: str
    shade: str
    """This and the next two are SVG paths: the missions, the area under the line, and the line."""
    area: str
    line: str


class TrackHistory:
    def __init__(self) -> None:
        self.ids: set[str] = set()
        """Of the units that are, or once were, players' characters."""
        self.characters: dict[str, CharacterHistory] = {}

    def note(self, unit: Unit, to_come: int) -> None:
        if unit.id not in self.ids:
            return
        readings = self.characters.setdefault(unit.id, CharacterHistory(unit.name)).readings
        # A flat stretch of the line needs only its two ends.
        if len(readings) > 1 and readings[-1][1] == unit.tracks:
            readings.pop()
        readings.append((to_come, unit.tracks))


def charts(
    history: TrackHistory, cards: int, missions: Sequence[tuple[int, int]]
) -> Iterator[tuple[str, Label, list[TrackChart]]]:
    """Each character's id, name and charts, in the order in which they joined."""

    def across(to_come: int) -> int:
        return round(_WIDTH * max(0, 1 - (to_come + 1) / max(cards, 1)))

    edges = ((across(start - 1), across(end - 1)) for start, end in missions)
    shade = "".join(f"M{left} 0H{right}V{_HEIGHT}H{left}z" for left, right in edges)
    for id, character in sorted(history.characters.items(), key=lambda pair: -pair[1].readings[-1][0]):
        readings = [
            (across(at), {t.name.key: t for t in tracks}) for at, tracks in reversed(character.readings)
        ]
        readings.append((across(character.readings[0][0] - 1), readings[-1][1]))
        keys = dict.fromkeys(key for _, tracks in readings for key in tracks)
        rows = [_chart(character, [(x, tracks.get(key)) for x, tracks in readings], shade) for key in keys]
        if rows:
            yield id, character.name, rows


def _chart(character: CharacterHistory, points: Sequence[tuple[int, Track | None]], shade: str) -> TrackChart:
    known = [track for _, track in points if track]
    least, most, last = min(t.value for t in known), max(t.value for t in known), known[-1]
    bottom, top = min(0, least), max(1, most, *(track.maximum for track in known))
    heights = [(x, round(_HEIGHT * (top - t.value) / (top - bottom)) if t else None) for x, t in points]
    figures = {"least": with_minus(least), "most": with_minus(most), "last": with_minus(last.value)}
    description = say("chronicle-track", name=character.name, track=last.name, **figures)
    runs = list(_runs(heights))
    line = "".join(f"M{x} {y}{steps}" for x, y, steps in runs)
    zero = round(_HEIGHT * top / (top - bottom))
    area = "".join(f"M{x} {zero}V{y}{steps}V{zero}z" for x, y, steps in runs)
    value = figures["last"] + (f" / {last.maximum}" if last.maximum > 0 else "")
    return TrackChart(last.name, description, value, with_minus(top), with_minus(bottom), shade, area, line)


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
