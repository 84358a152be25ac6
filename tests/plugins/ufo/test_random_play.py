"""Seeded play never crashes, sticks, leaks or loses count."""

import random

import pytest

from bot.engine.dice import RandomDice
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Language
from bot.testkit import GM, play_at_random
from plugins.ufo.ruleset import RULES
from tests.plugins.ufo.scenes import EXAMPLE, Stage

WEIGHTS = {
    **dict.fromkeys(
        ("enemy-fire", "hazard", "start-mission", "set", "set-condition", "set-kit", "award-xp"), 0.6
    ),
    **dict.fromkeys(("orders", "change-bond", "first-bond", "hire", "delegate", "assign-department"), 0.2),
    "attack": 4,
    "remove-player": 0.01,
    "new-character": 0.3,
}


def check(stage):
    game, base = stage.game, stage.base
    assert base.resources == base.ledger.opening + sum(base.ledger.totals.values()) >= 0
    assert 1 <= base.turn <= 15
    assert all(project.left >= 1 and project.refunded <= project.cost // 2 for project in base.projects)
    for one in game.fighters:
        assert 0 <= one.health <= one.max_health
        assert one.stress <= one.max_stress
        assert game.mission or not one.deployed
    assert not any(one.deployed and one.stay for one in game.operatives.values())
    for prompt in stage.viewer(GM).prompts(Prompt):
        assert prompt.owner is None or prompt.has_default() or prompt.tag == "Note"


def read_everything(stage, user, language):
    view = stage.viewer(user).view
    sheets = [stage.read(RULES.sheet(view, unit.id), language) for unit in RULES.units(view)]
    return "\n".join([stage.board(user, language), *sheets])


def move_on(stage, dice):
    """The clock alone must always be able to bring the next round or turn."""
    before = stage.viewer(0).status.title
    (stage.deadline if stage.game.mission else stage.rollover)(dice)
    assert stage.viewer(0).status.title != before


@pytest.mark.parametrize("seed", range(6))
def test_play_keeps_its_invariants(seed):
    stage = Stage([*RULES.scenarios, None][seed % 3])
    stage.upload(EXAMPLE)
    stage.gm("teach", operative="Bo", which="barter")
    dice = RandomDice(random.Random(seed))
    played = 0
    for at, attempt in enumerate(play_at_random(stage, seed, 400, WEIGHTS)):
        played += attempt.played
        if at % 25 == 24:
            move_on(stage, dice)
            for language in Language:
                read_everything(stage, GM, language)
        check(stage)
    assert played > 50


@pytest.mark.parametrize("seed", range(3))
def test_a_hidden_enemy_leaves_no_trace(seed):
    stage = Stage("first-contact")
    stage.gm("define-enemy", weapon="knife", name="Xyzzy", health=5, stress=5, loot=5)
    stage.gm("spawn", template="Xyzzy", count=2, hidden=True)
    tactics = ("enemy-suppress", "enemy-flank", "enemy-call", "enemy-breaks", "heavy-blow")
    tells = ("reveal", "enemy-fire", "enemy-area-fire", "spawn", "bot-plays", "accept-plan", *tactics)
    weights = WEIGHTS | dict.fromkeys(tells, 0) | {"end-mission": 0.02, "call-it": 0.02}
    weights |= {"ready-answer": 0, "plan-again": 0.5}
    for at, attempt in enumerate(play_at_random(stage, seed, 250, weights)):
        seen = stage.card() + (attempt.seen if attempt.user != GM else "")
        if at % 10 == 0:
            seen += read_everything(stage, 0, Language.EN)
        assert "Xyzzy" not in seen
        assert "Lurker" not in seen
