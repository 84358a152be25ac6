"""Marking a map by ranges of squares, such as `wall A3:F3`. A mark is a word, a range, and perhaps more."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bot.engine.content.model import folded, unknown
from bot.engine.display.drawing import box
from bot.engine.moves.params import NAME_LIMIT
from bot.engine.text.catalogue import Catalogue
from bot.engine.text.labels import Refusal, Text, one_line, say
from bot.kit.generator.content import GeneratorLibrary
from bot.kit.generator.sketch import Post
from bot.kit.generator.squares import Box, Cell, between, steps_from
from bot.kit.maps.arranging import GOAL, Editor, default_forces, goal_of, set_forces, set_objective
from bot.kit.maps.editor import Filling
from bot.kit.maps.lines import Polyline
from bot.kit.maps.names import column_name, read_place
from bot.kit.missions.parts import NamedPlace

MARK_LIMIT = 100
_ALIENS_A_MARK = 20
_VERBS = (
    "wall",
    "room",
    "door",
    "cover",
    "rough",
    "clear",
    "label",
    "landing",
    "objective",
    "alien",
    "forces",
)
_SIDES = ("north", "east", "south", "west")
_COVER = {"": Filling.WAIST, "2": Filling.WAIST, "4": Filling.SHOULDER, "6": Filling.TALL}
_FILLINGS = {"wall": Filling.WALL, "door": Filling.DOOR, "clear": Filling.GROUND}
_MARK = re.compile(r"([^\s:]+):?\s*(\w*)(?:\s*(?::|[-–—]|\.\.)\s*(\w+\d))?[.,]?\s*(.*)")
_LABEL = "label-"
_THICKNESS = 0.15
"""In squares: an erased side takes with it whatever lies this near."""


class Mark(NamedTuple):
    verb: str
    area: Box
    words: str


def apply_marks(editor: Editor, library: GeneratorLibrary, catalogue: Catalogue, text: str) -> list[Text]:
    """Gives warnings. Forces that the GM has not touched move to suit the new map."""
    lines = [line for line in map(one_line, re.split(r"[\n;]", text.replace("`", ""))) if line]
    if not 0 < len(lines) <= MARK_LIMIT:
        raise Refusal(say("mark-count", limit=MARK_LIMIT))
    marker = _Marker(editor, library, catalogue)
    for line in lines:
        try:
            marker.apply(marker.read(line))
        except Refusal as refusal:
            raise Refusal(say("content-fault", place=line[:60], cause=refusal.reason)) from None
    if marker.is_automatic:
        set_forces(editor, default_forces(editor, library))
    return list(_warnings(editor))


class _Marker:
    def __init__(self, editor: Editor, library: GeneratorLibrary, catalogue: Catalogue) -> None:
        self.editor, self.library, self.catalogue = editor, library, catalogue
        self.is_automatic = editor.plan.forces == default_forces(editor, library)

    def _meaning(self, typed: str, meanings: Iterable[str]) -> str:
        known = {
            folded(word): each for each in meanings for word in self.catalogue.words(f"mark-words-{each}")
        }
        if folded(typed) not in known:
            raise Refusal(unknown("content-unknown-name", typed, known))
        return known[folded(typed)]

    def read(self, line: str) -> Mark:
        word, first, last, words = found.groups() if (found := _MARK.fullmatch(line)) else (line, "", "", "")
        verb = self._meaning(word, _VERBS)
        if verb == "forces":
            return Mark(verb, Box(0, 0, 1, 1), words)
        return Mark(verb, between(self._cell(first), self._cell(last or first)), words)

    def _cell(self, typed: str) -> Cell:
        found, (width, height) = read_place(typed), self.editor.squares
        if found is None:
            raise Refusal(say("mark-needs-squares"))
        if not (found[0] <= width and 1 <= found[1] <= height):
            raise Refusal(say("mark-off-the-map", typed=typed, last=_name((width - 1, height - 1))))
        return found[0] - 1, found[1] - 1

    def apply(self, mark: Mark) -> None:
        editor, (verb, area, words) = self.editor, mark
        match verb:
            case "wall" | "door" | "clear" if words:
                self._mark_side(verb, _sides(area)[self._meaning(words, _SIDES)])
            case "wall" | "door" | "clear":
                editor.fill(area, _FILLINGS[verb])
                if verb == "clear":
                    self._clear(area)
            case "cover":
                if words not in _COVER:
                    raise Refusal(say("content-one-of", choices=["2", "4", "6"]))
                editor.fill(area, _COVER[words])
            case "room":
                editor.add_walls([(*(corners := _outline(area)), corners[0])])
                if words:
                    self._label(area.centre, words)
            case "label":
                self._label(area.centre, words)
            case "objective":
                reach = max(area.width, area.height) // 2 * editor.square
                set_objective(editor, area.centre, _as_name(words) or say("site-goal"), reach or None)
            case "alien":
                self._add_aliens(area, words)
            case _ if words:
                raise Refusal(say("mark-extra-words", typed=words[:60]))
            case "rough":
                editor.fill(area, Filling.ROUGH)
            case "landing":
                if not (cells := sorted(editor.links().keys() & area.cells, key=lambda cell: cell[::-1])):
                    raise Refusal(say("mark-no-ground"))
                editor.set_landing(cells)
            case "forces":
                self.is_automatic = True

    def _mark_side(self, verb: str, line: Polyline) -> None:
        (left, top), (right, bottom) = line
        across, down = (0, _THICKNESS) if top == bottom else (_THICKNESS, 0)
        # A hair's breadth short of the ends, to spare the walls that meet them.
        ends = 0.002
        self.editor.erase(
            box(left - across + ends, top - down + ends, right + across - ends, bottom + down - ends)
        )
        if verb == "wall":
            self.editor.add_walls([line])
        elif verb == "door":
            self.editor.add_door(line)

    def _clear(self, area: Box) -> None:
        editor, plan, cells = self.editor, self.editor.plan, set(area.cells)
        editor.erase(_outline(area))
        set_forces(editor, [force for force in plan.forces if editor.cell_of(force) not in cells])
        for id, place in list(plan.places.items()):
            if id.startswith(_LABEL) and editor.cell_at(plan.read_position(place.at)) in cells:
                del plan.places[id]

    def _label(self, cell: Cell, words: str) -> None:
        if not words:
            raise Refusal(say("mark-needs-name"))
        place = NamedPlace(name=_as_name(words), at=self.editor.position(cell))
        self.editor.plan.places[_LABEL + _name(cell).lower()] = place

    def _add_aliens(self, area: Box, words: str) -> None:
        """The first one that the GM places sends the automatic ones away."""
        if area.width * area.height > _ALIENS_A_MARK:
            raise Refusal(say("mark-too-many-aliens", limit=_ALIENS_A_MARK))
        editor, templates = self.editor, self.editor.enemies(self.library)
        known = {
            folded(name): id for id, each in templates.items() for name in self.catalogue.spellings(each)
        }
        known |= {id: id for id in templates}
        if words and folded(words) not in known:
            raise Refusal(unknown("content-unknown-name", words, known))
        template = known[folded(words)] if words else next(iter(templates))
        cells = set(area.cells)
        kept = (
            []
            if self.is_automatic
            else [each for each in editor.plan.forces if editor.cell_of(each) not in cells]
        )
        set_forces(editor, [*kept, *(editor.force_at(Post(template, cell, None, 1)) for cell in area.cells)])
        self.is_automatic = False


def _warnings(editor: Editor) -> Iterator[Text]:
    links, goal = editor.links(), goal_of(editor)
    landing = [cell for cell in editor.landing() if cell in links]
    if goal and GOAL in editor.plan.objectives and goal not in steps_from(landing, links.__getitem__):
        yield say("mark-goal-cut-off", square=_name(goal))


def _as_name(words: str) -> str:
    if len(words) > 2 * NAME_LIMIT:
        raise Refusal(say("content-too-long", limit=2 * NAME_LIMIT))
    return words


def _name(cell: Cell) -> str:
    return f"{column_name(cell[0] + 1)}{cell[1] + 1}"


def _outline(area: Box) -> Polyline:
    return box(area.left, area.top, area.right + 1, area.bottom + 1)


def _sides(area: Box) -> Mapping[str, Polyline]:
    """Each runs to the right, or down."""
    top_left, top_right, bottom_right, bottom_left = _outline(area)
    lines = (
        (top_left, top_right),
        (top_right, bottom_right),
        (bottom_left, bottom_right),
        (top_left, bottom_left),
    )
    return dict(zip(_SIDES, lines, strict=True))
