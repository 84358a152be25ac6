"""`fireteam rehearse`."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot import rehearsing
from bot.checking import installed
from bot.cli import app
from bot.engine.text.labels import Refusal
from tests.bot.kit.rehearsal.staged import TOO_FAR, VIGIL, Staged, setup_of

EVERY_RULESET = """
import sys
from bot.checking import installed
from bot.cli import app

for name in installed():
    words = f"rehearse {name} first-contact --runs 3 --seed 5 --json --jobs {sys.argv[1]}"
    app(words.split(), standalone_mode=False)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "vigil.toml").write_text(VIGIL)
    (tmp_path / "two.toml").write_text(VIGIL + TOO_FAR)
    return tmp_path


def rehearse(words):
    return CliRunner().invoke(app, ["rehearse", "--runs", "2", *words.split()])


def test_json_is_one_object_and_the_progress_bar_goes_to_standard_error():
    result = rehearse("ufo vigil.toml --squad 3 --json")
    expected = {"runs": 2, "won": 2, "lost": 0, "stalled": 0, "rounds": 3, "dead": 0, "squad": 3}
    assert json.loads(result.stdout).items() >= expected.items()
    assert "2/2" in result.stderr


def test_one_seed_gives_one_answer_on_any_number_of_cores():
    def answers(jobs):
        # A set of strings is in another order under each hash seed.
        environment = os.environ | {"PYTHONHASHSEED": jobs}
        command = [sys.executable, "-c", EVERY_RULESET, jobs]
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout.splitlines()

    one = answers("1")
    assert len(one) == len(installed()) and one == answers("3")


def test_another_seed_plays_other_runs():
    first, second = (json.loads(rehearse(f"psyphase first-contact --json --seed {n}").stdout) for n in (1, 2))
    assert first | {"seed": 2} != second


def test_it_writes_the_picture_and_a_chronicle_in_the_language_asked_for(folder):
    result = rehearse("ufo vigil.toml --language ru --picture a.png --chronicle a.html --run 2")
    assert "Репетиция: Vigil\nШанс победы: 100%" in result.stdout
    assert Image.open(folder / "a.png").format == "PNG"
    assert "Vigil, прогон 2" in (folder / "a.html").read_text("utf-8")


def test_a_file_saved_on_windows_gives_the_same_answer(folder):
    (folder / "Saved.TOML").write_text(VIGIL + TOO_FAR, "utf-8-sig", newline="\r\n")
    assert (
        rehearse("UFO Saved.TOML --id VIGIL --json").stdout == rehearse("ufo vigil.toml --json").stdout != ""
    )


@pytest.mark.parametrize(
    ("words", "file", "error"),
    [
        ("chess vigil.toml", "", 'no ruleset "chess" with rehearsals: choose from psyphase, ufo'),
        ("ufo frist-contact", "", '"frist-contact" is neither a file nor a built-in mission: choose from'),
        ("ufo .", "", "Cannot read ."),
        ("ufo two.toml", "", "Choose the mission with --id, from: vigil, far"),
        ("ufo two.toml --id near", "", "from: vigil, far"),
        ("ufo bad.toml", "[goods]\nscrap = { name = 'Scrap', value = 1 }", "bad.toml has no mission"),
        ("ufo bad.toml", "[missions.a]\nname = ", "Line 2"),
        ("ufo bad.toml", VIGIL.replace("enemies", "enemys"), "enemies"),
        ("ufo bad.toml", TOO_FAR.replace("gleaner", "gleener"), "gleener"),
        ("xcom bad.toml", f'ruleset = "ufo"\n{VIGIL}', "ufo"),
        ("ufo vigil.toml --template wizard", "", "wizard"),
        ("ufo vigil.toml --run 1", "", "--run picks the run for --chronicle"),
        ("ufo vigil.toml --chronicle a.html --run 3", "", "a number up to 2"),
        ("ufo vigil.toml --picture nowhere/a.png", "", "there is no folder nowhere"),
        ("ufo vigil.toml --runs 100001", "", "100000"),
        ("ufo vigil.toml --squad 0", "", "--squad"),
    ],
)
def test_bad_input_is_refused_with_its_cause(folder, words, file, error):
    (folder / "bad.toml").write_text(file)
    result = rehearse(words)
    assert isinstance(result.exception, SystemExit) and result.exit_code != 0
    assert error in result.stderr and result.stdout == ""


@pytest.mark.parametrize("name", ["Crash", "Wait never"])
def test_a_worker_that_dies_or_overruns_costs_a_clear_message(monkeypatch, name):
    monkeypatch.setattr(rehearsing, "TIME_LIMIT", 0.5)
    rules = Staged()
    with pytest.raises(Refusal) as refusal:
        rehearsing.play_all(rules, setup_of(rules, VIGIL.replace("Vigil", name)), 2)
    assert refusal.value.reason.key == "rehearsal-worker-died"
