"""Falling back and regrouping."""

from bot.api import Roll, audience_for, say
from plugins.psyphase.cards import Play, faces, inches, position
from plugins.psyphase.destinations import home
from plugins.psyphase.movement import travel
from plugins.psyphase.rolls import leadership_test
from plugins.psyphase.sequence import NEVER
from plugins.psyphase.spotting import scout
from plugins.psyphase.state import Condition, Deed, Model
from plugins.psyphase.strides import stride_to
from plugins.psyphase.views import seen


def fall_back(turn: Play, model: Model) -> None:
    field = seen(turn.game)
    refuge, dice = home(field, model), turn.dice.pool(2)
    trip = scout(turn.game, model, stride_to(field, model, refuge.find(), sum(dice)))
    length, at = inches(trip.stride.length), position(trip.stride.end)
    outcome = say("falls-back-toward", length=length, at=at, place=refuge.name)
    roll = Roll(faces(dice, " + "), total=sum(dice), purpose=say("falling-back"), outcome=outcome)
    turn.show(roll, audience_for(model))
    model.conditions.pop(Condition.GROUNDED, None)
    model.suffer(Condition.FALLING_BACK, NEVER)
    model.did(Deed.MOVED)
    travel(turn, model, trip)


def regroup(turn: Play, model: Model) -> None:
    """At the start of a movement phase of its own side."""
    field = seen(turn.game)
    if model.is_soldier and field.is_near_transport(model):
        turn.tell(say("regroups-at-transport", name=model.name))
    elif field.is_fearless(model):
        turn.tell(say("regroups-fearless", name=model.name), audience_for(model))
    elif not leadership_test(turn, model, say("test-regroup", name=model.name), morale=True):
        fall_back(turn, model)
        return
    del model.conditions[Condition.FALLING_BACK]
