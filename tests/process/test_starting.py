import signal
import socket

import discord
import pytest

from tests.db.databases import make_due
from tests.process.running import RUN, attack, boards, open_base, open_table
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


async def test_it_asks_for_no_privileged_intent_sends_russian_commands_and_stops_cleanly(standin, bot):
    intents = discord.Intents._from_value(standin.intents[0])
    assert not (intents.members or intents.presences or intents.message_content)
    assert f"client_id={standin.bot_id}" in bot.output
    (for_messages,) = [command for command in standin.commands if command["type"] == 3]
    assert for_messages["name_localizations"] == {"ru": "Добавить в историю"}
    slash = [command for command in standin.commands if command is not for_messages]
    assert all(item["description_localizations"]["ru"] for item in described(slash))
    assert await bot.kill(signal.SIGTERM) == 0


async def test_commands_are_for_servers_that_have_the_bot_and_only_a_few_work_in_private(standin, bot):
    assert all(command["integration_types"] == [0] for command in standin.commands)
    anywhere = {command["name"] for command in standin.commands if command["contexts"] != [0]}
    assert anywhere == {"roll", "odds", "help"}


def described(items):
    for item in items:
        yield item
        yield from described(item.get("options", []))


async def test_the_unhurried_bot_rolls_over_and_ends_with_a_sentence_if_its_token_is_reset(standin, tmp_path):
    async with BotProcess(standin, RUN, tmp_path) as bot:
        gm, _ = await open_base(standin)
        assert await make_due(bot.url, gm.channel)
        await standin.message("Global Turn 1/15 is over")
        await standin.until(lambda: "Global Turn 2/15" in boards(standin)[-1].text)
        await standin.gateway.drop(4004)
        assert await bot.exited() == 1
        assert "Discord refused the token" in bot.output and "Traceback" not in bot.output, bot.output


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


async def test_a_second_bot_on_the_same_database_is_refused_until_the_first_is_gone(standin, url, tmp_path):
    second = BotProcess(standin, RUN, tmp_path, FIRETEAM_DATABASE_URL=url)
    async with BotProcess(standin, RUN, tmp_path, FIRETEAM_DATABASE_URL=url):
        await second.spawn()
        assert await second.exited() == 1 and standin.gateway.sessions == 1
        assert second.output.startswith("Another Fireteam is already") and second.output.count("\n") == 1
    async with second:
        assert standin.gateway.sessions == 2


async def test_a_gateway_that_cannot_be_reached_ends_the_run_with_advice(standin, tmp_path):
    process = BotProcess(standin, RUN, tmp_path, FIRETEAM_DISCORD_GATEWAY=f"ws://127.0.0.1:{closed_port()}")
    await process.spawn()
    assert await process.exited() == 1
    assert process.output.splitlines()[-1].startswith("Cannot reach Discord's gateway")
    assert "AttributeError" not in process.output
