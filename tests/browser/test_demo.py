import pytest

from tests.browser.visitor import CHROMIUM, visiting

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="put chromium on the path to test the demo")


def test_a_lone_visitor_plays_against_the_bot_and_types_a_mention():
    with visiting(width=390, height=844) as visitor:
        visitor.sees("The bot is the GM")
        visitor.press("Join", "Assault")
        visitor.say("I dive behind the tractor. @Fireteam attack gleaner 1")
        visitor.sees("Vega attacks Gleaner 1")


def test_a_visitor_joins_attacks_in_two_clicks_and_the_gm_ends_the_mission():
    with visiting("--gm", "me") as visitor:
        assert visitor.page.locator("#viewer-picker option").count() == 5
        visitor.be("Vega")
        visitor.press("Join", "Assault", "Attack", "Gleaner 1")
        visitor.be("Spectator")
        visitor.sees("Vega attacks Gleaner 1")
        assert "Lurker" not in visitor.channel.inner_text()
        visitor.be("GM")
        visitor.press("All moves", "End the mission", "End the mission")
        visitor.sees("Debrief")


def test_a_visitor_sets_a_schedule_and_watches_a_turn_roll_over():
    with visiting("ufo", "--scenario", "groundwork", "--language", "ru", "--gm", "me") as visitor:
        visitor.press("Ширма мастера", "Расписание", "Задать расписание")
        visitor.fill("* * * * *")
        visitor.sees("Глобальный Ход 1/15 завершён", timeout=90_000)
