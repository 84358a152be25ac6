"""Bandaging, catching one's breath, and stabilising the fallen."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Odds, Option, Pick, Text, in_mission, move, say
from plugins.ufo.rules.core.checks import has_action, unless, why_cannot_reach
from plugins.ufo.rules.core.pickers import option, teammates
from plugins.ufo.rules.core.rolls import SUCCESS, Insight, odds_on, roll, stat_odds
from plugins.ufo.rules.core.rulings import ask_about_move, ask_what_they_do
from plugins.ufo.rules.core.tracks import change_health, change_stress, take_stress_damage
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.state.equipment import Use
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn, actor
from plugins.ufo.state.options import BandageFrom, DeathClock
from plugins.ufo.state.terms import Band, Stat

BANDAGE = {Band.STRONG: 1, Band.WEAK: 1, Band.MISS: 0, Band.BOTCH: -1}
BREATH = {Band.STRONG: 2, Band.WEAK: 1, Band.MISS: 0, Band.BOTCH: -1}
STABLE_IN = {Band.WEAK: 1, Band.MISS: 3}


def _can_bandage(ask: Ask) -> Text | None:
    me, least = actor(ask), 4 if ask.table.option(BandageFrom) is BandageFrom.FOUR else 5
    return unless(me.health < me.max_health, "not-hurt", name=me.name) or unless(
        me.health >= least, "too-hurt-to-bandage", least=least
    )


def _can_catch_breath(ask: Ask) -> Text | None:
    me = actor(ask)
    return unless(me.stress < me.max_stress, "not-stressed", name=me.name) or unless(
        me.stress >= 2, "too-shaken"
    )


def _tend_self(turn: Turn, me: Operative, name: str, stat: Stat, insight: bool) -> Band:
    turn.title(say(f"{name}-title", name=me.name))
    spend_action(turn, me)
    band = roll(turn, me, stat, f"{name}-result", insight, botches=True)
    if band is Band.WEAK:
        ask_about_move(turn, me, name, band)
    return band


@move(
    during=in_mission, checks=[has_action, _can_bandage], odds=odds_on(Stat.MIND, botches=True), group="self"
)
def bandage(turn: Turn, me: Operative, insight: Insight = False) -> None:
    change_health(turn, me, BANDAGE[_tend_self(turn, me, "bandage", Stat.MIND, insight)])


@move(
    during=in_mission,
    checks=[has_action, _can_catch_breath],
    odds=odds_on(Stat.EMPATHY, botches=True),
    group="self",
)
def catch_breath(turn: Turn, me: Operative, insight: Insight = False) -> None:
    change_stress(turn, me, BREATH[_tend_self(turn, me, "catch-breath", Stat.EMPATHY, insight)])


def _with_medkit(me: Operative, patient: Operative) -> Operative | None:
    """Whose medkit is used: the medic's, or else the patient's own."""
    return next((one for one in (me, patient) if one.carried(Use.MEDKIT)), None)


def _dying(ask: Ask) -> Iterator[Option]:
    me = actor(ask)
    for one in teammates(ask):
        if one.dying:
            why_not = unless(not one.dying.will_live, "being-stabilised", name=one.name)
            yield option(
                one, why_not or unless(_with_medkit(me, one), "no-medkit") or why_cannot_reach(me, one)
            )


def _odds_of_saving(ask: Ask) -> Odds:
    """A 6− saves them too, unless by house rule the death clock runs on and ends first."""
    if ask.table.option(DeathClock) is DeathClock.RUNS and not ask.args["target"].dying.lasts(
        STABLE_IN[Band.MISS]
    ):
        return stat_odds(ask, Stat.MIND, botches=True, detail="odds-stabilise-late")
    return stat_odds(ask, Stat.MIND, (*SUCCESS, Band.MISS), botches=True, detail="odds-stabilise")


@move(during=in_mission, checks=[has_action], odds=_odds_of_saving, group="combat")
def stabilise(
    turn: Turn,
    me: Operative,
    target: Annotated[Operative, Pick(_dying, empty=say("nobody-dying"))],
    insight: Insight = False,
) -> None:
    turn.title(say("stabilises", name=me.name, target=target.name))
    spend_action(turn, me)
    if (owner := _with_medkit(me, target)) and (medkit := owner.carried(Use.MEDKIT)):
        owner.items.remove(medkit)
        if owner is target:
            turn.tell(say("patients-medkit", name=target.name))
    band = roll(turn, me, Stat.MIND, "stabilise-result", insight, botches=True)
    if band is Band.STRONG:
        target.dying = None
        change_health(turn, target, 1)
        change_stress(turn, me, 1)
        if target.out_of_control:
            ask_what_they_do(turn, target)
    elif band is Band.BOTCH:
        take_stress_damage(turn, me)
    elif target.dying:
        target.dying.stable_in = min(STABLE_IN[band], target.dying.stable_in or STABLE_IN[band])
        target.dying.clock_runs = turn.table.option(DeathClock) is DeathClock.RUNS
        if not target.dying.will_live:
            turn.tell(say("stable-too-late", name=target.name))
