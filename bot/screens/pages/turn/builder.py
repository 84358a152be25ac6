"""Building a turn step by step. Nothing is played until the end, and the steps so far travel in the ids."""

from collections.abc import Sequence

from bot.engine.text.labels import Label, Refusal, say
from bot.kit.policy.candidates import Step
from bot.kit.policy.choosing import Rated
from bot.kit.policy.turns.offers import MOST_STEPS, Adviser, Offer, can_plan
from bot.kit.policy.turns.typed import read_steps
from bot.screens.context import ScreenContext
from bot.screens.controls import page_id
from bot.screens.pages.turn.parts import (
    adviser_for,
    play_button,
    rated_lines,
    story_button,
    summary,
    turn_map,
    warning_lines,
)
from bot.screens.screen import MENU_LENGTH, Form, FormField, Item, Menu, Row, Screen, Style

_MOST_MENUS = 3
_OWN_MENU = 4
"""A move with this many choices gets a menu of its own."""
_MOST_NUMBERED = 12
"""More places than this would hide the map. The menus still list the rest."""
_TYPED_LENGTH = 300


def builder(ctx: ScreenContext, unit: str, so_far: str = "", typed: str = "") -> Screen:
    """The steps so far with the best way to go on from them, and a menu of every next step."""
    adviser, chosen = adviser_for(ctx, unit), Offer.load(so_far or "{}").steps
    if not can_plan(ctx.viewer.status, unit):
        raise Refusal(say("no-turn-now"))
    lines = []
    if typed:
        try:
            chosen = sorted([*chosen, *read_steps(ctx.viewer, typed, unit)[1]], key=lambda step: step.phase)
        except Refusal as refusal:
            lines.append(f"⛔ {ctx.markdown(refusal.reason)}")
    chosen = chosen[:MOST_STEPS]
    found = adviser.continuations(chosen)
    onward = [each for each in found if len(each.candidate.steps) > len(chosen)]
    lines += [f"✓ {ctx.markdown(adviser.describe(step))}" for step in chosen]
    buttons, best = [], found[:1] if chosen else []
    for rated in best:
        lines += ["", *rated_lines(ctx, adviser, rated, "▶")]
        candidate = rated.candidate
        buttons.append(
            play_button(ctx, adviser, say("turn-play-this"), candidate.steps, Style.GO, candidate.then_choose)
        )
    if not (best and len(best[0].candidate.steps) == len(chosen)):
        lines += () if best else warning_lines(ctx, adviser, chosen)
        label = say("turn-do-nothing" if not chosen else "turn-play-ticked" if best else "turn-play-this")
        buttons.append(
            play_button(ctx, adviser, label, chosen, Style.GO if chosen and not best else Style.PLAIN)
        )
    if chosen:
        buttons.append(story_button(ctx, say("turn-with-story"), buttons[0]))
    menus, places = _menus(ctx, adviser, chosen, onward)
    if menus:
        lines.append("\n" + ctx.markdown(say("turn-pick-next" if chosen else "turn-pick-first")))
    lines += [ctx.markdown(say("turn-danger-key"))] * bool(places and adviser.side.enemies)
    back = ("turn-build", unit, _dump(chosen[:-1])) if chosen else ("turn", unit)
    links = [ctx.link(say("type-it"), "turn-type", unit, _dump(chosen)), ctx.link(say("back"), *back)]
    title = say("pair", name=ctx.viewer.characters[unit], value=say("turn-building"))
    rows: list[Row] = [buttons, *menus, links] if chosen else [*menus, [*buttons, *links]]
    picture = turn_map(ctx, adviser, [("", rated) for rated in best], places)
    return Screen(ctx.markdown(title), "\n".join(lines).strip(), rows, picture=picture)


def _menus(
    ctx: ScreenContext, adviser: Adviser, chosen: Sequence[Step], onward: Sequence[Rated]
) -> tuple[list[Menu], list[tuple[str, Rated]]]:
    """The next steps by their move, and the numbers that the map gives to those that go somewhere."""
    by_move: dict[str, list[Rated]] = {}
    for each in onward:
        by_move.setdefault(each.candidate.steps[len(chosen)].move, []).append(each)
    large = [name for name, turns in by_move.items() if len(turns) >= _OWN_MENU][: _MOST_MENUS - 1]
    groups: list[tuple[Label, list[Rated]]] = [(ctx.rules.moves[name].label, by_move[name]) for name in large]
    # Each of the other moves' best comes first, so that none is crowded out.
    rest = sorted(
        ((at, each) for name, turns in by_move.items() if name not in large for at, each in enumerate(turns)),
        key=lambda pair: pair[0],
    )
    groups += [(say("turn-other-steps" if large else "turn-steps"), [each for _, each in rest])] * bool(rest)
    menus, numbers = [], dict[object, tuple[str, Rated]]()
    for label, turns in groups:
        items = []
        for each in turns[:MENU_LENGTH]:
            steps, to = each.candidate.steps[: len(chosen) + 1], each.candidate.to
            name = ctx.plain(adviser.describe(steps[-1]))
            if to and ctx.rules.draws and not chosen and (to in numbers or len(numbers) < _MOST_NUMBERED):
                name = f"{numbers.setdefault(to, (str(len(numbers) + 1), each))[0]} · {name}"
            control = page_id("turn-build", adviser.unit, _dump(steps))
            items.append(Item(name, control, ctx.plain(summary(adviser, each))))
        menus.append(Menu(f"{ctx.plain(label)}…", items))
    return menus, list(numbers.values())


def typing_form(ctx: ScreenContext, unit: str, so_far: str = "") -> Form:
    hint = ctx.plain(say("turn-type-hint"))
    field = FormField("steps", ctx.plain(say("turn-steps")), True, _TYPED_LENGTH, hint=hint)
    return Form(ctx.plain(say("turn-building")), page_id("turn-typed", unit, so_far or "{}"), [field])


def _dump(steps: Sequence[Step]) -> str:
    return Offer(steps=list(steps)).dump()
