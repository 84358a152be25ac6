"""Pieces of any shape."""

import math
import random

import numpy as np
import pytest
import shapely

from bot.api import Line, Refusal
from bot.painter import paint
from bot.testkit import Scene
from plugins.psyphase.map.shapes import Footprint, Footprints
from plugins.psyphase.ruleset import RULES
from tests.plugins.psyphase.stage import ANN, Stage

CUP = ((10, 10), (11, 10), (11, 17), (19, 17), (19, 10), (20, 10), (20, 18), (10, 18))
"""Open at the top."""


@pytest.mark.parametrize("seed", range(20))
def test_a_line_crosses_as_much_of_a_polygon_as_shapely_says(seed):
    dice, count = random.Random(seed), 4 + seed
    spokes = ((dice.uniform(1, 8), math.tau * index / count) for index in range(count))
    points = [(10 + length * math.cos(angle), 10 + length * math.sin(angle)) for length, angle in spokes]
    footprint, polygon = Footprint.of_points(points), shapely.Polygon(points)
    for _ in range(10):
        start, end = ((dice.uniform(0, 20), dice.uniform(0, 20)) for _ in "ab")
        inside = pytest.approx(polygon.intersection(shapely.LineString([start, end])).length, abs=1e-4)
        assert sum(last - first for first, last in footprint.spans(start, end)) == inside
        assert (
            Footprints([footprint]).share_inside(start, np.array([end]))[0] * math.dist(start, end) == inside
        )
        assert footprint.distance(start) == pytest.approx(polygon.distance(shapely.Point(start)))


def test_a_model_walks_and_sees_into_a_hollow_but_not_through_its_sides():
    stage = Stage()
    stage.piece("wall", None, 4, points=CUP)
    ann, inside = stage.operative(ANN, "Ann", (15, 8)), stage.alien("Grey", (13, 15))
    behind = stage.alien("Pale", (15, 21))
    assert stage.view.sight(ann, inside).concealment == 0 and not stage.view.sees(ann, behind)
    assert stage.offered(ANN, "move")["A"]
    stage.play(ANN, "move", destination="15 14")
    assert ann.at == (15, 14) and paint(RULES.picture(stage.view))


@pytest.mark.parametrize(
    ("shape", "reason"),
    [
        ("points = [[2, 2], [6, 6], [6, 2], [2, 6]]", "no two sides crossing"),
        ("points = [[2, 2], [6, 6]]", "three or more corners"),
        ("points = [[2, 2], [6, 6], [30, 2]]", "24"),
        ("points = [[2, 2], [6, 6], [6, 2]], angle = 10", "Only a box"),
        ("height = 1", "either a box or points"),
    ],
)
def test_a_faulty_shape_is_refused(shape, reason):
    scene = Scene(RULES)
    piece = f'{{ letter = "A", name = "Rock", surface = "wall", {shape} }}'
    with pytest.raises(Refusal) as caught:
        scene.upload(f'[missions.x]\nname = "X"\nsize = [24, 24]\nlanding = [12, 21]\npieces = [{piece}]')
    assert reason in scene.read([Line(caught.value.reason)])


def test_a_piece_with_no_letter_blocks_sight_and_is_offered_to_nobody():
    stage = Stage()
    stage.piece("wall", (15, 12, 8, 1), 4).letter = ""
    ann, grey = stage.operative(ANN, "Ann", (15, 8)), stage.alien("Grey", (15, 15))
    assert not stage.view.sees(ann, grey) and "" not in stage.offered(ANN, "move")
