import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.dice import RandomDice, ScriptedDice, parse, roll
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, Refusal
from bot.screens.context import Renderer
from bot.screens.free_dice import rolled


def refusal_of(typed):
    with pytest.raises(Refusal) as caught:
        parse(typed)
    for language in Language:
        assert Translator(core_catalogue(), language)(caught.value.reason)
    return caught.value.reason


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("2к6", "2d6"),
        ("д3", "d3"),
        ("1D6", "d6"),
        (" 2Д6\u00a0+ 1\n", "2d6+1"),
        ("2 d6", "2d6"),
        ("2d6−1", "2d6-1"),
        ("2d6 – 1", "2d6-1"),
        ("2d6—1", "2d6-1"),
        ("2d6 + -1", "2d6-1"),
        ("d%", "d100"),
        ("2d20KH", "2d20kh1"),
        ("4d6 kl 3", "4d6kl3"),
        ("{ к8!, к6! } kh1 - 2", "{d8!,d6!}kh1-2"),
        ("6d6 cs ≥ 4", "6d6cs>=4"),
        ("(d6+1)*2", "(d6+1)×2"),
        ("3к6 х 10", "3d6×10"),
        ("2д6 плюс 1", "2d6+1"),
        ("2к6минус1", "2d6-1"),
        ("2d6 Plus two", "2d6+2"),
        ("2к6 минус один", "2d6-1"),
        ("2d6 times 3", "2d6×3"),
        ("2к6 умножить на 3", "2d6×3"),
        ("1d20 adv", "2d20kh1"),
        ("d20adv+5", "2d20kh1+5"),
        ("adv d20", "2d20kh1"),
        ("2d20 advantage", "2d20kh1"),
        ("1d20+5 (dis)", "2d20kl1+5"),
        ("d4+d20+d6, with disadvantage", "d4+2d20kl1+d6"),
        ("d8! adv", "2d8!kh1"),
        ("к20+3 с преимуществом", "2d20kh1+3"),
        ("к20 помеха", "2d20kl1"),
        ("1d20+5 str +2 bless", "d20+5+2"),
        ("1d20 + 5 str - 2 half cover", "d20+5-2"),
        ("1d20+5 str, +d4 bless", "d20+5+d4"),
        ("1d8[slashing]+2d6[fire]", "d8+2d6"),
        ("2d6 fire + 1d4 cold", "2d6+d4"),
        ("2к6 урон −1", "2d6-1"),
        ("2к6 атака плюс 1", "2d6+1"),
        ("(2d6 fire+1) x2", "(2d6+1)×2"),
        ("{d8! trait, d6! wild}kh", "{d8!,d6!}kh1"),
        ("5d6dl2", "5d6kh3"),
        ("4d6 dl1", "4d6kh3"),
        ("4к6dh", "4d6kl3"),
        ("4d6k3", "4d6kh3"),
        ("4d6pl1", "4d6kh3"),
        ("{d4,d6,d8}dl1", "{d4,d6,d8}kh2"),
        ("4d6, drop the lowest", "4d6kh3"),
        ("5d6 keep highest two + 1", "5d6kh2+1"),
        ("4к6 без меньшего", "4d6kh3"),
        ("4к6 оставить 3 худших", "4d6kl3"),
        ("4dF", "4dF"),
        ("4кФ + 2", "4dF+2"),
        ("5dfdl1", "5dFkh4"),
    ],
)
def test_dice_as_people_type_them_read_as_the_clean_notation(typed, text):
    assert (parse(typed).text, parse(typed).comment) == (text, "")


@pytest.mark.parametrize(
    "comment",
    [
        "для атаки",
        "damage",
        "к атаке",
        "khan",
        "(in cover)",
        "at Sectoid-2",
        "shot #2",
        "🔥",
        "vs 15",
        "at gleaner 2",
        "по сектоиду 3",
        "with the M16",
        "Advent trooper",
        "keep watch",
        "go - quietly",
        "дверь",
    ],
)
def test_words_after_the_dice_are_a_comment(comment):
    assert (parse(f"2d6 {comment}").text, parse(f"2d6 {comment}").comment) == ("2d6", comment)


@pytest.mark.parametrize(
    "typed",
    [
        "2d6 reroll ones",
        "2d6 damage, doubled",
        "2d6 crit",
        "2d20 best",
        "2к20 лучший из двух",
        "d6 exploding",
        "2d6 min 3",
        "2d6 halved",
        "2d6 for bonus 2",
        "4d6 stats drop lowest",
        "2d6[doubled]+1",
        "d20 no adv",
        "d20 to gain advantage",
        "d20 adv dis",
        "d20 double adv",
        "2d6 attack plus luck",
        "4d6 keep 2 highest 3",
        "2к6 пополам",
        "2к6 урон вдвое",
        "2к6 переброс единиц",
        "к20 без преимущества",
        "2к6 прибавить силу",
    ],
)
def test_a_word_that_could_change_the_roll_is_never_a_comment(typed):
    assert refusal_of(typed).key == "dice-rule-word"


@pytest.mark.parametrize(
    ("typed", "text", "comment"),
    [
        ("d20+5 stealth adv", "2d20kh1+5", "stealth"),
        ("к20 атака с помехой", "2d20kl1", "атака"),
        ("d20 adv to hide", "2d20kh1", "to hide"),
        ("d8[cold]+1 ray of frost", "d8+1", "ray of frost"),
        ("d20+1 str +2 bless # no adv", "d20+1+2", "no adv"),
    ],
)
def test_a_comment_stands_beside_words_that_are_read(typed, text, comment):
    assert (parse(typed).text, parse(typed).comment) == (text, comment)


def test_anything_after_a_hash_is_a_comment():
    assert (parse("d6#3 shots, +1 d8").text, parse("d6#3 shots, +1 d8").comment) == ("d6", "3 shots, +1 d8")


@pytest.mark.parametrize(
    ("typed", "before", "rest"),
    [
        ("2d6 3", "2d6", "3"),
        ("1d6 d8", "1d6", "d8"),
        ("2d6+", "2d6+", None),
        ("(2d6", "(2d6", None),
        ("2d6)", "2d6", ")"),
        ("2d6 + x", "2d6 +", "x"),
        ("2d6/2", "2d6", "/2"),
        ("2d6 / 2", "2d6", "/ 2"),
        ("2d6+1,5", "2d6+1", ",5"),
        ("2d6²", "2d6", "²"),
        ("d6!!", "d6!", "!"),
        ("4d6 kh3x", "4d6 kh3", "x"),
        ("6d6 cs", "6d6", "cs"),
        ("6d6 >= 4", "6d6", ">= 4"),
        ("d20+2 d6", "d20+2", "d6"),
        ("2d6 and 1", "2d6", "and 1"),
        ("2к6 и ещё один", "2к6", "и ещё один"),
        ("d20 to hit 5", "d20", "to hit 5"),
        ("к20 на силу 2", "к20", "на силу 2"),
        ("d20 str 3", "d20", "str 3"),
        ("d20 str-1", "d20", "str-1"),
        ("d20 attack +str", "d20", "attack +str"),
        ("d20 attack -str", "d20", "attack -str"),
        ("d20[+2]", "d20", "[+2]"),
        ("d6 then dF", "d6", "then dF"),
        ("4d6 stats kh3", "4d6", "stats kh3"),
        ("4d6 stats dl", "4d6", "stats dl"),
        ("2d6 burst - 3 shots", "2d6 burst", "- 3 shots"),
        ("2d6 plus luck", "2d6 plus", "luck"),
        ("2к6+1 к 3 целям", "2к6+1", "к 3 целям"),
        ("attack 2d6", None, "attack 2d6"),
    ],
)
def test_what_could_be_misread_is_refused_at_its_place(typed, before, rest):
    reason = refusal_of(typed)
    assert (reason.args.get("before"), reason.args.get("rest")) == (before, rest)


@pytest.mark.parametrize(
    ("typed", "key", "limit"),
    [
        ("", "dice-none", None),
        ("5", "dice-none", None),
        ("0d6", "dice-zero", None),
        ("d0", "dice-zero", None),
        ("d1!", "dice-endless-ace", None),
        ("{4d6}kh3", "dice-group-of-one", None),
        ("2d6dl2", "dice-drop-range", None),
        ("4dF!", "dice-fate-ace", None),
        ("2d6 adv", "dice-advantage", None),
        ("d20+d20 adv", "dice-advantage", None),
        pytest.param("d6" + f"+1[{'я' * 70}]" * 3, "dice-comment-too-long", 200, id="long labels"),
        ("2d6kh3", "dice-keep-range", 2),
        ("10000000d6", "dice-too-many", 1000),
        ("1000d6kh999+1000d6kh999", "dice-too-many", 1000),
        ("1000d6kh999kh998", "dice-one-rule", None),
        pytest.param("(" * 600 + "d6", "dice-too-deep", 20, id="open brackets"),
        pytest.param("(" * 600 + "d6" + ")" * 600, "dice-typed-too-long", 200, id="closed brackets"),
        pytest.param("d" + "9" * 900, "dice-number-too-big", 10**6, id="huge die"),
        ("d6*1000000*1000000", "dice-result-too-big", 10**12),
        pytest.param("d6" + "+1" * 100, "dice-too-long", 200, id="long sum"),
        pytest.param("d6" + "*1" * 490, "dice-too-long", 200, id="long product"),
        pytest.param("d6 " + "я" * 201, "dice-comment-too-long", 200, id="long comment"),
    ],
)
def test_a_roll_past_a_limit_is_refused_naming_it(typed, key, limit):
    reason = refusal_of(typed)
    assert (reason.key, reason.args.get("limit")) == (key, limit)


@pytest.mark.parametrize(
    ("typed", "faces", "total", "working"),
    [
        ("2d6+1", [4, 3], 8, "2d6 [4, 3] + 1"),
        ("2d6!", [6, 3, 6, 2], 17, "2d6! [6!+6!+2, 3]"),
        ("4d6kh3", [5, 1, 1, 6], 12, "4d6kh3 [5, 1, (1), 6]"),
        ("2d20kl", [17, 4], 4, "2d20kl1 [(17), 4]"),
        ("{d8!,d6!}kh1-2", [7, 6, 3], 7, "{(d8! [7]), d6! [6!+3]}kh1 − 2"),
        ("3d6cs>=4", [4, 3, 6], 2, "3d6cs>=4 [4✓, 3, 6✓]"),
        ("{d8+1,d6}cs>4", [4, 4], 1, "{d8 [4] + 1✓, d6 [4]}cs>4"),
        ("1d20+5 str +2 bless", [9], 16, "d20 [9] + 5 str + 2 bless"),
        ("1d8[slashing]-2d6[fire]", [8, 1, 2], 5, "d8 [8] slashing − 2d6 [1, 2] fire"),
        ("1d20 adv", [4, 17], 17, "2d20kh1 [(4), 17]"),
        ("5d6dl2", [1, 6, 2, 3, 4], 13, "5d6kh3 [(1), 6, (2), 3, 4]"),
        ("4dF+1", [1, 2, 3, 1], 0, "4dF [−, 0, +, −] + 1"),
        ("1+d6*2", [3], 7, "1 + d6 [3] × 2"),
        ("-(d6+1)*2", [3], -8, "−(d6 [3] + 1) × 2"),
        ("500d6", [2] * 300 + [5] * 200, 1600, "500d6 [2 ×300, 5 ×200]"),
        ("500d500", range(1, 501), 125250, "500d500 [Σ125250]"),
    ],
)
def test_a_roll_shows_its_dice_and_adds_them_up(typed, faces, total, working):
    dice = ScriptedDice(faces)
    result = roll(parse(typed), dice)
    assert (result.total, result.working) == (total, working)
    assert dice.rolled == list(faces)


def test_a_label_is_shown_as_text():
    card = rolled(Renderer(core_catalogue(), Language.EN), "d6[__cold__]+1", "Ann", ScriptedDice([3]))
    assert r"\_\_cold\_\_" in card.text


class EveryByteInTurn(random.Random):
    def __init__(self):
        self.bytes = iter(list(range(256)) * 20)

    def randbytes(self, n):
        return bytes(next(self.bytes) for _ in range(n))


@pytest.mark.parametrize("sides", [1, 2, 6, 20, 100, 129, 255])
def test_evenly_spread_bytes_give_evenly_spread_faces(sides):
    each = 2 * (256 // sides)
    faces = RandomDice(EveryByteInTurn()).pool(each * sides, sides)
    assert Counter(faces) == dict.fromkeys(range(1, sides + 1), each)


def test_default_dice_do_not_follow_the_global_seed():
    def seeded():
        random.seed(1)
        return RandomDice().pool(100)

    assert seeded() != seeded()


PIECES = [*"dк!+-−*x(){},# %0126", "d6", "2d8!", "500d100", "kh", "kl2", "cs>=", "cs<3", "атака", "9" * 7]
PIECES += ["dF", "dl", " adv", " плюс ", "two", " str ", "[fire]", "[", " drop lowest"]


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map(lambda tail: "3d6" + "".join(tail)))
def test_any_input_gives_a_result_or_a_refusal(typed):
    try:
        expression = parse(typed)
    except Refusal:
        refusal_of(typed)
        return
    result = roll(expression, RandomDice(random.Random(0)))
    assert expression.root.low <= result.total <= expression.root.high
    assert len(result.working) <= 900
    assert parse(expression.text).text == expression.text
