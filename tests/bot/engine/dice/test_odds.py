import operator
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from bot.engine.dice import Distribution, chance, parse, summary
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, Refusal


def ace(sides):
    """Deep enough that no threshold asked for here can tell it from an endless one."""
    return d(sides).explode(depth=80 // sides)


def expected(die, threshold):
    return die.probability(">=", threshold)


FATE = icepool.Die([-1, 0, 1])
ORACLES = {
    "2d6+1": lambda: 2 @ d(6) + 1,
    "7d1+3d2": lambda: 7 + 3 @ d(2),
    "12d6-9d8": lambda: 12 @ d(6) - 9 @ d(8),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "9d10kl4": lambda: d(10).lowest(9, 4),
    "2d20kl1": lambda: d(20).lowest(2, 1),
    "d8!": lambda: ace(8),
    "3d2!": lambda: 3 @ ace(2),
    "3d6!-d10": lambda: 3 @ ace(6) - d(10),
    "10-2d4!": lambda: 10 - 2 @ ace(4),
    "4d6!kh2": lambda: ace(6).highest(4, 2),
    "3d4!kl2": lambda: ace(4).lowest(3, 2),
    "{d8!,d6!}kh1-2": lambda: icepool.highest(ace(8), ace(6)) - 2,
    "{d8!,d8!-3,d6}kh2": lambda: icepool.highest(ace(8), ace(8) - 3, d(6), keep=2),
    "{d4,2d6,5,d8}kl3": lambda: icepool.lowest(d(4), 2 @ d(6), icepool.Die([5]), d(8), keep=3),
    "6d6cs>=4": lambda: 6 @ d(6).map(lambda face: int(face >= 4)),
    "5d6!cs=8": lambda: 5 @ ace(6).map(lambda face: int(face == 8)),
    "{d8!,d6+1}cs<4": lambda: ace(8).map(lambda v: int(v < 4)) + d(6).map(lambda v: int(v + 1 < 4)),
    "(d6-3)*d4!": lambda: (d(6) - 3) * ace(4),
    "2*d6!+d4*10": lambda: 2 * ace(6) + d(4) * 10,
    "2*d6!+d8!": lambda: 2 * ace(6) + ace(8),
    "{d6!,d4}kl1-d8!": lambda: icepool.lowest(ace(6), d(4)) - ace(8),
    "0*d6!+d4": lambda: d(4),
    "2д6 плюс 1": lambda: 2 @ d(6) + 1,
    "1d20 adv": lambda: d(20).highest(2, 1),
    "к20+2 с помехой": lambda: d(20).lowest(2, 1) + 2,
    "1d20+5 str +2 bless": lambda: d(20) + 7,
    "1d8[slashing]+2d6[fire]": lambda: d(8) + 2 @ d(6),
    "5d6dl2": lambda: d(6).pool(5)[2:].sum(),
    "5d6dh2": lambda: d(6).pool(5)[:-2].sum(),
    "4dF": lambda: 4 @ FATE,
    "5dFkh3+d6!": lambda: FATE.highest(5, 3) + ace(6),
    "5dFkl2*d4": lambda: FATE.lowest(5, 2) * d(4),
    "6dFcs>0": lambda: 6 @ FATE.map(lambda face: int(face > 0)),
}


@pytest.mark.parametrize("text", ORACLES)
def test_odds_agree_with_icepool(text):
    expression, die = parse(text), ORACLES[text]()
    for threshold in range(-25, 45):
        assert chance(expression, threshold) == expected(die, threshold), threshold
    rows = summary(expression)
    assert 1 <= len(rows) <= 12
    assert rows == [(threshold, expected(die, threshold)) for threshold, _ in rows]


def joined(left, sign, right):
    apply = {"+": operator.add, "-": operator.sub, "*": operator.mul}[sign]
    return f"({left[0]}{sign}{right[0]})", apply(left[1], right[1])


def grouped(members, highest, keep):
    pick = icepool.highest if highest else icepool.lowest
    text = f"{{{','.join(text for text, _ in members)}}}k{'h' if highest else 'l'}{keep}"
    return text, pick(*(die for _, die in members), keep=keep)


ROLLS = st.recursive(
    st.sampled_from(
        [
            ("d4", d(4)),
            ("2d3", 2 @ d(3)),
            ("(d1+1)", d(1) + 1),
            ("3d3kl2", d(3).lowest(3, 2)),
            ("d6!", ace(6)),
            ("2dF", 2 @ FATE),
        ]
    ),
    lambda inner: (
        st.builds(joined, inner, st.sampled_from("+-*"), inner)
        | st.builds(grouped, st.lists(inner, min_size=2, max_size=3), st.booleans(), st.integers(1, 2))
    ),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(ROLLS, st.integers(-10, 20))
def test_odds_of_any_combination_agree_with_icepool(rolled, threshold):
    text, die = rolled
    try:
        assert chance(parse(text), threshold) == expected(die, threshold)
    except Refusal as refusal:
        assert refusal.reason.key == "dice-odds-unbounded"
        assert "!" in text and "-" in text


def test_a_far_target_takes_a_run_of_aces():
    assert chance(parse("d6!"), 6 * 100 + 4) == Fraction(1, 6) ** 100 * Fraction(1, 2)


def test_the_largest_pool_has_odds_that_can_be_printed():
    assert str(chance(parse("1000d6"), 6000)) == f"1/{6**1000}"


def test_a_short_range_is_summed_up_in_full():
    assert summary(parse("d2*10")) == [(10, 1), (20, Fraction(1, 2))]


@pytest.mark.parametrize(
    "text", ["500d6", "d100", "d4!", "20d2!", "10d10!kh3", "-d6!", "d6!*d6!", "d1000*1000"]
)
def test_a_summary_spans_the_likely_rolls(text):
    rows = summary(parse(text))
    assert 5 <= len(rows) <= 12
    assert rows[0][1] > 0.8 and rows[-1][1] < 0.2


@pytest.mark.parametrize(
    ("text", "threshold", "key"),
    [
        ("1000d100kh999", 50_000, "dice-odds-too-hard"),
        ("d1000000*d1000000", 5, "dice-odds-too-hard"),
        ("d6!", 100_000, "dice-odds-too-fine"),
        pytest.param("d6!", 10**400, "dice-odds-too-fine", id="huge target"),
        ("d8!-d6!", 1, "dice-odds-unbounded"),
    ],
)
def test_odds_out_of_reach_are_refused_with_the_cause(text, threshold, key):
    with pytest.raises(Refusal) as caught:
        chance(parse(text), threshold)
    assert caught.value.reason.key == key
    assert all(Translator(core_catalogue(), language)(caught.value.reason) for language in Language)


def test_a_ceiling_stands_for_everything_above_it():
    quarter = Fraction(1, 4)
    assert Distribution.acing(4, ceiling=6).chances() == {
        **dict.fromkeys([1, 2, 3], quarter),
        5: quarter * quarter,
        6: quarter * 3 * quarter,
    }


def test_an_empty_pool_comes_to_nothing():
    assert Distribution.pool(0).chances() == {0: 1}
    assert Distribution.pool(1).successes(0, lambda face: face > 3).chances() == {0: 1}


def test_distributions_combine_as_independent_rolls():
    die = Distribution.pool(1)
    assert (die - die).chance(lambda margin: margin == 0) == Fraction(1, 6)
    assert (die + die + 1).mean() == 8
    assert die.map(lambda face: face // 2).at_least(2) == Fraction(1, 2)
