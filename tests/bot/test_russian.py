"""The bot does not know anyone's gender, so its own Russian messages must not assume one."""

import re
from importlib.resources import files

import pytest

PERSON = r"(?:\{ \$(?:name|player|manager|gm) \}|\b(?:вы|мастер|сомастер|организатор|администратор|игрок)\b)"
MASCULINE = r"\b(?:\w*[аеёиоуыя]л(?:ся)?|\w*(?:мог|гиб|мер|нёс)|сам|готов|должен|\w+(?:ан|ен|ён|ыт|нят))\b"
NOUNS = r"\b(?:канал|журнал|предел|стол|правил|например|результат|номер)\b"


def has_gendered_person(line):
    """Whether a masculine form follows a person in one clause. A name in quotation marks is a thing's."""
    text = re.sub(rf"«[^»]*»|{NOUNS}", "", line.partition("=")[2].lower())
    return bool(re.search(rf"{PERSON}[^.,:;—]*{MASCULINE}", text))


@pytest.mark.parametrize("text", ["{ $name } вернулся", "Мастер давно не делал ходов", "{ $player } удалён"])
def test_the_search_finds_masculine_forms(text):
    assert has_gendered_person(f"key = {text}")


def test_no_message_gives_a_person_a_masculine_form():
    catalogues = (files("bot") / "locales" / "ru").iterdir()
    lines = [line for path in catalogues for line in path.read_text("utf-8").splitlines()]
    assert list(filter(has_gendered_person, lines)) == []
