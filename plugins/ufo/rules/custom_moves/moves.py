"""Offering and rolling a special move."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Modifier, Odds, Option, Pick, Text, at_base, in_mission, joined, move, named, say
from plugins.ufo.display.wording import plain_result, rolls_stat
from plugins.ufo.rules.base.jobs import can_work, pay_overtime
from plugins.ufo.rules.base.ledger import why_cannot_pay
from plugins.ufo.rules.core.checks import has_action, unless, why_cannot_move
from plugins.ufo.rules.core.experience import gain_xp
from plugins.ufo.rules.core.pickers import options, teammates
from plugins.ufo.rules.core.rolls import Insight, band_odds, modifiers, roll_with
from plugins.ufo.rules.core.rulings import ask_about_roll, ruling_on
from plugins.ufo.rules.custom_moves.effects import changes_position, fires, take_effect
from plugins.ufo.rules.mission.attack import (
    NO_TARGETS,
    enemy_targets,
    ready_weapon,
    target_bonuses,
    why_cannot_fire,
)
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.state.fighters import Fighter, Operative
from plugins.ufo.state.game import Ask, Turn, View, actor
from plugins.ufo.state.library import Aim, CustomMove, Does, Where, Whom
from plugins.ufo.state.terms import Band

LONGEST_GIST = 80


def _why_unarmed(me: Operative) -> Text | None:
    if ready_weapon(me):
        return None
    return why_cannot_fire(me, me.weapons[0]) if me.weapons else say("no-weapon")


def _why_unequipped(me: Operative, custom: CustomMove) -> Text | None:
    """A move needs the Gear that its 10+ result spends."""
    effects = custom.result(Band.STRONG).effects
    price = -sum(effect.amount for effect in effects if (effect.does, effect.whom) == (Does.GEAR, Whom.SELF))
    return unless(me.sortie.gear >= price, "needs-gear", gear=price)


def _why_unfunded(view: View, custom: CustomMove) -> Text | None:
    """Its dearest band must be affordable, so that no roll is thrown away for want of Resources."""
    costs = (
        sum(max(0, -effect.amount) for effect in result.effects if effect.does is Does.RESOURCES)
        for result in custom.results.values()
    )
    cost = max(costs, default=0)
    if view.mission:
        return unless(cost <= view.mission.resources, "needs-supply", cost=cost)
    return why_cannot_pay(view.base, cost)


def summary_of(custom: CustomMove) -> Text | None:
    """What a 10+ does, unless the GM's words are too many for a line of a menu."""
    text = custom.result(Band.STRONG).text
    is_short = text and (isinstance(text, Text) or len(text) <= LONGEST_GIST)
    return say("banded", band=named(Band.STRONG), words=text) if is_short else None


def _known(elsewhere: Where, *, aimed: bool) -> Pick:
    """A move on oneself is declared apart from the others, so that nobody is asked for its target."""

    def known(ask: Ask) -> Iterator[Option]:
        me = actor(ask)
        for id in me.moves:
            custom = ask.view.moves[id]
            if custom.where is not elsewhere and (custom.aim is not Aim.SELF) == aimed:
                why_not = (
                    (_why_unarmed(me) if fires(custom) else None)
                    or (why_cannot_move(me) if changes_position(custom) else None)
                    or _why_unequipped(me, custom)
                    or _why_unfunded(ask.view, custom)
                )
                note = joined(rolls_stat(custom.stat), summary_of(custom))
                yield Option(id, custom.name, custom, note, why_not)

    return Pick(known, empty=say("no-special"))


def _targets(ask: Ask) -> list[Option]:
    if ask.args["which"].aim is Aim.ENEMY:
        return enemy_targets(ask)
    return options(teammates(ask))


def special_bonuses(me: Operative, custom: CustomMove, target: Fighter, insight: bool) -> list[Modifier]:
    return [*modifiers(me, custom.stat, insight), *(target_bonuses([target]) if fires(custom) else ())]


def _odds(ask: Ask) -> Odds:
    me, which = actor(ask), ask.args["which"]
    bonuses = special_bonuses(me, which, ask.args.get("target", me), ask.args.get("insight", False))
    return band_odds(bonuses, botches=Band.BOTCH in which.results)


@move(during=in_mission, checks=[has_action], odds=_odds, group="combat", spread=True)
def special(
    turn: Turn,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.BASE, aimed=True)],
    target: Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)],
    insight: Insight = False,
) -> None:
    spend_action(turn, me)
    _make(turn, me, which, target, insight)


@move(during=in_mission, checks=[has_action], odds=_odds, group="combat", spread=True)
def special_alone(
    turn: Turn,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.BASE, aimed=False)],
    insight: Insight = False,
) -> None:
    special(turn, me, which, me, insight)


@move(during=at_base, checks=[can_work], odds=_odds, group="work", spread=True)
def special_job(
    turn: Turn,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.MISSION, aimed=True)],
    target: Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)],
    insight: Insight = False,
) -> None:
    _make(turn, me, which, target, insight)
    pay_overtime(turn, me, which.name)


@move(during=at_base, checks=[can_work], odds=_odds, group="work", spread=True)
def special_job_alone(
    turn: Turn,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.MISSION, aimed=False)],
    insight: Insight = False,
) -> None:
    special_job(turn, me, which, me, insight)


def _make(turn: Turn, me: Operative, which: CustomMove, target: Fighter, insight: bool) -> None:
    what = which.name if target is me else say("move-on", move=which.name, target=target.name)
    turn.title(say("makes-move", name=me.name, move=what))
    bonuses = special_bonuses(me, which, target, insight)
    band = roll_with(
        turn, me, bonuses, lambda band: which.result(band).text, botches=Band.BOTCH in which.results
    )
    result = which.result(band)
    take_effect(turn, me, which, result, target)
    if not (result.text or result.effects) or any(effect.does is Does.RULING for effect in result.effects):
        ask_about_roll(
            turn, me, "special", band, ruling_on(me, what, band, result.text or plain_result(band))
        )
    if band.success and which.earns_xp and not me.dead:
        gain_xp(turn, me, which.name)
