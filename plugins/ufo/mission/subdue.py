"""Stunning a comrade who has gone insane."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Option, Pick, in_mission, move, say
from plugins.ufo.mission.attack import return_fire
from plugins.ufo.mission.damage import has_attacked, land, shot_at
from plugins.ufo.mission.rounds import spend_action
from plugins.ufo.picks import has_action, option, teammates, why_too_far
from plugins.ufo.rolls import Insight, odds_on, roll
from plugins.ufo.state.fighters import Condition, Operative
from plugins.ufo.state.game import Look, Play, actor
from plugins.ufo.state.terms import Band, Grade, Stat

UNARMED_DICE = 1


def _insane(ask: Look) -> Iterator[Option]:
    return (
        option(one, why_too_far(actor(ask), one)) for one in teammates(ask) if one.insane and not one.down
    )


@move(during=in_mission, checks=[has_action], odds=odds_on(Stat.STRENGTH), group="combat")
def subdue(
    turn: Play,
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
        land(turn, blow)
    if band.success:
        target.stance.conditions.append(Condition.STUNNED)
