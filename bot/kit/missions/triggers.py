"""Triggers: when this happens, do that."""

from bot.kit.missions.forces import reinforce, reveal
from bot.kit.missions.hooks import Situation
from bot.kit.missions.objectives import announce
from bot.kit.missions.parts import Trigger, When
from bot.kit.missions.state import GoalState


def fire_next(now: Situation) -> bool:
    """Fire the first trigger that is due, if any is."""
    for index, trigger in enumerate(now.script.triggers):
        if _is_due(now, trigger):
            del now.script.triggers[index]
            _fire(now, trigger)
            return True
    return False


def _is_due(now: Situation, trigger: Trigger) -> bool:
    match trigger.when:
        case When.ROUND:
            return now.goals.round >= (trigger.round or 0)
        case When.ENTER:
            return bool(now.at(trigger.place, now.active_squad))
        case When.DOOR:
            return now.rules.is_door_open(now.turn.game, now.script.sites[trigger.place or ""].at)
        case When.SIGHTING:
            ids = now.members(trigger.group) if trigger.group else now.script.enemies
            return any(id in now.units and not now.units[id].hidden for id in ids)
        case When.DEATH if trigger.group:
            return bool(now.members(trigger.group)) and not now.active(trigger.group)
        case When.DEATH:
            return len(now.active_enemies) < len(now.script.enemies)
        case When.OBJECTIVE | When.FAILURE:
            goal = (now.goals.objectives | now.script.secret).get(trigger.objective or "")
            wanted = GoalState.DONE if trigger.when is When.OBJECTIVE else GoalState.FAILED
            return goal is not None and goal.state is wanted


def _fire(now: Situation, trigger: Trigger) -> None:
    turn, script = now.turn, now.script
    if trigger.narrate:
        turn.tell(trigger.narrate)
    if trigger.narrate or trigger.terrain:
        turn.seal()
    for place, terrain in trigger.terrain.items():
        now.rules.change_terrain(turn, script.sites[place], terrain.strip().casefold())
        now.refresh()
    if trigger.reinforce:
        # Of several triggers for one group, the first to fire brings it.
        for other in script.triggers:
            if other.reinforce == trigger.reinforce:
                other.reinforce = None
        reinforce(now)
    reveal(now, now.active(trigger.reveal))
    if (id := trigger.add_objective) and (goal := script.later.pop(id, None) or script.secret.get(id)):
        announce(now, id, goal)
