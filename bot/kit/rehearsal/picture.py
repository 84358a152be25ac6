"""Where operatives fall, on the map or else by name and round, over a chart of how the runs end."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from bot.engine.display.drawing import Caption, Disc, Drawing, Point, Polygon, Shape, Stroke, box
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import say
from bot.kit.missions.display import goal_marks
from bot.kit.missions.hooks import Team
from bot.kit.rehearsal.results import Results

_WIDTH = 32
"""In lines of text. A phone can read this many across."""
_NAMES_WIDTH = 8
_MOST_COLUMNS, _MOST_ROWS = 12, 8
_ROW_HEIGHT, _CHART_HEIGHT = 2.4, 3
_INK, _FAINT, _DARK, _CELL = "#e8ecf2", "#9aa3b2", "#14171b", "#272b33"
_WON, _LOST, _FALL, _WOUND, _ENEMY = "#3f9be0", "#e0604f", "#e02d2d", "#f0a030", "#a05be0"


@dataclass(frozen=True, slots=True)
class _Page:
    """The room under the map, measured in lines of text of height `size`."""

    size: float
    left: float
    top: float

    def at(self, x: float, y: float) -> Point:
        return self.left + x * self.size, self.top + y * self.size

    def below(self, lines: float) -> "_Page":
        return replace(self, top=self.top + lines * self.size)

    def text(self, x: float, y: float, words: str, colour: str = _INK, size: float = 1) -> Caption:
        return Caption(self.at(x, y), words, colour, size * self.size)

    def box(self, left: float, top: float, right: float, bottom: float, fill: str) -> Polygon:
        return Polygon(box(*self.at(left, top), *self.at(right, bottom)), fill)


class _Columns:
    """The rounds from left to right. In a long mission a column holds several."""

    def __init__(self, results: Results, left: float) -> None:
        rounds = [*(report.rounds for report in results.reports), *(fall.round for fall in results.falls)]
        self.first, self.left = min([results.first_round, *rounds]), left
        span = max([results.first_round, *rounds]) - self.first + 1
        self.step = math.ceil(span / _MOST_COLUMNS)
        self.count = math.ceil(span / self.step)
        self.width = (_WIDTH - left) / self.count

    def of(self, round: int) -> int:
        return (round - self.first) // self.step

    def middle(self, column: int) -> float:
        return self.left + (column + 0.5) * self.width

    def labels(self, page: _Page) -> Iterator[Shape]:
        for column in range(self.count):
            first = self.first + column * self.step
            label, size = (f"{first}–{first + self.step - 1}", 0.7) if self.step > 1 else (str(first), 1)
            yield page.text(self.middle(column), 0, label, _FAINT, size)


def picture(results: Results, translate: Translator) -> Drawing:
    if drawing := results.rules.terrain_picture(results.view):
        size = drawing.width / _WIDTH
        page, columns = _Page(size, 0, drawing.height + drawing.margin), _Columns(results, 0)
        marks = [*_on_the_map(results, max(drawing.width, drawing.height) / _WIDTH)]
        marks.append(page.text(_WIDTH / 2, 1, translate(say("rehearsal-map-key", runs=len(results.runs)))))
        marks.append(page.text(_WIDTH / 2, 2.4, translate(say("rehearsal-map-start")), _FAINT, 0.9))
        page = page.below(5)
    else:
        drawing = Drawing(_WIDTH, 0, (), (), margin=1)
        page, columns = _Page(1, 0, 0), _Columns(results, _NAMES_WIDTH)
        marks = [*_by_operative(results, page, columns, translate)]
        page = page.below(7 + _ROW_HEIGHT * min(len(results.squad), _MOST_ROWS))
    marks += _endings(results, page, columns, translate)
    return replace(drawing, height=page.below(_CHART_HEIGHT + 4).top, marks=tuple(marks))


def _on_the_map(results: Results, size: float) -> Iterator[Shape]:
    yield from goal_marks(results.view.goals, results.rules.reach, size * 1.2)
    for unit in results.units:
        (x, y), reach = unit.at, size * 0.55
        if unit.team is Team.ENEMY:
            corners = (x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)
            yield Polygon(corners, _ENEMY, _INK, size / 14)
        else:
            yield Disc(unit.at, reach * 0.8, _WON, _INK, size / 14)
    clusters = _clusters([fall.at for fall in results.falls], size * 2.4)
    most = max([_bad_spot(results), *(count for _, count in clusters)])
    for centre, count in reversed(clusters):
        yield from _bubble(centre, count, most, size, 1.5)


def _bad_spot(results: Results) -> int:
    """The fewest falls that can get the largest bubble, so that a safe mission does not look deadly."""
    return math.ceil(len(results.runs) / 5)


def _clusters(points: list[Point], reach: float) -> list[tuple[Point, int]]:
    """Each point joins a busier spot within `reach`, so that numbers do not overlap. The largest is first."""
    spots = Counter((round(3 * x / reach), round(3 * y / reach)) for x, y in points)
    home: dict[Point, Point] = {}
    centres: list[Point] = []
    for spot, _ in spots.most_common():
        home[spot] = next((centre for centre in centres if math.dist(centre, spot) < 3), spot)
        centres += [spot] * (home[spot] == spot)
    members = defaultdict(list)
    for x, y in points:
        members[home[round(3 * x / reach), round(3 * y / reach)]].append((x, y))
    groups = sorted(members.values(), key=len, reverse=True)
    return [((fmean(x for x, _ in group), fmean(y for _, y in group)), len(group)) for group in groups]


def _bubble(centre: Point, count: int, most: int, size: float, largest: float) -> Iterator[Shape]:
    weight = math.sqrt(count / most)
    radius = size * (0.6 + (largest - 0.6) * weight)
    yield Disc(centre, radius, f"{_FALL}{round(130 + 110 * weight):02x}", _DARK, size / 14)
    yield Caption(centre, str(count), "#ffffff", size * (0.75 + 0.25 * weight))


def _by_operative(results: Results, page: _Page, columns: _Columns, translate: Translator) -> Iterator[Shape]:
    yield page.text(_WIDTH / 2, 0.5, translate(say("rehearsal-map-key", runs=len(results.runs))))
    yield page.text(_WIDTH / 2, 1.9, translate(say("rehearsal-grid-shade")), _FAINT, 0.9)
    yield page.text(_NAMES_WIDTH / 2, 4, translate(say("rehearsal-round")), _FAINT)
    yield from columns.labels(page.below(4))
    falls = Counter((fall.operative, columns.of(fall.round)) for fall in results.falls)
    wounds: Counter[tuple[str, int]] = Counter()
    for wound in results.wounds:
        wounds[wound.operative, columns.of(wound.round)] += wound.amount
    worst, most = max(wounds.values(), default=1), max([_bad_spot(results), *falls.values()])
    times_fallen = Counter(fall.operative for fall in results.falls)
    for row, id in enumerate(sorted(results.squad, key=lambda id: -times_fallen[id])[:_MOST_ROWS]):
        y, name = 5 + (row + 0.5) * _ROW_HEIGHT, translate(results.squad[id])
        name = name if len(name) <= 13 else f"{name[:12]}…"
        yield page.text(_NAMES_WIDTH / 2, y, name, size=min(1, 11 / len(name)))
        for column in range(columns.count):
            x, across, down = columns.middle(column), columns.width / 2 - 0.06, _ROW_HEIGHT / 2 - 0.06
            for fill in (_CELL, f"{_WOUND}{round(200 * wounds[id, column] / worst):02x}"):
                yield page.box(x - across, y - down, x + across, y + down, fill)
            if count := falls[id, column]:
                yield from _bubble(page.at(x, y), count, most, page.size, 1.05)


def _endings(results: Results, page: _Page, columns: _Columns, translate: Translator) -> Iterator[Shape]:
    yield page.text(_WIDTH * 0.27, 0, translate(say("rehearsal-ends")))
    yield page.text(_WIDTH * 0.65, 0, translate(say("rehearsal-ends-won")), _WON, 0.9)
    yield page.text(_WIDTH * 0.88, 0, translate(say("rehearsal-ends-lost")), _LOST, 0.9)
    ends = Counter((columns.of(report.rounds), report.is_won) for report in results.reports)
    floor, half = _CHART_HEIGHT + 2.4, min(columns.width * 0.42, 2.4)
    scale = _CHART_HEIGHT / max(ends.values(), default=1)
    for (column, is_won), count in ends.items():
        middle, top = columns.middle(column), floor - count * scale
        left, colour = (middle - half, _WON) if is_won else (middle, _LOST)
        yield page.box(left, top, left + half, floor, colour)
        yield page.text(left + half / 2, top - 0.6, str(count), colour, 0.8)
    yield Stroke((page.at(columns.left, floor), page.at(_WIDTH, floor)), _FAINT, page.size / 14)
    yield from columns.labels(page.below(floor + 1))
