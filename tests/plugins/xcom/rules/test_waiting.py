"""Open decisions, the GM's questions, and the ends of blocks."""

from fractions import Fraction

import pytest

from bot.engine.dice import ScriptedDice
from bot.engine.display.events import Line
from bot.engine.play.clock import tick
from bot.engine.play.request import Request, check_request
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Refusal
from bot.engine.typed.reading import MoveInput
from bot.testkit import GM
from plugins.xcom.ruleset import RULES
from plugins.xcom.state.fighters import Health, Hurt, Injury, Lasts
from tests.plugins.xcom.arena import ANN, BOB, MISS, Arena, seeded


def wounded(damage=9, bennies=1, drawn="ab.....x"):
    scene = Arena(drawn)
    scene.a.bennies = bennies
    scene.harm("a", damage)
    return scene


def test_an_injury_for_a_day_ends_sooner_if_the_wounds_heal():
    scene = Arena()
    scene.a.wounds = 2
    scene.a.injuries = [Injury(hurt=Hurt.ARM, lasts=Lasts.DAY), Injury(hurt=Hurt.SCAR, lasts=Lasts.FOR_EVER)]
    scene.play(GM, "edit", unit="Ann", value="wounds", number=1)
    assert len(scene.a.injuries) == 2
    scene.play(GM, "edit", unit="Ann", value="wounds", number=0)
    assert [injury.hurt for injury in scene.a.injuries] == [Hurt.SCAR]


def test_an_open_soak_waits_through_one_more_block_and_then_follows_the_standing_order():
    scene = wounded()
    scene.end_block()
    assert scene.asked() == ["Wounded"]
    assert "Ann has not answered" in scene.end_block([4, 1])
    assert (scene.asked(), scene.a.wounds, scene.a.bennies) == ([], 0, 0)


def test_an_open_dying_roll_does_not_wait_for_ever_either():
    scene = Arena("ab.....x")
    scene.order("soaking", "never")
    scene.a.wounds, scene.a.bennies = 3, 1
    scene.harm("a", 9, MISS)
    scene.end_block()
    scene.end_block(MISS)
    assert (scene.asked(), scene.a.health) == ([], Health.DEAD)


def test_a_hit_that_waited_behind_a_soak_gets_its_line():
    scene = wounded()
    scene.harm("a", 13)
    assert "The hit that waited lands on Ann: 2 wounds." in scene.play(ANN, "soak", [4, 1])
    assert scene.a.wounds == 2


def test_a_soak_shows_the_chance_to_cancel_all_and_to_cancel_one():
    scene = wounded(13)
    odds = scene.odds(ANN, "soak")
    assert odds.chance == 1 - Fraction(31, 36) ** 2
    assert scene.read([Line(odds.detail)]).endswith("at least one: 75%")


def test_rerolling_a_soak_shows_the_chance_to_cancel_more():
    scene = wounded(13, bennies=2)
    scene.play(ANN, "soak", MISS)
    assert scene.odds(ANN, "try-again").chance == Fraction(3, 4)


def test_rerolling_a_fatal_roll_shows_the_chance_to_live():
    scene = Arena()
    scene.order("soaking", "never")
    scene.a.wounds, scene.a.bennies = 3, 1
    scene.harm("a", 9, MISS)
    # At −3, a result of 2 takes a 5 on either die.
    assert scene.odds(ANN, "try-again").chance == 1 - Fraction(4, 6) ** 2


def test_rerolling_under_suppression_shows_the_chance_to_escape_the_bullet():
    scene = Arena("a........b")
    scene.b.bennies = 1
    scene.play(ANN, "suppress", [*MISS, 1, 1], square="J1")
    assert scene.odds(BOB, "try-again").chance == Fraction(35, 36)


@pytest.mark.parametrize("move", ["end-block", "end-mission"])
def test_the_gms_button_loses_a_race_with_the_last_end_of_turn(move):
    scene = Arena()
    order = MoveInput(RULES.moves[move], {})
    click = Request(GM, "GM", lambda _: order, stamp=len(scene.records))
    scene.play(ANN, "end-turn")
    with pytest.raises(Refusal, match="moment-passed"):
        check_request(scene.viewer(GM), order, click, scene.now + 60)


def test_a_deadline_that_downs_the_last_present_player_ends_one_block():
    scene = Arena("ab.....x")
    scene.order("absent-order", "hold", BOB)
    scene.campaign.table.players[BOB].away_until = scene.now + 10**6
    scene.end_block()
    scene.a.wounds, scene.a.bennies = 3, 1
    scene.harm("a", 9)
    scene.deadline([*MISS, 6, 2, 1, 1, 1])
    scene.bot_turn(seeded())
    assert (scene.a.health, scene.game.fight.block) == (Health.DOWN, 2)


def test_the_question_to_end_the_mission_comes_first_and_stops_the_clock():
    scene = wounded()
    scene.harm("x", 9)
    first = scene.viewer(GM).inbox()[0]
    assert (first.outcome, first.stops_clock) == ("success", True)


def test_the_question_to_end_the_mission_stays_true_and_single():
    scene = Arena()
    scene.play(GM, "toggle", unit="Ann", switch="down")
    scene.play(GM, "remove", unit=scene.x.id)
    assert [prompt.outcome for prompt in scene.viewer(GM).inbox()] == ["failure"]
    scene.play(GM, "toggle", unit="Ann", switch="able")
    assert [prompt.outcome for prompt in scene.viewer(GM).inbox()] == ["success"]
    scene.play(GM, "spawn", template="grey", square="H1")
    assert scene.asked(GM) == []


def test_the_offer_of_a_snap_shot_goes_with_its_only_target():
    scene = Arena("a+......x")
    scene.x.holds_fire = True
    scene.play(ANN, "door", square="B1")
    assert scene.asked() == ["Contact"]
    scene.play(GM, "remove", unit=scene.x.id)
    assert scene.asked() == []


def test_a_deadline_after_a_victory_ends_the_mission():
    scene = Arena()
    schedule = scene.campaign.table.schedule
    schedule.round_limit = 3600
    scene.harm("x", 9)
    scene.now = schedule.timer.due
    tick(Turn(RULES, scene.campaign, ScriptedDice([]), number=99, now=scene.now, user=None))
    assert (scene.game.mission, scene.game.last_mission.outcome) == (None, "success")
