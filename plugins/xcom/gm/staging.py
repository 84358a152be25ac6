"""The GM's hand on the map: units, terrain, and rulings on a shot."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated

from bot.api import (
    By,
    Number,
    Option,
    Pick,
    Refusal,
    Text,
    audience_for,
    checkpoint,
    in_mission,
    joined,
    move,
    named,
    say,
)
from plugins.xcom.display.board import cover_note, ruling_note
from plugins.xcom.gm.pickers import Anyone, aliens_who_can
from plugins.xcom.map.squares import Square, at, distance, place, square_name
from plugins.xcom.map.terrain import HEIGHT, Tile, with_tile
from plugins.xcom.rules.combat.cover import LADDER
from plugins.xcom.rules.combat.overwatch import prepared_note
from plugins.xcom.rules.combat.reactions import fire_prepared_together
from plugins.xcom.rules.core.fog import update_sight
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.rules.health.dying import set_health
from plugins.xcom.rules.health.wounds import effect, hit
from plugins.xcom.rules.mission.squad import place_alien, template_note
from plugins.xcom.rules.movement.routes import why_cannot_stand
from plugins.xcom.state.content import Template
from plugins.xcom.state.fighters import Health, Ruling
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, View, actor


def _any_square(why_not: Callable[[View, Square], Text | None] = lambda view, square: None) -> Pick:
    def typed(ask: Ask, text: str) -> Option | None:
        square = ask.view.grid.read(text)
        if square and (reason := why_not(ask.view, square)):
            raise Refusal(reason)
        return Option(square_name(square), square_name(square), square) if square else None

    return Pick(lambda _: [], typed=typed)


FreeSquare = Annotated[Square, _any_square(why_cannot_stand)]


def _kinds(ask: Ask) -> list[Option]:
    return [
        Option(
            id,
            kind.name,
            kind,
            joined(say("switch-wild") if kind.wild else None, template_note(ask.view, kind)),
        )
        for id, kind in ask.view.aliens.items()
    ]


@move(by=By.GM, during=in_mission, group="stage", button=True)
def spawn(turn: Turn, template: Annotated[Template, Pick(_kinds)], square: FreeSquare) -> None:
    turn.title(say("placed", name=template.name, square=square_name(square)), "gm")
    update_sight(turn, place_alien(turn, template, square))


@move(name="place", by=By.GM, during=in_mission, group="stage")
def put(turn: Turn, unit: Anyone, square: FreeSquare) -> None:
    fighter = turn.game.units[unit]
    if fighter.seen:
        turn.title(say("repositioned", name=fighter.name))
    else:
        turn.title(say("placed", name=fighter.name, square=square_name(square)), "gm")
    was_seen, fighter.square = fighter.seen, square
    update_sight(turn, fighter)
    if was_seen:
        key = "now-at" if fighter.seen else "slips-away"
        turn.tell(
            say(key, name=fighter.name, square=square_name(square if fighter.seen else fighter.seen_at))
        )


@move(by=By.GM, during=in_mission, group="stage")
def reveal(turn: Turn, unit: Annotated[str, aliens_who_can([])]) -> None:
    alien = turn.game.units[unit]
    alien.revealed = not alien.revealed
    turn.title(say("revealed" if alien.revealed else "concealed", name=gm_name(alien)), "gm")
    update_sight(turn, alien)


@move(by=By.GM, during=in_mission, group="stage")
def remove(turn: Turn, unit: Annotated[str, aliens_who_can([])]) -> None:
    alien = turn.game.units[unit]
    turn.title(say("removed", name=gm_name(alien)), audience_for(alien))
    set_health(turn, alien, Health.DEAD)


_TILES = [Option(tile.name.lower(), named(tile), tile) for tile in Tile]


@move(by=By.GM, during=in_mission, group="stage")
def terrain(
    turn: Turn,
    tile: Annotated[Tile, Pick(lambda _: _TILES)],
    corners: Annotated[list[Square], replace(_any_square(), many=True)],
) -> None:
    """One square, or the rectangle that holds several."""
    mission = turn.game.fight
    columns, rows = zip(*map(place, corners), strict=True)
    squares = [
        at(x, y) for y in range(min(rows), max(rows) + 1) for x in range(min(columns), max(columns) + 1)
    ]
    held = {unit.square for unit in turn.game.units.values()} if tile in HEIGHT else set()
    if blocked := held.intersection(squares):
        raise Refusal(say("someone-there", square=square_name(min(blocked))))
    for square in squares:
        checkpoint()
        mission.rows = with_tile(mission.rows, square, tile)
        mission.unnoticed.pop(square, None)
        mission.unnoticed_by_aliens.pop(square, None)
    mission.walls = mission.grid.walls.cleared_between(squares[0], squares[-1])
    where = square_name(squares[0]) + (f"–{square_name(squares[-1])}" if len(squares) > 1 else "")
    is_known = all(map(mission.is_explored, squares))
    turn.title(say("terrain-changed", where=where, tile=named(tile)), "all" if is_known else "gm")
    update_sight(turn)


# Neither id nor label is a bare number, so a typed one is the modifier.
_COVERS = [Option(f"cover{value}", cover_note(value), value) for value in reversed(LADDER)]


@move(by=By.GM, during=in_mission, group="stage")
def rule_shot(
    turn: Turn,
    *,
    cover: Annotated[int | None, Pick(lambda _: _COVERS)] = None,
    unit: Anyone,
    modifier: Annotated[int, Number(-10, 10)] = 0,
) -> None:
    shooter = turn.game.units[unit]
    shooter.ruling = Ruling(cover=cover, modifier=modifier) if modifier or cover is not None else None
    turn.title(say("shot-ruled", name=gm_name(shooter)), audience_for(shooter))
    turn.tell(ruling_note(shooter.ruling), audience_for(shooter))


def _prepared(ask: Ask) -> list[Option]:
    view = ask.view
    waiting = view.fight.prepared.items()
    return [Option(id, gm_name(view.units[id]), note=prepared_note(view, action)) for id, action in waiting]


def _also_prepared(ask: Ask) -> list[Option]:
    return [option for option in _prepared(ask) if option.id != ask.args["unit"]]


def _trigger_targets(ask: Ask) -> list[Option]:
    view, unit = ask.view, actor(ask)
    if not view.fight.prepared[unit.id].weapon:
        return [Option("-", say("other-action"))]
    enemies = view.enemies_in_sight(unit)
    return [Option(e.id, gm_name(e), distance=distance(unit.square, e.square)) for e in enemies]


@move(by=By.GM, during=in_mission, group="stage")
def trigger(
    turn: Turn,
    unit: Annotated[str, Pick(_prepared, empty=say("nothing-prepared"))],
    target: Annotated[str, Pick(_trigger_targets, empty=say("no-enemy-in-sight"))],
    others: Annotated[Sequence[str], Pick(_also_prepared, many=True)] = (),
) -> None:
    units = [turn.game.units[id] for id in (unit, *others)]
    if not fire_prepared_together(turn, units, turn.game.units.get(target)):
        raise Refusal(say("cannot-spring", name=gm_name(units[0])))


@move(by=By.GM, during=in_mission, group="stage")
def harm(turn: Turn, unit: Anyone, damage: Annotated[int, Number(1, 100)]) -> None:
    victim = turn.game.units[unit]
    if victim.health is Health.DEAD:
        raise Refusal(say("is-down", name=victim.name))
    turn.title(say("harmed", name=gm_name(victim), damage=damage), audience_for(victim))
    margin = damage - victim.toughness()
    turn.tell(
        say("harm-result", toughness=victim.toughness(), effect=effect(turn, victim, margin)),
        audience_for(victim),
    )
    hit(turn, victim, margin)
