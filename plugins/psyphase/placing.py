"""Putting models on the table: where there is room, and under which number."""

import math
from collections.abc import Callable

from bot.api import Label, Point, numbered, say
from plugins.psyphase.bases import OVERLAP
from plugins.psyphase.cards import Play
from plugins.psyphase.field import Field
from plugins.psyphase.files import Library, Template
from plugins.psyphase.library import issue
from plugins.psyphase.profiles import Stat
from plugins.psyphase.sequence import Side
from plugins.psyphase.state import Game, Model
from plugins.psyphase.views import seen

ENEMY_GAP = 1
_STEPS = sorted(range(-20, 21, 2), key=lambda step: (abs(step), -step))
_RANKS = sorted(
    ((across, down) for down in _STEPS for across in _STEPS), key=lambda at: abs(at[0]) + 3 * abs(at[1])
)


def vacancy(
    field: Field, model: Model, near: Point, reach: float, enemy_gap: float = ENEMY_GAP
) -> Callable[[Point], bool]:
    """Tells whether a model can stand at a place, for places within `reach` of `near`.

    Hidden models are passed over, or the place where a move stops would betray them.
    """
    floor, side, far = field.floor(model), model.side, reach + model.radius + enemy_gap
    crowd = [
        (other.at, model.radius + other.radius + (0 if other.side is side else enemy_gap) - OVERLAP)
        for other in field.models.values()
        if math.dist(near, other.at) - other.radius < far
        if other.id != model.id and other.standing and (model.hidden or not other.hidden)
    ]

    def is_vacant(at: Point) -> bool:
        for other, apart in crowd:
            if math.dist(at, other) <= apart:
                return False
        return floor.holds(at)

    return is_vacant


def put(game: Game, model: Model, at: Point) -> None:
    """What held at the old place, a melee or the GM's measure, holds no more."""
    model.came_from, model.at = model.at, (round(at[0], 2), round(at[1], 2))
    part(game, model)


def part(game: Game, model: Model) -> None:
    if (battle := game.battle) and (battle.melees or battle.measures):
        battle.melees = [pair for pair in battle.melees if model.id not in pair]
        battle.measures = [m for m in battle.measures if model.id not in (m.source, m.target)]


def deploy(game: Game, model: Model, near: Point) -> None:
    """At the free place nearest to a point, in ranks."""
    is_vacant = vacancy(seen(game), model, near, math.inf)
    places = ((near[0] + across, near[1] + down) for across, down in _RANKS)
    model.at, model.deployed = next(filter(is_vacant, places), near), True


def new_model(turn: Play, template: Template, name: Label, library: Library) -> Model:
    game = turn.game
    model = Model.model_validate(
        template.model_dump(exclude={"recruit"})
        | {"name": name, "kind": template.name, "id": turn.new_id(), "wounds": template.stats[Stat.W]}
    )
    model.weapons = [issue(game.weapons, id, library.weapons[id]) for id in template.weapons]
    model.powers = [issue(game.powers, id, library.powers[id]) for id in dict.fromkeys(template.powers)]
    game.models[model.id] = model
    return model


def next_number(game: Game) -> int:
    """The lowest mark that X-COM has free."""
    used = {model.number for model in game.models.values() if model.origin is Side.XCOM}
    return min(set(range(1, len(used) + 2)) - used)


def bring_on(turn: Play, template: Template, at: Point, library: Library, *, hidden: bool = False) -> Model:
    """Add a model that is nobody's character. Only an alien can be hidden."""
    model = new_model(turn, template, template.name, library)
    model.at, model.deployed = at, True
    model.hidden = hidden and template.origin is Side.ALIENS
    if model.hidden:
        turn.game.mission.aliens_hidden += 1
        model.name = say("unseen", name=template.name, number=turn.game.mission.aliens_hidden)
    else:
        give_number(turn.game, model)
    return model


def give_number(game: Game, model: Model) -> None:
    """Numbers go by the order of sighting, so that a gap in them betrays nobody."""
    if model.number:
        return
    if model.origin is Side.ALIENS:
        game.mission.aliens_seen += 1
    model.number = game.mission.aliens_seen if model.origin is Side.ALIENS else next_number(game)
    model.name = numbered(model.kind, model.number)
    game.models[model.id] = game.models.pop(model.id)
