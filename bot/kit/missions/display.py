"""Objectives on the board, on the map and in the debrief."""

from collections.abc import Iterator, Mapping

from bot.engine.display.drawing import Caption, Disc
from bot.engine.display.events import Line
from bot.engine.display.markdown import bar
from bot.engine.text.labels import Label, Text, joined, say
from bot.kit.missions.hooks import AnyHooks, Combatant
from bot.kit.missions.parts import NamedPlace, Objective, ObjectiveKind
from bot.kit.missions.state import Goal, Goals, GoalState, MissionView, Site

_MAIN_COLOUR, _OPTIONAL_COLOUR, _ESCAPE_COLOUR = "#ffd23f", "#8fd3ff", "#ff6b6b"
_NAMES_SHOWN = 4


def goal_name(goal: Objective, sites: Mapping[str, Site | NamedPlace]) -> Label:
    if goal.name:
        return goal.name
    if what := goal.carry or (sites[goal.place].name if goal.place else None):
        return say(f"goal-{goal.kind}", what=what)
    if goal.target:
        return say(f"goal-{goal.kind}-target")
    return say("goal-survive" if goal.kind is ObjectiveKind.SURVIVE else "goal-destroy-all")


def goal_line(rules: AnyHooks, goals: Goals, goal: Goal, units: Mapping[str, Combatant]) -> Label:
    """Its name and, while it is open, where to go and how far along it is."""
    name = goal_name(goal, goals.sites)
    if not goal.is_open:
        return result_line(goal, name)
    head = say("goal-optional" if goal.optional else "goal-main", name=name)
    return joined(head, *_details(rules, goals, goal, units))


def result_line(goal: Goal, name: Label) -> Text:
    return say("goal-done" if goal.state is GoalState.DONE else "goal-missed", name=name)


def _details(rules: AnyHooks, goals: Goals, goal: Goal, units: Mapping[str, Combatant]) -> Iterator[Label]:
    def place(site: Site) -> Label:
        position = rules.position_name(site.at)
        is_in_name = not goal.name and site.name == (
            goal.carry or goals.sites.get(goal.place or "", site).name
        )
        return position if is_in_name and not goal.target else say("goal-site", name=site.name, at=position)

    def names(group: str | None) -> list[Label]:
        members = (units.get(id) for id in goals.groups.get(group or "", ()))
        return [unit.name for unit in members if unit and unit.is_active and not unit.hidden][:_NAMES_SHOWN]

    if carrier := units.get(goal.carrier):
        yield say("goal-carrier" if goal.kind is ObjectiveKind.RECOVER else "goal-leader", name=carrier.name)
    elif goal.dropped_in and goal.kind is not ObjectiveKind.RECOVER:
        yield say("goal-alone", round=goal.dropped_in + 1)
    if targets := names(goal.target):
        yield say("listed", items=targets)
    if site := goals.next_site(goal, rules.reach):
        yield place(site)
    done, needed = goal.progress, goal.needed
    if goal.kind is ObjectiveKind.DESTROY and goal.target:
        # Only those who have been seen are counted, or the count would tell of the hidden.
        done, needed = min(done, known := len(goals.groups.get(goal.target, ()))), known
    if goal.kind is ObjectiveKind.EXTRACT and not goals.is_time_to_extract:
        yield say("goal-extract-later")
    elif needed > 1:
        key = "goal-rounds" if goal.rounds else "goal-progress"
        yield say(key, bar=bar(done, needed), done=done, needed=needed)
    if goal.by_round:
        yield say("goal-by-round", round=goal.by_round)
    if goal.escape:
        site = goals.sites[goal.escape]
        yield say("goal-escape", site=say("goal-site", name=site.name, at=rules.position_name(site.at)))
    if protected := names(goal.protect):
        yield say("goal-protect", names=protected)
    if goal.max_losses is not None:
        yield say("goal-max-losses", count=goal.max_losses)


def goal_lines(rules: AnyHooks, view: MissionView) -> list[Line]:
    """For the top of the board."""
    goals = view.goals
    if goals is None or not goals.last_round:
        return []
    units = {unit.id: unit for unit in rules.combatants(view)}
    lines: list[Label] = []
    for goal in sorted(goals.objectives.values(), key=lambda goal: goal.optional):
        lines.append(
            joined(goal_line(rules, goals, goal, units), say("goal-secret") if goal.secret else None)
        )
    lines = lines or [say("goal-main", name=say("goal-destroy-all"))]
    lines.append(say("mission-rounds-left", count=max(0, goals.last_round - goals.round + 1)))
    if callers := [units[id].name for id in goals.withdrawing if id in units and units[id].is_active]:
        lines.append(say("withdrawal-called", names=callers))
    return [Line(line) for line in lines]


def goal_marks(goals: Goals | None, reach: float, size: float) -> list[Disc | Caption]:
    """A ring round each place that matters now, with a sign of this `size` in it."""
    goals, shapes = goals or Goals(), list[Disc | Caption]()
    for goal in goals.open.values():
        colour = _OPTIONAL_COLOUR if goal.optional else _MAIN_COLOUR
        marked = [(goals.next_site(goal, reach), "◎", colour)]
        marked.append((goals.sites.get(goal.escape or ""), "⚑", _ESCAPE_COLOUR))
        for site, sign, colour in marked:
            if site:
                shapes.append(Disc(site.at, site.radius + size / 2, f"{colour}38", colour, size / 9))
                shapes.append(Caption(site.at, sign, colour, size, halo="#1b1e24", is_pinned=True))
    return shapes
