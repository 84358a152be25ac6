"""Cover, walls, difficult ground, jumps and devices."""

import heapq
import math
import random

import pytest
import shapely

from bot.testkit import GM
from plugins.psyphase.map.pieces import footprint_of
from plugins.psyphase.map.routes import on_foot
from plugins.psyphase.state.visibility import full_view
from tests.plugins.psyphase.stage import ANN, BOB, Stage


def lane(phase="movement", ann=None, at=(30, 10), **alien):
    stage = Stage("xcom", phase)
    stage.operative(ANN, "Ann", (10, 10), **(ann or {}))
    stage.alien("Grey", at, **alien)
    return stage


def aimed(stage):
    return stage.offered(ANN, "shoot")["Grey"][1]


@pytest.mark.parametrize(
    ("share", "given", "save"),
    [
        (24, {}, "no save"),
        (25, {}, "cover 5+"),
        (75, {}, "cover 5+"),
        (76, {}, "cover 4+"),
        (50, {"cover": 3}, "cover 3+"),
    ],
)
def test_cover_goes_by_the_share_of_height_that_is_hidden(share, given, save):
    stage = lane("shooting", {"height": 2}, height=2)
    # Halfway to the target, a shadow falls twice as far below the eye as the top of the fence is.
    stage.piece("difficult", (19.5, 10, 1, 4), 1 + share / 100, **given)
    assert stage.view.sight(stage["Ann"], stage["Grey"]).concealment == share
    assert aimed(stage).endswith(save)


@pytest.mark.parametrize(("edge", "share"), [(9.7, 0), (9.875, 25), (10, 50), (10.2, 90), (10.3, 100)])
def test_the_end_of_a_wall_hides_part_of_the_width(edge, share):
    stage = lane("shooting")
    # Halfway to the target, the 1″ of its width lie between y = 9.75 and 10.25.
    stage.piece("wall", (20, edge - 2, 0.1, 4), 5)
    assert stage.view.sight(stage["Ann"], stage["Grey"]).concealment == share


@pytest.mark.parametrize(
    ("y", "given", "share"),
    [
        (10, {}, 100),
        (10.5, {}, 50),
        (11, {}, 0),
        (10, {"height": 1.05}, 40),
        (10.5, {"height": 1.05}, 20),
        (10, {"hidden": True}, 0),
        (10, {"wounds": 0}, 0),
    ],
)
def test_a_model_in_between_hides_its_share(y, given, share):
    stage = lane("shooting")
    stage.alien("Screen", (20, y), **given)
    assert full_view(stage.game).sight(stage["Ann"], stage["Grey"]).concealment == share


def test_a_truck_in_front_of_a_soldier_is_cover():
    stage = lane("shooting")
    stage.model("Truck", (27, 11.5), "xcom", armour=10, radius=1.5, height=2)
    assert aimed(stage).endswith("cover 5+")


def test_a_model_does_not_shield_another_from_a_template():
    stage = lane("shooting", {"weapons": ["bile"]}, at=(13, 10))
    stage.alien("Behind", (15, 10))
    assert "also hits Behind" in aimed(stage)


def test_there_is_no_area_terrain():
    stage = lane("shooting")
    stage.piece("difficult", (30, 10, 8, 8), 1)
    assert aimed(stage).endswith("no save")


def test_a_model_that_lies_down_is_hidden_by_a_low_wall_and_cannot_see_over_it():
    stage = lane("shooting")
    stage.piece("difficult", (29, 10, 0.5, 4), 0.8)
    assert aimed(stage).endswith("cover 5+")
    stage.play(GM, "go-to-ground", who="Grey")
    assert stage.refused(ANN, "shoot", target="Grey") == "Grey is out of sight."
    assert not stage.view.sees(stage["Grey"], stage["Ann"])


def test_moving_to_cover_puts_it_between_the_model_and_the_enemy():
    stage = lane()
    stage.operative(BOB, "Bob", (10, 11))
    fence = stage.piece("difficult", (15, 12, 0.5, 5), 0.8)
    for user, name in ((ANN, "Ann"), (BOB, "Bob")):
        assert "cover 5+" in stage.offered(user, "move")[fence.letter][1]
        stage.play(user, "move", destination=fence.letter)
        assert 25 <= stage.view.sight(stage["Grey"], stage[name]).concealment <= 75


def test_a_model_goes_round_a_wall():
    stage = lane()
    stage.piece("wall", (12, 10, 1, 2), 3)
    way = 2 * math.hypot(1, 1.5) + 2
    assert f"moves {way:.1f}″" in stage.play(ANN, "move", destination="14 10")
    assert stage["Ann"].at == (14, 10)


@pytest.mark.parametrize(("gap", "passes"), [(1, True), (0.9, False)])
def test_a_gap_must_fit_the_base(gap, passes):
    stage = lane()
    stage.piece("wall", (12, 5 - gap / 4, 1, 10 - gap / 2), 3)
    stage.piece("wall", (12, 53 + gap / 4, 1, 86 - gap / 2), 3)
    stage.play(ANN, "move", destination="15 10")
    assert (stage["Ann"].at[0] == 15) is passes
    assert passes or stage["Ann"].at[0] < 11.5


@pytest.mark.parametrize("monster", [False, True])
def test_melee_needs_contact_but_a_monster_reaches_two_inches(monster):
    stage = lane("assault", {"traits": ["monster"] * monster}, at=(17, 10), weapons=[])
    stage.piece("wall", (15.5, 48, 1, 96), 1)
    if not monster:
        assert "no way into base contact" in stage.refused(ANN, "charge", target="Grey")
        return
    assert "Charge, 6″ needed" in stage.play(ANN, "charge", [3, 3], target="Grey")
    card = stage.play(GM, "end-phase", [1, 1, 1, 1])
    assert "Ann hits Grey" in card
    assert "Grey hits" not in card


def test_a_flyer_pays_to_go_up_and_down():
    stage = lane(ann={"traits": ["flyer"]})
    stage.piece("wall", (11.5, 48, 0.5, 96), 1.5)
    assert "3″ up and down" in stage.play(ANN, "move", destination="Grey")
    assert stage["Ann"].at == (19, 10)


def bog(phase="movement", **ann):
    stage = lane(phase, ann)
    stage.piece("difficult", (13, 48, 2, 96))
    return stage


def test_only_the_difficult_part_costs_double():
    stage = bog()
    assert "2″ difficult" in stage.play(ANN, "move", destination="Grey")
    assert stage["Ann"].at == (14, 10)


@pytest.mark.parametrize(
    ("initiative", "dice", "wounds"), [(3, [3], 3), (3, [4, 3], 3), (3, [4, 4], 2), (9, [6, 4], 2)]
)
def test_a_jump_tests_initiative_and_is_made_either_way(initiative, dice, wounds):
    stage = bog(i=initiative, t=6)
    stage.play(ANN, "move", dice, destination="Grey", jump=True)
    assert (stage["Ann"].at, stage["Ann"].wounds) == ((16, 10), wounds)


def test_a_jump_shows_its_risk():
    note = bog().offered(ANN, "move", jump=True)["Grey"][1]
    assert "50% to land safely, or else a hit at S 6" in note and "would kill" in note


@pytest.mark.parametrize(("before", "strength"), [(2.2, 7), (8, 10)])
def test_the_hit_counts_the_whole_turn_rounded_up_to_ten_at_most(before, strength):
    stage = bog("shooting", travelled=before)
    assert f"(S {strength}, T 3)" in stage.play(ANN, "run", [4, 6, 1], destination="Grey", jump=True)


@pytest.mark.parametrize(("dice", "jump", "x"), [([6], False, 13), ([2], False, 12), ([6, 1], True, 16)])
def test_running_over_difficult_ground_is_a_d3_or_a_test(dice, jump, x):
    stage = bog("shooting")
    stage.play(ANN, "run", dice, destination="Grey", jump=jump)
    assert stage["Ann"].at == (x, 10)


def test_damage_changes_sight_cover_and_movement():
    stage = lane("shooting", at=(15, 10))
    stage.piece("wall", (14, 10, 0.5, 20), 2, cover=4)
    assert "out of sight" in stage.refused(ANN, "shoot", target="Grey")
    stage.play(GM, "damage-terrain", piece="A", harm="halved")
    assert aimed(stage).endswith("cover 5+")
    stage.play(GM, "damage-terrain", piece="A", harm="rubble")
    stage.operative(BOB, "Bob", (12, 15))
    assert "as a d3: 6 → 3″" in stage.play(BOB, "run", [6], destination="20 15")
    stage.play(GM, "damage-terrain", piece="A", harm="gone")
    assert aimed(stage).endswith("no save")


def test_the_gm_can_build():
    stage = lane("shooting")
    given = {"kind": "wall", "place": "20 10", "across": "1", "height": "2,5"}
    assert "“tall” will not do" in stage.refused(GM, "add-terrain", down="tall", **given)
    stage.play(GM, "add-terrain", down="6", **given)
    assert "out of sight" in stage.refused(ANN, "shoot", target="Grey")


def test_a_lever_is_worked_from_base_contact_and_takes_the_phase():
    stage = lane()
    stage.piece("wall", (20, 10, 1, 20), 3)
    stage.piece("level", (10, 14, 1, 1), device=True, opens=["A"])
    assert "3″ away" in stage.refused(ANN, "use", device="B")
    stage.play(ANN, "move", destination="B")
    assert "has acted" in stage.refused(ANN, "use", device="B")
    stage.skip_to("xcom", "shooting")
    assert "opens" in stage.play(ANN, "use", device="B")
    assert stage.view.sees(stage["Ann"], stage["Grey"])
    assert "has acted" in stage.refused(ANN, "shoot", target="Grey")


def test_the_gm_overrules_distance_sight_and_concealment_until_a_model_moves():
    stage = lane("shooting")
    stage.play(GM, "set-distance", model="Grey", target="Ann", distance="11,5")
    stage.play(GM, "set-concealment", model="Ann", target="Grey", percent=80)
    assert aimed(stage) == "11.5″ · 2 × hit 3+, wound 3+, cover 4+"
    stage.play(GM, "set-concealment", model="Ann", target="Grey", percent=100)
    assert "out of sight" in stage.refused(ANN, "shoot", target="Grey")
    stage.play(GM, "place", model="Grey", place="31 10")
    assert aimed(stage) == "20″ · 1 × hit 3+, wound 3+, no save"


def shortest_way(free, start, goal):
    """Dijkstra over every corner of the free ground."""
    corners = {goal, *map(tuple, shapely.get_coordinates(free).tolist())}
    roomy, queue, done = free.buffer(0.001), [(0, start)], set()
    shapely.prepare(roomy)
    while queue[0][1] != goal:
        spent, here = heapq.heappop(queue)
        if here not in done:
            done.add(here)
            for there in corners - done:
                if roomy.covers(shapely.LineString([here, there])):
                    heapq.heappush(queue, (spent + math.dist(here, there), there))
    return queue[0][0]


@pytest.mark.parametrize("seed", range(40))
def test_the_way_round_any_walls_is_the_shortest(seed):
    stage, dice = lane(), random.Random(seed)
    stage.mission.size = (30, 30)
    for _ in range(12):
        box = (dice.uniform(0, 30), dice.uniform(0, 30), dice.uniform(2, 14), 1)
        stage.piece("wall", box, 3, angle=dice.uniform(-90, 90))
    walls = [shapely.Polygon(footprint_of(piece, 0.49).corners) for piece in stage.mission.pieces]
    free = shapely.box(0.49, 0.49, 29.51, 29.51).difference(shapely.union_all(walls))
    room = max(shapely.get_parts(free), key=lambda part: part.area)
    places = [
        at
        for _ in range(100)
        if room.contains(shapely.Point(at := (dice.uniform(0, 30), dice.uniform(0, 30))))
    ]
    start, goal = min(places), max(places)
    route = on_foot(stage.view.floor(stage["Ann"]), start, goal)
    assert route.points[-1] == goal
    assert route.length == pytest.approx(shortest_way(room, start, goal), abs=0.05)


def test_the_gm_wires_a_new_lever_to_a_wall_in_secret():
    stage = lane()
    wall = stage.piece("wall", (20, 10, 1, 20), 3)
    stage.play(GM, "add-terrain", kind="lever", place="10 11", across="1", down="1", height="0")
    assert stage.play(GM, "wire-device", device="B", piece="A") == ""
    stage.play(ANN, "use", device="B")
    assert wall.open
    stage.play(GM, "wire-device", device="B", piece="A")
    assert stage.mission.pieces[1].opens == []
