"""The moves that hurry a turn on: a player's pass, and the GM's word."""

from bot.api import Ask, By, Text, move, named, say
from plugins.psyphase.cards import Play
from plugins.psyphase.command import commanded, in_phase, in_play, out_of_action
from plugins.psyphase.field import Field
from plugins.psyphase.phases import is_due, next_phase
from plugins.psyphase.sequence import Side, end_of_turn
from plugins.psyphase.state import Model
from plugins.psyphase.views import seen


def _is_awaited(field: Field, character: str) -> bool:
    return any(is_due(field, model) for model in commanded(field, character))


def _has_phase_left(ask: Ask[Field]) -> Text | None:
    me = ask.view.models[ask.actor]
    waited = _is_awaited(ask.view, ask.actor)
    return None if waited else out_of_action(me) or say("nothing-to-pass", name=me.name)


def _has_turn_left(ask: Ask[Field]) -> Text | None:
    me = ask.view.models[ask.actor]
    passed = me.passed_until >= end_of_turn(ask.view.step) and not _is_awaited(ask.view, ask.actor)
    return out_of_action(me) or (say("nothing-to-pass", name=me.name) if passed else None)


def _stand_by(turn: Play, me: Model, until: int) -> None:
    for model in commanded(seen(turn.game), me.id):
        if model.side is Side.XCOM:
            model.passed_until = max(model.passed_until, until)


@move(during=in_phase(Side.XCOM), checks=[_has_phase_left], group="actions", button=True, timely=True)
def pass_(turn: Play, me: Model) -> None:
    turn.title(say("passes", name=me.name, phase=named(seen(turn.game).phase)))
    _stand_by(turn, me, turn.game.mission.step + 1)


@move(during=in_phase(Side.XCOM), checks=[_has_turn_left], group="actions", button=True, timely=True)
def pass_turn(turn: Play, me: Model) -> None:
    turn.title(say("passes-turn", name=me.name))
    _stand_by(turn, me, end_of_turn(turn.game.mission.step))


@move(by=By.GM, during=in_phase(Side.ALIENS), group="aliens", button=True, timely=True)
def aliens_act(turn: Play) -> None:
    turn.title(say("aliens-act"))
    turn.game.mission.instinct_until = end_of_turn(turn.game.mission.step)


@move(by=By.GM, during=in_play, group="referee", button=True, timely=True)
def end_phase(turn: Play) -> None:
    turn.title(say("phase-ends", phase=named(seen(turn.game).phase)))
    next_phase(turn)
