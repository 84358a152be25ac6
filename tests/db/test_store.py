import asyncio
import sys
from contextlib import suppress

import pytest
from tortoise import Tortoise
from tortoise.connection import get_connection
from tortoise.exceptions import IntegrityError
from tortoise.migrations.autodetector import MigrationAutodetector

from db import models, store, story
from db.connection import AlreadyRunning, DatabaseUnusable, configuration, database, file_of, sole_bot

SNOWFLAKE = 2**62 + 1


def entry(number, audiences=("all",)):
    readers = store.readers(audiences)
    return models.Entry(number=number, at=0, move="m", readers=readers, below=0, record="", undo_patch="")


async def create(channel=SNOWFLAKE, **fields):
    row = models.Campaign(channel_id=channel, guild_id=7, ruleset="toy", version=1, state="Ёж 🦔", **fields)
    await store.commit(row, entry(1), [("key", b"\x00picture")])
    return row


async def test_a_campaign_is_there_after_the_database_is_opened_again(url):
    async with database(url):
        await create()
    async with database(url):
        row = await store.load(SNOWFLAKE)
        assert (row.state, await story.picture(row, "key")) == ("Ёж 🦔", b"\x00picture")
        with pytest.raises(store.Conflict):
            await create()


async def test_of_two_writers_from_one_version_the_second_stores_nothing(url):
    async with database(url):
        await create()
        first, second = await store.load(SNOWFLAKE), await store.load(SNOWFLAKE)
        first.version, first.state, second.version, second.state = 2, "first", 2, "second"
        await store.commit(first, entry(2))
        with pytest.raises(store.Conflict):
            await store.commit(second, entry(2))
        assert ((await store.load(SNOWFLAKE)).state, await models.Entry.all().count()) == ("first", 2)


async def test_the_state_does_not_change_if_its_journal_row_cannot_be_stored(url):
    async with database(url):
        row = await create()
        row.version, row.state = 2, "changed"
        with pytest.raises(IntegrityError):
            await store.commit(row, entry(1))
        assert (await store.load(SNOWFLAKE)).version == 1


async def test_a_reader_gets_only_the_entries_that_hold_something_for_them(url):
    async with database(url):
        row = await create()
        for row.version, audiences in enumerate([["gm"], [12], [123, "gm"], []], 2):
            await store.commit(row, entry(row.version, audiences))
        assert [each.number for each in await store.entries(row, 12, limit=9)] == [1, 3]
        assert [each.number for each in await store.entries(row, None, limit=2, before=9)] == [3, 4]


async def test_only_campaigns_whose_time_has_come_are_due(url):
    async with database(url):
        for channel, due in enumerate([None, 101, 100, 50]):
            await create(channel, next_due=due)
        assert await store.due(100, ["toy"]) == [(7, 3), (7, 2)]
        assert await store.due(100, ["other"]) == []


async def test_a_channel_keeps_the_controls_that_it_was_last_sent(url, monkeypatch):
    monkeypatch.setattr(store, "CONTROLS_KEPT", 2)
    async with database(url):
        await store.keep_controls(2, {"a": "elsewhere"})
        for digest in "abac":
            await store.keep_controls(1, {digest: f"Ёж\0{digest}"})
        assert [await store.control(1, digest) for digest in "abc"] == ["Ёж\0a", None, "Ёж\0c"]
        assert await store.control(2, "a") == "elsewhere"


async def test_a_campaign_takes_its_own_controls_with_it(url):
    async with database(url):
        for channel in (SNOWFLAKE, 2):
            await store.keep_controls(channel, {"a": "text"})
        await store.delete(await create())
        assert (await store.control(SNOWFLAKE, "a"), await store.control(2, "a")) == (None, "text")


async def test_the_migrations_make_the_schema_that_the_models_declare(url):
    async with database(url):
        assert await MigrationAutodetector(Tortoise.apps, configuration(url)["apps"]).changes() == []


async def test_a_schema_from_a_newer_version_is_refused(url):
    async with database(url):
        await get_connection("default").execute_script(
            "INSERT INTO tortoise_migrations (app, name, applied_at) VALUES ('db', '9999', '2030-01-01')"
        )
    with pytest.raises(DatabaseUnusable, match="a newer Fireteam"):
        async with database(url):
            pass


async def test_processes_that_start_together_all_get_a_migrated_database(url):
    program = f"""
import asyncio
from db import connection, store
async def main():
    async with connection.database({url!r}):
        await store.load(1)
asyncio.run(main())
"""
    starts = [await asyncio.create_subprocess_exec(sys.executable, "-c", program) for _ in range(3)]
    assert [await process.wait() for process in starts] == [0, 0, 0]


async def test_only_postgresql_takes_two_bots_and_only_for_different_shards(url, tmp_path):
    async def is_taken(url, shards):
        with suppress(AlreadyRunning):
            async with sole_bot(url, shards):
                return False
        return True

    async with sole_bot(url, [0, 1]):
        assert await is_taken(url, [1, 2]) and await is_taken(url, [3]) is bool(file_of(url))
        if file := file_of(url):
            (tmp_path / "link").symlink_to(file)
            assert await is_taken(f"sqlite://{tmp_path / 'link'}", [0])
