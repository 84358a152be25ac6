"""The Russian catalogue follows the gender that a player has chosen, and otherwise assumes none."""

import re

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.engine.text.catalogue import resources
from bot.engine.text.labels import Language
from plugins.ufo.ruleset import RULES
from tests.plugins.ufo.scenes import VEGA

MASCULINE = re.compile(
    r"\b(?:\w*[аеёиоуыя]л(?:ся)?|\w*(?:мог|гиб|мер|лёг|нёс)|спас|сам|готов|должен|мёртв|жив|здоров"
    r"|\w+(?:ан|ен|ён|ат|ыт|бит|нят)|\w+вш(?:ий|его|ему)|ранен(?:ый|ого|ому)|беспокойный|уязвимый)\b",
    re.IGNORECASE,
)
# Nouns, and verbs in the present tense.
LOOK_ALIKES = re.compile(
    r"автомат|брёвен|гул|звучат|землемер|лежат|караул|например|обронят|опыт|орган|отдел|перемен|персонал|предложат|провал|сил|узел|шпал"
)
# These agree with a thing, or with the name of a post.
ABOUT_THINGS = re.compile(
    "уход уже был|возвращён встроенный|возможен (только|лишь)|окоп готов|ход должен"
    "|срок должен|(где|который) доступен|уже известен и будет забыт|завершён|вопрос закрыт"
    "|(ход уже|идентификатор) занят|отряд мог|нужен|фермера оборвался|идёт и оплачен|дух сломлен"
    "|опыт уже сожжён|исход которой ясен"
)


class Words(Visitor):
    def __init__(self):
        self.text = []

    def visit_TextElement(self, node: ast.TextElement):
        self.text.append(node.value)

    def visit_Variant(self, node: ast.Variant):
        if getattr(node.key, "name", "") != "masculine":
            self.generic_visit(node)


def test_the_search_finds_masculine_forms():
    forms = ["упал", "вернулся", "смог", "погиб", "Ранен", "Прижат", "оглушён", "Дрогнувший", "Беспокойный"]
    assert MASCULINE.findall(" ".join([*forms, "падает", "ранение"])) == forms


def test_no_message_has_a_masculine_form_for_a_person():
    words = Words()
    for resource in resources(RULES.package, Language.RU):
        words.visit(resource)
    found = MASCULINE.findall(ABOUT_THINGS.sub("", " ".join(words.text).lower()))
    assert [word for word in found if not LOOK_ALIKES.fullmatch(word)] == []


def test_a_damage_line_says_who_was_hit(field):
    field.hurt("Vega", [4, 4])
    assert "Vega под ударом · Прямой урон: 4, 4 → Здоровье −2" in field.card(language=Language.RU)


@pytest.mark.parametrize(
    ("gender", "verb"), [("feminine", "погибла"), ("masculine", "погиб"), ("neutral", "погибает")]
)
def test_a_card_follows_the_characters_grammatical_gender(field, gender, verb):
    field.play(VEGA, "set-gender", gender=gender)
    field.fell("Vega")
    while not field.vega.dead:
        field.rounds()
    assert f"Vega {verb}." in field.card(language=Language.RU)
