"""A mission's map as the GM sees it at the start."""

from dataclasses import replace

from pydantic import BaseModel

from bot.engine.display.drawing import Drawing, PlaceName, for_table, overlaid
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Refusal, say
from bot.kit.difficulty import Difficulty
from bot.kit.rehearsal.runner import start
from bot.kit.rehearsal.sandbox import Rules, Sandbox
from bot.kit.rehearsal.setup import missions_in, of_new_squad

SQUAD = 4


def preview(
    rules: Rules,
    content: BaseModel | None,
    mission: str,
    translate: Translator,
    squad: int = SQUAD,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> Drawing:
    """With a new squad on the landing. The `mission` is built in, or is in `content`."""
    setup = of_new_squad(rules, mission, squad, content=content, difficulty=difficulty)
    sandbox = Sandbox(rules, setup.state, "")
    start(sandbox, setup)
    plan = missions_in(rules.library(sandbox.game))[mission]
    drawing = rules.preview_picture(rules.gm_view(sandbox.game), plan)
    if drawing is None:
        raise Refusal(say("map-none", ruleset=rules.name))
    size = max(drawing.width, drawing.height) / 40
    gap = max(size * 1.5, 0.9)
    shown = [mark.name for mark in drawing.marks if isinstance(mark, PlaceName)]
    places = (
        (plan.read_position(each.at), each.name) for each in plan.places.values() if each.name not in shown
    )
    names = (
        PlaceName((x, y + (gap if y + 2 * gap < drawing.height else -gap)), name, size, drawing.width)
        for (x, y), name in places
    )
    return for_table(overlaid(replace(drawing, window=None), names), translate)
