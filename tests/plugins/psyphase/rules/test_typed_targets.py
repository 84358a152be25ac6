"""Targets and places as people type them."""

import pytest

from bot.engine.moves.draft import prepare
from bot.engine.typed.reading import read_move
from bot.testkit import Scene
from plugins.psyphase.ruleset import RULES
from tests.plugins.psyphase.stage import ANN, BOB


def picked(text, phase, param):
    """In First Contact, the nearest alien is Skulker 3 and the nearest cover is Fence B."""
    scene = Scene(RULES, "first-contact")
    scene.play(ANN, "join", template="seer", name="Ann")
    scene.play(BOB, "join", template="trooper", name="Bob")
    viewer = scene.viewer(ANN)
    scene.game.ongoing.step = ["movement", "psychic", "shooting", "assault"].index(phase)
    ann = scene.game.models[viewer.own[0]]
    ann.pool, ann.weapons = 4, ["carbine"]
    viewer = scene.viewer(ANN)
    order = read_move(viewer, text)
    label = prepare(viewer, order.move, order.given).picked[param].label
    return order.move.name, min(RULES.catalogue.spellings(label))


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("shoot nearest", "Skulker 3"),
        ("I attack the nearest alien", "Skulker 3"),
        ("attack 2", "Skulker 2"),
        ("стреляю в ближайшего", "Skulker 3"),
        ("атакую 2", "Skulker 2"),
    ],
)
def test_a_target_by_its_number_or_as_the_nearest(text, target):
    assert picked(text, "shooting", "target") == ("shoot", target)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("move to cover", "Fence B"),
        ("take cover", "Fence B"),
        ("move to the nearest enemy", "Skulker 3"),
        ("go to the ship", "Transport"),
        ("иду в укрытие", "Fence B"),
        ("прячусь в укрытие", "Fence B"),
        ("иду к ближайшему врагу", "Skulker 3"),
    ],
)
def test_a_place_by_its_kind(text, place):
    assert picked(text, "movement", "destination") == ("move", place)


@pytest.mark.parametrize("text", ["cast clarity on me", "применяю ясность на себя"])
def test_a_blessing_on_oneself(text):
    assert picked(text, "psychic", "target") == ("cast", "Ann")


@pytest.mark.parametrize("text", ["attack nearest", "атакую ближайшего"])
def test_an_attack_in_the_assault_phase_is_a_charge(text):
    assert picked(text, "assault", "target") == ("charge", "Skulker 3")
