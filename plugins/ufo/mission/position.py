"""Cover: the GM offers it, and operatives take it or dig it."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, Option, Pick, Text, check_room, move, say
from plugins.ufo.mission.rounds import spend_action
from plugins.ufo.picks import Name, has_action, on_mission, option, options, unless
from plugins.ufo.rolls import Insight, odds_on, roll
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Look, Play, actor, underway
from plugins.ufo.state.kit import Use
from plugins.ufo.state.library import MOST_COVER, Cover
from plugins.ufo.state.terms import Band, Stat
from plugins.ufo.tracks import change_gear, change_stress


def _levels(ask: Look) -> list[Option]:
    return [Option(str(level), say("cover-level", level=level), level) for level in (1, 2, 3, 4)]


@move(by=By.GM, during=on_mission, group="run")
def offer_cover(turn: Play, level: Annotated[int, Pick(_levels)], name: Name) -> None:
    mission = underway(turn.game)
    check_room(len(mission.cover) + 1, MOST_COVER, say("limit-cover"))
    mission.cover.append(Cover(id=turn.new_id(), name=name, level=level))
    turn.title(say("cover-offered", name=name, level=level))


@move(by=By.GM, during=on_mission, group="run")
def remove_cover(
    turn: Play,
    cover: Annotated[Cover, Pick(lambda ask: options(underway(ask.view).cover), empty=say("no-cover"))],
) -> None:
    underway(turn.game).cover.remove(cover)
    turn.title(say("cover-removed", name=cover.name))


def _not_pinned(ask: Look) -> Text | None:
    return unless(not actor(ask).pinned, "is-pinned", name=actor(ask).name)


def _places(ask: Look) -> Iterator[Option]:
    for cover in underway(ask.view).cover:
        yield option(cover, note=say("cover-level", level=cover.level))
    if actor(ask).stance.cover:
        yield Option("open", say("the-open"))


@move(during=on_mission, checks=[has_action, _not_pinned], group="combat", button=True)
def take_cover(
    turn: Play, me: Operative, cover: Annotated[Cover | str, Pick(_places, empty=say("no-cover"))]
) -> None:
    spend_action(turn, me)
    if isinstance(cover, Cover):
        me.stance.take(cover.level)
        turn.title(say("takes-cover", name=me.name, cover=cover.name))
    else:
        me.stance.take(0)
        turn.title(say("leaves-cover", name=me.name))


def _can_dig(ask: Look) -> Text | None:
    return unless(actor(ask).carried(Use.SHOVEL), "no-shovel") or unless(underway(ask.view).soil, "no-soil")


@move(during=on_mission, checks=[has_action, _can_dig], odds=odds_on(Stat.AGILITY), group="combat")
def dig_in(turn: Play, me: Operative, insight: Insight = False) -> None:
    turn.title(say("digs-in", name=me.name))
    spend_action(turn, me)
    band = roll(turn, me, Stat.AGILITY, "dig-in-result", insight)
    me.stance.cover, me.stance.dug_in = 1, band is Band.STRONG
    if band is Band.MISS:
        change_stress(turn, me, -1)
        change_gear(me, -1)
