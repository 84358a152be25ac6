"""Judging objectives: how far along each is, and whether it is achieved or has failed."""

from bot.engine.text.labels import Text, say
from bot.kit.missions.display import goal_line, goal_name
from bot.kit.missions.hooks import Situation
from bot.kit.missions.parts import ObjectiveKind
from bot.kit.missions.state import Goal, GoalState


def publish(now: Situation, id: str, goal: Goal) -> None:
    """Make an objective and its places known to the players."""
    now.script.secret.pop(id, None)
    now.goals.objectives[id], goal.secret = goal, False
    now.goals.sites |= {place: now.script.sites[place] for place in goal.places}


def announce(now: Situation, id: str, goal: Goal) -> None:
    publish(now, id, goal)
    now.turn.tell(say("objective-added", objective=goal_line(now.rules, now.goals, goal, now.units)))
    now.turn.seal()


def close(now: Situation, id: str, goal: Goal, why_failed: Text | None = None) -> None:
    goal.state, goal.carrier = GoalState.FAILED if why_failed else GoalState.DONE, ""
    name = goal_name(goal, now.script.sites)
    if why_failed:
        line = say("objective-failed", name=name, reason=why_failed)
        now.turn.tell(line, "gm" if id in now.script.secret else "all")
        return
    if id in now.script.secret:
        publish(now, id, goal)
        now.turn.seal()
    now.turn.tell(say("objective-done", name=name))


def count_round(now: Situation) -> None:
    """A round has ended. Only a seen enemy contests a place: a count that stood still would betray others."""
    for goal in (now.goals.open | now.script.secret).values():
        if goal.kind is ObjectiveKind.HOLD:
            seen = (unit for unit in now.active_enemies if not unit.hidden)
            goal.progress += bool(now.at(goal.place, now.active_squad)) and not now.at(goal.place, seen)
        elif goal.kind is ObjectiveKind.SURVIVE and goal.rounds:
            goal.progress += bool(now.active_squad)


def judge_next(now: Situation) -> bool:
    """Close or discover one objective, if any is due, so that its triggers fire before the next is judged."""
    for id, goal in (now.goals.objectives | now.script.secret).items():
        if not goal.is_open:
            continue
        is_secret = id in now.script.secret
        if goal.carry:
            _follow_carrier(now, goal, is_secret=is_secret)
        harm = _why_spoilt(now, goal)
        if not harm and (_is_achieved(now, goal) or (not is_secret and _is_unopposed(now, goal))):
            close(now, id, goal)
        elif why := harm or _why_too_late(now, goal):
            close(now, id, goal, why)
        elif is_secret and goal.place and now.at(goal.place, now.active_squad):
            announce(now, id, goal)
        else:
            continue
        return True
    return False


def note_seen_members(now: Situation) -> None:
    for goal in now.goals.objectives.values():
        for group in filter(None, (goal.target, goal.protect)):
            known = now.goals.groups.get(group, [])
            if new := [unit.id for unit in now.active(group) if not unit.hidden and unit.id not in known]:
                now.goals.groups[group] = known + new


def _follow_carrier(now: Situation, goal: Goal, *, is_secret: bool) -> None:
    if goal.kind is ObjectiveKind.ESCORT and goal.carried_at is None and now.active_squad and not is_secret:
        goal.carrier = now.active_squad[0].id
    if not goal.carrier:
        return
    if carrier := now.units.get(goal.carrier):
        goal.carried_at = carrier.at
    if not (carrier and carrier.is_active):
        goal.carrier, goal.dropped_in = "", now.goals.round
        now.turn.tell(
            say(
                "carried-dropped" if goal.kind is ObjectiveKind.RECOVER else "led-alone",
                what=goal.carry or "",
            )
        )


def _measure(now: Situation, goal: Goal) -> tuple[int, int]:
    """The progress that has been made, and the progress that is needed. Nothing is needed of a plain fact."""
    members = now.members(goal.target)
    match goal.kind:
        case ObjectiveKind.DESTROY if goal.target:
            return len(members) - len(now.active(goal.target)), len(members)
        case ObjectiveKind.CAPTURE:
            taken = sum(_is_captive(now, id) for id in members)
            return taken, min(goal.count or 1, len(members))
        case ObjectiveKind.ESCORT if goal.target:
            return len(now.at(goal.to, now.active(goal.target))), len(members)
        case ObjectiveKind.REACH | ObjectiveKind.EXTRACT:
            there, squad = len(now.at(goal.place, now.active_squad)), len(now.active_squad)
            return there, min(squad, goal.count or (1 if goal.kind is ObjectiveKind.REACH else squad))
        case ObjectiveKind.DESTROY if goal.place:
            return goal.progress, goal.count or 1
    return goal.progress, goal.rounds or 0


def _is_captive(now: Situation, id: str) -> bool:
    unit = now.units.get(id)
    return id in now.script.captured or (unit is not None and not (unit.is_active or unit.is_dead))


def _is_achieved(now: Situation, goal: Goal) -> bool:
    if goal.carry:
        return bool(goal.carrier) and (not goal.to or bool(now.at(goal.to, [now.units[goal.carrier]])))
    if goal.kind is ObjectiveKind.DESTROY and not (goal.target or goal.place):
        return now.is_field_clear
    if (measure := _measure(now, goal)) != (goal.progress, goal.needed):
        goal.progress, goal.needed = measure
    if goal.kind is ObjectiveKind.EXTRACT and not now.goals.is_time_to_extract:
        return False
    return 0 < goal.needed <= goal.progress


def _is_unopposed(now: Situation, goal: Goal) -> bool:
    """With no enemy left and nothing more to come, only walking would remain, so the squad is spared it."""
    if not (now.is_field_clear and now.active_squad) or goal.kind is ObjectiveKind.CAPTURE:
        return False
    if goal.kind is ObjectiveKind.EXTRACT and not now.goals.is_time_to_extract:
        return False
    return not any(trigger.reinforce or trigger.add_objective for trigger in now.script.triggers)


def _why_spoilt(now: Situation, goal: Goal) -> Text | None:
    guarded = (goal.protect, goal.target if goal.kind is ObjectiveKind.ESCORT else None)
    if any(group and len(now.active(group)) < len(now.members(group)) for group in guarded):
        return say("failed-protected")
    if goal.max_losses is not None and sum(unit.is_dead for unit in now.squad) > goal.max_losses:
        return say("failed-losses")
    if goal.escape and now.at(goal.escape, now.active(goal.target)):
        return say("failed-escaped")
    if goal.kind is ObjectiveKind.CAPTURE:
        taken, needed = _measure(now, goal)
        if taken + len(now.active(goal.target)) < needed:
            return say("failed-target-dead")
    return None


def _why_too_late(now: Situation, goal: Goal) -> Text | None:
    if goal.by_round and now.goals.round > goal.by_round:
        return say("failed-late")
    is_left_alone = goal.dropped_in and not goal.carrier and goal.kind is not ObjectiveKind.RECOVER
    return say("failed-abandoned") if is_left_alone and now.goals.round > goal.dropped_in + 1 else None
