"""A player cannot undo a move that shows an unseen place: even an empty one tells them something."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from plugins.psyphase.content.profiles import Side
from plugins.psyphase.map.routes import floor_of
from plugins.psyphase.map.shapes import Floats
from plugins.psyphase.map.sight import Outline, in_view
from plugins.psyphase.map.terrain import Terrain
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.view import FAR, View
from plugins.psyphase.state.visibility import visible_view

_LURKER = Outline((0, 0), radius=0.5, height=1.5)
"""A model of the usual size. A place counts as seen if such a model would be seen there."""


def squad_outlines(view: View) -> list[Outline]:
    return [model.outline for model in view.standing if model.side is Side.XCOM]


def seal_if_scouting(turn: Turn, before: Terrain, after: Terrain, lookouts: Iterable[Outline]) -> None:
    """Seal the entry if a lookout sees a place that the squad, where it stands, did not see `before`.

    This ignores hidden models, since a refused undo would otherwise reveal that one is there.
    """
    if turn.secret_shown or turn.dice.rolled:
        return
    width, depth = before.size
    unwatched = floor_of(after, _LURKER.radius).held(np.mgrid[0.5:width, 0.5:depth].reshape(2, -1).T)
    for watcher in squad_outlines(visible_view(turn.game)):
        unwatched = unwatched[~_spotted(before, watcher, unwatched)]
    if any(_spotted(after, lookout, unwatched).any() for lookout in lookouts):
        turn.seal()


def _spotted(terrain: Terrain, viewer: Outline, places: Floats) -> NDArray[np.bool_]:
    spotted: NDArray[np.bool_] = np.hypot(*(places - viewer.at).T) <= FAR + viewer.radius + _LURKER.radius
    spotted[spotted] = in_view(terrain, viewer, places[spotted], _LURKER.height)
    return spotted
