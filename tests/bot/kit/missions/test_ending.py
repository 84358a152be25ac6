import pytest

from tests.bot.kit.missions.fields import ANN, BOB, CAT, GM, Psyphase, Ufo, Xcom

REACH = 'main = { kind = "reach", place = "desk" }\n'
DESTROY = 'main = { kind = "destroy" }'
EXTRA = 'extra = { kind = "reach", place = "exit", optional = true }'


def test_hiding_until_the_last_round_ends_loses(field):
    scene = field(REACH, rounds=2)
    assert "Rounds left: 2" in scene.board()
    assert "This is the last round" in scene.end_round()
    assert "Time has run out · 2 rounds" in scene.end_round()
    assert scene.outcome == "failure"


def test_a_squad_with_nobody_left_has_failed(field):
    scene = field(REACH)
    assert "No operative is able to fight" in scene.kill(ANN, BOB)
    assert scene.outcome == "failure"


def test_most_of_the_squad_can_withdraw_as_the_round_ends(field):
    scene = field(REACH, squad=3)
    assert "Calls still needed: 1" in scene.play(ANN, "withdraw")
    scene.end_round()
    assert "Calling for a withdrawal: Ann" in scene.board()
    scene.play(CAT, "withdraw")
    assert scene.outcome is None
    scene.end_round()
    assert scene.outcome == "withdrawal"


def test_a_call_to_withdraw_can_be_taken_back(field):
    scene = field(REACH, squad=1)
    scene.play(ANN, "withdraw")
    scene.play(ANN, "withdraw")
    scene.end_round()
    assert scene.outcome is None


def test_the_last_hidden_enemy_of_four_flees(field):
    scene = field(DESTROY, enemies=["", "", "", "hidden"])
    scene.kill(*scene.enemies[:3])
    assert "flees the field" in scene.end_round()
    assert scene.outcome == "success"


def test_a_hidden_target_does_not_flee_but_is_located_after_two_quiet_rounds(field):
    scene = field(
        'main = { kind = "destroy", target = "boss" }', enemies=["", "", "", 'group = "boss", hidden']
    )
    scene.kill(*scene.enemies[:3])
    assert "located" not in scene.end_round()
    assert "located" in scene.end_round()
    assert not scene.active[scene.boss].hidden


def test_a_squad_that_has_cleared_the_field_is_spared_the_walk(field):
    scene = field('main = { kind = "recover", carry = "Case", place = "desk", to = "home" }')
    scene.kill(*scene.enemies)
    assert scene.outcome == "success"


def test_the_debrief_lists_each_objective(field):
    card = field(REACH + EXTRA).put("desk", ANN)
    assert "🏆 The job is done · 1 round\n✅ Reach: Desk\n❌ Reach: Exit" in card


def _ended(field, *places):
    scene = field(REACH + EXTRA, rounds=1)
    if field is Psyphase:
        scene.unit(ANN).stats["w"], scene.unit(ANN).wounds = 5, 1
    for place in places:
        scene.put(place, ANN)
    if scene.outcome is None:
        scene.end_round()
    return scene


@pytest.mark.parametrize(
    ("field", "reward", "expected"),
    [
        (Ufo, lambda scene: scene.unit(ANN).xp, (0, 0, 1, 1)),
        (Ufo, lambda scene: scene.game.base.ledger.totals.get("missions", 0), (0, 0, 0, 5)),
        # 3 for surviving, 2 for no losses and 1 for a benny left.
        (Xcom, lambda scene: scene.unit(ANN).xp, (6, 6, 6, 8)),
        (Psyphase, lambda scene: scene.unit(ANN).wounds, (1, 1, 2, 3)),
    ],
)
def test_rewards_follow_the_result(field, reward, expected):
    lost, lost_with_extra, won, won_with_extra = (), ("exit",), ("desk",), ("exit", "desk")
    ends = (_ended(field, *places) for places in (lost, lost_with_extra, won, won_with_extra))
    assert tuple(map(reward, ends)) == expected


def test_the_gm_can_change_the_result_and_its_rewards(field):
    changed, lost = field(REACH), field(REACH)
    changed.put("desk", ANN)
    changed.play(GM, "change-outcome", outcome="failure")
    lost.play(GM, "end-mission", outcome="failure")
    assert changed.outcome == "failure"
    assert changed.board() == lost.board()


def test_the_gm_can_reopen_a_mission_and_is_asked_before_it_ends_again(field):
    scene = field(REACH, rounds=1)
    scene.end_round()
    scene.play(GM, "resume-mission")
    assert "Rounds left: 5" in scene.board()
    scene.put("desk", ANN)
    assert scene.outcome is None
    scene.deadline()
    assert scene.outcome == "success"


def test_the_gm_can_rule_on_an_objective_and_on_the_time(field):
    scene = field(REACH)
    scene.play(GM, "set-rounds-left", count=2)
    assert "Rounds left: 2" in scene.board()
    scene.play(GM, "set-objective", objective="main", state="done")
    assert scene.outcome == "success"


SCALED = ["", *(f"min_squad = {size}" for size in range(2, 7))]


@pytest.mark.parametrize("squad", range(1, 7))
def test_forces_scale_with_the_squad(field, squad):
    assert len(field(DESTROY, enemies=SCALED, squad=squad).enemies) == squad


@pytest.mark.parametrize(("difficulty", "count"), [("easy", 2), ("normal", 3), ("hard", 5)])
def test_forces_scale_with_the_difficulty(field, difficulty, count):
    enemies = [*SCALED, 'min_difficulty = "hard"']
    assert len(field(DESTROY, enemies=enemies, squad=3, difficulty=difficulty).enemies) == count


@pytest.mark.parametrize("field", [Xcom, Psyphase])
def test_an_operative_who_joins_late_brings_more_enemies(field):
    scene = field(DESTROY, enemies=SCALED, squad=1)
    scene.join(1)
    assert len(scene.enemies) == 2
