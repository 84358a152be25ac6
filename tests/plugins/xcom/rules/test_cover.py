"""Cover, flanking, sight and grenades."""

import random
from itertools import product

import pytest
from shapely import LineString, box

from bot.testkit import GM
from plugins.xcom.map.squares import at, between
from plugins.xcom.map.terrain import Grid
from plugins.xcom.rules.combat.cover import terrain_cover
from plugins.xcom.state.fighters import Stance
from tests.plugins.xcom.arena import ANN, MISS, Arena


@pytest.mark.parametrize(
    ("drawn", "total"),
    [
        ("a.....2x", 1),
        ("a.....4x", "−1"),
        ("a.....6x", "−3"),
        ("a..4..2x", "−1"),
        ("a6.....x", 3),
        ("a......x6", 3),
    ],
)
def test_the_best_obstacle_counts_unless_it_is_next_to_the_shooter(drawn, total):
    assert f"= {total} →" in Arena(drawn).shoot([3, 1])


def test_stance_and_cover_do_not_add():
    scene = Arena("a.....2x")
    scene.x.stance = Stance.CROUCHED
    assert "= 1 →" in scene.shoot([3, 1])


@pytest.mark.parametrize(("sign", "seen"), [("#", False), ("+", False), ("/", True), ("6", True)])
def test_walls_and_shut_doors_block_sight(sign, seen):
    assert Arena(f"a..{sign}..x").x.seen == seen


def test_a_wall_is_full_cover_past_its_corner_and_two_corners_shut_the_gap():
    assert "−6 cover" in Arena("a.. ..# ..x").shoot(MISS)
    assert not Arena("a.. ..# .#x").x.seen


def test_sight_is_symmetric():
    generator = random.Random(1)
    grid = Grid(tuple("".join(generator.choices(".#", [5, 1], k=9)) for _ in range(9)))
    squares = [at(x, y) for x, y in product(range(1, 10), repeat=2)]
    for one, other in product(squares, repeat=2):
        assert set(between(one, other)) == set(between(other, one))
        assert grid.sees(one, other) == grid.sees(other, one)


def test_a_line_cuts_the_squares_whose_insides_it_crosses():
    cells = list(product(range(1, 12), repeat=2))
    for end in cells:
        line = LineString([(6, 6), end])
        cut = {
            at(x, y)
            for x, y in cells
            if line.intersection(box(x - 0.5, y - 0.5, x + 0.5, y + 0.5)).length > 1e-9
        }
        assert set(between(at(6, 6), at(*end))) == cut - {at(6, 6), at(*end)}


def test_the_gm_can_override_the_cover_of_one_shot():
    scene = Arena("a.....6x")
    scene.play(GM, "rule-shot", unit="Ann", cover="cover −1", modifier=-1)
    assert "−1 GM −1 cover (GM) = 1" in scene.shoot([3, 1])
    scene.next_round()
    assert "−6 cover" in scene.shoot(MISS)


@pytest.mark.parametrize(
    ("height", "ladder"), [("6", [6, 4, 2, 1]), ("4", [4, 2, 1, 0]), ("2", [2, 1, 0, 0])]
)
def test_flanking_wears_cover_down_the_ladder(height, ladder):
    grid = Grid(("." * 12,) * 5 + (height + "." * 11,) + ("." * 12,) * 3)

    def against(ahead, aside):
        return terrain_cover(grid, at(1 + aside, 7 - ahead), at(1, 7))

    # 0°, 45°; 51°, 59°; 63°, 74°; 76°, 84°; 90°, 135°
    bands = [[(5, 0), (4, 4)], [(4, 5), (3, 5)], [(2, 4), (2, 7)], [(1, 4), (1, 10)], [(0, 5), (-2, 2)]]
    assert [{against(*place) for place in band} for band in bands] == [{value} for value in [*ladder, 0]]


@pytest.mark.parametrize(
    ("weapon", "drawn", "toughness"),
    [
        ("frag", "a....x. .......", 5),
        ("frag", "a....4x .......", 9),
        ("thermobaric", "a....4x .......", 5),
        ("frag", "a....#x .......", 11),
        ("thermobaric", "a....#x .......", 5),
        ("thermobaric", "a....#x .....#.", 11),
    ],
)
def test_cover_adds_to_armour_and_thermobarics_ignore_it_unless_sealed(weapon, drawn, toughness):
    scene = Arena(drawn)
    scene.a.weapons = [weapon]
    scene.play(ANN, "throw", [4, 1] + [1] * (3 if weapon == "frag" else 2), square="E1")
    assert f"Toughness {toughness}" in scene.card(GM)


@pytest.mark.parametrize(("sign", "number"), [("2", 2), ("4", 4), ("6", 6), ("#", 6)])
def test_a_lob_behind_cover_is_at_minus_two_and_needs_the_covers_number(sign, number):
    dice = {2: [4, 1], 4: [6, 1, 1], 6: [6, 2, 1]}[number]
    card = Arena(f"a...{sign}.").play(ANN, "throw", dice, square="F1")
    assert f"needs {number}" in card
    assert "−2 lob" in card
    assert "A blast on F1" in card


def test_a_lob_to_a_square_in_sight_has_no_penalty():
    assert "d6[4] d6[1] = 4 → hit" in Arena("a.2...").play(ANN, "throw", [4, 1], square="F1")


def test_a_direction_that_would_put_it_behind_the_cover_is_rolled_again():
    card = Arena("a...4....").play(ANN, "throw", [*MISS, 2, 3, 12, 9], square="F1")
    assert "d12[3, 12, 9]" in card
    assert "A blast on D1" in card


def test_a_long_run_of_rerolled_directions_is_cut_short_on_the_card():
    assert "d12[3, …, 9]" in Arena("a...4....").play(ANN, "throw", [*MISS, 2, *[3] * 20, 9], square="F1")


def test_if_every_direction_would_it_lands_just_in_front():
    assert "A blast on D1" in Arena("a...4....").play(ANN, "throw", [*MISS, 1], square="F1")


def test_a_square_far_behind_a_wall_is_refused():
    assert "neither in sight" in Arena("a.#...").refused(ANN, "throw", square="F1")


def test_a_missed_lob_waits_for_the_benny_before_it_falls():
    scene = Arena("a.....")
    scene.a.bennies = 1
    assert "blast" not in scene.play(ANN, "throw", MISS, square="F1")
    assert "A blast on F1" in scene.play(ANN, "try-again", [4, 1])
    assert scene.a.fired == {"frag": 1}
