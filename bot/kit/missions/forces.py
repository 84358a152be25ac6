"""Bringing in the enemy as the squad grows or a trigger fires, and dealing with its last few."""

from bot.engine.text.labels import say
from bot.kit.difficulty import Difficulty
from bot.kit.missions.hooks import Combatant, Situation

_ROUT_SHARE = 4
"""The enemy flees once only one in this many is left."""
_QUIET_ROUNDS_TO_LOCATE = 2


def call_up_reserves(now: Situation) -> list[Combatant]:
    """Bring in each force that the squad is large enough for, and that no trigger holds back."""
    script, difficulty = now.script, now.turn.table.option(Difficulty)
    due, waiting = [], []
    for text in script.reserves:
        force = now.rules.force.model_validate_json(text)
        if force.comes_against(script.squad, difficulty) and not now.is_held_back(force.group):
            due.append(force)
        else:
            waiting.append(text)
    if not due:
        return []
    script.reserves = waiting
    arrivals = now.rules.bring_in(now.turn, due)
    for force, ids in zip(due, arrivals, strict=True):
        if force.group:
            script.groups.setdefault(force.group, []).extend(ids)
    now.refresh()
    return [now.units[id] for ids in arrivals for id in ids]


def reinforce(now: Situation) -> None:
    arrivals = call_up_reserves(now)
    if seen := [unit.name for unit in arrivals if not unit.hidden]:
        now.turn.tell(say("reinforcements", names=seen))
        now.turn.seal()
    if hidden := [unit.name for unit in arrivals if unit.hidden]:
        now.turn.tell(say("reinforcements-unseen", names=hidden), "gm")


def reveal(now: Situation, units: list[Combatant]) -> None:
    if hidden := [unit.id for unit in units if unit.hidden]:
        now.rules.reveal_units(now.turn, hidden)
        now.turn.seal()
        now.refresh()


def flush_out_stragglers(now: Situation) -> None:
    """As a round ends with no enemy in sight: the last few flee, or else the squad is told where they are."""
    script, left = now.script, now.active_enemies
    if not (now.goals.objectives or now.rules.counts_hidden_enemies):
        return
    is_quiet = bool(left) and all(unit.hidden for unit in left)
    script.quiet_rounds = script.quiet_rounds + 1 if is_quiet else 0
    if not is_quiet or 2 * len(left) > len(script.enemies):
        return
    targets = {id for goal in now.goals.open.values() for id in now.members(goal.target)}
    is_routed = _ROUT_SHARE * len(left) <= len(script.enemies) and targets.isdisjoint(u.id for u in left)
    # In a mission with no objectives, a hidden enemy may be part of a story that only the GM knows.
    if is_routed and now.goals.objectives and not any(trigger.reinforce for trigger in script.triggers):
        now.turn.tell(say("enemy-flees"))
        now.turn.seal()
        for unit in left:
            now.rules.remove_unit(now.turn, unit.id)
        now.refresh()
    elif script.quiet_rounds == _QUIET_ROUNDS_TO_LOCATE:
        now.turn.tell(say("enemy-located"))
        reveal(now, left)
