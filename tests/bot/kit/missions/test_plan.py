from pathlib import Path

import pytest

from bot.checking import Unfit, check_file
from tests.bot.kit.missions.fields import Psyphase, Ufo, Xcom

MAIN = 'main = { kind = "destroy" }'


@pytest.fixture
def check(tmp_path):
    def checked(text):
        (tmp_path / "mission.toml").write_text(text, "utf-8")
        try:
            return check_file(tmp_path / "mission.toml")
        except Unfit as unfit:
            return str(unfit)

    return checked


@pytest.mark.parametrize(
    ("objective", "place", "cause"),
    [
        ('kind = "raech", place = "desk"', "kind", "reach"),
        ('kind = "reach"', "place", "is required"),
        ('kind = "reach", place = "dsek"', "place", "desk"),
        ('kind = "reach", place = "desk", rounds = 2', "rounds", "does not take this key"),
        ('kind = "destroy", target = "bos"', "target", "boss"),
        ('kind = "survive", rounds = 7', "rounds", "over after round 6"),
        ('kind = "destroy", secret = true', "secret", "must be optional"),
        ('kind = "destroy", optional = true', "objectives", "At least one objective"),
        ('kind = "escort", target = "boss", to = "exit"', "target", "must be an ally"),
    ],
)
def test_a_bad_objective_is_named_with_its_place_and_cause(check, field, objective, place, cause):
    error = check(field.text(f"main = {{ {objective} }}"))
    assert "missions.test.objectives" in error
    assert place in error
    assert cause in error


@pytest.mark.parametrize(
    ("trigger", "cause"),
    [
        ('when = "round", round = 2', "needs at least one of"),
        ('when = "round", narrate = "Hi"', "is required"),
        ('when = "round", round = 2, add_objective = "mian"', "main"),
        ('when = "door", place = "desk", narrate = "Hi"', "no shut door"),
        ('when = "round", round = 2, terrain = { door = "lava" }', "It must be"),
    ],
)
def test_a_bad_trigger_is_named_with_its_place_and_cause(check, field, trigger, cause):
    error = check(field.text(MAIN, f"{{ {trigger} }}"))
    assert "missions.test.triggers" in error
    assert cause in error


def test_a_target_must_come_against_the_smallest_squad(check, field):
    text = field.text(
        'main = { kind = "destroy", target = "boss" }', enemies=['group = "boss", min_squad = 3']
    )
    assert "min_squad" in check(text)


@pytest.mark.parametrize(
    ("field", "at", "cause"),
    [
        (Ufo, "12", "number of steps"),
        (Xcom, '"Z9"', "off the map"),
        (Xcom, '"here"', "not a square"),
        (Psyphase, "[50, 3]", "36"),
        (Psyphase, '"F7"', "two numbers"),
    ],
)
def test_a_place_must_be_on_the_field(check, field, at, cause):
    error = check(field.text(MAIN).replace(f'"Desk", at = {field.places["desk"]}', f'"Desk", at = {at}'))
    assert "places.desk.at" in error
    assert cause in error


def test_the_manuals_example_is_a_good_file(check):
    manual = (Path(__file__).parents[4] / "docs" / "missions.md").read_text("utf-8")
    assert "The relay" in check(manual.split("```toml")[1].split("```")[0])
