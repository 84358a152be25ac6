"""Stunning a comrade who has gone insane."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Option, Pick, in_mission, move, say
from plugins.ufo.rules.core.checks import has_action, why_cannot_reach
from plugins.ufo.rules.core.pickers import option, teammates
from plugins.ufo.rules.core.rolls import Insight, odds_on, roll
from plugins.ufo.rules.mission.attack import return_fire
from plugins.ufo.rules.mission.damage import deal_damage, has_attacked, shot_at
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.state.fighters import Condition, Operative
from plugins.ufo.state.game import Ask, Turn, actor
from plugins.ufo.state.terms import Band, Grade, Stat

UNARMED_DICE = 1


def _insane(ask: Ask) -> Iterator[Option]:
    return (
        option(one, why_cannot_reach(actor(ask), one))
        for one in teammates(ask)
        if one.insane and not one.down
    )


@move(during=in_mission, checks=[has_action], odds=odds_on(Stat.STRENGTH), group="combat")
def subdue(
    turn: Turn,
    me: Operative,
    target: Annotated[Operative, Pick(_insane, empty=say("nobody-insane"))],
    insight: Insight = False,
) -> None:
    turn.title(say("subdues", name=me.name, target=target.name))
    spend_action(turn, me)
    band = roll(turn, me, Stat.STRENGTH, "subdue-result", insight)
    if band is not Band.STRONG:
        blow = return_fire([target], me) or shot_at(target, me, UNARMED_DICE, Grade.DIRECT)
        has_attacked(turn, target)
        deal_damage(turn, blow)
    if band.success:
        target.stance.conditions.append(Condition.STUNNED)
