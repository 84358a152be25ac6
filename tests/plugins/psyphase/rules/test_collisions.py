"""Collisions of models, objects and weapons."""

import pytest

from bot.testkit import GM
from plugins.psyphase.state.game import DroppedWeapon
from tests.plugins.psyphase.stage import ANN, Stage


def test_living_objects_strike_each_other_at_their_toughness():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10), save=4)
    stage.alien("Ox", (12, 10), t=5)
    card = stage.play(GM, "collide", [5, 2, 3], first="Ann", second="Ox")
    assert "Wound 6+ (S 3, T 5)" in card
    assert "Wound 2+ (S 5, T 3)" in card
    assert (stage["Ann"].wounds, stage["Ox"].wounds) == (2, 3)


@pytest.mark.parametrize(("size", "strength"), [(0, 1), (1, 3), (4, 9), (5, 10)])
def test_a_lifeless_object_strikes_by_its_size(size, strength):
    stage = Stage()
    stage.alien("Ox", (12, 10))
    assert f"(S {strength}, T 3)" in stage.play(GM, "collide", [1], first=f"size{size}", second="Ox")


@pytest.mark.parametrize("thing", ["fixed", "size6"])
def test_a_massive_object_wounds_or_penetrates_by_itself(thing):
    stage = Stage()
    stage.alien("Ox", (12, 10), t=10, conditions={"grounded": 99})
    stage.alien("Tank", (20, 10), armour=20)
    stage.play(GM, "collide", first="Ox", second=thing)
    stage.play(GM, "collide", [4], first="Tank", second=thing)
    assert (stage["Ox"].wounds, stage["Tank"].wounds, list(stage["Tank"].conditions)) == (2, 2, ["stunned"])


def hurl(dice, set_out):
    stage = Stage("xcom", "psychic")
    stage.operative(ANN, "Ann", (10, 10), level=1, pool=2, powers=["hurl"])
    stage.alien("Grey", (15, 10))
    set_out(stage)
    stage.cast(ANN, [4, 4, 1, *dice], 2, power="hurl", target="Grey")
    return stage


def test_a_thrown_model_flies_until_it_meets_a_wall_or_a_model():
    grey = hurl([], lambda stage: None)["Grey"]
    assert (grey.at, grey.wounds) == ((21, 10), 3)
    grey = hurl([], lambda stage: stage.piece("wall", (19, 10, 1, 6), 3))["Grey"]
    assert (round(grey.at[0], 1), grey.wounds) == (18, 2)
    stage = hurl([4, 3], lambda stage: stage.alien("Other", (18, 10)))
    assert (round(stage["Grey"].at[0], 1), stage["Grey"].wounds, stage["Other"].wounds) == (17, 3, 2)


@pytest.mark.parametrize(("face", "left"), [(1, 0), (2, 0), (3, 1)])
def test_equipment_breaks_on_one_or_two(face, left):
    stage = Stage()
    stage.mission.gear.append(DroppedWeapon(id="gun", weapon="carbine", owner="Sentry", at=(5, 5)))
    stage.play(GM, "collide", [face], first="gun", second="fixed")
    assert len(stage.mission.gear) == left


@pytest.mark.parametrize(("face", "left"), [(2, ["carbine"]), (3, ["carbine", "sidearm"])])
def test_a_carried_weapon_breaks_on_one_or_two(face, left):
    stage = Stage()
    ann = stage.operative(ANN, "Ann", (10, 10), weapons=["carbine", "sidearm"])
    stage.play(GM, "collide", [face], first="fixed", second="Sidearm (Ann)")
    assert (ann.weapons, ann.wounds) == (left, 3)
