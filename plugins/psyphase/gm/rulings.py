"""The GM's rulings on a distance or a line of sight, which overrule the bot's measurements."""

from typing import Annotated

from bot.api import By, Number, Text, Words, audience_for, check_room, in_mission, move, say
from plugins.psyphase.gm.models import OnTable
from plugins.psyphase.map.positions import read_inches
from plugins.psyphase.rules.wording import inches
from plugins.psyphase.state.game import Ruling, Turn
from plugins.psyphase.state.model import Model

MEASURE_LIMIT = 100


def _measure(turn: Turn, model: Model, target: Model, ruling: Text) -> Ruling:
    measures = turn.game.ongoing.measures
    turn.title(
        say("measure-set", name=model.name, target=target.name, ruling=ruling), audience_for(model, target)
    )
    turn.tell(say("measure-holds"), audience_for(model, target))
    found = next((m for m in measures if (m.source, m.target) == (model.id, target.id)), None)
    if found is None:
        check_room(len(measures) + 1, MEASURE_LIMIT, say("measures"))
        measures.append(found := Ruling(source=model.id, target=target.id))
    return found


@move(by=By.GM, during=in_mission, group="referee")
def set_distance(turn: Turn, model: OnTable, target: OnTable, distance: Annotated[str, Words(12)]) -> None:
    length = read_inches(distance)
    for measure in turn.game.ongoing.measures:
        if (measure.source, measure.target) == (target.id, model.id):
            measure.distance = None
    _measure(turn, model, target, inches(length)).distance = length


@move(by=By.GM, during=in_mission, group="referee")
def set_concealment(
    turn: Turn, model: OnTable, target: OnTable, percent: Annotated[int, Number(0, 100)]
) -> None:
    _measure(turn, model, target, say("concealed", percent=percent)).concealment = percent


@move(by=By.GM, during=in_mission, group="referee")
def clear_measures(turn: Turn) -> None:
    turn.title(say("measures-cleared"), "gm")
    turn.game.ongoing.measures = []
