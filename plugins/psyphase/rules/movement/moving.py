"""Moving, running, jumping and going to ground."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Annotated

from bot.api import (
    Ask,
    Flag,
    Label,
    Odds,
    Point,
    Refusal,
    Roll,
    Text,
    audience_for,
    joined,
    move,
    named,
    note_path,
    percent,
    say,
)
from plugins.psyphase.content.profiles import Side, Stat, Trait
from plugins.psyphase.rules.actions import action, actor, has_acted, in_play, unless
from plugins.psyphase.rules.combat.aiming import cover_save
from plugins.psyphase.rules.combat.damage import is_instant_death, strike
from plugins.psyphase.rules.combat.wounds import MOST_STRENGTH, Blow
from plugins.psyphase.rules.rolls import characteristic_need, characteristic_test
from plugins.psyphase.rules.tabletop.alertness import keep_watch
from plugins.psyphase.rules.tabletop.destinations import Destination, destinations
from plugins.psyphase.rules.tabletop.placing import put_at
from plugins.psyphase.rules.tabletop.scouting import seal_if_scouting
from plugins.psyphase.rules.tabletop.spotting import Trip, lookout_points, reveal, trip_along
from plugins.psyphase.rules.tabletop.strides import Stride, allowance, stride_to
from plugins.psyphase.rules.wording import inches, position, title_movement
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Deed, Model
from plugins.psyphase.state.sequence import Phase, end_of_next_turn
from plugins.psyphase.state.view import CONTACT, PICK_UP_REACH, View, gap_to, gap_to_gear
from plugins.psyphase.state.visibility import full_view

_LONGEST_RUN = 6
_ARRIVED = 0.2
"""A move that ends this near to its destination is told as having reached it."""
_HALTING = (Condition.GROUNDED, Condition.FALLING_BACK, Condition.STUNNED, Condition.IMMOBILISED)


def why_held(view: View, model: Model) -> Text | None:
    for condition in _HALTING:
        if condition in model.conditions:
            return say("is-halted", name=model.name, condition=named(condition))
    return say("is-engaged", name=model.name) if view.is_engaged(model) else None


def why_cannot_move(view: View, model: Model) -> Text | None:
    return why_held(view, model) or has_acted(model)


def why_cannot_act_on_foot(view: View, model: Model) -> Text | None:
    """For what a vehicle cannot do: run, charge, pick up a weapon or work a lever."""
    return say("is-vehicle", name=model.name) if model.is_vehicle else why_cannot_move(view, model)


def _why_cannot_go_to_ground(view: View, model: Model) -> Text | None:
    too_big = model.is_vehicle or model.has(Trait.MONSTER)
    if too_big or view.is_fearless(model):
        return say("is-too-big" if too_big else "is-fearless", name=model.name)
    return why_held(view, model)


def _can_jump(ask: Ask[View]) -> bool:
    return not (ask.actor and actor(ask).is_vehicle)


def travel(turn: Turn, model: Model, trip: Trip, *, jump: bool = False) -> None:
    """Move a model along its trip. A failed jump hurts, but still gets there."""
    stride = trip.stride
    if model.side is Side.XCOM:
        view = full_view(turn.game)
        lookouts = (view.placed(model, at).outline for at in lookout_points(stride))
        seal_if_scouting(turn, view.terrain, view.terrain, lookouts)
    if not model.hidden:
        note_path(turn, stride.route.until(stride.length).points, by_enemy=model.side is Side.ALIENS)
    put_at(turn.game, model, stride.end)
    if model.side is Side.ALIENS:
        keep_watch(turn.game, [model])
    model.travelled = round(model.travelled + stride.distance, 2)
    if jump and stride.difficult and not characteristic_test(turn, model, Stat.I, say("test-jump")):
        strike(turn, model, 1, Blow(_fall_strength(model.travelled)))
    reveal(turn, *(each for each in trip.found if each.standing))
    if trip.is_blocked:
        turn.tell(say("stops-short", name=model.name, length=inches(stride.length)))


def _fall_strength(travelled: float) -> int:
    return min(math.ceil(round(travelled, 1)), MOST_STRENGTH)


def jump_note(model: Model, stride: Stride) -> Text | None:
    if not stride.difficult:
        return None
    chance = percent(Fraction(characteristic_need(model, Stat.I), 6))
    return say("jump-risk", chance=chance, strength=_fall_strength(model.travelled + stride.distance))


def jump_warning(model: Model, stride: Stride) -> Text | None:
    is_deadly = is_instant_death(Blow(_fall_strength(model.travelled + stride.distance)), model)
    return say("jump-deadly") if stride.difficult and is_deadly else None


def _jump_odds(ask: Ask[View]) -> Odds | None:
    """Warn of a jump that could kill. A run is judged at its longest, which equals a move."""
    if not ask.args.get("jump"):
        return None
    stride = stride_to(ask.view, actor(ask), ask.args["destination"].find(), allowance(actor(ask)), jump=True)
    warning = jump_warning(actor(ask), stride)
    return Odds(None, warning=warning) if warning else None


def _roughly(at: Point) -> Text:
    return position((round(at[0]), round(at[1])))


def _move_note(ask: Ask[View], destination: Destination, *, cruise: bool = False) -> Label:
    view, model, jump = ask.view, actor(ask), bool(ask.args.get("jump"))
    budget = allowance(model, cruise=cruise)
    stride = stride_to(view, model, destination.find(), budget, jump=jump)
    if not stride.length:
        return say("note-no-way")
    there = view.placed(model, stride.end)
    way = say("note-stride", length=inches(stride.length), at=_roughly(stride.end))
    return joined(way, jump_note(model, stride) if jump else stride.extras(), _outlook(view, there))


def shelter(view: View, model: Model) -> Text | None:
    """The model's worst cover against the enemies in view."""
    enemies = view.opponents(model)
    saves = [cover_save(view, enemy, model) for enemy in enemies if view.sees(enemy, model)]
    if not saves:
        return say("unseen-by") if enemies else None
    if all(saves):
        return say("save-cover", need=max(saves))
    exposed = saves.count(0)
    return (
        say("in-the-open")
        if exposed == len(enemies)
        else say("open-to-some", count=exposed, total=len(enemies))
    )


def _outlook(view: View, model: Model) -> Text | None:
    view = replace(view, measures=()) if view.measures else view
    enemy, cover = view.nearest_enemy(model), shelter(view, model)
    if not (enemy and cover):
        return None
    return say("note-outlook", distance=inches(view.distance(model, enemy)), shelter=cover)


def _run_note(ask: Ask[View], destination: Destination) -> Label:
    model, jump = actor(ask), bool(ask.args.get("jump"))
    stride = stride_to(ask.view, model, destination.find(), _LONGEST_RUN, jump=jump, plain=True)
    if not stride.length:
        return say("note-no-way")
    if stride.difficult and not jump:
        return say("note-run-difficult")
    return joined(say("note-run", at=_roughly(stride.end)), jump_note(model, stride))


def _tell_reach(turn: Turn, view: View, model: Model) -> None:
    """Working a lever and picking up have no button on the board, so the card points to them."""
    if model.side is Side.ALIENS or model.is_vehicle or not model.standing:
        return
    for piece in view.pieces:
        if piece.device and gap_to(piece, model) <= CONTACT:
            turn.tell(say("within-reach", thing=piece.label, move=say("move-use")))
    for gear in view.gear:
        if gap_to_gear(gear, model) <= PICK_UP_REACH:
            turn.tell(say("within-reach", thing=view.weapons[gear.weapon].name, move=say("move-pick-up")))


def lie_down(turn: Turn, model: Model) -> None:
    model.conditions.pop(Condition.FALLING_BACK, None)
    model.suffer(Condition.GROUNDED, end_of_next_turn(turn.game.ongoing.step, model.side))


Jump = Annotated[bool, Flag(_can_jump)]
"""Declared before the last pick, so that the notes on its options can take account of it."""
MoveTo = Annotated[Destination, destinations(_move_note)]
CruiseTo = Annotated[Destination, destinations(partial(_move_note, cruise=True))]
RunTo = Annotated[Destination, destinations(_run_note)]


def _refuse_no_way(turn: Turn, model: Model, destination: Destination) -> None:
    """The bot may have planned a way that an unseen enemy blocks. Its model then stays where it is."""
    if not turn.is_automatic:
        raise Refusal(say("no-way", name=model.name, place=destination.name))


@action(why_cannot_move, Phase.MOVEMENT, odds=_jump_odds, button=True)
def move_(turn: Turn, me: Model, *, jump: Jump = False, destination: MoveTo) -> None:
    _go(turn, me, destination, allowance(me), jump=jump)


def _why_cannot_cruise(view: View, model: Model) -> Text | None:
    return why_cannot_move(view, model) if model.is_vehicle else say("is-no-vehicle", name=model.name)


@action(_why_cannot_cruise, Phase.MOVEMENT)
def cruise(turn: Turn, me: Model, destination: CruiseTo) -> None:
    _go(turn, me, destination, allowance(me, cruise=True))


def _go(turn: Turn, me: Model, destination: Destination, budget: int, *, jump: bool = False) -> None:
    view, goal = full_view(turn.game), destination.find()
    planned = stride_to(view, me, goal, budget, jump=jump)
    if not planned.length:
        _refuse_no_way(turn, me, destination)
        return
    trip = trip_along(turn.game, me, planned)
    key = "moves" if math.dist(trip.stride.end, goal) <= _ARRIVED else "moves-toward"
    length, at = inches(trip.stride.length), position(trip.stride.end)
    title_movement(turn, me, say(key, name=me.name, length=length, at=at, place=destination.name))
    if not turn.is_automatic and (extras := trip.stride.extras(jump)):
        turn.tell(say("stride-costs", extras=extras), audience_for(me))
    me.acted = True
    me.did(Deed.MOVED)
    travel(turn, me, trip, jump=jump)
    if not turn.is_automatic:
        _tell_reach(turn, view, me)


@action(why_cannot_act_on_foot, Phase.SHOOTING, odds=_jump_odds, button=True)
def run(turn: Turn, me: Model, *, jump: Jump = False, destination: RunTo) -> None:
    """A d6 that would reach difficult ground is read as a d3, but still carries the model to its edge."""
    view, goal = full_view(turn.game), destination.find()
    if not stride_to(view, me, goal, _LONGEST_RUN, jump=jump, plain=True).length:
        _refuse_no_way(turn, me, destination)
        return
    face = turn.dice.roll()
    stride = stride_to(view, me, goal, face, jump=jump, plain=True)
    slowed = stride.difficult > 0 and not jump
    if slowed:
        clear = stride.route.easy_for
        stride = stride_to(view, me, goal, max(math.ceil(face / 2), clear), plain=True)
    trip = trip_along(turn.game, me, stride)
    length, at, audience = inches(trip.stride.length), position(trip.stride.end), audience_for(me)
    key = "runs" if math.dist(trip.stride.end, goal) <= _ARRIVED else "runs-toward"
    title_movement(turn, me, say(key, name=me.name, at=at, place=destination.name))
    purpose = say("run-difficult" if slowed else "run-plain")
    turn.show(Roll(str(face), purpose=purpose, outcome=length, gist=""), audience)
    me.acted = True
    me.did(Deed.RAN)
    travel(turn, me, trip, jump=jump)


@move(during=in_play, checks=unless(_why_cannot_go_to_ground), group="actions", any_unit=True)
def go_to_ground(turn: Turn, me: Model) -> None:
    turn.title(say("goes-to-ground", name=me.name), audience_for(me))
    turn.remark(say("grounded-means"), audience_for(me))
    lie_down(turn, me)
