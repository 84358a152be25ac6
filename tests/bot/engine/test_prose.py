"""Prose keeps bold, italics and spoilers, and a catalogue can ask for a name's gender."""

import pytest

from bot.engine.display.prose import styled
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Gender, Language, numbered, say
from bot.screens.context import quote
from bot.screens.screen import pages


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**a ||b *c*|| d** _e_", "**a ||b *c*|| d** *e*"),
        ("«**Стой!**» — *тихо*.\n\n||Он\nздесь||", "«**Стой!**» — *тихо*.\n\n||Он\nздесь||"),
        ("[a](https://example.com) <@1> @everyone", r"\[a](https\://example.com) \<@1> \@everyone"),
        ("# a\n> b\n-# c `d` ~~e~~ __f__", "\\# a\n\\> b\n\\-# c \\`d\\` \\~\\~e\\~\\~ \\_\\_f\\_\\_"),
        ("**open ||ends 2 * 3 snake_case", r"\*\*open \|\|ends 2 \* 3 snake\_case"),
        (r"\*a\* ||b \|| c||", r"\*a\* ||b \|\| c||"),
    ],
)
def test_only_the_three_styles_are_live(typed, shown):
    assert styled(typed, quote) == shown


def test_a_spoiler_that_crosses_pages_is_hidden_on_each():
    assert pages(["a ||bbbb cccc dddd|| e"], 12) == ["a ||bbbb||", "|| cccc||", "|| dddd|| e"]


@pytest.mark.parametrize(
    ("genders", "shown"),
    [
        ([], "Дата гибели"),
        ([("Ёж 2", Gender.MASCULINE)], "Погиб"),
        ([(numbered("Ёж", 2), Gender.FEMININE), ("Рук", Gender.MASCULINE)], "Погибла"),
        ([("Ёж 2", Gender.FEMININE), ("Ёж 2", Gender.NEUTRAL)], "Дата гибели"),
    ],
)
def test_russian_follows_a_names_gender_and_is_neutral_without_one(genders, shown):
    translate = Translator(core_catalogue(), Language.RU, genders=genders)
    assert translate(say("chronicle-fell", name=numbered("Ёж", 2), date="1 мая")).startswith(shown)
