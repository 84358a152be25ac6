"""The live board."""

from bot.engine.text import Label, joined, moment, say
from bot.screens.look import CHANNEL, Look
from bot.screens.screen import Colour, Screen, Style, in_rows, pages

_MOST_AWAITED = 20


def board(look: Look, page: str = "") -> Screen:
    """It is the same for everyone, the GM included."""
    view = look.viewer.public
    lines = [*standing(look), *look.lines(look.rules.board(view))]
    if look.viewer.user == CHANNEL:
        text, *rest = pages(lines)
        turning = [look.link(say("read-on"), "board", 1)] if rest else []
    else:
        text, turning = look.leaf(lines, page, "board")
    links = [
        look.start(look.rules.moves["join"], style=Style.GO),
        look.link(say("recap"), "recap"),
        look.link(say("sheets"), "sheets"),
        look.link(say("chronicle"), "chronicle"),
        look.link(say("gm-screen"), "gm"),
    ]
    return Screen(
        look.marked(joined(look.table.name, look.viewer.status.title)),
        text,
        [look.main_buttons(), *in_rows(links + turning)],
        Colour.BOARD,
        look.plain(look.rules.label),
        look.map(view),
    )


def standing(look: Look) -> list[str]:
    """Who is awaited, and until when."""
    viewer, table, lines = look.viewer, look.table, []
    if table.is_archived:
        return [look.marked(say("archived"))]
    if not any(player.characters for player in table.players.values()):
        lines.append(say("board-empty"))
    awaited = [id for id in viewer.status.awaited if not table.is_away(id, look.now)]
    if awaited:
        lines.append(say("board-awaited", names=_names(look, awaited)))
    if away := [id for id in viewer.characters if table.is_away(id, look.now)]:
        lines.append(say("board-away", names=_names(look, away)))
    if table.schedule.timer.due:
        key = "board-rollover" if viewer.status.round is None else "board-deadline"
        lines.append(say(key, due=moment(table.schedule.timer.due)))
    elif table.schedule.paused and table.schedule.is_set:
        lines.append(say("schedule-is-paused"))
    elif table.schedule.awaits_gm:
        lines.append(say("schedule-awaits-gm"))
    return [look.marked(line) for line in lines]


def _names(look: Look, characters: list[str]) -> list[Label]:
    names = [look.viewer.characters[id] for id in characters if id in look.viewer.characters]
    if len(names) > _MOST_AWAITED:
        return [*names[:_MOST_AWAITED], say("and-more", count=len(names) - _MOST_AWAITED)]
    return names
