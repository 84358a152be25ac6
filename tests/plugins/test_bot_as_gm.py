"""In every built-in ruleset, a table whose GM is the bot always has a player to wait for, and no GM."""

import random

import pytest

from bot.engine.dice import RandomDice
from bot.engine.play.flow import BOT_STREAK_LIMIT, play
from bot.engine.play.turn import Turn
from bot.testkit import Scene
from bot.testkit.random_play import play_at_random
from plugins.psyphase.ruleset import RULES as PSYPHASE
from plugins.ufo.ruleset import RULES as UFO
from plugins.xcom.ruleset import RULES as XCOM

ANN, BOB = 2, 3


def table_of(rules, dice, *players):
    scene = Scene(rules, "first-contact", dice(), bot_is_gm=True)
    for user in players:
        scene.play(user, "join", dice(), template=scene.draft(user, "join").options[0].id)
    return scene


@pytest.mark.parametrize("rules", [UFO, XCOM, PSYPHASE], ids=lambda rules: rules.name)
def test_random_play_leaves_no_question_for_a_gm_and_no_round_that_waits_for_nobody(rules):
    generator = random.Random(1)

    def dice():
        return RandomDice(generator)

    scene, played = table_of(rules, dice, ANN, BOB), 0
    for attempt in play_at_random(scene, 1, 150, {"away": 0, "pass": 3, "end-turn": 3}):
        played += attempt.played
        while scene.campaign.bot_turn.due:
            scene.bot_turn(dice())
        status, prompts = scene.viewer(ANN).status, scene.campaign.prompts.values()
        assert all(pending.owner for pending in prompts)
        assert status.round is None or status.awaited or prompts
    assert played > 20


def test_a_ufo_squad_with_no_operative_to_lead_it_pulls_back_and_the_mission_ends():
    def dice():
        return RandomDice(random.Random(1))

    scene = table_of(UFO, dice, ANN)
    (squad,), (operative,) = scene.game.squads.values(), scene.game.operatives.values()
    squad.deployed, operative.stress = True, 0
    card = scene.play(ANN, "orders", dice(), setting="absent-order", value="hold")
    assert "Flint Squad has nobody to lead it, and pulls back." in card
    assert scene.game.mission is None


@pytest.mark.parametrize("has_deadlines", [False, True])
def test_the_aliens_rest_against_a_helpless_squad_only_if_a_deadline_will_wake_them(has_deadlines):
    dice = RandomDice(random.Random(1))
    scene = table_of(PSYPHASE, lambda: dice, ANN)
    scene.campaign.table.schedule.round_limit = 86_400 * has_deadlines
    while not scene.campaign.bot_turn.due:
        scene.deadline(dice)
    turn = Turn(PSYPHASE, scene.campaign, dice, number=9, now=scene.now, user=None)
    play(turn, lambda: None, bot_streak=BOT_STREAK_LIMIT)
    assert bool(scene.campaign.bot_turn.due) is not has_deadlines
