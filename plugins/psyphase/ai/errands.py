"""What a model has to go and do: work on an objective, fetch its weapon, or open a door in its way."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from bot.api import Aims, Brief, MissionRuleset, Mood, Point, Step, Text, objective, say, squad_aims, step
from plugins.psyphase.content.profiles import Trait
from plugins.psyphase.map.routes import on_foot
from plugins.psyphase.rules.movement.interacting import pick_up, use
from plugins.psyphase.rules.tabletop.destinations import beside
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import CONTACT, OBJECTIVE_REACH, PICK_UP_REACH, View, gap_to, gap_to_gear

Rules = MissionRuleset[Any, Any]
_HURRY = 5
"""How many times more the squad cares for its objective in the last round than in the first."""
_URGENT = 2
_DOOR_DELAY = 3
"""The inches of running that are lost by stopping to open a door."""
_FETCHING = 12
"""How far a model goes back for a weapon that it dropped."""


class Errand(NamedTuple):
    at: Point
    radius: float = 0
    """Anywhere this near is as good as there."""
    urgency: float = 1
    work: Callable[[Model, int], Step | None] = lambda there, phase: None
    """The step that does it in a phase, if the model can from there."""
    words: Text | None = None


def errand_of(rules: Rules, view: View, model: Model, brief: Brief, aims: Aims) -> Errand | None:
    errand = _fetching(view, model) or _for_the_mission(rules, view, model, brief, aims)
    if errand is None and brief.destination:
        errand = Errand(brief.destination, brief.radius, _URGENT if aims.is_urgent else 1)
    if brief.mood in (Mood.PATROL, Mood.WITHDRAW) or model.is_vehicle:
        return errand
    threat = min(brief.threats, key=lambda at: math.dist(at, model.at), default=None)
    goal = errand or (threat and Errand(threat))
    return (goal and _opening(view, model, goal)) or errand


def _fetching(view: View, model: Model) -> Errand | None:
    own = (gear for gear in view.gear if gear.owner == model.id and gap_to_gear(gear, model) <= _FETCHING)
    if (gear := next(own, None)) is None:
        return None

    def work(there: Model, phase: int) -> Step | None:
        return step(pick_up, phase, gear=gear.id) if gap_to_gear(gear, there) <= PICK_UP_REACH else None

    words = say("plan-picks-up", weapon=view.weapons[gear.weapon].name)
    return Errand(gear.at, PICK_UP_REACH, _URGENT, work, words)


def _for_the_mission(rules: Rules, view: View, model: Model, brief: Brief, aims: Aims) -> Errand | None:
    sites = (site for site in aims.go_to if brief.destination in (None, site.at) or aims.task)
    if not (model.operative and view.goals and (site := next(sites, None))):
        return None

    def work(there: Model, phase: int) -> Step | None:
        task = aims.task if there is model else None
        if there is not model and math.dist(there.at, site.at) <= site.radius:
            task = squad_aims(rules, replace(view, models={**view.models, model.id: there}), model.id).task
        return step(objective, phase, task=task) if task else None

    lateness = min(view.goals.round / max(view.goals.last_round, 1), 1)
    urgency = max(1 + (_HURRY - 1) * lateness, _URGENT * aims.is_urgent)
    radius = max(site.radius - OBJECTIVE_REACH / 2, 0)
    return Errand(site.at, radius, urgency, work, say("plan-works", place=site.name))


def _can_reach(view: View, model: Model, at: Point, radius: float = 0) -> bool:
    if view.floor(model).top_at(at):
        return True
    end = view.floor(model).nearest(at, model.at)
    return math.dist(end, at) <= max(radius, 2 * model.radius)


def _opening(view: View, model: Model, goal: Errand) -> Errand | None:
    """The device that opens a door, if the door shuts a model off from its goal or saves it a long walk."""
    shut = {piece.letter for piece in view.pieces if not piece.open}
    devices = [piece for piece in view.pieces if piece.device and shut.intersection(piece.opens)]
    if not devices:
        return None
    walk = math.inf
    if _can_reach(view, model, goal.at, goal.radius):
        walk = on_foot(view.floor(model), model.at, goal.at, False).length
        if walk < math.dist(model.at, goal.at) + _DOOR_DELAY or model.has(Trait.FLYER):
            return None
    devices.sort(key=lambda piece: gap_to(piece, model) + math.dist(piece.centre, goal.at))
    device = next((piece for piece in devices if _can_reach(view, model, beside(model, piece))), None)
    if device is None:
        return None
    at = beside(model, device)
    if math.dist(model.at, at) + math.dist(at, goal.at) + _DOOR_DELAY > walk:
        return None

    def work(there: Model, phase: int) -> Step | None:
        return step(use, phase, device=device.letter) if gap_to(device, there) <= CONTACT else None

    return Errand(at, 0, goal.urgency, work, say("plan-uses", device=device.label))
