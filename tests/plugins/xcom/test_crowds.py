"""Many units: the journal, long lists and long loops."""

import pytest

from bot.engine.journal.entry import undo_patch
from bot.engine.moves.budget import OverBudget, budget
from bot.testkit import GM
from plugins.xcom.map.squares import at
from plugins.xcom.state.game import Ghost
from tests.plugins.xcom.arena import ANN, Arena


def crowd(count, drawn):
    """Copies of `x` fill the rows below the first."""
    scene = Arena(drawn + f" {drawn.translate(str.maketrans('axy', '...'))}" * 10)
    for number in range(count):
        square = at(4 + number % 10, 2 + number // 10)
        own = {"id": f"~{number}", "square": square, "mark": "", "seen": False}
        scene.game.units[own["id"]] = scene.x.model_copy(update=own, deep=True)
    scene.end_block()
    return scene


def undo_size(scene, move, **given):
    before = scene.campaign.model_dump_json()
    scene.play(GM, move, **given)
    return len(undo_patch(scene.campaign.model_dump_json(), before))


@pytest.mark.parametrize(
    ("drawn", "move", "given"),
    [
        ("a.#x.........", "reveal", {}),
        ("a..x.........", "command", {"square": "E1", "target": "nobody"}),
        ("a..x.........", "remove", {}),
    ],
)
def test_the_journal_entry_for_one_alien_does_not_grow_with_the_others(drawn, move, given):
    few, many = (undo_size(s, move, unit=s.x.id, **given) for s in (crowd(5, drawn), crowd(60, drawn)))
    assert many < few + 20


def test_the_board_lists_every_last_sighting_in_short_lines():
    scene = Arena()
    for number in range(200):
        scene.game.fight.ghosts[str(number)] = Ghost(name=f"Gleaner {number}", mark="1", square=at(2, 1))
    board = scene.board()
    assert board.count("Gleaner") == 200
    assert max(map(len, board.splitlines())) < 300


def test_a_long_list_of_weapons_is_summed_up():
    scene = Arena()
    ids = [f"w{number}" for number in range(100)]
    text = "".join(f'[weapons.{id}]\nname = "Experimental plasma blade {id}"\nkind = "melee"\n' for id in ids)
    scene.game.armoury |= {id: scene.game.armoury["fists"].model_copy(update={"id": id}) for id in ids}
    scene.upload(text)
    assert "and 90 more" in scene.card(GM)


@pytest.mark.parametrize(
    ("user", "move", "given"),
    [
        (ANN, "move", {"square": "B1"}),
        (ANN, "shoot", {"target": "Grey 1"}),
        (GM, "end-block", {}),
        (GM, "terrain", {"tile": "difficult", "corners": ["B1", "C1"]}),
    ],
)
def test_work_that_can_be_long_gives_way_when_its_time_is_spent(user, move, given):
    scene = Arena()
    with budget(lambda: True), pytest.raises(OverBudget):
        scene.play(user, move, **given)
