"""The Commander's duties: recruiting, analysis and the grey market."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Check, Odds, Option, Pick, Text, at_base, check_room, free_name, listed, move, named, say
from plugins.ufo.display.lines import goods_line, staff_line
from plugins.ufo.rules.base.command import commands
from plugins.ufo.rules.base.ledger import post
from plugins.ufo.rules.core.checks import in_control, unless
from plugins.ufo.rules.core.pickers import Remark, ShortName
from plugins.ufo.rules.core.rolls import Insight, odds_on, roll, stat_odds
from plugins.ufo.rules.core.rulings import ask_about_move
from plugins.ufo.state.base import MOST_STAFF, Account, Duty, Goods, Post, Staffer
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.terms import Band, Stat

RECRUITS = {Band.STRONG: 2, Band.WEAK: 1}
"""The skill of the specialist who is found."""
LOW_GRADE = -1
QUARTERS_PAID = {Band.STRONG: 4, Band.WEAK: 3}


def _is_delegate_for(duty: Duty) -> Check:
    def check(ask: Ask) -> Text | None:
        base = ask.view.base
        return unless(
            commands(base, ask.actor) or base.delegates.get(duty) == ask.actor,
            "not-entrusted",
            duty=named(duty),
        )

    return check


def once_a_turn(duty: Duty) -> Check:
    return lambda ask: unless(duty not in ask.view.base.done, "duty-done", duty=named(duty))


def do_duty(turn: Turn, duty: Duty) -> None:
    turn.game.base.done = list(dict.fromkeys([*turn.game.base.done, duty]))


def employ(turn: Turn, job: Post, skill: int, name: str) -> None:
    staff = turn.game.base.staff
    check_room(len(staff) + 1, MOST_STAFF, say("kind-staff"))
    called = free_name(turn, name or named(job), [one.name for one in staff])
    staff.append(Staffer(id=turn.new_id(), name=called, post=job, skill=skill))
    turn.tell(say("employed", staffer=staff_line(staff[-1])))


def _recruit_odds(ask: Ask) -> Odds:
    """The odds are the same for every post, so the bands are not repeated beside each."""
    return Odds(stat_odds(ask, Stat.EMPATHY).chance)


def _has_vacancy(ask: Ask) -> Text | None:
    """Checked before the roll, so that a refusal never throws a success away."""
    return unless(
        len(ask.view.base.staff) < MOST_STAFF, "over-limit", what=say("kind-staff"), limit=MOST_STAFF
    )


@move(
    during=at_base,
    checks=[_is_delegate_for(Duty.RECRUIT), once_a_turn(Duty.RECRUIT), in_control, _has_vacancy],
    odds=_recruit_odds,
    group="command",
)
def recruit(turn: Turn, me: Operative, job: Post, insight: Insight = False, name: ShortName = "") -> None:
    turn.title(say("recruits", name=me.name, job=named(job)))
    do_duty(turn, Duty.RECRUIT)
    band = roll(turn, me, Stat.EMPATHY, "recruit-result", insight)
    if band.success:
        employ(turn, job, RECRUITS[band], name)


@move(during=at_base, checks=[_is_delegate_for(Duty.RECRUIT), in_control], group="command")
def hire(turn: Turn, me: Operative, job: Post, name: ShortName = "") -> None:
    turn.title(say("hires", name=me.name))
    employ(turn, job, LOW_GRADE, name)


def _is_commander(ask: Ask) -> Text | None:
    """The deputy stands in only for a Commander who cannot."""
    base = ask.view.base
    commander = ask.view.operatives.get(base.commander)
    return unless(
        ask.actor == (commander.id if commander and commander.able else base.deputy), "analyse-only"
    )


@move(
    during=at_base,
    checks=[in_control, _is_commander, once_a_turn(Duty.ANALYSE)],
    odds=odds_on(Stat.MIND),
    group="command",
)
def analyse(turn: Turn, me: Operative, problem: Remark, insight: Insight = False) -> None:
    turn.title(say("makes-move", name=me.name, move=say("move-analyse")))
    turn.tell(problem)
    do_duty(turn, Duty.ANALYSE)
    band = roll(turn, me, Stat.MIND, "analyse-result", insight)
    ask_about_move(turn, me, "analyse", band, problem)


def _has_accountant(ask: Ask) -> Text | None:
    return unless(any(one.post is Post.ACCOUNTANT for one in ask.view.base.staff), "no-accountant")


def _goods(ask: Ask) -> Iterator[Option]:
    return (
        Option(
            lot.id, say("lot", name=lot.name, count=lot.count), lot, say("worth", value=lot.value * lot.count)
        )
        for lot in ask.view.base.goods
    )


@move(
    during=at_base,
    checks=[_is_delegate_for(Duty.MARKET), once_a_turn(Duty.MARKET), in_control, _has_accountant],
    odds=odds_on(Stat.EMPATHY),
    group="command",
)
def grey_market(
    turn: Turn,
    me: Operative,
    goods: Annotated[list[Goods], Pick(_goods, many=True, empty=say("no-goods"))],
    insight: Insight = False,
) -> None:
    turn.title(say("makes-move", name=me.name, move=say("move-grey-market")))
    turn.tell(listed([goods_line(lot) for lot in goods]))
    do_duty(turn, Duty.MARKET)
    band = roll(turn, me, Stat.EMPATHY, "market-result", insight)
    if band.success:
        for lot in goods:
            turn.game.base.goods.remove(lot)
        worth = sum(lot.value * lot.count for lot in goods)
        post(turn, worth * QUARTERS_PAID[band] // 4, Account.MARKET, say("reason-market"))
