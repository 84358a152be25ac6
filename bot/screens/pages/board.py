"""The live board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.engine.display.drawing import Drawing
from bot.engine.play.between_missions import last_call, without_character, yet_to_vote
from bot.engine.state.prompts import Prompt
from bot.engine.state.vote import STAY
from bot.engine.text.labels import Label, Refusal, Text, joined, say, timestamp
from bot.kit.trails import kept_trails
from bot.screens.context import CHANNEL, ScreenContext
from bot.screens.screen import Button, Colour, Screen, Style, in_rows, pages
from bot.screens.trails import replayed

_MOST_AWAITED = 20


def board(ctx: ScreenContext, page: str = "") -> Screen:
    """The board shows the public view, even to the GM."""
    view = ctx.viewer.public
    lines = [*status_lines(ctx), *ctx.lines(ctx.rules.board(view))]
    if ctx.viewer.user == CHANNEL:
        text, *rest = pages(lines)
        paging = [ctx.link(say("read-on"), "board", 1)] if rest else []
    else:
        text, paging = ctx.paginate(lines, page, "board")
    links = [
        ctx.start(ctx.rules.moves["join"], style=Style.GO),
        ctx.link(say("recap"), "recap"),
        ctx.link(say("sheets"), "sheets"),
        ctx.link(say("chronicle"), "chronicle"),
        ctx.gm_link(),
    ]
    return Screen(
        ctx.markdown(joined(ctx.table.name, ctx.viewer.status.title)),
        text,
        [*in_rows(ctx.turn_link() + _map_link(ctx)), ctx.main_buttons(), *in_rows(links + paging)],
        Colour.BOARD,
        ctx.plain(ctx.rules.label),
        ctx.map(view),
    )


def _map_link(ctx: ScreenContext) -> list[Button]:
    return [ctx.link(say("whole-map"), "whole-map")] * (
        ctx.rules.draws and ctx.viewer.status.round is not None
    )


def whole_map(ctx: ScreenContext, round: str = "") -> Screen:
    """All of the map, or else a round played out on it. The GM's own shows what the squad does not know."""
    if not _map_link(ctx):
        raise Refusal(say("no-mission"))
    rounds = {
        str(number): each for number, each in kept_trails(ctx.rules, ctx.snapshot.campaign.game).items()
    }
    if round and round not in rounds:
        raise Refusal(say("replay-gone"))

    def draw() -> Drawing | None:
        drawing = ctx.drawing(ctx.viewer.view)
        return drawing and replace(drawing, window=None)

    links = [ctx.link(say("replay", round=each), "whole-map", each) for each in rounds if each != round]
    if round:
        title, text, links = say("replay-title", round=round), say("replay-key"), _map_link(ctx) + links
        picture = partial(replayed, partial(ctx.drawing, ctx.viewer.public), rounds[round])
        return Screen(
            ctx.markdown(title), ctx.markdown(text), [*in_rows(links)], Colour.BOARD, picture=picture
        )
    title, text = say("whole-map"), say("whole-map-key")
    return Screen(ctx.markdown(title), ctx.markdown(text), [*in_rows(links)], Colour.BOARD, picture=draw)


def status_lines(ctx: ScreenContext) -> list[str]:
    """Who is awaited, and until when."""
    viewer, table, lines = ctx.viewer, ctx.table, []
    if table.is_archived:
        return [ctx.markdown(say("archived"))]
    if not any(player.characters for player in table.players.values()):
        lines.append(say("board-empty-without-gm" if table.bot_is_gm else "board-empty"))
    awaited = [id for id in viewer.status.awaited if not table.is_away(id, ctx.now)]
    if awaited:
        lines.append(say("board-awaited", names=_names(ctx, awaited)))
    prompts = viewer.prompts(Prompt)
    deciding = list(
        dict.fromkeys(each.owner for each in prompts if each.owner and each.public and each.blocks_play())
    )
    if viewer.status.opponents_turn:
        player = "bot" if ctx.snapshot.campaign.bot_turn.due or table.bot_is_gm else "gm"
        lines.append(say("board-aliens", who="decision" if deciding else player))
    if names := _names(ctx, deciding):
        lines.append(say("board-deciding", names=names))
    if away := [id for id in viewer.characters if table.is_away(id, ctx.now)]:
        lines.append(say("board-away", names=_names(ctx, away)))
    if joining := [player.name for player in table.players.values() if player.may_join]:
        lines.append(say("board-may-join", names=joining[:_MOST_AWAITED]))
    if table.bot_is_gm:
        lines += _vote_lines(ctx)
    if table.gm_away_until:
        lines.append(say("board-gm-away", until=timestamp(table.gm_away_until)))
    if table.schedule.timer.due:
        key = "board-rollover" if viewer.status.round is None else "board-deadline"
        lines.append(say(key, due=timestamp(table.schedule.timer.due)))
    elif table.schedule.paused and table.schedule.is_set:
        lines.append(say("schedule-is-paused"))
    elif table.schedule.awaits_gm:
        lines.append(say("schedule-awaits-gm"))
    elif viewer.status.round is not None and viewer.characters:
        lines.append(say("board-no-deadline"))
    return [ctx.markdown(line) for line in lines]


def _vote_lines(ctx: ScreenContext) -> Iterator[Text]:
    vote, characters = ctx.table.vote, ctx.viewer.characters
    choices: dict[str, Label] = {id: offer.name for id, offer in vote.offers.items()}
    for user in without_character(ctx.table, characters) if choices else ():
        if not ctx.table.players[user].may_join:
            yield say("rejoin-how", name=ctx.table.name_of(user))
    if choices and not vote.cast:
        yield say("board-offers", names=list(choices.values()))
    for choice, name in (choices | {STAY: say("vote-stay")}).items():
        if names := _names(ctx, [id for id, chosen in vote.cast.items() if chosen == choice]):
            yield say("board-votes", choice=name, names=names)
    if vote.cast:
        yield say("vote-awaited", names=_names(ctx, yet_to_vote(ctx.table, characters, ctx.now)))
    elif warning := last_call(vote):
        yield warning


def _names(ctx: ScreenContext, characters: list[str]) -> list[Label]:
    names = [ctx.viewer.characters[id] for id in characters if id in ctx.viewer.characters]
    if len(names) > _MOST_AWAITED:
        return [*names[:_MOST_AWAITED], say("and-more", count=len(names) - _MOST_AWAITED)]
    return names
