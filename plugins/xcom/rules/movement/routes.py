"""Where a unit could go: the useful squares that it is offered, and any other that is typed."""

from dataclasses import dataclass, replace
from functools import partial

from bot.api import Label, Option, Refusal, Text, checkpoint, joined, say, signed
from plugins.xcom.map.paths import Reach, reach
from plugins.xcom.map.squares import SIDES, Square, distance, offset, square_name
from plugins.xcom.map.terrain import Tile
from plugins.xcom.rules.combat.cover import cover_beside, terrain_cover
from plugins.xcom.state.fighters import Fighter, Stance
from plugins.xcom.state.views import Ask, View, actor

_BUTTONS = 8
_LISTED = 24
_THREATS = 3
_NAMED = 3


@dataclass(frozen=True, slots=True)
class Route:
    path: list[Square]
    free: bool = False
    """The GM has waived the distance, so it is one jump at no cost."""


def reach_of(view: View, unit: Fighter, *, run: bool = False) -> Reach:
    budget = unit.movement + (unit.running_die if run else 0)
    near = (u.square for u in view.units.values() if u.able and distance(unit.square, u.square) <= budget)
    crouched = unit.stance is Stance.CROUCHED
    return reach(
        view.grid, unit.square, budget, frozenset(near), dear=unit.effort.dear_diagonal, crouched=crouched
    )


def _threats(view: View, unit: Fighter) -> list[Square]:
    known = [enemy.square for enemy in view.enemies(unit)] or [g.square for g in view.fight.ghosts.values()]
    return sorted(known, key=partial(distance, unit.square))[:_THREATS]


def sheltered_squares(view: View, unit: Fighter, within: Reach) -> list[Square]:
    """Squares beside an obstacle: first those with a shot from cover, then the hidden, then the exposed."""
    grid, threats = view.grid, _threats(view, unit)

    def rank(square: Square) -> tuple[int, ...]:
        checkpoint()
        if not threats:
            return (-distance(unit.square, square), square)
        facing = [cover_beside(grid, threat, square) for threat in threats if grid.sees(square, threat)]
        kind = 1 if not facing else 0 if min(facing) > 1 else 2
        return (kind, -min(facing, default=0), distance(square, threats[0]), within.costs[square], square)

    return sorted(grid.sheltered.intersection(within.costs), key=rank)


def _useful(
    view: View, unit: Fighter, within: Reach, sheltered: list[Square]
) -> tuple[list[Square], list[Square]]:
    """The squares for the buttons, spread out so that they differ, and those for the menu."""
    squares = [square for square in within.costs if square != unit.square]
    if not squares:
        return [], []
    closing = [min(squares, key=partial(distance, threat)) for threat in _threats(view, unit)[:1]]
    doors = [square for square in squares if view.grid.door_at.get(square) == square][:2]
    steps = [(offset(unit.square, square), square) for square in squares]
    farthest = [
        max(steps, key=lambda step: (sign * step[0][axis], -abs(step[0][1 - axis])))[1]
        for axis, sign in ((1, -1), (0, 1), (1, 1), (0, -1))
    ]
    musts = closing + doors
    buttons: list[Square] = []
    for square in sheltered + farthest:
        if len(buttons) + len(musts) < _BUTTONS and all(distance(square, other) > 1 for other in buttons):
            buttons.append(square)
    buttons = list(dict.fromkeys(buttons + musts))
    others = [square for square in dict.fromkeys(farthest + sheltered) if square not in buttons]
    return buttons, others[:_LISTED]


def _note(view: View, unit: Fighter, square: Square, cost: int) -> Label:
    checkpoint()
    grid = view.grid
    facing = [enemy for enemy in view.enemies(unit) if grid.sees(square, enemy.square)]
    parts = [say("route-cost", cost=cost, die=max(0, cost - unit.movement))]
    if facing:
        cover = min(terrain_cover(grid, enemy.square, square) for enemy in facing)
        parts.append(say("cover-note", cover=signed(-cover)) if cover else say("in-the-open"))
        # The marks on the map's tokens keep the note to one line on a phone.
        names = [say("alien-mark", mark=e.mark) if e.alien else e.mark for e in facing[:_NAMED]]
        parts.append(say("route-sees", names=names, more=len(facing) - len(names)))
    elif square in grid.door_at:
        parts.append(say("a-door"))
    elif view.enemies(unit):
        parts.append(say("out-of-sight"))
    elif height := max(grid.cover_towards(square, side) for side in SIDES):
        parts.append(say("beside-cover", cover=signed(-height)))
    return joined(*parts)


def _option(view: View, unit: Fighter, within: Reach, square: Square, *, rare: bool = False) -> Option:
    note = partial(_note, view, unit, square, within.costs[square])
    return Option(square_name(square), square_name(square), Route(within.path(square)), note, rare=rare)


def _typed_words(
    view: View, unit: Fighter, offered: list[Square], sheltered: list[Square]
) -> dict[Square, Text]:
    """The squares that the words "cover" and "closer" stand for. `sheltered` has the best first."""
    threats, words = _threats(view, unit), {}
    covered = (s for s in sheltered if all(terrain_cover(view.grid, threat, s) > 1 for threat in threats))
    if cover := next((square for square in covered if square in offered), None):
        words[cover] = say("words-cover")
    if threats:
        closest = min([unit.square, *offered], key=partial(distance, threats[0]))
        words[closest] = say("words-cover-and-closer" if closest == cover else "words-closer")
    return words


def useful_routes(ask: Ask) -> list[Option]:
    view, unit = ask.view, actor(ask)
    within = reach_of(view, unit, run=ask.args["run"])
    sheltered = [square for square in sheltered_squares(view, unit, within) if square != unit.square]
    buttons, others = _useful(view, unit, within, sheltered)
    words = _typed_words(view, unit, buttons + others, sheltered)
    return [
        replace(_option(view, unit, within, square, rare=square in others), words=words.get(square))
        for square in buttons + others
    ]


def why_cannot_stand(view: View, square: Square) -> Text | None:
    if not view.grid.is_open(square):
        return say("square-blocked", square=square_name(square))
    holder = next((unit for unit in view.units.values() if unit.square == square and unit.able), None)
    return say("square-taken", square=square_name(square), name=holder.name) if holder else None


def typed_route(ask: Ask, typed: str) -> Option | None:
    view, unit = ask.view, actor(ask)
    square = view.grid.read(typed)
    if square is None:
        return None
    if view.grid.floor[square] != Tile.DOOR and (reason := why_cannot_stand(view, square)):
        raise Refusal(reason)
    within = reach_of(view, unit, run=ask.args["run"])
    if square in within.costs:
        return _option(view, unit, within, square)
    reason = say("out-of-reach", square=square_name(square), left=unit.movement)
    return Option(square_name(square), square_name(square), Route([square], free=True), why_not=reason)
