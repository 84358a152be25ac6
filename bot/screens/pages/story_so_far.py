"""What a newcomer needs to know: the story so far, and the bestiary."""

from collections.abc import Iterator

from bot.engine.display.events import Block, Heading, Line
from bot.engine.text.labels import joined, say
from bot.kit.missions.ruleset import MissionRuleset
from bot.screens.context import ScreenContext
from bot.screens.screen import Button, Screen, in_rows


def story_lines(ctx: ScreenContext) -> list[str]:
    """The same for everyone, so it holds no secret."""
    return ctx.lines([*ctx.rules.story_so_far(ctx.snapshot.campaign.game), *_cast(ctx)])


def _cast(ctx: ScreenContext) -> Iterator[Block]:
    table, roles = ctx.table, ctx.rules.roles(ctx.viewer.public)
    yield Heading(say("story-cast"))
    yield Line(say("story-bot-is-gm") if table.bot_is_gm else say("story-gm", name=table.name_of(table.gm)))
    marks = {unit.id: unit.mark for unit in ctx.rules.units(ctx.viewer.public)}
    for id, name in ctx.viewer.characters.items():
        user = table.owner(id)
        player = say("story-player", name=table.name_of(user)) if user else None
        named = (
            say("story-token", mark=marks[id], name=name) if marks.get(id) else say("story-name", name=name)
        )
        yield Line(joined(named, roles.get(id), player))


def story_links(ctx: ScreenContext) -> list[Button]:
    return [ctx.link(say("bestiary"), "bestiary")] if isinstance(ctx.rules, MissionRuleset) else []


def story_so_far(ctx: ScreenContext, page: str = "") -> Screen:
    text, paging = ctx.paginate(story_lines(ctx), page, "so-far")
    links = [*paging, ctx.link(say("recap"), "recap"), *story_links(ctx), ctx.link(say("board"), "board")]
    return Screen(ctx.markdown(joined(ctx.table.name, say("story-so-far"))), text, in_rows(links))


def bestiary(ctx: ScreenContext, page: str = "") -> Screen:
    rules = ctx.rules
    blocks = rules.bestiary(ctx.snapshot.campaign.game) if isinstance(rules, MissionRuleset) else []
    text, paging = ctx.paginate(ctx.lines(blocks or [Line(say("bestiary-empty"))]), page, "bestiary")
    links = [*paging, ctx.link(say("story-so-far"), "so-far"), ctx.link(say("board"), "board")]
    return Screen(ctx.markdown(say("bestiary")), text, in_rows(links))
