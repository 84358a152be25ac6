"""What earlier versions stored still opens, reads and plays. Nothing here rests on a message's wording."""

import gzip
import json
from importlib.metadata import version
from io import BytesIO

import pytest
from PIL import Image
from tortoise import Tortoise

from bot.engine.text.labels import Language
from bot.screens.controls import page_id
from db import store
from db.backup import restore
from db.connection import file_of
from tests.db.databases import opened
from tests.db.make_fixtures import BACKUP, DATABASE, FACTS, FIXTURES, take_places, undo
from tests.playing.server import Seen
from tests.playing.test_wandering import NAMES

CAMPAIGNS = [
    pytest.param(file.parent, ruleset, facts, id=f"{file.parent.name}-{ruleset}")
    for file in sorted(FIXTURES.glob(f"*/{FACTS}"))
    for ruleset, facts in json.loads(file.read_text()).items()
]


def test_the_present_version_has_a_campaign_of_each_ruleset():
    assert sorted(json.loads((FIXTURES / version("fireteam") / FACTS).read_text())) == NAMES


def unpacked(file, folder):
    """The smallest fixtures are not compressed."""
    data = gzip.decompress(file.read_bytes()) if file.exists() else file.with_suffix("").read_bytes()
    (copy := folder / file.stem).write_bytes(data)
    return copy


@pytest.fixture
async def old_database(url, folder, tmp_path):
    """SQLite gets the file as an upgraded bot would find it, and PostgreSQL gets it by a restore."""
    if file_of(url) and (folder / DATABASE).exists():
        return f"sqlite://{unpacked(folder / DATABASE, tmp_path)}"
    url = f"sqlite://{tmp_path / 'restored'}" if file_of(url) else url
    await restore(url, unpacked(folder / BACKUP, tmp_path))
    return url


@pytest.mark.parametrize(("folder", "ruleset", "facts"), CAMPAIGNS)
async def test_an_old_database_is_read_and_played_on(server, old_database, ruleset, facts):
    await Tortoise.close_connections()
    async with opened(old_database):
        server.move_to(take_places(server)[ruleset])
        row = (await server.snapshot()).row
        assert (row.version, row.next_due) == (facts["entries"], facts["due"])
        await read(server, facts)
        await play_on(server, facts)


@pytest.mark.parametrize(("folder", "ruleset", "facts"), CAMPAIGNS)
async def test_an_old_export_is_imported_read_and_played_on(server, folder, ruleset, facts):
    server.move_to(take_places(server)[ruleset])
    await server.gm.slash("campaign import", file=("old.zip", (folder / f"{ruleset}.zip").read_bytes()))
    assert await server.version() == facts["entries"] + 1
    await read(server, facts)
    await server.gm.slash("schedule resume")
    await play_on(server, facts)


async def read(server, facts):
    gm, server.now = server.gm, facts["now"]
    snapshot = await server.snapshot()
    assert list(snapshot.viewer(gm.id).characters) == facts["characters"]
    assert list(snapshot.campaign.prompts) == facts["prompts"]
    assert "Гарпун" in snapshot.rules.library(snapshot.campaign.game).model_dump_json()
    told = [entry.number for entry in await store.entries(snapshot.row, None, limit=1000)]
    for gm.language in Language:
        assert facts["name"] in await gm.slash("board") and f"#{told[-1]}" in await gm.slash("log")
        for number in told[:: len(told) // 10 + 1]:
            assert (await gm.slash("log", number=number)).embed.footer.text == f"#{number}"
    scene = await server.watcher.slash("log", number=facts["pictured"])
    assert "Туман 🦔" in scene and Image.open(BytesIO(await scene.message.attachments[0].read())).size == (
        4,
        4,
    )


async def answer_a_prompt(server):
    """With the first choice on each screen. The GM answers, unless the prompt is a player's own note."""
    snapshot = await server.snapshot()
    person, start = (
        next(p for p in server.people.values() if snapshot.viewer(p.id).inbox()),
        snapshot.row.version,
    )
    person.language = Language.EN
    seen = (
        await person.slash("gm")
        if person is server.gm
        else await person.click(await person.slash("board"), "All moves")
    )
    seen = await person.click(
        seen, next(c["label"] for c in seen.controls if c["custom_id"] == page_id("inbox"))
    )
    for _ in range(4):
        if await server.version() > start:
            return
        if isinstance(seen, Seen):
            # A request for more than the base has cannot be granted.
            seen = await person.click(seen, "Not now" if "Not now" in seen.labels else seen.labels[0])
        else:
            seen = await person.submit(seen, **{seen.modal["components"][0]["component"]["custom_id"]: "1"})


async def undo_down_to(server, number):
    """The bot may have followed an entry with one of its own, such as the aliens' plan."""
    for _ in range(5):
        if (await server.snapshot()).row.undoable > number:
            await undo(server)


async def play_on(server, facts):
    before = await server.snapshot()
    await answer_a_prompt(server)
    assert not set(facts["prompts"]) <= set((await server.snapshot()).campaign.prompts)
    await undo_down_to(server, before.row.undoable)
    assert (await server.snapshot()).campaign.game == before.campaign.game

    answered = await server.version()
    await server.wait((await server.snapshot()).row.next_due - server.now)
    assert await server.version() > answered and facts["name"] in server.board

    await undo_down_to(server, facts["entries"] - 1)
    assert (await server.snapshot()).row.undoable < facts["entries"]
