"""What a newcomer is told: who they are, and what can be done next."""

import pytest

from bot.testkit import GM, Scene
from plugins.psyphase.ruleset import RULES
from plugins.psyphase.state.game import DroppedWeapon
from tests.plugins.psyphase.stage import ANN, BOB, Stage


def test_an_operative_takes_the_players_name_unless_given_one():
    scene = Scene(RULES, "first-contact")
    assert "P2 joins the squad\nTrooper: Carbine, Sidearm" in scene.play(ANN, "join", template="trooper")
    assert "Ash joins the squad" in scene.play(BOB, "join", template="seer", name="Ash")


def test_a_sheet_names_the_profile_and_the_weapon_in_hand_between_missions_too():
    scene = Scene(RULES, "first-contact")
    scene.play(ANN, "join", template="trooper")
    scene.play(GM, "end-mission")
    sheet = scene.read(RULES.sheet(scene.viewer(ANN).view, scene.viewer(ANN).own[0]))
    assert "Trooper: WS 3, BS 4" in sheet and "AP 5 · in hand\nSidearm" in sheet
    assert sheet.count("in hand") == 1


def test_the_board_says_what_it_waits_for():
    assert "until the next mission" in Scene(RULES).board()
    assert "It is the aliens' turn" in Stage("aliens").board()
    assert "aliens' turn" not in Stage("xcom").board()


@pytest.mark.parametrize(
    ("destination", "hint"),
    [("A", "All moves… → Work a lever or door"), ("gun", "All moves… → Pick up"), ("10 5", None)],
)
def test_a_move_that_ends_at_a_lever_or_a_weapon_says_what_to_press(destination, hint):
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10))
    stage.piece("level", (10, 14, 1, 1), device=True)
    stage.mission.gear.append(DroppedWeapon(id="gun", weapon="carbine", owner="Ann", at=(15, 10)))
    card = stage.play(ANN, "move", destination=destination)
    assert card.count("Within reach") == bool(hint) and (hint is None or hint in card)


def test_the_table_is_told_whose_fate_is_open_and_who_stays_behind():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10), wounds=0)
    assert "Ann is critically wounded. The GM decides" in stage.play(GM, "end-mission")
    stage.play(GM, "start-mission", scenario="first-contact")
    assert "Ann · at base, critically wounded" in stage.board() and stage.board().count("at base") == 1


def test_an_enemy_that_a_move_can_bring_no_nearer_gets_no_button():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Near", (12, 10))
    stage.alien("Far", (10, 20))
    assert [option.id for option in stage.draft(ANN, "move").options if not option.rare] == ["Far"]


def test_a_power_with_no_target_gets_no_button():
    stage = Stage("xcom", "psychic")
    stage.operative(ANN, "Ann", (10, 10), level=1, pool=6, powers=["spike", "puppet"])
    stage.alien("Grey", (25, 10))
    assert [option.id for option in stage.draft(ANN, "cast").options if not option.rare] == ["spike"]
    assert stage.offered(ANN, "cast")["puppet"][1].startswith("no target now")


def test_a_charge_that_needs_a_jump_says_so_in_place_of_its_odds():
    stage = Stage("xcom", "assault")
    stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Grey", (10, 21))
    stage.piece("difficult", (10, 15, 60, 8))
    assert stage.offered(ANN, "charge")["Grey"] == (None, "over 12″ on this ground: tick Jump")
    assert stage.offered(ANN, "charge", jump=True)["Grey"][0] * 36 == 6
