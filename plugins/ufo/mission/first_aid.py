"""Bandaging, catching one's breath, and stabilising the fallen."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Odds, Option, Pick, Text, in_mission, move, say
from plugins.ufo.mission.rounds import spend_action
from plugins.ufo.options import BandageFrom, DeathClock
from plugins.ufo.picks import has_action, option, teammates, unless, why_too_far
from plugins.ufo.rolls import SUCCESS, Insight, odds_on, roll, stat_odds
from plugins.ufo.rulings import ask_ruling, ask_what_they_do, ruling_on_move
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Look, Play, actor
from plugins.ufo.state.kit import Use
from plugins.ufo.state.terms import Band, Stat
from plugins.ufo.tracks import change_health, change_stress, take_stress_damage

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


@move(
    during=in_mission, checks=[has_action, _is_scratched], odds=odds_on(Stat.MIND, botches=True), group="self"
)
def bandage(turn: Play, me: Operative, insight: Insight = False) -> None:
    change_health(turn, me, BANDAGE[_tend_self(turn, me, "bandage", Stat.MIND, insight)])


@move(
    during=in_mission, checks=[has_action, _is_shaken], odds=odds_on(Stat.EMPATHY, botches=True), group="self"
)
def catch_breath(turn: Play, me: Operative, insight: Insight = False) -> None:
    change_stress(turn, me, BREATH[_tend_self(turn, me, "catch-breath", Stat.EMPATHY, insight)])


def _with_medkit(me: Operative, patient: Operative) -> Operative | None:
    """Whose medkit is used: the medic's, or else the patient's own."""
    return next((one for one in (me, patient) if one.carried(Use.MEDKIT)), None)


def _dying(ask: Look) -> Iterator[Option]:
    me = actor(ask)
    for one in teammates(ask):
        if one.dying:
            why_not = unless(not one.dying.will_live, "being-stabilised", name=one.name)
            yield option(one, why_not or unless(_with_medkit(me, one), "no-medkit") or why_too_far(me, one))


def _odds_of_saving(ask: Look) -> Odds:
    """A 6− saves them too, unless by house rule the death clock runs on and ends first."""
    if ask.table.option(DeathClock) is DeathClock.RUNS and not ask.args["target"].dying.lasts(
        STABLE_IN[Band.MISS]
    ):
        return stat_odds(ask, Stat.MIND, botches=True, detail="odds-stabilise-late")
    return stat_odds(ask, Stat.MIND, (*SUCCESS, Band.MISS), botches=True, detail="odds-stabilise")


@move(during=in_mission, checks=[has_action], odds=_odds_of_saving, group="combat")
def stabilise(
    turn: Play,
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
