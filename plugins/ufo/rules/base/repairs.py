"""Broken kit, which the base mends as a project."""

from bot.api import say
from plugins.ufo.rules.base.projects import close_request, request_approval
from plugins.ufo.state.base import Department, Project
from plugins.ufo.state.game import Turn

REPAIR_TURNS = 2


def file_repairs(turn: Turn) -> None:
    """Keep one repair on the books for each broken thing, and none for anything else."""
    base, broken = turn.game.base, turn.game.broken_equipment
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
        request_approval(turn, repair)
