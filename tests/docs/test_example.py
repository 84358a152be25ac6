"""The guide's example ruleset, as a package from outside."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot.engine.journal.upgrading import load
from bot.engine.moves.draft import MoveInput
from bot.engine.play.request import Request
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language, Refusal
from bot.referee import Referee
from bot.testkit import check_ruleset
from db.connection import database
from tests.process.running import RUN
from tests.standin import BotProcess, StandIn

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs" / "example"


@pytest.fixture
def holdout(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    return import_module("holdout")


def test_the_example_is_under_100_lines_and_passes_the_kit(holdout):
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".toml", ".ftl")]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) < 100
    check_ruleset(holdout.setup.rules)


def test_the_kit_catches_a_hidden_unit_on_a_card(holdout):
    class Leaky(holdout.Holdout):
        modules = (holdout,)

        def public_view(self, game):
            return holdout.Game(squad=game.squad)

        def gm_view(self, game):
            return game

        def rollover(self, turn):
            turn.tell(turn.game.aliens[0].name)

    with pytest.raises(AssertionError, match="is shown"):
        check_ruleset(Leaky())


def test_the_kit_catches_a_state_that_is_not_saved_whole(holdout):
    class Forgetful(holdout.Holdout):
        modules = (holdout,)

        def rollover(self, turn):
            turn.game.aliens[0].health = "many"

    with pytest.raises(Exception, match="Expected `int`"):
        check_ruleset(Forgetful())


async def test_a_stored_campaign_is_upgraded_and_undo_reaches_back_past_the_upgrade(holdout, tmp_path):
    def count_in_halves(campaign):
        for alien in campaign["game"]["aliens"]:
            alien["health"] *= 2

    class Second(holdout.Holdout):
        modules, upgrades = (holdout,), (count_in_halves,)

    class Sixes(type(Referee().dice())):
        def _draw(self, count, sides):
            return [6] * count

    async def play(move, **given):
        await referee.play(1, Request(5, "GM", lambda viewer: MoveInput(viewer.rules.moves[move], given)))

    async def health():
        return (await referee.load(1)).campaign.game.aliens[0].health

    referee, first = Referee(), holdout.Holdout()
    referee.rulesets, referee.dice = {"holdout": first}, Sixes
    async with database(f"sqlite://{tmp_path / 'test.sqlite3'}"):
        await referee.create(1, 1, first, Table(name="Old", language=Language.EN, gm=5), None)
        await play("join")
        await play("shoot", target="alien")
        referee.rulesets = {"holdout": Second()}
        assert await health() == 4
        await play("shoot", target="alien")
        assert await health() == 3
        with pytest.raises(Refusal, match="state-newer"):
            load(first, (await referee.load(1)).row.state)
        for number, expected in ((4, 4), (3, 6)):
            await referee.undo(1, 5, number)
            assert await health() == expected


@pytest.mark.skipif(not os.environ.get("TEST_INSTALLS"), reason="set TEST_INSTALLS=1 to install the example")
async def test_the_installed_example_is_played_by_button(tmp_path):
    install = [
        "uv",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--python",
        sys.executable,
        "--target",
        tmp_path / "site",
    ]
    subprocess.run([*install, EXAMPLE], check=True)  # noqa: ASYNC221
    path = os.pathsep.join(map(str, [ROOT, tmp_path / "site"]))
    async with StandIn() as standin, BotProcess(standin, RUN, tmp_path, PYTHONPATH=path):
        vega = standin.user("Vega")
        await vega.slash("campaign create", ruleset="holdout", name="Ours")
        board = await standin.message("Ours · Holdout")
        await vega.click(board, "Join")
        await vega.click((await vega.click(board, "Shoot")).message, "Alien · 50%")
        await standin.message("Vega shoots at Alien")
    assert standin.violations == []


def test_the_guides_test_runs(holdout):
    code = (ROOT / "docs" / "rulesets.md").read_text("utf-8").split("```python")[-1].split("```")[0]
    assert "assert " in code
    exec(code, {})
