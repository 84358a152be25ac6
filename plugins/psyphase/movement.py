"""Moving, running, jumping and going to ground."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from bot.api import Ask, By, Flag, Label, Point, Refusal, Roll, Text, joined, move, named, percent, say
from plugins.psyphase.aiming import cover_save
from plugins.psyphase.cards import Play, ears, headline, inches, position
from plugins.psyphase.command import actor, has_acted, in_phase, in_play, mine, theirs
from plugins.psyphase.damage import is_instant_death, strike
from plugins.psyphase.destinations import Destination, destinations
from plugins.psyphase.field import ARM, CONTACT, Field, gap_to, gap_to_gear
from plugins.psyphase.placing import put
from plugins.psyphase.profiles import Stat, Trait
from plugins.psyphase.rolls import characteristic_need, characteristic_test
from plugins.psyphase.sequence import Phase, Side, end_of_next_turn
from plugins.psyphase.spotting import reveal, scout
from plugins.psyphase.state import Condition, Deed, Model
from plugins.psyphase.strides import MOVE, Stride, stride_to
from plugins.psyphase.views import whole
from plugins.psyphase.wounds import MOST_STRENGTH, Blow

_LONGEST_RUN = 6
_HALTING = (Condition.GROUNDED, Condition.FALLING_BACK, Condition.STUNNED, Condition.IMMOBILISED)


def _held(field: Field, model: Model) -> Text | None:
    for condition in _HALTING:
        if condition in model.conditions:
            return say("is-halted", name=model.name, condition=named(condition))
    return say("is-engaged", name=model.name) if field.is_engaged(model) else None


def move_bar(field: Field, model: Model) -> Text | None:
    return _held(field, model) or has_acted(model)


def foot_bar(field: Field, model: Model) -> Text | None:
    """For what takes legs or hands: running, charging, picking up, working a lever."""
    return say("is-vehicle", name=model.name) if model.is_vehicle else move_bar(field, model)


def _ground_bar(field: Field, model: Model) -> Text | None:
    too_big = model.is_vehicle or model.has(Trait.MONSTER)
    return say("is-too-big", name=model.name) if too_big else _held(field, model)


def _can_jump(ask: Ask[Field]) -> bool:
    return "model" not in ask.args or not actor(ask).is_vehicle


def travel(turn: Play, model: Model, planned: Stride, *, jump: bool = False) -> None:
    """Make a stride, unless a hidden enemy cuts it short. A jump is made whatever its test says."""
    stride, found = scout(turn.game, model, planned)
    put(turn.game, model, stride.end)
    model.travelled = round(model.travelled + stride.length, 2)
    if jump and stride.difficult and not characteristic_test(turn, model, Stat.I, say("test-jump")):
        strike(turn, model, 1, Blow(_fall_strength(model.travelled)))
    reveal(turn, *(each for each in found if each.standing))
    if stride is not planned:
        turn.tell(say("stops-short", name=model.name, length=inches(stride.length)))


def _fall_strength(travelled: float) -> int:
    return min(math.ceil(round(travelled, 1)), MOST_STRENGTH)


def jump_note(model: Model, stride: Stride) -> Label | None:
    if not stride.difficult:
        return None
    risk = percent(1 - Fraction(characteristic_need(model, Stat.I), 6))
    fall = Blow(_fall_strength(model.travelled + stride.length))
    warning = say("jump-deadly") if is_instant_death(fall, model) else None
    return joined(say("jump-risk", risk=risk, strength=fall.strength), warning)


def _roughly(at: Point) -> Text:
    return position((round(at[0]), round(at[1])))


def _move_note(ask: Ask[Field], destination: Destination) -> Label:
    field, model, jump = ask.view, actor(ask), bool(ask.args.get("jump"))
    stride = stride_to(field, model, destination.find(), MOVE, jump=jump)
    if not stride.length:
        return say("note-no-way")
    there = model.model_copy(update={"at": stride.end})
    way = say("note-stride", length=inches(stride.length), at=_roughly(stride.end))
    return joined(way, jump_note(model, stride) if jump else stride.extras(), _outlook(field, there))


def _outlook(field: Field, model: Model) -> Text | None:
    """How it would stand against the nearest enemy."""
    field = replace(field, measures=()) if field.measures else field
    enemy = field.nearest_enemy(model)
    if enemy is None:
        return None
    save = cover_save(field, enemy, model)
    cover = say("save-cover", need=save) if save else say("in-the-open")
    shelter = cover if field.sees(enemy, model) else say("unseen-by")
    return say("note-outlook", distance=inches(field.distance(model, enemy)), shelter=shelter)


def _run_note(ask: Ask[Field], destination: Destination) -> Label:
    model, jump = actor(ask), bool(ask.args.get("jump"))
    stride = stride_to(ask.view, model, destination.find(), _LONGEST_RUN, jump=jump, plain=True)
    if not stride.length:
        return say("note-no-way")
    if stride.difficult and not jump:
        return say("note-run-difficult")
    return joined(say("note-run", at=_roughly(stride.end)), jump_note(model, stride))


def _tell_reach(turn: Play, field: Field, model: Model) -> None:
    """Working a lever and picking up have no button on the board, so the card points to them."""
    if model.side is Side.ALIENS or model.is_vehicle or not model.standing:
        return
    for piece in field.pieces:
        if piece.device and gap_to(piece, model) <= CONTACT:
            turn.tell(say("within-reach", thing=piece.label, move=say("move-use")))
    for gear in field.gear:
        if gap_to_gear(gear, model) <= ARM:
            turn.tell(say("within-reach", thing=field.weapons[gear.weapon].name, move=say("move-pick-up")))


def walk(
    turn: Play,
    field: Field,
    model: Model,
    destination: Destination,
    *,
    jump: bool = False,
    auto: bool = False,
) -> bool:
    """False if it cannot get any nearer."""
    stride = stride_to(field, model, destination.find(), MOVE, jump=jump)
    if stride.length:
        title = say("moves", name=model.name, length=inches(stride.length), place=destination.name)
        headline(turn, title, ears(model), auto=auto)
        if not auto and (extras := stride.extras(jump)):
            turn.tell(say("stride-costs", extras=extras), ears(model))
        model.acted = True
        model.did(Deed.MOVED)
        travel(turn, model, stride, jump=jump)
        if not auto:
            _tell_reach(turn, field, model)
    return stride.length > 0


def dash(
    turn: Play,
    field: Field,
    model: Model,
    destination: Destination,
    *,
    jump: bool = False,
    auto: bool = False,
) -> bool:
    """A d6 that would reach difficult ground is read as a d3, but still carries the model to its edge."""
    goal = destination.find()
    if not stride_to(field, model, goal, _LONGEST_RUN, jump=jump, plain=True).length:
        return False
    face = turn.dice.roll()
    stride = stride_to(field, model, goal, face, jump=jump, plain=True)
    slowed = stride.difficult > 0 and not jump
    if slowed:
        clear = stride.route.difficult[0][0]
        stride = stride_to(field, model, goal, max(math.ceil(face / 2), clear), plain=True)
    action, length = say("runs", name=model.name, place=destination.name), inches(stride.length)
    if auto:
        headline(turn, say("brief", action=action, rolls=str(face), outcome=length), ears(model), auto=True)
    else:
        turn.title(action, ears(model))
        purpose = say("run-difficult" if slowed else "run-plain")
        turn.show(Roll(str(face), purpose=purpose, outcome=length), ears(model))
    model.acted = True
    model.did(Deed.RAN)
    travel(turn, model, stride, jump=jump)
    return True


def lie_down(turn: Play, model: Model) -> None:
    model.conditions.pop(Condition.FALLING_BACK, None)
    model.suffer(Condition.GROUNDED, end_of_next_turn(turn.game.mission.step, model.side))


Jump = Annotated[bool, Flag(_can_jump)]
"""Declared before the last pick, so that the notes on its options can take account of it."""
MoveTo = Annotated[Destination, destinations(_move_note)]
RunTo = Annotated[Destination, destinations(_run_note)]


@move(during=in_phase(Side.XCOM, Phase.MOVEMENT), group="actions", button=True)
def move_(
    turn: Play, me: Model, model: Annotated[Model, mine(move_bar)], *, jump: Jump = False, destination: MoveTo
) -> None:
    alien_move(turn, model, jump=jump, destination=destination)


@move(by=By.GM, during=in_phase(Side.ALIENS, Phase.MOVEMENT), group="aliens", button=True)
def alien_move(
    turn: Play, model: Annotated[Model, theirs(move_bar)], *, jump: Jump = False, destination: MoveTo
) -> None:
    if not walk(turn, whole(turn.game), model, destination, jump=jump):
        raise Refusal(say("no-way", name=model.name, place=destination.name))


@move(during=in_phase(Side.XCOM, Phase.SHOOTING), group="actions", button=True)
def run(
    turn: Play, me: Model, model: Annotated[Model, mine(foot_bar)], *, jump: Jump = False, destination: RunTo
) -> None:
    alien_run(turn, model, jump=jump, destination=destination)


@move(by=By.GM, during=in_phase(Side.ALIENS, Phase.SHOOTING), group="aliens")
def alien_run(
    turn: Play, model: Annotated[Model, theirs(foot_bar)], *, jump: Jump = False, destination: RunTo
) -> None:
    if not dash(turn, whole(turn.game), model, destination, jump=jump):
        raise Refusal(say("no-way", name=model.name, place=destination.name))


@move(during=in_play, group="actions")
def go_to_ground(turn: Play, me: Model, model: Annotated[Model, mine(_ground_bar)]) -> None:
    alien_go_to_ground(turn, model)


@move(by=By.GM, during=in_play, group="aliens")
def alien_go_to_ground(turn: Play, model: Annotated[Model, theirs(_ground_bar)]) -> None:
    turn.title(say("goes-to-ground", name=model.name), ears(model))
    turn.tell(say("grounded-means"), ears(model))
    lie_down(turn, model)
