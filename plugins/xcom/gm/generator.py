"""A generated mission, written down as a map of squares."""

from bot.api import Cell, Height, Layout, Sketch
from plugins.xcom.map.squares import at, square_name
from plugins.xcom.map.terrain import LANDING, Tile
from plugins.xcom.state.content import AlienEntry, Scenario

_TILES = {
    Height.FLAT: Tile.DIFFICULT,
    Height.LOW: Tile.WAIST,
    Height.HIGH: Tile.SHOULDER,
    Height.TALL: Tile.TALL,
}
_GATHERING_RADIUS = 2


def _name(cell: Cell) -> str:
    return square_name(at(cell[0] + 1, cell[1] + 1))


def write_mission(layout: Layout, sketch: Sketch) -> Scenario:
    signs: dict[Cell, str] = {cell: _TILES[height] for cell, height in layout.heights.items()}
    signs |= dict.fromkeys(layout.walls, Tile.WALL) | dict.fromkeys(layout.landing, LANDING)
    signs |= {cell: Tile.DOOR if is_shut else Tile.OPEN_DOOR for cell, is_shut in layout.doors.items()}
    rows = (
        "".join(signs.get((x, y), Tile.GROUND) for x in range(layout.width)) for y in range(layout.height)
    )
    aliens = [
        AlienEntry(**post.entry, square=_name(post.at), alert=post.arrives_later) for post in sketch.posts
    ]
    return Scenario(
        **sketch.plan(_name, _GATHERING_RADIUS),
        map="\n".join(rows) + "\n",
        aliens=aliens,
        scenery=layout.scenery(1),
        plan_known=False,
    )
