"""Help, made from the moves' own declarations."""

from collections.abc import Iterable

from bot.engine.moves import By
from bot.engine.ruleset import AnyRuleset
from bot.engine.text import Language, Text, say
from bot.screens.look import Look, Speaker
from bot.screens.screen import Screen, Style, in_rows


def guide(look: Look, page: str = "") -> Screen:
    rules = look.rules
    lines = [
        look.marked(Text(f"{rules.label.key}.help")),
        "",
        look.marked(say("help-playing", name=rules.name)),
    ]
    if look.viewer.is_gm:
        lines += ["", look.marked(say("help-running"))]
    groups: dict[str, list[str]] = {}
    for move in rules.moves.values():
        if not move.answers and (look.viewer.is_gm or move.by is not By.GM):
            line = f"**{look.marked(move.label)}** · {look.marked(move.help)}"
            groups.setdefault(move.group, []).append(line)
    for group, moves in groups.items():
        lines += [f"\n__{look.marked(Text(f'group-{group}'))}__\n{moves[0]}", *moves[1:]]
    text, turning = look.leaf(lines, page, "help")
    return Screen(look.marked(rules.label), text, in_rows([*turning, look.link(say("all-moves"), "panel")]))


def typing_help(speaker: Speaker) -> Screen:
    """The public answer to a typed `help`."""
    button = speaker.link(say("typed-help.button"), "help", style=Style.MAIN)
    return Screen(text=speaker.marked(say("typed-help")), rows=[[button]])


def welcome(speaker: Speaker, rulesets: Iterable[AnyRuleset], language: Language) -> Screen:
    """For a channel that has no campaign."""
    lines = [speaker.marked(say("help-welcome"))]
    for rules in rulesets:
        voice = Speaker(rules.catalogue, language).marked
        lines.append(f"\n**{voice(rules.label)}**\n{voice(Text(f'{rules.label.key}.help'))}")
    return Screen("Fireteam", "\n".join(lines))
