"""The moves that hurry a turn on: a player's pass, and the GM's word."""

from bot.api import By, Text, audience_for, move, named, say
from plugins.psyphase.cards import Play
from plugins.psyphase.command import action, commanded, commander, in_play, in_turn_of
from plugins.psyphase.field import Field
from plugins.psyphase.phases import is_due, next_phase
from plugins.psyphase.sequence import Phase, Side, end_of_turn
from plugins.psyphase.state import Model
from plugins.psyphase.views import seen, whole


def _with_followers(field: Field, model: Model) -> list[Model]:
    """An operative passes for all the models that their player controls."""
    return commanded(field, model.id) if commander(field, model) is model else [model]


def _follower_bar(field: Field, model: Model) -> Text | None:
    leader = commander(field, model) or model
    return None if leader is model else say("passes-with", name=model.name, leader=leader.name)


def _phase_bar(field: Field, model: Model) -> Text | None:
    is_awaited = any(is_due(field, each) for each in _with_followers(field, model))
    return _follower_bar(field, model) or (None if is_awaited else say("nothing-to-pass", name=model.name))


def _turn_bar(field: Field, model: Model) -> Text | None:
    has_passed = model.passed_until >= end_of_turn(field.step)
    return (_phase_bar if has_passed else _follower_bar)(field, model)


def _stand_by(turn: Play, me: Model, until: int) -> None:
    for model in _with_followers(whole(turn.game), me):
        model.passed_until = max(model.passed_until, until)


@action(_phase_bar, *Phase, button=True, timely=True)
def pass_(turn: Play, me: Model) -> None:
    turn.title(say("passes", name=me.name, phase=named(seen(turn.game).phase)), audience_for(me))
    _stand_by(turn, me, turn.game.mission.step + 1)


@action(_turn_bar, *Phase, button=True, timely=True)
def pass_turn(turn: Play, me: Model) -> None:
    turn.title(say("passes-turn", name=me.name), audience_for(me))
    _stand_by(turn, me, end_of_turn(turn.game.mission.step))


@move(by=By.GM, during=in_turn_of(Side.ALIENS), group="aliens", button=True, timely=True)
def aliens_act(turn: Play) -> None:
    turn.title(say("aliens-act"))
    turn.game.mission.instinct_until = end_of_turn(turn.game.mission.step)


@move(by=By.GM, during=in_play, group="referee", button=True, timely=True)
def end_phase(turn: Play) -> None:
    turn.title(say("phase-ends", phase=named(seen(turn.game).phase)))
    next_phase(turn)
