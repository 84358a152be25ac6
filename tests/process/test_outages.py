"""A database that is full, away, silent or cut off."""

import asyncio
import resource

import pytest

from tests.db.databases import empty_database, journal, make_due, sql
from tests.process.conftest import check_log
from tests.process.relay import Relay
from tests.process.running import HURRIED, answer, boards, cards, narrate, numbers, open_base
from tests.standin import BotProcess

NOTHING_CHANGED = "cannot use its database just now, and nothing has changed"


async def rides_out(standin, bot, url, begin, end):
    """A move and a rollover meet the outage. Afterwards the one is gone, and the other happens once."""
    gm, _ = await open_base(standin, channel=standin.channels[0])
    await begin()
    assert await make_due(url, gm.channel)
    move = narrate(gm, "Lost.")
    assert NOTHING_CHANGED in await answer(standin, move) and standin.messages()[-1].ephemeral
    await standin.until(lambda: "rollovers wait" in bot.output)
    await end()
    await standin.message("Global Turn 1/15 is over")
    await narrate(gm, "Kept.")
    await standin.until(lambda: "The database is back" in bot.output and "Kept." in cards(standin)[-1].text)
    assert [move for _, move, _ in await journal(url, gm.channel)][2:] == ["clock", "scene"]
    assert numbers(standin) == [1, 2, 3, 4] and "paused" not in await answer(
        standin, gm.slash("schedule show")
    )
    assert bot.output.count("rollovers wait") == 1
    check_log(bot)
    bot.output = ""
    await standin.start_afresh()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
async def test_a_full_disk_under_sqlite(standin, bot):
    async def limit_files(size):
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    await rides_out(
        standin, bot, bot.url, lambda: limit_files(1), lambda: limit_files(resource.RLIM_INFINITY)
    )

    gm, board = await open_base(standin)
    await standin.until(lambda: "<t:" in board.text)
    await limit_files(1)
    await standin.delete(board)
    await gm.slash("board")
    await standin.until(lambda: bot.output.count(f"Channel {gm.channel.id} is behind") >= 3)
    assert len(boards(standin)) == 1, "a board that cannot be recorded is not posted again and again"


async def test_postgresql_that_is_away_full_silent_or_cut_at_a_commit(standin, tmp_path):
    async with (
        empty_database("postgres", tmp_path) as url,
        Relay(url) as relay,
        BotProcess(standin, HURRIED, tmp_path, FIRETEAM_DATABASE_URL=relay.url) as bot,
    ):

        async def go_away():
            relay.go_away()

        await rides_out(standin, bot, url, go_away, relay.come_back)

        raising = "BEGIN RAISE 'No space left on device' USING errcode = 'disk_full'; END"
        await sql(url, f"CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS $${raising}$$")
        fill = "CREATE TRIGGER fill BEFORE INSERT ON entry EXECUTE FUNCTION fill()"
        await rides_out(
            standin, bot, url, lambda: sql(url, fill), lambda: sql(url, "DROP TRIGGER fill ON entry")
        )

        async def silence(is_silent):
            await asyncio.sleep(0.2)
            relay.is_silent = is_silent

        await rides_out(standin, bot, url, lambda: silence(True), lambda: silence(False))

        gm, _ = await open_base(standin)
        relay.cuts_at_commit = True
        assert "cannot tell whether this was saved" in await answer(standin, narrate(gm, "Rain."))
        await standin.until(lambda: "Rain." in cards(standin)[-1].text)
        relay.cuts_at_commit = True
        assert await make_due(url, gm.channel)
        await standin.message("Global Turn 1/15 is over")
        assert numbers(standin) == [1, 2, 3, 4] and not relay.cuts_at_commit
        check_log(bot)
