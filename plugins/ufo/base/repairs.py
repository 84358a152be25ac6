"""Broken kit, which the base mends as a project."""

from bot.api import say
from plugins.ufo.base.projects import close_request, put_forward
from plugins.ufo.state.base import Department, Project
from plugins.ufo.state.game import Play

REPAIR_TURNS = 2


def file_repairs(turn: Play) -> None:
    """Keep one repair on the books for each broken thing, and none for anything else."""
    base, broken = turn.game.base, turn.game.broken_kit
    for project in [project for project in base.projects if project.repairs]:
        if broken.pop(project.repairs, None) is None:
            close_request(turn, project)
            base.projects.remove(project)
    for id, (owner, kit) in broken.items():
        repair = Project(
            id=turn.new_id(),
            name=say("repair-of", thing=kit.name, owner=owner.name),
            department=Department.REPAIR,
            cost=kit.repair_cost,
            turns=REPAIR_TURNS,
            repairs=id,
        )
        base.projects.append(repair)
        put_forward(turn, repair)
