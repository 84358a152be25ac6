"""Help, made from the moves' own declarations."""

from collections.abc import Iterable

from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.text.labels import Language, Text, say
from bot.screens.context import Renderer, ScreenContext
from bot.screens.screen import Screen, Style, in_rows


def help_page(ctx: ScreenContext, page: str = "") -> Screen:
    rules = ctx.rules
    lines = [
        ctx.markdown(Text(f"{rules.label.key}.help")),
        "",
        ctx.markdown(say("help-playing", name=rules.name)),
    ]
    if ctx.viewer.is_gm:
        lines += ["", ctx.markdown(say("help-running"))]
    if ctx.table.bot_is_gm:
        lines += ["", ctx.markdown(say("help-without-gm", name=ctx.table.name_of(ctx.table.gm)))]
    groups: dict[str, list[str]] = {}
    for move in rules.moves.values():
        exists = ctx.table.bot_is_gm or not move.only_without_gm
        if exists and not move.answers and ctx.viewer.has_role_for(move):
            line = f"**{ctx.markdown(move.label)}** · {ctx.markdown(move.help)}"
            groups.setdefault(move.group, []).append(line)
    for group, moves in groups.items():
        lines += [f"\n__{ctx.markdown(Text(f'group-{group}'))}__\n{moves[0]}", *moves[1:]]
    text, paging = ctx.paginate(lines, page, "help")
    return Screen(ctx.markdown(rules.label), text, in_rows([*paging, ctx.link(say("all-moves"), "panel")]))


def typing_help(renderer: Renderer) -> Screen:
    """The public answer to a typed `help`."""
    button = renderer.link(say("typed-help.button"), "help", style=Style.MAIN)
    return Screen(text=renderer.markdown(say("typed-help")), rows=[[button]])


def welcome(renderer: Renderer, rulesets: Iterable[AnyRuleset], language: Language) -> Screen:
    """For a channel that has no campaign."""
    lines = [renderer.markdown(say("help-welcome"))]
    for rules in rulesets:
        translate = Renderer(rules.catalogue, language).markdown
        lines.append(f"\n**{translate(rules.label)}**\n{translate(Text(f'{rules.label.key}.help'))}")
    return Screen("Fireteam", "\n".join(lines))
