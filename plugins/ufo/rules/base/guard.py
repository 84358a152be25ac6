"""Guard duty and the night watch."""

from enum import StrEnum, auto

from bot.api import Modifier, Odds, Roll, Text, at_base, move, say
from plugins.ufo.rules.base.command import commands
from plugins.ufo.rules.base.duties import do_duty, once_a_turn
from plugins.ufo.rules.base.jobs import can_work, do_job
from plugins.ufo.rules.core.rolls import Insight, stat_odds
from plugins.ufo.rules.core.rulings import Ruling
from plugins.ufo.state.base import Duty
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.terms import Stat

INCIDENT_AT = 4


class Watch(StrEnum):
    DRILL = auto()
    LEAD = auto()


_WATCH_STATS = {Watch.DRILL: Stat.EMPATHY, Watch.LEAD: Stat.PERCEPTION}


def _in_charge(ask: Ask) -> Text | None:
    """Until the Commander puts somebody in charge, anyone may be."""
    base = ask.view.base
    holder = ask.view.operatives.get(base.delegates.get(Duty.GUARD, ""))
    if holder is None or holder.id == ask.actor or commands(base, ask.actor):
        return None
    return say("guard-is-theirs", name=holder.name)


def _watch_odds(ask: Ask) -> Odds:
    return stat_odds(ask, _WATCH_STATS[ask.args["how"]])


@move(during=at_base, checks=[can_work, _in_charge, once_a_turn(Duty.GUARD)], odds=_watch_odds, group="work")
def guard_duty(turn: Turn, me: Operative, how: Watch, insight: Insight = False) -> None:
    turn.title(say(f"guards-{how}", name=me.name))
    do_duty(turn, Duty.GUARD)
    turn.game.base.watch = do_job(turn, me, say("duty-guard"), _WATCH_STATS[how], "guard-result", insight)


def keep_night_watch(turn: Turn) -> bool:
    """Only the GM sees the roll. True if there is an incident."""
    base = turn.game.base
    first, second = turn.dice.pool(2)
    total = first + second + base.watch
    incident = total <= INCIDENT_AT
    bonuses = [Modifier(say("duty-guard"), base.watch)] if base.watch else []
    outcome = say("night-incident" if incident else "night-quiet")
    turn.show(Roll(f"{first} + {second}", bonuses, total, outcome, say("night-watch")), "gm")
    # The GM is called on a quiet night too, or the call would tell the table of an incident.
    turn.call_gm()
    if incident:
        turn.ask(Ruling(question=say("ruling-incident", turn=base.turn), secret=True))
    return incident
