"""When the bot makes the GM's moves, and which it makes."""

import pytest

from bot.testkit import GM
from tests.plugins.ufo.scenes import BO, CY, MISS, STRONG, VEGA, WEAK, fight, tracks


def pinged(stage):
    return [event.block.user for event in stage.records[-1].events if type(event.block).__name__ == "Call"]


def test_as_a_round_ends_an_enemy_fires_at_the_most_exposed():
    stage = fight("gleaner")
    stage.vega.armour = stage.cy.armour = 2
    stage.rounds()
    assert "Gleaner attacks" in stage.bot_turn([4, 1])
    assert (tracks(stage.bo), stage.campaign.bot_turn.due) == ((5, 5), 0)


def test_an_enemy_that_has_fired_back_makes_no_move_as_the_round_ends():
    stage = fight("gleaner")
    stage.attack([*MISS, 1, 1], target="Gleaner")
    stage.rounds()
    assert not stage.campaign.bot_turn.due


@pytest.mark.parametrize(("enemies", "moves"), [(2, 1), (3, 2), (6, 3), (30, 4)])
def test_more_enemies_make_more_moves_and_none_makes_two(enemies, moves):
    stage = fight(*["gleaner"] * enemies)
    stage.rounds()
    shares = [cue.units for cue in stage.game.mission.cues.values()]
    assert len(shares) == moves and sorted(id for share in shares for id in share) == sorted(
        stage.game.enemies
    )


def test_a_surprised_enemy_makes_no_move_as_a_round_ends():
    stage = fight("gleaner")
    stage.game.mission.surprise = 1
    stage.rounds()
    assert not stage.campaign.bot_turn.due
    stage.rounds()
    assert stage.campaign.bot_turn.due


def test_on_a_miss_with_no_fixed_outcome_the_enemy_moves_against_the_roller():
    stage = fight("gleaner")
    stage.bo.health = 1
    stage.play(CY, "act-under-fire", MISS)
    stage.bot_turn([4, 4])
    assert (stage.cy.health, stage.bo.health) == (4, 1)


def test_a_missed_attack_costs_only_the_return_fire():
    stage = fight("gleaner")
    stage.attack([*MISS, 1, 1], target="Gleaner")
    assert not stage.campaign.bot_turn.due


def test_the_fallen_are_not_finished_off():
    stage = fight("gleaner")
    stage.fell("Vega")
    stage.fell("Bo")
    stage.rounds()
    stage.bot_turn([4, 4])
    assert (stage.cy.health, len(stage.game.team)) == (4, 3)


def test_a_skirmisher_flanks_a_squad_that_is_safe_in_cover():
    stage = fight("gleaner")
    for one in stage.game.team:
        one.stance.cover, one.inspiration = 2, 2
    stage.rounds()
    assert "Gleaner flanks Vega" in stage.bot_turn()
    assert [one.stance.cover for one in stage.game.team] == [0, 2, 2]


def test_a_controller_suppresses():
    stage = fight("wasp")
    stage.rounds()
    stage.bot_turn([1, 1, 1])
    assert stage.vega.stance.suppression


def test_a_coward_takes_cover():
    stage = fight("surveyor")
    stage.rounds()
    assert "ducks into cover" in stage.bot_turn()


def test_a_brute_attacks_at_once():
    stage = fight("thralls")
    stage.rounds()
    assert "Sleepwalkers attacks" in stage.bot_turn([1, 1])


def test_a_hurt_enemy_calls_its_help_once():
    stage = fight("gleaner")
    caller = stage.unit("Gleaner")
    caller.calls, caller.health = "wasp", 2
    stage.rounds()
    assert "calls for help" in stage.bot_turn()
    assert (stage.unit("Wasp drone").calls, caller.calls) == ("", "")


def test_a_hidden_stalker_strikes_only_at_an_opening(field):
    field.campaign.table.options |= {"aliens-player": "bot", "difficulty": "hard"}
    for name in ("Gleaner 1", "Gleaner 2"):
        field.unit(name).weapons.clear()
    field.play(CY, "act-under-fire", MISS)
    assert "Lurker attacks" in field.bot_turn([4, 4, 4])
    assert field.cy.health == 3


def test_a_hidden_enemy_of_the_gms_own_story_stays_hidden():
    stage = fight()
    stage.gm("spawn", template="lurker", hidden=True)
    stage.play(CY, "act-under-fire", MISS)
    stage.rounds()
    assert not stage.campaign.bot_turn.due


def test_the_gms_ping_does_not_tell_whether_anything_is_hidden():
    seen = []
    for is_lurking in (True, False):
        stage = fight(mission='objectives.wait = { kind = "survive", rounds = 9 }', aliens="review")
        if is_lurking:
            stage.gm("spawn", template="lurker", hidden=True)
        stage.rounds()
        seen.append((stage.bot_turn(), pinged(stage), stage.board()))
    assert seen[0] == seen[1]


def test_a_beaten_side_runs():
    stage = fight(*["gleaner"] * 4)
    for enemy in list(stage.game.enemies.values())[:3]:
        enemy.stance.actions = 0
    stage.rounds()
    stage.bot_turn([1, 1])
    for name in ("Gleaner", "Gleaner 2", "Gleaner 3"):
        stage.fell(name)
    stage.rounds()
    assert "Gleaner 4 flees the field" in stage.bot_turn()
    assert "Spent needler ×3" in stage.gm("call-it", outcome="success")


def test_a_target_runs_for_its_escape():
    stage = fight(
        mission="""
        enemies = [{ template = "surveyor", group = "it", at = 2 }]
        places.skiff = { name = "Skiff", at = 3 }
        objectives.it = { kind = "capture", target = "it", escape = "skiff" }
        """
    )
    stage.rounds()
    assert "Failure" in stage.bot_turn()


def test_an_intent_to_withdraw_takes_an_enemy_off_the_field():
    stage = fight("thralls", "gleaner")
    stage.gm("set-intent", units="Sleepwalkers", intent="withdraw")
    stage.rounds()
    assert "Sleepwalkers flees" in stage.bot_turn()


def test_in_review_nothing_moves_until_the_gm_accepts():
    stage = fight("gleaner", aliens="review")
    stage.rounds()
    stage.bot_turn()
    assert pinged(stage) == [GM] and tracks(stage.vega) == (6, 6)
    stage.gm("accept-plan", [4, 4])
    assert stage.vega.health == 4


def test_a_plan_that_has_waited_a_whole_round_is_played():
    stage = fight("gleaner", aliens="review")
    stage.rounds()
    stage.bot_turn()
    for player in (VEGA, BO, CY):
        stage.play(player, "pass")
    assert stage.bot_turn([1, 1, 1, 1]).count("Gleaner attacks") == 2


def test_a_move_by_hand_is_the_one_that_was_owed():
    stage = fight("gleaner", aliens="review")
    stage.rounds()
    stage.bot_turn()
    stage.gm("enemy-cover", enemy="Gleaner")
    assert (stage.game.mission.cues, stage.campaign.prompts) == ({}, {})


def test_a_gm_who_plays_by_hand_is_left_to_it():
    stage = fight("gleaner", aliens="gm")
    stage.rounds(3)
    assert not stage.campaign.bot_turn.due


@pytest.fixture
def warned():
    """A Bulwark has announced its blow at the start of round 2."""
    stage = fight("bulwark")
    stage.rounds()
    assert "The heavy blow lands on Vega, Bo, Cy as round 2 ends" in stage.bot_turn()
    return stage


def test_a_heavy_weapon_is_announced_a_round_ahead(warned):
    assert tracks(warned.vega) == (6, 6) and "Heavy blow at Vega, Bo, Cy" in warned.board()
    warned.gm("end-round", [4, 4, 1] * 3)
    assert [tracks(one) for one in warned.game.team] == [(4, 5)] * 3
    assert not warned.campaign.bot_turn.due


def test_acting_under_fire_dodges_a_heavy_blow(warned):
    warned.play(VEGA, "act-under-fire", STRONG)
    warned.play(BO, "act-under-fire", WEAK)
    warned.gm("end-round", [4, 4, 4])
    assert [one.health for one in warned.game.team] == [6, 6, 3]


def test_suppression_spoils_a_heavy_blow(warned):
    assert "spoilt" in warned.play(VEGA, "suppress", [*STRONG, 1, 1, 1, *STRONG], target="Bulwark")
    assert "lands" not in warned.gm("end-round")


def test_a_blow_announced_in_mid_round_leaves_everyone_an_action_and_has_two_more_dice():
    stage = fight("gleaner", aliens="gm")
    stage.play(VEGA, "pass")
    stage.gm("heavy-blow", enemy="Gleaner", targets="Vega")
    stage.rounds()
    stage.gm("end-round", [4] * 4)
    assert stage.vega.health == 2


def test_only_an_area_weapon_threatens_several():
    stage = fight("gleaner")
    assert "no more targets than 1" in stage.refused(
        GM, "heavy-blow", enemy="Gleaner", targets=["Vega", "Bo"]
    )


def test_an_operative_in_a_panic_is_played_as_a_round_ends():
    stage = fight()
    stage.gm("offer-cover", level=2, name="Wall")
    stage.vega.stress = 0
    stage.rounds()
    stage.bot_turn()
    assert (stage.vega.stance.cover, stage.vega.stance.actions) == (2, 1)


def test_the_insane_turn_on_a_comrade():
    stage = fight()
    stage.vega.stress = -4
    stage.rounds()
    stage.bot_turn([4, 4, 4])
    assert stage.bo.health == 3


def test_a_squad_under_a_staff_officer_fights_by_itself():
    stage = fight("gleaner")
    stage.gm("reinforce", unit="Flint Squad")
    stage.unit("Gleaner").stance.actions = 0
    stage.rounds()
    stage.bot_turn([*STRONG, 2, 2, 2])
    assert stage.unit("Gleaner").gone
