"""Generated missions, in every built-in ruleset."""

import math
import os
import random
import subprocess
import sys
import tomllib
from dataclasses import replace
from itertools import cycle

import pytest
from typer.testing import CliRunner

from bot.checking import check_file
from bot.cli import app
from bot.engine.dice import RandomDice
from bot.engine.text.labels import Refusal
from bot.kit.difficulty import Difficulty
from bot.kit.generator.ruleset import LATEST
from bot.kit.generator.sketch import FieldSize, Wish
from bot.kit.rehearsal.runner import play_runs
from bot.kit.rehearsal.setup import of_new_squad
from bot.testkit import Scene
from plugins.psyphase.map.pieces import Surface, footprint_of
from plugins.psyphase.ruleset import RULES as PSYPHASE
from plugins.ufo.ruleset import RULES as UFO
from plugins.xcom.ruleset import RULES as XCOM

every_ruleset = pytest.mark.parametrize("rules", [UFO, XCOM, PSYPHASE], ids=lambda rules: rules.name)
ANN = 2
OWN = """
[locations.chapel]
name = "Chapel"
intro = 'The "bell" rings by itself. \\'
landing = "Lychgate"
outdoors = ["grave"]
props.grave = { name = "Gravestone", height = "low" }
areas = [{ shape = "building", name = "Nave", size = [9, 9], within = [50, 20, 50, 30] }]

[briefings."тишина"]
name = "Silence"
text = "Stop it."
objectives.main = { kind = "destroy", place = "goal" }
objectives."уйти" = { kind = "extract", place = "exit" }
"""


def dice():
    return RandomDice(random.Random(1))


def generated(rules, wish):
    return rules.generate(rules.content.built_in(), wish)


def printed(*words):
    result = CliRunner().invoke(app, ["generate", *map(str, words)])
    assert result.exit_code == 0, result.output
    return result.stdout


def facing(plan, squad):
    return [force for force in plan.forces if force.comes_against(squad, Difficulty.NORMAL)]


@every_ruleset
def test_every_place_objective_and_size_gives_a_mission_that_passes_the_check(rules):
    library = rules.content.built_in()
    kinds = [(place, job) for place in library.locations for job in library.briefings]
    for seed, ((place, job), size, level) in enumerate(zip(kinds, cycle(FieldSize), cycle((-4, 0, 0, 4)))):
        plan = generated(rules, Wish(seed, place, job, size, level=level))
        library.accept(rules.as_content("new", plan), rules.catalogue)
        assert facing(plan, 1)


@every_ruleset
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_printed_file_passes_the_check(rules, language, tmp_path):
    file = tmp_path / "mission.toml"
    file.write_text(printed(rules.name, "--seed", 7, "--language", language), "utf-8")
    assert ("Операция" if language == "ru" else "Operation") in check_file(file)


@every_ruleset
def test_a_generated_mission_is_played_to_its_end(rules):
    content = rules.as_content("new", generated(rules, Wish(3, size=FieldSize.SMALL)))
    (run,) = play_runs(rules, of_new_squad(rules, "new", 2, content=content), [1])
    assert run.report


def test_one_seed_gives_one_mission_in_any_process():
    command = [sys.executable, "-c", "from bot.cli import app; app()", "generate", "psyphase", "--seed", "5"]
    other = subprocess.run(
        command, env=os.environ | {"PYTHONHASHSEED": "77"}, capture_output=True, check=True
    )
    assert other.stdout.decode() == printed("psyphase", "--seed", 5) != printed("psyphase", "--seed", 6)


def test_a_harder_mission_has_the_same_map_and_story_and_more_enemies():
    wish = Wish(11)
    easy, hard = (generated(XCOM, replace(wish, level=level)) for level in (-2, 2))
    assert easy.model_copy(update={"aliens": hard.aliens}) == hard
    assert len(facing(easy, 2)) < len(facing(easy, 6)) < len(facing(hard, 6))


def test_a_mission_for_one_squad_has_no_forces_that_wait_for_a_larger_one():
    (mission,) = tomllib.loads(printed("xcom", "--seed", 1, "--squad", 3))["missions"].values()
    assert mission["aliens"] and not any("min_squad" in alien for alien in mission["aliens"])


@pytest.mark.parametrize("place", XCOM.content.built_in().locations)
def test_the_grid_and_the_table_have_the_same_walls(place):
    rows = generated(XCOM, Wish(2, place)).map.split()
    pieces = generated(PSYPHASE, Wish(2, place)).pieces
    walls = [footprint_of(piece) for piece in pieces if piece.surface is Surface.WALL and not piece.open]
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            gap = min(wall.distance(((x + 0.5) * 1.5, (y + 0.5) * 1.5)) for wall in walls)
            assert gap < 0.01 if sign in "#6" else gap > 0.6, (x, y, sign)


def test_nobody_is_posted_in_a_shut_door_however_crowded_the_map():
    for seed in range(6):
        plan = generated(XCOM, Wish(seed, "base", size=FieldSize.SMALL, level=4))
        XCOM.content.built_in().accept(XCOM.as_content("new", plan), XCOM.catalogue)


def test_no_enemy_starts_near_the_landing():
    for seed in range(12):
        plan = generated(PSYPHASE, Wish(seed))
        assert min(math.dist(model.at, plan.landing) for model in plan.models) > 12


@every_ruleset
def test_a_gm_adds_a_place_and_a_briefing(rules, tmp_path):
    own, file = tmp_path / "own.toml", tmp_path / "mission.toml"
    own.write_text(OWN, "utf-8")
    file.write_text(
        printed(rules.name, "--content", own, "--place", "Chapel", "--objective", "Тишина"), "utf-8"
    )
    (mission,) = tomllib.loads(file.read_text("utf-8"))["missions"].values()
    assert mission["briefing"] == 'The "bell" rings by itself. \\\nStop it.'
    assert mission["places"]["goal"]["name"] == "Nave" and "exit" in mission["places"]
    assert "Chapel" in check_file(file)


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ('["grave"]', '["grove"]', "locations.chapel.outdoors[1]"),
        ('place = "goal"', 'place = "altar"', "objectives.main.place"),
        ("objectives.main", "objectives.first", "objectives.main"),
    ],
)
def test_a_mistake_in_a_gms_content_is_named_with_its_place(right, wrong, told):
    scene = Scene(XCOM, None, dice())
    with pytest.raises(Refusal) as refusal:
        scene.upload(OWN.replace(right, wrong))
    assert told in str(refusal.value.reason)


def test_an_unknown_place_is_refused_with_the_known_ones():
    result = CliRunner().invoke(app, ["generate", "xcom", "--place", "moon"])
    assert result.exit_code == 1 and "moon" in result.stderr and "warehouse" in result.stderr


@every_ruleset
def test_the_bot_offers_new_missions_for_ever_and_keeps_only_the_latest(rules):
    scene = Scene(rules, None, dice(), bot_is_gm=True)
    scene.play(ANN, "join", dice(), template=scene.draft(ANN, "join").options[0].id)
    planned, names = set(rules.library(scene.game).missions), []
    for _ in range(3):
        id, offer = list(scene.campaign.table.vote.offers.items())[-1]
        assert id not in planned
        scene.play(ANN, "next-mission", dice(), choice=id)
        assert rules.current_mission(scene.game).name == offer.name
        assert rules.library(scene.game).missions.keys() == planned | {LATEST}
        names.append(repr(offer))
        scene.play(ANN, "withdraw", dice())
        while rules.current_mission(scene.game):
            (scene.bot_turn if scene.campaign.bot_turn.due else scene.deadline)(dice())
    assert len(set(names)) == 3
