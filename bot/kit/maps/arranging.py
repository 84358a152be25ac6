"""Giving a battle map a landing, an objective and enemies, so that it can be played at once."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from operator import itemgetter
from random import Random
from typing import Any

from bot.engine.text.labels import Label, Refusal, say
from bot.kit.generator.content import LARGEST_SQUAD, GeneratorLibrary
from bot.kit.generator.placing import Placer
from bot.kit.generator.sketch import guards
from bot.kit.generator.squares import Cell, around, steps_from
from bot.kit.maps.editor import MapEditor
from bot.kit.maps.universal_vtt import BattleMap
from bot.kit.missions.parts import NamedPlace, Objective, ObjectiveKind

Editor = MapEditor[Any]
Links = Mapping[Cell, Collection[Cell]]

GOAL = "objective"
"""The id of the place to hold, and of the objective."""
_ROUNDS_HELD = 2
_LEAST_ROOM = 3 * LARGEST_SQUAD
_ROOMY, _LEAST_THREAT = 200, 0.85
"""A map of fewer squares gets fewer enemies, down to this share."""
_OUTDOORS = 0.15
"""What a square counts for in a part that runs all round the map, which is often the rock round a cave."""


def imported(kind: type[Editor], library: GeneratorLibrary, name: Label, read: BattleMap, key: str) -> Editor:
    editor = kind.of_open_ground(name, read.squares, key)
    editor.add_walls(read.walls)
    editor.add_obstacles(read.obstacles)
    for door in read.doors:
        editor.add_door(door.line, is_open=door.is_open)
    links = editor.links()
    way = _longest_way(links, _main_part(editor, links))
    # On a long map, the middle of the way is likelier than its ends to hold the buildings.
    spare = max(0, len(way) - editor.march) // 2
    way = way[spare : len(way) - spare]
    start = _roomy_near(links, way[0], editor.doors())
    editor.set_landing(list(steps_from([start], links.__getitem__))[:LARGEST_SQUAD])
    set_objective(editor, _roomy_near(links, way[-1], editor.doors()), say("site-goal"))
    editor.plan.briefing, editor.plan.rounds = say("map-briefing"), 10 + 8 * len(way) // editor.march
    set_forces(editor, default_forces(editor, library))
    return editor


def _parts(links: Links) -> Iterator[Collection[Cell]]:
    seen = set[Cell]()
    for cell in links:
        if cell not in seen:
            yield (part := steps_from([cell], links.__getitem__))
            seen.update(part)


def _main_part(editor: Editor, links: Links) -> Collection[Cell]:
    """Of the parts that walls cut off from each other, the one with the most doors, or else the largest."""
    (width, height), doors = editor.squares, editor.doors()

    def merit(part: Collection[Cell]) -> tuple[bool, int, float]:
        across, down = zip(*part, strict=True)
        is_all_round = (min(across), min(down), max(across), max(down)) == (0, 0, width - 1, height - 1)
        size = len(part) * (_OUTDOORS if is_all_round else 1)
        return len(part) >= _LEAST_ROOM, sum(door in part for door in doors), size

    part = max(_parts(links), key=merit, default=())
    if len(part) < _LEAST_ROOM:
        raise Refusal(say("map-no-room", least=_LEAST_ROOM))
    return part


def _longest_way(links: Links, part: Collection[Cell]) -> list[Cell]:
    """Between two squares with room round them. It begins at the one nearer the map's bottom left corner."""

    def farthest(origin: Cell) -> tuple[Cell, Mapping[Cell, int]]:
        steps = steps_from([origin], links.__getitem__)
        return max(steps, key=lambda c: steps[c] + math.dist(origin, c) - 3 * _crampedness(links, c)), steps

    # The search can miss the longest way, so it starts from each side of the map in turn.
    sides = (pick(part, key=itemgetter(axis)) for pick in (min, max) for axis in (0, 1))
    ends = ((end, *farthest(end)) for end in dict.fromkeys(farthest(side)[0] for side in sides))
    end, start, steps = max(ends, key=lambda each: each[2][each[1]] + math.dist(each[0], each[1]))
    way = [start]
    while way[-1] != end:
        way.append(min(links[way[-1]], key=lambda c: (steps[c], math.dist(start, c) + math.dist(c, end))))
    return way if start[0] - start[1] < end[0] - end[1] else way[::-1]


def _crampedness(links: Links, cell: Cell) -> int:
    """A square with one side against a wall has five neighbours, which is room enough."""
    return max(0, 5 - len(links[cell]))


def _roomy_near(links: Links, cell: Cell, doors: Iterable[Cell]) -> Cell:
    """And away from the doors, so that none parts the squad."""
    steps = steps_from([cell], links.__getitem__)
    by_doors = {each for door in doors for each in around(door)}

    def flaw(each: Cell) -> float:
        return steps[each] + 3 * _crampedness(links, each) - len(links[each]) / 2 + 5 * (each in by_doors)

    return min(steps, key=flaw)


def set_objective(editor: Editor, cell: Cell, name: Label, radius: float | None = None) -> None:
    plan = editor.plan
    plan.places[GOAL] = NamedPlace(name=name, at=editor.position(cell), radius=radius)
    plan.objectives.setdefault(GOAL, Objective(kind=ObjectiveKind.HOLD, place=GOAL, rounds=_ROUNDS_HELD))


def goal_of(editor: Editor) -> Cell | None:
    place = editor.plan.places.get(GOAL)
    return place and editor.cell_at(editor.plan.read_position(place.at))


def default_forces(editor: Editor, library: GeneratorLibrary) -> list[Any]:
    """They guard the objective and the way to it. The same map always gets the same ones."""
    links = editor.links()
    landing = [cell for cell in editor.landing() if cell in links]
    if not landing:
        return []
    placer, goal = Placer(links, Random(0), landing), goal_of(editor)
    goal = goal if goal and goal in placer.steps else next(reversed(placer.steps))
    threat = min(1, max(_LEAST_THREAT, len(placer.steps) / _ROOMY))
    return [editor.force_at(post) for post in guards(library, placer, goal, placer.steps[goal], threat)]


def set_forces(editor: Editor, forces: list[Any]) -> None:
    setattr(editor.plan, editor.plan.forces_key, forces)
