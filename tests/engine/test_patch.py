import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.entry import go_back, way_back

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["x", "ё"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


def document(value):
    return json.dumps({"game": value}, separators=(",", ":"), ensure_ascii=False)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(VALUES, VALUES)
def test_the_way_back_gives_the_old_document(old, new):
    assert go_back(document(new), way_back(document(new), document(old))) == document(old)


def test_the_way_back_keeps_the_order_of_keys():
    old = document({"a": 1, "b": 2, "c": 3})
    for new in map(document, [{"a": 1, "c": 3}, {"c": 3, "a": 1, "b": 2}, {"d": 4, "b": 2}]):
        assert go_back(new, way_back(new, old)) == old


def test_the_way_back_holds_only_what_changed():
    old = {str(number): {"health": 6} for number in range(1000)}
    new = old | {"500": {"health": 5}}
    assert json.loads(way_back(document(new), document(old))) == [["set", ["game", "500", "health"], 6]]
