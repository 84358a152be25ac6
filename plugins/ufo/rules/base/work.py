"""Leading or assisting a project."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

from bot.api import Odds, Option, Pick, at_base, joined, move, named, say
from plugins.ufo.display.wording import rolls_stat
from plugins.ufo.rules.base.jobs import MARKS, can_work, do_job
from plugins.ufo.rules.base.ledger import post
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.pickers import option
from plugins.ufo.rules.core.rolls import SUCCESS, Insight, stat_odds
from plugins.ufo.state.base import Account, Department, Project, Stage
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn, actor
from plugins.ufo.state.terms import Stat

STATS = {
    Department.COMMUNICATIONS: Stat.PERCEPTION,
    Department.INTELLIGENCE: Stat.PERCEPTION,
    Department.ACCOUNTS: Stat.PERCEPTION,
    Department.SOLDIERS: Stat.STRENGTH,
    Department.LABORATORY: Stat.MIND,
    Department.ENGINEERING: Stat.MIND,
    Department.CONSTRUCTION: Stat.AGILITY,
    Department.REPAIR: Stat.AGILITY,
    Department.AIR_FORCE: Stat.AGILITY,
    Department.RECRUITMENT: Stat.EMPATHY,
    Department.RELATIONS: Stat.EMPATHY,
}
CREWS = (Department.CONSTRUCTION, Department.REPAIR)


class Saving(StrEnum):
    TIME = auto()
    COST = auto()


def _turns_saved(project: Project, marks: int) -> int:
    return min(marks, project.left - 1)


def _refund(project: Project, marks: int) -> int:
    return max(0, min(project.cost * marks // 10, project.cost // 2 - project.refunded))


def can_save(project: Project, saving: Saving) -> bool:
    return (_turns_saved if saving is Saving.TIME else _refund)(project, 2) > 0


def is_open_to(project: Project, worker: Operative) -> bool:
    """Anyone may help with construction and repair, and an operative with no department may work in any."""
    return project.department in CREWS or worker.department in (None, project.department)


def _running(ask: Ask) -> Iterator[Option]:
    for project in ask.view.base.projects:
        if project.stage is Stage.RUNNING:
            why_not = unless(
                is_open_to(project, actor(ask)), "not-your-department", department=named(project.department)
            ) or unless(any(can_save(project, s) for s in Saving), "nothing-to-save", name=project.name)
            stat = rolls_stat(STATS[project.department])
            yield option(project, why_not, joined(stat, say("turns-left", turns=project.left)))


def _savings(ask: Ask) -> Iterator[Option]:
    project = ask.args["project"]
    for saving, saved in ((Saving.TIME, _turns_saved), (Saving.COST, _refund)):
        note = say(f"saves-{saving}", strong=saved(project, 2), weak=saved(project, 1))
        why_not = unless(can_save(project, saving), f"no-{saving}-to-save")
        yield Option(saving.value, named(saving), saving, note, why_not)


def _odds(ask: Ask) -> Odds:
    """A 7–9 on a cheap project can save less than one Resource, which is nothing."""
    project = ask.args["project"]
    saved = _turns_saved if ask.args["saving"] is Saving.TIME else _refund
    return stat_odds(
        ask, STATS[project.department], [band for band in SUCCESS if saved(project, MARKS[band])]
    )


@move(during=at_base, checks=[can_work], odds=_odds, group="work", button=True)
def work(
    turn: Turn,
    me: Operative,
    project: Annotated[Project, Pick(_running, empty=say("no-projects"))],
    saving: Annotated[Saving, Pick(_savings)],
    insight: Insight = False,
) -> None:
    turn.title(say("works-on", name=me.name, project=project.name))
    work_on(turn, me, project, saving, insight)


def work_on(turn: Turn, me: Operative, project: Project, saving: Saving, insight: bool = False) -> None:
    marks = do_job(turn, me, project.name, STATS[project.department], "work-result", insight)
    if saving is Saving.TIME and (saved := _turns_saved(project, marks)):
        project.progress += saved
        turn.tell(say("time-saved", saved=saved, left=project.left))
    elif saving is Saving.COST and (refund := _refund(project, marks)):
        project.refunded += refund
        post(turn, refund, Account.PROJECTS, say("reason-saving", project=project.name))
    elif marks:
        turn.tell(say("saving-too-small"))
