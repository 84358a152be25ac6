"""A mission's map as the GM sees it at the start."""

from pydantic import BaseModel

from bot.engine.display.drawing import Caption, Drawing, Point, overlaid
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
    names = ((plan.read_position(place.at), translate(place.name)) for place in plan.places.values())
    return overlaid(drawing, (_label(drawing, at, name, size) for at, name in names))


def _label(drawing: Drawing, at: Point, name: str, size: float) -> Caption:
    """Just under its place, and moved in from the edge far enough to be read whole."""
    half = min(0.33 * size * len(name), drawing.width / 2)
    x, y = min(max(at[0], half), drawing.width - half), min(at[1] + max(size, 0.6), drawing.height - size / 2)
    return Caption((x, y), name, "#ffffff", size, halo="#14161b")
