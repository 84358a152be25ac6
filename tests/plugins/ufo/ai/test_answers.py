"""The bot's answers to the GM's questions."""

import pytest

from bot.engine.display.events import Line
from bot.engine.moves.choices import suggestions
from bot.engine.text.labels import Language, say
from bot.testkit import GM
from plugins.ufo.ruleset import RULES
from plugins.ufo.state.base import Stage
from plugins.ufo.state.fighters import Condition
from tests.plugins.ufo.scenes import BO, CY, MISS, STRONG, VEGA, WEAK, fight, tracks


def offered(stage):
    viewer = stage.viewer(GM)
    found = list(suggestions(viewer, next(p for p in viewer.inbox() if p.tag in RULES.suggested_answers)))
    stage.read([Line(text) for choice in found for text in (choice.label, choice.note) if text], Language.RU)
    return found


def accept(stage, label=None, dice=()):
    choice = next(c for c in offered(stage) if label in (None, stage.read([Line(c.label)])))
    return stage.gm(choice.move.name, dice, **choice.given)


def test_every_question_to_the_gm_has_a_suggestion():
    assert {"Ruling", "Find", "Fate", "UpgradeDue", "BondRequest"} <= RULES.suggested_answers.keys()


@pytest.mark.parametrize(
    ("number", "truth"),
    [
        (1, "by Stone wall: level 2 cover"),
        (2, "hurt Gleaner 2 most"),
        (3, "can hurt you most: Needler"),
        (4, "An ambush: Lurker"),
        (5, "those that were hiding: 1"),
        (6, "Gleaner 1 has the strongest will"),
    ],
)
def test_a_question_about_the_situation_gets_the_truth(field, number, truth):
    field.play(VEGA, "read-situation", WEAK)
    field.play(VEGA, "ask-question", question=number)
    assert truth in accept(field) and field.vega.sortie.informed
    assert ("Lurker" in field.board()) == (number in (4, 5))


@pytest.mark.parametrize(
    ("number", "truth"),
    [(1, "is not bluffing"), (2, "not afraid"), (3, "flanks"), (4, "wants you gone"), (5, "20 more Stress")],
)
def test_a_question_about_a_person_is_about_the_enemys_leader(field, number, truth):
    field.play(VEGA, "read-person", WEAK)
    field.play(VEGA, "ask-question", question=number)
    assert truth in accept(field)


@pytest.mark.parametrize(
    ("label", "after"),
    [
        ("Off balance", (-1, 6, 6, 2)),
        ("A fright", (0, 5, 6, 2)),
        ("A torn pouch", (0, 6, 5, 2)),
        ("Out of cover", (0, 6, 6, 0)),
        ("Nothing more", (0, 6, 6, 2)),
    ],
)
def test_a_price_is_applied(field, label, after):
    cy = field.cy
    cy.stance.cover = 2
    field.play(CY, "act-under-fire", WEAK)
    accept(field, label)
    assert (cy.edge.forward, cy.stress, cy.sortie.gear, cy.stance.cover) == after


def test_no_price_is_a_panic(field):
    field.cy.stress = 1
    field.play(CY, "act-under-fire", WEAK)
    assert "A fright" not in field.read([Line(choice.label) for choice in offered(field)])


def test_a_miss_is_paid_for_once_by_the_enemys_move(field):
    field.play(CY, "act-under-fire", MISS)
    assert "The enemy has an opening" in accept(field)
    assert (tracks(field.cy), field.cy.edge.forward, len(field.game.mission.cues)) == ((6, 6), 0, 1)


def test_a_ruling_left_from_a_mission_costs_nothing_at_the_base(field):
    field.play(CY, "act-under-fire", WEAK)
    field.gm("end-mission", outcome="success")
    assert field.read([Line(choice.label) for choice in offered(field)]) == "Nothing more"


def test_information_in_detail_finds_a_weak_point(field):
    field.play(BO, "gather-information", STRONG)
    accept(field)
    assert field.foe.has(Condition.VULNERABLE)


@pytest.mark.parametrize(
    ("enemy", "dice", "has_fled", "health"), [("gleaner", [], True, 6), ("thralls", [4, 4], False, 4)]
)
def test_a_broken_enemy_flees_unless_it_never_breaks(enemy, dice, has_fled, health):
    stage = fight(enemy)
    (unit,) = stage.game.enemies.values()
    stage.gm("set", unit=unit.id, what="stress", value=0)
    accept(stage, dice=dice)
    assert (unit.down, unit.has_fled, stage.vega.health) == (True, has_fled, health)


def test_a_scavenger_finds_what_they_lack(field):
    field.cy.sortie.gear = 1
    field.play(CY, "scavenge", STRONG)
    accept(field)
    assert field.cy.sortie.gear == 5


@pytest.mark.parametrize(("won", "lost", "change"), [(3, 1, 30), (1, 1, 0), (0, 2, -20)])
def test_the_council_judges_the_month_by_its_missions(home, won, lost, change):
    home.base.turn, home.base.ledger.won, home.base.ledger.lost = 15, won, lost
    home.turns()
    before = home.base.resources
    accept(home)
    assert home.base.resources == before + change


def test_an_incident_has_its_effect(home):
    home.rollover([1, 1])
    before = home.base.resources
    accept(home, "A theft")
    assert home.base.resources == before - 5


@pytest.mark.parametrize(("fallen", "is_saved"), [(["Vega"], True), (["Vega", "Bo", "Cy"], False)])
def test_the_dying_live_if_anybody_is_left_to_carry_them(field, fallen, is_saved):
    for name in fallen:
        field.fell(name)
    field.gm("end-mission", outcome="failure")
    assert ("Vega pulls through" if is_saved else "Vega dies") in accept(field)


def test_the_usual_upgrades_begin_with_the_best_stat(home):
    home.bo.stats["mind"] = 2
    home.gm("award-xp", operative="Bo", reason="x", points=5)
    card = accept(home)
    assert "• Mind +1" in card and card.count("•") == 3


def test_one_bond_changes_in_a_global_turn(home):
    for _ in range(2):
        home.play(VEGA, "change-bond", other="Bo", change="+1", story="rain")
        accept(home)
    assert home.vega.bond(home.bo.id) == 1


def test_with_the_bot_as_gm_no_card_speaks_of_a_gm(field):
    field.campaign.table.bot_is_gm = True
    cards = [field.play(VEGA, "scavenge", WEAK), field.play(BO, "read-situation", WEAK)]
    cards.append(field.play(BO, "ask-question", question=1))
    assert "What comes of it" in cards[0] and not any("GM" in card for card in cards)


def task_lines(stage):
    return [line.amount for line in stage.base.ledger.lines if line.reason == say("task-sample")]


@pytest.mark.parametrize("bot_is_gm", [True, False])
def test_finishing_its_project_fulfils_a_council_task_if_the_bot_is_the_gm(home, bot_is_gm):
    home.campaign.table.bot_is_gm = bot_is_gm
    autopsy = home.project("autopsy")
    autopsy.stage, autopsy.progress = Stage.RUNNING, autopsy.turns - 1
    home.turns()
    assert (task_lines(home), len(home.base.tasks)) == (([40], 0) if bot_is_gm else ([], 1))


@pytest.mark.parametrize(("project", "fine"), [("autopsy", 20), (None, 0)])
def test_the_bots_council_fines_an_open_task_only_if_a_project_could_have_fulfilled_it(home, project, fine):
    home.campaign.table.bot_is_gm = True
    home.base.turn, home.base.tasks[0].project, before = 15, project, home.base.resources
    home.turns()
    assert not home.base.tasks and home.base.resources == before + home.base.funding - fine
