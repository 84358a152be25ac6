import signal
import socket

import discord
import pytest

from tests.process.running import RUN, attack, open_table
from tests.standin import BotProcess


async def test_play_carries_on_from_a_button_posted_before_the_process_was_killed(standin, bot):
    _, vega, rook, board = await open_table(standin, "Vega", "Rook")
    await attack(vega, board, "Gleaner 1")
    card = await standin.message("Vega attacks Gleaner 1")
    await bot.kill()
    await bot.start()
    await attack(rook, card, "Gleaner 2")
    await standin.message("Rook attacks Gleaner 2")
    await standin.message(lambda message: "Night Watch · First Contact · round 2" in message.text)
    assert standin.syncs == 1


async def test_it_asks_for_no_privileged_intent_logs_its_invitation_and_stops_cleanly(standin, bot):
    intents = discord.Intents._from_value(standin.intents[0])
    assert not (intents.members or intents.presences or intents.message_content)
    assert f"client_id={standin.bot_id}" in bot.output
    assert await bot.kill(signal.SIGTERM) == 0


async def test_every_description_has_its_russian(standin, bot):
    def described(items):
        for item in items:
            yield item
            yield from described(item.get("options", []))

    assert all(item["description_localizations"]["ru"] for item in described(standin.commands))


async def test_apscheduler_fires_a_scheduled_rollover(standin, bot):
    gm, _ = await open_table(standin, scenario="groundwork")
    await gm.slash("schedule set", when="every minute")
    await standin.message("Global Turn 1/15 is over", within=90)


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"FIRETEAM_TOKEN": ""}, "There is no token: set FIRETEAM_TOKEN"),
        ({"FIRETEAM_TOKEN": "hunter2"}, "Discord refused the token: set FIRETEAM_TOKEN"),
        ({"FIRETEAM_DATABASE_URL": "sqlite://no/such/folder/db"}, "check FIRETEAM_DATABASE_URL"),
        (
            {"FIRETEAM_DATABASE_URL": "postgres://me:hunter2@127.0.0.1:{port}/db"},
            "check FIRETEAM_DATABASE_URL",
        ),
        ({"FIRETEAM_DATABASE_URL": "hunter2"}, "check FIRETEAM_DATABASE_URL"),
        ({"FIRETEAM_SHARD_COUNT": "many"}, "Correct FIRETEAM_SHARD_COUNT"),
    ],
)
async def test_a_bad_setting_ends_the_run_with_one_sentence(standin, tmp_path, environment, advice):
    environment = {name: value.format(port=closed_port()) for name, value in environment.items()}
    process = BotProcess(standin, RUN, tmp_path, **environment)
    await process.spawn()
    assert await process.exited() == 1
    assert advice in process.output and process.output.count("\n") == 1 and "hunter2" not in process.output


async def test_an_env_file_saved_on_windows_is_read(standin, tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffFIRETEAM_TOKEN = "{standin.token}" \r\n'.encode())
    async with BotProcess(standin, RUN, tmp_path, FIRETEAM_TOKEN=""):
        assert standin.syncs == 1


async def test_a_ruleset_that_fails_to_load_is_reported_and_skipped(standin, tmp_path):
    record = tmp_path / "broken-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[fireteam.rulesets]\nbroken = broken_cog\n")
    (tmp_path / "broken_cog.py").write_text("raise RuntimeError('no good')")
    async with BotProcess(standin, RUN, tmp_path) as process:
        await open_table(standin)
        assert "The ruleset 'broken' is skipped" in process.output and "no good" in process.output
