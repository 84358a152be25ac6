"""Putting models on the table: where there is room, and under which number."""

import math
from collections.abc import Callable, Container
from itertools import chain

from bot.api import Label, Point, numbered, say
from plugins.psyphase.content.library import Library, Template
from plugins.psyphase.content.profiles import Side, Stat
from plugins.psyphase.map.bases import OVERLAP
from plugins.psyphase.map.terrain import is_walled_off
from plugins.psyphase.state.equipment import put_in_play
from plugins.psyphase.state.game import Game, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import visible_view

ENEMY_GAP = 1
_STEPS = sorted(range(-20, 21, 2), key=lambda step: (abs(step), -step))
_RANKS = sorted(
    ((across, down) for down in _STEPS for across in _STEPS), key=lambda at: abs(at[0]) + 3 * abs(at[1])
)


def vacancy_test(
    view: View,
    model: Model,
    near: Point,
    reach: float,
    enemy_gap: float = ENEMY_GAP,
    levels: Container[float] = (0,),
) -> Callable[[Point], bool]:
    """A function that tells whether the model can stand at a place within `reach` of `near`.

    `levels` are the heights that it may stand at: the ground, or the tops of pieces.
    Hidden models are ignored, since the place where a move stops would reveal them.
    """
    floor, side, far = view.floor(model), model.side, reach + model.radius + enemy_gap
    crowd = [
        (other.at, model.radius + other.radius + (0 if other.side is side else enemy_gap) - OVERLAP)
        for other in view.models.values()
        if math.dist(near, other.at) - other.radius < far
        if other.id != model.id and other.standing and (model.hidden or not other.hidden)
    ]

    def is_vacant(at: Point) -> bool:
        for other, apart in crowd:
            if math.dist(at, other) <= apart:
                return False
        if floor.holds(at):
            return 0 in levels
        return levels != (0,) and bool((top := floor.top_at(at)) and top.height in levels)

    return is_vacant


def put_at(game: Game, model: Model, at: Point) -> None:
    """Moving a model ends its melees, and the GM's rulings about it."""
    model.came_from, model.at = model.at, (round(at[0], 2), round(at[1], 2))
    model.elevation = visible_view(game).terrain.elevation(model.at)
    drop_melees_and_rulings(game, model)


def drop_melees_and_rulings(game: Game, model: Model) -> None:
    if (mission := game.mission) and (mission.melees or mission.measures):
        mission.melees = [pair for pair in mission.melees if model.id not in pair]
        mission.measures = [m for m in mission.measures if model.id not in (m.source, m.target)]


def deploy(game: Game, model: Model, near: Point) -> None:
    """Put a model on the free place nearest to a point. A squad forms rows."""
    view = visible_view(game)
    is_vacant = vacancy_test(view, model, near, math.inf, levels=(0, view.terrain.elevation(near)))
    places = [(near[0] + across, near[1] + down) for across, down in _RANKS]
    in_the_room = (at for at in filter(is_vacant, places) if not is_walled_off(view.pieces, at, near))
    model.at, model.deployed = next(chain(in_the_room, filter(is_vacant, places)), near), True
    model.elevation = view.terrain.elevation(model.at)


def new_model(turn: Turn, template: Template, name: Label, library: Library) -> Model:
    game = turn.game
    model = Model.model_validate(
        template.model_dump(exclude={"recruit"})
        | {"name": name, "kind": template.name, "id": turn.new_id(), "wounds": template.stats[Stat.W]}
    )
    model.weapons = [put_in_play(game.weapons, id, library.weapons[id]) for id in template.weapons]
    model.powers = [put_in_play(game.powers, id, library.powers[id]) for id in dict.fromkeys(template.powers)]
    game.models[model.id] = model
    return model


def add_model(turn: Turn, template: Template, at: Point, library: Library, *, hidden: bool = False) -> Model:
    """Add a model that is nobody's character. Only an alien can be hidden."""
    model = new_model(turn, template, template.name, library)
    model.at, model.deployed = at, True
    model.elevation = visible_view(turn.game).terrain.elevation(at)
    model.hidden = hidden and template.origin is Side.ALIENS
    if model.hidden:
        turn.game.ongoing.aliens_hidden += 1
        model.name = say("unseen", name=template.name, number=turn.game.ongoing.aliens_hidden)
    else:
        give_number(turn.game, model)
    return model


def give_number(game: Game, model: Model) -> None:
    """Aliens and allies are numbered as they are seen, so that no gap can reveal a hidden one."""
    if model.number:
        return
    game.ongoing.aliens_seen += 1
    model.number = game.ongoing.aliens_seen
    model.name = numbered(model.kind, model.number)
    game.models[model.id] = game.models.pop(model.id)
