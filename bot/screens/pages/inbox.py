"""The decisions and the private news that wait for one person."""

from collections.abc import Iterator
from itertools import islice

from bot.engine.moves.choices import Choice, answers, suggestions
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Label, joined, one_line, say, timestamp
from bot.kit.policy.review import PlanReview
from bot.screens.context import ScreenContext, clamp_page, quote
from bot.screens.controls import Verb, page_id
from bot.screens.pages.opponent import opponent
from bot.screens.pages.panel import panel
from bot.screens.picker import remark_on, with_chance
from bot.screens.screen import (
    ROWS,
    TEXT_LENGTH,
    Button,
    Colour,
    Item,
    Menu,
    Screen,
    Style,
    clip,
    in_rows,
    length,
)

_LISTED = 10
_MOST_SUGGESTED = 3
_SUMMARY_LENGTH = 90


def inbox(ctx: ScreenContext, page: str = "", best: Choice | None = None) -> Screen:
    """One prompt with its answers, above a list of the others. `page` is its id, or its place in the list.

    `best` is a suggested answer to a player's decision, which goes first.
    With no prompts open, it shows the user's panel: they were pinged because it is their turn.
    """
    prompts = ctx.viewer.inbox()
    if not prompts:
        return panel(ctx)
    ids = [prompt.id for prompt in prompts]
    at = clamp_page(page, prompts) if page.isdecimal() else ids.index(page) if page in ids else 0
    if isinstance(prompts[at], PlanReview):
        screen = opponent(ctx)
        screen.rows += in_rows(ctx.page_buttons(at, len(prompts), "inbox"))
        return screen
    suggested = list(islice(suggestions(ctx.viewer, prompts[at]), _MOST_SUGGESTED))
    by_default = suggested[0] if suggested and ctx.table.schedule.timer.due else None
    if best:
        suggested = [
            best,
            *(each for each in suggested if (each.move, each.given) != (best.move, best.given)),
        ]
    choices = [choice for choice in answers(ctx.viewer, prompts[at]) if not _is_covered(choice, suggested)]
    text = clip(
        "\n".join([*_details(ctx, prompts[at], choices), *_suggested(ctx, suggested, by_default)]),
        TEXT_LENGTH,
    )
    rows = in_rows([_suggestion_button(ctx, choice) for choice in suggested])
    rows += in_rows([answer_button(ctx, choice) for choice in choices])
    if len(prompts) > 1:
        first = at - at % _LISTED
        listed = range(first, min(first + _LISTED, len(prompts)))
        summaries = (_summary(ctx, prompts[each], each, is_open=each == at) for each in listed)
        for line in (f"\n**{ctx.markdown(say('inbox-all'))}**", *summaries):
            # After a long question the list is cut short. The menu still has every item.
            if length(text + line) >= TEXT_LENGTH:
                break
            text += f"\n{line}"
        rows.append(_menu(ctx, prompts, listed))
    links = [*ctx.page_buttons(at, len(prompts), "inbox"), ctx.link(say("all-moves"), "panel")]
    title = say("inbox-title", page=at + 1, count=len(prompts))
    return Screen(ctx.markdown(title), text, [*rows[: ROWS - 1], links], Colour.SECRET)


def _details(ctx: ScreenContext, prompt: Prompt, choices: list[Choice]) -> Iterator[str]:
    yield ctx.markdown(question(ctx, prompt))
    if due := ctx.snapshot.campaign.prompts[prompt.id].timer.due:
        yield ctx.markdown(say("answer-by", due=timestamp(due)))
    for choice in choices:
        if remark := choice.why_not or remark_on(choice.odds):
            yield f"**{ctx.markdown(choice.label)}** · {ctx.markdown(remark)}"


def _is_covered(choice: Choice, suggested: list[Choice]) -> bool:
    """A suggested move with nothing to choose needs no second button."""
    is_suggested = choice.move.suggested or any(each.move is choice.move for each in suggested)
    return is_suggested and not choice.move.params and not choice.why_not


def _suggested(ctx: ScreenContext, suggested: list[Choice], by_default: Choice | None) -> Iterator[str]:
    for choice in suggested:
        yield f"\n💡 **{ctx.markdown(choice.label)}**"
        if said := joined(choice.note, remark_on(choice.odds)):
            yield ctx.markdown(said)
    if by_default:
        yield "\n" + ctx.markdown(say("suggestion-by-default", answer=by_default.label))


def _suggestion_button(ctx: ScreenContext, choice: Choice) -> Button:
    label = f"💡 {with_chance(ctx, choice.label, choice.odds)}"
    return Button(label, ctx.step(Verb.GO, choice.move, choice.given), Style.GO)


def _summary(ctx: ScreenContext, prompt: Prompt, at: int, *, is_open: bool) -> str:
    gist = ctx.markdown(say("inbox-shown")) if is_open else quote(_gist(ctx, prompt))
    return f"`{at + 1}` " + "⏳ " * prompt.blocks_play() + gist


def _gist(ctx: ScreenContext, prompt: Prompt) -> str:
    return clip(one_line(ctx.plain(question(ctx, prompt))), _SUMMARY_LENGTH)


def _menu(ctx: ScreenContext, prompts: list[Prompt], listed: range) -> Menu:
    items = [Item(f"{at + 1} · {_gist(ctx, prompts[at])}", page_id("inbox", prompts[at].id)) for at in listed]
    if listed.start:
        items.insert(0, Item(ctx.plain(say("inbox-earlier")), page_id("inbox", listed.start - _LISTED)))
    if listed.stop < len(prompts):
        items.append(Item(ctx.plain(say("inbox-later")), page_id("inbox", listed.stop)))
    return Menu(ctx.plain(say("inbox-pick")), items)


def question(ctx: ScreenContext, prompt: Prompt) -> Label:
    """With its owner's name, unless that goes without saying or the question says it."""
    owner = ctx.viewer.characters.get(prompt.owner or "")
    if owner is None or ctx.viewer.own == [prompt.owner] or owner == prompt.question.args.get("name"):
        return prompt.question
    return say("pair", name=owner, value=prompt.question)


def answer_button(ctx: ScreenContext, choice: Choice) -> Button:
    label = with_chance(ctx, choice.label, choice.odds)
    control = ctx.step(Verb.PICK, choice.move, choice.given)
    return Button(label, control, Style.PLAIN if choice.why_not else Style.MAIN)
