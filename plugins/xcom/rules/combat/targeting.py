"""Picking a square to fire at, throw at or watch."""

from collections.abc import Callable, Iterable, Iterator

from bot.api import Label, Option, Pick, Text, checkpoint, joined, say
from plugins.xcom.map.squares import STRIDE, Square, distance, square_name
from plugins.xcom.rules.combat.attacks import why_out_of_range
from plugins.xcom.rules.core.wording import first_few
from plugins.xcom.state.fighters import Fighter, Health
from plugins.xcom.state.views import Ask, View, actor

_OFFERED = 10
_FARTHEST = 8
_COMPASS = {"north": -STRIDE, "east": 1, "south": STRIDE, "west": -1}


def _landmarks(view: View, unit: Fighter) -> Iterator[tuple[Square, Label]]:
    yield from ((enemy.square, enemy.name) for enemy in view.nearest_enemies(unit))
    yield from ((ghost.square, say("last-seen", name=ghost.name)) for ghost in view.fight.ghosts.values())
    doors = sorted(view.grid.doors_from(unit.square), key=lambda door: distance(unit.square, door))
    yield from ((door, say("a-door")) for door in doors[:_OFFERED] if door != unit.square)


def _compass_points(view: View, unit: Fighter) -> Iterator[tuple[Square, Label]]:
    for name, step in _COMPASS.items():
        square = unit.square
        while distance(unit.square, square) < _FARTHEST and view.grid.holds(square + step):
            if square + step in view.grid.opaque or view.grid.is_walled(square, step):
                break
            square += step
        if distance(unit.square, square) > 2:
            yield square, say(f"to-the-{name}")


def squares_to_aim_at(
    why_not: Callable[[Ask, Square], Text | None], *, bearings: bool = False, many: bool = False
) -> Pick:
    """It offers enemies, where they were last seen and doors, and reads any other square."""

    def options(ask: Ask) -> list[Option]:
        view, unit = ask.view, actor(ask)
        found: dict[Square, Option] = {}
        enemies = {enemy.square for enemy in view.enemies(unit)}
        for square, what in (*_landmarks(view, unit), *(_compass_points(view, unit) if bearings else ())):
            checkpoint()
            if len(found) < _OFFERED and square not in found and not why_not(ask, square):
                label = joined(square_name(square), what)
                # "Nearest" means an enemy, not a door.
                away = distance(unit.square, square) if square in enemies else None
                found[square] = Option(square_name(square), label, square, distance=away)
        return list(found.values())

    def typed(ask: Ask, text: str) -> Option | None:
        square = ask.view.grid.read(text)
        return (
            Option(square_name(square), square_name(square), square, why_not=why_not(ask, square))
            if square
            else None
        )

    return Pick(options, typed=typed, many=many, by_id=typed)


def why_cannot_see(ask: Ask, square: Square) -> Text | None:
    return (
        None
        if ask.view.grid.sees(actor(ask).square, square)
        else say("not-in-sight", name=square_name(square))
    )


def why_cannot_fire_at(ask: Ask, square: Square) -> Text | None:
    squares = distance(actor(ask).square, square)
    return why_cannot_see(ask, square) or why_out_of_range(ask.args["weapon"], squares)


def under_template(view: View, centre: Square, radius: int) -> list[Fighter]:
    """Everyone alive under a template."""
    units = view.units.values()
    return [u for u in units if u.health is not Health.DEAD and distance(centre, u.square) <= radius]


def caught_note(unit: Fighter, victims: list[Fighter]) -> Text:
    friends = sum(other.alien == unit.alien for other in victims)
    return say("caught-note", enemies=len(victims) - friends, friends=friends)


def friendly_fire(unit: Fighter, victims: Iterable[Fighter]) -> Text | None:
    """The warning that an area attack would catch the attacker's own side."""
    friends = [other.name for other in victims if other.alien == unit.alien]
    return say("friends-caught", names=first_few(friends)) if friends else None
