"""Who is out of control, for how long, and what they may not do meanwhile."""

import random

import pytest

from bot.engine.dice import RandomDice
from bot.testkit import GM
from plugins.ufo.state.base import Stage
from tests.plugins.ufo.scenes import BO, CY, MISS, STRONG, VEGA, WEAK, tracks


@pytest.mark.parametrize(
    ("dice", "stunned", "left"),
    [(STRONG, True, (6, 6)), ([*WEAK, 4, 4, 1], True, (4, 5)), ([*MISS, 4, 4, 1], False, (4, 5))],
)
def test_a_comrade_subdues_the_insane(field, dice, stunned, left):
    field.hurt("Vega", [1] * 10)
    field.play(BO, "subdue", dice, target="Vega")
    assert (field.vega.down, tracks(field.bo), field.bo.stance.actions) == (stunned, left, 0)


def test_the_insane_strike_back_without_a_weapon_too(field):
    field.vega.stress, field.vega.weapons = -4, []
    field.play(BO, "subdue", [*MISS, 4], target="Vega")
    assert field.bo.health == 5


def test_panic_is_not_subdued(field):
    field.hurt("Vega", [1] * 9)
    assert "Nobody needs subduing" in field.refused(BO, "subdue")


def test_the_unconscious_do_not_panic(field):
    assert "panics" not in field.hurt("Vega", [6] * 6)
    assert "panics" not in field.hurt("Vega", [1] * 12)
    assert (field.vega.xp, field.prompts("Ruling")) == (1, [])
    field.play(BO, "stabilise", STRONG, target="Vega")
    assert field.vega.able


def test_one_who_fell_in_a_panic_is_in_it_again_on_waking(field):
    field.hurt("Vega", [1] * 6)
    field.fell("Vega")
    assert "Panic" not in field.board() and not field.prompts("Ruling")
    field.play(BO, "stabilise", STRONG, target="Vega")
    assert "Panic" in field.board() and len(field.prompts("Ruling")) == 1


def test_panic_ends_with_the_mission_and_stress_stays(field):
    field.hurt("Vega", [1] * 8)
    field.gm("end-mission", outcome="failure")
    assert "Panic" not in field.board()
    assert "takes command" in field.play(VEGA, "take-command")
    field.play(BO, "assist", STRONG, target="Vega")
    assert field.vega.stress == -2
    assert "Vega" in field.refused(GM, "start-mission", roster="Vega")


def test_a_medic_cannot_operate_their_way_to_insanity(home):
    for name in ("Vega", "Cy"):
        home.gm("set", unit=name, what="health", value=1)
    home.bo.stress = 0
    home.play(BO, "operate", STRONG, patient="Vega")
    home.refused(BO, "operate", patient="Cy")
    assert home.bo.stress == 0


@pytest.fixture
def commander_in_panic(home):
    home.gm("orders", who="Vega", setting="spending-order", value="approve")
    home.play(CY, "propose", project="autopsy")
    home.gm("start-mission", roster="all")
    home.hurt("Vega", [1] * 6)
    return home


def test_a_commander_in_a_panic_approves_nothing(commander_in_panic):
    stage = commander_in_panic
    for move in ("grant-request", "refuse-request"):
        assert "out of control" in stage.refused(VEGA, move)
    stage.play(BO, "assist", STRONG, target="Vega")
    assert "approves" in stage.play(VEGA, "grant-request")


def test_nor_do_their_standing_orders(commander_in_panic):
    commander_in_panic.deadline(RandomDice(random.Random(1)))
    assert commander_in_panic.project("autopsy").stage is Stage.PROPOSED
