"""Stats, tracks, bonds, XP and custom moves."""

import pytest

from bot.testkit import GM, Scene
from plugins.ufo.ruleset import RULES
from plugins.ufo.state.fighters import Bond
from plugins.ufo.state.terms import Stat
from tests.plugins.ufo.scenes import BO, CY, MISS, STRONG, VEGA, WEAK, mission, tracks


def roll(field, stat):
    """The modifiers of a plain roll by Vega."""
    field.gm("call-roll", operative="Vega", what=stat)
    field.play(VEGA, "make-roll", WEAK)
    return field.modifiers()


@pytest.mark.parametrize("template", ["assault", "gunner", "marksman", "medic", "sapper", "officer"])
def test_a_template_gives_the_array_a_weapon_an_item_and_a_move(template):
    scene = Scene(RULES)
    scene.play(VEGA, "join", template=template)
    (operative,) = scene.game.operatives.values()
    assert sorted(operative.stats.values()) == [-1, 0, 1, 1, 2]
    assert len(operative.weapons) == len(operative.items) == len(operative.moves) == 1
    assert operative.name == "P2"


def test_the_gm_can_edit_a_stat_and_nobody_else_can(field):
    field.gm("set", unit="Vega", what="mind", value=3)
    assert roll(field, "mind") == {"Mind": 3}
    assert "GM" in field.refused(VEGA, "set", unit="Vega", what="mind", value=5)
    assert "from 0 to 6" in field.refused(GM, "set", unit="Vega", what="health", value=7)


def test_tracks_start_at_six_and_gear_is_six_on_each_mission(field):
    assert (*tracks(field.vega), field.vega.sortie.gear) == (6, 6, 6)
    field.vega.sortie.gear = 1
    field.gm("end-mission", outcome="failure")
    field.gm("start-mission", roster="all")
    assert field.vega.sortie.gear == 6


def test_an_enemy_is_out_at_no_health_and_the_gm_rules_at_no_stress(field):
    field.hurt("Gleaner 2", [1, 1, 1, 1])
    assert len(field.prompts("Ruling")) == 1
    field.hurt("Gleaner 2", [4, 4, 4])
    assert "already out" in field.refused(VEGA, "attack", target="Gleaner 2")


@pytest.mark.parametrize(
    ("health", "physical", "other"), [(5, 0, 0), (4, -1, 0), (3, -1, 0), (2, -2, -1), (1, -2, -1)]
)
def test_wounds_bring_penalties(field, health, physical, other):
    field.vega.health = health
    assert [sum(roll(field, stat).values()) for stat in Stat] == [physical] * 2 + [other] * 3


def test_the_critical_die_after_three_rounds_not_counting_the_fall(field):
    field.fell("Vega")
    assert "unconscious" in field.refused(VEGA, "attack", target="Gleaner 1")
    field.rounds(3)
    assert not field.vega.dead
    field.rounds()
    assert field.vega.dead


def test_health_damage_kills_the_critical_and_stress_does_not(field):
    field.fell("Vega")
    field.hurt("Vega", [1])
    assert not field.vega.dead
    field.hurt("Vega", [4])
    assert field.vega.dead


def test_healing_neither_stops_the_clock_nor_returns_them_to_the_fight(field):
    field.fell("Vega")
    field.play(BO, "special", STRONG, which="patch-up", target="Vega")
    assert field.vega.health == 2
    assert "unconscious" in field.refused(VEGA, "pass")
    field.rounds(4)
    assert field.vega.dead


@pytest.mark.parametrize(
    ("option", "hits", "dead"), [("stops", 7, False), ("kills", 6, False), ("kills", 7, True)]
)
def test_overkill_kills_only_by_house_rule(field, option, hits, dead):
    field.gm("settings", setting="overkill", value=option)
    field.hurt("Vega", [4] * hits)
    assert (field.vega.health, field.vega.dead) == (0, dead)


@pytest.mark.parametrize(("stress", "physical", "other"), [(4, 0, 0), (3, 0, -1), (2, 0, -1), (1, -1, -2)])
def test_stress_brings_penalties(field, stress, physical, other):
    field.vega.stress = stress
    assert [sum(roll(field, stat).values()) for stat in Stat] == [physical] * 2 + [other] * 3


def test_health_and_stress_penalties_add(field):
    field.vega.health, field.vega.stress = 2, 1
    assert roll(field, "agility") == {"Badly wounded": -2, "Rattled": -1}


def test_the_gm_plays_the_panicked_until_an_ally_helps(field):
    field.hurt("Vega", [1] * 9)
    assert field.vega.id not in field.viewer(GM).status.awaited
    assert "out of control" in field.refused(VEGA, "attack", target="Gleaner 1")
    assert "attacks" in field.gm("attack", [6, 6, 1, 1, 1], who="Vega", target="Gleaner 1")
    field.play(BO, "assist", MISS, target="Vega")
    assert field.vega.stress == -3
    field.play(CY, "assist", WEAK, target="Vega")
    assert field.vega.stress == 1


def test_nothing_on_the_mission_cures_the_insane_but_they_can_be_stunned(field):
    field.hurt("Vega", [1] * 10)
    field.play(BO, "assist", STRONG, target="Vega")
    field.gm("teach", operative="Cy", which="rally")
    field.play(CY, "special-alone", STRONG, which="rally")
    assert field.vega.stress == -4
    field.gm("set-condition", unit="Vega", condition="stunned")
    assert "unconscious" in field.refused(GM, "attack", who="Vega", target="Bo")


def test_armour_and_inspiration_count_against_each_attack(field):
    field.vega.armour, field.vega.inspiration = 1, 2
    for _ in range(2):
        field.hurt("Vega", [4, 4, 1, 1, 1])
    assert tracks(field.vega) == (4, 4)


def test_temporary_armour_runs_out(field):
    field.gm("give-ward", unit="Vega", ward="armour", amount=2, rounds=2)
    field.rounds()
    field.hurt("Vega", [4, 4])
    assert field.vega.health == 6
    field.rounds()
    field.hurt("Vega", [4, 4])
    assert field.vega.health == 4


@pytest.mark.parametrize(
    ("armour", "cover", "as_written", "floored"), [(0, 2, 2, 2), (1, 2, 3, 3), (2, 2, 2, 3), (1, 4, 4, 4)]
)
def test_armour_and_cover_add_up_to_three(field, armour, cover, as_written, floored):
    for option, name, stopped in (("as_written", "Vega", as_written), ("at_least_three", "Bo", floored)):
        field.gm("settings", setting="armour-stacking", value=option)
        field.unit(name).armour, field.unit(name).stance.cover = armour, cover
        field.hurt(name, [4] * 5)
        assert field.unit(name).health == 1 + stopped


def test_starting_bonds_are_one_of_two_or_several_of_one(field):
    field.play(VEGA, "first-bond", other="Bo", value="-2", story="An old debt")
    assert field.vega.bonds == {field.bo.id: Bond(value=-2, stories=["An old debt"])}
    assert "are set" in field.refused(VEGA, "first-bond", other="Cy", value="+1", story="x")
    field.play(BO, "first-bond", other="Vega", value="+1", story="x")
    assert "no “+2”" in field.refused(BO, "first-bond", other="Cy", value="+2", story="x")
    field.play(BO, "first-bond", other="Cy", value="-1", story="x")
    assert [bond.value for bond in field.bo.bonds.values()] == [1, -1]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_bond_of_five_resets_and_gives_xp_once_the_gm_confirms(field, sign):
    field.gm("set-bond", operative="Vega", other="Bo", value=4 * sign, story="x")
    for answer, value, xp in (("decline-bond", 4, 0), ("confirm-bond", 1, 1)):
        field.play(VEGA, "change-bond", other="Bo", change=f"{sign:+}", story="The barn")
        assert "Nothing" in field.refused(VEGA, "confirm-bond")
        field.gm(answer)
        assert (field.vega.bond(field.bo.id), field.vega.xp) == (value * sign, xp)


def test_friendly_fire_moves_a_pairs_bonds_every_time(field):
    for times in (1, 2):
        field.attack([*STRONG, 1, 1, 4], target="Bo")
        assert (field.vega.bond(field.bo.id), field.bo.bond(field.vega.id)) == (times, -times)
        field.rounds()
    field.play(BO, "attack", [6, 6, 1, 1, 4], target="Vega")
    assert (field.vega.bond(field.bo.id), field.bo.bond(field.vega.id)) == (1, -1)


def test_so_does_a_special_move_that_wounds_a_comrade(field):
    field.gm("define-move", stat="mind", aim="ally", name="Shove")
    field.gm("add-effect", which="Shove", band="strong", does="health", whom="target", amount=-1)
    field.gm("teach", operative="Vega", which="Shove")
    field.play(VEGA, "special", STRONG, which="Shove", target="Bo")
    assert (field.vega.bond(field.bo.id), field.bo.bond(field.vega.id)) == (1, -1)


def test_xp_comes_with_its_reason(field):
    field.attack([1, 1, 1, 1])
    field.play(BO, "special", WEAK, which="patch-up", target="Vega")
    field.gm("award-xp", operative="Vega", reason="Held the door")
    assert (field.vega.xp, field.bo.xp) == (2, 1)
    assert "+1 · a natural 1+1\n+1 · Held the door" in field.read(
        RULES.sheet(field.viewer(CY).view, field.vega.id)
    )


def test_falling_and_panicking_each_give_xp_once_a_mission(field):
    for _ in range(2):
        field.hurt("Vega", [1] * field.vega.stress)
        field.play(BO, "assist", STRONG, target="Vega")
        field.fell("Vega")
        field.gm("stabilise", [6, 6], force=True, who="Bo", target="Vega")
        field.rounds()
    assert field.vega.xp == 2


def test_five_xp_buy_an_upgrade_and_the_overflow_carries(field):
    field.gm("award-xp", operative="Vega", reason="x", points=6)
    assert field.vega.xp == 1
    field.gm("offer-upgrades", upgrades=["agility", "max_health", "rally"])
    assert "no “mind”" in field.refused(VEGA, "pick-upgrade", upgrade="mind")
    field.play(VEGA, "pick-upgrade", upgrade="max_health")
    assert (field.vega.health, field.vega.max_health) == (7, 7)
    assert not field.campaign.prompts


def test_two_upgrades_at_once_are_offered_in_turn(field):
    field.gm("award-xp", operative="Vega", reason="x", points=10)
    for upgrade in ("agility", "rally"):
        field.gm("offer-upgrades", upgrades=upgrade)
        field.play(VEGA, "pick-upgrade", upgrade=upgrade)
    assert (field.vega.stats[Stat.AGILITY], field.vega.moves) == (1, ["breach", "rally"])


def test_the_gm_defines_a_move_as_data(field):
    field.gm("define-move", stat="empathy", aim="enemy", name="Howl", strong="It cowers", earns_xp=True)
    assert field.card() == ""
    field.gm("add-effect", which="Howl", band="strong", does="stress", whom="target", amount=-3)
    field.gm("teach", operative="Vega", which="Howl")
    field.vega.stats[Stat.EMPATHY] = 2
    assert "10+: It cowers" in field.play(VEGA, "special", WEAK, which="Howl", target="Gleaner 1")
    assert (field.foe.stress, field.vega.xp) == (17, 1)
    field.rounds()
    field.play(VEGA, "special", [1, 2], which="Howl", target="Gleaner 1")
    assert (field.foe.stress, field.vega.xp, len(field.prompts("Ruling"))) == (17, 1, 1)


def test_a_class_move_that_fires_uses_the_weapon_and_draws_return_fire(field):
    field.vega.stance.cover = 1
    field.play(VEGA, "special", [*WEAK, 4, 4, 4, 4, 4, 4], which="Storm", target="Gleaner 1")
    assert (field.foe.health, field.vega.health, field.vega.stance.cover) == (16, 4, 0)
    field.rounds()
    field.vega.sortie.gear = 0
    assert "no Gear" in field.refused(VEGA, "special", which="Storm", target="Gleaner 1")


def test_a_move_that_spends_gear_needs_it(field):
    field.bo.sortie.gear = 1
    assert "takes 2 Gear" in field.refused(BO, "special", which="patch-up", target="Vega")


def test_panic_that_deepens_to_insanity_is_announced(field):
    field.vega.stress = -3
    assert "Vega goes insane" in field.hurt("Vega", [1])


def test_no_temporary_armour_is_lost_to_later_ones(field):
    for rounds in range(1, 9):
        field.gm("give-ward", unit="Vega", ward="armour", rounds=rounds)
    assert "Vega · Armour 8" in field.board()


def test_a_bond_keeps_its_story_through_friendly_fire(field):
    field.play(VEGA, "first-bond", other="Bo", value="+2", story="An old debt")
    field.attack([*STRONG, 4, 1, 1], target="Bo")
    assert "Bo +3: An old debt\n↳ friendly fire" in field.read(
        RULES.sheet(field.viewer(0).view, field.vega.id)
    )


def test_the_sheet_accounts_for_every_point(field):
    for reason in ["Held the door"] * 2 + [f"deed {number}" for number in range(12)]:
        field.gm("award-xp", operative="Vega", reason=reason)
    sheet = field.read(RULES.sheet(field.viewer(0).view, field.vega.id))
    assert "+2 · Held the door" in sheet and sheet.count("+1 · deed") == 12


def test_the_gm_is_asked_for_the_reward_that_they_offered_to_name(field):
    field.gm("award-xp", operative="Vega", reason="x", points=5)
    field.gm("offer-upgrades", upgrades="story")
    field.play(VEGA, "pick-upgrade", upgrade="story")
    assert len(field.prompts("Ruling")) == 1


def test_a_move_for_the_base_is_the_turns_job(home):
    home.gm("define-move", where="base", stat="mind", aim="self", name="Tinker")
    home.gm("add-effect", which="Tinker", band="strong", does="resources", whom="self", amount=15)
    home.gm("teach", operative="Vega", which="Tinker")
    assert "+15: Tinker (balance 135)" in home.play(VEGA, "special-job-alone", STRONG, which="Tinker")
    assert home.vega.stress == 5
    assert "has worked" in home.refused(VEGA, "special-job-alone", which="Tinker")
    home.gm("start-mission", roster="all")
    assert "no “Tinker”" in home.refused(VEGA, "special-alone", which="Tinker")


def test_a_move_that_may_spend_resources_needs_them_before_the_roll(home):
    home.gm("define-move", where="anywhere", stat="mind", aim="ally", name="Bribe")
    home.gm("add-effect", which="Bribe", band="miss", does="resources", whom="team", amount=-3)
    home.gm("teach", operative="Vega", which="Bribe")
    home.gm("start-mission", roster="all", resources=4)
    home.play(VEGA, "special", [2, 3], which="Bribe", target="Bo")
    assert home.game.mission.resources == 1
    home.rounds()
    assert "can take 3" in home.refused(VEGA, "special", which="Bribe", target="Bo")


def test_changing_a_built_in_move_reaches_no_other_campaign_and_can_be_taken_back(field):
    field.gm("add-effect", which="Storm", band="miss", does="ruling", whom="self")
    assert len(field.game.library.moves["breach"].results["miss"].effects) == 4
    assert len(mission().game.library.moves["breach"].results["miss"].effects) == 3
    field.gm("delete-template", template="Storm")
    assert len(field.game.library.moves["breach"].results["miss"].effects) == 3


def test_the_gm_writes_the_upgrades_and_the_pick_goes_on_the_sheet(field):
    field.gm("award-xp", operative="Vega", reason="x", points=5)
    assert "• Night eyes\n• Iron lungs" in field.gm("write-upgrades", first="Night eyes", third="Iron lungs")
    field.play(VEGA, "pick-upgrade", upgrade="Iron lungs")
    sheet = field.read(RULES.sheet(field.viewer(0).view, field.vega.id))
    assert "Upgrades\nIron lungs" in sheet and "Night eyes" not in sheet
    assert not field.campaign.prompts


def test_the_sheet_accounts_for_burnt_xp(field):
    field.gm("award-xp", operative="Vega", reason="Valour", points=3)
    field.play(VEGA, "burn-xp", boon="gear")
    sheet = field.read(RULES.sheet(field.viewer(0).view, field.vega.id))
    assert "XP 2/5\n+3 · Valour\n−1 · burnt" in sheet


@pytest.mark.parametrize(("upgrade", "sealed"), [("+rally", True), ("+patch-up", False), ("mind", False)])
def test_a_player_cannot_read_a_move_that_nobody_knew_and_then_undo(field, upgrade, sealed):
    field.gm("award-xp", operative="Vega", reason="x", points=5)
    field.gm("offer-upgrades", upgrades=upgrade)
    field.play(VEGA, "pick-upgrade", upgrade=upgrade)
    assert field.records[-1].sealed is sealed


def test_an_operative_carries_forty_things(field):
    for _ in range(40 - len(field.vega.kit)):
        field.gm("give", unit="Vega", kit="medkit")
    assert "40" in field.refused(GM, "give", unit="Vega", kit="medkit")
    assert len(field.vega.kit) == 40


def test_an_upgrade_that_was_offered_gives_no_thirteenth_move(field):
    field.gm("award-xp", operative="Vega", reason="x", points=5)
    field.gm("offer-upgrades", upgrades=["agility", "rally"])
    for name in [f"Trick {letter}" for letter in "ABCDEFGHIJK"]:
        field.gm("define-move", stat="mind", aim="enemy", name=name, strong="It works")
        field.gm("teach", operative="Vega", which=name)
    assert len(field.vega.moves) == 12
    assert "no “rally”" in field.refused(VEGA, "pick-upgrade", upgrade="rally")
