"""Overtime and rest."""

from bot.api import Label, Text, at_base, move, say
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.rolls import roll
from plugins.ufo.rules.core.tracks import change_stress
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn, View, actor
from plugins.ufo.state.terms import Band, Stat

RESTS_FROM = 2
"""Below this Stress nobody can take a job, and rest does not help."""
MARKS = {Band.STRONG: 2, Band.WEAK: 1, Band.MISS: 0}
"""What a job earns: turns saved, tenths of a cost, training marks, or the bonus to the night watch."""


def why_cannot_serve(me: Operative) -> Text | None:
    return unless(not me.stay, "in-infirmary", name=me.name) or unless(me.able, "unfit", name=me.name)


def why_cannot_work(me: Operative) -> Text | None:
    return (
        why_cannot_serve(me)
        or unless(me.day.job is None, "has-worked", name=me.name)
        or unless(me.stress >= RESTS_FROM, "too-tired", name=me.name)
    )


def can_work(ask: Ask) -> Text | None:
    return why_cannot_work(actor(ask))


def awaited(view: View) -> list[str]:
    return [one.id for one in view.living if not (one.day.resting or one.day.busy or why_cannot_work(one))]


def do_job(turn: Turn, me: Operative, job: Label, stat: Stat, outcomes: str, insight: bool) -> int:
    """Roll, pay for the overtime, and give the marks that it earned."""
    band = roll(turn, me, stat, outcomes, insight)
    pay_overtime(turn, me, job)
    return MARKS[band]


def pay_overtime(turn: Turn, me: Operative, job: Label) -> None:
    me.day.job = job
    change_stress(turn, me, -1)


def _may_rest(ask: Ask) -> Text | None:
    me = actor(ask)
    return unless(not me.day.busy, "has-worked", name=me.name) or unless(
        not me.day.resting, "is-resting", name=me.name
    )


@move(during=at_base, checks=[_may_rest], group="work", button=True, timely=True)
def rest(turn: Turn, me: Operative) -> None:
    me.day.resting = True
    turn.title(say("rests", name=me.name))
    if me.stress < RESTS_FROM:
        turn.tell(say("rest-is-no-use", least=RESTS_FROM))


def let_all_rest(turn: Turn) -> None:
    idle = (one for one in turn.game.operatives.values() if not one.day.busy)
    rested = [one for one in idle if RESTS_FROM <= one.stress < one.max_stress]
    for operative in rested:
        change_stress(turn, operative, 1)
    if rested:
        turn.tell(say("rested", names=[one.name for one in rested]))
