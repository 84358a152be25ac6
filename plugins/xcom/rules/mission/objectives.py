"""Working on a mission's objectives, and the terrain that its triggers change."""

from bot.api import Point, Site, Text, named, say
from plugins.xcom.map.squares import Square, square_at, square_name
from plugins.xcom.map.terrain import Grid, Tile, with_tile
from plugins.xcom.rules.core.actions import spend_action
from plugins.xcom.rules.core.fog import update_sight
from plugins.xcom.rules.core.rerolls import withdraw_reroll
from plugins.xcom.rules.mission.squad import free_square
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Mission, Turn


def work(turn: Turn, unit: Fighter) -> None:
    withdraw_reroll(turn, unit)
    spend_action(unit, rolled=True)


def why_cannot_capture(alien: Fighter) -> Text | None:
    return None if alien.shaken or alien.wounds else say("too-strong-to-capture", name=alien.name)


def is_known_open(mission: Mission, square: Square) -> bool:
    """As the squad knows it: a trigger that fired for an unseen alien would give it away."""
    door = mission.grid.door_at.get(square, square)
    return mission.unnoticed.get(door, mission.grid.tiles[door]) != Tile.DOOR


def change_tile(turn: Turn, square: Square, tile: Tile) -> None:
    """Whoever stands where an obstacle appears is pushed aside."""
    game, mission = turn.game, turn.game.fight
    mission.rows = with_tile(mission.rows, square, tile)
    mission.unnoticed.pop(square, None)
    mission.unnoticed_by_aliens.pop(square, None)
    for unit in game.units.values():
        if unit.square == square and not mission.grid.is_open(square):
            unit.square = free_square(game, [square]) or square
    turn.tell(
        say("terrain-changed", where=square_name(square), tile=named(tile)),
        "all" if mission.is_explored(square) else "gm",
    )
    update_sight(turn)


def is_walled_off(grid: Grid, at: Point, site: Site) -> bool:
    """A place does not reach through a thin wall, unless there is a way round inside its radius."""
    square, centre = square_at(at), square_at(site.at)
    return grid.is_screened(square, centre) and square not in grid.spread(centre, int(site.radius))
