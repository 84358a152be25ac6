import pytest
from typer.testing import CliRunner

from bot.cli import app


def fireteam(*words):
    result = CliRunner().invoke(app, words)
    return result.exit_code, result.output.strip()


def test_roll_takes_its_expression_in_one_word_or_several():
    assert fireteam("roll", "2к1+1") == fireteam("roll", "2d1", "+", "1") == (0, "2d1 [1, 1] + 1 = 3")
    assert fireteam("roll", "2d1", "-5", "luck") == (0, "2d1 [1, 1] − 5 = -3 luck")


@pytest.mark.parametrize(
    ("expression", "total", "answer"),
    [("2d6", "7", "7/12 = 58.33%"), ("d6", "1", "1 = 100.00%"), ("7d6", "42", "1/279936 = <0.01%")],
)
def test_odds_prints_the_exact_fraction_and_the_percentage(expression, total, answer):
    assert fireteam("odds", expression, "--at-least", total) == (0, f"{expression} >= {total}: {answer}")


def test_a_bad_roll_fails_with_its_cause():
    code, output = fireteam("roll", "d1!")
    assert code == 1 and "ace for ever" in output
