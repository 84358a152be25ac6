"""The base's projects, staff, goods, tasks and squads, as a content file has them."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from bot.api import fault, look_up, named, say
from plugins.ufo.rules.base.barracks import LEADS_UP_TO
from plugins.ufo.rules.base.projects import close_request
from plugins.ufo.state import base
from plugins.ufo.state.base import Project, ProjectTemplate, Stage
from plugins.ufo.state.content import ContentFile, SquadTemplate
from plugins.ufo.state.equipment import WeaponTemplate
from plugins.ufo.state.fighters import Squad
from plugins.ufo.state.game import Game, Turn

M = TypeVar("M", bound=BaseModel)

_KINDS: dict[str, tuple[type[BaseModel], type[BaseModel]]] = {
    "projects": (ProjectTemplate, Project),
    "staff": (base.StaffTemplate, base.Staffer),
    "goods": (base.GoodsTemplate, base.Goods),
    "tasks": (base.TaskTemplate, base.Task),
}
_RESERVED = ("all", "base")
"""These stand beside squads in the roster and among the sheets."""


def _in_file(id: str) -> str:
    """Without the mark that begins an id made in play."""
    return id.removeprefix("~")


def _held(game: Game, kind: str) -> dict[str, Any]:
    """A repair belongs to its broken thing, and is not content."""
    things = game.squads.values() if kind == "squads" else getattr(game.base, kind)
    return {_in_file(one.id): one for one in things if not (isinstance(one, Project) and one.repairs)}


def _as_template(template: type[M], thing: BaseModel) -> M:
    return template.model_construct(**{field: getattr(thing, field) for field in template.model_fields})


def holdings_of(game: Game) -> dict[str, Any]:
    found: dict[str, Mapping[str, BaseModel]] = {
        kind: {id: _as_template(template, one) for id, one in _held(game, kind).items()}
        for kind, (template, _) in _KINDS.items()
    }
    squads = {id: _squad_template(game, squad) for id, squad in _held(game, "squads").items()}
    return found | {"squads": squads}


def _squad_template(game: Game, squad: Squad) -> SquadTemplate:
    return SquadTemplate.model_construct(
        name=squad.name,
        headcount=squad.headcount,
        leader=next((_in_file(one.id) for one in game.base.staff if one.id == squad.leader), None),
        weapon=_as_template(WeaponTemplate, squad.weapons[0]) if squad.weapons else None,
    )


def add_holdings(turn: Turn, content: ContentFile) -> None:
    """What is there already keeps its progress, its tracks and its training."""
    game = turn.game
    projects = _held(game, "projects")
    for id, terms in content.projects.items():
        if id in projects:
            _check_terms(turn, id, projects[id], terms)
    for kind, (_, model) in _KINDS.items():
        held = _held(game, kind)
        for id, template in getattr(content, kind).items():
            if id in held:
                for field, value in template:
                    setattr(held[id], field, value)
            else:
                getattr(game.base, kind).append(model(id=id, **dict(template)))
    for id, template in content.squads.items():
        _add_squad(turn, id, template)


def tell_of_holdings(turn: Turn, before: dict[str, Any]) -> None:
    """The base is on the public board, so a change to it has a card."""
    lines = [
        say("pair", name=say(f"kind-{kind}"), value=names)
        for kind, things in holdings_of(turn.game).items()
        if (names := [thing.name for id, thing in things.items() if thing != before[kind].get(id)])
    ]
    if lines:
        turn.title(say("content-base-changed"))
    for line in lines:
        turn.tell(line)


def _check_terms(turn: Turn, id: str, project: Project, terms: ProjectTemplate) -> None:
    if project.stage is Stage.RUNNING and terms.cost != project.cost:
        raise fault(["projects", id, "cost"], say("content-paid-for", cost=project.cost))
    if terms.turns <= project.progress:
        raise fault(["projects", id, "turns"], say("content-turns-done", turns=project.progress))
    if project.stage is Stage.PROPOSED and (terms.name, terms.cost) != (project.name, project.cost):
        # The request quotes the old terms.
        close_request(turn, project)


def _add_squad(turn: Turn, id: str, template: SquadTemplate) -> None:
    game = turn.game
    if id in _RESERVED:
        raise fault(["squads", id], say("content-reserved-id"))
    squad = _held(game, "squads").get(id) or Squad(id=id, name=template.name)
    if squad.deployed:
        raise fault(["squads", id], say("content-squad-away"))
    game.squads[squad.id] = squad
    if template.weapon != _squad_template(game, squad).weapon:
        squad.weapons = [template.weapon.issued(turn.new_id())] if template.weapon else []
    squad.name, squad.headcount = template.name, template.headcount
    if template.leader:
        place = ["squads", id, "leader"]
        officer = look_up(_held(game, "staff"), template.leader, place)
        most = LEADS_UP_TO.get(officer.post)
        if most is None or most.rank < squad.size.rank:
            raise fault(place, say("rank-too-low", name=officer.name, size=named(squad.size)))
        squad.leader = officer.id
