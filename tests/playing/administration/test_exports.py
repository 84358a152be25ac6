"""Taking a campaign away, and opening it elsewhere."""

import json
import random
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.transfer import export, read_export
from db import models
from tests.playing.server import DAY
from tests.playing.test_gm import png
from tests.playing.test_wandering import NAMES, wander


async def exported(server):
    answer = await server.gm.slash("campaign export")
    assert answer.private
    return await answer.message.attachments[0].read()


async def views(server, last):
    """Everything but the schedule's lines, as the GM and as a spectator."""
    read = []
    for person in (server.gm, server.watcher):
        read += [await person.slash("log", number=number) for number in range(1, last + 1)]
        read.append(await person.slash("gm" if person is server.gm else "board"))
    return [
        re.sub(r"(?m)^(⏰ (Deadline|Next turn)|The schedule is paused).*\n", "", seen.text) for seen in read
    ]


@pytest.mark.parametrize("ruleset", NAMES)
async def test_a_played_campaign_opens_the_same_in_an_empty_database_and_goes_on(server, ruleset):
    gm, generator = server.gm, random.Random(ruleset)
    await server.start(ruleset, players=2)
    await gm.slash("schedule set", when="every day")
    for person in [server.vega, server.rook] * 4:
        seen = server.card
        for _ in range(3):
            seen = seen and await wander(person, seen, generator)
    await gm.submit(
        await gm.click(await gm.slash("gm"), "Post a scene"), text="Fog", picture=("a.png", png())
    )
    pictured, before = await server.version(), (await server.snapshot()).campaign.game
    await server.wait(2 * DAY)
    last = await server.version()
    file, seen = await exported(server), await views(server, last)

    await models.Campaign.all().delete()
    server.move_to(server.guild.create_text_channel("elsewhere"))
    await gm.slash("campaign import", file=("ours.zip", file))
    assert await views(server, last) == seen and "paused" in server.board
    assert await (await gm.slash("log", number=pictured)).message.attachments[0].read() == png()
    # The aliens' turn after the deadline is an entry of its own.
    for _ in range(last - pictured):
        await gm.click(await gm.slash("undo"), "Undo it")
    snapshot = await server.snapshot()
    assert snapshot.campaign.game == before and snapshot.row.next_due is None
    await gm.slash("schedule now")
    assert f"#{snapshot.row.version + 1}" in [card.embed.footer.text for card in server.cards]


def rewritten(file, name, change):
    result = BytesIO()
    with ZipFile(BytesIO(file)) as old, ZipFile(result, "w") as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each == name else old.read(each))
    return result.getvalue()


def with_head(**fields):
    return lambda file: rewritten(file, "campaign.json", lambda head: json.dumps(json.loads(head) | fields))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file[: len(file) // 2], "cut short"),
        (lambda file: file[:200] + b"\0\0\0\0" + file[204:], "damaged at campaign.json"),
        (
            lambda file: rewritten(file, "journal.jsonl", lambda text: text.split(b"\n")[0]),
            "damaged at journal",
        ),
        (lambda file: rewritten(file, "journal.jsonl", lambda text: text.replace(b"joins", b'"')), "jsonl:2"),
        (with_head(format=3), "A newer Fireteam"),
        (with_head(ruleset="chess"), "chess, is not loaded"),
        (with_head(state="{}"), "damaged at campaign.json"),
    ],
)
async def test_a_damaged_or_newer_file_is_refused_and_changes_nothing(mission, spoil, reason):
    file = await exported(mission)
    mission.move_to(mission.guild.create_text_channel("elsewhere"))
    assert reason in await mission.gm.slash("campaign import", file=("ours.zip", spoil(file)))
    assert (await models.Campaign.all().count(), await models.Entry.all().count()) == (1, 3)


async def test_an_import_never_replaces_a_campaign_and_makes_its_importer_the_gm(mission):
    file = await exported(mission)
    assert "has a campaign already" in await mission.vega.slash("campaign import", file=("a.zip", file))
    mission.move_to(mission.guild.create_text_channel("elsewhere"))
    await mission.vega.slash("campaign import", file=("a.zip", file))
    assert "Lurker" in await mission.vega.slash("gm") and "Only this" in await mission.gm.slash("gm")


async def test_pictures_that_do_not_fit_are_counted_and_the_journal_stays_whole(mission):
    snapshot = await mission.snapshot()
    for number in (2, 3):
        await models.PictureFile.create(campaign=snapshot.row, key=str(number), data=bytes(60_000))
    file, left_out = await export(snapshot.row, 100_000)
    read = read_export(file, mission.bot.referee.rulesets)
    assert (len(file) <= 100_000, left_out, list(read.pictures), len(read.lines)) == (True, 1, ["3"], 3)


async def test_check_reads_an_export(mission, tmp_path):
    (tmp_path / "ours.zip").write_bytes(await exported(mission))
    result = CliRunner().invoke(app, ["check", str(tmp_path / "ours.zip")])
    assert result.exit_code == 0 and "a ufo campaign, with 3 entries" in result.output
