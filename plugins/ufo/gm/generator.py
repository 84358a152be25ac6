"""A generated mission with no map: its props become cover, and its distances steps from the landing."""

from bot.api import Cell, Height, Layout, Sketch
from plugins.ufo.state.fighters import MOST_STEPS
from plugins.ufo.state.library import CoverTemplate, Force, MissionTemplate

_SQUARES_A_STEP = 8
_LEVELS = {Height.LOW: 1, Height.HIGH: 2, Height.TALL: 2}


def write_mission(layout: Layout, sketch: Sketch) -> MissionTemplate:
    def steps(cell: Cell) -> int:
        return min(round(sketch.steps[cell] / _SQUARES_A_STEP), MOST_STEPS)

    cover = {
        height: CoverTemplate(name=name, level=_LEVELS[height])
        for name, height, _ in layout.obstacles
        if height in _LEVELS
    }
    plan = sketch.plan(steps, 0)
    plan["places"] = {id: place for id, place in plan["places"].items() if id in sketch.named_places}
    return MissionTemplate(
        **plan,
        soil=sketch.premise.location.soil,
        cover=sorted(cover.values(), key=lambda each: each.level),
        enemies=[Force(**post.entry, at=max(1, steps(post.at))) for post in sketch.posts],
    )
