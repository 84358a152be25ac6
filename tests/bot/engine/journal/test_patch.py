import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.journal.entry import apply_undo_patch, undo_patch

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
def test_an_undo_patch_gives_the_old_document(old, new):
    assert apply_undo_patch(document(new), undo_patch(document(new), document(old))) == document(old)


def test_an_undo_patch_keeps_the_order_of_keys():
    old = document({"a": 1, "b": 2, "c": 3})
    for new in map(document, [{"a": 1, "c": 3}, {"c": 3, "a": 1, "b": 2}, {"d": 4, "b": 2}]):
        assert apply_undo_patch(new, undo_patch(new, old)) == old


def test_an_undo_patch_holds_only_what_changed():
    old = {str(number): {"health": 6} for number in range(1000)}
    new = old | {"500": {"health": 5}}
    assert json.loads(undo_patch(document(new), document(old))) == [["set", ["game", "500", "health"], 6]]


def test_a_key_that_moves_costs_only_its_own_value():
    old = {str(number): {"health": number} for number in range(1000)}
    new = {key: value for key, value in old.items() if key != "500"} | {"500": old["500"]}
    steps = [["drop", ["game", "500"]], ["put", ["game", "500"], 500, {"health": 500}]]
    assert json.loads(undo_patch(document(new), document(old))) == steps


def test_changes_at_both_ends_of_a_list_leave_its_middle_out():
    old = [{"id": number, "health": 6} for number in range(1000)]
    new = [{"id": -1}, *old[:500], *old[501:-1], {"id": 999, "health": 5}]
    steps = [
        ["set", ["game", 999, "health"], 6],
        ["cut", ["game"], 501, 501, [old[500]]],
        ["cut", ["game"], 0, 1, []],
    ]
    assert json.loads(undo_patch(document(new), document(old))) == steps
