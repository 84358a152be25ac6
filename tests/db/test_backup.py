"""Backups, restores, and the copy that is kept before an upgrade."""

import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from db import connection, migrations, models, postgres, store
from db.backup import back_up, restore
from db.backup_format import add_checksum, remove_checksum
from db.connection import DatabaseUnusable, file_of
from tests.db.databases import KINDS, contents, empty_database, opened, sql
from tests.db.test_store import SNOWFLAKE, create, entry

NEWER = "INSERT INTO tortoise_migrations (app, name, applied_at) VALUES ('db', '9999', '2030-01-01')"
UPGRADE = """
from tortoise import fields, migrations
from tortoise.migrations import operations as ops

class Migration(migrations.Migration):
    dependencies = [("db", "{last}")]
    operations = [ops.AlterField("Campaign", "ruleset", fields.CharField(max_length=64)), {more}]
"""


async def fill(url, channel=SNOWFLAKE):
    """A row in every table."""
    async with opened(url):
        await store.set_mirror(row := await create(channel, next_due=2**33), 5)
        post = {"author_id": 3, "channel_id": channel, "post_id": SNOWFLAKE, "character": "", "speaker": ""}
        await models.Passage.create(campaign=row, number=1, at=0, source="post", text="Ёж 🦔", **post)
        await store.keep_controls(channel, {"digest": "Ёж"}, 3)
        await store.remember("creators:7", "Ёж")
    return await contents(url)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "monday"


@pytest.fixture
async def backup(file, tmp_path):
    """Of another database, with one campaign."""
    await fill(source := f"sqlite://{tmp_path / 'source'}", 99)
    await back_up(source, file)
    return file


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Makes this a later version, whose migration alters the table to which the others refer."""

    def install(more=""):
        package = tmp_path / "code" / f"later_{tmp_path.name}"
        shutil.copytree(Path(migrations.__file__).parent, package)
        last = max(package.glob("0*.py")).stem
        (package / "9000_later.py").write_text(UPGRADE.format(last=last, more=more))
        monkeypatch.syspath_prepend(package.parent)
        monkeypatch.setitem(connection._APPS["db"], "migrations", package.name)

    return install


def is_private(file):
    return stat.S_IMODE(file.stat().st_mode) == 0o600


async def schema_of(url):
    return await sql(url, "SELECT name FROM tortoise_migrations ORDER BY name")


@pytest.mark.parametrize("kind", KINDS)
async def test_every_row_comes_back_in_either_kind_of_database_which_then_takes_more(url, kind, file):
    rows = await fill(url)
    assert all(rows.values()) and await back_up(url, file) == 1
    assert list(file.parent.iterdir()) == [file] and is_private(file)
    saved = file.read_bytes()
    async with empty_database(kind, file.parent) as other:
        assert await restore(other, file) == (1, None)
        assert await contents(other) == rows and file.read_bytes() == saved
        async with opened(other):
            old = await store.load(SNOWFLAKE)
            old.version = 2
            await store.commit(old, entry(2), [("another", b"another")])
            await store.set_mirror(new := await create(1), 6)
            assert new.id > old.id and old.mirrored is True


async def test_what_a_restore_replaces_is_kept_and_can_be_restored(url, backup):
    rows = await fill(url)
    _, kept = await restore(url, backup)
    assert await sql(url, "SELECT channel_id FROM campaign") == [(99,)] and is_private(kept)
    _, kept_next = await restore(url, kept)
    assert await contents(url) == rows and kept_next != kept


async def test_a_restore_makes_the_next_start_send_the_commands(url, file):
    async with opened(url):
        await store.remember("commands:1", "those of the backup's day")
    await back_up(url, file)
    await restore(url, file)
    assert await sql(url, "SELECT * FROM fact") == []


@pytest.mark.parametrize("folder", ["Мои копии", "week #1", "what?", "50%20"])
async def test_a_backup_can_be_in_a_folder_of_any_name(url, tmp_path, folder, monkeypatch):
    rows = await fill(url)
    monkeypatch.chdir(tmp_path)
    (tmp_path / folder).mkdir()
    before = set(tmp_path.iterdir())
    await back_up(url, Path(folder) / "monday")
    await restore(url, Path(folder) / "monday")
    assert await contents(url) == rows
    assert [new for new in set(tmp_path.iterdir()) - before if "before-restore" not in new.name] == []


def run(statement):
    def change(file):
        with closing(sqlite3.connect(file)) as opened, opened:
            opened.execute(statement)

    return change


def rewrite(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        pytest.param(rewrite(lambda data: b""), "is not Fireteam's", id="empty"),
        pytest.param(rewrite(lambda data: b"PK\3\4" + data), "is not Fireteam's", id="no database"),
        pytest.param(run("DROP TABLE tortoise_migrations"), "is not Fireteam's", id="foreign"),
        pytest.param(run("UPDATE tortoise_migrations SET app = 'shop'"), "is not Fireteam's", id="other app"),
        pytest.param(run("DROP TABLE entry"), "is damaged", id="no journal"),
        pytest.param(rewrite(lambda data: data[:-4096]), "is damaged", id="cut short"),
        pytest.param(rewrite(lambda data: data[:-4096] + bytes(4096)), "is damaged", id="blank page"),
        pytest.param(run(NEWER), "a newer Fireteam", id="newer"),
    ],
)
async def test_an_unfit_file_is_refused_and_nothing_changes(url, backup, tmp_path, spoil, reason):
    rows = await fill(url)
    remove_checksum(backup, "")
    spoil(backup)
    if backup.read_bytes().startswith(b"SQLite") and reason != "is damaged":
        add_checksum(backup)
    files = set(tmp_path.rglob("*"))
    with pytest.raises(DatabaseUnusable, match=reason):
        await restore(url, backup)
    assert await contents(url) == rows and set(tmp_path.rglob("*")) == files


async def test_a_backup_overwrites_nothing_and_makes_no_folder(url, file):
    await fill(url)
    file.write_text("last week's")
    with pytest.raises(DatabaseUnusable, match="already there"):
        await back_up(url, file)
    with pytest.raises(DatabaseUnusable, match="there is no folder"):
        await back_up(url, file.parent / "missing" / "monday")
    assert file.read_text() == "last week's" and list(file.parent.iterdir()) == [file]


async def test_a_database_that_was_never_used_gives_no_backup(url, file):
    with pytest.raises(DatabaseUnusable, match=r"there is no database|has not run on"):
        await back_up(url, file)
    assert list(file.parent.iterdir()) == []


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
class TestAnSqliteFile:
    async def test_that_is_damaged_gives_no_backup_and_is_kept_by_a_restore(self, url, backup):
        await fill(url)
        file_of(url).write_bytes(damaged := bytes(100) + file_of(url).read_bytes()[100:])
        with pytest.raises(DatabaseUnusable):
            await back_up(url, backup.with_name("tuesday"))
        _, kept = await restore(url, backup)
        assert kept.read_bytes() == damaged and list(backup.parent.iterdir()) == [backup]
        assert await sql(url, "SELECT channel_id FROM campaign") == [(99,)]

    async def test_behind_a_link_is_replaced_where_it_is(self, url, backup, tmp_path):
        await fill(url)
        (link := tmp_path / "link").symlink_to(file_of(url))
        await restore(f"sqlite://{link}", backup)
        assert link.is_symlink() and await sql(url, "SELECT channel_id FROM campaign") == [(99,)]

    async def test_is_copied_once_before_an_upgrade_and_the_copy_takes_it_back(
        self, url, upgrade, tmp_path, monkeypatch
    ):
        rows, schema = await fill(url), await schema_of(url)
        assert list(tmp_path.glob("*before-upgrade*")) == []
        upgrade()
        for _ in range(2):
            await connection.migrate(url)
        (kept,) = tmp_path.glob("*before-upgrade*")
        assert await contents(url) == rows and await schema_of(url) == [*schema, ("9000_later",)]
        assert is_private(kept)
        monkeypatch.undo()
        await restore(url, kept)
        assert await contents(url) == rows and await schema_of(url) == schema


async def test_an_upgrade_that_fails_halfway_changes_nothing(url, upgrade):
    rows, schema = await fill(url), await schema_of(url)
    upgrade("ops.RunSQL('DELETE FROM picturefile'), ops.RunSQL('SELECT * FROM nowhere')")
    with pytest.raises(DatabaseUnusable, match="nowhere"):
        async with opened(url):
            pass
    assert await contents(url) == rows and await schema_of(url) == schema


async def test_a_later_version_restores_a_backup_of_this_one(url, file, upgrade):
    rows = await fill(url)
    await back_up(url, file)
    await fill(url, 1)
    upgrade()
    await restore(url, file)
    assert await contents(url) == rows and ("9000_later",) in await schema_of(url)


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
async def test_a_refused_restore_does_not_upgrade_the_database_under_a_running_bot(url, backup, upgrade):
    await fill(url)
    schema = await schema_of(url)
    bot = await asyncpg.connect(url)
    try:
        await postgres._mark_in_use(bot)
        upgrade()
        with pytest.raises(DatabaseUnusable, match="stop it first"):
            await restore(url, backup)
    finally:
        await bot.close()
    assert await schema_of(url) == schema
