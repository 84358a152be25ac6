"""Content files as people save and type them."""

from enum import StrEnum, auto
from typing import Annotated

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from bot.api import Content, Id, Name, Prose, Refusal
from bot.engine.content.reading import validated
from bot.engine.content.syntax import decoded, parsed
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language


class Grade(StrEnum):
    STRAY = auto()
    POINT_BLANK = auto()


class Gun(Content):
    name: Name
    max_range: Annotated[int, Field(ge=1, le=99)] = 1
    grades: list[Grade] = Field([])
    spare: Id | None = None


class Pack(Content):
    guns: dict[Id, Gun] = Field({})
    story: Prose = ""


CLEAN = '''story = """
One.
Two."""
[guns.long-rifle]
name = "Длинная винтовка"
max_range = 30
grades = ["point_blank"]
spare = "long-rifle"
'''
RIFLE = Gun(name="Длинная винтовка", max_range=30, grades=[Grade.POINT_BLANK], spare="long-rifle")


def read(data):
    return validated(Pack, parsed(decoded(data if isinstance(data, bytes) else data.encode())))


def refusal(data):
    with pytest.raises(Refusal) as raised:
        read(data)
    Translator(core_catalogue(), Language.RU)(raised.value.reason)
    return Translator(core_catalogue(), Language.EN)(raised.value.reason)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" = ", "\xa0=\u2009"),
        f"```toml\n{CLEAN}```",
        CLEAN.replace("\n", "  \n").replace('"Д', '"  Д').replace(" винт", "\xa0винт"),
        CLEAN.replace("guns.long-rifle", 'GUNS."Long Rifle"').replace('"long-rifle"', '" LONG_RIFLE"'),
        CLEAN.replace("max_range", "Max-Range").replace("point_blank", "Point blank"),
        CLEAN.replace("30", '" 30"'),
        CLEAN.replace("30", "30.0"),
        CLEAN.replace("grades", "[Guns.Long-Rifle]\ngrades"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(text):
    assert read(text) == Pack(guns={"long-rifle": RIFLE}, story="One.\nTwo.")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            "max_range",
            "max_rnage",
            "guns.long-rifle: There is no key “max_rnage”. The nearest is “max_range”.",
        ),
        ("point_blank", "strey", "guns.long-rifle.grades[1]: There is no “strey”. The nearest is “stray”."),
        ("30", "100", "guns.long-rifle.max_range: It must be at most 99."),
        ("30", "2.5", "guns.long-rifle.max_range: It must be a whole number."),
        ("30", "true", "guns.long-rifle.max_range: It must be a number"),
        ('["point_blank"]', "3", "guns.long-rifle.grades: It must be a list"),
        ('name = "Длинная винтовка"', "", "guns.long-rifle.name: This is required."),
        ('name = "Длинная винтовка"', 'name.key = "fault"', "guns.long-rifle.name: It must be text"),
        ('"Длинная винтовка"', "«Винтовка»", "Line 5, column 8 is not TOML: “name = «Винтовка»”"),
        ("spare", "Name", "guns.long-rifle.Name: This key is given twice"),
        ("spare", "name", "Line 8, column 20 sets something that is already set"),
        ("guns.long-rifle", 'guns."a|b"', "An id is up to 24 letters, digits and hyphens."),
        ('Two."""', "Two.", "Line 1: the text ends in the middle of a value"),
        ('"long-rifle"\n', "", "Line 8 has no value after its “=”"),
        ("30", "1.000", "guns.long-rifle.max_range: It must be a whole number."),
        ("30", "−1", "guns.long-rifle.max_range: It must be at least 1."),
        ("30", "True", "guns.long-rifle.max_range: It must be a number"),
        ("Длинная ", "A\\B", "a backslash in text must be written twice"),
        ("30", "{ a = 1,\nb = 2 }", "Line 6: curly brackets must close"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, fault):
    assert fault in refusal(CLEAN.replace(old, new, 1))


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (CLEAN.encode("cp1251"), "not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (b"PK\3\4", "An export goes to /campaign import"),
        ("#" * 600_000, "the limit is 512 KB"),
        ("a = " + "[\n" * 5000, "inside one another: the limit is 12"),
        ("a = " + "[" * 20 + "]" * 20, "inside one another: the limit is 12"),
        ("a." * 4000 + "a = 1", "inside one another: the limit is 12"),
        ("a = [" + "1,\n" * 60_000 + "]", "Too many values"),
    ],
    ids=range(8),
)
def test_a_file_past_a_limit_is_refused(data, fault):
    assert fault in refusal(data)


@pytest.mark.parametrize(
    "line",
    [
        "name = “Rifle”",
        "name = Long rifle",
        "name = 2nd rifle",
        'name = "Rifle',
        "name = 'Rifle",
        'name = "The "long" rifle"',
        "grades = [stray]",
        "max range = 3",
        "имя = 3",
        "[guns.винтовка]",
        "[guns.long rifle]",
    ],
)
def test_a_fault_of_quotes_gets_advice_about_quotes(line):
    assert "straight quotes" in refusal(f"{line}\nstory = 'One.'")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("name = ", "no value after"),
        ("name = # later\r", "no value after"),
        ("name =\r", "no value after"),
        ("max_range = 1,5", "a point before any decimals"),
        ("max_range = —1", "EM DASH"),
        ('grades = ["stray" "stray"]', "a comma or a closing bracket"),
        ('grades = ["stray"', "a comma or a closing bracket"),
        ("gun = { a = 1 b = 2 }", "a comma or a closing bracket"),
        ('grades = ["stray",', "a list above it must be closed"),
        ('grades = ["stray",\n[guns.b]', "a list above it must be closed"),
        ('name: "Rifle"', "key = value"),
        ("max_range = 12 m", "key = value"),
        ("[guns.a", "[heading]"),
        ("My own guns", "key = value"),
    ],
)
def test_any_other_fault_of_syntax_gets_its_own_advice(line, advice):
    told = refusal(f"{line}\nstory = 'One.'")
    assert advice in told and "quotes" not in told


def test_a_mistyped_key_or_choice_hides_no_other_fault_and_is_told_once():
    text = CLEAN.replace("name", "nmae").replace("30", "100").replace("point_blank", "strey") + "[guns.b]"
    assert refusal(text).splitlines() == [
        "guns.long-rifle: There is no key “nmae”. The nearest is “name”.",
        "guns.long-rifle.grades[1]: There is no “strey”. The nearest is “stray”.",
        "guns.long-rifle.max_range: It must be at most 99.",
        "guns.b.name: This is required.",
    ]


def test_prose_is_left_as_it_was_written():
    prose = "True – " + "No. " * 13 + "So]\n" + "No. " * 13 + "[x]\n```"
    assert read(f'story = """\n{prose}"""').story == prose


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text('[]{}=".,\n 1aя-', max_size=4))
def test_any_slip_gives_a_result_or_a_refusal(at, cut, typed):
    try:
        assert isinstance(read(CLEAN[:at] + typed + CLEAN[at + cut :]), Pack)
    except Refusal as refused:
        assert Translator(core_catalogue(), Language.RU)(refused.reason)
