"""The GM's screen for the opposing side: the bot's plan on a map, and the ways to change it."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.engine.display.drawing import Drawing, overlaid
from bot.engine.moves.viewer import PolicyViewer
from bot.engine.text.labels import Label, Refusal, Text, joined, named, say, timestamp
from bot.kit.policy.candidates import Mood, Troop
from bot.kit.policy.choosing import planned
from bot.kit.policy.memory import Plan, PlannedTurn, StandingIntent
from bot.kit.policy.playing import current_plan, next_cue, policy_of
from bot.kit.policy.review import NOTHING, alternatives
from bot.kit.policy.ruleset import PolicyRuleset
from bot.kit.policy.settings import AliensPlayer
from bot.kit.policy.situation import Situation
from bot.screens.context import ScreenContext, clamp_page
from bot.screens.controls import page_id
from bot.screens.plan_map import mark_size, turn_marks
from bot.screens.screen import Button, Colour, Item, Menu, Row, Screen, Style, batched, clip, in_rows

_PAGE = 15
_LINE_LENGTH = 220


def entry_buttons(ctx: ScreenContext) -> list[Button]:
    """For the GM's screen."""
    if not isinstance(ctx.rules, PolicyRuleset) or ctx.viewer.status.round is None:
        return []
    policy, game = ctx.rules.policy, ctx.snapshot.campaign.game
    if next_cue(policy, game) is None:
        return [ctx.link(Text("group-opponent"), "opponent")]
    plan = current_plan(policy, game)
    if plan and not plan.begun and plan.turns:
        return [ctx.link(say("plan-open"), "opponent", style=Style.GO)]
    return [ctx.button("bot-plays", Style.GO), ctx.link(Text("group-opponent"), "opponent")]


def opponent(ctx: ScreenContext, page: str = "") -> Screen:
    side, troops = _side(ctx)
    game = ctx.snapshot.campaign.game
    plan = current_plan(side.policy, game)
    cues = [cue for cue in side.policy.upcoming(game) if cue in plan.turns] if plan and not plan.begun else []
    if plan is None or not cues:
        return _without_plan(ctx, side, troops, page)
    pages = batched(cues, _PAGE)
    at = clamp_page(page, pages)
    shown = {cue: plan.turns[cue] for cue in pages[at]}
    lines = [_line(ctx, side, troops, cue, each) for cue, each in shown.items()]
    if due := ctx.table.schedule.timer.due:
        lines.append(f"\n{ctx.markdown(say('plan-deadline', due=timestamp(due)))}")
    items = [
        Item(ctx.plain(_name(side, troops, cue, each)), page_id("plan-for", cue), ctx.plain(each.reason))
        for cue, each in shown.items()
    ]
    rows: list[Row] = [
        [ctx.button("bot-plays", Style.GO, say("move-accept-plan"), edition=str(plan.edition))],
        Menu(ctx.plain(say("plan-change")), items),
        [*_links(ctx), ctx.button("plan-again", Style.PLAIN), *ctx.page_buttons(at, len(pages), "opponent")],
    ]
    picture = partial(_map, ctx, troops, [("", each) for each in shown.values()]) if ctx.rules.draws else None
    title = ctx.markdown(say("plan-title", moment=ctx.viewer.status.title))
    return Screen(title, "\n".join(lines), rows, Colour.SECRET, picture=picture)


def plan_for(ctx: ScreenContext, cue: str = "") -> Screen:
    """One unit's planned turn, and the others that it could take."""
    side, troops = _side(ctx)
    plan = current_plan(side.policy, ctx.snapshot.campaign.game)
    if plan is None or cue not in plan.turns:
        return opponent(ctx)
    now = plan.turns[cue]
    others = _others(side, plan, cue)
    lines = [ctx.markdown(say("plan-now", reason=now.reason)), ""]
    buttons = []
    for number, (id, each) in enumerate(others.items(), 1):
        mover = _name(side, troops, each.unit, each) if each.unit != cue else None
        lines.append(clip(f"`{number}` {ctx.markdown(joined(mover, each.reason))}", _LINE_LENGTH))
        buttons.append(ctx.button("change-plan", Style.MAIN, str(number), cue=cue, choice=id))
    links = [
        ctx.button("change-plan", Style.PLAIN, say("plan-nothing"), cue=cue, choice=NOTHING),
        *[ctx.link(say("plan-by-hand"), "panel", cue)] * (cue in ctx.viewer.actors),
        ctx.link(say("back"), "opponent", list(plan.turns).index(cue) // _PAGE),
    ]
    numbered = [(str(number), each) for number, each in enumerate(others.values(), 1)]
    picture = partial(_map, ctx, troops, numbered) if ctx.rules.draws else None
    title = ctx.markdown(_name(side, troops, cue, now))
    return Screen(title, "\n".join(lines), [*in_rows(buttons), links], Colour.SECRET, picture=picture)


def _others(side: Situation, plan: Plan, cue: str) -> dict[str, PlannedTurn]:
    now = plan.turns[cue]
    found = {id: planned(rated, explained=True) for id, rated in alternatives(side, plan, cue).items()}
    return {id: each for id, each in found.items() if (each.unit, each.steps) != (now.unit, now.steps)}


def _side(ctx: ScreenContext) -> tuple[Situation, dict[str, Troop]]:
    """What the opposing side knows, and every unit as the GM sees it."""
    if not ctx.viewer.is_gm:
        raise Refusal(say("only-gm"))
    if (
        not isinstance(ctx.rules, PolicyRuleset)
        or ctx.rules.policy.memory(ctx.snapshot.campaign.game) is None
    ):
        raise Refusal(say("intent-nobody"))
    policy = policy_of(ctx.rules)
    side = Situation(policy, PolicyViewer(ctx.rules, ctx.snapshot.campaign), opposing=True)
    return side, {troop.id: troop for troop in policy.troops(ctx.viewer.view)}


def _without_plan(ctx: ScreenContext, side: Situation, troops: Mapping[str, Troop], page: str) -> Screen:
    """Who plays the side, and what each unit has in mind."""
    lines = [
        ctx.markdown(say("pair", name=Text("aliens-player"), value=named(ctx.table.option(AliensPlayer))))
    ]
    for troop in (troop for troop in troops.values() if troop.opposing):
        state = joined(side.temperament(troop).name, _state_of_mind(side, troop))
        lines.append(f"**{ctx.markdown(troop.name)}** · {ctx.markdown(state)}")
    text, paging = ctx.paginate(lines, page, "opponent")
    is_due = next_cue(side.policy, ctx.snapshot.campaign.game) is not None
    show = ctx.button("plan-again", Style.MAIN, say("plan-open"))
    setting = ctx.button("settings", Style.PLAIN, say("aliens-player"), setting="aliens-player")
    playing = [ctx.button("bot-plays", Style.GO), show] * is_due
    rows = [*in_rows(playing), [setting, *_links(ctx), *paging]]
    return Screen(
        ctx.markdown(Text("group-opponent")), text, rows, Colour.SECRET, picture=ctx.map(ctx.viewer.view)
    )


def _state_of_mind(side: Situation, troop: Troop) -> Label | None:
    mind = side.memory.minds.get(troop.id)
    if mind and mind.intent is not StandingIntent.FREE:
        return named(mind.intent)
    if mind and mind.broken_in:
        return say("mind-broken")
    return say("mind-alerted" if mind and mind.alerted else "mind-calm") if side.policy.has_map else None


def _links(ctx: ScreenContext) -> list[Button]:
    return [ctx.button("set-intent", Style.PLAIN), ctx.link(say("gm-screen"), "gm")]


def _name(side: Situation, troops: Mapping[str, Troop], cue: str, turn: PlannedTurn) -> Label:
    troop = troops.get(turn.unit)
    return joined(side.policy.occasion(side.view, cue), troop.name if troop else None)


def _line(
    ctx: ScreenContext, side: Situation, troops: Mapping[str, Troop], cue: str, turn: PlannedTurn
) -> str:
    mood = "" if turn.mood is Mood.FIGHT else f" ({ctx.markdown(named(turn.mood))})"
    name = ctx.markdown(_name(side, troops, cue, turn))
    return clip(f"{'✏️ ' * turn.by_gm}**{name}**{mood} · {ctx.markdown(turn.reason)}", _LINE_LENGTH)


def _map(
    ctx: ScreenContext, troops: Mapping[str, Troop], turns: Sequence[tuple[str, PlannedTurn]]
) -> Drawing | None:
    drawing = ctx.drawing(ctx.viewer.view)
    if drawing is None:
        return None
    size = mark_size(drawing)
    return overlaid(
        drawing, [mark for label, turn in turns for mark in turn_marks(troops, turn, label, size)]
    )
