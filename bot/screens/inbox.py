"""The decisions and the private news that wait for one person."""

from collections.abc import Iterator

from bot.engine.choices import Choice, answers
from bot.engine.prompts import Prompt
from bot.engine.text import Label, moment, one_line, say
from bot.screens.controls import Verb, page_id
from bot.screens.look import Look, quote, within
from bot.screens.panel import panel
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
_SUMMARY_LENGTH = 90


def inbox(look: Look, page: str = "") -> Screen:
    """One prompt with its answers, above a list of the others. `page` is its id, or its place in the list.

    With none open, whoever was called is awaited for a move.
    """
    prompts = look.viewer.inbox()
    if not prompts:
        return panel(look)
    ids = [prompt.id for prompt in prompts]
    at = within(page, prompts) if page.isdecimal() else ids.index(page) if page in ids else 0
    choices = answers(look.viewer, prompts[at])
    text = clip("\n".join(_details(look, prompts[at], choices)), TEXT_LENGTH)
    rows = in_rows([_button(look, choice) for choice in choices])
    if len(prompts) > 1:
        first = at - at % _LISTED
        listed = range(first, min(first + _LISTED, len(prompts)))
        summaries = (_summary(look, prompts[each], each, is_open=each == at) for each in listed)
        for line in (f"\n**{look.marked(say('inbox-all'))}**", *summaries):
            # A long question leaves no room for the list, which the menu then stands in for.
            if length(text + line) >= TEXT_LENGTH:
                break
            text += f"\n{line}"
        rows.append(_menu(look, prompts, listed))
    links = [*look.turn_to(at, len(prompts), "inbox"), look.link(say("all-moves"), "panel")]
    title = say("inbox-title", page=at + 1, count=len(prompts))
    return Screen(look.marked(title), text, [*rows[: ROWS - 1], links], Colour.SECRET)


def _details(look: Look, prompt: Prompt, choices: list[Choice]) -> Iterator[str]:
    yield look.marked(question(look, prompt))
    if due := look.snapshot.campaign.prompts[prompt.id].timer.due:
        yield look.marked(say("answer-by", due=moment(due)))
    for choice in choices:
        if remark := choice.why_not or remark_on(choice.odds):
            yield f"**{look.marked(choice.label)}** · {look.marked(remark)}"


def _summary(look: Look, prompt: Prompt, at: int, *, is_open: bool) -> str:
    gist = look.marked(say("inbox-shown")) if is_open else quote(_gist(look, prompt))
    return f"`{at + 1}` " + "⏳ " * prompt.blocks_play() + gist


def _gist(look: Look, prompt: Prompt) -> str:
    return clip(one_line(look.plain(question(look, prompt))), _SUMMARY_LENGTH)


def _menu(look: Look, prompts: list[Prompt], listed: range) -> Menu:
    items = [
        Item(f"{at + 1} · {_gist(look, prompts[at])}", page_id("inbox", prompts[at].id)) for at in listed
    ]
    if listed.start:
        items.insert(0, Item(look.plain(say("inbox-earlier")), page_id("inbox", listed.start - _LISTED)))
    if listed.stop < len(prompts):
        items.append(Item(look.plain(say("inbox-later")), page_id("inbox", listed.stop)))
    return Menu(look.plain(say("inbox-pick")), items)


def question(look: Look, prompt: Prompt) -> Label:
    """With its owner's name, unless that goes without saying or the question says it."""
    owner = look.viewer.characters.get(prompt.owner or "")
    if owner is None or look.viewer.own == [prompt.owner] or owner == prompt.question.args.get("name"):
        return prompt.question
    return say("pair", name=owner, value=prompt.question)


def _button(look: Look, choice: Choice) -> Button:
    label, control = (
        with_chance(look, choice.label, choice.odds),
        look.step(Verb.PICK, choice.move, choice.given),
    )
    return Button(label, control, Style.PLAIN if choice.why_not else Style.MAIN)
