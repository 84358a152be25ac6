"""The XCOM ruleset, played through Discord."""

import pytest

from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Text
from bot.testkit import GM
from plugins.xcom.ruleset import RULES
from plugins.xcom.state.fighters import Health
from tests.playing.ways import cards_of_each_way, players_moves, take_over
from tests.plugins.xcom.arena import ANN, MISS, Arena


def in_the_open():
    """Ann has fired before. She stands by a door and by Bob, who is bleeding, and faces two aliens."""
    scene = Arena("+a.....x .b.....y")
    scene.a.fired, scene.b.health = {"rifle": 1}, Health.BLEEDING
    return scene


def face_to_face():
    return Arena("ax")


def with_a_submachine_gun():
    scene = Arena()
    scene.play(GM, "arm", unit="Ann", weapon="smg")
    return scene


def at_contact():
    scene = Arena("a#.. .#.. ...x")
    scene.x.holds_fire = True
    scene.play(ANN, "move", square="B3")
    return scene


def with_a_benny():
    scene = Arena()
    scene.a.bennies = 1
    return scene


def after_a_miss():
    scene = with_a_benny()
    scene.shoot(MISS)
    return scene


def after_a_bad_throw():
    scene = with_a_benny()
    scene.play(ANN, "throw", MISS, square="F1")
    return scene


def shaken():
    scene = with_a_benny()
    scene.harm("a", 5)
    return scene


def wounded():
    scene = with_a_benny()
    scene.harm("a", 9)
    return scene


def between_missions():
    """Both came back, which earns an advance, and Bob has a wound."""
    scene = Arena("ab.....x")
    scene.b.wounds = 1
    scene.play(GM, "end-mission")
    return scene


# What follows each move's name: the picks in English and in Russian, and then any free text.
NOTHING, GREY = ([], []), (["Grey 1"], ["Grey 1"])
MOVES = {
    in_the_open: {
        **dict.fromkeys(("shoot", "aim", "spray"), GREY),
        **dict.fromkeys(("overwatch", "suppress", "throw"), (["H1"], ["H1"])),
        "prepare": (["H1"], ["H1"], {"words": "rain"}),
        **dict.fromkeys(("reload", "end-turn"), NOTHING),
        **dict.fromkeys(("move", "proceed"), (["C1"], ["C1"])),
        "stance": NOTHING,
        "door": (["A1"], ["A1"]),
        "wait-for": ([], [], {"words": "rain"}),
        "stabilise": (["Bob"], ["Bob"]),
        "declare": (["2"], ["2"]),
        "check": (["Vigor"], ["Выносливость"]),
    },
    face_to_face: {"strike": GREY},
    with_a_submachine_gun: {"grip": NOTHING},
    at_contact: {"snap": GREY, "hold-fire": NOTHING, "press-on": NOTHING},
    after_a_miss: {"reroll": NOTHING},
    after_a_bad_throw: {"try-again": NOTHING, "let-it-stand": NOTHING},
    shaken: {"shake-off": NOTHING, "recover": NOTHING},
    wounded: {"soak": NOTHING, "take-wounds": NOTHING},
    between_missions: {
        "treat": (["Bob"], ["Bob"]),
        "equip": (["Shotgun"], ["Дробовик"]),
        "raise-attribute": (["Vigor"], ["Выносливость"]),
        "raise-skills": (["Stealth"], ["Маскировка"]),
        "take-edge": (["Quick"], ["Стремительный"]),
        "name-edge": ([], [], {"name": "rain"}),
    },
}
GMS_ANSWERS = {"unseen-try-again", "unseen-let-it-stand"}


def test_every_player_move_is_in_the_table():
    listed = {name for moves in MOVES.values() for name in moves}
    assert players_moves(RULES) == {"join", *listed, *GMS_ANSWERS}


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(("set_stage", "name"), [(stage, name) for stage in MOVES for name in MOVES[stage]])
async def test_every_player_move_is_the_same_by_button_command_and_mention(server, set_stage, name, language):
    scene, move = set_stage(), RULES.moves[name]
    await take_over(server, "xcom", scene, language)
    label = Translator(RULES.catalogue, language)(Text("take-prone") if move.spread else move.label)
    words = MOVES[set_stage][name]
    assert len(await cards_of_each_way(server, scene, move, label, words, [*MISS, *[1] * 20])) == 1


async def in_the_aliens_block(server):
    scene = Arena()
    scene.end_block()
    await take_over(server, "xcom", scene, Language.EN)
    row = (await server.snapshot()).row
    row.state = scene.campaign.model_dump_json()
    await row.save()
    return await server.gm.slash("gm")


async def test_the_gms_screen_offers_every_move_for_an_alien(server):
    screen = await in_the_aliens_block(server)
    await server.gm.click(screen, "Change stance", "Grey 1", "Crouch")
    assert "Grey 1 crouches" in server.card


async def test_a_button_of_a_removed_move_answers_with_the_current_controls(server, monkeypatch):
    screen = await in_the_aliens_block(server)
    monkeypatch.setitem(RULES.__dict__, "moves", {n: m for n, m in RULES.moves.items() if n != "aim"})
    answer = await server.gm.click(screen, "Aim")
    assert "out of date" in answer and "All moves…" in answer.buttons
