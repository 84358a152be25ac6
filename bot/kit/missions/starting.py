"""Starting a mission from its plan."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.engine.moves.params import Option
from bot.engine.play.turn import Turn
from bot.engine.text.labels import joined, say
from bot.kit.missions.display import goal_line, goal_name
from bot.kit.missions.forces import call_up_reserves
from bot.kit.missions.hooks import Situation
from bot.kit.missions.objectives import publish
from bot.kit.missions.plan import MissionPlan
from bot.kit.missions.state import Goal, Site


def plan_options(plans: Mapping[str, MissionPlan], played: Sequence[str] = ()) -> list[Option]:
    """Each with the main objectives that it starts with. The longest unplayed comes first."""
    options, order = [], {id: at for at, id in enumerate(played)}
    for id, plan in sorted(plans.items(), key=lambda pair: order.get(pair[0], -1)):
        later = {trigger.add_objective for trigger in plan.triggers}
        known = (each for key, each in plan.objectives.items() if not (each.optional or key in later))
        main = [goal_name(each, plan.places) for each in known] or [say("goal-destroy-all")]
        options.append(
            Option(id, plan.name, note=joined(say("plan-played") if id in played else None, *main))
        )
    return options


def begin_mission(turn: Turn[Any], plan: MissionPlan, squad: int) -> None:
    """Brief the table, set the objectives, and bring in the forces that a `squad` of this size faces.

    The ruleset has made its mission and titled the card. It deploys the squad before or after this.
    """
    now = Situation(turn)
    goals, script = now.goals, now.script
    if id := now.mission.plan:
        turn.game.played = [*(other for other in turn.game.played if other != id), id]
    turn.game.missions_begun += 1
    turn.begin()
    if plan.briefing:
        turn.tell(say("briefing", text=plan.briefing))
    now.mission.briefing = plan.briefing
    goals.round, goals.last_round = 1, plan.rounds
    for id, place in plan.places.items():
        radius = now.rules.reach if place.radius is None else place.radius
        script.sites[id] = Site(name=place.name, at=plan.read_position(place.at), radius=radius)
    script.triggers = [trigger.model_copy() for trigger in plan.triggers]
    added_later = {trigger.add_objective for trigger in plan.triggers}
    for id, objective in plan.objectives.items():
        goal = Goal(**dict(objective), needed=objective.rounds or 0)
        if goal.secret:
            script.secret[id] = goal
        elif id in added_later:
            script.later[id] = goal
        else:
            publish(now, id, goal)
    for goal in goals.objectives.values():
        turn.tell(goal_line(now.rules, goals, goal, {}))
    script.squad = squad
    script.reserves = [force.model_dump_json(exclude_defaults=True) for force in plan.forces]
    call_up_reserves(now)
