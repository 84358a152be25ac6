"""How the base and its ledger read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.api import Block, Heading, Label, Line, Text, Unit, bar, joined, listed, named, say, signed
from plugins.ufo.display.lines import goods_line, squad_line, staff_line, stay_line, unit_of
from plugins.ufo.state.base import Account, Base, Project, Stage, Task
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import View

LEDGER = Unit("base", say("books"), [])
"""The ledger is listed as a unit, so that it has a sheet of its own."""


def base_board(view: View, awaited: Sequence[str]) -> Iterator[Block]:
    base = view.base
    yield Line(say("base-resources", resources=base.resources, funding=base.funding))
    yield from _command(view, awaited)
    if view.living:
        yield Heading(say("base-operatives"))
        yield from map(_at_work, view.living)
    yield from _section("base-projects", list(_projects(base)))
    yield from _section("base-infirmary", [stay_line(one, view) for one in view.living if one.stay])
    yield from _section("base-staff", _in_rows([staff_line(one) for one in base.staff]))
    if view.squads:
        yield Heading(say("base-squads"))
    for squad in view.squads:
        is_fresh = (squad.health, squad.stress) == (squad.max_health, squad.max_stress)
        yield replace(unit_of(squad), tracks=[]) if is_fresh else unit_of(squad)
        yield Line(squad_line(view, squad))
    yield from _section("base-goods", _in_rows([goods_line(lot) for lot in base.goods]))
    yield from _section("base-tasks", [task_line(base, task) for task in base.tasks])


def _section(key: str, lines: Sequence[Label]) -> list[Block]:
    return [Heading(say(key)), *map(Line, lines)] if lines else []


def _in_rows(items: Sequence[Label]) -> list[Text]:
    """Join the items eight to a line, so that no line outgrows a message."""
    return [listed(items[at : at + 8]) for at in range(0, len(items), 8)]


def _command(view: View, awaited: Sequence[str]) -> Iterator[Line]:
    base = view.base
    posts = [(say("seat-commander"), base.commander), (say("seat-deputy"), base.deputy)]
    posts += ((named(duty), holder) for duty, holder in base.delegates.items())
    if view.living and not base.commander:
        yield Line(say("base-no-commander"))
    elif view.living and not awaited:
        yield Line(say("base-all-done"))
    if held := [say("pair", name=post, value=view.operatives[id].name) for post, id in posts if id]:
        yield Line(listed(held))


def _at_work(operative: Operative) -> Unit:
    day, unit = operative.day, unit_of(operative)
    doing = [
        *([say("doing-job", job=day.job)] if day.job else []),
        *([say("doing-medicine")] if day.tending else []),
        *([say("doing-rest")] if day.resting and not day.busy else []),
        *([say("doing-bed")] if operative.stay else []),
    ]
    return replace(unit, conditions=[*unit.conditions, *doing])


def _projects(base: Base) -> Iterator[Text]:
    staged: dict[Stage, list[Project]] = {s: [p for p in base.projects if p.stage is s] for s in Stage}
    yield from map(progress_line, staged[Stage.RUNNING])
    for one in staged[Stage.PROPOSED]:
        yield say("project-proposed", name=one.name, cost=one.cost)
    if staged[Stage.IDEA]:
        yield say("project-ideas", count=len(staged[Stage.IDEA]))


def progress_line(project: Project) -> Text:
    drawn, left = bar(project.progress, project.turns), say("turns-left", turns=project.left)
    return say(
        "project-running", name=project.name, department=named(project.department), bar=drawn, left=left
    )


def task_line(base: Base, task: Task) -> Label:
    how = (say("task-project", project=one.name) for one in base.projects if one.id == task.project)
    return joined(say("task-line", name=task.name, reward=task.reward, fine=task.fine), *how)


def ledger_page(base: Base) -> Iterator[Line]:
    ledger = base.ledger
    yield Line(say("ledger-opening", resources=ledger.opening))
    if earlier := sum(ledger.totals.values()) - sum(line.amount for line in ledger.lines):
        yield Line(say("ledger-earlier", amount=signed(earlier)))
    for line in ledger.lines:
        yield Line(say("ledger-line", turn=line.turn, amount=signed(line.amount), reason=line.reason))
    yield Line(say("ledger-closing", resources=base.resources))
    totals = ((named(account), ledger.totals.get(account)) for account in Account)
    if accounts := [say("rated", what=name, amount=signed(total)) for name, total in totals if total]:
        yield Line(say("ledger-totals", accounts=accounts))


def ledger_sheet(view: View) -> Iterator[Block]:
    base = view.base
    yield Heading(say("books-title", month=base.month))
    yield from ledger_page(base)
    ideas = [one for one in base.projects if one.stage is Stage.IDEA]
    yield from _section("books-ideas", [say("pair", name=one.name, value=terms_of(one)) for one in ideas])
    yield from _section("books-finished", _in_rows(base.finished))
    yield from _section("books-fallen", _in_rows(view.fallen))


def terms_of(project: Project) -> Text:
    return say("project-terms", department=named(project.department), cost=project.cost, turns=project.turns)
