"""Adding to the base, and changing or removing what it has."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, Number, Option, Pick, Value, at_base, check_room, move, say, values_of
from plugins.ufo.display.base_board import terms_of
from plugins.ufo.gm.values import Amount, change
from plugins.ufo.rules.base.council import Sum
from plugins.ufo.rules.base.duties import employ
from plugins.ufo.rules.base.ledger import post, stock
from plugins.ufo.rules.base.projects import close_request
from plugins.ufo.rules.core.pickers import Name, Remark, ShortName, option
from plugins.ufo.state.base import (
    MOST_PROJECTS,
    MOST_RESOURCES,
    MOST_TURNS,
    Account,
    Base,
    Department,
    Goods,
    Post,
    Project,
    Staffer,
    Task,
)
from plugins.ufo.state.fighters import Squad
from plugins.ufo.state.game import Ask, Turn

Holding = Project | Staffer | Goods | Task


@move(by=By.GM, during=at_base, group="run")
def add_project(
    turn: Turn,
    department: Department,
    name: Name,
    cost: Sum,
    turns: Annotated[int, Number(1, MOST_TURNS)],
    result: Remark = "",
    funding: Sum = 0,
) -> None:
    projects = turn.game.base.projects
    check_room(len(projects) + 1, MOST_PROJECTS, say("kind-projects"))
    project = Project(
        id=turn.new_id(),
        name=name,
        department=department,
        cost=cost,
        turns=turns,
        result=result,
        funding=funding,
    )
    projects.append(project)
    turn.title(say("project-added", name=name))
    turn.tell(terms_of(project))


@move(by=By.GM, during=at_base, group="run")
def add_staff(turn: Turn, job: Post, name: ShortName = "", skill: Annotated[int, Number(-3, 3)] = 1) -> None:
    turn.title(say("staff-added"))
    employ(turn, job, skill, name)


@move(by=By.GM, group="run")
def add_goods(turn: Turn, name: Name, worth: Sum, count: Annotated[int, Number(1, 999)] = 1) -> None:
    stock(turn, name, worth, count)
    turn.title(say("goods-added", goods=say("lot", name=name, count=count)))


@move(by=By.GM, group="edit")
def change_resources(
    turn: Turn, amount: Annotated[int, Number(-MOST_RESOURCES, MOST_RESOURCES)], reason: Name
) -> None:
    turn.title(say("gm-edits"))
    post(turn, amount, Account.OTHER, reason)


def _holdings(ask: Ask) -> Iterator[Option]:
    """Things of different kinds can have the same id."""
    for kind in ("projects", "staff", "goods", "tasks"):
        for one in getattr(ask.view.base, kind):
            yield Option(f"{kind[0]}.{one.id}", one.name, one, say(f"base-{kind}"))


def _values(ask: Ask) -> list[Option]:
    return [value.option() for value in values_of(ask.args["thing"])]


def _settable(ask: Ask) -> list[Option]:
    return [Option("base", say("the-base"), ask.view.base), *_holdings(ask)]


@move(by=By.GM, during=at_base, group="edit")
def set_base(
    turn: Turn,
    thing: Annotated[Base | Holding, Pick(_settable)],
    what: Annotated[Value, Pick(_values)],
    value: Amount,
) -> None:
    change(turn, say("the-base") if isinstance(thing, Base) else thing.name, what, value)
    if isinstance(thing, Project):
        # It quotes the old terms.
        close_request(turn, thing)


def _removable(ask: Ask) -> list[Option]:
    """A repair goes when the thing is mended or taken away."""
    repairs = {f"p.{one.id}" for one in ask.view.base.projects if one.repairs}
    squads = (option(one, note=say("base-squads")) for one in ask.view.squads)
    return [*(one for one in _holdings(ask) if one.id not in repairs), *squads]


@move(by=By.GM, during=at_base, group="edit")
def strike_out(turn: Turn, thing: Annotated[Holding | Squad, Pick(_removable)]) -> None:
    game, base = turn.game, turn.game.base
    turn.title(say("struck-out", name=thing.name))
    match thing:
        case Project():
            close_request(turn, thing)
            base.projects.remove(thing)
        case Staffer():
            base.staff.remove(thing)
            game.unseat_leader(thing.id)
        case Goods():
            base.goods.remove(thing)
        case Task():
            base.tasks.remove(thing)
        case Squad():
            del game.squads[thing.id]
