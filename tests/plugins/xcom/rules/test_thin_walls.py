"""Walls and doors between squares. A point is in squares from the top left corner: A1's middle is 0.5,0.5."""

import math
import random
from itertools import product

import pytest

from bot.api import Refusal, Site, read_place
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language
from bot.testkit import GM
from plugins.xcom.map.paths import FAR, walking_distances
from plugins.xcom.map.squares import at, middle
from plugins.xcom.map.terrain import Tile, with_thin_walls
from plugins.xcom.rules.combat.cover import blast_cover, is_sealed_off, terrain_cover
from plugins.xcom.ruleset import RULES
from tests.plugins.xcom.arena import ANN, Arena, seeded

OPEN = ("." * 12,) * 12


def named(name):
    return at(*read_place(name))


def walled(*walls):
    return with_thin_walls(OPEN, walls, [])


def arena(drawn, walls=(), doors=()):
    scene = Arena(drawn)
    mission = scene.game.fight
    grid = with_thin_walls(mission.rows, walls, [(door, Tile.DOOR) for door in doors])
    mission.rows, mission.walls = grid.rows, grid.walls.text
    for unit in scene.game.units.values():
        unit.sees, unit.saw, unit.seen = [], [], not unit.alien
    return scene


@pytest.mark.parametrize("degrees", range(0, 180, 15))
@pytest.mark.parametrize("shift", [0, 0.3, 0.5])
def test_a_corridor_one_square_wide_is_open_and_its_walls_are_shut_at_any_angle(degrees, shift):
    across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def point(ahead, aside):
        return round(6 + shift + ahead * across - aside * down, 2), round(
            6 + ahead * down + aside * across, 2
        )

    def along(square):
        x, y = middle(square)
        x, y = x - 6 - shift, y - 6
        return x * across + y * down, y * across - x * down

    grid = walled((point(-5, 0), point(5, 0), point(5, 1), point(-5, 1), point(-5, 0)))
    squares = [at(x, y) for x, y in product(range(1, 13), repeat=2)]
    outside = walking_distances(grid, named("L12") if degrees > 90 else named("L1"))
    inside = [square for square in squares if outside[square] == FAR and abs(along(square)[0]) < 5.1]
    inside = sorted((square for square in inside if -0.1 < along(square)[1] < 1.1), key=along)
    assert along(inside[-1])[0] - along(inside[0])[0] > 6
    assert walking_distances(grid, inside[0])[inside[-1]] < FAR
    assert not any(grid.sees(one, other) for one in inside for other in squares if outside[other] < FAR)


def test_nothing_sees_or_walks_into_a_closed_ring_of_walls():
    generator = random.Random(1)
    for _ in range(20):
        turns = [(step * math.pi / 4, generator.uniform(2.5, 5)) for step in range(8)]
        # Corners on half squares put walls through squares' middles and corners.
        ring = [(round(12 + 2 * r * math.cos(a)) / 2, round(12 + 2 * r * math.sin(a)) / 2) for a, r in turns]
        grid = walled(*zip(ring, [*ring[1:], ring[0]], strict=True))
        rim = [at(x, y) for x, y in product(range(1, 13), repeat=2) if {x, y} & {1, 12}]
        assert walking_distances(grid, named("F6"))[named("A1")] == FAR
        assert not any(grid.sees(named("F6"), square) or grid.sees(square, named("G7")) for square in rim)


def test_sight_grazes_a_walls_end_but_a_step_does_not_cut_it():
    grid = walled(((2, 0), (2, 2)))
    assert grid.sees(named("B2"), named("C3")) and grid.sees(named("C2"), named("B3"))
    assert not grid.sees(named("B2"), named("C2"))
    assert walking_distances(grid, named("B2"))[named("C3")] == 2


@pytest.mark.parametrize(("shooter", "cover"), [("F6", 6), ("F7", 4), ("D7", 1), ("C7", 0)])
def test_a_thin_wall_is_full_cover_that_flanking_wears_down(shooter, cover):
    assert terrain_cover(walled(((3, 0), (3, 3))), named(shooter), named("C3")) == cover


def test_a_blast_stops_at_a_thin_wall():
    scene = arena("a.x\n...", [((2, 0), (2, 2))])
    grid = scene.game.fight.grid
    assert blast_cover(grid, named("B1"), scene.x) == 6
    assert is_sealed_off(grid, named("B1"), 2, scene.x.square)
    with pytest.raises(Refusal, match="no-lob"):
        scene.play(ANN, "throw", seeded(), weapon="frag", square="C2")


def test_walking_through_a_thin_door_opens_it_for_one_more_square():
    scene = arena("a...\n....", [((2, 1), (2, 2))], [((2, 0), (2, 1))])
    scene.play(ANN, "move", square="D1")
    assert (scene.where("a"), scene.a.movement) == ("D1", 2)
    assert scene.game.fight.rows[0] == "./.."


@pytest.mark.parametrize("drawn", [".a.x", "x.a."])
def test_a_thin_door_is_worked_from_either_side_and_shows_what_it_hid(drawn):
    scene = arena(drawn, doors=[((2, 0), (2, 1))])
    assert not scene.game.fight.grid.sees(scene.a.square, scene.x.square)
    scene.play(ANN, "door", seeded(), square="B1")
    assert scene.x.seen


def test_an_alien_right_behind_a_thin_door_is_not_betrayed_until_it_opens():
    scene = arena(".ax.", doors=[((2, 0), (2, 1))])
    scene.play(ANN, "move", seeded(), square="D1")
    assert (scene.where("a"), scene.x.seen) == ("B1", True)


def test_a_thin_door_is_watched_from_its_far_side():
    scene = arena("x....a", doors=[((2, 0), (2, 1))])
    assert list(scene.game.fight.grid.doors_from(scene.a.square)) == [named("C1")]


def test_a_place_does_not_reach_through_a_thin_wall():
    scene = arena("ab.\n...", [((1, 0), (1, 2))])
    ann, bob = RULES.combatants(scene.game)
    site = Site(name="Desk", at=middle(named("B2")), radius=1)
    assert (RULES.is_within(ann, site), RULES.is_within(bob, site)) == (False, True)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ('walls = ["1,0"]', "walls[1]: A line is"),
        ('doors = ["1,0 1,1", "1,0 9,0"]', "doors[2]: This line leaves"),
    ],
)
def test_a_bad_line_is_refused_with_its_place(keys, fault):
    scene = Arena()
    with pytest.raises(Refusal) as refused:
        scene.upload(f'[missions.m]\nname = "M"\nmap = "@... ...."\n{keys}')
    assert fault in Translator(RULES.catalogue, Language.EN)(refused.value.reason)


def test_the_gm_breaches_a_thin_wall_by_changing_the_terrain_on_both_sides_of_it():
    scene = arena("a...\n....", [((2, 0), (2, 2))])
    scene.play(GM, "terrain", tile="difficult", corners="B2,C2")
    grid = scene.game.fight.grid
    assert [grid.is_walled(named(square), 1) for square in ("B1", "B2")] == [True, False]
