"""What the objectives ask of a unit, for a policy to pursue or to deny."""

from dataclasses import dataclass, field

from bot.kit.missions.hooks import AnyHooks
from bot.kit.missions.parts import ObjectiveKind
from bot.kit.missions.state import Goals, MissionView, Site
from bot.kit.missions.tasks import tasks_for


@dataclass(slots=True)
class Aims:
    """Main objectives come before optional ones. A unit that is named here may be out of sight, or dead."""

    go_to: list[Site] = field(default_factory=list)
    """With none, the way to win is to find the enemy and fight."""
    attack: list[str] = field(default_factory=list)
    spare: list[str] = field(default_factory=list)
    """Wanted alive."""
    protect: list[str] = field(default_factory=list)
    task: str | None = None
    """What to give the move `objective` as its `task`, if one can be done from where the unit stands."""
    is_urgent: bool = False
    """The unit carries something, or is to escape, so that getting there matters more than fighting."""


def squad_aims(rules: AnyHooks, view: MissionView, unit: str) -> Aims:
    """From the public view."""
    goals, aims = view.goals or Goals(), Aims()
    tasks = [(task, why_not) for task, why_not in tasks_for(rules, view, unit) if not task.is_handover]
    aims.task = next((task.id for task, why_not in tasks if not why_not), None)
    for id, goal in sorted(goals.open.items(), key=lambda pair: (pair[1].carrier != unit, pair[1].optional)):
        targets = goals.groups.get(goal.target or "", [])
        aims.protect += goals.groups.get(goal.protect or "", [])
        if goal.carrier == unit:
            aims.is_urgent = True
        elif goal.carrier:
            aims.protect.append(goal.carrier)
        if goal.kind is ObjectiveKind.DESTROY:
            aims.attack += targets
        elif goal.kind is ObjectiveKind.ESCORT:
            aims.protect += targets
        elif goal.kind is ObjectiveKind.CAPTURE:
            aims.spare += targets
            aims.go_to += (task.site for task, _ in tasks if task.goal == id)
        site = goals.next_site(goal, rules.reach)
        if site and (goal.kind is not ObjectiveKind.EXTRACT or goals.is_time_to_extract):
            aims.go_to.append(site)
    return aims


def enemy_aims(view: MissionView, unit: str) -> Aims:
    """From the enemy's view. It names only the plan's places, so it tells nobody's position."""
    goals, aims = view.goals or Goals(), Aims()
    for goal in sorted(goals.open.values(), key=lambda goal: goal.optional):
        targets = goals.groups.get(goal.target or "", [])
        aims.attack += goals.groups.get(goal.protect or "", [])
        aims.attack += [goal.carrier] if goal.carrier else []
        (aims.attack if goal.kind is ObjectiveKind.ESCORT else aims.protect).extend(targets)
        if goal.escape and unit in targets:
            aims.go_to.insert(0, goals.sites[goal.escape])
            aims.is_urgent = True
        place = goal.place if goal.place and goal.carried_at is None else goal.to
        if place and (goal.kind is not ObjectiveKind.EXTRACT or goals.is_time_to_extract):
            aims.go_to.append(goals.sites[place])
    return aims
