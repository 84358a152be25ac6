"""A trait roll that the story calls for."""

from typing import Annotated

from bot.api import Odds, Option, Pick, move, say, signed
from plugins.xcom.actions import begin
from plugins.xcom.fighters import Fighter
from plugins.xcom.odds import success_chance
from plugins.xcom.stakes import Stake, roll_for
from plugins.xcom.state import Turn
from plugins.xcom.traits import ATTRIBUTES, Trial, modifiers, trait_name, trial_of
from plugins.xcom.view import Ask, View, actor, gm_view

_CIRCUMSTANCES = [Option(str(value), signed(value), value) for value in (-6, -4, -3, -2, -1, 1, 2, 3, 4)]


class Story(Stake):
    """What it means is the GM's to say."""


def _traits(ask: Ask) -> list[Option]:
    has = (*ATTRIBUTES, *actor(ask).skills)
    return [
        Option(id, trait_name(ask.view, id), rare=id not in has) for id in (*ATTRIBUTES, *ask.view.skills)
    ]


def _trial(view: View, unit: Fighter, trait: str, modifier: int) -> Trial:
    return trial_of(view, unit, trait, modifiers(circumstances=modifier), trait_name(view, trait))


def _odds(ask: Ask) -> Odds:
    return Odds(success_chance(_trial(ask.view, actor(ask), ask.args["trait"], ask.args["modifier"])))


@move(odds=_odds, group="squad", any_unit=True)
def check(
    turn: Turn,
    me: Fighter,
    *,
    modifier: Annotated[int, Pick(lambda _: _CIRCUMSTANCES)] = 0,
    trait: Annotated[str, Pick(_traits)],
) -> None:
    begin(turn, me, say("checks", name=me.name))
    roll_for(turn, me, _trial(gm_view(turn.game), me, trait, modifier), Story())
