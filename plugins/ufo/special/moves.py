"""Offering and rolling a special move."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Modifier, Odds, Option, Pick, Text, at_base, in_mission, joined, move, named, say
from plugins.ufo.base.jobs import can_work, pay_overtime
from plugins.ufo.base.ledger import cannot_pay
from plugins.ufo.experience import gain_xp
from plugins.ufo.mission.attack import NO_TARGETS, against, enemy_targets, ready_weapon, why_unusable
from plugins.ufo.mission.rounds import spend_action
from plugins.ufo.picks import has_action, options, unless, why_pinned
from plugins.ufo.rolls import Insight, band_odds, modifiers, plain_result, throw
from plugins.ufo.rulings import ask_ruling, ruling_on
from plugins.ufo.special.effects import changes_position, fires, take_effect
from plugins.ufo.state.fighters import Fighter, Operative
from plugins.ufo.state.game import Look, Play, View, actor
from plugins.ufo.state.library import Aim, CustomMove, Does, Where, Whom
from plugins.ufo.state.terms import Band
from plugins.ufo.wording import rolls_stat

LONGEST_GIST = 80


def _why_unarmed(me: Operative) -> Text | None:
    if ready_weapon(me):
        return None
    return why_unusable(me, me.weapons[0]) if me.weapons else say("no-weapon")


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
    return cannot_pay(view.base, cost)


def _gist(custom: CustomMove) -> Text | None:
    """What a 10+ does, unless the GM's words are too many for a line of a menu."""
    text = custom.result(Band.STRONG).text
    is_short = text and (isinstance(text, Text) or len(text) <= LONGEST_GIST)
    return say("banded", band=named(Band.STRONG), words=text) if is_short else None


def _known(elsewhere: Where, *, aimed: bool) -> Pick:
    """A move on oneself is declared apart from the others, so that nobody is asked for its target."""

    def known(ask: Look) -> Iterator[Option]:
        me = actor(ask)
        for id in me.moves:
            custom = ask.view.moves[id]
            if custom.where is not elsewhere and (custom.aim is not Aim.SELF) == aimed:
                why_not = (
                    (_why_unarmed(me) if fires(custom) else None)
                    or (why_pinned(me) if changes_position(custom) else None)
                    or _why_unequipped(me, custom)
                    or _why_unfunded(ask.view, custom)
                )
                note = joined(rolls_stat(custom.stat), _gist(custom))
                yield Option(id, custom.name, custom, note, why_not)

    return Pick(known, empty=say("no-special"))


def _targets(ask: Look) -> list[Option]:
    if ask.args["which"].aim is Aim.ENEMY:
        return enemy_targets(ask)
    return options(one for one in ask.view.present if one.id != ask.actor)


def _bonuses(me: Operative, custom: CustomMove, target: Fighter, insight: bool) -> list[Modifier]:
    return [*modifiers(me, custom.stat, insight), *(against([target]) if fires(custom) else ())]


def _odds(ask: Look) -> Odds:
    me, which = actor(ask), ask.args["which"]
    bonuses = _bonuses(me, which, ask.args.get("target", me), ask.args.get("insight", False))
    return band_odds(bonuses, botches=Band.BOTCH in which.results)


@move(during=in_mission, checks=[has_action], odds=_odds, group="combat", spread=True)
def special(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.BASE, aimed=True)],
    target: Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)],
    insight: Insight = False,
) -> None:
    spend_action(turn, me)
    _make(turn, me, which, target, insight)


@move(during=in_mission, checks=[has_action], odds=_odds, group="combat", spread=True)
def special_alone(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.BASE, aimed=False)],
    insight: Insight = False,
) -> None:
    special(turn, me, which, me, insight)


@move(during=at_base, checks=[can_work], odds=_odds, group="work", spread=True)
def special_job(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.MISSION, aimed=True)],
    target: Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)],
    insight: Insight = False,
) -> None:
    _make(turn, me, which, target, insight)
    pay_overtime(turn, me, which.name)


@move(during=at_base, checks=[can_work], odds=_odds, group="work", spread=True)
def special_job_alone(
    turn: Play,
    me: Operative,
    which: Annotated[CustomMove, _known(Where.MISSION, aimed=False)],
    insight: Insight = False,
) -> None:
    special_job(turn, me, which, me, insight)


def _make(turn: Play, me: Operative, which: CustomMove, target: Fighter, insight: bool) -> None:
    what = which.name if target is me else say("move-on", move=which.name, target=target.name)
    turn.title(say("makes-move", name=me.name, move=what))
    bonuses = _bonuses(me, which, target, insight)
    band = throw(turn, me, bonuses, lambda band: which.result(band).text, botches=Band.BOTCH in which.results)
    result = which.result(band)
    take_effect(turn, me, which, result, target)
    if not (result.text or result.effects) or any(effect.does is Does.RULING for effect in result.effects):
        ask_ruling(turn, ruling_on(me, what, band, result.text or plain_result(band)))
    if band.success and which.earns_xp and not me.dead:
        gain_xp(turn, me, which.name)
