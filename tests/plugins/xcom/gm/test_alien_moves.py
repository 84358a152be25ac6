"""Aliens make the same moves as operatives, and give nothing away by them."""

import pytest

from bot.testkit import GM
from tests.plugins.xcom.arena import ANN, Arena


def test_an_alien_moves_shoots_and_ends_the_block_by_the_ordinary_moves():
    scene = Arena()
    scene.end_block()
    assert "Grey 1 is now on G1" in scene.play(GM, "move", who=scene.x.id, square="G1")
    assert "Grey 1 shoots at Ann" in scene.play(GM, "shoot", [1], who=scene.x.id, target="Ann")
    assert scene.play(GM, "end-turn", who=scene.x.id).strip() == "Round 2 · operatives"


def test_a_player_cannot_move_an_alien():
    scene = Arena()
    scene.end_block()
    assert "Grey 1" in scene.refused(ANN, "move", who=scene.x.id, square="G1")
    assert scene.where("x") == "H1"


@pytest.mark.parametrize(
    ("move", "given"),
    [
        ("move", {"square": "D2"}),
        ("move", {"square": "D2", "run": True, "dice": [3]}),
        ("reload", {}),
        ("declare", {"count": 2}),
        ("check", {"trait": "vigor", "dice": [1]}),
        ("wait-for", {"words": "A noise"}),
        ("end-turn", {}),
    ],
)
def test_an_unseen_aliens_move_shows_the_squad_nothing(move, given):
    scene = Arena("a#yx .#.. ....")
    scene.x.fired = {"rifle": 1}
    scene.end_block()
    assert scene.play(GM, move, who=scene.x.id, **given) == ""
    assert "Grey" in scene.card(GM)


def test_an_alien_that_walks_into_an_unspotted_operative_stops_and_snaps():
    scene = Arena("a#.x .#.. ....")
    scene.order("snap-fire", "hold")
    scene.end_block()
    assert "Snap shot: Grey 1 → Ann" in scene.play(GM, "move", [1], who=scene.x.id, square="A2")
    assert scene.where("x") == "A3"
