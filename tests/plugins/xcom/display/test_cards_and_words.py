"""What cards say, in both languages, and what people can type and draw."""

import re
from pathlib import Path

import pytest

from bot.engine.text.labels import Language, Refusal
from bot.engine.typed.reading import read_move
from bot.testkit import GM, Scene
from plugins import xcom
from plugins.xcom.ruleset import RULES
from tests.plugins.xcom.arena import ANN, Arena

CORNER = "a...... ####.## ####.## ####x##"


def test_a_moves_title_names_where_it_stopped():
    scene = Arena(CORNER)
    scene.x.holds_fire = True
    assert scene.play(ANN, "move", square="G1").lstrip().startswith("Ann moves: A1 → E1")
    assert "Ann moves: E1 → G1" in scene.play(ANN, "press-on")


def test_a_move_that_gets_no_further_than_opening_a_door_says_so():
    scene = Arena("a+......x")
    scene.x.holds_fire = True
    assert scene.play(ANN, "move", square="D1").lstrip().startswith("Ann stays on A1")


def test_a_damage_line_says_who_was_hit():
    scene = Arena()
    assert "Damage to Grey 1" in scene.shoot([4, 1, 1, 1])
    assert "Урон получает Grey 1" in scene.card(language=Language.RU)


GENDERED = re.compile(
    r"\b(?:она?|его|её|ему|ей|сама?|готова?|должен|должна|жива?|мёртв|мертва"
    r"|\w+[аеёиоуыя]л(?:а|ся|ась)?|\w+(?:[её]н|ан|бит|жат|крыт)а?|\w+(?:ённ|енн|анн)(?:ый|ая))\b"
)
"""Pronouns, verbs in the past tense, and participles."""
ABOUT_SOMEONE = re.compile(
    r"\$name\b|\$target\b|^(?:health|stance|verdict|hurt|shaken|watch|prepared|aiming)"
)
ABOUT_THINGS = {
    "выстрел",
    "провал",
    "сила",
    "сначала",
    "завершён",
    "нужен",
    "потрачена",
    "убрана",
    "подсветил",
    "заготовленный",
    "заготовленная",
}
"""Nouns and adverbs that look the same, and words that agree with a thing, such as "ход", or with "никто"."""


def gendered(text):
    """Apart from the forms for a character whose player has chosen a gender."""
    assumed = re.sub(r"\[(feminine|masculine)\].*", "", text.lower())
    return set(GENDERED.findall(assumed)) - ABOUT_THINGS


def test_the_scan_finds_gendered_forms():
    assert gendered("Она ранена, он убит. Вега упала, Грач поднялся и готов") == {
        *("она", "ранена", "он", "убит", "упала", "поднялся", "готов")
    }


def test_russian_gives_nobody_a_gender():
    files = Path(xcom.__file__).parent.glob("locales/ru/*.ftl")
    messages = [message for file in files for message in re.split(r"\n(?=\S)", file.read_text("utf-8"))]
    about_someone = list(filter(ABOUT_SOMEONE.search, messages))
    assert len(about_someone) > 100
    assert {message: gendered(message) for message in about_someone if gendered(message)} == {}


def typed(scene, text):
    order = read_move(scene.viewer(ANN), text)
    return scene.draft(ANN, order.move.name, **order.given)


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("attack nearest", "y"),
        ("атакую ближайшего", "y"),
        ("attack 1", "x"),
        ("стреляю 2", "y"),
        ("aim nearest", "y"),
    ],
)
def test_a_target_is_typed_by_number_or_as_the_nearest(text, sign):
    scene = Arena("a.......x ....y....")
    assert typed(scene, text).values["target"] == scene.ids[sign]


@pytest.mark.parametrize(
    ("text", "square"),
    [
        ("move to cover", "C2"),
        ("take cover", "C2"),
        ("занимаю укрытие", "C2"),
        ("иду в укрытие", "C2"),
        ("move closer", "G1"),
        ("иду вперёд", "G1"),
    ],
)
def test_a_square_is_typed_by_what_it_is_for(text, square):
    assert typed(Arena("a..........x ...4........"), text).values["square"] == square


def test_cover_never_means_a_square_that_the_enemy_flanks():
    with pytest.raises(Refusal):
        typed(Arena("4a.........x"), "move to cover")


def test_help_is_no_moves_word():
    keys = (f"move-{name}.words" for name in RULES.moves)
    words = {word for key in keys if RULES.catalogue.has(key) for word in RULES.catalogue.words(key)}
    assert "attack" in words
    assert not words & {"help", "помощь", "справка"}


def upload_map(drawn):
    scene = Scene(RULES)
    scene.upload(f'[missions.m]\nname = "M"\nmap = """\n{drawn}\n"""')
    scene.play(GM, "start-mission", scenario="m")
    return scene.game.fight.rows


@pytest.mark.parametrize("drawn", ["#@ .#\n#. .#", "#@\t.#\n#.\t.#", "#@\xa0.#\n#.\xa0.#"])
def test_a_space_that_may_stand_for_a_square_is_refused(drawn):
    assert "Row 1 of the map has a space" in Scene(RULES).refused(GM, "draw-mission", name="M", map=drawn)
    with pytest.raises(Refusal, match="map-spaces"):
        upload_map(drawn)


@pytest.mark.parametrize("drawn", ["# @ . #\n# . . #", "  #@.#  \n  #..#"])
def test_a_map_may_be_indented_or_spaced_out_evenly(drawn):
    assert upload_map(drawn) == ("#..#", "#..#")


def test_a_stored_mission_with_spaces_still_starts():
    scene = Scene(RULES)
    scene.game.own["missions/m"] = '{"missions":{"m":{"name":"M","map":"#@ .#\\n#. .#"}}}'
    scene.play(GM, "start-mission", scenario="m")
    assert scene.game.fight.rows == ("#..#", "#..#")


@pytest.mark.parametrize(("move", "given"), [("move", {"square": "B1"}), ("door", {"square": "A2"})])
def test_a_look_round_a_corner_cannot_be_undone_even_if_it_shows_nobody(move, given):
    scene = Arena("a.#x +.#. ..#.")
    scene.play(ANN, move, **given)
    assert scene.records[-1].sealed


def test_nor_can_a_landing_among_walls():
    scene = Arena("a.#x")
    scene.play(5, "join", template="plain", name="Dan")
    assert scene.records[-1].sealed
