"""How the bot plays, in a short scene for each behaviour."""

import json
import math

import pytest

from bot.api import Conduct, Memory, step
from bot.engine.display.events import Line
from bot.engine.journal.upgrading import load
from bot.engine.moves.viewer import PolicyViewer
from bot.kit.policy.choosing import rate
from bot.kit.policy.situation import Situation
from bot.testkit import GM, Scene
from plugins.psyphase.rules.combat.aiming import cover_save
from plugins.psyphase.rules.movement.moving import move_
from plugins.psyphase.ruleset import RULES
from plugins.psyphase.state.game import DroppedWeapon
from tests.plugins.psyphase.stage import ANN, BOB, Always, Stage


def field(side="aliens", phase="movement", at=(30, 50), **ann):
    """On Hard, so that the bot always takes its best turn."""
    stage = Stage(side, phase, bystanders=False)
    stage.campaign.table.options["difficulty"] = "hard"
    stage.operative(ANN, "Ann", at, **ann)
    return stage


def turns_of(stage, name, chosen=None):
    side = Situation(RULES.policy, PolicyViewer(RULES, stage.campaign), opposing=False)
    brief = Conduct().brief(side, side.troops[name])
    brief.chosen = chosen
    return [each.candidate for each in rate(side, side.troops[name], brief)]


def test_a_skirmisher_takes_cover_and_fires():
    stage = field()
    stage.piece("difficult", (33, 40, 4, 0.6), 1, cover=4)
    grey = stage.alien("Grey", (30, 36), w=1)
    assert "Grey shoots at Ann" in stage.bot_plays(Always(1))
    assert cover_save(stage.view, stage["Ann"], grey)


def test_it_steps_round_a_wall_for_a_shot():
    stage = field()
    stage.piece("wall", (30, 38, 4, 1), 4)
    stage.alien("Grey", (30, 36))
    stage.alien("Lookout", (40, 42), weapons=[], conditions={"immobilised": 99})
    assert "Grey shoots at Ann" in stage.bot_plays(Always(1))


def test_it_finishes_off_the_wounded():
    stage = field(phase="shooting")
    stage.operative(BOB, "Bob", (34, 50), wounds=1)
    stage.alien("Grey", (30, 40))
    assert "Grey shoots at Bob" in stage.bot_plays(Always(1))


def test_a_heavy_weapon_is_not_moved_when_it_has_a_shot():
    stage = field()
    grey = stage.alien("Grey", (30, 30), weapons=["chaingun"])
    assert "Grey shoots at Ann" in stage.bot_plays(Always(1)) and grey.at == (30, 30)


@pytest.mark.parametrize(("friend_at", "fires"), [((40, 40), True), ((31.5, 51), False)])
def test_a_blast_is_not_fired_onto_a_friend(friend_at, fires):
    stage = field(phase="shooting")
    stage.alien("Grey", (30, 36), weapons=["launcher"])
    stage.alien("Friend", friend_at, weapons=[], conditions={"immobilised": 99})
    assert ("Grey shoots" in stage.bot_plays(Always(1))) is fires


@pytest.mark.parametrize(("start", "does"), [(38, "Brute charges Ann"), (28, "Brute runs")])
def test_a_brute_charges_if_it_can_and_otherwise_runs_at_the_enemy(start, does):
    stage = field()
    brute = stage.alien("Brute", (30, start), weapons=[], s=5, a=3, temperament="brute")
    assert does in stage.bot_plays(Always(1)) and brute.at[1] >= start + 6


def test_a_sniper_keeps_further_back_than_a_raider():
    def gap(temperament):
        stage = field()
        grey = stage.alien("Grey", (30, 33), weapons=["needler"], temperament=temperament)
        stage.bot_plays(Always(1))
        return stage.view.distance(grey, stage["Ann"])

    assert gap("sniper") > 12 > gap("raider")


def test_an_alien_that_is_shut_in_opens_the_door_once_it_has_heard_someone():
    def card(*hearers):
        stage = field()
        stage.piece("wall", (48, 40, 96, 1), 3, device=True, opens=["A"])
        stage.alien("Grey", (30, 36))
        stage.mission.memory.hear("Ann", (30, 50), hearers)
        return stage.bot_plays(Always(1))

    assert "opens" in card("Grey") and "opens" not in card()


def test_a_shot_alerts_the_aliens_within_earshot_of_it():
    stage = field("xcom", "shooting")
    stage.operative(BOB, "Bob", (32, 52))
    for name, at in (("Grey", (30, 40)), ("Near", (30, 26)), ("Far", (30, 20))):
        stage.alien(name, at)
    stage.play(ANN, "shoot", Always(1), target="Grey")
    assert {id for id, mind in stage.mission.memory.minds.items() if mind.alerted} == {"Grey", "Near"}


def test_a_beaten_alien_breaks_and_runs():
    stage = field()
    grey = stage.alien("Grey", (30, 40), temperament="coward")
    stage.mission.memory.mind("Fallen")
    assert "Grey breaks" in stage.bot_plays(Always(3)) and grey.at[1] < 35


def test_a_controller_takes_over_a_mind_when_it_has_the_dice():
    def card(pool):
        stage = field(phase="psychic")
        powers = ["dread", "puppet"]
        stage.alien("Witch", (30, 40), level=2, pool=pool, powers=powers, temperament="controller")
        return stage.bot_plays(Always(1))

    assert "casts Puppet" in card(8) and "casts Dread" in card(2)


def test_a_psyker_on_their_last_wound_risks_fewer_dice():
    def dice(wounds):
        stage = field("xcom", "psychic", level=2, pool=8, powers=["spike"], wounds=wounds)
        stage.alien("Grey", (30, 40))
        return int(turns_of(stage, "Ann")[0].steps[0].given["dice"])

    assert dice(1) < dice(3)


@pytest.mark.parametrize(("spending", "is_one_die"), [("nothing", True), ("anything", False)])
def test_an_absent_psyker_risks_an_overload_only_with_leave(spending, is_one_die):
    stage = field("xcom", "psychic", level=2, pool=6, powers=["spike"])
    stage.alien("Grey", (30, 40), w=1)
    stage.play(ANN, "orders", setting="absent-spending", value=spending)
    assert ("(4+, cost 1): 1 →" in stage.deadline(Always(1))) is is_one_die


def test_the_aliens_deny_the_last_power_with_all_their_dice():
    stage = field("xcom", "psychic", level=1, pool=3, powers=["dread"])
    stage.alien("Witch", (30, 40), level=1, pool=4)
    assert "Witch denies on 5+ (+1 psyker): 4 4 4 4" in stage.cast(
        ANN, Always(4), 1, power="dread", target="Witch"
    )


def test_an_absent_operative_fetches_the_weapon_that_they_dropped():
    stage = field("xcom", weapons=[])
    stage.alien("Grey", (80, 10))
    stage.mission.gear.append(DroppedWeapon(id="gun", weapon="carbine", owner="Ann", at=(34, 50)))
    assert "Ann picks up" in stage.deadline(Always(1))


def test_moving_an_unnoticed_operative_changes_nothing_that_the_aliens_do():
    def aliens_turn(bob_at):
        stage = field()
        stage.piece("wall", (48, 60, 96, 1), 5)
        stage.operative(BOB, "Bob", bob_at, level=3)
        stage.alien("Grey", (30, 36))
        stage.alien("Witch", (24, 38), level=2, powers=["dread", "spike"], temperament="controller")
        stage.alien("Stray", (80, 55), hidden=True)
        stage.play(GM, "settings", setting="aliens-player", value="review")
        stage.bot_turn()
        return stage.mission.memory.plan.turns

    assert aliens_turn((30, 62)) == aliens_turn((80, 62))


def test_the_bots_card_is_the_same_with_a_hidden_alien_as_without():
    def card(*hidden):
        stage = field()
        stage.alien("Grey", (30, 36))
        for name in hidden:
            stage.alien(name, (80, 5), hidden=True)
            stage.mission.memory.hear("Ann", (30, 50), [name])
        return stage.bot_plays(Always(1))

    assert card("Lurker") == card()


def test_a_suggested_turn_covers_every_phase_and_gives_the_real_odds():
    stage = field("xcom", level=2, powers=["spike"], weapons=["sidearm"])
    stage.alien("Grey", (30, 34), w=1)
    best = turns_of(stage, "Ann")[0]
    assert [each.move for each in best.steps[:3]] == ["move", "cast", "shoot"]
    # BS 4 hits on 3+, and S 3 wounds T 3 on 4+.
    assert "fires at Grey (Sidearm): 33% to wound" in stage.read([Line(best.reason())])


def test_a_player_who_builds_a_turn_is_offered_every_gun_and_target_from_their_own_place():
    stage = field("xcom", weapons=["carbine", "sidearm"])
    for name, x in (("Grey", 26), ("Pale", 34)):
        stage.alien(name, (x, 38))
    first = step(move_, destination="30x45")
    turns = turns_of(stage, "Ann", [first])
    assert all(turn.steps[0] == first and math.dist(turn.to, (30, 45)) < 0.1 for turn in turns)
    shots = {(*each.given.values(),) for turn in turns for each in turn.steps if each.move == "shoot"}
    assert shots == {(gun, name) for gun in ("carbine", "sidearm") for name in ("Grey", "Pale")}


@pytest.mark.parametrize(("outcome", "need"), [("success", 2), ("withdrawal", 3), ("failure", 4)])
def test_the_dice_decide_a_critical_wound_by_how_the_mission_went(outcome, need):
    def lives(face):
        stage = field("xcom")
        stage.operative(BOB, "Bob", (10, 10), wounds=0)
        stage.play(GM, "end-mission", outcome=outcome)
        stage.play(GM, "roll-fate", [face])
        return "Bob" in stage.game.models

    assert lives(need) and not lives(need - 1)


def test_an_older_campaigns_instinct_and_orders_carry_over():
    stored = json.loads(Scene(RULES, "first-contact").campaign.model_dump_json())
    stored["version"], stored["game"]["mission"]["instinct_until"] = 3, 0
    stored["table"] |= {"options": {"alien-turn": "instinct"}, "orders": {"a": {"conduct": "advance"}}}
    del stored["game"]["mission"]["memory"]
    for model in stored["game"]["models"].values():
        del model["temperament"]
    campaign = load(RULES, json.dumps(stored))
    assert campaign.table.options == {"aliens-player": "bot"}
    assert campaign.table.orders == {"a": {"absent-order": "advance"}}
    assert next(iter(campaign.game.models.values())).temperament == "controller"
    assert campaign.game.mission.memory == Memory()
