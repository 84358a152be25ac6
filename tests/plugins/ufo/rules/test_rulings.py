"""The GM's questions are true, asked once, and in order of urgency."""

import pytest

from bot.engine.display.events import Line
from bot.testkit import GM
from tests.plugins.ufo.scenes import BO, CY, MISS, STRONG, VEGA, WEAK

PANIC = "Vega is out of control. What do they do?"


def inbox(stage):
    return [stage.read([Line(prompt.question)]) for prompt in stage.viewer(GM).inbox()]


ENDS_OF_PANIC = {
    "help": lambda stage: stage.play(BO, "assist", STRONG, target="Vega"),
    "debrief": lambda stage: stage.gm("end-mission", outcome="failure"),
    "fall": lambda stage: stage.fell("Vega"),
    "edit": lambda stage: stage.gm("set", unit="Vega", what="stress", value=3),
}


@pytest.mark.parametrize("stored_with_subject", [True, False])
@pytest.mark.parametrize("end", ENDS_OF_PANIC)
def test_the_question_about_a_panic_goes_with_it(field, end, stored_with_subject):
    field.hurt("Vega", [1] * 6)
    if not stored_with_subject:
        del next(iter(field.campaign.prompts.values())).fields["subject"]
    field.rounds()
    assert inbox(field) == [PANIC]
    ENDS_OF_PANIC[end](field)
    assert inbox(field) == []


def test_a_second_panic_is_one_question(field):
    for _ in range(2):
        field.gm("set", unit="Vega", what="stress", value=1)
        field.hurt("Vega", [1])
    assert inbox(field) == [PANIC]


def test_the_question_about_a_broken_enemy_goes_when_it_falls(field):
    field.hurt("Gleaner 2", [1] * 4)
    assert len(inbox(field)) == 1
    field.fell("Gleaner 2")
    assert inbox(field) == []


def test_the_question_of_ending_the_mission_comes_first_and_follows_the_field(field):
    field.play(CY, "act-under-fire", MISS)
    field.foe.health = 1
    for name in ("Gleaner 1", "Gleaner 2", "Vega", "Bo", "Cy"):
        field.fell(name)
    assert inbox(field)[0].startswith("No operative is able to fight")
    field.gm("stabilise", [6, 6], force=True, who="Bo", target="Vega")
    assert "hidden" in inbox(field)[0] and len(inbox(field)) == 2
    field.gm("remove-enemy", enemy="Hidden Lurker")
    assert "hidden" not in inbox(field)[0] and len(inbox(field)) == 2
    field.gm("spawn", template="gleaner")
    assert len(inbox(field)) == 1


def test_playing_on_after_a_victory_does_not_hide_a_later_defeat(field):
    field.foe.health = 1
    for name in ("Gleaner 1", "Gleaner 2"):
        field.fell(name)
    field.gm("play-on")
    for name in ("Vega", "Bo", "Cy"):
        field.fell(name)
    assert len(field.prompts("Decided")) == 1


def test_a_fate_comes_first_and_is_withdrawn_once_the_gm_heals_the_operative(field):
    field.play(CY, "act-under-fire", MISS)
    field.hurt("Vega", [1] * 10)
    field.fell("Vega")
    field.gm("end-mission", outcome="failure")
    assert field.viewer(GM).inbox()[0].question.key == "fate-body"
    field.gm("set", unit="Vega", what="health", value=6)
    assert [fate.question.key for fate in field.prompts("Fate")] == ["fate-mind"]
    field.gm("set", unit="Vega", what="stress", value=6)
    assert field.prompts("Fate") == []


def test_the_healed_are_not_offered_a_bed(field):
    field.vega.health = 5
    field.gm("end-mission", outcome="failure")
    assert len(inbox(field)) == 1
    field.gm("set", unit="Vega", what="health", value=6)
    assert inbox(field) == []


def test_the_unconscious_are_not_asked_to_roll(field):
    field.gm("call-roll", operative="Vega", what="mind")
    field.fell("Vega")
    assert inbox(field) == []


def test_a_request_about_a_bond_goes_with_either_operative(home):
    home.play(VEGA, "change-bond", other="Bo", change="+1", story="rain")
    home.gm("set-condition", unit="Bo", condition="dead")
    assert inbox(home) == []


def test_only_the_latest_council_waits_for_the_gm(home):
    for _ in range(2):
        home.base.turn = 15
        home.turns()
    assert [ruling.question.args["month"] for ruling in home.prompts("Ruling")] == [2]


@pytest.mark.parametrize("move", ["dismiss", "dismiss-all"])
def test_closing_a_question_tells_the_player_of_their_bonus(field, move):
    field.play(VEGA, "read-situation", WEAK)
    field.play(VEGA, "ask-question", question=1)
    title, line = field.gm(move).strip().splitlines()
    assert title.endswith("closed") and line == "Vega has +1 when acting on the answers."
    field.play(BO, "act-under-fire", MISS)
    assert field.gm(move) == ""
