"""What an operative does for the mission itself: working on an objective, and calling for a withdrawal."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from bot.engine.moves.declaration import move
from bot.engine.moves.params import Ask, Odds, Option, Pick
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Label, Text, say
from bot.kit.bestiary import study
from bot.kit.missions.hooks import AnyHooks, Combatant, Situation, Team, hooks_of
from bot.kit.missions.parts import ObjectiveKind
from bot.kit.missions.state import Goal, MissionView, Site, in_mission


class Task(NamedTuple):
    """One action that advances an objective."""

    goal: str
    label: Text
    site: Site
    target: str = ""
    """The enemy to capture."""
    is_handover: bool = False

    @property
    def id(self) -> str:
        return f"{self.goal}:{self.target}" if self.target else self.goal


def tasks_for(rules: AnyHooks, view: MissionView, unit: str) -> Iterator[tuple[Task, Text | None]]:
    """Every task that the view knows of, each with why this operative cannot do it from where they are."""
    goals = view.goals
    if goals is None or not goals.objectives:
        return
    units = {each.id: each for each in rules.combatants(view)}
    if unit not in units:
        return
    for id, goal in goals.open.items():
        tasks = []
        if goal.secret:
            continue
        if goal.kind is ObjectiveKind.CAPTURE:
            targets = (units.get(target) for target in goals.groups.get(goal.target or "", ()))
            tasks = [
                _capture(rules, id, each) for each in targets if each and each.is_active and not each.hidden
            ]
        elif (goal.carry or goal.kind is ObjectiveKind.DESTROY) and goal.carrier != unit:
            site = goals.site_to_take(goal, rules.reach)
            tasks = [Task(id, _label(goal, site), site, is_handover=bool(goal.carrier))] if site else []
        for task in tasks:
            if not rules.is_within(units[unit], task.site):
                yield task, say("task-too-far", name=task.site.name, at=rules.position_name(task.site.at))
            else:
                yield task, rules.why_cannot_capture(view, unit, task.target) if task.target else None


def _capture(rules: AnyHooks, goal: str, target: Combatant) -> Task:
    site = Site(name=target.name, at=target.at, radius=rules.reach)
    return Task(goal, say("task-capture", what=target.name), site, target.id)


def _label(goal: Goal, site: Site) -> Text:
    verb = (
        "take-over"
        if goal.carrier
        else {ObjectiveKind.DESTROY: "destroy", ObjectiveKind.RECOVER: "take"}.get(goal.kind, "lead")
    )
    return say(f"task-{verb}", what=goal.carry or site.name)


def _tasks(ask: Ask[Any]) -> list[Option]:
    found = tasks_for(hooks_of(ask), ask.view, ask.actor)
    return [Option(task.id, task.label, task, why_not=why_not) for task, why_not in found]


def _is_active(ask: Ask[Any]) -> Text | None:
    units = hooks_of(ask).combatants(ask.view)
    is_active = any(unit.id == ask.actor and unit.is_active and unit.team is Team.SQUAD for unit in units)
    return None if is_active else say("not-in-the-fight")


@move(
    during=in_mission,
    checks=[_is_active, lambda ask: hooks_of(ask).why_cannot_work(ask)],
    odds=lambda ask: hooks_of(ask).work_odds(ask),
    spread=True,
)
def objective(turn: Turn[Any], me: Any, task: Annotated[Task, Pick(_tasks, empty=say("task-none"))]) -> None:
    now = Situation(turn)
    goal = now.goals.objectives[task.goal]
    turn.title(say("joined", first=me.name, second=task.label))
    if not now.rules.work(turn, me.id):
        return
    if task.target:
        now.script.captured.append(task.target)
        now.rules.remove_unit(turn, task.target)
        turn.tell(say("task-captured", name=task.site.name))
        if kind := now.units[task.target].kind:
            study(turn, kind)
    elif goal.carry:
        goal.carrier, goal.dropped_in = me.id, 0
        if goal.to:
            turn.tell(_destination(now, goal.carry, now.goals.sites[goal.to]))
    else:
        goal.progress += 1
        if goal.progress < (goal.count or 1):
            turn.tell(say("task-progress", done=goal.progress, needed=goal.count or 1))


def _destination(now: Situation, what: Label, site: Site) -> Text:
    to = say("goal-site", name=site.name, at=now.rules.position_name(site.at))
    return say("task-destination", what=what, to=to)


def withdrawal_votes(now: Situation) -> tuple[int, int]:
    """The calls that count, and how many are needed: most of the players' operatives who can still act."""
    table, calls = now.turn.table, now.goals.withdrawing
    present = [
        unit.id
        for unit in now.active_squad
        if unit.id in calls or (table.owner(unit.id) and not table.is_away(unit.id, now.turn.now))
    ]
    return sum(id in calls for id in present), len(present) // 2 + 1


def _withdrawal_odds(ask: Ask[Any]) -> Odds:
    if ask.actor in ask.view.goals.withdrawing:
        return Odds(None, say("withdrawal-take-back"))
    return Odds(None, warning=say("withdrawal-warning"))


@move(during=in_mission, checks=[_is_active], odds=_withdrawal_odds)
def withdraw(turn: Turn[Any], me: Any) -> None:
    now = Situation(turn)
    calls = now.goals.withdrawing
    turn.title(say("withdrawal-uncall" if me.id in calls else "withdrawal-call", name=me.name))
    (calls.remove if me.id in calls else calls.append)(me.id)
    votes, needed = withdrawal_votes(now)
    if votes:
        turn.tell(say("withdrawal-votes", missing=max(0, needed - votes)))
