"""The Council: the month's report, funding, bonuses, fines and tasks."""

from enum import StrEnum, auto
from typing import Annotated

from bot.api import (
    By,
    Chart,
    Heading,
    Label,
    Number,
    Option,
    Pick,
    Text,
    at_base,
    check_room,
    move,
    named,
    say,
)
from plugins.ufo.display.base_board import ledger_page, task_line
from plugins.ufo.rules.base.ledger import post
from plugins.ufo.rules.core.experience import gain_xp
from plugins.ufo.rules.core.pickers import Name, options
from plugins.ufo.rules.core.rulings import Ruling
from plugins.ufo.state.base import MOST_RESOURCES, MOST_TASKS, Account, Ledger, Task
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn

Sum = Annotated[int, Number(0, MOST_RESOURCES)]


def hold_council(turn: Turn) -> None:
    """The Council is turn 0 of the new month, and takes no time."""
    base, ledger = turn.game.base, turn.game.base.ledger
    turn.show(Heading(say("council-title", month=base.month)))
    if turn.table.bot_is_gm:
        _close_unfinished_tasks(turn)
    turn.tell(say("council-record", won=ledger.won, lost=ledger.lost, projects=ledger.projects))
    for block in ledger_page(base):
        turn.show(block)
    turn.show(Chart(ledger.balances))
    turn.tell(say("council-chart"))
    turn.ask(Ruling(question=say("ruling-council", month=base.month), number=ledger.won - ledger.lost))
    base.month, base.turn, base.ledger = base.month + 1, 0, Ledger(opening=base.resources)
    turn.show(Heading(say("month-begins", month=base.month)))
    post(turn, base.funding, Account.FUNDING, say("reason-funding"))
    for task in base.tasks:
        turn.tell(task_line(base, task))


class Award(StrEnum):
    BONUS = auto()
    FINE = auto()


def _pay_award(turn: Turn, award: Award, amount: int, reason: Label) -> None:
    """A fine takes no more than the base has."""
    paid = amount if award is Award.BONUS else -min(amount, turn.game.base.resources)
    post(turn, paid, Account.COUNCIL, reason)
    if abs(paid) < amount:
        turn.tell(say("fine-unpaid", rest=amount + paid))


@move(by=By.GM, during=at_base, group="run")
def council_award(
    turn: Turn, award: Award, amount: Annotated[int, Number(1, MOST_RESOURCES)], reason: Name = ""
) -> None:
    turn.title(named(award))
    _pay_award(turn, award, amount, reason or named(award))


def _xp_recipients(ask: Ask) -> list[Option]:
    living = ask.view.living
    singly = [Option(one.id, one.name, [one]) for one in living]
    return [Option("all", say("everyone"), living), *singly] if living else []


@move(by=By.GM, during=at_base, group="run")
def council_xp(
    turn: Turn, operative: Annotated[list[Operative], Pick(_xp_recipients, empty=say("no-operatives"))]
) -> None:
    turn.title(say("move-council-xp"))
    for one in operative:
        gain_xp(turn, one, say("xp-council"))


@move(by=By.GM, during=at_base, group="run")
def add_task(turn: Turn, name: Name, reward: Sum = 0, fine: Sum = 0) -> None:
    tasks = turn.game.base.tasks
    check_room(len(tasks) + 1, MOST_TASKS, say("kind-tasks"))
    tasks.append(Task(id=turn.new_id(), name=name, reward=reward, fine=fine))
    turn.title(say("task-set"))
    turn.tell(task_line(turn.game.base, tasks[-1]))


class TaskEnd(StrEnum):
    DONE = auto()
    FAILED = auto()


@move(by=By.GM, during=at_base, group="run")
def close_task(
    turn: Turn,
    task: Annotated[Task, Pick(lambda ask: options(ask.view.base.tasks), empty=say("no-tasks"))],
    outcome: TaskEnd,
) -> None:
    turn.title(_closed(task, outcome))
    _pay_for_task(turn, task, outcome)


def _closed(task: Task, outcome: TaskEnd) -> Text:
    return say("task-closed", name=task.name, outcome=named(outcome))


def fulfil_tasks(turn: Turn, project: str) -> None:
    """For a project that has just been finished. A human GM judges tasks themselves."""
    for task in [task for task in turn.game.base.tasks if turn.table.bot_is_gm and task.project == project]:
        turn.tell(_closed(task, TaskEnd.DONE))
        _pay_for_task(turn, task, TaskEnd.DONE)


def _close_unfinished_tasks(turn: Turn) -> None:
    """A task that no project could have fulfilled costs nothing."""
    base = turn.game.base
    for task in list(base.tasks):
        if any(project.id == task.project for project in base.projects):
            turn.tell(_closed(task, TaskEnd.FAILED))
            _pay_for_task(turn, task, TaskEnd.FAILED)
        else:
            base.tasks.remove(task)
            turn.tell(say("task-lapses", name=task.name))


def _pay_for_task(turn: Turn, task: Task, outcome: TaskEnd) -> None:
    turn.game.base.tasks.remove(task)
    if outcome is TaskEnd.DONE:
        _pay_award(turn, Award.BONUS, task.reward, task.name)
    else:
        _pay_award(turn, Award.FINE, task.fine, task.name)
