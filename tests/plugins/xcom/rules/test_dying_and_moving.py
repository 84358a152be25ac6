"""The base game's dying, injuries, movement and templates."""

import pytest

from bot.testkit import GM
from plugins.xcom.map.squares import at
from plugins.xcom.state.fighters import Health, Hurt, Lasts, Stance
from tests.plugins.xcom.arena import ANN, BOB, MISS, Arena, apart


def fall(vigor, drawn="ab.....x"):
    scene = Arena(drawn)
    scene.a.wounds = 3
    scene.harm("a", 9, vigor)
    return scene


@pytest.mark.parametrize(
    ("dice", "health", "lasts"),
    [
        ([4, 1], Health.DEAD, []),
        ([5, 1, 1, 1], Health.BLEEDING, [Lasts.FOR_EVER]),
        ([6, 1, 1, 1, 1], Health.DOWN, [Lasts.UNTIL_HEALED]),
        ([6, 4, 1, 1, 1], Health.DOWN, [Lasts.UNTIL_HEALED]),
        ([6, 5, 1, 1, 1], Health.DOWN, [Lasts.DAY]),
    ],
)
def test_the_incapacitation_roll(dice, health, lasts):
    scene = fall(dice)
    assert (scene.a.health, [injury.lasts for injury in scene.a.injuries]) == (health, lasts)


@pytest.mark.parametrize(
    ("vigor", "health"), [([5, 5], Health.DEAD), ([6, 1, 1], Health.BLEEDING), ([6, 5, 1], Health.DOWN)]
)
def test_bleeding_out_is_rolled_each_later_round(vigor, health):
    scene = fall([5, 1, 1, 1])
    scene.next_round(vigor)
    assert scene.a.health is health


def test_an_ally_stabilises_and_a_survivor_leaves_with_three_wounds():
    scene = fall([5, 1, 1, 1])
    scene.play(BOB, "stabilise", [4, 1], target="Ann")
    assert scene.a.health is Health.DOWN
    assert "out of the fight" in scene.refused(ANN, "move", square="C1")
    scene.play(GM, "end-mission")
    assert (scene.a.health, scene.a.wounds) == (Health.ABLE, 3)


def test_a_death_waits_for_its_owners_benny():
    scene = Arena()
    scene.a.wounds, scene.a.bennies = 3, 1
    scene.harm("a", 9)
    scene.play(ANN, "take-wounds", [2, 1])
    assert scene.a.health is Health.DOWN
    scene.play(ANN, "try-again", [6, 1, 1, 1, 1])
    assert scene.a.health is Health.DOWN


@pytest.mark.parametrize(
    ("kit", "dice", "left"), [(True, [6, 1, 1], 2), (True, [6, 5, 1], 1), (False, [6, 2, 1], 3)]
)
def test_treatment_comes_after_the_fight_once_a_healer_and_patient(kit, dice, left):
    scene = Arena("ab.....x")
    scene.a.wounds, scene.b.medkit = 3, kit
    assert "mission is over" in scene.refused(BOB, "treat", target="Ann")
    scene.play(GM, "end-mission")
    scene.play(BOB, "treat", dice, target="Ann")
    assert scene.a.wounds == left
    assert "already" in scene.refused(BOB, "treat", target="Ann")


@pytest.mark.parametrize(
    ("dice", "hurt"),
    [
        ([1, 1], Hurt.MINOR),
        ([1, 2], Hurt.ARM),
        ([2, 2], Hurt.ARM),
        ([2, 3, 2], Hurt.AGILITY),
        ([4, 3, 3], Hurt.VIGOR),
        ([4, 5, 5], Hurt.STRENGTH),
        ([5, 5], Hurt.LEG),
        ([5, 6, 1], Hurt.SCAR),
        ([6, 6, 4], Hurt.EYE),
        ([6, 6, 6], Hurt.SMARTS),
    ],
)
def test_the_injury_table(dice, hurt):
    scene = Arena()
    scene.harm("a", 17, dice)
    assert [injury.hurt for injury in scene.a.injuries] == [hurt]


def test_what_injuries_do():
    scene = Arena()
    for hurt in ("arm", "leg", "eye", "vigor", "vigor"):
        scene.play(GM, "give-injury", unit="Ann", hurt=hurt, lasts="for_ever")
    assert (scene.a.speed, scene.a.running_die, scene.a.toughness()) == (4, 4, 4)
    assert "two good arms" in scene.refused(ANN, "shoot", target=scene.x.id, weapon="rifle")
    assert "Pistol: d6[1] d6[2] −2 one eye" in scene.shoot(MISS)


def test_running_adds_a_d6_that_does_not_ace_and_gives_minus_two():
    scene = Arena(apart(20))
    assert "out of reach" in scene.refused(ANN, "move", square="H1")
    scene.play(ANN, "move", [6], run=True, square="M1")
    assert scene.where("a") == "M1"
    assert "−2 running" in scene.shoot(MISS)


def test_a_short_run_stops_where_it_runs_out():
    scene = Arena(apart(20))
    scene.play(ANN, "move", [2], run=True, square="M1")
    assert scene.where("a") == "I1"


def test_difficult_ground_costs_double():
    scene = Arena("a~~.....x")
    scene.play(ANN, "move", square="D1")
    assert scene.a.movement == 1


@pytest.mark.parametrize(
    ("stance", "farthest", "beyond"), [(Stance.CROUCHED, "D1", "E1"), (Stance.PRONE, "C1", "D1")]
)
def test_the_crouched_go_at_half_pace_and_the_prone_crawl_two(stance, farthest, beyond):
    scene = Arena()
    scene.a.stance = stance
    assert "out of reach" in scene.refused(ANN, "move", square=beyond)
    scene.play(ANN, "move", square=farthest)
    assert scene.a.movement == 0


@pytest.mark.parametrize(
    ("stance", "squares", "total"), [(Stance.CROUCHED, 7, 1), (Stance.PRONE, 4, 1), (Stance.PRONE, 3, 4)]
)
def test_a_low_stance_is_harder_to_shoot(stance, squares, total):
    scene = Arena(apart(squares))
    scene.x.stance = stance
    assert f"= {total} →" in scene.shoot(MISS + [1, 1] * (total >= 4))


def test_the_prone_fight_and_parry_at_minus_two():
    scene = Arena("ax")
    scene.a.stance = scene.x.stance = Stance.PRONE
    assert "Parry 3: d6[1] d6[2] −2 prone" in scene.play(ANN, "strike", MISS, target=scene.x.id)


@pytest.mark.parametrize(("pounds", "total"), [(30, 3), (31, 2), (60, 2), (61, 1)])
def test_load_weighs_on_agility_and_its_skills_but_not_on_spirit(pounds, total):
    scene = Arena()
    scene.a.pack, scene.a.arms_weight = pounds, 0
    assert f"= {total} →" in scene.shoot([3, 1])
    assert "= 3 →" in scene.play(ANN, "check", [3, 1], trait="spirit")


YARD = "\n".join(["." * 21] * 10 + ["a" + "." * 20] + ["." * 21] * 10)


@pytest.mark.parametrize(("radius", "squares"), [(1, 9), (2, 21), (3, 37)])
def test_templates_by_radius(radius, squares):
    assert len(Arena(YARD).game.fight.grid.template(at(10, 10), radius)) == squares


@pytest.mark.parametrize(
    ("weapon", "square", "deviation", "lands"),
    [
        ("frag", "F11", [1, 12], "F10"),
        ("frag", "F11", [6, 6], "F13"),
        ("frag", "K11", [2, 3], "O11"),
        ("frag", "M11", [1, 9], "J11"),
        ("launcher", "U11", [10, 12], "U1"),
    ],
)
def test_a_miss_deviates_by_range_band_and_at_most_half_the_distance(weapon, square, deviation, lands):
    scene = Arena(YARD)
    scene.a.weapons.append("launcher")
    assert f"A blast on {lands}" in scene.play(ANN, "throw", MISS + deviation, weapon=weapon, square=square)


def test_a_worse_reroll_says_that_the_earlier_roll_counts():
    scene = Arena()
    scene.order("soaking", "never")
    scene.a.bennies = 1
    # Four wounds, and 5 −3 is Bleeding Out. The reroll would be death, and the injury is a leg.
    scene.harm("a", 21, [5, 1])
    assert "better, and counts: Bleeding Out" in scene.play(ANN, "try-again", [*MISS, 5, 5])
    assert scene.a.health is Health.BLEEDING
