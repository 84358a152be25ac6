"""Cover, and how flanking wears it down."""

import math
from functools import lru_cache

from plugins.xcom.map.squares import SIDES, STRIDE, Square, between, distance, offset, ray
from plugins.xcom.map.terrain import Grid
from plugins.xcom.state.fighters import PRONE_COVER, Fighter, Stance

LADDER = (6, 4, 2, 1, 0)
FULL = LADDER[0]


@lru_cache(maxsize=4096)
def flanked(value: int, ahead: int, aside: int) -> int:
    """What is left of an obstacle's cover against someone so far beyond it, and so far to one side."""
    if not (value and ahead):
        return 0
    angle = round(math.degrees(math.atan2(abs(aside), ahead)), 6)
    steps = (angle > 45) + (angle > 60) + (angle > 75)
    return LADDER[min(LADDER.index(value) + steps, len(LADDER) - 1)]


def cover_beside(grid: Grid, shooter: Square, target: Square) -> int:
    across, down = offset(target, shooter)
    left_or_right = grid.cover_towards(target, 1 if across > 0 else -1)
    above_or_below = grid.cover_towards(target, STRIDE if down > 0 else -STRIDE)
    return max(flanked(left_or_right, abs(across), down), flanked(above_or_below, abs(down), across))


def terrain_cover(grid: Grid, shooter: Square, target: Square) -> int:
    if not grid.sees(shooter, target):
        return FULL
    crossed = (shooter + step for step in ray(*offset(shooter, target))[0])
    values = [value for s in crossed if (value := grid.cover_at(s)) and distance(shooter, s) > 1]
    return max([cover_beside(grid, shooter, target), *values])


def stance_cover(shooter: Square, target: Fighter) -> int:
    return target.stance.cover(distance(shooter, target.square))


def cover(grid: Grid, shooter: Square, target: Fighter) -> int:
    return max(terrain_cover(grid, shooter, target.square), stance_cover(shooter, target))


def blast_cover(grid: Grid, centre: Square, victim: Fighter) -> int:
    """What cover adds to armour. Unlike against a shot, an obstacle beside the centre counts."""
    values = [
        PRONE_COVER * (victim.stance is Stance.PRONE),
        *map(grid.cover_at, between(centre, victim.square)),
    ]
    # A grenade that lands on the obstacle beside someone is not behind that obstacle.
    if victim.square - centre not in (0, *SIDES) or grid.is_screened(centre, victim.square):
        values.append(terrain_cover(grid, centre, victim.square))
    return max(values)


def is_sealed_off(grid: Grid, centre: Square, radius: int, target: Square) -> bool:
    """Whether walls and shut doors leave a blast no way to the target inside its template."""
    return not grid.sees(centre, target) and target not in grid.spread(centre, radius)
