"""Putting models on the table, moving them, and finding the hidden ones."""

import math
from collections.abc import Iterator

from bot.engine.drawing import Point
from bot.engine.text import Label, Text, numbered, say
from plugins.psyphase.cards import Play, headline, inches, position
from plugins.psyphase.field import FAR, Field, seen, whole
from plugins.psyphase.profiles import Profile, Stat
from plugins.psyphase.sequence import Side
from plugins.psyphase.state import Game, Model

ENEMY_GAP = 1


def reach_bar(field: Field, model: Model, target: Model, reach: float) -> Text | None:
    distance = field.distance(model, target)
    if distance > reach:
        return say("out-of-range", name=target.name, distance=inches(distance), range=inches(reach))
    return None if field.sees(model, target) else say("out-of-sight", name=target.name)


def is_vacant(field: Field, model: Model, at: Point, enemy_gap: float = ENEMY_GAP) -> bool:
    """Hidden models are passed over, or the place where a move stops would betray them."""
    return all(
        math.dist(at, other.at) - model.radius - other.radius
        > (enemy_gap if other.side is not model.side else 0) - 0.02
        for other in field.standing
        if other.id != model.id and (model.hidden or not other.hidden)
    )


def put(game: Game, model: Model, at: Point) -> None:
    """What held at the old place, a melee or the GM's measure, holds no more."""
    model.came_from, model.at = model.at, (round(at[0], 2), round(at[1], 2))
    part(game, model)


def part(game: Game, model: Model) -> None:
    if battle := game.battle:
        battle.melees = [pair for pair in battle.melees if model.id not in pair]
        battle.measures = [m for m in battle.measures if model.id not in (m.source, m.target)]


def deploy(game: Game, model: Model, near: Point) -> None:
    field = seen(game)
    floor = field.floor(model)
    free = (at for at in _around(near) if floor.holds(at) and is_vacant(field, model, at))
    model.at, model.deployed = next(free, near), True


def _around(centre: Point) -> Iterator[Point]:
    """Ranks to either side of a point, and then behind it and before it."""
    for down in (0, 2, -2, 4, -4, 6, -6):
        yield from ((centre[0] + across, centre[1] + down) for across in (0, 2, -2, 4, -4, 6, -6))


def new_model(turn: Play, template: Profile, name: Label) -> Model:
    fields = template.model_dump() | {"name": name, "id": turn.new_id(), "wounds": template.stats[Stat.W]}
    model = Model.model_validate(fields)
    turn.game.models[model.id] = model
    return model


def next_number(game: Game) -> int:
    """The lowest mark that X-COM has free."""
    used = {model.number for model in game.models.values() if model.origin is Side.XCOM}
    return min(set(range(1, len(used) + 2)) - used)


def bring_on(turn: Play, template: Profile, at: Point, *, hidden: bool = False) -> Model:
    """Add a model that is nobody's character."""
    taken = [model.name for model in turn.game.models.values()]
    names = (say("unseen", name=template.name, number=n) for n in range(1, len(taken) + 2))
    model = new_model(turn, template, next(name for name in names if name not in taken))
    model.kind, model.at, model.deployed, model.hidden = template.name, at, True, hidden
    if not hidden:
        _give_number(turn.game, model)
    return model


def _give_number(game: Game, model: Model) -> None:
    """Numbers go by the order of sighting, so that a gap in them betrays nobody."""
    if model.number:
        return
    if model.origin is Side.ALIENS:
        game.mission.aliens_seen += 1
    model.number = game.mission.aliens_seen if model.origin is Side.ALIENS else next_number(game)
    model.name = numbered(model.kind, model.number)
    game.models[model.id] = game.models.pop(model.id)


def reveal(turn: Play, *models: Model) -> None:
    for model in models:
        if model.hidden:
            model.hidden, model.came_from = False, None
            _give_number(turn.game, model)
            turn.seal()
            headline(turn, say("spotted", name=model.name, at=position(model.at)))


def spotter(field: Field, model: Model) -> Model | None:
    watchers = (other for other in field.enemies(model) if field.distance(other, model) <= FAR)
    return next((other for other in watchers if field.sees(other, model)), None)


def spot(turn: Play) -> None:
    field = whole(turn.game)
    reveal(turn, *[model for model in field.standing if model.hidden and spotter(field, model)])
