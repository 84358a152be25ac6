"""`fireteam forget`, on a database that the first release stored."""

import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.db.make_fixtures import FIXTURES

SERVER, VEGA, UFO = (str(10**18 + number) for number in (0, 2, 100))


@pytest.fixture
def file(tmp_path, monkeypatch):
    (file := tmp_path / "database").write_bytes((FIXTURES / "0.1.0" / "fireteam.backup").read_bytes())
    monkeypatch.setenv("FIRETEAM_DATABASE_URL", f"sqlite://{file}")
    return file


def forget(*words, answer=""):
    result = CliRunner().invoke(app, ["forget", *words], input=answer)
    return result.exit_code, result.output


def run(file, statement):
    with closing(sqlite3.connect(file)) as opened, opened:
        return opened.execute(statement).fetchall()


def test_it_says_what_it_will_erase_and_erases_only_on_a_yes(file):
    for answer in ("", "\n", "n\n"):
        code, output = forget("--server", SERVER, answer=answer)
        assert code == 1 and output.count('all of the campaign "Night Watch"') == 3
    assert forget("--channel", UFO, answer="y\n")[0] == 0
    assert sorted(run(file, "SELECT ruleset FROM campaign")) == [("psyphase",), ("xcom",)]


def test_a_forgotten_id_is_nowhere_in_the_file(file):
    assert VEGA.encode() in file.read_bytes() and forget("--user", f"<@{VEGA}>", "--yes")[0] == 0
    assert VEGA.encode() not in file.read_bytes() and int(VEGA).to_bytes(8) not in file.read_bytes()
    assert forget("--user", VEGA) == (0, "Nothing is stored under that id.\n")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ([], "Give one of"),
        (["--user", VEGA, "--server", SERVER], "Give one of"),
        (["--user", "6"], "long number"),
        (["--user", "9" * 19], "long number"),
        (["--channel", "general"], "long number"),
    ],
)
def test_a_doubtful_request_erases_nothing(file, words, reason):
    before = file.read_bytes()
    code, output = forget(*words, "--yes")
    assert code and reason in output and file.read_bytes() == before


def test_a_damaged_campaign_is_named_before_anything_is_erased(file):
    run(file, "UPDATE campaign SET state = substr(state, 2) WHERE ruleset = 'psyphase'")
    code, output = forget("--user", VEGA, "--yes")
    assert code == 1 and f"--channel {10**18 + 102}" in output
    assert all(VEGA in state for (state,) in run(file, "SELECT state FROM campaign"))


def test_a_mistyped_database_is_not_created(file):
    file.unlink()
    assert "there is no database" in forget("--user", VEGA)[1] and not file.exists()
