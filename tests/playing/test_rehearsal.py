"""Rehearse, on the GM's screen."""

import asyncio
import os
import re
import time

import pytest

from bot import workers
from bot.client import rehearsals
from bot.engine.content import library
from bot.engine.text.labels import Language
from bot.screens.pages import rehearsal
from tests.bot.kit.rehearsal.staged import VIGIL, Staged
from tests.playing.server import Seen


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(rehearsal, "RUNS", 3)


async def plan(server, name, scenario=None):
    """A table of two, with a planned mission of this name."""
    rules = server.bot.referee.rulesets["ufo"] = Staged()
    await server.start("ufo", scenario, players=2)
    content = library.read_file(rules, VIGIL)
    content.missions["vigil"] = content.missions["vigil"].model_copy(update={"name": name})
    await server.bot.referee.write_entry(
        server.channel.id, server.gm.id, "content", lambda turn: library.add(turn, content)
    )


async def begin(server, label):
    return await server.gm.click(await server.gm.slash("gm"), "Rehearse", label)


async def finished(server, screen):
    await asyncio.gather(*server.bot.rehearsals.running.values(), return_exceptions=True)
    history = server.channel.history(viewer=server.gm.member)
    return Seen(next(message for message in history if message.id == screen.message.id))


async def waiting_worker(server, tmp_path):
    """Start a rehearsal that waits for the file `go`. Give its screen, and its worker's process id."""
    await plan(server, f"Wait {tmp_path / 'go'}", "first-contact")
    screen = await begin(server, "Wait")
    return screen, await asyncio.to_thread(_process_id, tmp_path / "go.waiting")


def _process_id(file):
    deadline = time.monotonic() + 60
    while not (id := file.exists() and file.read_text()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return int(id)


async def test_the_gm_gets_a_private_report_and_the_campaign_is_unchanged(server):
    await plan(server, "**Vigil** @everyone", "first-contact")
    before, posts = (await server.snapshot()).row, len(server.posts)
    screen = await begin(server, "**Vigil**")
    assert screen.private and "0 of 3 runs" in screen and screen.buttons == ["Cancel"]

    report = await finished(server, screen)
    assert "Chance to win: 100%" in report and "3 runs · squad of 2" in report
    assert r"\*\*Vigil\*\*" in report.markdown
    assert report.embed.image.url.endswith("map.png") and "Read a typical loss" not in report.buttons
    chronicle = await server.gm.click(report, "Read a typical win")
    assert chronicle.private and [file.filename for file in chronicle.message.attachments] == [
        "rehearsal-1.html"
    ]
    assert "Chance to win" in await finished(server, screen)
    after = (await server.snapshot()).row
    assert (after.version, after.state, len(server.posts)) == (before.version, before.state, posts)

    await server.restart()
    assert "no longer kept" in await server.gm.click(report, "Read a typical win")


async def test_the_present_position_is_rehearsed_in_the_gms_language(server):
    await server.start("xcom", players=2)
    server.gm.language = Language.RU
    screen = await server.gm.click(await server.gm.slash("gm"), "Репетиция", "С текущей позиции")
    assert "3 прогона · в отряде 2" in await finished(server, screen)


async def test_only_a_gm_can_rehearse_or_cancel(server, tmp_path):
    screen, _ = await waiting_worker(server, tmp_path)
    choice = await server.gm.click(await server.gm.slash("gm"), "Rehearse")
    form = await server.gm.click(await server.gm.slash("campaign seats"), "Hand over the GM")
    await server.gm.submit(form, person=[server.watcher.member])
    assert "Only this campaign's GM" in await server.gm.click(choice, "From the present position")
    assert "Only this campaign's GM" in await server.gm.click(screen, "Cancel")
    assert server.bot.rehearsals.running
    await server.bot.rehearsals.stop_all()


async def test_a_campaign_runs_one_at_a_time_and_cancel_ends_its_worker(server, tmp_path):
    first, worker = await waiting_worker(server, tmp_path)
    second = await begin(server, "From the present position")
    assert "has a rehearsal running already" in second

    assert "cancelled" in await server.gm.click(second, "Cancel")
    assert "cancelled" in await finished(server, first)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
    assert "0 of 3 runs" in (third := await begin(server, "From the present position"))
    assert "Chance to win" in await finished(server, third)


async def test_the_table_plays_on_while_it_runs(server, tmp_path):
    screen, _ = await waiting_worker(server, tmp_path)
    version = await server.version()
    # Even a move that needs a worker process does not wait for the rehearsal's.
    assert await server.bot.referee.workers.run(abs, -1) == 1
    await server.seat(server.watcher)
    assert await server.version() == version + 1
    (tmp_path / "go").touch()
    assert "squad of 2" in await finished(server, screen)


async def test_the_bot_refuses_more_rehearsals_than_its_limit(server, tmp_path, monkeypatch):
    monkeypatch.setattr(rehearsals, "MOST_AT_ONCE", 1)
    screen, _ = await waiting_worker(server, tmp_path)
    busy = server.channel
    server.move_to(server.guild.create_text_channel("other"))
    await server.start("ufo", players=1)
    assert "as many rehearsals as it can" in await begin(server, "From the present position")
    server.move_to(busy)
    await server.bot.rehearsals.stop_all()
    assert "The bot is restarting" in await finished(server, screen)


async def test_a_worker_that_dies_costs_a_message_and_the_next_rehearsal_works(server):
    await plan(server, "Crash", "first-contact")
    version = await server.version()
    stopped = await finished(server, await begin(server, "Crash"))
    assert "That work was interrupted, and nothing has changed" in stopped
    again = await server.gm.click(stopped, "Rehearse again", "From the present position")
    assert "Chance to win" in await finished(server, again) and await server.version() == version


@pytest.mark.parametrize(
    ("module", "limit", "message"),
    [
        (workers, "TIME_LIMIT", "was stopped. Nothing has changed"),
        (rehearsal, "MINUTES", "No run was finished"),
    ],
)
async def test_a_rehearsal_that_overruns_is_stopped(server, tmp_path, monkeypatch, module, limit, message):
    monkeypatch.setattr(module, limit, 0)
    await plan(server, f"Wait {tmp_path / 'go'}")
    assert message in await finished(server, await begin(server, "Wait"))


async def test_a_fault_in_the_rules_is_logged_and_the_gm_gets_its_reference(server, caplog):
    server.expected_errors = 1
    await plan(server, "Fault")
    stopped = await finished(server, await begin(server, "Fault"))
    assert re.search(r"reference (\w+)", caplog.text)[1] in stopped
