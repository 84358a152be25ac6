"""The catalogues, the starter content, and the room that Discord gives a ruleset."""

import random
from collections import Counter

import pytest
from pydantic_core import to_jsonable_python

from bot.engine.dice import RandomDice
from bot.engine.moves.choices import form_fields
from bot.engine.moves.declaration import By
from bot.engine.moves.names import normalised
from bot.engine.text.catalogue import core_catalogue, resources
from bot.engine.text.labels import Language
from bot.engine.typed.reading import move_names, read_move
from bot.testkit import GM, Scene, catalogue_faults
from plugins.ufo.ruleset import RULES
from tests.plugins.ufo.scenes import VEGA


def test_the_catalogues_are_whole():
    assert catalogue_faults(RULES) == []


def test_no_message_replaces_one_of_the_bots():
    entries = (entry for resource in resources(RULES.package, Language.EN) for entry in resource.body)
    replaced = [e.id.name for e in entries if hasattr(e, "id") and core_catalogue().has(e.id.name)]
    # Only in this ruleset does the word "debrief" type that move.
    assert replaced == ["move-end-mission"]


def keys_in(data):
    if isinstance(data, dict):
        yield from [data["key"]] if "key" in data else ()
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from keys_in(part)


@pytest.mark.parametrize("scenario", RULES.scenarios)
def test_all_the_starter_content_is_named_in_the_catalogues(scenario):
    game = Scene(RULES, scenario).game
    assert [
        key for key in keys_in(to_jsonable_python([game, game.library])) if not RULES.catalogue.has(key)
    ] == []
    library = game.library
    assert (len(library.classes), len(library.weapons), len(library.enemies)) == (6, 9, 8)
    assert (len(game.base.projects), len(game.base.staff), len(game.squads)) == (10, 4, 1)


def test_the_moves_fit_the_buttons_menus_and_forms(field, home):
    assert sum(move.slash for move in RULES.moves.values()) <= 17
    assert max(len(form_fields(move)) for move in RULES.moves.values()) <= 5
    for stage in (field, home):
        moves = list(stage.viewer(GM).available_moves())
        assert sum(move.button for move in moves if move.by is By.GM) <= 8
        assert max(Counter(move.group for move in moves).values()) <= 25


@pytest.mark.parametrize(("typed", "change"), [("-1", "-1"), ("−2", "-2"), ("+1", "+1"), ("2", "+2")])
def test_a_typed_bond_keeps_its_sign(field, typed, change):
    assert read_move(field.viewer(VEGA), f"change-bond Bo {typed} rain").given["change"] == change


def test_no_word_calls_two_moves(field):
    meanings = {}
    for option in move_names(field.viewer(GM)).options:
        for spelling in RULES.catalogue.spellings(option.label):
            meanings.setdefault(normalised(spelling), set()).add(option.id)
    assert {word: moves for word, moves in meanings.items() if len(moves) > 1} == {}


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("attack gleaner 2", "Vega attacks Gleaner 2"),
        ("стреляю в сборщика 2 из автомата", "Vega attacks Gleaner 2"),
        ("натиск на сборщика 1", "Storm → Gleaner 1"),
        ("укрываюсь трактор", "takes cover: Tractor"),
        ("help Bo", "Vega helps Bo"),
        ("помощь Bo", "Vega helps Bo"),
        ("attack 2", "Vega attacks Gleaner 2"),
        ("I attack the second gleaner", "Vega attacks Gleaner 2"),
        ("атакую второго сборщика", "Vega attacks Gleaner 2"),
        ("attack nearest", "Vega attacks Gleaner 1"),
        ("attack the nearest gleaner", "Vega attacks Gleaner 1"),
        ("атакую ближайшего", "Vega attacks Gleaner 1"),
        ("move to cover", "takes cover: Stone wall"),
        ("move to the tractor", "takes cover: Tractor"),
        ("бегу в укрытие", "takes cover: Stone wall"),
        ("в укрытие", "takes cover: Stone wall"),
    ],
)
def test_moves_can_be_typed(field, typed, title):
    order = read_move(field.viewer(VEGA), typed)
    dice = RandomDice(random.Random(1))
    assert title in field.play(VEGA, order.move.name, dice, **order.given)


def test_whatever_ends_a_round_a_turn_or_a_mission_says_which_one():
    enders = ("pass", "end-round", "end-mission", "rest", "end-turn", "run-turns")
    assert [name for name in enders if not RULES.moves[name].timely] == []


def test_no_move_is_called_help():
    assert not {"help", "помощь"} & set(RULES.catalogue.words("move-assist.words"))
