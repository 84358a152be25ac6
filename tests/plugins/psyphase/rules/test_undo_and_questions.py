"""What a player cannot take back, and the questions that wait for an answer."""

import pytest

from bot.api import Decided
from bot.engine.journal.entry import undo_patch
from bot.testkit import GM
from plugins.psyphase.ruleset import RULES
from tests.plugins.psyphase.stage import ANN, BOB, SENTRY, Always, Stage


def yard(**door):
    """A small table, all in Ann's sight but for a shed at the top right, with its door to the south."""
    stage = Stage(bystanders=False)
    stage.mission.size = (16, 16)
    stage.operative(ANN, "Ann", (6, 9))
    stage.alien("Grey", (1, 15))
    stage.piece("wall", (12, 2, 1, 4), 3)
    stage.piece("wall", (14, 4, 5, 1), 3, device=True, opens=["B"], **door)
    return stage


def kinds(stage):
    return [pending.kind for pending in stage.campaign.prompts.values()]


@pytest.mark.parametrize("lurker", [False, True])
@pytest.mark.parametrize(("is_open", "to", "sealed"), [(False, "8 9", False), (True, "11 9", True)])
def test_a_look_into_an_unseen_place_is_final_whether_or_not_anyone_hides(lurker, is_open, to, sealed):
    stage = yard(open=is_open)
    if lurker:
        stage.alien("Shade", (13, 0.5), hidden=True)
    assert "Shade" not in stage.play(ANN, "move", destination=to)
    assert stage.records[-1].sealed is sealed


def test_opening_a_door_on_an_empty_room_is_final():
    stage = yard()
    stage["Ann"].at = (14, 5)
    stage.play(ANN, "use", device="B")
    assert stage.records[-1].sealed


def test_a_turn_in_which_a_hidden_alien_opens_a_door_is_final():
    stage = yard()
    stage["Ann"].at, stage["Ann"].passed_until = (2, 2), 4
    stage.operative(BOB, "Bob", (2, 4), weapons=[])
    del stage.game.models["Grey"]
    stage.alien("Shade", (13, 3), hidden=True, weapons=[], passed_until=0)
    stage.mission.memory.hear("Ann", (2, 2), ["Shade"])
    stage.play(BOB, "pass-turn")
    assert "opens" in stage.bot_plays(Always(1))
    assert stage.records[-1].sealed


def test_revealing_one_of_many_stores_only_that_one():
    stage = Stage()
    for n in range(60):
        stage.alien(f"Shade {n}", (2 + n % 20 * 2, 2 + n // 20 * 2), hidden=True, number=0, kind="Shade")
    before = stage.campaign.model_dump_json()
    stage.play(GM, "hide-or-reveal", model="Shade 30")
    assert len(undo_patch(stage.campaign.model_dump_json(), before)) < 3 * len(before) / 60


def test_a_crowd_is_announced_in_short_lines_and_nobody_is_left_out():
    stage = Stage()
    stage.operative(ANN, "Ann", (60, 60))
    for n in range(40):
        stage.alien(f"Shade {n}", (2 + n % 8 * 2, 2 + n // 8 * 2), hidden=True)
    card = stage.play(GM, "place", model="Ann", place="10 16")
    assert all(f"Shade {n} at" in card for n in range(40))
    assert max(map(len, card.splitlines())) < 300


@pytest.mark.parametrize("name", ["pass", "pass-turn", "aliens-act", "end-phase", "end-mission"])
def test_whatever_ends_a_phase_must_say_which(name):
    assert RULES.moves[name].timely


def test_the_question_of_a_decided_mission_stops_the_clock_and_goes_when_it_is_untrue():
    stage = Stage()
    stage.play(GM, "set-value", model="Lurker", setting="wounds", value=0)
    assert kinds(stage) == ["Decided"] and Decided.stops_clock
    stage.play(GM, "set-value", model="Sentry", setting="wounds", value=0)
    stage.play(GM, "set-value", model="Lurker", setting="wounds", value=1)
    assert [prompt.outcome for prompt in stage.viewer(GM).inbox()] == ["failure"]
    stage.play(GM, "set-value", model="Sentry", setting="wounds", value=1)
    assert kinds(stage) == []


def test_a_fate_is_asked_once_and_not_after_the_operative_is_healed():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10), wounds=0)
    stage.play(GM, "end-mission")
    stage.play(GM, "start-mission", scenario="first-contact")
    stage.play(GM, "place", model="Ann", place="10 25")
    stage.play(GM, "end-mission")
    assert kinds(stage) == ["Survival"]
    stage.play(GM, "set-value", model="Ann", setting="wounds", value=1)
    assert kinds(stage) == []


@pytest.mark.parametrize("ending", ["end-phase", "end-mission", "victory", "deadline"])
def test_no_denial_outlives_its_phase(ending):
    stage = Stage("aliens", "psychic")
    stage.cast(GM, [4], 1, who="Lurker", power="veil", target="Lurker")
    (asked,) = stage.campaign.prompts
    if ending == "victory":
        stage.play(GM, "set-value", model="Lurker", setting="wounds", value=0)
    elif ending == "deadline":
        stage.deadline(Always(1))
    else:
        stage.play(GM, ending, Always(1))
    assert asked not in stage.campaign.prompts and "Denial" not in kinds(stage)


def test_those_who_have_passed_the_turn_are_not_counted_on_for_a_later_phase():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10))
    stage.operative(BOB, "Bob", (12, 10))
    stage.play(ANN, "pass")
    stage.play(BOB, "pass-turn")
    assert stage.viewer(SENTRY).status.able == ["Sentry", "Ann"]
