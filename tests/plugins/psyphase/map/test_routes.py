"""Routes on the largest tables: through mazes, round crowds, and with a way out for long work."""

import math
import random

import pytest
import shapely

from bot.engine.moves.budget import OverBudget, budget
from plugins.psyphase.map.pieces import PIECE_LIMIT, Piece, footprint_of
from plugins.psyphase.map.routes import on_foot
from plugins.psyphase.rules.tabletop.strides import stride_to
from tests.plugins.psyphase.stage import ANN, Stage


def build(stage, boxes, surface="wall"):
    stage.mission.pieces += [
        Piece(letter=f"{surface[0]}{n}", name="Piece", surface=surface, box=box, height=3)
        for n, box in enumerate(boxes)
    ]


def serpentine():
    """25 rows, 4″ apart, each of four walls. A row is open for 8″, at the right and the left by turns."""
    stage = Stage()
    stage.mission.size = (120, 120)
    build(stage, [(14 + 28 * n + row % 2 * 8, 4 + 4 * row, 28, 1) for row in range(25) for n in range(4)])
    assert len(stage.mission.pieces) == PIECE_LIMIT
    return stage, stage.operative(ANN, "Ann", (7.5, 3))


def test_the_way_through_the_longest_maze_is_found():
    stage, ann = serpentine()
    route = on_foot(stage.view.floor(ann), ann.at, (112.5, 110))
    # Along the first row, 25 times past a wall's end, 24 times across to the next, and out.
    assert route.length == pytest.approx(105 + 25 * 2 + 24 * math.hypot(105, 2) + 9, abs=1.1)
    assert stride_to(stage.view, ann, (7.5, 110), 6).end == pytest.approx((13.5, 3), abs=0.05)


def test_a_search_that_is_dropped_midway_gives_the_same_way_afterwards():
    stage, ann = serpentine()
    floor, allowed = stage.view.floor(ann), iter(range(5))
    with pytest.raises(OverBudget), budget(lambda: next(allowed, None) is None):
        on_foot(floor, ann.at, (60, 18))
    way = 105 + 4 * 2 + 3 * math.hypot(105, 2) + math.hypot(52.5, 1)
    assert on_foot(floor, ann.at, (60, 18)).length == pytest.approx(way, abs=0.3)


def test_a_model_goes_round_a_line_of_any_number_of_enemies():
    stage = Stage()
    ann = stage.operative(ANN, "Ann", (10, 20))
    line = [stage.alien(f"Grey {n}", (13, 20 + n)) for n in range(-5, 6)]
    route = stride_to(stage.view, ann, (16, 20), 12).route
    assert route.points[-1] == (16, 20)
    assert min(shapely.LineString(route.points).distance(shapely.Point(grey.at)) for grey in line) >= 0.97


def test_overlapping_difficult_ground_is_paid_for_once():
    stage = Stage()
    ann = stage.operative(ANN, "Ann", (10, 20))
    # Straight through costs 10 + 2. The way round is 2 + 2 × √(4² + 4²) = 13.3.
    build(stage, [(15, 20, 2, 8)] * 3, "difficult")
    assert on_foot(stage.view.floor(ann), ann.at, (20, 20)).points == ((10, 20), (20, 20))


@pytest.mark.parametrize("seed", range(3))
def test_every_place_in_a_room_is_reached_without_touching_a_wall(seed):
    stage, dice = Stage(), random.Random(seed)
    sizes = [dice.choice([(14, 1), (1, 14)]) for _ in range(PIECE_LIMIT)]
    build(stage, [(dice.uniform(0, 96), dice.uniform(0, 96), *size) for size in sizes])
    walls = shapely.union_all(
        [shapely.Polygon(footprint_of(piece).corners) for piece in stage.mission.pieces]
    )
    floor = stage.view.floor(stage.operative(ANN, "Ann", (48, 48)))
    start = floor.nearest((48, 48), (48, 48))
    for _ in range(15):
        goal = floor.nearest((dice.uniform(0, 96), dice.uniform(0, 96)), start)
        route = on_foot(floor, start, goal)
        assert route.points[-1] == pytest.approx(goal)
        assert walls.distance(shapely.LineString(route.points)) > 0.47
