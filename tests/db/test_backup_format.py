"""A backup proves that it is whole, and one from before checksums is checked as far as it can be."""

import random
from functools import partial

import pytest

from bot.checking import check_stored, installed
from db import backup_format
from db.backup import back_up, restore
from db.connection import DatabaseUnusable, migrate
from tests.db.databases import sql
from tests.db.make_fixtures import FIXTURES
from tests.db.test_backup import rewrite, run

FORMAT_1, FORMAT_2 = FIXTURES / "0.1.0" / "fireteam.backup", FIXTURES / "format-2.backup"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "monday"


@pytest.fixture
def empty(tmp_path):
    return f"sqlite://{tmp_path / 'empty'}"


@pytest.mark.parametrize("saved", [FORMAT_1, FORMAT_2], ids=["1", "2"])
async def test_each_format_restores(url, file, saved):
    file.write_bytes(saved.read_bytes())
    assert await restore(url, file, partial(check_stored, installed())) == (3, None)
    assert sorted(await sql(url, "SELECT ruleset FROM campaign")) == [("psyphase",), ("ufo",), ("xcom",)]


async def test_no_cut_and_no_flipped_bit_is_restored(empty, file, tmp_path):
    whole, generator = FORMAT_2.read_bytes(), random.Random(0)
    places = [0, 18, 19, 63, len(whole) - 56, len(whole) - 1, *generator.sample(range(len(whole)), 20)]
    flipped = (whole[:at] + bytes([whole[at] ^ 2]) + whole[at + 1 :] for at in places)
    for spoilt in (*flipped, *(whole[:-cut] for cut in (1, 32, 56, 57, 4096)), whole + b"\n"):
        file.write_bytes(spoilt)
        with pytest.raises(DatabaseUnusable, match="is damaged"):
            await restore(empty, file)
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    "spoil",
    [
        rewrite(lambda data: data[:-1]),
        rewrite(lambda data: data[:-100]),
        rewrite(lambda data: data.replace(b'"events":[', b'"events":Z', 1)),
        rewrite(lambda data: data.replace("Туман".encode(), b"\x90" + "Туман".encode()[1:])),
        run("""UPDATE campaign SET state = replace(state, '"game"', '"gale"')"""),
        run("DELETE FROM entry WHERE number = 2"),
        run("UPDATE campaign SET version = version + 1"),
    ],
)
async def test_damage_that_shows_without_a_checksum_is_refused(empty, file, spoil):
    file.write_bytes(FORMAT_1.read_bytes())
    spoil(file)
    with pytest.raises(DatabaseUnusable, match="is damaged"):
        await restore(empty, file, partial(check_stored, installed()))


async def test_a_later_format_is_called_newer(empty, file, monkeypatch):
    file.write_bytes(FORMAT_1.read_bytes())
    with monkeypatch.context() as later:
        later.setattr(backup_format, "FORMAT", 3)
        backup_format.add_checksum(file)
    with pytest.raises(DatabaseUnusable, match="a newer Fireteam"):
        await restore(empty, file)


async def test_a_backup_that_was_put_in_place_by_hand_is_an_ordinary_database(empty, file, tmp_path):
    file.write_bytes(FORMAT_2.read_bytes())
    await migrate(url := f"sqlite://{file}")
    await sql(url, "DELETE FROM campaign WHERE ruleset = 'ufo'")
    await back_up(url, tmp_path / "tuesday")
    assert (await restore(empty, tmp_path / "tuesday"))[0] == (await restore(empty, file))[0] == 2
