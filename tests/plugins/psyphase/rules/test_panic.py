"""Panic tests, the panic table, and Fear."""

import pytest

from bot.testkit import GM
from plugins.psyphase.state.model import Condition
from plugins.psyphase.state.sequence import NEVER
from tests.plugins.psyphase.stage import ANN, BOB, CAT, Always, Stage

PASS, FAIL = [1, 1], [6, 6]


def shaken(side="aliens", phase="movement", **ann):
    stage = Stage(side, phase)
    stage.operative(ANN, "Ann", (10, 10), **{"hurt": 1} | ann)
    return stage


def test_a_wound_makes_those_within_twelve_inches_test_once_in_roster_order():
    stage = Stage("aliens", "shooting")
    stage.operative(BOB, "Bob", (23, 10))
    stage.operative(ANN, "Ann", (10, 10))
    stage.operative(CAT, "Cat", (10, 23.1))
    stage.alien("Grey", (10, 2))
    stage.play(GM, "shoot", [3, 3, 3, 3], who="Grey", target="Ann")
    card = stage.play(GM, "end-phase", [1, 2, 2, 3])
    assert "Ann is wounded" in card
    assert "Bob (Ld 8, −2 wounds): 1 + 2" in card
    assert "Ann (Ld 8, −1 aliens near, −2 wounds): 2 + 3" in card


@pytest.mark.parametrize(("denial", "test"), [(1, PASS), (6, [])])
def test_an_alien_power_that_works_causes_a_panic_test(denial, test):
    stage = shaken(phase="psychic", hurt=0)
    stage.alien("Witch", (30, 10), level=1, pool=1, powers=["dread"])
    stage.cast(GM, [4, denial], 1, who="Witch", power="dread", target="Ann")
    assert ("Ann (Ld 8, −2 Dread)" in stage.play(GM, "end-phase", test)) is bool(test)


def test_panic_is_tested_on_xcoms_turn_too_but_never_after_assault():
    assert "Panic" in shaken("xcom").play(GM, "end-phase", PASS)
    stage = shaken("xcom", "assault")
    assert "Panic" not in stage.play(GM, "end-phase") + stage.play(GM, "end-phase")


def test_casualties_near_aliens_and_wounds_modify_a_panic_test():
    stage = shaken(hurt=0, ld=10)
    stage.operative(BOB, "Bob", (12, 10), w=1)
    stage.operative(CAT, "Cat", (60, 10), w=1)
    stage.alien("Near", (23, 10))
    stage.alien("Far", (10, 23.1))
    stage.piece("wall", (5, 10, 1, 19), 5)
    stage.alien("Shade", (2, 10), hidden=True)
    for name in ("Bob", "Cat"):
        stage.play(GM, "collide", first=name, second="fixed")
    assert "Morale 7" in stage.board()
    card = stage.play(GM, "end-phase", [3, 3])
    assert "Ann (Ld 10, −2 casualties, −1 aliens near, −1 wounds): 3 + 3 = 6 → passed (≤ 6)" in card


def test_a_double_one_always_passes():
    assert "passed" in shaken(hurt=2, ld=2).play(GM, "end-phase", PASS)


def test_panic_fire_neither_causes_nor_modifies_a_test():
    stage = shaken(weapons=["sidearm"])
    stage.operative(BOB, "Bob", (20, 10))
    stage.operative(CAT, "Cat", (30, 10))
    assert "Bob (Ld 8, −1 wounds)" in stage.play(GM, "end-phase", [*FAIL, 5, 6, 6, 3, 4])
    assert stage["Bob"].wounds == 2
    assert "Panic" not in stage.play(GM, "end-phase")


@pytest.mark.parametrize(("x", "dice"), [(18.5, []), (18.6, [1, 2])])
def test_within_six_inches_of_the_transport_they_regroup_by_themselves(x, dice):
    stage = shaken(phase="assault", conditions={Condition.FALLING_BACK: NEVER})
    stage.piece("transport", (x, 10, 4, 4), 3)
    stage.play(GM, "end-phase", dice)
    assert not stage["Ann"].conditions


def test_operatives_inside_the_transport_take_no_test():
    stage = shaken()
    stage.piece("transport", (10, 10, 4, 4), 3)
    assert "Panic" not in stage.play(GM, "end-phase")


@pytest.mark.parametrize("face", [1, 2])
def test_one_or_two_goes_to_ground(face):
    stage = shaken()
    stage.play(GM, "end-phase", [*FAIL, face])
    assert (list(stage["Ann"].conditions), stage["Ann"].at) == (["grounded"], (10, 10))


@pytest.mark.parametrize("face", [3, 4])
def test_three_or_four_drops_the_weapon_and_falls_back(face):
    stage = shaken(weapons=["carbine", "sidearm"])
    stage.piece("transport", (40, 10, 4, 4), 3)
    stage.play(GM, "end-phase", [*FAIL, face, 2, 3])
    ann = stage["Ann"]
    assert (list(ann.conditions), ann.at, ann.weapons) == (["falling_back"], (15, 10), ["sidearm"])
    assert [(gear.weapon, gear.at) for gear in stage.mission.gear] == [("carbine", (10, 10))]


def test_picking_up_a_weapon_takes_a_whole_phase():
    stage = shaken()
    stage.play(GM, "end-phase", [*FAIL, 3, 2, 3])
    stage.skip_to("xcom", "movement")
    gun = stage.mission.gear[0].id
    assert "4.5″ away" in stage.refused(ANN, "pick-up", gear=gun)
    stage.play(ANN, "move", destination=gun)
    assert "has acted" in stage.refused(ANN, "pick-up", gear=gun)
    stage.skip_to("xcom", "shooting")
    stage.play(ANN, "pick-up", gear=gun)
    assert (stage["Ann"].weapons, stage["Ann"].acted, stage.mission.gear) == (["carbine"], True, [])


@pytest.mark.parametrize("face", [3, 4])
def test_by_the_hull_they_go_to_ground_instead(face):
    stage = shaken()
    stage.piece("transport", (18.5, 10, 4, 4), 3)
    stage.play(GM, "end-phase", [*FAIL, face])
    assert (list(stage["Ann"].conditions), stage["Ann"].weapons) == (["grounded"], ["carbine"])


@pytest.mark.parametrize("face", [5, 6])
def test_five_or_six_fires_the_best_weapon_at_everyone_in_sight(face):
    stage = shaken(weapons=["launcher", "sidearm", "carbine"], bs=5)
    stage.operative(BOB, "Bob", (14, 10))
    stage.alien("Grey", (10, 23))
    stage.alien("Far", (23.1, 10))
    stage.piece("wall", (10, 6, 6, 1), 5)
    stage.alien("Behind", (10, 3))
    card = stage.play(GM, "end-phase", [*FAIL, face, 6, 5, 3, 5, 5, *PASS])
    assert "Carbine at Bob, snap 6+: 6 5 → 1 hit" in card
    assert "Carbine at Grey, snap 6+: 5 5 → miss" in card
    assert stage["Bob"].wounds == 2
    stage.skip_to("xcom", "shooting")
    assert "being reloaded" in stage.refused(ANN, "shoot", weapon="carbine")
    stage.skip_to("xcom", "shooting")
    assert "Grey" in stage.offered(ANN, "shoot", weapon="carbine")


def test_a_short_weapon_fires_only_to_its_range():
    stage = shaken(weapons=["sidearm"])
    stage.game.weapons["sidearm"].range = 6
    stage.alien("Near", (17, 10))
    stage.alien("Far", (10, 17.1))
    assert "at Far" not in stage.play(GM, "end-phase", [*FAIL, 5, 1])


@pytest.mark.parametrize(
    "state", [{"weapons": ["launcher"]}, {"weapons": []}, {"reloading": {"carbine": 99}}]
)
def test_one_who_cannot_fire_falls_back_instead(state):
    stage = shaken(**state)
    assert "cannot fire" in stage.play(GM, "end-phase", [*FAIL, 6, 2, 3])
    assert (list(stage["Ann"].conditions), stage["Ann"].weapons) == (["falling_back"], [])


def test_one_who_can_neither_fire_nor_flee_goes_to_ground():
    stage = shaken(weapons=["launcher"])
    stage.piece("transport", (16, 10, 4, 4), 3)
    card = stage.play(GM, "end-phase", [*FAIL, 5])
    assert "goes to ground (cannot fire, the transport is within 6″)" in card


@pytest.mark.parametrize("controlled", [False, True])
@pytest.mark.parametrize(("fear", "need"), [([4, 4], 4), ([4, 5], 5)])
def test_fear_brings_ws_down_to_one(controlled, fear, need):
    stage = shaken(phase="assault")
    if controlled:
        stage.operative(BOB, "Foe", (11, 10), conditions={Condition.CONTROLLED: NEVER})
    else:
        stage.alien("Foe", (11, 10))
    stage.mission.melees.append(("Foe", "Ann"))
    assert f"Ann hits Foe on {need}+" in stage.play(GM, "end-phase", [*fear, 1, 1])
    stage.skip_to("xcom", "assault")
    assert "Ann, Fear" in stage.play(GM, "end-phase", Always(1))


def test_wild_fire_does_not_spare_those_who_lie_down():
    stage = shaken(weapons=["sidearm"])
    stage.alien("Upright", (17, 10))
    stage.alien("Prone", (10, 17), conditions={Condition.GROUNDED: NEVER})
    card = stage.play(GM, "end-phase", [*FAIL, 5, 1, 1])
    assert "at Upright" in card and "at Prone" in card


def test_a_soldier_whom_nobody_plays_is_a_comrade_too():
    stage = shaken(hurt=0)
    stage.model("Guard", (12, 10), "xcom", w=1)
    stage.model("Rookie", (14, 10), "xcom")
    stage.play(GM, "collide", first="Guard", second="fixed")
    card = stage.play(GM, "end-phase", [*PASS, *PASS])
    assert all(f"{name} (Ld 8, −1 casualties, −1 wounds)" in card for name in ("Ann", "Rookie"))


def test_a_card_shows_the_morale_that_a_move_costs():
    stage = shaken("xcom", hurt=0)
    stage.alien("Grey", (26, 10))
    assert "Morale 8 → 7" in stage.play(ANN, "move", destination="Grey")


@pytest.mark.parametrize(("then", "later", "tests"), [(23, 40, True), (40, 23, False)])
def test_the_twelve_inches_are_measured_when_the_wound_is_taken(then, later, tests):
    stage = shaken(hurt=0)
    stage.operative(BOB, "Bob", (then, 10))
    stage.play(GM, "collide", first="Ann", second="fixed")
    stage.play(GM, "place", model="Bob", place=f"{later} 10")
    assert ("Bob (Ld 8, −1 wounds)" in stage.play(GM, "end-phase", PASS * (1 + tests))) is tests


def test_each_wound_counts_for_those_who_were_near_it():
    stage = shaken(hurt=0)
    stage.operative(BOB, "Bob", (20, 10))
    stage.play(GM, "collide", first="Ann", second="fixed")
    stage.play(GM, "place", model="Ann", place="10 40")
    stage.play(GM, "collide", first="Ann", second="fixed")
    card = stage.play(GM, "end-phase", PASS * 2)
    assert "Ann (Ld 8, −2 wounds)" in card and "Bob (Ld 8, −1 wounds)" in card


def test_a_power_alarms_those_who_were_near_when_it_worked():
    stage = shaken(phase="psychic", hurt=0)
    stage.operative(BOB, "Bob", (10, 20))
    stage.alien("Witch", (30, 10), level=1, pool=1, powers=["dread"])
    stage.cast(GM, [4, 1], 1, who="Witch", power="dread", target="Ann")
    stage.play(GM, "place", model="Bob", place="10 50")
    assert "Bob (Ld 8)" in stage.play(GM, "end-phase", PASS * 2)


def test_the_fearless_do_not_go_to_ground():
    assert "is Fearless" in shaken(traits=["fearless"]).refused(ANN, "go-to-ground")
    stage = shaken()
    stage.alien("Grey", (30, 10), traits=["fearless"])
    assert "is Fearless" in stage.refused(GM, "go-to-ground", who="Grey")
    stage.piece("transport", (10, 10, 4, 4), 3)
    assert "is Fearless" in stage.refused(ANN, "go-to-ground")
