"""Rounds, the start and end of a mission, hidden enemies and absent players."""

import pytest

from bot.engine.journal.entry import undo_patch
from bot.testkit import GM, Scene
from plugins.ufo.ruleset import RULES
from plugins.ufo.state.terms import Stat
from tests.plugins.ufo.scenes import BO, CY, STRONG, VEGA, mission, tracks


def test_an_operative_has_one_action_unless_the_gm_grants_another(field):
    field.attack([*STRONG, 1, 1, 1])
    assert "no action left" in field.refused(VEGA, "attack", target="Gleaner 1")
    field.gm("extra-action", operative="Vega")
    field.attack([*STRONG, 1, 1, 1])
    assert field.foe.stress == 14


def test_a_round_ends_when_everyone_able_has_acted(field):
    field.fell("Cy")
    field.play(VEGA, "pass")
    assert field.viewer(0).status.awaited == [field.bo.id]
    assert "Round 1 is over" in field.play(BO, "pass")
    assert field.viewer(0).status.awaited == [field.vega.id, field.bo.id]


def test_rounds_do_not_run_on_with_nobody_able(field):
    field.play(VEGA, "pass")
    for name in ("Vega", "Bo", "Cy"):
        field.fell(name)
    assert field.game.round == 2
    assert len(field.prompts("Decided")) == 1


def test_a_mission_draws_resources_and_takes_nobody_from_the_infirmary(home):
    home.gm("set", unit="Cy", what="health", value=3)
    assert "infirmary" in home.refused(GM, "start-mission", roster="Cy")
    home.gm("start-mission", plan="depot", resources=5, roster="all")
    assert [one.name for one in home.game.team] == ["Vega", "Bo"]
    assert (home.base.resources, home.game.mission.resources) == (110, 5)
    assert [enemy.hidden for enemy in home.game.enemies.values()] == [True]
    assert "not on this mission" in home.refused(CY, "pass")


def test_the_gm_is_asked_once_when_the_enemies_in_view_are_down(field):
    field.fell("Gleaner 2")
    assert not field.prompts("Decided")
    field.gm("set-condition", unit="Gleaner 1", condition="stunned")
    field.gm("play-on")
    field.play(VEGA, "pass")
    assert not field.prompts("Decided")
    field.gm("reveal", enemy="Hidden Lurker")
    field.fell("Lurker")
    field.gm("call-it", outcome="success")
    assert field.game.mission is None


@pytest.mark.parametrize(("outcome", "xp", "goods"), [("success", 1, [4, 6, 9]), ("failure", 0, [4, 9])])
def test_the_debrief_gives_xp_and_loot_and_returns_resources(field, outcome, xp, goods):
    field.fell("Gleaner 2")
    field.gm("give-item", operative="Vega", use="loot", name="Glass egg", worth=9)
    field.play(BO, "resupply")
    field.gm("end-mission", outcome=outcome)
    assert [one.xp for one in field.game.operatives.values()] == [xp] * 3
    assert [lot.value for lot in field.base.goods] == goods
    assert (field.base.resources, len(field.vega.items), field.game.enemies) == (119, 1, {})


def test_the_wounded_are_admitted_and_the_lightly_hurt_choose(field):
    field.vega.health, field.bo.health, field.cy.health, field.cy.stress = 3, 4, 5, 2
    field.gm("end-mission", outcome="failure")
    field.play(BO, "take-bed")
    field.play(CY, "stay-on-duty")
    assert [bool(one.stay) for one in field.game.operatives.values()] == [True, True, False]
    field.gm("start-mission", roster="all")
    assert [tracks(one) for one in field.game.team] == [(5, 2)]


def test_the_gm_rules_on_the_dying_and_the_insane(field):
    field.fell("Vega")
    field.fell("Bo")
    field.hurt("Cy", [1] * 10)
    field.gm("end-mission", outcome="failure")
    for fate, verdict in zip(field.prompts("Fate"), ("saved", "lost", "saved"), strict=True):
        field.gm("rule-fate", who=fate.id, verdict=verdict)
    assert (field.vega.stay.operations, field.game.fallen, field.cy.stress) == (2, ["Bo"], 0)


def test_a_player_can_replace_a_dead_operative(field):
    field.gm("call-roll", operative="Vega", what="mind")
    field.gm("set-condition", unit="Vega", condition="dead")
    assert not field.campaign.prompts
    assert "No character" in field.refused(VEGA, "pass")
    field.gm("new-character", player=VEGA)
    field.play(VEGA, "join", template="gunner", name="Rook")
    assert "Rook passes" in field.play(VEGA, "pass")


def test_a_removed_player_leaves_no_bond_or_seat_behind(home):
    home.play(BO, "first-bond", other="Vega", value="+1", story="x")
    home.play(VEGA, "assign-leader", squad="flint", leader="Vega")
    home.gm("remove-player", player=VEGA)
    assert (home.bo.bonds, home.base.commander, home.game.squads["flint"].leader) == ({}, "", "")


def test_hidden_enemies_leave_no_trace_until_they_are_revealed(field):
    board = field.board(VEGA)
    assert field.gm("spawn", template="gleaner", count=2, hidden=True) == ""
    assert field.gm("set", unit="Hidden Gleaner 1", what="health", value=1) == ""
    assert field.board(VEGA) == board
    assert "Hidden Gleaner 2" in field.board(GM)
    assert "Gleaner 3" in field.gm("spawn", template="gleaner")
    assert "Gleaner 4" in field.gm("reveal", enemy="Hidden Gleaner 2")
    assert field.refused(GM, "attack", who="Vega", target="Lurker").endswith("Gleaner 4, Bo, Cy.")


def test_firing_gives_a_hidden_enemy_away(field):
    assert "Lurker attacks" in field.gm("enemy-fire", [4, 4, 1], enemy="Hidden Lurker", target="Vega")
    assert tracks(field.vega) == (4, 5)
    assert "Lurker" in field.board(VEGA)


def test_the_gm_can_spawn_an_enemy_of_their_own(field):
    field.gm("define-weapon", grade="stray", name="Spores", damage=1, area=True)
    field.gm("define-enemy", weapon="Spores", name="Puffball", health=2, stress=3)
    field.gm("spawn", template="Puffball")
    field.gm("enemy-area-fire", [6, 5], enemy="Puffball", targets=["Vega", "Bo"])
    assert (tracks(field.vega), tracks(field.bo)) == ((5, 6), (6, 4))


def test_a_mission_holds_250_enemies_each_with_its_own_name(field):
    assert "limit is 250" in field.refused(GM, "spawn", template="gleaner", count=248)
    field.gm("spawn", template="gleaner", count=247)
    assert field.board(GM).count("Gleaner ") == 249 and "Gleaner 249\n" in field.board()
    assert len({min(RULES.catalogue.spellings(one.name)) for one in field.game.enemies.values()}) == 250


def test_the_boards_say_nothing_twice(field):
    field.gm("rename", unit="Hidden Lurker", name="Matriarch")
    assert "Seen by the GM alone\nHidden Matriarch" in field.board(GM)
    assert "Matriarch" in field.gm("reveal", enemy="Matriarch") and "Hidden" not in field.board(GM)
    assert not any("Join" in Scene(RULES, scenario).board() for scenario in (*RULES.scenarios, None))


def test_twelve_units_take_under_12_kilobytes(field):
    field.gm("spawn", template="gleaner", count=5)
    assert len(field.game.fighters) == 12 and len(field.campaign.model_dump_json()) < 12_000


def test_a_won_field_gives_up_the_loot_of_the_dead(field):
    field.gm("give-item", operative="Cy", use="loot", name="Star map", worth=9)
    field.gm("set-condition", unit="Cy", condition="dead")
    assert "Loot: Star map" in field.gm("end-mission", outcome="success")


def test_a_ready_mission_can_be_played_again_under_its_own_name(home):
    home.gm("start-mission", plan="depot", resources=7, roster="all", name="Rehearsal")
    home.gm("end-mission", outcome="failure")
    assert "Mission: Night Shift" in home.gm("start-mission", plan="depot", roster="all")


def test_a_co_gm_plays_an_operative_in_panic(field):
    field.campaign.table.co_gms[9] = "Co"
    field.vega.stress = 0
    assert "Vega passes" in field.play(9, "pass", who="Vega")


def test_at_the_deadline_each_absentee_follows_their_own_orders(field):
    field.play(VEGA, "orders", setting="absent-order", value="advance")
    field.play(CY, "orders", setting="absent-order", value="hold")
    field.vega.moves, field.bo.weapons, field.cy.weapons, field.cy.items, field.cy.moves = [], [], [], [], []
    field.deadline([*STRONG, 4, 4, 1])
    assert field.unit("Gleaner 2").health == 1
    assert (field.bo.stance.cover, field.cy.stance.cover, field.game.round) == (2, 0, 2)


def test_an_absentee_saves_the_dying_first(field):
    field.fell("Cy")
    field.deadline(STRONG)
    assert (field.cy.health, field.vega.items, len(field.bo.items)) == (1, [], 1)


def test_at_the_deadline_open_prompts_take_their_defaults(field):
    field.gm("award-xp", operative="Bo", reason="x", points=5)
    field.gm("offer-upgrades", upgrades=["mind", "armour"])
    field.gm("call-roll", operative="Vega", what="explain")
    field.game.enemies.clear()
    assert "no language barrier" in field.deadline(STRONG)
    assert (field.bo.stats[Stat.MIND], field.campaign.prompts) == (1, {})


def test_the_deadline_runs_the_death_clocks_when_nobody_can_act(field):
    for name in ("Vega", "Bo", "Cy"):
        field.fell(name)
    for _ in range(4):
        field.deadline()
    assert not field.game.team


@pytest.mark.parametrize("move", ["assist", "hinder"])
def test_help_or_hindrance_at_the_base_does_not_follow_into_a_mission(home, move):
    home.play(BO, move, STRONG, target="Vega")
    home.gm("start-mission", roster="all")
    home.play(VEGA, "act-under-fire", STRONG)
    assert home.modifiers() == {}


def test_a_reveal_costs_the_journal_the_same_however_many_are_hidden():
    def cost(count):
        stage = mission()
        stage.gm("spawn", template="wasp", count=count, hidden=True)
        before = stage.campaign.model_dump_json()
        stage.gm("reveal", enemy="Hidden Lurker")
        return len(undo_patch(stage.campaign.model_dump_json(), before))

    assert cost(240) == cost(10) < 1000


def test_the_longest_lists_of_names_lose_nobody(field):
    field.gm("define-enemy", weapon="knife", name="Щ" * 32, health=1, stress=1)
    field.gm("spawn", template="Щ" * 32, count=247, hidden=True)
    assert field.card(GM).count("Щ" * 32) == 247
    for enemy in field.game.enemies.values():
        enemy.health = 0
    assert field.board(GM).count("Щ" * 32) == 247
