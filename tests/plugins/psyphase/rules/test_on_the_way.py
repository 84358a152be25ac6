"""What a moving model meets: enemies in its way, and aliens in hiding."""

import math
import random

import pytest
import shapely

from bot.testkit import GM
from plugins.psyphase.rules.tabletop.strides import stride_to
from tests.plugins.psyphase.stage import ANN, BOB, Stage


def corridor(phase="movement", **ann):
    """One base wide, along y = 10 and right across the table."""
    stage = Stage("xcom", phase)
    stage.operative(ANN, "Ann", (10, 10), **ann)
    for y in (8.9, 11.1):
        stage.piece("wall", (48, y, 96, 1), 0.2)
    return stage


def test_a_model_goes_round_an_enemy():
    stage = Stage()
    ann = stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Grey", (12.5, 10))
    stage.play(ANN, "move", destination="15 10")
    # Two tangents to a circle of 1″, and the arc between them.
    way = 2 * math.sqrt(2.5**2 - 1) + 2 * math.asin(1 / 2.5)
    assert ann.at == (15, 10) and ann.travelled == pytest.approx(way, abs=0.1)


@pytest.mark.parametrize(("phase", "move", "dice"), [("movement", "move", []), ("shooting", "run", [6])])
def test_an_enemy_holds_a_corridor(phase, move, dice):
    stage = corridor(phase)
    stage.alien("Grey", (13, 10))
    stage.play(ANN, move, dice, destination="16 10")
    assert stage["Ann"].at == pytest.approx((11, 10), abs=0.1)


def test_a_friend_makes_way():
    stage = corridor()
    stage.operative(BOB, "Bob", (13, 10))
    stage.play(ANN, "move", destination="16 10")
    assert stage["Ann"].at == (16, 10)


def test_a_flyer_passes_over_an_enemy():
    stage = corridor(traits=["flyer"])
    stage.alien("Grey", (13, 10))
    stage.play(ANN, "move", destination="16 10")
    assert stage["Ann"].at == (16, 10)


@pytest.mark.parametrize("traits", [[], ["monster"]])
def test_a_charge_does_not_pass_through_a_screen(traits):
    stage = corridor("assault", traits=traits)
    stage.alien("Grey", (13, 10))
    stage.alien("Boss", (17, 10))
    assert list(stage.offered(ANN, "charge")) == ["Grey"]


def test_a_model_falls_back_out_of_base_contact_but_not_through_its_enemy():
    stage = corridor()
    ann = stage["Ann"]
    stage.alien("Grey", (11, 10))
    assert stride_to(stage.view, ann, (0, 10), 7).end == pytest.approx((3, 10))
    assert stride_to(stage.view, ann, (20, 10), 7).end == (10, 10)


@pytest.mark.parametrize("seed", range(30))
def test_no_way_through_a_crowd_crosses_a_base(seed):
    stage, dice = Stage(), random.Random(seed)
    ann = stage.operative(ANN, "Ann", (10, 20))
    crowd = [stage.alien(f"Grey {n}", (dice.uniform(12, 20), dice.uniform(16, 24))) for n in range(14)]
    stride = stride_to(stage.view, ann, (24, 20), 12)
    way = shapely.LineString(stride.route.until(stride.length).points)
    assert min(way.distance(shapely.Point(grey.at)) for grey in crowd) >= 0.97


def doorway(side):
    """A wall along y = 15, with a gap from x = 12 to 14."""
    stage = Stage(side)
    stage.piece("wall", (6, 15, 12, 1), 4)
    stage.piece("wall", (55, 15, 82, 1), 4)
    return stage


@pytest.mark.parametrize(("x", "is_seen"), [(16, True), (11, False)])
def test_an_alien_is_spotted_through_a_doorway_that_is_only_walked_past(x, is_seen):
    stage = doorway("xcom")
    ann = stage.operative(ANN, "Ann", (10, 17))
    grey = stage.alien("Grey", (13, 5), hidden=True)
    card = stage.play(ANN, "move", destination=f"{x} 17")
    assert ann.at == (x, 17) and not stage.view.sees(ann, grey)
    assert ("Contact! Grey" in card, grey.hidden) == (is_seen, not is_seen)


@pytest.mark.parametrize(("x", "is_seen"), [(16, True), (11, False)])
def test_an_alien_that_crosses_a_doorway_is_spotted(x, is_seen):
    stage = doorway("aliens")
    stage.operative(ANN, "Ann", (13, 25))
    stage.alien("Grey", (10, 13), hidden=True)
    assert ("Grey" in stage.play(GM, "move", who="Grey", destination=f"{x} 13")) is is_seen


def test_a_hidden_alien_stops_a_move_that_would_run_into_it_and_no_picker_betrays_it():
    stage = corridor()
    stage.piece("difficult", (13, 10, 0.2, 2), 3)
    stage.operative(BOB, "Bob", (1, 10))
    offered = stage.offered(ANN, "move")
    grey = stage.alien("Grey", (14.5, 10), hidden=True)
    assert stage.offered(ANN, "move") == offered
    card = stage.play(ANN, "move", destination="20 10")
    assert "Contact! Grey" in card and "stops after 2.5″" in card
    assert stage.view.distance(stage["Ann"], grey) == 1


@pytest.mark.parametrize(("x", "end"), [(13, 16), (16, 14)])
def test_a_flyer_passes_over_a_hidden_alien_but_does_not_land_on_it(x, end):
    stage = corridor(traits=["flyer"])
    stage.alien("Grey", (x, 10), hidden=True)
    assert "Contact! Grey" in stage.play(ANN, "move", destination="16 10")
    assert stage["Ann"].at == pytest.approx((end, 10), abs=0.1)


def test_a_charge_that_a_hidden_alien_stops_promises_no_blows():
    stage = corridor("assault")
    stage.alien("Grey", (13, 10), hidden=True)
    stage.alien("Boss", (17, 10), weapons=[])
    card = stage.play(ANN, "charge", [6, 6], target="Boss")
    assert "the way is blocked" in card and "Blows" not in card and not stage.mission.melees
