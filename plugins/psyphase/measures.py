"""The GM's word on a distance or a line of sight, which overrules the bot's."""

from typing import Annotated

from bot.api import (
    By,
    Number,
    Text,
    Words,
    audience_for,
    check_room,
    in_mission,
    move,
    say,
)
from plugins.psyphase.cards import Play, inches
from plugins.psyphase.positions import read_inches
from plugins.psyphase.referee import OnTable
from plugins.psyphase.state import Measure, Model

MEASURE_LIMIT = 100


def _measure(turn: Play, model: Model, target: Model, ruling: Text) -> Measure:
    measures = turn.game.mission.measures
    turn.title(
        say("measure-set", name=model.name, target=target.name, ruling=ruling), audience_for(model, target)
    )
    turn.tell(say("measure-holds"), audience_for(model, target))
    found = next((m for m in measures if (m.source, m.target) == (model.id, target.id)), None)
    if found is None:
        check_room(len(measures) + 1, MEASURE_LIMIT, say("measures"))
        measures.append(found := Measure(source=model.id, target=target.id))
    return found


@move(by=By.GM, during=in_mission, group="referee")
def set_distance(turn: Play, model: OnTable, target: OnTable, distance: Annotated[str, Words(12)]) -> None:
    length = read_inches(distance)
    for measure in turn.game.mission.measures:
        if (measure.source, measure.target) == (target.id, model.id):
            measure.distance = None
    _measure(turn, model, target, inches(length)).distance = length


@move(by=By.GM, during=in_mission, group="referee")
def set_concealment(
    turn: Play, model: OnTable, target: OnTable, percent: Annotated[int, Number(0, 100)]
) -> None:
    _measure(turn, model, target, say("concealed", percent=percent)).concealment = percent


@move(by=By.GM, during=in_mission, group="referee")
def clear_measures(turn: Play) -> None:
    turn.title(say("measures-cleared"), "gm")
    turn.game.mission.measures = []
