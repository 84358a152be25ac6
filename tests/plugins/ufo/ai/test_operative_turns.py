"""The turn that the bot chooses for an operative."""

import pytest

from bot.api import AbsentOrder, AbsentSpending, Conduct, Line
from bot.engine.moves.viewer import PolicyViewer
from bot.kit.policy.choosing import rate
from bot.kit.policy.situation import Situation
from bot.kit.rehearsal.runner import play_runs
from bot.kit.rehearsal.setup import built_in_missions, of_new_squad
from plugins.ufo.ruleset import RULES
from tests.plugins.ufo.scenes import fight

ERRAND = """
places.well = { name = "Well", at = 2 }
objectives.well = { kind = "destroy", place = "well" }
"""


def best(stage, name, order=AbsentOrder.ADVANCE, spending=AbsentSpending.ANYTHING):
    side = Situation(RULES.policy, PolicyViewer(RULES, stage.campaign), opposing=False)
    me = side.troops[stage.unit(name).id]
    rated = rate(side, me, Conduct(order, spending).brief(side, me))[0]
    return stage.read([Line(rated.candidate.reason())])


def test_a_turn_is_told_with_its_odds():
    # With no modifier, 2d6 gives 7+ in 21 of 36 rolls, and 10+ in 6.
    assert best(fight("gleaner"), "Bo").startswith("Attack → Gleaner · 58% to succeed · Clean hit 17%")


def test_the_weakest_enemy_is_attacked_first():
    stage = fight("bulwark", "gleaner")
    assert best(stage, "Bo").startswith("Attack → Gleaner")


def test_an_area_weapon_is_used_on_a_crowd():
    assert best(fight("gleaner", "gleaner"), "Cy").startswith("Area attack → Gleaner, Gleaner 2")


def test_the_careful_take_cover_first_and_those_who_hold_stay_put():
    stage = fight("gleaner")
    stage.gm("offer-cover", level=2, name="Wall")
    assert best(stage, "Bo", AbsentOrder.CAREFUL).startswith("Change position → Wall")
    assert best(stage, "Bo", AbsentOrder.HOLD).startswith("Attack")


def test_a_comrade_in_a_panic_is_helped_first():
    stage = fight("gleaner")
    stage.vega.stress = 0
    assert best(stage, "Bo").startswith("Help an ally")


def test_the_squad_makes_for_its_objective_and_works_on_it():
    stage = fight(mission=ERRAND)
    assert best(stage, "Bo").startswith("Advance → Forward")
    stage.bo.stance.steps = 2
    assert best(stage, "Bo").startswith("Objective")


def test_a_heavy_blow_is_dodged_or_spoilt():
    stage = fight("bulwark")
    stage.gm("heavy-blow", enemy="Bulwark", targets=["Vega", "Bo", "Cy"])
    assert best(stage, "Vega").startswith("Suppressive fire")
    assert best(stage, "Bo", AbsentOrder.CAREFUL).startswith("Act under fire")


def test_the_supply_is_spent_only_by_leave():
    stage = fight("gleaner")
    stage.bo.sortie.gear = 0
    assert best(stage, "Bo").startswith("Resupply")
    assert not best(stage, "Bo", spending=AbsentSpending.NOTHING).startswith("Resupply")


def test_a_hidden_enemy_changes_no_suggestion():
    stage = fight("gleaner", mission=ERRAND)
    before = [best(stage, name) for name in ("Vega", "Bo", "Cy")]
    stage.gm("spawn", template="bulwark", count=5, hidden=True)
    assert [best(stage, name) for name in ("Vega", "Bo", "Cy")] == before


@pytest.mark.parametrize("squad", [1, 5])
@pytest.mark.parametrize("mission", built_in_missions(RULES))
def test_every_built_in_mission_is_played_to_an_end(mission, squad):
    runs = play_runs(RULES, of_new_squad(RULES, mission, squad), range(2))
    assert all(run.report and run.report.is_over for run in runs)


def test_xp_is_burnt_only_near_a_panic_and_by_leave():
    stage = fight("gleaner")
    stage.bo.xp = 1
    assert best(stage, "Bo").startswith("Attack")
    stage.bo.stress = 3
    assert best(stage, "Bo").startswith("Burn XP → 1 Inspiration")
    assert not best(stage, "Bo", spending=AbsentSpending.NOTHING).startswith("Burn XP")
