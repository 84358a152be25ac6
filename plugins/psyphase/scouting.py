"""Looking where nobody has looked tells a player something, even if nothing is there, so it is not undone."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from plugins.psyphase.cards import Play
from plugins.psyphase.field import FAR, Field
from plugins.psyphase.ground import Ground
from plugins.psyphase.routes import floor_of
from plugins.psyphase.sequence import Side
from plugins.psyphase.sight import Outline, in_view
from plugins.psyphase.slabs import Floats
from plugins.psyphase.views import seen

_LURKER = Outline((0, 0), radius=0.5, height=1.5)
"""A model of the usual size, which is imagined in each square inch of the table."""


def squad_outlines(field: Field) -> list[Outline]:
    return [model.outline for model in field.standing if model.side is Side.XCOM]


def seal_if_scouting(turn: Play, before: Ground, after: Ground, lookouts: Iterable[Outline]) -> None:
    """Seal the entry if a lookout sees a place that the squad, where it stands, did not see `before`.

    Hidden models are not consulted, or being refused an undo would tell that there is one.
    """
    if turn.secret_shown or turn.dice.rolled:
        return
    width, depth = before.size
    unwatched = floor_of(after, _LURKER.radius).held(np.mgrid[0.5:width, 0.5:depth].reshape(2, -1).T)
    for watcher in squad_outlines(seen(turn.game)):
        unwatched = unwatched[~_spotted(before, watcher, unwatched)]
    if any(_spotted(after, lookout, unwatched).any() for lookout in lookouts):
        turn.seal()


def _spotted(ground: Ground, viewer: Outline, places: Floats) -> NDArray[np.bool_]:
    spotted: NDArray[np.bool_] = np.hypot(*(places - viewer.at).T) <= FAR + viewer.radius + _LURKER.radius
    spotted[spotted] = in_view(ground, viewer, places[spotted], _LURKER.height)
    return spotted
