"""A squad on a mission: one unit, with an action of its own."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, Modifier, Odds, Option, Pick, Text, in_mission, move, say
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.pickers import option
from plugins.ufo.rules.mission.attack import (
    NO_TARGETS,
    enemy_targets,
    exchange,
    shot_odds,
    target_bonuses,
    why_cannot_fire,
)
from plugins.ufo.rules.mission.damage import aim
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.state.fighters import Fighter, Squad
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.penalties import penalties


def _why_not(ask: Ask, squad: Squad) -> Text | None:
    leader = ask.view.operatives.get(squad.leader)
    leads = leader and leader.deployed and leader.able and ask.table.owner(leader.id) == ask.user
    return (
        unless(ask.is_gm or (leads and squad.stress > 0), "not-your-squad", name=squad.name)
        or unless(not squad.down, "target-down", name=squad.name)
        or unless(squad.stance.actions, "has-acted", name=squad.name)
        or why_cannot_fire(squad, squad.weapons[0])
    )


def _squads(ask: Ask) -> Iterator[Option]:
    return (option(one, _why_not(ask, one)) for one in ask.view.squads if one.deployed and one.weapons)


def _bonuses(squad: Squad, target: Fighter) -> list[Modifier]:
    training = Modifier(say("value-training"), squad.training)
    return [training, *penalties(squad.health, squad.stress, physical=True), *target_bonuses([target])]


def _odds(ask: Ask) -> Odds:
    squad, target = ask.args["squad"], ask.args["target"]
    return shot_odds(aim(squad, squad.weapons[0], target), _bonuses(squad, target), ask.table)


@move(by=By.PLAYER, during=in_mission, odds=_odds, group="combat")
def squad_attack(
    turn: Turn,
    squad: Annotated[Squad, Pick(_squads, first=True, empty=say("no-squad-here"))],
    target: Annotated[Fighter, Pick(enemy_targets, empty=NO_TARGETS)],
) -> None:
    weapon = squad.weapons[0]
    turn.title(say("attacks", name=squad.name, target=target.name, weapon=weapon.name))
    spend_action(turn, squad)
    exchange(turn, squad, [aim(squad, weapon, target)], _bonuses(squad, target))


def pull_back_leaderless(turn: Turn) -> None:
    """With no GM and no operative left to order the squads, the mission would wait for nobody."""
    team = turn.game.team
    if turn.table.bot_is_gm and team and not any(one.able for one in team):
        for squad in turn.game.squads.values():
            if squad.deployed and squad.able:
                squad.deployed = False
                turn.tell(say("squad-pulls-back", name=squad.name))
