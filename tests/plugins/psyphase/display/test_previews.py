"""What a player is shown before a move, and what its card says afterwards."""

import re

import pytest
from fluent.syntax import FluentSerializer
from fluent.syntax.ast import Message

from bot.engine.display.events import Line
from bot.engine.moves.confirming import needs_confirming
from bot.engine.text.catalogue import resources
from bot.engine.text.labels import Language
from bot.testkit import GM
from plugins.psyphase.content.library import PACKAGE
from plugins.psyphase.state.model import Condition
from plugins.psyphase.state.sequence import NEVER
from tests.plugins.psyphase.stage import ANN, BOB, Stage


def squad(phase="movement", **ann):
    stage = Stage("xcom", phase)
    stage.operative(ANN, "Ann", (10, 10), **ann)
    stage.alien("Grey", (25, 10))
    return stage


def warning(stage, draft):
    assert needs_confirming(draft)
    return stage.read([Line(draft.move.odds(draft.ask).warning)])


@pytest.mark.parametrize(
    ("flankers", "promise"), [([], "cover 4+"), ([(14, 30), (14, 1)], "no cover from 2 of 3")]
)
def test_a_spot_is_called_cover_only_if_it_is_cover_from_every_enemy_in_view(flankers, promise):
    stage = squad()
    stage["Grey"].at = (19, 10)
    del stage.game.models["Lurker"]
    stage.piece("difficult", (15, 10, 0.5, 2), 0.8, cover=4)
    for at in flankers:
        stage.alien(f"Flanker {at[1]}", at)
    assert promise in stage.offered(ANN, "move")["A"][1]


def test_a_spot_is_not_called_out_of_sight_while_a_further_enemy_sees_it():
    stage = squad()
    stage.piece("wall", (15, 10, 0.5, 2), 3)
    stage["Lurker"].at = (10, 40)
    assert "no cover from 1 of 2" in stage.offered(ANN, "move")["A"][1]


@pytest.mark.parametrize(
    ("phase", "move", "dice", "to", "title"),
    [
        ("movement", "move", [], "30 10", "Ann moves 6″ to (16, 10), toward (30, 10)"),
        ("movement", "move", [], "Grey", "Ann moves 6″ to (16, 10), toward Grey"),
        ("movement", "move", [], "13 10", "Ann moves 3″ → (13, 10)"),
        ("shooting", "run", [2], "13 10", "Ann runs to (12, 10), toward (13, 10)"),
    ],
)
def test_a_card_names_where_the_model_stopped(phase, move, dice, to, title):
    assert squad(phase).play(ANN, move, dice, destination=to).strip().splitlines()[0] == title


def test_a_card_names_where_a_hidden_alien_stopped_it():
    stage = squad()
    stage.alien("Shade", (15, 10), hidden=True)
    assert "Ann moves 3″ to (13, 10)" in stage.play(ANN, "move", destination="16 10")


def test_a_blast_waits_for_a_word_only_when_it_would_catch_a_friend():
    stage = squad("shooting", weapons=["launcher"])
    stage.alien("Other", (25, 11.2))
    assert not needs_confirming(stage.draft(ANN, "shoot", target="Grey"))
    stage.operative(BOB, "Bob", (25, 8.8))
    assert warning(stage, stage.draft(ANN, "shoot", target="Grey")) == "Friends in harm’s way: Bob"


@pytest.mark.parametrize(("phase", "move"), [("shooting", "shoot"), ("assault", "charge")])
def test_so_does_an_attack_on_a_comrade_under_mind_control(phase, move):
    stage = squad(phase)
    stage.operative(BOB, "Bob", (10, 15), conditions={Condition.CONTROLLED: NEVER})
    assert "Bob" in warning(stage, stage.draft(ANN, move, target="Bob"))


def test_so_does_hurling_an_enemy_into_a_friend():
    stage = squad("psychic", level=1, pool=4, powers=["hurl"])
    stage["Grey"].at = (15, 10)
    stage.operative(BOB, "Bob", (17, 10))
    assert "Bob" in warning(stage, stage.draft(ANN, "cast", power="hurl", target="Grey", dice=4))


def test_so_does_a_deadly_jump_to_a_typed_position():
    stage = squad()
    stage.piece("difficult", (12, 10, 1, 20))
    assert "would kill" in warning(stage, stage.draft(ANN, "move", destination="16 10", jump=True))
    assert not needs_confirming(stage.draft(ANN, "move", destination="14 10", jump=True))


def test_a_jump_shows_the_chance_of_landing():
    stage = squad(i=4)
    stage.piece("difficult", (12, 10, 1, 20))
    assert "67% to land safely" in stage.offered(ANN, "move", jump=True)["Grey"][1]


def test_xcoms_own_waiting_power_shows_its_chance_of_getting_through():
    stage = squad("psychic", level=1, pool=4, powers=["spike"])
    stage.alien("Witch", (20, 20), level=1, pool=3)
    stage.play(GM, "settings", setting="alien-denial", value="gm")
    stage.cast(ANN, [4], 1, power="spike", target="Grey")
    assert "83% to get through" in stage.board()


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    ("target", "dice"), [({"save": 2}, [6, 6, 1]), ({"armour": 10, "invulnerable": 4}, [6, 6, 1])]
)
def test_every_roll_after_the_hit_names_who_was_hit(language, target, dice):
    stage = squad("shooting", weapons=["sidearm"])
    stage.game.weapons["sidearm"].strength = 4
    stage.alien("Mark", (10, 15), **target)
    stage.play(ANN, "shoot", dice, target="Mark")
    _, wound, save = [line for line in stage.card(language=language).splitlines() if "🎲" in line]
    assert "Mark" in wound and "Mark" in save


GENDERED = re.compile(
    r"\b(?:он|она|его|её|ему|ей|него|неё|нему|ней|ним|сам|сама|один|одна|должен|должна|готов|готова|жив|жива|мёртв|мертва"
    r"|\w*(?:[аеёиоуыя]л|[аеиоуыя]ла|лся|лась|погиб|погибла)|\w+(?:[аеёя]н|[иы]т)а?|\w+(?:ый|ая))\b",
    re.IGNORECASE,
)
"""Pronouns, and the endings of past tenses, participles and adjectives."""
NOT_OF_A_PERSON = re.compile(
    "бежит|выходит|гасит|проходит|решит|стоит|тратит|сначала"
    "|провал|психосила|пул|рана|рукопашная|спецправила|стол"
    "|базовый|глобальный|лёгкая|невозможен|перекрыт"
)
"""Line by line: other verbs and adverbs, nouns, and words that agree with a thing."""


def test_no_russian_line_that_names_a_model_has_a_gendered_word():
    assert all(map(GENDERED.fullmatch, ["упал", "упала", "ранен", "убита", "укрылся", "раненый", "его"]))
    messages = [
        re.sub(r"\[(feminine|masculine)\].*", "", FluentSerializer().serialize_entry(entry))
        for resource in resources(PACKAGE, Language.RU)
        for entry in resource.body
        if isinstance(entry, Message)
    ]
    messages = [text for text in messages if "GENDER(" not in text]
    about_models = re.compile(
        r"\$(name|names|target|watcher)\b|^(state|condition|panic|test|overload|charge)-"
    )
    found = {
        word.lower() for text in filter(about_models.search, messages) for word in GENDERED.findall(text)
    }
    assert [word for word in found if not NOT_OF_A_PERSON.fullmatch(word)] == []
