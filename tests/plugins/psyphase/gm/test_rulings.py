"""Where the rules are silent: absent players, hidden aliens, doorways and long reach."""

from bot.engine.display.events import Call
from bot.testkit import GM
from plugins.psyphase.state.model import Condition
from tests.plugins.psyphase.stage import ANN, BOB, Always, Stage


def test_standing_orders_spare_a_comrade_under_alien_control():
    stage = Stage("xcom", "shooting", bystanders=False)
    stage.operative(ANN, "Ann", (10, 10))
    bob = stage.operative(BOB, "Bob", (14, 10), conditions={Condition.CONTROLLED: 5}, master="Grey")
    stage.alien("Grey", (10, 30), t=4)
    assert "Ann shoots at Grey" in stage.deadline(Always(4)) and bob.wounds == 3


def test_the_bot_moves_a_hidden_alien_and_tells_only_the_gm():
    stage = Stage("aliens", "movement", bystanders=False)
    stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Grey", (10, 50))
    hidden = stage.alien("Lurker", (60, 10), hidden=True)
    assert "Lurker" not in stage.bot_plays(Always(1))
    assert hidden.at != (60, 10) and "Lurker" in stage.card(GM)


def test_a_monsters_long_reach_holds_its_prey_in_melee():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Beast", (10, 12.5), traits=["monster"])
    stage.mission.melees = [("Beast", "Ann")]
    assert "melee" in stage.why_not(ANN, "move")


def test_a_melee_goes_on_once_mind_control_ends():
    stage = Stage("xcom", "assault")
    ann = stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Grey", (11, 10), conditions={Condition.CONTROLLED: 4}, master="Ann")
    stage.mission.melees = [("Ann", "Grey")]
    assert not stage.view.is_engaged(ann)
    stage.play(GM, "end-phase")
    assert stage.view.is_engaged(ann)


def test_a_door_does_not_shut_on_a_model():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10))
    stage.operative(BOB, "Bob", (11.2, 10.8))
    stage.piece("wall", (10, 10, 3, 0.6), 3, device=True, opens=["A"], open=True)
    assert "Ann is in the way" in stage.refused(BOB, "use", device="A")


def test_a_lever_that_opens_nothing_calls_the_gm():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10))
    stage.play(GM, "add-terrain", kind="lever", place="10 11", across="1", down="1", height="0")
    stage.play(ANN, "use", device="A")
    assert Call(GM) in [event.block for event in stage.records[-1].events]


def test_a_charge_that_only_a_jump_can_make_is_refused_without_one():
    stage = Stage("xcom", "assault")
    stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Grey", (10, 21))
    stage.piece("difficult", (10, 15, 60, 8))
    assert "Tick Jump" in stage.refused(ANN, "charge", target="Grey") and not stage["Ann"].acted


def test_a_ruling_about_a_hidden_alien_is_not_in_the_public_view():
    stage = Stage()
    stage.operative(ANN, "Ann", (10, 10))
    stage.piece("wall", (20, 10, 1, 20), height=9)
    stage.alien("Grey", (40, 10), hidden=True)
    stage.play(GM, "set-concealment", model="Ann", target="Grey", percent=100)
    assert len(stage.mission.measures) == 1 and not stage.view.measures
