from tests.bot.kit.missions.fields import ANN, BOB, GM, Psyphase, Ufo

HOLD_OUT = 'main = { kind = "survive", rounds = 5 }\n'
RECOVER = 'main = { kind = "recover", carry = "Case", place = "desk", to = "home" }'
RESCUE = 'main = { kind = "rescue", carry = "Pilot", place = "desk", to = "home" }'


def test_destroy_is_won_when_every_enemy_is_out(field):
    scene = field('main = { kind = "destroy" }')
    first, second = scene.enemies
    scene.kill(first)
    assert scene.outcome is None
    assert "Debrief: Test · Success" in scene.kill(second)


def test_destroying_a_target_leaves_the_rest_alone(field):
    scene = field('main = { kind = "destroy", target = "boss" }')
    scene.kill(scene.boss)
    assert scene.outcome == "success"


def test_a_target_that_escapes_fails_the_mission(field):
    scene = field('main = { kind = "destroy", target = "boss", escape = "exit" }')
    assert "must not reach: Exit" in scene.board()
    assert "The target got away" in scene.put("exit", scene.boss)
    assert scene.outcome == "failure"


def test_destroying_a_place_takes_an_action_there_for_each_count(field):
    scene = field('main = { kind = "destroy", place = "desk", count = 2 }')
    assert "Get closer first: Desk" in scene.refused(ANN, "objective", task="main")
    scene.put("desk", ANN)
    scene.work(ANN, "main")
    assert "▰▱ 1/2" in scene.board()
    assert scene.refused(ANN, "objective", task="main")
    scene.end_round()
    scene.work(ANN, "main")
    assert scene.outcome == "success"


def test_reach_needs_as_many_operatives_as_it_counts(field):
    scene = field('main = { kind = "reach", place = "desk", count = 2 }')
    scene.put("desk", ANN)
    assert scene.outcome is None
    scene.put("desk", BOB)
    assert scene.outcome == "success"


def test_reach_asks_for_no_more_than_the_squad_has(field):
    scene = field('main = { kind = "reach", place = "desk", count = 3 }', squad=1)
    scene.put("desk", ANN)
    assert scene.outcome == "success"


def test_hold_counts_the_rounds_with_an_operative_there_and_no_enemy(field):
    scene = field('main = { kind = "hold", place = "desk", rounds = 2 }')
    scene.end_round()
    scene.put("desk", ANN, scene.boss)
    scene.end_round()
    assert "0/2" in scene.board()
    scene.kill(scene.boss)
    scene.end_round()
    assert "1/2" in scene.board()
    scene.end_round()
    assert scene.outcome == "success"


def test_a_thing_is_picked_up_and_carried_home(field):
    scene = field(RECOVER)
    scene.put("desk", ANN)
    assert "Now bring Case to: Home" in scene.work(ANN, "main")
    assert "carried by Ann" in scene.board()
    scene.put("home", ANN)
    assert scene.outcome == "success"


def test_a_thing_lies_where_its_carrier_fell(field):
    scene = field(RECOVER)
    scene.put("desk", ANN)
    scene.work(ANN, "main")
    scene.put("exit", ANN)
    assert "Dropped: Case" in scene.kill(ANN)
    scene.put("desk", BOB)
    assert "Get closer first: Case" in scene.refused(BOB, "objective", task="main")
    scene.put("exit", BOB)
    scene.work(BOB, "main")
    scene.put("home", BOB)
    assert scene.outcome == "success"


def test_a_person_is_freed_and_led_out(field):
    scene = field(RESCUE)
    scene.put("desk", ANN)
    scene.work(ANN, "main")
    assert "following Ann" in scene.board()
    scene.put("home", ANN)
    assert scene.outcome == "success"


def test_a_person_left_alone_is_lost_after_the_next_round(field):
    scene = field(RESCUE)
    scene.put("desk", ANN)
    scene.work(ANN, "main")
    scene.kill(ANN)
    scene.end_round()
    assert scene.outcome is None
    assert "Nobody came back" in scene.end_round()
    assert scene.outcome == "failure"


def test_an_escorted_person_follows_the_first_operative(field):
    scene = field('main = { kind = "escort", carry = "Doctor", to = "exit" }')
    scene.put("exit", BOB)
    assert scene.outcome is None
    scene.put("exit", ANN)
    assert scene.outcome == "success"


def test_an_allied_unit_is_escorted_and_must_live():
    class WithAlly(Psyphase):
        @staticmethod
        def force(at, is_hidden):
            return Psyphase.force(at, is_hidden) if at else 'template = "trooper", at = [10, 22]'

    arrives, dies = (WithAlly('main = { kind = "escort", target = "boss", to = "exit" }') for _ in range(2))
    arrives.put("exit", arrives.boss)
    dies.kill(dies.boss)
    assert (arrives.outcome, dies.outcome) == ("success", "failure")


def test_a_target_is_captured_once_it_is_weak_and_within_reach(field):
    scene = field('main = { kind = "capture", target = "boss" }')
    task = f"main:{scene.boss}"
    assert "Get closer" in scene.refused(ANN, "objective", task=task)
    scene.put("desk", ANN, scene.boss)
    assert "too strong" in scene.refused(ANN, "objective", task=task)
    scene.weaken(scene.boss)
    assert "is taken alive" in scene.work(ANN, task)
    assert scene.outcome == "success"


def test_killing_a_wanted_target_fails_the_capture(field):
    scene = field('main = { kind = "capture", target = "boss" }')
    assert "no longer alive" in scene.kill(scene.boss)
    assert scene.outcome == "failure"


def test_survive_is_won_as_its_last_round_ends_even_if_it_is_the_missions_last(field):
    scene = field('main = { kind = "survive", rounds = 2 }', rounds=2)
    scene.end_round()
    assert scene.outcome is None
    scene.end_round()
    assert scene.outcome == "success"


def test_extraction_waits_for_the_other_objectives_and_for_everyone(field):
    scene = field('boss = { kind = "destroy", target = "boss" }\nout = { kind = "extract", place = "exit" }')
    scene.put("exit", ANN, BOB)
    assert "once the rest is done" in scene.board()
    scene.put("desk", BOB)
    scene.kill(scene.boss)
    assert scene.outcome is None
    scene.put("exit", BOB)
    assert scene.outcome == "success"


def test_an_objective_fails_when_its_round_has_ended(field):
    scene = field('main = { kind = "reach", place = "desk", by_round = 2 }')
    scene.end_round()
    assert scene.outcome is None
    assert "It is too late" in scene.end_round()


def test_an_optional_objective_fails_without_ending_the_mission(field):
    scene = field(
        HOLD_OUT + 'all = { kind = "survive", optional = true, max_losses = 0 }\n'
        'spare = { kind = "survive", optional = true, protect = "boss" }'
    )
    assert "lost too many" in scene.kill(BOB)
    assert "had to be kept safe" in scene.kill(scene.boss)
    assert scene.outcome is None


def test_a_secret_objective_leaves_no_trace_until_the_squad_comes_to_it(field):
    secret = 'more = { kind = "rescue", carry = "Spy", place = "exit", optional = true, secret = true }'
    plain, scene = field(HOLD_OUT), field(HOLD_OUT + secret)
    assert (scene.card(), scene.board(ANN)) == (plain.card(), plain.board(ANN))
    assert scene.rules.picture(scene.viewer(ANN).view) == plain.rules.picture(plain.viewer(ANN).view)
    assert scene.refused(ANN, "objective", task="more") == plain.refused(ANN, "objective", task="more")
    assert "Spy" in scene.board(GM)
    assert "New objective" in scene.put("exit", ANN)
    assert "Achieved: Rescue: Spy" in scene.work(ANN, "more")


def test_a_secret_objective_that_fails_is_not_in_the_debrief(field):
    secret = 'more = { kind = "reach", name = "Spy", place = "exit", optional = true, secret = true, by_round = 1 }'  # noqa: E501
    scene = field('main = { kind = "reach", place = "desk" }\n' + secret)
    assert "Spy" not in scene.end_round()
    assert "Spy" in scene.card(GM)
    assert "Spy" not in scene.put("desk", ANN)


def test_a_hidden_target_is_not_named_on_the_board(field):
    scene = field('main = { kind = "destroy", target = "boss" }', enemies=['group = "boss", hidden', ""])
    assert scene.board(ANN).splitlines()[0] == "🎯 Destroy the target"


def test_a_hidden_group_is_not_counted_on_the_board(field):
    enemies = ['group = "boss", hidden', 'group = "boss", hidden', ""]
    scene = field('main = { kind = "destroy", target = "boss" }', enemies=enemies)
    assert scene.board(ANN).splitlines()[0] == "🎯 Destroy the target"


def test_in_ufo_a_step_under_fire_takes_a_roll_and_leaves_cover():
    scene = Ufo('main = { kind = "reach", place = "desk" }')
    scene.unit(ANN).stance.cover = 2
    scene.play(ANN, "advance", [6, 6], way="in")
    assert (scene.unit(ANN).stance.steps, scene.unit(ANN).stance.cover) == (1, 0)
    assert "Ann · 1 step in" in scene.board()
    scene.end_round()
    scene.play(ANN, "advance", [1, 2], way="in")
    assert scene.unit(ANN).stance.steps == 1


def test_in_ufo_a_step_with_no_enemy_in_sight_takes_no_roll():
    scene = Ufo('main = { kind = "reach", place = "desk" }', enemies=["hidden"])
    scene.play(ANN, "advance", way="in")
    assert scene.unit(ANN).stance.steps == 1
