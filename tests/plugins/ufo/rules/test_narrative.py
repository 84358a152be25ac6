"""Moves whose outcome the GM tells, and rolls that the GM calls for."""

import pytest

from bot.testkit import GM
from plugins.ufo.state.equipment import Use
from plugins.ufo.state.terms import Stat
from tests.plugins.ufo.scenes import BO, CY, MISS, STRONG, VEGA, WEAK


@pytest.mark.parametrize(
    ("move", "stat"),
    [
        ("act-under-fire", "Agility"),
        ("read-situation", "Perception"),
        ("gather-information", "Mind"),
        ("read-person", "Empathy"),
        ("manipulate", "Mind"),
        ("explain", "Empathy"),
        ("scavenge", "Agility"),
    ],
)
def test_each_move_rolls_its_stat_and_takes_the_action(field, move, stat):
    field.vega.stats = dict.fromkeys(Stat, 1)
    field.play(VEGA, move, WEAK, price="A favour")
    assert (field.modifiers(), field.vega.stance.actions) == ({stat: 1}, 0)


@pytest.mark.parametrize(("dice", "rulings"), [(STRONG, 0), (WEAK, 1), (MISS, 1)])
def test_short_of_ten_the_gm_rules_and_play_goes_on(field, dice, rulings):
    field.play(VEGA, "act-under-fire", dice)
    field.play(BO, "pass")
    field.play(CY, "pass")
    assert (len(field.prompts("Ruling")), field.game.round) == (rulings, 2)


@pytest.mark.parametrize(("move", "choices"), [("read-situation", 6), ("read-person", 5)])
@pytest.mark.parametrize(("dice", "held"), [(STRONG, 3), (WEAK, 1), (MISS, 0)])
def test_questions_are_spent_one_for_one(field, move, choices, dice, held):
    field.play(VEGA, move, dice)
    for _ in range(held):
        assert len(field.draft(VEGA, "ask-question").options) == choices
        field.play(VEGA, "ask-question", question=1)
    assert "Nothing" in field.refused(VEGA, "ask-question", question=1)


def test_acting_on_the_answers_gives_plus_one_until_the_mission_ends(field):
    field.play(VEGA, "read-situation", WEAK)
    field.play(VEGA, "ask-question", question=4)
    field.rounds()
    assert "does not apply" in field.refused(VEGA, "attack", target="Gleaner 1", insight=True)
    assert "beware of?\nThe barn." in field.gm("narrate", text="The barn.")
    for _ in range(2):
        field.attack([4, 5, 1, 1, 1], insight=True)
        assert field.modifiers() == {"Answers": 1}
        field.rounds()
    field.gm("end-mission", outcome="failure")
    field.gm("start-mission", roster="all")
    assert "does not apply" in field.refused(VEGA, "scavenge", insight=True)


@pytest.mark.parametrize(("dice", "words"), [(STRONG, "in detail"), (WEAK, "impressions")])
def test_gathering_information_asks_the_gm(field, dice, words):
    assert words in field.play(VEGA, "gather-information", dice, detail="The ring of light")
    assert "The ring of light" in field.gm("narrate", text="It hums.")


@pytest.mark.parametrize(("dice", "words"), [(STRONG, "a promise is enough"), (WEAK, "a real guarantee")])
def test_manipulate_names_a_price(field, dice, words):
    assert field.draft(VEGA, "manipulate").missing.name == "price"
    card = field.play(VEGA, "manipulate", dice, price="A new tractor")
    assert words in card
    assert "A new tractor" in card


@pytest.mark.parametrize(("dice", "words"), [(STRONG, "no language barrier"), (WEAK, "partly understood")])
def test_making_yourself_understood_rolls_empathy(field, dice, words):
    assert words in field.play(VEGA, "explain", dice)


def test_help_rolls_the_signed_bond_once_a_round_for_no_action(field):
    field.gm("set-bond", operative="Bo", other="Vega", value=-2, story="x")
    field.play(BO, "assist", STRONG, target="Vega")
    assert (field.modifiers(), field.bo.stance.actions) == ({"Bond": -2}, 1)
    assert len(field.prompts("Ruling")) == 1
    assert "already" in field.refused(BO, "hinder", target="Cy")


def test_one_help_and_one_hindrance_count_on_the_next_roll(field):
    for move in ("assist", "hinder"):
        for user in (BO, CY):
            field.play(user, move, STRONG, target="Vega")
        field.rounds()
    for modifiers in ({"Help": 1, "Hindrance": -2}, {}):
        field.play(VEGA, "explain", STRONG)
        assert field.modifiers() == modifiers
        field.rounds()


def test_the_gm_names_the_find_and_it_lands_in_the_inventory(field):
    field.play(CY, "scavenge", MISS)
    assert not field.campaign.prompts
    field.play(VEGA, "scavenge", STRONG)
    field.gm("name-find", name="Glass egg", worth=9)
    assert (field.vega.items[-1].name, field.vega.items[-1].price) == ("Glass egg", 9)
    field.play(BO, "scavenge", WEAK)
    field.gm("find-kit", kit="shovel")
    assert field.bo.carried(Use.SHOVEL)


def test_a_called_roll_costs_no_action_and_is_only_its_owners(field):
    field.gm("call-roll", operative="Vega", what="act-under-fire")
    assert "Nothing" in field.refused(BO, "make-roll")
    assert "10+: done" in field.play(VEGA, "make-roll", STRONG)
    assert field.vega.stance.actions == 1


def test_rulings_wait_until_the_gm_closes_them(field):
    for _ in range(30):
        field.gm("explain", WEAK, who="Vega", force=True)
    assert len(field.prompts("Ruling")) == 30
    assert field.gm("dismiss-all") == "" and not field.prompts("Ruling")


def test_past_500_rulings_the_oldest_goes_to_the_log_and_the_gm_is_told(field):
    field.play(VEGA, "explain", WEAK, detail="the first")
    (first,) = field.campaign.prompts.values()
    field.campaign.prompts |= {str(number): first for number in range(499)}
    field.play(BO, "explain", WEAK)
    field.rounds()
    assert len(field.prompts("Ruling")) == 500
    assert "only in the log: Vega · Make yourself understood (the first)" in field.card(GM)


def test_a_second_roll_adds_to_what_is_held_and_a_question_can_be_filled_in(field):
    field.play(VEGA, "read-person", STRONG)
    field.rounds()
    field.play(VEGA, "read-person", WEAK)
    card = field.play(VEGA, "ask-question", question="5", detail="open the gate")
    assert "(open the gate)" in card and "3 more questions" in card


def test_a_second_called_roll_does_not_cancel_the_first(field):
    for what in ("explain", "strength"):
        field.gm("call-roll", operative="Vega", what=what)
    assert len(field.prompts("CalledRoll")) == 2


@pytest.mark.parametrize(
    "move", ["act-under-fire", "read-situation", "gather-information", "read-person", "manipulate", "explain"]
)
def test_a_scene_at_the_base_has_its_moves_and_they_are_not_the_turns_job(home, move):
    for _ in range(2):
        assert "7–9" in home.play(VEGA, move, WEAK, price="A favour")
    assert (home.vega.day.job, home.vega.stress) == (None, 6)
    home.vega.stress = -4
    assert "out of control" in home.refused(VEGA, move, price="A favour")


def test_help_at_the_base_counts_on_a_job_and_is_once_a_turn(home):
    home.play(BO, "assist", STRONG, target="Vega")
    home.play(CY, "hinder", STRONG, target="Vega")
    home.play(VEGA, "work", STRONG, project="radar", saving="time")
    assert home.modifiers() == {"Help": 1, "Hindrance": -2}
    assert "in this turn" in home.refused(BO, "assist", target="Cy")
    home.turns()
    assert "Bo helps Cy" in home.play(BO, "assist", STRONG, target="Cy")


@pytest.mark.parametrize(
    ("move", "given"),
    [
        ("work", {"project": "radar", "saving": "time"}),
        ("guard-duty", {"how": "lead"}),
        ("train", {"squad": "flint"}),
        ("recruit", {"job": "medic"}),
        ("analyse", {"problem": "x"}),
        ("grey-market", {"goods": "scrap"}),
        ("ward-care", {"patient": "Bo"}),
    ],
)
def test_answers_at_the_base_give_plus_one_until_the_turn_ends(home, move, given):
    home.bo.stress = 3
    home.play(VEGA, "read-situation", WEAK)
    home.play(VEGA, "ask-question", question=6)
    home.gm("dismiss")
    home.play(VEGA, move, MISS, insight=True, **given)
    assert home.modifiers() == {"Answers": 1}
    home.turns()
    assert "does not apply" in home.refused(VEGA, move, insight=True, **given)


def test_a_find_can_be_gear_while_the_mission_lasts(field):
    field.play(VEGA, "scavenge", STRONG)
    field.gm("find-gear", amount=3)
    assert field.vega.sortie.gear == 6 + 3
    field.play(BO, "scavenge", STRONG)
    field.gm("end-mission", outcome="failure")
    assert "only on a mission" in field.refused(GM, "find-gear")
    assert "No mission" in field.refused(VEGA, "scavenge")


def test_at_the_base_a_natural_1_1_gives_xp_once_a_turn_on_whichever_roll(home):
    home.play(VEGA, "explain", STRONG)
    home.play(VEGA, "explain", [1, 1])
    assert "No XP" in home.play(VEGA, "gather-information", [1, 1])
    home.gm("call-roll", operative="Vega", what="explain")
    home.play(VEGA, "make-roll", [1, 1])
    home.play(VEGA, "train", [1, 1], squad="flint")
    assert home.vega.xp == 1
    home.turns()
    home.play(VEGA, "train", [1, 1], squad="flint")
    assert home.vega.xp == 2


def test_every_natural_1_1_on_a_mission_gives_xp(field):
    for _ in range(2):
        field.play(VEGA, "explain", [1, 1])
        field.rounds()
    assert field.vega.xp == 2


def test_a_reading_of_the_base_is_no_use_on_a_mission(home):
    home.play(VEGA, "read-situation", STRONG)
    home.play(VEGA, "ask-question", question=1)
    home.gm("start-mission", plan="+", roster="all")
    home.gm("dismiss")
    assert not home.prompts("Questions") and not home.vega.sortie.informed


def test_an_answer_that_comes_after_its_mission_gives_no_bonus(field):
    field.play(VEGA, "read-situation", WEAK)
    field.play(VEGA, "ask-question", question=1)
    field.gm("end-mission", outcome="failure")
    field.gm("dismiss")
    assert not field.vega.sortie.informed
