"""An enemy that the squad is to destroy never wins them the objective by running away."""

import random

import pytest

from bot.engine.dice import RandomDice
from bot.engine.play.turn import Turn
from bot.kit.missions.hooks import Team
from bot.kit.missions.state import Goal
from bot.testkit import Scene
from plugins.psyphase.ruleset import RULES as PSYPHASE
from plugins.ufo.ruleset import RULES as UFO
from plugins.xcom.ruleset import RULES as XCOM


@pytest.mark.parametrize("rules", [UFO, XCOM, PSYPHASE], ids=lambda rules: rules.name)
@pytest.mark.parametrize("objective", ["known", "secret", "later", None])
def test_a_broken_enemy_escapes_only_if_no_objective_names_it(rules, objective):
    def enemies():
        return [
            unit.id for unit in rules.combatants(scene.game) if unit.team is Team.ENEMY and unit.is_active
        ]

    dice = RandomDice(random.Random(1))
    scene = Scene(rules, "first-contact", dice)
    mission, unit = rules.current_mission(scene.game), enemies()[0]
    mission.script.groups = {"prey": [unit]}
    lists = {
        "known": mission.goals.objectives,
        "secret": mission.script.secret,
        "later": mission.script.later,
    }
    lists.get(objective, {})["hunt"] = Goal(kind="destroy", target="prey")
    rules.policy.escape(Turn(rules, scene.campaign, dice, number=2, now=scene.now, user=None), unit)
    assert (unit in enemies()) is (objective is not None)
