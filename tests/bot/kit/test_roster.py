import pytest

from bot.api import mark_for


@pytest.mark.parametrize(
    ("name", "taken", "mark"),
    [
        ("vega", [], "V"),
        ("Viktor", ["V"], "Vi"),
        ("V", ["V"], "V2"),
        ("🦔", [], "A"),
        # These would look like Bob's token, and like the third alien's.
        ("Вега", ["B"], "Ве"),
        ("Зоя", [], "Зо"),
    ],
)
def test_a_token_has_a_label_that_looks_like_no_other(name, taken, mark):
    assert mark_for(name, taken) == mark
