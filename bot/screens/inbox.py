"""The decisions and the private news that wait for one person."""

from bot.engine.choices import Choice, answers
from bot.engine.prompts import Prompt
from bot.engine.text import Label, moment, say
from bot.screens.controls import Verb
from bot.screens.look import Look, within
from bot.screens.panel import panel
from bot.screens.picker import with_chance
from bot.screens.screen import Button, Colour, Screen, Style, in_rows


def inbox(look: Look, page: str = "") -> Screen:
    """One prompt to a page. With none open, whoever was called is awaited for a move."""
    prompts = look.viewer.inbox()
    if not prompts:
        return panel(look)
    at = within(page, prompts)
    prompt = prompts[at]
    choices = answers(look.viewer, prompt)
    lines = [look.marked(question(look, prompt))]
    if due := look.snapshot.campaign.prompts[prompt.id].timer.due:
        lines.append(look.marked(say("answer-by", due=moment(due))))
    for choice in choices:
        if remark := choice.why_not or (choice.odds.detail if choice.odds else None):
            lines.append(f"**{look.marked(choice.label)}** · {look.marked(remark)}")
    links = [*look.turn_to(at, len(prompts), "inbox"), look.link(say("all-moves"), "panel")]
    rows = [*in_rows([_button(look, choice) for choice in choices]), links]
    title = say("inbox-title", page=at + 1, count=len(prompts))
    return Screen(look.marked(title), "\n".join(lines), rows, Colour.SECRET)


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
