"""What the squad cannot see leaves no trace."""

from bot.engine.display.events import Call, Line
from bot.painter import paint
from bot.testkit import GM
from plugins.xcom.ruleset import RULES
from tests.plugins.xcom.arena import ANN, MISS, Arena

HOUSE = """
a...#..#..
....#x.+..
....#..#..
"""


def picture(scene, user=ANN):
    return paint(RULES.picture(scene.viewer(user).view))


def test_moving_an_unseen_alien_leaves_the_public_picture_the_same_byte_for_byte():
    scene = Arena(HOUSE)
    scene.play(ANN, "move", square="B2")
    scene.end_block()
    public, private, board = picture(scene), picture(scene, GM), scene.board()
    assert scene.command(square="J1", more=True) == ""
    assert scene.game.fight.rows[1] == "....#../.."
    assert (picture(scene), scene.board()) == (public, board)
    assert picture(scene, GM) != private


def test_an_unseen_aliens_other_moves_reach_the_gm_alone():
    scene = Arena(HOUSE)
    scene.end_block()
    public = picture(scene)
    assert scene.play(GM, "stance", who=scene.x.id, stance="prone") == ""
    assert scene.harm("x", 5) == ""
    scene.x.shaken = False
    assert "Grey" not in scene.play(GM, "overwatch", who=scene.x.id, square="H2")
    assert picture(scene) == public


def test_a_refusal_treats_an_unseen_aliens_square_and_id_like_any_other():
    scene = Arena("a.#x. ..#.. ..#..")
    assert "out of reach" in scene.refused(ANN, "move", square="D1")
    assert scene.refused(ANN, "shoot", target=scene.x.id) == scene.refused(ANN, "shoot", target="~nosuchid")


def test_a_blast_tells_the_squad_nothing_of_whom_it_catches_out_of_sight():
    scene = Arena(HOUSE)
    assert "enemies caught: 0" in scene.read([Line(scene.odds(ANN, "throw", square="D2").detail)])
    assert "Grey" not in scene.play(ANN, "throw", [4, 1, 6, 6, 6, 1, 1, 1], square="D2")
    assert scene.is_out("x")


def test_aliens_are_numbered_as_they_are_seen():
    scene = Arena("a...#x ....#. ...z#y")
    assert "Grey 1 · D3" in scene.board()


def test_an_alien_that_slips_away_leaves_only_where_it_was_last_seen():
    scene = Arena("a....x #####. #####. #####.")
    scene.end_block()
    card = scene.command(square="F4")
    assert "slips out of sight at F1" in card
    assert "F4" not in card + scene.board()
    assert "Last seen: Grey 1 (F1)" in scene.board()


def test_an_unseen_alien_waiting_for_a_door_starts_no_contest():
    scene = Arena("a+. ##x")
    scene.end_block()
    scene.play(GM, "prepare", who=scene.x.id, weapon="*", squares=["B1"], words="Flee", force=True)
    card = scene.play(ANN, "door", square="B1")
    assert "Contact" not in card
    assert "Flee" in scene.card(GM)


def test_the_gm_can_reveal_an_alien_without_putting_it_in_the_line_of_fire():
    scene = Arena(HOUSE)
    assert "Grey 1 on F2" in scene.play(GM, "reveal", unit=scene.x.id)
    assert "not in sight" in scene.refused(ANN, "shoot", target=scene.x.id)


def test_an_alien_is_lost_from_view_when_its_only_witness_falls():
    scene = Arena()
    scene.harm("a", 30, MISS)
    assert not scene.x.seen


def test_a_big_map_is_shown_round_the_latest_mover_and_the_unseen_do_not_shift_it():
    scene = Arena("\n".join(["x#" + "." * 58, "##" + "." * 58, *["." * 60] * 57, "." * 59 + "a"]))
    before = RULES.picture(RULES.public_view(scene.game))
    assert before.window == (34, 34, 60, 60)
    scene.play(GM, "remove", unit=scene.x.id)
    assert RULES.picture(RULES.public_view(scene.game)) == before


def test_killing_the_last_alien_unseen_pings_nobody():
    scene = Arena("....#.. a...#x. ....#..")
    scene.a.skills["throwing"] = 12
    scene.play(ANN, "throw", [9, 1, 5, 5, 5], weapon="frag", square="F2")
    assert scene.is_out("x") and scene.asked(GM) == ["Decided"]
    assert not [event for event in scene.records[-1].events if isinstance(event.block, Call)]


def test_a_look_round_a_corner_cannot_be_undone_by_the_player():
    scene = Arena("a.#....#x ..#....#. .......#.")
    scene.play(ANN, "move", square="D3")
    assert scene.records[-1].sealed


def test_a_grenade_that_deviates_stops_at_a_wall():
    scene = Arena("a.......#.. ........#.. ........#.x")
    # A miss, which deviates 2 squares toward 3 o'clock.
    assert "A blast on H2" in scene.play(ANN, "throw", [*MISS, 2, 3], weapon="frag", square="H2")


def test_an_alien_that_is_lost_and_found_during_one_move_is_announced_once():
    scene = Arena("######## #.22...# #....4.# #...x..# ###/#### ........ ..44..6. a.......")
    assert scene.play(ANN, "move", square="D5").count("In sight") == 1
