"""Cover: the GM offers it, and operatives take it or dig it."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, Odds, Option, Pick, Text, check_room, in_mission, move, say
from plugins.ufo.rules.core.checks import has_action, not_pinned, unless, why_cannot_move
from plugins.ufo.rules.core.pickers import Name, options
from plugins.ufo.rules.core.rolls import SUCCESS, Insight, roll, stat_odds
from plugins.ufo.rules.core.tracks import change_gear, take_stress_damage
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.state.equipment import Use
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn, actor, current_mission
from plugins.ufo.state.library import MOST_COVER, Cover
from plugins.ufo.state.terms import Band, Stat


def _levels(ask: Ask) -> list[Option]:
    return [Option(str(level), say("cover-level", level=level), level) for level in (1, 2, 3, 4)]


@move(by=By.GM, during=in_mission, group="run")
def offer_cover(turn: Turn, level: Annotated[int, Pick(_levels)], name: Name) -> None:
    mission = current_mission(turn.game)
    check_room(len(mission.cover) + 1, MOST_COVER, say("limit-cover"))
    mission.cover.append(Cover(id=turn.new_id(), name=name, level=level))
    turn.title(say("cover-offered", name=name, level=level))


@move(by=By.GM, during=in_mission, group="run")
def remove_cover(
    turn: Turn,
    cover: Annotated[
        Cover, Pick(lambda ask: options(current_mission(ask.view).cover), empty=say("no-cover"))
    ],
) -> None:
    current_mission(turn.game).cover.remove(cover)
    turn.title(say("cover-removed", name=cover.name))


def _places(ask: Ask) -> Iterator[Option]:
    places = current_mission(ask.view).cover
    best = max(places, key=lambda cover: cover.level, default=None)
    for cover in places:
        words = say("words-best-cover") if cover is best else None
        yield Option(cover.id, cover.name, cover, say("cover-level", level=cover.level), words=words)
    if actor(ask).stance.cover:
        yield Option("open", say("the-open"), words=say("words-open-ground"))


@move(during=in_mission, checks=[has_action, not_pinned], group="combat", button=True)
def take_cover(
    turn: Turn, me: Operative, cover: Annotated[Cover | str, Pick(_places, empty=say("no-cover"))]
) -> None:
    spend_action(turn, me)
    if isinstance(cover, Cover):
        me.stance.take(cover.level)
        turn.title(say("takes-cover", name=me.name, cover=cover.name))
    else:
        me.stance.take(0)
        turn.title(say("leaves-cover", name=me.name))


def _can_dig(ask: Ask) -> Text | None:
    """The Pinned can dig where they lie, but cannot leave better cover to do it."""
    me = actor(ask)
    return (
        unless(me.carried(Use.SHOVEL), "no-shovel")
        or unless(current_mission(ask.view).soil, "no-soil")
        or (why_cannot_move(me) if me.stance.cover > 1 else None)
    )


def _digging_odds(ask: Ask) -> Odds:
    return stat_odds(ask, Stat.AGILITY, (*SUCCESS, Band.MISS), detail="odds-dig-in")


@move(during=in_mission, checks=[has_action, _can_dig], odds=_digging_odds, group="combat")
def dig_in(turn: Turn, me: Operative, insight: Insight = False) -> None:
    turn.title(say("digs-in", name=me.name))
    spend_action(turn, me)
    band = roll(turn, me, Stat.AGILITY, "dig-in-result", insight)
    me.stance.cover, me.stance.dug_in = 1, band is Band.STRONG
    if band is Band.MISS:
        take_stress_damage(turn, me)
        change_gear(me, -1)
