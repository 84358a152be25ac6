"""The package as a host gets it, outside the checkout."""

import asyncio
import os
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.process.running import attack, open_table
from tests.standin import BotProcess

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(
    not os.environ.get("TEST_INSTALLS"), reason="set TEST_INSTALLS=1 to build and install the package"
)


@pytest.fixture(params=["wheel", "git"])
def fireteam(request, tmp_path):
    def uv(*words):
        subprocess.run(["uv", *words, "--quiet"], check=True, cwd=tmp_path)

    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
        source = next(tmp_path.glob("*.whl")).as_uri()
    uv("venv", "--python", sys.executable, "installed")
    uv("pip", "install", "--python", "installed", f"fireteam[demo] @ {source}")
    return str(tmp_path / "installed" / "bin" / "fireteam")


async def test_an_installed_package_runs_the_bot_and_the_demo(fireteam, standin, tmp_path):
    async with BotProcess(standin, [fireteam, "run"], tmp_path, PYTHONPATH="") as bot:
        _, vega, board = await open_table(standin, "Vega")
        await attack(vega, board, "Gleaner 1")
        await standin.message("Vega attacks Gleaner 1")
        assert "ERROR" not in bot.output
    demo = BotProcess(standin, [fireteam, "demo", "--no-browser"], tmp_path, PYTHONPATH="")
    await demo.spawn()
    try:
        await standin.until(lambda: "Play at " in demo.output, within=60)
        page = await asyncio.to_thread(urllib.request.urlopen, demo.output.split("Play at ")[1].split()[0])
        assert page.status == 200
    finally:
        await demo.kill()
