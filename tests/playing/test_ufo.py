"""The UFO ruleset, played through Discord."""

import pytest

from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language
from plugins.ufo.ruleset import RULES
from tests.playing.server import HOUR
from tests.playing.ways import cards_of_each_way, players_moves, take_over
from tests.plugins.ufo import scenes
from tests.plugins.ufo.scenes import BO, EXAMPLE, MISS, STRONG, VEGA

HIT = [6, 6, 4, 4, 4]
ERRAND = """
ruleset = "ufo"
[missions.errand]
name = "Errand"
surprise = 9
places.well = { name = "Well", at = 2 }
objectives.well = { kind = "reach", place = "well" }
"""


async def test_first_contact_from_joining_to_the_debrief_by_buttons(server):
    gm, vega, rook = server.gm, server.vega, server.rook
    await server.start("ufo")
    assert server.board.text.count("Join") == 1
    await vega.click(server.board, "Join", "Assault")
    await rook.click(server.board, "Join", "Medic")
    server.dice += HIT
    await vega.click(server.board, "Attack", "Gleaner 1")
    await rook.click(server.card, "Change position", "Stone wall")
    assert "round 2" in server.board and "Out: Gleaner 1" in server.board and "Lurker" not in server.board

    # Three 6s of Direct fire take 3 Health and 3 Stress, and three 4s the last 3 Health.
    server.dice += [6, 6, 6, 4, 4, 4]
    await gm.click(server.board, "GM", "Enemy fire", "Hidden Lurker", "Vega")
    await gm.click(server.board, "GM", "Enemy fire", "Lurker", "Vega")
    assert "Critical, 3 rounds to live" in server.board
    await server.restart()
    server.dice += [6, 6]
    await rook.click(server.board, "All moves", "Stabilise", "Vega")
    server.dice += HIT
    await vega.click(server.board, "Attack", "Gleaner 2")

    await gm.click(server.board, "GM", "End the mission", "Success", "End the mission")
    assert "Debrief: First Contact · Success" in server.card and "+1 XP: Vega, Rook" in server.card
    assert "Spent needler ×2" in server.card
    assert "Vega needs 2 successful operations, then 10 turns in bed" in server.board
    assert "Resources: 75" in server.board


async def test_a_gm_gets_from_nothing_to_a_resolved_attack_in_five_interactions(server):
    await server.start("ufo")
    await server.gm.click(server.board, "Join", "Assault")
    server.dice += HIT
    await server.gm.click(server.board, "Attack", "Gleaner 1")
    assert "GM attacks Gleaner 1" in server.card and "Health ▱▱▱ 3 → 0" in server.card


async def test_the_gm_makes_a_class_from_a_copy_and_a_player_joins_as_it(server):
    await server.start("ufo")
    form = await server.gm.click(server.board, "GM", "Campaign", "Content", "Classes", "Medic")
    text = EXAMPLE.split("[classes.quartermaster]")[1].split("[moves")[0].replace("barter", "Patch up")
    await server.gm.submit(form, id="Завхоз", text=text)
    await server.vega.click(server.board, "Join", "Quartermaster")
    assert "Kit: Pistol, Medkit. Class move: Field dressing." in server.card


async def test_starting_a_mission_costs_nothing_until_its_last_choice(server):
    await server.start("ufo", "groundwork", players=1)
    picker = await server.gm.click(server.board, "GM", "Start a mission", "Every fit operative")
    assert "Resources: 120" in server.board
    await server.gm.click(picker, "Night Shift", "17", "Start a mission")
    assert "Mission: Night Shift" in server.card and "−17" in server.card


async def test_the_board_has_the_commonest_moves_of_a_mission_and_of_the_base(mission):
    assert mission.board.buttons[:4] == ["My turn", "Attack", "Change position", "Help an ally"]
    await mission.gm.click(mission.board, "GM", "End the mission", "End the mission")
    assert mission.board.buttons[:4] == ["My turn", "Work on a project", "Approve a project", "Rest"]


@pytest.mark.parametrize("formula", ["Глобальный Ход {}/15 завершён", "Global Turn {}/15 is over"])
async def test_the_commanders_formula_ends_the_turn_that_it_names(server, formula):
    await server.start("ufo", "groundwork", players=1)
    await server.vega.click(server.board, "All moves", "Take command")
    await server.wait(HOUR)
    for wrong in (2, 15):
        await server.vega.say(f"@Fireteam {formula.format(wrong)}")
        assert "Global Turn 1/15" in server.board
    await server.vega.say(f"@Fireteam {formula.format(1)}.")
    assert "Global Turn 1/15 is over" in server.card and "Global Turn 2/15" in server.board


def in_the_field():
    """Vega has cause and means for every move of a mission."""
    stage = scenes.base()
    stage.play(VEGA, "assign-leader", squad="flint", leader="Vega")
    stage.upload(ERRAND)
    stage.gm("start-mission", plan="errand", roster=["all", "flint"])
    stage.gm("spawn", template="bulwark")
    stage.gm("offer-cover", level=2, name="Wall")
    for kit in ("launcher", "shovel", "pistol"):
        stage.gm("give", unit="Vega", kit=kit)
    stage.gm("set-kit", unit="Vega", kit="Pistol", state="empty")
    stage.gm("teach", operative="Vega", which="rally")
    stage.fell("Cy")
    stage.bo.stress = -4
    stage.play(VEGA, "read-situation", STRONG)
    stage.rounds()
    stage.gm("call-roll", operative="Vega", what="strength")
    stage.gm("award-xp", operative="Vega", reason="x", points=6)
    stage.gm("offer-upgrades", upgrades="mind")
    stage.vega.health = stage.vega.stress = 5
    # The bot's plan for the enemy would be an entry of its own.
    stage.campaign.table.options["aliens-player"] = "gm"
    stage.campaign.bot_turn.due = 0
    return stage


def at_the_base():
    """Vega commands, can operate, has a scratch, and has been asked for Resources. Cy needs surgery."""
    stage = scenes.mission()
    stage.upload(EXAMPLE)
    stage.gm("define-move", where="base", stat="mind", aim="ally", name="Chat")
    for move in ("Barter", "Chat"):
        stage.gm("teach", operative="Vega", which=move)
    stage.vega.health, stage.vega.medic, stage.cy.health = 5, True, 1
    stage.gm("end-mission", outcome="failure")
    stage.play(VEGA, "take-command")
    stage.play(BO, "propose", project="autopsy")
    return stage


def with_no_commander():
    return scenes.Stage("groundwork")


# What follows each move's name: the picks in English and in Russian, and then any free text.
BULWARK, TO_BO, TO_CY = (["Bulwark"], ["Панцирник"]), (["Bo"], ["Bo"]), (["Cy"], ["Cy"])
AUTOPSY, FLINT, SURGEON = (
    (["First autopsy"], ["Первое вскрытие"]),
    (["Flint Squad"], ["Отряд «Кремень»"]),
    (["Surgeon"], ["Хирург"]),
)
NOTHING = ([], [])
MOVES = {
    in_the_field: {
        **dict.fromkeys(("attack", "area-attack", "suppress", "squad-attack", "special"), BULWARK),
        **dict.fromkeys(("assist", "hinder", "subdue"), TO_BO),
        **dict.fromkeys(("first-bond", "change-bond"), (["Bo", "+1"], ["Bo", "+1"], {"story": "rain"})),
        **dict.fromkeys(("dig-in", "reload", "resupply", "bandage", "catch-breath", "pass"), NOTHING),
        **dict.fromkeys(("read-situation", "scavenge", "make-roll", "special-alone"), NOTHING),
        **dict.fromkeys(
            ("act-under-fire", "gather-information", "read-person", "explain"), ([], [], {"detail": "rain"})
        ),
        "manipulate": ([], [], {"price": "rain"}),
        "take-cover": (["Wall"], ["Wall"]),
        "advance": (["Forward"], ["Вперёд"]),
        "stabilise": TO_CY,
        "burn-xp": (["3 Gear"], ["Снаряжение +3"]),
        "ask-question": (["What should I beware of?"], ["Чего мне остерегаться?"], {"detail": "rain"}),
        "pick-upgrade": (["Mind +1"], ["Разум +1"]),
    },
    at_the_base: {
        **dict.fromkeys(("rest", "end-turn", "go-to-infirmary", "take-bed", "stay-on-duty"), NOTHING),
        **dict.fromkeys(("grant-request", "refuse-request"), NOTHING),
        **dict.fromkeys(("operate", "order-surgery", "ward-care"), TO_CY),
        **dict.fromkeys(("approve", "shelve"), AUTOPSY),
        **dict.fromkeys(("recruit", "hire"), (*SURGEON, {"name": "rain"})),
        "special-job-alone": NOTHING,
        "special-job": TO_BO,
        "work": (["Radar mast", "Time"], ["Радарная мачта", "Срок"]),
        "propose": (["Firing range"], ["Стрельбище"]),
        "guard-duty": (["Lead the watch"], ["Заступить разводящим"]),
        "train": FLINT,
        "assign-leader": ([*FLINT[0], "Bo"], [*FLINT[1], "Bo"]),
        "delegate": (["Grey market", "Bo"], ["Серый рынок", "Bo"]),
        "assign-department": (["Bo", "Laboratory"], ["Bo", "Лаборатория"]),
        "analyse": ([], [], {"problem": "rain"}),
        "grey-market": (["Surplus radio"], ["Списанная рация"]),
    },
    with_no_commander: {"take-command": NOTHING},
}
SPREAD = {
    "special": ("Storm", "Натиск"),
    "special-alone": ("Rally", "Держать строй"),
    "special-job": ("Chat", "Chat"),
    "special-job-alone": ("Barter", "Barter"),
}
GMS_ANSWERS = {
    "narrate",
    "dismiss",
    "confirm-bond",
    "decline-bond",
    "offer-upgrades",
    "name-find",
    "find-kit",
    "find-gear",
    "write-upgrades",
}
GMS_ANSWERS |= {"rule-fate", "ready-answer", "ready-find", "judge-bond", "usual-upgrades"}


def test_every_player_move_is_in_the_table():
    listed = {name for moves in MOVES.values() for name in moves}
    assert players_moves(RULES) == {"join", *listed, *GMS_ANSWERS}


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("set_stage", MOVES)
async def test_every_player_move_is_the_same_by_button_command_and_mention(server, set_stage, language):
    stage, translate = set_stage(), Translator(RULES.catalogue, language)
    await take_over(server, "ufo", stage, language)
    for name, words in MOVES[set_stage].items():
        move = RULES.moves[name]
        label = SPREAD[name][language is Language.RU] if name in SPREAD else translate(move.label)
        assert len(await cards_of_each_way(server, stage, move, label, words, [*MISS, *[1] * 20])) == 1, name


@pytest.mark.parametrize(
    ("language", "join", "role"), [("en", "Join", "Sapper"), ("ru", "Вступить", "Сапёр")]
)
async def test_joining_by_button_command_and_mention(server, language, join, role):
    await server.start("ufo", language=language)
    server.vega.language = Language(language)
    await server.vega.click(server.board, join, role)
    await server.rook.slash("ufo move", name=join, details=role)
    await server.watcher.say(f"@Fireteam {join} {role}")
    assert [role in card.embed.title for card in server.cards[-3:]] == [True] * 3
