"""`/turn`: one private screen with where you stand, what has happened to you, and a turn ready to play."""

from collections.abc import Awaitable
from dataclasses import replace
from enum import StrEnum

from bot.engine.display.events import Block, Change, Line, Unit
from bot.engine.display.summary import sentences
from bot.engine.moves.choices import answers
from bot.engine.moves.declaration import WHO
from bot.engine.moves.draft import Draft
from bot.engine.state.campaign import LastAction
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Label, Text, joined, key_of, named, say
from bot.kit.missions.display import goal_lines
from bot.kit.missions.ruleset import MissionRuleset
from bot.kit.policy.ruleset import PolicyRuleset
from bot.kit.policy.settings import ImpossibleStep
from bot.kit.policy.turns.offers import GROUP, can_plan, followers, suggested_answer
from bot.kit.policy.turns.playing import stored_turns
from bot.screens.context import ScreenContext
from bot.screens.controls import Verb
from bot.screens.pages import journal
from bot.screens.pages.board import status_lines
from bot.screens.pages.inbox import answer_button, inbox
from bot.screens.pages.panel import inbox_button, panel
from bot.screens.pages.schedule import order_menu
from bot.screens.pages.turn.parts import adviser_for, play_button, rated_lines, story_button, turn_map
from bot.screens.screen import ROWS, TEXT_LENGTH, Button, Row, Screen, Style, clip, in_rows

_NEWS_LINES = 4
_LINE_LENGTH = 240
_MOST_GOALS = 4


def decisions(ctx: ScreenContext) -> list[Prompt]:
    """The user's own, that play waits for."""
    return [prompt for prompt in ctx.viewer.inbox() if prompt.blocks_play() and ctx.viewer.owns(prompt)]


def has_more_to_do(ctx: ScreenContext) -> bool:
    """Whether a player's operative has a decision, or a turn that is neither played nor planned."""
    if not isinstance(ctx.rules, PolicyRuleset) or ctx.viewer.status.round is None:
        return False
    return bool(_unplanned(ctx)) or any(prompt.owner for prompt in decisions(ctx))


def leads_to_turn(ctx: ScreenContext, draft: Draft) -> bool:
    """Whether the reply to this move is `/turn` again: a new contact or a decision has left more to do."""
    is_own = draft.ask.character in ctx.viewer.own
    return is_own and (draft.move.group == GROUP or (bool(draft.move.answers) and has_more_to_do(ctx)))


def _unplanned(ctx: ScreenContext) -> list[str]:
    assert isinstance(ctx.rules, PolicyRuleset)
    stored = stored_turns(ctx.rules.policy, ctx.snapshot.campaign.game)
    return [id for id in ctx.viewer.own if id not in stored and can_plan(ctx.viewer.status, id)]


def my_turn(ctx: ScreenContext, unit: str = "") -> Screen | Awaitable[Screen]:
    """The suggestions are worked out at once, where slow work can be moved off the event loop."""
    screen, unit = turn_screen(ctx, unit)
    return _with_news(ctx, screen, unit) if unit else screen


def turn_screen(ctx: ScreenContext, unit: str = "") -> tuple[Screen, str]:
    """All but the operative's tracks and news, and which operative it is for, if it is a turn at all."""
    viewer, waiting = ctx.viewer, decisions(ctx)
    if not isinstance(ctx.rules, PolicyRuleset):
        return (inbox(ctx) if waiting else panel(ctx)), ""
    if waiting:
        first = suggested_answer(viewer, waiting[0]) if waiting[0].owner else None
        screen = inbox(ctx, waiting[0].id, first)
        screen.picture = screen.picture or ctx.map(viewer.public)
        return screen, ""
    own = [id for id in viewer.own if id in viewer.characters]
    if (seat := ctx.table.players.get(viewer.user)) and seat.may_join and not (unit or _unplanned(ctx)):
        join = ctx.start(ctx.rules.moves["join"], style=Style.GO)
        rows: list[Row] = [[join, ctx.link(say("all-moves"), "panel"), ctx.link(say("recap"), "recap")]]
        return Screen(ctx.markdown(say("my-turn")), ctx.markdown(say("turn-join-again")), rows), ""
    if viewer.status.round is None or not own:
        return panel(ctx), ""
    unit = unit if unit in own else next(iter(_unplanned(ctx)), own[0])
    adviser = adviser_for(ctx, unit)
    stored = stored_turns(ctx.rules.policy, ctx.snapshot.campaign.game).get(unit)
    is_open = adviser.me is not None and can_plan(viewer.status, unit)
    offered = adviser.suggestions() if is_open else []
    lines, rows = [ctx.markdown(goal.line) for goal in _goals(ctx)], []
    if stored or not is_open:
        steps = [adviser.describe(step) for step in stored.steps] if stored else []
        state = say("turn-planned", steps=steps) if steps else say("turn-nothing-awaited")
        # A stored turn whose phase has come is about to play, so "Yet to act" would name its player wrongly.
        is_due = stored and unit in viewer.status.awaited
        lines += ["", ctx.markdown(state), *([] if is_due else status_lines(ctx))]
    if offered:
        lines.append(f"\n__**{ctx.markdown(say('turn-instead' if stored else 'turn-suggested'))}**__")
        buttons = []
        for number, rated in enumerate(offered, 1):
            lines += rated_lines(ctx, adviser, rated, f"`{number}`")
            is_best = number == 1 and not stored
            label = say("turn-play-best" if is_best else "turn-play", number=number)
            candidate, style = rated.candidate, Style.GO if is_best else Style.MAIN
            buttons.append(play_button(ctx, adviser, label, candidate.steps, style, candidate.then_choose))
        rows.append(buttons)
    for prompt in _offers(ctx, unit):
        lines.append(f"\n💡 {ctx.markdown(prompt.question)}")
        rows += in_rows([answer_button(ctx, each) for each in answers(viewer, prompt) if not each.why_not])
    if is_open and (others := followers(viewer, unit)):
        lines.append(ctx.markdown(say("turn-followers", names=[other.name for other in others])))
    if is_open and (standing := adviser.standing_answers()):
        told = [say("pair", name=Text(key_of(type(each))), value=named(each)) for each in standing]
        lines.append("\n" + ctx.markdown(say("turn-standing", answers=joined(*told))))
    tools = [ctx.link(say("turn-build"), "turn-build", unit)] * is_open
    if offered and not stored:
        tools.append(story_button(ctx, say("turn-best-with-story"), buttons[0]))
    if stored:
        cancel = ctx.rules.moves["cancel-turn"]
        tools.append(Button(ctx.plain(cancel.label), ctx.step(Verb.GO, cancel, {WHO: unit})))
    tools += [ctx.link(say("turn-orders"), "turn-orders", unit)] * bool(orders_of_turn(ctx, unit))
    links = [*inbox_button(ctx), ctx.link(say("all-moves"), "panel"), ctx.link(say("recap"), "recap")]
    links += [ctx.link(viewer.characters[id], "turn", id) for id in own if id != unit]
    title = ctx.markdown(joined(say("my-turn"), viewer.status.title))
    rows = [*rows, *in_rows(tools + links)][:ROWS]
    numbered = [(str(number), rated) for number, rated in enumerate(offered, 1)]
    return Screen(title, "\n".join(lines), rows, picture=turn_map(ctx, adviser, numbered)), unit


def _offers(ctx: ScreenContext, unit: str) -> list[Prompt]:
    """The latest offer that the operative may take or leave, such as a reroll."""
    return [each for each in ctx.viewer.inbox() if each.owner == unit and each.public and each.optional][-1:]


def _goals(ctx: ScreenContext) -> list[Line]:
    return (
        goal_lines(ctx.rules, ctx.viewer.public)[:_MOST_GOALS]
        if isinstance(ctx.rules, MissionRuleset)
        else []
    )


async def _with_news(ctx: ScreenContext, screen: Screen, id: str) -> Screen:
    """Put the operative's tracks on top, and what has happened to it since its player's last move."""
    played = ctx.snapshot.campaign.traces.get(ctx.viewer.user, LastAction()).played
    blocks = await journal.latest_blocks(ctx, after=played) if played else []
    tracks: list[Block] = [unit for unit in ctx.rules.units(ctx.viewer.public) if unit.id == id]
    first = next((block for block in blocks if isinstance(block, Change) and block.after.id == id), None)
    if first and isinstance(now := tracks[0], Unit) and len(first.before) == len(now.tracks):
        tracks = [Change(now, first.before)]
    about_me = (each for each in sentences(blocks) if _mentions(each, ctx.viewer.characters[id]))
    news = [clip(ctx.markdown(each), _LINE_LENGTH) for each in about_me]
    lines = [*ctx.lines(tracks), *(f"▸ {line}" for line in news[-_NEWS_LINES:]), screen.text]
    return replace(screen, text=clip("\n".join(lines), TEXT_LENGTH))


def _mentions(label: object, name: Label) -> bool:
    if isinstance(label, Text) and label != name:
        return any(_mentions(arg, name) for arg in label.args.values())
    return label == name or (isinstance(label, list | tuple) and any(_mentions(each, name) for each in label))


def orders_of_turn(ctx: ScreenContext, unit: str) -> list[StrEnum]:
    """The present choice for each standing order that bears on a turn."""
    if not isinstance(ctx.rules, PolicyRuleset) or ctx.viewer.status.round is None:
        return []
    orders = [*adviser_for(ctx, unit).standing_answers(), ctx.table.order(unit, ImpossibleStep)]
    return [order for order in orders if type(order) in ctx.rules.orders]


def turn_orders(ctx: ScreenContext, unit: str) -> Screen:
    lines, rows = [say("turn-orders-intro")], list[Row]()
    for current in orders_of_turn(ctx, unit)[: ROWS - 1]:
        lines.append(say("pair", name=Text(key_of(type(current))), value=named(current)))
        rows.append(order_menu(ctx, unit, type(current)))
    rows.append(
        [ctx.link(say("my-turn"), "turn", unit, style=Style.GO), ctx.link(say("orders"), "orders", unit)]
    )
    return Screen(ctx.markdown(say("turn-orders")), "\n".join(map(ctx.markdown, lines)), rows)
