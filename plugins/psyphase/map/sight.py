"""Lines of sight: how much of a target's outline terrain and other models hide from an eye."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.api import Point, checkpoint
from plugins.psyphase.map.shapes import Floats
from plugins.psyphase.map.terrain import Terrain

_USUAL_COVER = 5


class Outline(NamedTuple):
    """A model as another sees it: an upright rectangle as wide as its base. Its own eye is at the top."""

    at: Point
    radius: float
    height: float
    elevation: float = 0

    @property
    def top(self) -> float:
        return self.elevation + self.height


class Sight(NamedTuple):
    concealment: int
    """Per cent of the target's outline. At 100 there is no line of sight."""
    cover: int = _USUAL_COVER
    """The cover save that is given by whatever hides the most of the target."""


class Shadow(NamedTuple):
    """What a model hides where the target stands, in inches aside from the target's centre, and up."""

    left: float
    right: float
    height: float


def shadows_of(models: Iterable[Outline], viewer: Outline, target: Outline) -> tuple[Shadow, ...]:
    """The shadows of those models that stand between the viewer and the target."""
    length, (left, top) = math.dist(viewer.at, target.at) or 1, viewer.at
    across, down = (target.at[0] - left) / length, (target.at[1] - top) / length
    found = []
    for (x, y), radius, height, elevation in models:
        if 0 < (ahead := (x - left) * across + (y - top) * down) < length:
            aside, scale = (y - top) * across - (x - left) * down, length / ahead
            if (abs(aside) - radius) * scale < target.radius:
                tall = viewer.top + (elevation + height - viewer.top) * scale
                found.append(Shadow((aside - radius) * scale, (aside + radius) * scale, tall))
    return tuple(found)


@lru_cache(maxsize=16384)
def sight_line(terrain: Terrain, viewer: Outline, target: Outline, shadows: tuple[Shadow, ...] = ()) -> Sight:
    """The outline is cut into upright strips wherever a shadow can begin, and a line is drawn to each.

    A piece that either model stands on hides nothing.
    """
    checkpoint()
    start, eye, (end, half, height, elevation) = viewer.at, viewer.top, target
    if not (length := math.dist(start, end)):
        return Sight(0)
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    cuts = {edge for shadow in shadows for edge in (shadow.left, shadow.right)}
    pieces = []
    for index, part in terrain.footprints.near(start, end, half):
        offsets = ((x - start[0], y - start[1]) for x, y in part.corners)
        corners = [(y * across - x * down, x * across + y * down) for x, y in offsets]
        whole = terrain.raised_footprints[index]
        if min(corners)[0] < half and max(corners)[0] > -half and not any(map(whole.contains, (start, end))):
            pieces.append((part, terrain.raised[index]))
            cuts.update(aside * length / ahead for aside, ahead in corners if ahead > 0)
    hidden: dict[int, float] = defaultdict(float)
    for left, right in pairwise([-half, *sorted(cut for cut in cuts if abs(cut) < half), half]):
        aside = (left + right) / 2
        there, far = (end[0] - aside * down, end[1] + aside * across), math.hypot(length, aside)
        tops = [(shadow.height, -_USUAL_COVER) for shadow in shadows if shadow.left < aside < shadow.right]
        for part, block in pieces:
            edges = part.span(start, there) or ()
            tops += [(eye + (block.height - eye) * far / max(edge, 1e-6), -block.cover) for edge in edges]
        top, cover = max(((min(top - elevation, height), cover) for top, cover in tops), default=(0, 0))
        if top > 0:
            hidden[-cover] += (right - left) * top / (2 * half * height)
    cover = max(hidden, key=lambda cover: hidden[cover], default=_USUAL_COVER)
    return Sight(round(100 * sum(hidden.values())), cover)


def in_view(terrain: Terrain, viewer: Outline, places: Floats, height: float) -> NDArray[np.bool_]:
    """For many places at once, whether terrain leaves in view the top of a model so tall."""
    checkpoint()
    first, last = terrain.footprints.shares(viewer.at, places)
    rise = terrain.heights - viewer.top
    wanted = height - viewer.top
    hides = (last > first) & (first > 0) & ((rise >= wanted * first) | (rise >= wanted * last))
    return np.asarray(~hides.any(axis=1))


def exposures(
    terrain: Terrain, eyes: Sequence[Outline], places: Floats, height: float, elevations: Floats
) -> tuple[Floats, Floats]:
    """How exposed a model so tall would be to each eye from each place, and each eye's owner to that model.

    Each has a row for each place. 1 is in the open, 0 is out of sight, and between them is the chance to fail
    the cover save. Only the line between the centres is tested, so this picks places and gives no odds.
    """
    if not terrain.raised:
        return np.ones((len(places), len(eyes))), np.ones((len(places), len(eyes)))
    starts, theirs = (
        np.array([eye.at for eye in eyes]),
        np.array([[[eye.elevation], [eye.height]] for eye in eyes]),
    )
    lines = terrain.footprints.shares(np.tile(starts, (len(places), 1)), places.repeat(len(eyes), axis=0))
    first, last = (each.reshape(len(places), len(eyes), -1) for each in lines)
    is_between = (last > first) & (first > 0) & (last < 1)
    first, last = np.where(is_between, first, 0.5), np.where(is_between, last, 0.5)

    def exposure(eye: Floats, feet: Floats, tall: Floats | float, near: Floats, far: Floats) -> Floats:
        rise = terrain.heights - eye
        hidden = (eye - feet + np.maximum(rise / near, rise / far)) / tall * is_between
        fails = np.where(hidden < 0.25, 1, (terrain.covers - 1 - (hidden > 0.75)) / 6 * (hidden < 1))
        return np.asarray(fails.min(axis=2))

    mine, feet, tall = elevations[:, None, None], theirs[:, 0], theirs[:, 1]
    return exposure(feet + tall, mine, height, first, last), exposure(
        mine + height, feet, tall, 1 - last, 1 - first
    )
