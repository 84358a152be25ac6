"""The order of play, absent players, hidden aliens, the GM's tools and the starter content."""

import ast
import random
from pathlib import Path

import pytest

import plugins.psyphase
from bot.engine.dice import RandomDice
from bot.engine.display.drawing import Token
from bot.engine.display.events import Call
from bot.engine.moves.declaration import By
from bot.engine.text.labels import Refusal
from bot.engine.typed.reading import read_move
from bot.painter import paint
from bot.testkit import GM, Scene, catalogue_faults
from plugins.psyphase.content.library import SCENARIOS, Library
from plugins.psyphase.ruleset import RULES
from plugins.psyphase.state.game import DroppedWeapon
from plugins.psyphase.state.model import Condition
from plugins.psyphase.state.visibility import visible_view
from tests.plugins.psyphase.stage import ANN, BOB, CAT, Always, Stage


def skirmish(side="xcom", phase="movement"):
    stage = Stage(side, phase, bystanders=False)
    stage.operative(ANN, "Ann", (10, 10))
    stage.operative(BOB, "Bob", (10, 14))
    stage.alien("Grey", (32, 10))
    return stage


def test_a_phase_ends_when_all_have_acted_and_empty_ones_are_skipped():
    stage = skirmish()
    stage.play(ANN, "move", destination="Grey")
    assert list(stage.viewer(0).status.awaited) == ["Bob"]
    assert stage.play(BOB, "pass").split("\n")[-1] == "Round 1 · X-COM · shooting phase"
    assert "psychic" not in stage.card()
    stage.play(ANN, "pass")
    stage.play(BOB, "pass")
    assert stage.now_playing == (1, "aliens", "movement")
    assert Call(GM) in [event.block for event in stage.records[-1].events]


def test_a_player_can_pass_the_rest_of_the_turn():
    stage = skirmish()
    stage.play(ANN, "pass-turn")
    stage.play(BOB, "pass")
    assert list(stage.viewer(0).status.awaited) == ["Bob"]
    stage.skip_to("xcom", "movement")
    assert list(stage.viewer(0).status.awaited) == ["Ann", "Bob"]


@pytest.mark.parametrize("order", ["careful", "hold", "advance"])
def test_one_deadline_plays_an_absent_players_whole_turn(order):
    stage = skirmish()
    stage.play(ANN, "orders", setting="absent-order", value=order)
    stage.play(BOB, "pass-turn")
    assert "Ann shoots" in stage.deadline(Always(1))
    assert stage.now_playing == (1, "aliens", "movement")


def test_an_order_to_advance_closes_with_an_enemy_that_is_out_of_range():
    stage = skirmish()
    stage["Grey"].at = (60, 10)
    stage.play(ANN, "orders", setting="absent-order", value="advance")
    stage.play(BOB, "orders", setting="absent-order", value="hold")
    stage.deadline(Always(2))
    assert (stage["Ann"].at, stage["Bob"].at) == ((18, 10), (10, 14))


@pytest.mark.parametrize("move", [None, "bot-plays", "aliens-act"])
def test_the_bot_plays_the_aliens_at_the_deadline_or_on_request(move):
    stage = skirmish("xcom", "shooting")
    stage.skip_to("aliens", "movement")
    if not move:
        stage.deadline()
    assert "Grey shoots at" in (stage.play(GM, move, Always(1)) if move else stage.bot_turn(Always(1)))
    assert stage.now_playing == (2, "xcom", "movement")


def test_a_game_with_nobody_to_ask_does_not_play_itself_out():
    stage = skirmish("xcom", "shooting")
    for name in ("Ann", "Bob", "Grey"):
        stage[name].weapons, stage[name].conditions = [], {Condition.IMMOBILISED: 999}
    assert "Pass to go on" in stage.play(GM, "end-phase")
    assert (stage.now_playing, list(stage.viewer(0).status.awaited)) == (
        (3, "xcom", "movement"),
        ["Ann", "Bob"],
    )


def test_play_stops_when_a_side_is_down_and_goes_on_if_the_gm_brings_more():
    stage = skirmish(phase="shooting")
    stage["Grey"].wounds = 1
    assert "Success" in stage.play(ANN, "shoot", [3, 3], target="Grey")
    assert "battle is over" in stage.refused(BOB, "shoot", target="Grey")
    assert len(stage.viewer(GM).inbox()) == 1
    stage.play(GM, "spawn", template="skulker", place="30 30")
    assert stage.viewer(GM).inbox() == []
    assert stage.refused(BOB, "shoot", target="Grey") == "Grey is out of the fight."


def test_the_gm_decides_survival_and_a_rollover_restores_one_wound():
    stage = skirmish()
    stage.operative(CAT, "Cat", (10, 18), wounds=1, weapons=[])
    stage.mission.gear.append(DroppedWeapon(id="gun", weapon="carbine", owner="Cat", at=(5, 5)))
    for name in ("Ann", "Bob"):
        stage.play(GM, "set-value", model=name, setting="wounds", value=0)
    stage.play(GM, "end-mission")
    stage.rollover()
    assert [(m.wounds, m.weapons) for m in stage.game.models.values()] == [
        (n, ["carbine"]) for n in (0, 0, 2)
    ]
    for prompt, fate in zip(stage.viewer(GM).inbox(), ("survives", "dies"), strict=True):
        stage.play(GM, "debrief", who=prompt.id, fate=fate)
    stage.rollover()
    stage.rollover()
    assert {model.id: model.wounds for model in stage.game.models.values()} == {"Ann": 2, "Cat": 3}
    stage.play(BOB, "join", template="gunner")
    stage.play(GM, "start-mission", scenario="pumping-station")
    assert len(stage.viewer(0).status.awaited) == 3


def test_the_first_operative_drives_the_vehicle():
    stage = skirmish()
    stage.play(GM, "spawn", template="mule", place="10 20")
    assert len(stage.offered(ANN, "move")) == 2
    stage.play(ANN, "move", who="Ann", destination="Grey")
    assert "Mule 4 moves 6″" in stage.play(ANN, "move", destination="20 20")


def test_one_pass_serves_for_an_operative_and_their_vehicle():
    stage = skirmish()
    stage.play(GM, "spawn", template="mule", place="10 20")
    stage.play(ANN, "pass")
    assert "Ann" not in stage.viewer(ANN).status.awaited


def test_the_gm_makes_any_move_for_a_hidden_alien_in_secret():
    stage = ambush()
    for move in ("pass", "pass-turn", "go-to-ground"):
        assert stage.play(GM, move, who="Whisperer ?1") == ""
    assert "Whisperer" not in stage.refused(ANN, "move", who="Whisper").replace("“Whisper”", "")


def test_not_even_the_gm_casts_in_the_other_sides_turn():
    stage = Stage("xcom", "psychic")
    with pytest.raises(Refusal):
        stage.cast(GM, [], 1, force=True, who="Lurker", power="veil", target="Lurker")


def ambush(side="aliens", phase="movement"):
    stage = skirmish(side, phase)
    stage.piece("wall", (10, 20, 12, 1), 4)
    stage.play(GM, "spawn", template="whisperer", place="10 23", hidden=True)
    return stage


def test_a_hidden_alien_moves_in_secret_until_it_is_seen():
    stage = ambush()
    assert stage.card() == ""
    assert stage.play(GM, "move", who="Whisperer ?1", destination="12 23") == ""
    assert "Whisperer" in stage.board(GM)
    assert "Whisperer" not in stage.board()
    assert "Contact! Whisperer 4" in stage.play(GM, "place", model="Whisperer ?1", place="25 21")


def test_a_hidden_psyker_holds_up_no_phase_and_denies_nothing():
    stage = ambush()
    stage.play(GM, "move", who="Grey", destination="Ann")
    assert stage.now_playing == (1, "aliens", "shooting")
    stage = ambush("xcom")
    stage.operative(CAT, "Cat", (6, 12), level=1, powers=["veil"])
    assert "Whisperer" not in stage.play(GM, "end-phase", [6, 6])
    assert "Veil on Ann" in stage.cast(CAT, [4], 1, power="veil", target="Ann")


def test_the_gm_changes_values_kit_and_conditions():
    stage = skirmish(phase="shooting")
    stage.play(GM, "set-value", model="Ann", setting="bs", value=5)
    stage.play(GM, "equip", model="Ann", item="Chaingun")
    stage.play(GM, "equip", model="Ann", item="Fearless")
    stage.play(GM, "set-condition", model="Grey", condition="grounded")
    assert stage.offered(ANN, "shoot")["Grey"][1] == "21″ · 3 × hit 2+, wound 2+, cover 6+"
    assert stage.view.is_fearless(stage["Ann"])
    assert "Raise that first" in stage.refused(GM, "set-value", model="Ann", setting="wounds", value=4)


def test_the_squad_has_a_limit():
    scene = Scene(RULES)
    for _ in range(40):
        scene.play(GM, "join", template="trooper")
    assert scene.refused(GM, "join", template="trooper") == "Operatives: the limit is 40."


@pytest.mark.parametrize(
    ("phase", "typed", "move", "given"),
    [
        ("movement", "move to 12.5 7", "move", {"destination": "12.5x7"}),
        ("movement", "иду к Grey прыжок", "move", {"destination": "Grey", "jump": "1"}),
        ("shooting", "стреляю в Grey из карабина", "shoot", {"target": "Grey", "weapon": "carbine"}),
        ("psychic", "cast dread on grey 3", "cast", {"power": "dread", "target": "Grey", "dice": "3"}),
        (
            "psychic",
            "применяю ужас на Grey 3 куба",
            "cast",
            {"power": "dread", "target": "Grey", "dice": "3"},
        ),
        (
            "psychic",
            "cast dread on grey with 3 dice",
            "cast",
            {"power": "dread", "target": "Grey", "dice": "3"},
        ),
        ("psychic", "пас до конца хода", "pass-turn", {}),
    ],
)
def test_moves_can_be_typed(phase, typed, move, given):
    stage = skirmish(phase=phase)
    stage.operative(ANN, "Ann", (10, 10), level=1, pool=5, powers=["dread"])
    order = read_move(stage.viewer(ANN), typed)
    assert (order.move.name, order.given) == (move, given)


def first_contact(*templates):
    scene = Scene(RULES, "first-contact")
    for user, template in enumerate(templates, ANN):
        scene.play(user, "join", template=template)
    return scene


def test_in_first_contact_both_psykers_can_deny_the_aliens_first_power():
    scene = first_contact("seer", "warden")
    for user in (ANN, BOB):
        scene.play(user, "pass-turn")
    scene.play(GM, "bot-plays", Always(4))
    assert all(scene.viewer(user).inbox() for user in (ANN, BOB))


def test_first_contact_can_be_won_in_a_few_turns():
    scene, dice = first_contact("trooper", "gunner", "warden"), random.Random(1)
    for user in (ANN, BOB, CAT):
        scene.play(user, "orders", setting="absent-order", value="advance")
    while scene.game.mission:
        (scene.bot_turn if scene.campaign.bot_turn.due else scene.deadline)(RandomDice(dice))
    assert scene.game.last_mission.is_won and scene.game.last_mission.rounds <= 8


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_full_squad_deploys_apart_and_the_table_is_painted(scenario):
    scene = Scene(RULES, scenario)
    for _ in range(12):
        scene.play(GM, "join", template="seer")
    view = visible_view(scene.game)
    assert min(view.distance(model, view.others(model)[0]) for model in view.standing) > 0
    assert any(model.hidden for model in scene.game.models.values()) or scenario == "grain-elevator"
    drawing = RULES.picture(view)
    labels = {mark.label for mark in drawing.marks if isinstance(mark, Token) and mark.label.isalnum()}
    assert len(labels) == len(view.standing)
    assert paint(drawing).startswith(b"\x89PNG")


def test_the_starter_content():
    content = Library.built_in()
    kinds = [(t.origin, t.is_vehicle) for t in content.templates.values()]
    assert [kinds.count(kind) for kind in (("xcom", False), ("aliens", False), ("xcom", True))] == [5, 5, 1]
    assert (len(content.powers), len(content.weapons)) == (8, 8)


@pytest.mark.parametrize("step", range(8))
def test_the_buttons_fit(step):
    stage = Stage()
    stage.mission.step = step
    buttons = [move for move in stage.viewer(GM).available_moves() if move.button]
    assert sum(move.by is not By.GM for move in buttons) <= 4
    assert sum(move.by is By.GM for move in buttons) <= 8


def test_the_catalogues_are_whole():
    assert catalogue_faults(RULES) == []
    trees = (
        ast.parse(path.read_text("utf-8")) for path in Path(plugins.psyphase.__file__).parent.rglob("*.py")
    )
    calls = (n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Call))
    firsts = [call.args[0] for call in calls if getattr(call.func, "id", "") == "say"]
    keys = [getattr(key, "value", "") for first in firsts for key in _branches(first)]
    assert [key for key in keys if key and not RULES.catalogue.has(key)] == []


def _branches(node):
    return [*_branches(node.body), *_branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def test_a_co_gm_is_called_for_the_aliens_turn():
    stage = skirmish()
    stage.campaign.table.co_gms[7] = "Deputy"
    for user in (ANN, BOB):
        stage.play(user, "pass-turn")
    assert {Call(GM), Call(7)} <= {e.block for e in stage.records[-1].events if isinstance(e.block, Call)}
