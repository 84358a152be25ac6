"""Bandaging, catching one's breath, and stabilising the fallen."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Option, Pick, Text, move, say
from plugins.ufo.mission.rounds import spend_action
from plugins.ufo.options import BandageFrom
from plugins.ufo.picks import has_action, on_mission, option, teammates, unless
from plugins.ufo.rolls import Insight, odds_on, roll
from plugins.ufo.rulings import ask_ruling, ruling_on_move
from plugins.ufo.state.fighters import Condition, Operative
from plugins.ufo.state.game import Look, Play, actor
from plugins.ufo.state.kit import Use
from plugins.ufo.state.terms import Band, Stat
from plugins.ufo.tracks import change_health, change_stress

BANDAGE = {Band.STRONG: 1, Band.WEAK: 1, Band.MISS: 0, Band.BOTCH: -1}
BREATH = {Band.STRONG: 2, Band.WEAK: 1, Band.MISS: 0, Band.BOTCH: -1}
STABLE_IN = {Band.WEAK: 1, Band.MISS: 3}


def _is_scratched(ask: Look) -> Text | None:
    me, least = actor(ask), 4 if ask.table.option(BandageFrom) is BandageFrom.FOUR else 5
    return unless(me.health < me.max_health, "not-hurt", name=me.name) or unless(
        me.health >= least, "too-hurt-to-bandage", least=least
    )


def _is_shaken(ask: Look) -> Text | None:
    me = actor(ask)
    return unless(me.stress < me.max_stress, "not-stressed", name=me.name) or unless(
        me.stress >= 2, "too-shaken"
    )


def _tend_self(turn: Play, me: Operative, name: str, stat: Stat, insight: bool) -> Band:
    turn.title(say(f"{name}-title", name=me.name))
    spend_action(turn, me)
    band = roll(turn, me, stat, f"{name}-result", insight, botches=True)
    if band is Band.WEAK:
        ask_ruling(turn, ruling_on_move(me, name, band))
    return band


@move(during=on_mission, checks=[has_action, _is_scratched], odds=odds_on(Stat.MIND), group="self")
def bandage(turn: Play, me: Operative, insight: Insight = False) -> None:
    change_health(turn, me, BANDAGE[_tend_self(turn, me, "bandage", Stat.MIND, insight)])


@move(during=on_mission, checks=[has_action, _is_shaken], odds=odds_on(Stat.EMPATHY), group="self")
def catch_breath(turn: Play, me: Operative, insight: Insight = False) -> None:
    change_stress(turn, me, BREATH[_tend_self(turn, me, "catch-breath", Stat.EMPATHY, insight)])


def _has_medkit(ask: Look) -> Text | None:
    return unless(actor(ask).carried(Use.MEDKIT), "no-medkit")


def _dying(ask: Look) -> Iterator[Option]:
    for one in teammates(ask):
        if one.dying:
            apart = one.has(Condition.OUT_OF_REACH) or actor(ask).has(Condition.OUT_OF_REACH)
            why_not = unless(one.dying.stable_in is None, "being-stabilised", name=one.name)
            yield option(one, why_not or unless(not apart, "too-far", name=one.name))


@move(during=on_mission, checks=[has_action, _has_medkit], odds=odds_on(Stat.MIND), group="combat")
def stabilise(
    turn: Play,
    me: Operative,
    target: Annotated[Operative, Pick(_dying, empty=say("nobody-dying"))],
    insight: Insight = False,
) -> None:
    turn.title(say("stabilises", name=me.name, target=target.name))
    spend_action(turn, me)
    if medkit := me.carried(Use.MEDKIT):
        me.items.remove(medkit)
    band = roll(turn, me, Stat.MIND, "stabilise-result", insight, botches=True)
    if band is Band.STRONG:
        target.dying = None
        change_health(turn, target, 1)
        change_stress(turn, me, 1)
    elif band is Band.BOTCH:
        change_stress(turn, me, -1)
    elif target.dying:
        target.dying.stable_in = min(STABLE_IN[band], target.dying.stable_in or STABLE_IN[band])
