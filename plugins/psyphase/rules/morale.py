"""Falling back and regrouping."""

from bot.api import Roll, audience_for, say
from plugins.psyphase.rules.movement.moving import travel
from plugins.psyphase.rules.rolls import leadership_test
from plugins.psyphase.rules.tabletop.destinations import refuge_of
from plugins.psyphase.rules.tabletop.spotting import trip_along
from plugins.psyphase.rules.tabletop.strides import stride_to
from plugins.psyphase.rules.wording import dice_text, inches, position
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Deed, Model
from plugins.psyphase.state.sequence import NEVER
from plugins.psyphase.state.visibility import visible_view


def fall_back(turn: Turn, model: Model) -> None:
    view = visible_view(turn.game)
    refuge, dice = refuge_of(view, model), turn.dice.pool(2)
    trip = trip_along(turn.game, model, stride_to(view, model, refuge.find(), sum(dice)))
    length, at = inches(trip.stride.length), position(trip.stride.end)
    outcome = say("falls-back-toward", length=length, at=at, place=refuge.name)
    roll = Roll(
        dice_text(dice, " + "),
        total=sum(dice),
        purpose=say("falling-back"),
        outcome=outcome,
        gist=say("falls-back-gist", name=model.name),
        alone=True,
    )
    turn.show(roll, audience_for(model))
    model.conditions.pop(Condition.GROUNDED, None)
    model.suffer(Condition.FALLING_BACK, NEVER)
    model.did(Deed.MOVED)
    travel(turn, model, trip)


def regroup(turn: Turn, model: Model) -> None:
    """A model that is falling back tries this at the start of its side's movement phase."""
    view = visible_view(turn.game)
    if model.is_soldier and view.is_near_transport(model):
        turn.tell(say("regroups-at-transport", name=model.name))
    elif view.is_fearless(model):
        turn.tell(say("regroups-fearless", name=model.name), audience_for(model))
    elif not leadership_test(turn, model, say("test-regroup", name=model.name), morale=True):
        fall_back(turn, model)
        return
    else:
        turn.detail(say("regroups", name=model.name), audience_for(model))
    del model.conditions[Condition.FALLING_BACK]
