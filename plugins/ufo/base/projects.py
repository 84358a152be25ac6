"""Projects and repairs: asking for them, approving them, helping them along, and finishing them."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

from bot.engine.moves import By, move
from bot.engine.params import Odds, Option, Pick
from bot.engine.text import Text, named, say
from plugins.ufo.base.board import terms_of
from plugins.ufo.base.command import commands, in_command
from plugins.ufo.base.jobs import can_work, do_job
from plugins.ufo.base.ledger import cannot_pay, post
from plugins.ufo.options import SpendingOrder
from plugins.ufo.picks import at_base, option, unless
from plugins.ufo.rolls import stat_odds
from plugins.ufo.rulings import About, ask_gm
from plugins.ufo.state.base import Account, Base, Department, Project, Stage
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Game, Look, Play
from plugins.ufo.state.kit import Kit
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
REPAIR_TURNS = 2
REMEMBERED = 30


class Saving(StrEnum):
    TIME = auto()
    COST = auto()


class Request(About):
    """A request to spend. Left unanswered, it stays on the board."""

    public = True
    project: str

    def default(self, turn: Play) -> None:
        approve_by_order(turn, _asked(turn.game.base, self))


def _asked(base: Base, request: Request) -> Project:
    return next(project for project in base.projects if project.id == request.project)


def approve_by_order(turn: Play, project: Project) -> None:
    base = turn.game.base
    if turn.table.order(base.commander, SpendingOrder) is SpendingOrder.APPROVE and not cannot_pay(
        base, project.cost
    ):
        _begin(turn, project)


def close_request(turn: Play, project: Project) -> None:
    for request in turn.waiting(Request):
        if request.project == project.id:
            turn.withdraw(request)


def _begin(turn: Play, project: Project) -> None:
    close_request(turn, project)
    project.stage = Stage.RUNNING
    turn.tell(say("project-begins", name=project.name, turns=project.left))
    post(turn, -project.cost, Account.PROJECTS, project.name)


def put_forward(turn: Play, project: Project) -> None:
    """What costs nothing needs nobody's approval."""
    if not project.cost:
        _begin(turn, project)
        return
    project.stage = Stage.PROPOSED
    commander = turn.game.base.commander
    question = say("spending-request", name=project.name, cost=project.cost)
    turn.tell(question)
    ask_gm(turn, Request(question=question, owner=commander or None, subject=commander, project=project.id))


def _ideas(ask: Look) -> Iterator[Option]:
    return (option(one, note=terms_of(one)) for one in ask.view.base.projects if one.stage is Stage.IDEA)


@move(during=at_base, group="work")
def propose(
    turn: Play, me: Operative, project: Annotated[Project, Pick(_ideas, empty=say("no-ideas"))]
) -> None:
    base = turn.game.base
    turn.title(say("proposes", name=me.name))
    if commands(base, me.id) and not cannot_pay(base, project.cost):
        _begin(turn, project)
    else:
        put_forward(turn, project)


def _unapproved(ask: Look) -> Iterator[Option]:
    base = ask.view.base
    for stage in (Stage.PROPOSED, Stage.IDEA):
        for project in base.projects:
            if project.stage is stage:
                terms = terms_of(project)
                note = (
                    say("joined", first=say("requested"), second=terms) if stage is Stage.PROPOSED else terms
                )
                yield option(project, cannot_pay(base, project.cost), note)


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command", button=True)
def approve(turn: Play, project: Annotated[Project, Pick(_unapproved, empty=say("no-ideas"))]) -> None:
    turn.title(say("project-approved"))
    _begin(turn, project)


def _proposed(ask: Look) -> Iterator[Option]:
    return (option(one, note=terms_of(one)) for one in ask.view.base.projects if one.stage is Stage.PROPOSED)


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command")
def shelve(turn: Play, project: Annotated[Project, Pick(_proposed, empty=say("no-requests"))]) -> None:
    close_request(turn, project)
    project.stage = Stage.IDEA
    turn.title(say("project-shelved", name=project.name))


def _still_commands(ask: Look) -> Text | None:
    return in_command(ask) or cannot_pay(ask.view.base, _asked(ask.view.base, ask.prompt).cost)


@move(checks=[_still_commands])
def grant_request(turn: Play, request: Request) -> None:
    approve(turn, _asked(turn.game.base, request))


@move(checks=[in_command])
def refuse_request(turn: Play, request: Request) -> None:
    shelve(turn, _asked(turn.game.base, request))


def _turns_saved(project: Project, marks: int) -> int:
    return min(marks, project.left - 1)


def _refund(project: Project, marks: int) -> int:
    return max(0, min(project.cost * marks // 10, project.cost // 2 - project.refunded))


def can_save(project: Project, saving: Saving) -> bool:
    return (_turns_saved if saving is Saving.TIME else _refund)(project, 2) > 0


def _running(ask: Look) -> Iterator[Option]:
    for project in ask.view.base.projects:
        if project.stage is Stage.RUNNING:
            why_not = unless(any(can_save(project, s) for s in Saving), "nothing-to-save", name=project.name)
            stat = say("rolls-stat", stat=named(STATS[project.department]))
            yield option(
                project, why_not, say("joined", first=stat, second=say("turns-left", turns=project.left))
            )


def _savings(ask: Look) -> Iterator[Option]:
    project = ask.args["project"]
    for saving, saved in ((Saving.TIME, _turns_saved), (Saving.COST, _refund)):
        note = say(f"saves-{saving}", strong=saved(project, 2), weak=saved(project, 1))
        why_not = unless(can_save(project, saving), f"no-{saving}-to-save")
        yield Option(saving.value, named(saving), saving, note, why_not)


def _odds(ask: Look) -> Odds:
    return stat_odds(ask, STATS[ask.args["project"].department])


@move(during=at_base, checks=[can_work], odds=_odds, group="work", button=True)
def work(
    turn: Play,
    me: Operative,
    project: Annotated[Project, Pick(_running, empty=say("no-projects"))],
    saving: Annotated[Saving, Pick(_savings)],
) -> None:
    turn.title(say("works-on", name=me.name, project=project.name))
    marks = do_job(turn, me, project.name, STATS[project.department], "work-result")
    if saving is Saving.TIME and (saved := _turns_saved(project, marks)):
        project.progress += saved
        turn.tell(say("time-saved", saved=saved, left=project.left))
    elif saving is Saving.COST and (refund := _refund(project, marks)):
        project.refunded += refund
        post(turn, refund, Account.PROJECTS, say("reason-saving", project=project.name))
    elif marks:
        turn.tell(say("saving-too-small"))


def _broken(game: Game) -> dict[str, tuple[Kit, Text]]:
    owners = (*game.operatives.values(), *game.squads.values())
    return {
        kit.id: (kit, say("repair-of", thing=kit.name, owner=owner.name))
        for owner in owners
        for kit in (owner.kit if isinstance(owner, Operative) else owner.weapons)
        if kit.broken
    }


def file_repairs(turn: Play) -> None:
    """Keep one repair on the books for each broken thing, and none for anything else."""
    base, broken = turn.game.base, _broken(turn.game)
    for project in [project for project in base.projects if project.repairs]:
        if broken.pop(project.repairs, None) is None:
            close_request(turn, project)
            base.projects.remove(project)
    for id, (kit, name) in broken.items():
        repair = Project(
            id=turn.new_id(),
            name=name,
            department=Department.REPAIR,
            cost=kit.repair_cost,
            turns=REPAIR_TURNS,
            repairs=id,
        )
        base.projects.append(repair)
        put_forward(turn, repair)


def advance_projects(turn: Play) -> bool:
    """True if one is finished."""
    base = turn.game.base
    for project in base.projects:
        project.progress += project.stage is Stage.RUNNING
    done = [project for project in base.projects if project.left <= 0]
    for project in done:
        base.projects.remove(project)
        turn.tell(say("project-done", name=project.name))
        if project.repairs:
            _broken(turn.game)[project.repairs][0].broken = False
            continue
        base.finished = [*base.finished, project.name][-REMEMBERED:]
        base.ledger.projects += 1
        base.funding += project.funding
        if project.result:
            turn.tell(project.result)
        if project.funding:
            turn.tell(say("funding-rises", funding=base.funding))
    return bool(done)
