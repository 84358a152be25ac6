import pytest

from bot.api import Adviser, Worth, step
from bot.engine.moves.viewer import PolicyViewer
from bot.kit.policy.candidates import Candidate
from bot.testkit import GM, check_ruleset
from tests.bot.kit.policy.corridor import CorridorPolicy, Hit, shoot, walk
from tests.bot.kit.policy.scenes import ROOK, RULES, VEGA, corridor, give_intent, operative, pass_round


def test_a_ruleset_with_a_policy_conforms():
    check_ruleset(RULES, games=2, attempts=60)


def test_a_brute_closes_in_and_a_coward_backs_out_of_sight():
    scene = corridor((3, "brute"), (4, "coward"))
    pass_round(scene, [1])
    assert scene.game.units["a"].at == 1
    assert scene.game.units["b"].at == 5


def test_it_fires_at_whoever_is_likeliest_to_fall():
    scene = corridor((2, "guard"), players=(VEGA, ROOK))
    operative(scene, ROOK).health = 1
    scene.play(ROOK, "wait")
    assert "Grub A shoots Rook" in pass_round(scene, [6])


def test_an_unalerted_unit_patrols_near_its_post_and_a_guard_stays():
    scene = corridor(20, (30, "guard"))
    trail = set()
    for _ in range(10):
        pass_round(scene)
        trail.add(scene.game.units["a"].at)
    assert len(trail) > 1 and trail <= set(range(17, 24))
    assert scene.game.units["b"].at == 30


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_moving_an_unnoticed_operative_changes_no_choice(difficulty):
    def places(*moves):
        scene, found = corridor(15, 20, (25, "brute"), difficulty=difficulty), []
        for square in moves:
            if square:
                scene.play(VEGA, "walk", square=square)
            pass_round(scene)
            found.append([alien.at for alien in scene.game.side(True)])
        return found

    assert places(0, 0, 0, 0) == places(2, 4, 0, 5)


def test_a_unit_that_sees_the_squad_calls_those_within_earshot_and_no_further():
    scene = corridor((4, "guard"), (10, "brute"), (16, "guard"))
    card = pass_round(scene, [1])
    assert [scene.game.memory.minds[id].alerted for id in "abc"] == [True, True, False]
    assert scene.game.units["b"].at == 8
    assert "Grub A raises the alarm." in card and "Grub B" not in card


def test_it_searches_where_it_last_saw_someone_and_then_gives_that_place_up():
    scene = corridor(20)
    scene.game.memory.hear("gone", (26, 0), ["a"])
    for square in (22, 24, 26):
        pass_round(scene)
        assert scene.game.units["a"].at == square
    pass_round(scene)
    assert not scene.game.memory.sightings


def test_a_coward_breaks_when_half_its_side_has_fallen_and_escapes_once_out_of_sight():
    scene = corridor((3, "coward"), (3, "guard"), (3, "guard"), (3, "brute"))
    pass_round(scene, [1] * 3)
    scene.game.units["a"].at = 4
    scene.game.units["b"].health = scene.game.units["c"].health = 0
    card = pass_round(scene, [1])
    assert "Grub A breaks and runs." in card and "Grub D breaks" not in card
    assert scene.game.units["a"].at == 6
    pass_round(scene, [1])
    assert "a" not in scene.game.units


def test_an_illegal_turn_is_never_played_and_the_next_best_is(monkeypatch):
    scene = corridor(4)
    offered = [
        Candidate([step(walk, square="30")], Worth(harm=3), str),
        Candidate([step(shoot, target="Vega")], Worth(harm=2), str),
        Candidate([step(walk, square="5")], Worth(harm=1), str),
    ]
    monkeypatch.setattr(CorridorPolicy, "candidates", lambda *_: offered)
    pass_round(scene)
    assert (scene.game.units["a"].at, scene.game.block) == (5, 2)


def test_a_policy_that_always_chooses_again_still_ends_its_turn(monkeypatch):
    scene = corridor(4)
    endless = Candidate([step(walk, square="30")], Worth(), str, then_choose=True)
    monkeypatch.setattr(CorridorPolicy, "candidates", lambda *_: [endless])
    pass_round(scene)
    assert scene.game.block == 2


def test_a_lower_difficulty_settles_for_less_more_often(monkeypatch):
    offered = [Candidate([step(walk, square=str(at))], Worth(harm=at), str) for at in (18, 19, 21, 22)]
    monkeypatch.setattr(CorridorPolicy, "candidates", lambda *_: offered)

    def times_best(difficulty):
        scene, count = corridor(20, difficulty=difficulty), 0
        for _ in range(30):
            pass_round(scene)
            count += scene.game.units["a"].at == 22
            scene.game.units["a"].at = 20
        return count

    assert 30 == times_best("hard") > times_best("normal") > times_best("easy")


def test_the_opposing_side_knows_of_no_private_prompt_of_a_players(monkeypatch):
    monkeypatch.setattr(Hit, "public", False)
    scene = corridor(4)
    operative(scene).shields = 1
    pass_round(scene, [6])
    viewer, move = PolicyViewer(RULES, scene.campaign), RULES.moves["shoot"]
    assert viewer.ask(move, viewer.subject(move, "a")).waiting(Hit) == []
    assert len(viewer.ask(move, viewer.subject(move, operative(scene).id)).waiting(Hit)) == 1


def test_a_unit_told_to_hold_fires_and_does_not_move():
    scene = corridor((4, "brute"))
    give_intent(scene, "Grub A", "hold")
    assert "Grub A shoots Vega" in pass_round(scene, [1])
    assert scene.game.units["a"].at == 4


def test_units_told_to_guard_go_to_the_place_and_stay_by_it():
    scene = corridor(20, 30)
    give_intent(scene, "all", "guard", subject="25")
    for _ in range(4):
        pass_round(scene)
    assert all(abs(alien.at - 25) <= 1 for alien in scene.game.side(True))


def test_hunters_learn_where_their_quarry_was_and_not_where_it_goes():
    scene = corridor((20, "guard"))
    operative(scene).at = 30
    give_intent(scene, "Grub A", "hunt", subject="Vega")
    operative(scene).at = 0
    pass_round(scene)
    assert scene.game.units["a"].at == 22


def test_a_brute_told_to_withdraw_does_and_the_table_is_not_told():
    scene = corridor((4, "brute"))
    assert scene.play(GM, "set-intent", units="Grub A", intent="withdraw") == ""
    pass_round(scene)
    assert scene.game.units["a"].at == 6


@pytest.mark.parametrize(("order", "square"), [("hold", 0), ("careful", 0), ("advance", 2)])
def test_an_absent_player_follows_their_order(order, square):
    scene = corridor(20, played_by="gm", players=(VEGA, ROOK))
    scene.play(ROOK, "wait")
    scene.play(VEGA, "orders", setting="absent-order", value=order)
    scene.deadline()
    assert (operative(scene).at, scene.game.block) == (square, 1)


@pytest.mark.parametrize(("spending", "dice", "left"), [("nothing", [1], 1), ("supplies", [], 0)])
def test_an_absent_player_spends_a_grenade_only_if_allowed(spending, dice, left):
    scene = corridor(2, 30, played_by="gm")
    operative(scene).grenades = 1
    scene.play(VEGA, "orders", setting="absent-spending", value=spending)
    scene.deadline(dice)
    assert operative(scene).grenades == left


def test_suggested_turns_differ_in_kind_and_the_best_is_first():
    scene = corridor(4)
    operative(scene).grenades = 1
    found = Adviser(RULES, scene.campaign, operative(scene).id).suggestions()
    assert [each.candidate.kind for each in found] == ["bomb", "shoot", "walk"]
