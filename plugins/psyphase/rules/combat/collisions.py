"""Collisions between models, objects and dropped weapons."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from bot.api import Ask, By, Label, Option, Pick, Point, Roll, in_mission, move, say
from plugins.psyphase.content.profiles import Stat, Trait
from plugins.psyphase.map.bases import Base, run_into
from plugins.psyphase.map.pieces import Surface
from plugins.psyphase.map.shapes import towards
from plugins.psyphase.rules.combat.damage import strike
from plugins.psyphase.rules.combat.wounds import MOST_STRENGTH, Blow
from plugins.psyphase.rules.descriptions import gear_name
from plugins.psyphase.rules.tabletop.placing import put_at
from plugins.psyphase.rules.tabletop.spotting import reveal
from plugins.psyphase.rules.wording import inches, position
from plugins.psyphase.state.game import DroppedWeapon, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import CONTACT, View, gap_to
from plugins.psyphase.state.visibility import visible_view

MASSIVE = 6
"""The size at which a lifeless object strikes as a fixed structure does."""
SAFE_FALL = 3


@dataclass(frozen=True, slots=True)
class Body:
    """One of the two things in a collision."""

    name: Label
    blow: Blow
    model: Model | None = None
    gear: DroppedWeapon | None = None
    carried: tuple[Model, str] | None = None
    """A carried weapon: its bearer, and its id."""


def object_blow(size: int) -> Blow:
    return Blow(min(1 + 2 * size, MOST_STRENGTH), certain=size >= MASSIVE)


def body_of(model: Model) -> Body:
    blow = object_blow(model.stat(Stat.SIZE)) if model.is_vehicle else Blow(model.stat(Stat.T))
    return Body(model.name, blow, model)


def crash(turn: Turn, one: Body, other: Body) -> None:
    for struck, striker in ((other, one), (one, other)):
        if struck.model:
            surely = "struck-through" if struck.model.is_vehicle else "struck-surely"
            key = surely if striker.blow.certain else "struck"
            turn.title(say(key, name=struck.name, by=striker.name, strength=striker.blow.strength))
            strike(turn, struck.model, 1, striker.blow)
        elif struck.gear or struck.carried:
            face = turn.dice.roll()
            turn.show(Roll(str(face), purpose=struck.name, outcome=say("breaks" if face <= 2 else "holds")))
            if face <= 2 and struck.gear:
                turn.game.ongoing.gear.remove(struck.gear)
            elif face <= 2 and struck.carried:
                bearer, weapon = struck.carried
                bearer.weapons.remove(weapon)


def flight(view: View, model: Model, away_from: Point, length: float) -> tuple[float, Model | None]:
    """How far a hurled model flies, and the model that stops it, if one does."""
    start, goal = model.at, towards(model.at, away_from, -length)
    stops: list[tuple[float, Model | None]] = [
        (math.dist(start, view.floor(model).straight(start, goal, model.elevation)), None)
    ]
    for other in (other for other in view.others(model) if other.elevation == model.elevation):
        base = Base(other.at, other.radius + model.radius)
        stops += ((along, other) for along, _ in run_into([base], start, goal))
    return min(stops, key=lambda stop: stop[0])


def throw(turn: Turn, model: Model, away_from: Point, length: float) -> None:
    """Hurl a model straight back, into the first wall or model in its way."""
    view = visible_view(turn.game)
    flown, met = flight(view, model, away_from, length)
    end, height, floor = towards(model.at, away_from, -flown), model.elevation, view.floor(model)
    put_at(turn.game, model, floor.nearest(end, end) if height and not floor.top_at(end) else end)
    turn.tell(say("is-thrown-to", name=model.name, length=inches(flown), at=position(model.at)))
    walls = [piece for piece in view.pieces if piece.surface is Surface.WALL and not piece.open]
    wall = min(walls, key=lambda piece: gap_to(piece, model), default=None)
    if met:
        crash(turn, body_of(model), body_of(met))
    elif flown < length - CONTACT and wall and gap_to(wall, model) <= model.radius:
        crash(turn, body_of(model), Body(wall.label, object_blow(MASSIVE)))
    _land(turn, model, height)


def _land(turn: Turn, model: Model, height: float) -> None:
    """After a drop from this height."""
    drop = round(height - model.elevation, 1)
    if drop > 0 and model.standing and not model.has(Trait.FLYER):
        reveal(turn, model)
        turn.tell(say("falls", name=model.name, height=inches(drop)))
        if drop > SAFE_FALL:
            crash(turn, body_of(model), Body(say("the-ground"), object_blow(MASSIVE)))


def drop_unsupported(turn: Turn) -> None:
    """Whoever stood on a piece that has been destroyed or lowered falls."""
    for model in [model for model in turn.game.models.values() if model.elevation]:
        height, model.elevation = model.elevation, visible_view(turn.game).terrain.elevation(model.at)
        _land(turn, model, height)


def _bodies(ask: Ask[View]) -> Iterator[Option]:
    view = ask.view
    yield from (Option(model.id, model.name, body_of(model)) for model in view.standing)
    for gear in view.gear:
        name = gear_name(view, gear)
        yield Option(gear.id, name, Body(name, object_blow(0), gear=gear))
    yield Option("fixed", say("fixed-structure"), Body(say("fixed-structure"), object_blow(MASSIVE)))
    for size in range(MASSIVE + 1):
        name = say("loose-object", size=size)
        yield Option(f"size{size}", name, Body(name, object_blow(size)), rare=True)
    for model in (model for model in view.standing if model.is_soldier):
        for index, id in enumerate(dict.fromkeys(model.weapons)):
            name = say("thing-on", thing=view.weapons[id].name, name=model.name)
            yield Option(
                f"{model.id}w{index}", name, Body(name, object_blow(0), carried=(model, id)), rare=True
            )


def _other_bodies(ask: Ask[View]) -> Iterator[Option]:
    first: Body = ask.args["first"]
    return (option for option in _bodies(ask) if option.value != first)


@move(by=By.GM, during=in_mission, group="terrain")
def collide(
    turn: Turn, first: Annotated[Body, Pick(_bodies)], second: Annotated[Body, Pick(_other_bodies)]
) -> None:
    turn.title(say("collision"))
    reveal(turn, *(body.model for body in (first, second) if body.model))
    one, other = (body_of(body.model) if body.model else body for body in (first, second))
    turn.tell(say("collides", first=one.name, second=other.name))
    crash(turn, one, other)
