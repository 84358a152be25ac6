"""The base: turns, the Council, projects, jobs, squads and the Commander's moves."""

import pytest

from bot.engine.display.events import Chart
from bot.testkit import GM, Scene
from plugins.ufo.ruleset import RULES
from plugins.ufo.state.base import Account, Stage
from plugins.ufo.state.terms import Size, Stat
from tests.plugins.ufo.scenes import BO, CY, MISS, QUIET, STRONG, VEGA, WEAK, tracks


def test_with_no_scenario_a_campaign_starts_at_an_empty_base_on_turn_one():
    scene = Scene(RULES)
    base = scene.game.base
    assert (base.month, base.turn, base.resources, base.projects, base.staff) == (1, 1, 0, [], [])
    assert scene.viewer(0).status.round is None
    assert "Global Turn 1/15 is over" in scene.rollover(QUIET)


def test_the_commander_or_the_gm_ends_the_turn(home):
    assert "Commander" in home.refused(BO, "end-turn")
    assert "Global Turn 1/15 is over" in home.play(VEGA, "end-turn", QUIET)
    home.gm("end-turn", QUIET)
    assert "Глобальный Ход 2/15 завершён" in home.card(language="ru")
    assert home.base.turn == 3


def test_the_calendar_stands_still_during_a_mission(field):
    assert "until the mission is over" in field.refused(GM, "end-turn")
    field.rollover()
    assert field.base.turn == 1


def test_running_several_turns_stops_at_the_first_event(home):
    assert "Finished: Radar mast" in home.gm("run-turns", QUIET * 4, count=10)
    home.gm("run-turns", [*QUIET, 2, 2], count=10)
    home.gm("run-turns", QUIET * 2, count=2)
    assert home.base.turn == 9


def test_the_council_reports_the_month_and_pays_without_waiting(home):
    home.turns(2)
    home.play(VEGA, "approve", project="vests")
    home.turns(12)
    card = home.rollover(QUIET)
    assert "Opening balance: 120\nTurn 3 · −50 · Composite vests\nBalance: 70" in card
    (chart,) = (event.block for event in home.records[-1].events if isinstance(event.block, Chart))
    assert list(chart.columns) == [120] * 2 + [70] * 13
    assert (home.base.month, home.base.turn, home.base.resources) == (2, 1, 170)
    assert len(home.prompts("Ruling")) == 1


def test_bonuses_fines_and_tasks(home):
    home.gm("council-award", award="bonus", amount=10)
    home.gm("close-task", task="sample", outcome="done")
    home.gm("council-xp", operative="all")
    assert (home.base.resources, home.cy.xp) == (170, 1)
    home.gm("add-task", name="Hold the bridge", reward=5, fine=200)
    assert "the other 30" in home.gm("close-task", task="Hold the bridge", outcome="failed")
    assert (home.base.resources, home.base.tasks) == (0, [])


def test_spending_needs_the_commanders_approval(home):
    home.play(BO, "propose", project="autopsy")
    home.turns()
    assert (home.base.resources, home.project("autopsy").progress) == (120, 0)
    assert "Commander" in home.refused(BO, "approve", project="autopsy")
    home.play(VEGA, "grant-request")
    assert (home.base.resources, home.project("autopsy").stage) == (110, Stage.RUNNING)
    home.play(BO, "propose", project="witnesses")
    assert home.project("witnesses").stage is Stage.RUNNING


def test_the_seat_is_held_by_one_and_a_deputy_shares_it(home):
    assert "Vega is the Commander" in home.refused(BO, "take-command")
    home.gm("appoint", seat="deputy", operative="Bo")
    home.play(CY, "propose", project="autopsy")
    home.play(BO, "shelve", project="autopsy")
    assert (home.project("autopsy").stage, home.campaign.prompts) == (Stage.IDEA, {})


def test_a_request_follows_the_seat(home):
    home.play(CY, "propose", project="autopsy")
    home.gm("appoint", seat="commander", operative="Bo")
    assert [len(home.viewer(user).inbox()) for user in (VEGA, BO)] == [0, 1]


def test_not_even_the_gm_can_overdraw_the_base(home):
    home.gm("change-resources", amount=-100, reason="Flood")
    assert "the base has 20" in home.refused(GM, "approve", project="vests", force=True)
    assert "the base has 20" in home.refused(GM, "change-resources", amount=-21, reason="x")
    assert [line.amount for line in home.base.ledger.lines] == [-100]


def test_the_council_reads_every_line_of_the_month(home):
    for number in range(40):
        home.gm("change-resources", amount=2, reason=f"gift {number}")
    home.base.turn = 15
    report = home.rollover(QUIET)
    assert all(f"· +2 · gift {number}\n" in report for number in range(40))


def test_a_ledger_past_500_lines_still_adds_up(home):
    home.gm("change-resources", amount=2, reason="x")
    home.base.ledger.lines *= 500
    home.base.ledger.totals[Account.OTHER], home.base.resources = 1000, 1120
    home.gm("change-resources", amount=5, reason="y")
    sheet = home.read(RULES.sheet(home.viewer(0).view, "base"))
    assert "Opening balance: 120\nEarlier entries: +2\n" in sheet and "Balance: 1,125" in sheet


@pytest.mark.parametrize(
    ("stat", "departments"),
    [
        ("Perception", ["communications", "intelligence", "accounts"]),
        ("Strength", ["soldiers"]),
        ("Mind", ["laboratory", "engineering"]),
        ("Agility", ["construction", "repair", "air_force"]),
        ("Empathy", ["recruitment", "relations"]),
    ],
)
def test_each_department_has_its_stat(home, stat, departments):
    home.bo.stats = dict.fromkeys(Stat, 1)
    for department in departments:
        home.gm("add-project", department=department, name=department, cost=0, turns=9)
        home.play(BO, "propose", project=home.base.projects[-1].id)
        home.play(BO, "work", WEAK, project=home.base.projects[-1].id, saving="time")
        assert home.modifiers() == {stat: 1}
        home.turns()


@pytest.mark.parametrize(("dice", "left", "refund"), [(STRONG, 3, 3), (WEAK, 4, 1), (MISS, 5, 0)])
def test_success_cuts_time_or_cost_rounded_down(home, dice, left, refund):
    home.play(VEGA, "approve", project="signal")
    home.play(BO, "work", dice, project="signal", saving="time")
    home.play(CY, "work", dice, project="signal", saving="cost")
    assert (home.project("signal").left, home.base.resources) == (left, 105 + refund)


def test_at_most_half_the_cost_comes_back(home):
    for user in (VEGA, BO, CY):
        home.play(user, "work", STRONG, project="radar", saving="cost")
    assert home.base.resources == 120 + 8 + 8 + 4
    home.turns()
    assert "No more" in home.refused(BO, "work", project="radar", saving="cost")


def test_at_least_one_turn_remains(home):
    for user in (VEGA, BO):
        home.play(user, "work", STRONG, project="radar", saving="time")
    assert home.project("radar").left == 1
    assert "one turn must remain" in home.refused(CY, "work", project="radar", saving="time")


def test_a_job_costs_stress_and_the_turns_rest_and_is_once_a_turn(home):
    home.play(BO, "work", MISS, project="radar", saving="time")
    assert "already" in home.refused(BO, "train", squad="flint")
    home.play(CY, "rest")
    assert home.viewer(0).status.awaited == [home.vega.id]
    home.turns()
    assert (home.bo.stress, len(home.viewer(0).status.awaited)) == (5, 3)
    home.bo.stress = 1
    assert "worn out" in home.refused(BO, "guard-duty", how="lead")


def test_the_commanders_moves_do_not_forfeit_rest(home):
    home.vega.stress = 4
    home.play(VEGA, "analyse", WEAK, problem="The van")
    home.turns()
    assert home.vega.stress == 5


@pytest.mark.parametrize(
    ("dice", "night", "incidents"),
    [
        (MISS, [2, 2], 1),
        (MISS, [2, 3], 0),
        (WEAK, [1, 2], 1),
        (WEAK, [2, 2], 0),
        (STRONG, [1, 1], 1),
        (STRONG, [1, 2], 0),
    ],
)
def test_guard_duty_makes_an_incident_less_likely_and_only_the_gm_is_told(home, dice, night, incidents):
    home.play(BO, "guard-duty", dice, how="drill")
    assert "watch" not in home.rollover(night)
    assert (len(home.prompts("Ruling")), home.base.watch) == (incidents, 0)


def test_guard_duty_is_for_the_operative_in_charge(home):
    home.play(VEGA, "delegate", duty="guard", operative="Cy")
    assert "Cy is in charge" in home.refused(BO, "guard-duty", how="lead")
    home.cy.stats[Stat.PERCEPTION] = 2
    home.play(CY, "guard-duty", WEAK, how="lead")
    assert (home.modifiers(), home.base.watch) == ({"Perception": 2}, 2)


def test_squad_sizes_and_the_ranks_that_lead_them(home):
    assert [Size.of(count).rank for count in (5, 6, 15, 16, 30, 31, 60)] == [0, 1, 1, 2, 2, 3, 3]
    assert "from 5 to 60" in home.refused(GM, "form-squad", weapon="carbine", name="Oak", headcount=4)
    home.gm("form-squad", weapon="carbine", name="Oak", headcount=16)
    assert "nobody to lead" in home.refused(GM, "start-mission", roster="Oak")
    assert "too junior" in home.refused(VEGA, "assign-leader", squad="Oak", leader="sergeant")
    home.gm("add-staff", job="lieutenant", name="Park")
    assert "Park now leads Oak" in home.play(VEGA, "assign-leader", squad="Oak", leader="Park")


def test_six_marks_give_plus_one_up_to_three(home):
    squad = home.game.squads["flint"]
    squad.marks = 4
    home.play(VEGA, "train", WEAK, squad="flint")
    home.play(BO, "train", STRONG, squad="flint")
    assert (squad.training, squad.marks) == (1, 1)
    squad.training = 3
    assert "nothing more" in home.refused(CY, "train", squad="flint")


def test_on_a_mission_a_squad_is_one_unit_under_its_leader(home):
    squad = home.game.squads["flint"]
    squad.training = 2
    home.play(VEGA, "assign-leader", squad="flint", leader="Bo")
    home.gm("start-mission", roster=["Bo", "flint"])
    home.gm("spawn", template="cantor")
    home.play(BO, "explain", STRONG)
    assert "orders" in home.refused(VEGA, "squad-attack", target="Cantor")
    card = home.play(BO, "squad-attack", [2, 3, 2, 2, 1, 6, 1, 1, 1, 1], target="Cantor")
    assert (tracks(home.unit("Cantor")), tracks(squad)) == ((3, 8), (5, 6))
    assert "Round 1 is over" in card


def test_the_crew_builds_by_itself_and_anyone_can_lend_a_hand(home):
    home.play(VEGA, "approve", project="autopsy")
    home.play(VEGA, "assign-department", operative="Bo", department="accounts")
    assert "another department" in home.refused(BO, "work", project="autopsy", saving="time")
    home.play(BO, "work", WEAK, project="radar", saving="time")
    home.turns(2)
    assert "Finished: Radar mast" in home.rollover(QUIET)


def test_rest_restores_one_stress_from_two_upward(home):
    home.base.staff.clear()
    home.vega.stress, home.bo.stress, home.cy.stress = 1, 2, 5
    home.gm("set", unit="Cy", what="health", value=3)
    home.turns(2)
    assert [one.stress for one in home.game.operatives.values()] == [1, 4, 6]


@pytest.mark.parametrize(("dice", "skills"), [(STRONG, [2]), (WEAK, [1]), (MISS, [])])
def test_recruiting_is_once_a_turn_for_the_base_and_can_be_delegated(home, dice, skills):
    assert "delegated" in home.refused(BO, "recruit", job="surgeon")
    home.play(VEGA, "delegate", duty="recruit", operative="Bo")
    home.play(BO, "recruit", dice, job="surgeon")
    assert "in this turn" in home.refused(VEGA, "recruit", job="medic")
    home.play(VEGA, "hire", job="medic")
    assert [one.skill for one in home.base.staff[4:]] == [*skills, -1]


def test_analysis_cannot_be_delegated(home):
    assert "no “analyse”" in home.refused(VEGA, "delegate", duty="analyse", operative="Bo")
    home.gm("appoint", seat="deputy", operative="Bo")
    assert "Only the Commander" in home.refused(BO, "analyse", problem="x")
    home.play(VEGA, "analyse", STRONG, problem="x")
    assert "in this turn" in home.refused(VEGA, "analyse", problem="x")
    home.turns()
    home.play(VEGA, "analyse", STRONG, problem="x")
    assert len(home.prompts("Ruling")) == 2


@pytest.mark.parametrize(("dice", "paid", "lots"), [(STRONG, 22, 0), (WEAK, 16, 0), (MISS, 0, 2)])
def test_the_grey_market_pays_by_the_band(home, dice, paid, lots):
    home.gm("add-goods", name="Eggs", worth=5, count=2)
    home.play(VEGA, "grey-market", dice, goods=["scrap", "Eggs"])
    assert (home.base.resources, len(home.base.goods)) == (120 + paid, lots)


def test_the_grey_market_takes_an_accountant_and_goods(home):
    home.gm("strike-out", thing="Surplus radio")
    assert "no goods" in home.refused(VEGA, "grey-market")
    home.gm("strike-out", thing="Mrs Baptiste")
    assert "accountant" in home.refused(VEGA, "grey-market")


def test_the_order_of_a_rollover(home):
    home.turns(3)
    home.vega.stress, home.bo.health = 1, 5
    home.play(BO, "go-to-infirmary")
    home.rollover([*WEAK, *QUIET])
    report = home.card(GM)
    places = [
        report.index(part)
        for part in ("Finished", "Bo is discharged", "looks after", "Rested", "Night watch")
    ]
    assert places == sorted(places)
    assert home.vega.stress == 3


def test_standing_orders_work_and_approve_at_a_rollover(home):
    home.play(VEGA, "orders", setting="spending-order", value="approve")
    for user in (BO, CY):
        home.play(user, "orders", setting="base-order", value="work")
    home.cy.stress = 4
    home.play(BO, "propose", project="autopsy")
    home.rollover([*WEAK, *QUIET])
    assert (home.project("radar").left, home.project("autopsy").left) == (2, 3)
    assert (home.bo.stress, home.cy.stress, home.campaign.prompts) == (5, 5, {})


def test_a_finished_project_can_raise_the_funding(home):
    home.play(VEGA, "approve", project="audit")
    home.turns(15)
    assert home.base.resources == 120 - 10 + 110


def test_the_board_says_when_the_commander_can_end_the_turn(home):
    for user in (VEGA, BO, CY):
        assert "can end the turn" not in home.board()
        home.play(user, "rest")
    assert "can end the turn" in home.board()


@pytest.mark.parametrize(("stress", "is_warned"), [(2, False), (1, True)])
def test_whoever_is_past_rest_is_told_what_helps(home, stress, is_warned):
    home.bo.stress = stress
    assert ("ward care" in home.play(BO, "rest")) == is_warned


def test_a_squads_tracks_are_on_the_board_only_while_it_recovers(home):
    assert "Small squad of 8\nLeader" in home.board()
    home.gm("set", unit="Flint Squad", what="health", value=5)
    assert "Small squad of 8\nHealth" in home.board()


def test_a_player_has_no_say_over_an_operative_who_is_insane_at_the_base(home):
    assert "Stress: 6 → −4" in home.gm("set", unit="Vega", what="stress", value=-4)
    home.gm("call-roll", operative="Vega", what="mind")
    for move in ("recruit", "hire", "analyse", "grey-market", "make-roll", "approve", "end-turn"):
        assert "out of control" in home.refused(VEGA, move)
    home.gm("appoint", seat="commander", operative="nobody")
    assert "out of control" in home.refused(VEGA, "take-command")
    home.gm("rule-fate", verdict="saved")
    assert "takes command" in home.play(VEGA, "take-command")


@pytest.mark.parametrize(
    ("count", "dice", "title"),
    [
        (3, QUIET * 3, "Global Turns 9–11/15 are over"),
        (3, [*QUIET, 1, 1], "Global Turns 9–10/15 are over"),
        (3, [1, 1], "Global Turn 9/15 is over"),
    ],
)
def test_a_card_for_several_turns_is_titled_with_those_that_passed(home, count, dice, title):
    home.base.turn, home.base.projects = 9, []
    assert home.gm("run-turns", dice, count=count).strip().splitlines()[0] == title


def test_a_squad_regains_one_of_each_track_a_turn(home):
    squad = home.game.squads["flint"]
    squad.health, squad.stress = 2, 3
    home.turns()
    assert tracks(squad) == (3, 4)


def test_finished_vests_are_issued_to_those_with_less_armour(home):
    home.play(VEGA, "approve", project="vests")
    home.project("vests").progress, home.cy.armour = 7, 2
    home.turns()
    assert (home.vega.armour, home.cy.armour) == (1, 2)
