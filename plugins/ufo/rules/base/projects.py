"""Projects: asking for them, approving them, and finishing them."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, Option, Pick, Text, at_base, joined, move, say
from plugins.ufo.display.base_board import terms_of
from plugins.ufo.rules.base.command import commands, in_command
from plugins.ufo.rules.base.council import fulfil_tasks
from plugins.ufo.rules.base.ledger import post, why_cannot_pay
from plugins.ufo.rules.core.pickers import option
from plugins.ufo.rules.core.rulings import OperativePrompt
from plugins.ufo.state.base import MOST_REMEMBERED, Account, Base, Project, Stage
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.options import SpendingOrder


class Request(OperativePrompt):
    """A request to spend. Left unanswered, it stays on the board."""

    tag = "Request"
    public = True
    project: str

    def default(self, turn: Turn) -> None:
        approve_by_order(turn, _asked(turn.game.base, self))


def _asked(base: Base, request: Request) -> Project:
    return next(project for project in base.projects if project.id == request.project)


def approve_by_order(turn: Turn, project: Project) -> None:
    base = turn.game.base
    commander = turn.game.operatives.get(base.commander)
    if commander is None or commander.out_of_control or why_cannot_pay(base, project.cost):
        return
    if turn.table.order(commander.id, SpendingOrder) is SpendingOrder.APPROVE:
        _begin(turn, project)


def close_request(turn: Turn, project: Project) -> None:
    turn.withdraw_all(Request, project=project.id)


def readdress_requests(turn: Turn) -> None:
    """Hand open requests to whoever is the Commander now."""
    commander = turn.game.base.commander
    for request in turn.waiting(Request):
        if request.subject != commander:
            turn.withdraw(request)
            turn.ask(request.model_copy(update={"id": "", "owner": commander or None, "subject": commander}))


def _begin(turn: Turn, project: Project) -> None:
    close_request(turn, project)
    project.stage = Stage.RUNNING
    turn.tell(say("project-begins", name=project.name, turns=project.left))
    post(turn, -project.cost, Account.PROJECTS, project.name)


def request_approval(turn: Turn, project: Project) -> None:
    """Ask the Commander to approve a project. One that costs nothing begins at once."""
    if not project.cost:
        _begin(turn, project)
        return
    project.stage = Stage.PROPOSED
    commander = turn.game.base.commander
    question = say("spending-request", name=project.name, cost=project.cost)
    turn.tell(question)
    turn.ask(Request(question=question, owner=commander or None, subject=commander, project=project.id))


def _ideas(ask: Ask) -> Iterator[Option]:
    return (option(one, note=terms_of(one)) for one in ask.view.base.projects if one.stage is Stage.IDEA)


@move(during=at_base, group="work")
def propose(
    turn: Turn, me: Operative, project: Annotated[Project, Pick(_ideas, empty=say("no-ideas"))]
) -> None:
    base = turn.game.base
    if commands(base, me.id) and not me.out_of_control and not why_cannot_pay(base, project.cost):
        approve(turn, project)
    else:
        turn.title(say("proposes", name=me.name))
        request_approval(turn, project)


def _unapproved(ask: Ask) -> Iterator[Option]:
    base = ask.view.base
    for stage in (Stage.PROPOSED, Stage.IDEA):
        for project in base.projects:
            if project.stage is stage:
                terms = terms_of(project)
                note = joined(say("requested"), terms) if stage is Stage.PROPOSED else terms
                yield option(project, why_cannot_pay(base, project.cost), note)


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command", button=True)
def approve(turn: Turn, project: Annotated[Project, Pick(_unapproved, empty=say("no-ideas"))]) -> None:
    turn.title(say("project-approved"))
    _begin(turn, project)


def _proposed(ask: Ask) -> Iterator[Option]:
    return (option(one, note=terms_of(one)) for one in ask.view.base.projects if one.stage is Stage.PROPOSED)


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command")
def shelve(turn: Turn, project: Annotated[Project, Pick(_proposed, empty=say("no-requests"))]) -> None:
    close_request(turn, project)
    project.stage = Stage.IDEA
    turn.title(say("project-shelved", name=project.name))


def _still_commands(ask: Ask) -> Text | None:
    return in_command(ask) or why_cannot_pay(ask.view.base, _asked(ask.view.base, ask.prompt).cost)


@move(checks=[_still_commands])
def grant_request(turn: Turn, request: Request) -> None:
    approve(turn, _asked(turn.game.base, request))


@move(checks=[in_command])
def refuse_request(turn: Turn, request: Request) -> None:
    shelve(turn, _asked(turn.game.base, request))


def advance_projects(turn: Turn) -> bool:
    """True if one is finished."""
    base = turn.game.base
    for project in base.projects:
        project.progress += project.stage is Stage.RUNNING
    done = [project for project in base.projects if project.left <= 0]
    for project in done:
        base.projects.remove(project)
        turn.tell(say("project-done", name=project.name))
        if project.repairs:
            turn.game.broken_equipment[project.repairs][1].broken = False
            continue
        base.finished = [*base.finished, project.name][-MOST_REMEMBERED:]
        base.ledger.projects += 1
        base.funding += project.funding
        for operative in turn.game.operatives.values():
            operative.armour = max(operative.armour, project.armour)
        if project.result:
            turn.tell(project.result)
        if project.funding:
            turn.tell(say("funding-rises", funding=base.funding))
        fulfil_tasks(turn, project.id)
    return bool(done)
