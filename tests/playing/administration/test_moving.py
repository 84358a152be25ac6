"""Campaigns that are damaged, have lost their channel, or come in a file that people have handled."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.engine.text.labels import Refusal
from bot.transfer import read_export
from db import models, store
from tests.playing.administration.test_exports import exported, rewritten
from tests.playing.test_gm import png

BOM = b"\xef\xbb\xbf"


def elsewhere(server):
    server.move_to(server.guild.create_text_channel("elsewhere"))


async def seat_as(server, office, person):
    form = await server.gm.click(await server.gm.slash("campaign seats"), office)
    await server.gm.submit(form, person=[person.member])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda row: {"state": json.dumps(json.loads(row.state) | {"game": 7})}, "is damaged"),
        (lambda row: {"state": row.state[: len(row.state) // 2]}, "is damaged"),
        (lambda row: {"state": "rubbish"}, "is damaged"),
        (lambda row: {"state": json.dumps(json.loads(row.state) | {"version": 99})}, "A newer Fireteam"),
        (lambda row: {"ruleset": "chess"}, "is not loaded"),
    ],
)
async def test_a_campaign_that_cannot_be_read_is_exported_and_deleted_by_its_gm_alone(
    mission, change, reason
):
    await seat_as(mission, "Hand over the GM", mission.rook)
    former, mission.gm = mission.gm, mission.rook
    await models.Campaign.all().update(**change(await models.Campaign.get()))
    assert reason in await mission.vega.slash("board") and "rolls" in await mission.vega.slash(
        "roll", dice="d6"
    )
    for command in ("campaign export", "campaign delete"):
        assert "Only this campaign's GM" in await former.slash(command)
    with ZipFile(BytesIO(await exported(mission))) as file:
        assert json.loads(file.read("campaign.json"))["state"] == (await models.Campaign.get()).state
        assert len(file.read("journal.jsonl").splitlines()) == 4
    await mission.gm.click(await mission.gm.slash("campaign delete"), "Delete for good")
    assert (await models.Campaign.all().count(), await models.Entry.all().count()) == (0, 0)


@pytest.mark.parametrize("server", ["sqlite", "postgres"], indirect=True)
async def test_the_head_gm_brings_a_campaign_from_a_deleted_channel_and_play_goes_on(mission):
    gm, old = mission.gm, mission.channel
    await seat_as(mission, "Add a co-GM", mission.rook)
    await gm.slash("schedule set", when="every day")
    await mission.bot.get_channel(old.id).delete()
    await mission.wait(86_400)
    elsewhere(mission)
    assert "not the head GM of any" in await mission.rook.slash("campaign bring", campaign="Night Watch")
    ((label, value),) = (await gm.suggestions("campaign bring", "campaign", "nig")).items()
    await gm.slash("campaign bring", campaign=value)
    (card,) = mission.cards
    assert label == "Night Watch" and "goes on in this channel" in card and "/schedule resume" in card
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    assert "Vega attacks" in mission.card and await store.load(old.id) is None


async def test_bringing_tells_namesakes_apart_replaces_no_campaign_and_stays_on_the_server(mission):
    gm, first = mission.gm, mission.channel
    elsewhere(mission)
    await mission.start("xcom")
    assert "has a campaign already" in await gm.slash("campaign bring", campaign="Night Watch (1)")
    lobby = mission.stranger().channel
    with_other_server = await store.on_server(lobby.guild.id, gm.id)
    elsewhere(mission)
    assert list(await gm.suggestions("campaign bring", "campaign")) == ["Night Watch (1)", "Night Watch (2)"]
    await gm.slash("campaign bring", campaign="Night Watch (1)")
    assert (await mission.snapshot()).rules.name == "ufo" and with_other_server == []
    mission.move_to(first)
    assert len(mission.posts) == len(mission.cards) == 3


async def test_a_campaign_brought_to_its_mirror_is_shown_there_once(mission):
    stands = mission.guild.create_text_channel("stands")
    await mission.gm.slash("campaign mirror", channel=stands)
    mission.move_to(stands)
    await mission.gm.slash("campaign bring", campaign="night watch")
    assert [card.embed.footer.text for card in mission.cards] == ["#4", "#5"]
    assert "mirror has been stopped" in mission.card and not await models.Mirror.exists()


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


async def test_an_export_that_was_unzipped_and_zipped_again_reads_the_same(mission):
    gm, rulesets = mission.gm, mission.bot.referee.rulesets
    await gm.submit(await gm.click(await gm.slash("gm"), "Post a scene"), text="Ёж", picture=("a.png", png()))
    with ZipFile(BytesIO(file := await exported(mission))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    litter = ["Мои/", "Мои/.DS_Store", "Мои/pictures/", "Мои/pictures/.DS_Store", "Мои/pictures/Thumbs.db"]
    litter += ["__MACOSX/Мои/._campaign.json", "__MACOSX/Мои/pictures/._4"]
    on_windows = {
        "campaign.json": BOM + json.dumps(json.loads(parts["campaign.json"]), indent=2).encode(),
        "journal.jsonl": BOM + parts["journal.jsonl"].replace(b"\n", b"\r\n") + b"\r\n",
    }
    for members in (
        {f"Мои/{name}": data for name, data in parts.items()} | dict.fromkeys(litter, b""),
        {f"a/b/{name}".replace("/", "\\"): data for name, data in parts.items()},
        {name.replace("/4", "/4.png"): data for name, data in parts.items()},
        parts | on_windows,
    ):
        assert read_export(zipped(members), rulesets) == read_export(file, rulesets)
    with pytest.raises(Refusal, match="import-several"):
        read_export(zipped(parts | {"old/campaign.json": b"{}"}), rulesets)


async def test_an_import_names_the_mirror_that_it_drops_and_pauses_and_doubles_nothing(mission):
    await seat_as(mission, "Add a co-GM", mission.rook)
    await mission.gm.slash("campaign mirror", channel=mission.guild.create_text_channel("stands"))
    for is_told in (True, False):
        file = await exported(mission)
        elsewhere(mission)
        await mission.rook.slash("campaign import", file=("a.zip", file))
        mission.gm, table = mission.rook, (await mission.snapshot()).campaign.table
        assert ("mirror did not come" in mission.card) is is_told and "paused" not in mission.board
        assert (table.gm, table.gm_name, table.co_gms) == (mission.rook.id, "Rook", {})
        assert not table.schedule.paused


async def test_an_import_refuses_what_would_fail_later(mission):
    for zone in ("Europe/Berlin", "Asia/Tokyo"):
        await mission.gm.slash("schedule set", when="every day", timezone=zone)
    file = await exported(mission)
    elsewhere(mission)
    unknown_prompt = rb"\"prompts\":{\"a\":{\"kind\":\"Riddle\",\"owner\":null,\"fields\":{}}}"
    for name, old, new, reason in [
        ("campaign.json", b"Asia/Tokyo", b"Mars/Olympus", "Mars/Olympus, is not one"),
        ("journal.jsonl", b"Europe/Berlin", b"Europe", "Europe, is not one"),
        ("campaign.json", rb"\"days\":1", rb"\"days\":0", "damaged at campaign.json"),
        ("campaign.json", rb"\"prompts\":{}", unknown_prompt, "damaged at campaign.json"),
        ("journal.jsonl", b',"move":', b'.0,"move":', "damaged at journal.jsonl:1"),
        ("journal.jsonl", b'"move":"', rb'"move":"\u0000', "damaged at journal.jsonl:1"),
        ("journal.jsonl", b'"at":', b'"at":999', "damaged at journal.jsonl:1"),
    ]:
        spoilt = rewritten(file, name, lambda text, old=old, new=new: text.replace(old, new))
        assert reason in await mission.gm.slash("campaign import", file=("a.zip", spoilt))
    assert await models.Campaign.all().count() == 1
