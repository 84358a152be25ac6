"""Passing, and the GM's ending of a phase."""

from bot.api import By, Text, audience_for, move, named, say
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.rules.actions import action, controlled_by, controller_of, in_play, in_turn_of
from plugins.psyphase.rules.phases import is_awaited, next_phase
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase, end_of_turn
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import full_view, visible_view


def _with_followers(view: View, model: Model) -> list[Model]:
    """An operative passes for all the models that their player controls."""
    return controlled_by(view, model.id) if controller_of(view, model) is model else [model]


def _why_cannot_pass_alone(view: View, model: Model) -> Text | None:
    leader = controller_of(view, model) or model
    return None if leader is model else say("passes-with", name=model.name, leader=leader.name)


def _why_cannot_pass(view: View, model: Model) -> Text | None:
    has_work = any(is_awaited(view, each) for each in _with_followers(view, model))
    return _why_cannot_pass_alone(view, model) or (
        None if has_work else say("nothing-to-pass", name=model.name)
    )


def _why_cannot_pass_turn(view: View, model: Model) -> Text | None:
    has_passed = model.passed_until >= end_of_turn(view.step)
    return (_why_cannot_pass if has_passed else _why_cannot_pass_alone)(view, model)


def _pass_until(turn: Turn, me: Model, until: int) -> None:
    for model in _with_followers(full_view(turn.game), me):
        model.passed_until = max(model.passed_until, until)


@action(_why_cannot_pass, *Phase, button=True, timely=True)
def pass_(turn: Turn, me: Model) -> None:
    turn.title(
        say("passes", name=me.name, phase=named(visible_view(turn.game).phase)),
        audience_for(me),
        rank="quiet",
    )
    _pass_until(turn, me, turn.game.ongoing.step + 1)


@action(_why_cannot_pass_turn, *Phase, button=True, timely=True)
def pass_turn(turn: Turn, me: Model) -> None:
    turn.title(say("passes-turn", name=me.name), audience_for(me), rank="quiet")
    _pass_until(turn, me, end_of_turn(turn.game.ongoing.step))


@move(by=By.GM, during=in_turn_of(Side.ALIENS), group="aliens", timely=True)
def aliens_act(turn: Turn) -> None:
    """The name that version 0.1 gave to `bot-plays`."""
    turn.rules.moves["bot-plays"].function(turn)


@move(by=By.GM, during=in_play, group="referee", button=True, timely=True)
def end_phase(turn: Turn) -> None:
    turn.title(say("phase-ends", phase=named(visible_view(turn.game).phase)))
    next_phase(turn)
