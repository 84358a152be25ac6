"""Finding the hidden aliens."""

from bot.api import say
from plugins.psyphase.cards import Play, position
from plugins.psyphase.field import FAR, Field, whole
from plugins.psyphase.placing import give_number
from plugins.psyphase.state import Model


def reveal(turn: Play, *models: Model) -> None:
    found = [model for model in models if model.hidden]
    for model in found:
        model.hidden, model.came_from = False, None
        give_number(turn.game, model)
    if found:
        turn.seal()
        first, *rest = (say("model-at", name=model.name, at=position(model.at)) for model in found)
        turn.title(say("spotted", model=first))
        if rest:
            turn.tell(say("also-spotted", models=rest))


def spotter(field: Field, model: Model, enemies: list[Model]) -> Model | None:
    return next((other for other in field.within(model, FAR, enemies) if field.sees(other, model)), None)


def spot(turn: Play) -> None:
    if hidden := [model for model in turn.game.models.values() if model.hidden and model.standing]:
        field = whole(turn.game)
        squad = field.opponents(hidden[0])
        reveal(turn, *[model for model in hidden if spotter(field, model, squad)])
