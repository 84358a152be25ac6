"""What `/turn` and its builder share: a turn's lines, its button and its map."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from math import dist

from bot.engine.display.drawing import Caption, Disc, Drawing, Point, Shape, overlaid
from bot.engine.moves.declaration import WHO
from bot.engine.text.labels import Label, Refusal, joined, named, say
from bot.kit.policy.candidates import Step
from bot.kit.policy.choosing import Rated, planned
from bot.kit.policy.ruleset import PolicyRuleset
from bot.kit.policy.turns.offers import Adviser
from bot.screens.context import ScreenContext
from bot.screens.controls import MoveControl, Verb, read
from bot.screens.plan_map import INK, around, mark_size, place_marks, turn_marks
from bot.screens.screen import Button, Style, clip

_LINE_LENGTH = 400
_YOU = "#ffffff"
_MOST_ENEMIES = 3
"""The nearest ones, which the map is widened to show."""


class Danger(Enum):
    """Of ending a turn in a place. The value is its colour on the map."""

    LOW = "#5be37d"
    SOME = "#ffd84d"
    HIGH = "#ff7a59"

    @classmethod
    def of(cls, rated: Rated) -> "Danger":
        risk = rated.candidate.worth.risk
        return cls.LOW if risk < 0.08 else cls.SOME if risk < 0.3 else cls.HIGH


def adviser_for(ctx: ScreenContext, unit: str) -> Adviser:
    viewer = ctx.viewer
    if not (isinstance(ctx.rules, PolicyRuleset) and unit in viewer.characters):
        raise Refusal(say("no-character"))
    if not (unit in viewer.own or viewer.is_gm):
        raise Refusal(say("not-yours", name=viewer.characters[unit]))
    if viewer.status.round is None:
        raise Refusal(say("no-turn-now"))
    return Adviser(ctx.rules, ctx.snapshot.campaign, unit)


def summary(adviser: Adviser, rated: Rated) -> Label:
    """Its reason, and its danger if an enemy is in sight."""
    danger = named(Danger.of(rated)) if adviser.side.enemies and adviser.side.policy.has_map else None
    return joined(rated.candidate.reason(), danger)


def rated_lines(ctx: ScreenContext, adviser: Adviser, rated: Rated, mark: str) -> Iterator[str]:
    yield clip(f"{mark} {ctx.markdown(summary(adviser, rated))}", _LINE_LENGTH)
    yield from warning_lines(ctx, adviser, rated.candidate.steps)


def warning_lines(ctx: ScreenContext, adviser: Adviser, steps: Sequence[Step]) -> Iterator[str]:
    for warning in adviser.warnings(steps):
        yield clip(ctx.markdown(say("odds-warning", warning=warning)), _LINE_LENGTH)


def play_button(
    ctx: ScreenContext,
    adviser: Adviser,
    label: Label,
    steps: Sequence[Step],
    style: Style,
    then_choose: bool = False,
) -> Button:
    given = {WHO: adviser.unit, "plan": adviser.offer(steps, then_choose=then_choose).dump()}
    return Button(ctx.plain(label), ctx.step(Verb.GO, ctx.rules.moves["play-turn"], given), style)


def story_button(ctx: ScreenContext, label: Label, play: Button) -> Button:
    """Plays the same turn as `play`, after a form for a few lines of prose."""
    control = read(play.control)
    assert isinstance(control, MoveControl)
    move = ctx.rules.moves[control.move]
    return Button(ctx.plain(label), ctx.step(Verb.FORM, move, control.given(move)))


def turn_map(
    ctx: ScreenContext,
    adviser: Adviser,
    turns: Sequence[tuple[str, Rated]],
    places: Sequence[tuple[str, Rated]] = (),
) -> Callable[[], Drawing | None] | None:
    """The map around an operative, with the paths of `turns`, and only the ends of `places`."""
    me, side = adviser.me, adviser.side
    if me is None or not ctx.rules.draws:
        return ctx.map(ctx.viewer.public)

    def draw() -> Drawing | None:
        drawing = ctx.drawing(ctx.viewer.public)
        if drawing is None:
            return None
        shown = [(label, planned(rated, explained=True), Danger.of(rated)) for label, rated in turns]
        ends = [(label, rated.candidate.to, Danger.of(rated)) for label, rated in places]
        nearest = sorted((enemy.at for enemy in side.enemies), key=lambda at: dist(at, me.at))
        points = [me.at, *nearest[:_MOST_ENEMIES], *(at for _, at, _ in ends if at)]
        for _, turn, _ in shown:
            points += filter(None, [turn.to, turn.aim, *(e.at for e in side.enemies if e.id == turn.target)])
        drawing = around(drawing, points, side.policy.stride * 1.25)
        size, marks = mark_size(drawing), list[Shape]()
        # The best come last, so that they are drawn on top.
        for label, at, danger in reversed(ends):
            marks += place_marks(at, label, size, danger.value) if at else ()
        for label, turn, danger in reversed(shown):
            marks += turn_marks(side.troops, turn, label if turn.to else "", size, danger.value)
        return overlaid(drawing, [*marks, *_you(me.at, ctx.plain(say("turn-you")), size)])

    return draw


def _you(at: Point, word: str, size: float) -> Iterator[Shape]:
    radius = max(size * 1.3, 0.75)
    yield Disc(at, radius + size / 8, None, INK, size / 2)
    yield Disc(at, radius, None, _YOU, size / 4)
    gap = radius + size * 0.8
    yield Caption((at[0], at[1] + (gap if at[1] < gap + size else -gap)), word, _YOU, size * 1.2, INK)
