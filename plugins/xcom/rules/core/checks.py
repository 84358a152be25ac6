"""A trait roll that the story calls for."""

from typing import Annotated

from bot.api import Odds, Option, Pick, move, say, signed
from plugins.xcom.rules.core.actions import begin_action
from plugins.xcom.rules.core.odds import success_chance
from plugins.xcom.rules.core.rerolls import Consequence, roll_for
from plugins.xcom.rules.core.traits import ATTRIBUTES, TraitRoll, modifiers, trait_name, trait_roll
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view

_CIRCUMSTANCES = [Option(str(value), signed(value), value) for value in (-6, -4, -3, -2, -1, 1, 2, 3, 4)]


class StoryRoll(Consequence):
    """What it means is the GM's to say."""

    tag = "Story"


def _traits(ask: Ask) -> list[Option]:
    has = (*ATTRIBUTES, *actor(ask).skills)
    return [
        Option(id, trait_name(ask.view, id), rare=id not in has) for id in (*ATTRIBUTES, *ask.view.skills)
    ]


def _roll(view: View, unit: Fighter, trait: str, modifier: int) -> TraitRoll:
    return trait_roll(view, unit, trait, modifiers(circumstances=modifier), trait_name(view, trait))


def _odds(ask: Ask) -> Odds:
    return Odds(success_chance(_roll(ask.view, actor(ask), ask.args["trait"], ask.args["modifier"])))


@move(odds=_odds, group="squad", any_unit=True)
def check(
    turn: Turn,
    me: Fighter,
    *,
    modifier: Annotated[int, Pick(lambda _: _CIRCUMSTANCES)] = 0,
    trait: Annotated[str, Pick(_traits)],
) -> None:
    begin_action(turn, me, say("checks", name=me.name))
    roll_for(turn, me, _roll(gm_view(turn.game), me, trait, modifier), StoryRoll())
