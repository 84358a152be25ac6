"""Injuries, stances, load, movement, the two blocks and prepared actions."""

import pytest

from bot.engine.display.events import Call
from bot.testkit import GM
from plugins.xcom.state.fighters import Edge, Health, Lasts, Stance
from tests.plugins.xcom.arena import ANN, BOB, MISS, Arena, apart, seeded


def test_three_wounds_at_once_injure_but_separate_hits_do_not():
    scene = Arena("ab.....x")
    scene.harm("a", 17, [1, 1])
    scene.harm("b", 13)
    scene.harm("b", 9)
    assert [injury.lasts for injury in scene.a.injuries] == [Lasts.UNTIL_HEALED]
    assert (scene.b.wounds, scene.b.injuries) == (3, [])


def test_wounds_count_after_the_soak():
    scene = Arena()
    scene.a.bennies = 1
    scene.harm("a", 17)
    scene.play(ANN, "soak", [4, 1])
    assert (scene.a.wounds, scene.a.injuries) == (2, [])


def test_at_most_once_a_round():
    scene = Arena()
    scene.harm("a", 17, [1, 1])
    scene.a.wounds = 0
    scene.harm("a", 17)
    assert len(scene.a.injuries) == 1


def test_a_hit_that_maims_and_incapacitates_gives_one_injury_which_heals_with_the_wounds():
    scene = Arena()
    scene.harm("a", 21, [6, 5, 1, 1, 1])
    assert [injury.lasts for injury in scene.a.injuries] == [Lasts.UNTIL_HEALED]
    scene.play(GM, "end-mission")
    scene.play(GM, "edit", unit="Ann", value="wounds", number=0)
    assert scene.a.injuries == []


@pytest.mark.parametrize(("damage", "total"), [(9, 4), (13, 3)])
def test_each_wound_past_the_fourth_is_a_further_minus_one(damage, total):
    scene = Arena()
    scene.a.wounds = 3
    assert f"= {total} →" in scene.harm("a", damage, [6, 1, 1, 1, 1])


def test_the_same_modifier_holds_for_bleeding_out():
    scene = Arena()
    scene.a.wounds = 3
    scene.harm("a", 13, [6, 1, 1, 1, 1])
    assert "= 3 → death" in scene.next_round([6, 1, 1])
    assert scene.a.health is Health.DEAD


def test_crouching_and_rising_cost_one_movement():
    scene = Arena()
    scene.play(ANN, "stance", stance="crouched")
    scene.play(ANN, "stance", stance="standing")
    assert (scene.a.movement, scene.a.effort.actions) == (4, 0)


def test_dropping_prone_is_free_and_getting_up_is_an_action():
    scene = Arena()
    scene.play(ANN, "stance", stance="prone")
    scene.play(ANN, "stance", stance="standing")
    assert scene.a.movement == 6
    assert "−2 several actions" in scene.shoot(MISS)
    scene.play(ANN, "stance", stance="prone")
    assert "no action left" in scene.refused(ANN, "stance", stance="standing")
    assert scene.a.stance is Stance.PRONE


@pytest.mark.parametrize(("pounds", "pace", "die"), [(60, 6, 6), (61, 5, 4), (91, 4, 4)])
def test_load_slows_from_the_second_step(pounds, pace, die):
    ann = Arena().a
    ann.pack, ann.arms_weight = pounds, 0
    assert (ann.movement, ann.running_die) == (pace, die)


def test_diagonals_cost_one_and_two_through_the_whole_turn():
    scene = Arena("a.... ..... ..... ..... .....")
    left = []
    for square in ("B2", "C3", "D4", "E5"):
        scene.play(ANN, "move", square=square)
        left.append(scene.a.movement)
    assert left == [5, 3, 2, 0]


def test_ranges_are_measured_the_same_way():
    assert "+1 killing range" in Arena("a... .... .... ...x").shoot(MISS)
    assert "killing range" not in Arena("a.... ..... ..... ..... ....x").shoot(MISS)


@pytest.mark.parametrize(("weapon", "left"), [("pistol", 5), ("rifle", 2), ("marksman", 0)])
def test_firing_takes_movement_by_the_weapons_class(weapon, left):
    scene = Arena(apart(9))
    scene.a.weapons = [weapon]
    scene.play(ANN, "move", square="B1")
    scene.shoot(MISS)
    assert scene.a.movement == left


def test_a_throw_halves_what_remains():
    scene = Arena("a.......")
    scene.play(ANN, "throw", [4, 1], square="F1")
    assert scene.a.movement == 3


def test_blocks_alternate_and_end_when_everyone_is_done():
    scene = Arena("ab.....xy")
    assert "operatives' block" in scene.refused(GM, "command", unit=scene.x.id)
    scene.play(BOB, "end-turn")
    assert scene.viewer(ANN).status.awaited == [scene.a.id]
    assert "Round 1 · aliens" in scene.play(ANN, "end-turn")
    assert Call(GM) in [event.block for event in scene.records[-1].events]
    assert "aliens' block" in scene.refused(ANN, "move", square="C1")
    scene.command(unit="y")
    assert "Round 2 · operatives" in scene.command()


def test_a_block_ends_at_its_deadline():
    scene = Arena()
    scene.x.armour = 30
    assert "Round 1 · aliens" in scene.deadline(seeded())
    scene.deadline()
    assert "Round 2 · operatives" in scene.bot_turn(seeded())


def test_the_gm_is_asked_once_to_end_a_decided_mission():
    scene = Arena()
    scene.harm("x", 9)
    assert scene.asked(GM) == ["Decided"]
    scene.play(GM, "fight-on")
    scene.end_block()
    assert scene.asked(GM) == []
    assert scene.game.mission


def test_a_prepared_action_fires_once_when_an_enemy_enters_its_squares():
    scene = Arena(apart(9))
    scene.play(ANN, "prepare", squares=["H1", "G1"])
    card = scene.command(MISS, square="F1")
    assert card.count("Prepared attack: Ann → Grey 1") == 1
    assert "Grey 1 is on H1" in card


def test_it_costs_the_whole_turn_and_lapses_at_the_next():
    scene = Arena(apart(9))
    scene.play(ANN, "move", square="B1")
    assert "whole turn" in scene.refused(ANN, "prepare", squares=["H1"])
    scene.next_round()
    scene.play(ANN, "prepare", squares=["H1"])
    scene.end_block()
    assert scene.game.fight.prepared == {}


def test_a_door_sets_off_a_prepared_grenade():
    scene = Arena("a....+x")
    scene.x.holds_fire = True
    scene.play(ANN, "prepare", weapon="frag", squares=["F1"])
    assert "A blast on F1" in scene.play(GM, "door", [4, 1, 3, 3, 3], who=scene.x.id, square="F1")
    assert scene.is_out("x")


def test_the_gm_fires_a_condition_given_in_words():
    scene = Arena()
    scene.play(ANN, "wait-for", words="It reaches for the lever")
    assert "Prepared attack" in scene.play(GM, "trigger", MISS, unit="Ann", target=scene.x.id)
    assert "Nobody has" in scene.refused(GM, "trigger")


def race(agility, edge=None):
    """Who fires first, of two watchers."""
    scene = Arena("a.......x b........")
    scene.b.edges = [edge] if edge else []
    for user in (ANN, BOB):
        scene.play(user, "overwatch", square="H1")
    card = scene.command(agility + MISS + MISS, square="H1")
    return "Ann" if card.index("Overwatch: Ann") < card.index("Overwatch: Bob") else "Bob"


def test_reactions_go_from_the_highest_agility_roll_down():
    assert race([4, 1, 3, 1]) == "Ann"
    assert race([3, 1, 4, 1]) == "Bob"


def test_quick_gives_two():
    assert race([4, 1, 3, 1], Edge.QUICK) == "Bob"
    assert race([5, 1, 2, 1], Edge.QUICK) == "Ann"


def test_rapid_reaction_wins_a_tie_and_other_ties_are_rolled_again():
    assert race([3, 1, 3, 1], Edge.RAPID_REACTION) == "Bob"
    assert race([3, 1, 3, 1, 2, 1, 5, 1]) == "Bob"
