"""Erasing a user, a channel or a server."""

from functools import partial

import discord
import pytest

from bot import forgetting
from db import erasing, models, store
from tests.db.make_fixtures import undo
from tests.playing.administration.test_exports import exported
from tests.playing.administration.test_moving import elsewhere, seat_as
from tests.playing.server import DAY
from tests.playing.test_wandering import NAMES


async def erase(find, id):
    for each in await find(id):
        await each.erase()


async def everything():
    tables = (models.Campaign, models.Entry, models.Control, models.Mirror, models.Fact)
    return repr([await table.all().order_by(table._meta.pk_attr).values() for table in tables])


def note(server, player, text, ruleset="ufo"):
    return server.gm.slash(f"{ruleset} move", name="note", details=f"{player} {text}")


@pytest.mark.parametrize(
    ("server", "ruleset"), [*(("sqlite", name) for name in NAMES), ("postgres", "ufo")], indirect=["server"]
)
async def test_a_forgotten_player_leaves_no_id_name_or_note_even_after_undo(server, ruleset):
    gm, rook, send = server.gm, server.rook, partial(note, server, ruleset=ruleset)
    await server.start(ruleset)
    await server.seat(server.vega)
    await server.seat(rook, name="Nova")
    await send("rook", "Secret and read")
    await rook.slash(f"{ruleset} move", name="got-it")
    await send("rook", "Secret and undone")
    await undo(server)
    await send("vega", "Kept for another")
    await send("rook", "Secret and unread")
    await store.keep_controls(server.channel.id, {"a": "Secret form"}, rook.id)
    await store.keep_controls(server.channel.id, {"b": f"note|{rook.id}|Secret", "c": "Kept form"}, gm.id)
    before = await server.snapshot()
    assert len(before.campaign.prompts) == 2

    await erase(forgetting.of_user, rook.id)
    stored, after = await everything(), await server.snapshot()
    assert "Kept for another" in stored and "Kept form" in stored and len(after.campaign.prompts) == 1
    assert after.campaign.game == before.campaign.game and await forgetting.of_user(rook.id) == []
    assert "a former member: Nova" in await gm.slash("campaign seats")
    assert (await gm.slash("campaign chronicle")).message.attachments
    await gm.slash(f"{ruleset} move", name="scene", details="Rain")
    assert "personal data has been erased" in server.cards[-2]
    for number in range(1, after.row.version):
        assert "Secret and" not in await gm.slash("log", number=number)
    while (await server.snapshot()).row.undoable:
        await undo(server)
    stored = await everything()
    assert not any(trace in stored for trace in (str(rook.id), "Secret", "Rook"))
    assert (await server.snapshot()).campaign.table.players == {}


async def test_a_forgotten_gms_private_writing_goes_and_a_manager_takes_over(mission):
    gm = mission.gm
    await note(mission, "vega", "Secret note")
    await gm.slash("ufo move", name="secret-roll", details="d6 Secret roll")
    await gm.slash("ufo move", name="scene", details="Public rain")
    await seat_as(mission, "Add a co-GM", mission.rook)
    await erase(forgetting.of_user, gm.id)
    await erase(forgetting.of_user, mission.vega.id)
    stored, table = await everything(), (await mission.snapshot()).campaign.table
    assert "Public rain" in stored and "Secret" not in stored and str(gm.id) not in stored
    assert (table.gm, table.gm_name, list(table.players)) == (1, "", [2, mission.rook.id])
    assert "Only this" in await gm.slash("gm")
    mission.gm = mission.rook
    file = await exported(mission)
    role = mission.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    await mission.person("Manager", roles=[role]).slash("campaign rescue")
    assert "has a new GM" in mission.card
    elsewhere(mission)
    await mission.rook.slash("campaign import", file=("a.zip", file))
    assert "has been imported" in mission.card


async def test_a_move_made_meanwhile_is_kept_and_brings_nobody_back(mission, monkeypatch):
    rewrite = erasing.rewrite

    async def after_a_move(*args):
        monkeypatch.undo()
        await note(mission, "rook", "Secret")
        await mission.vega.slash("ufo attack", target="gleaner 1")
        await rewrite(*args)

    monkeypatch.setattr(erasing, "rewrite", after_a_move)
    await erase(forgetting.of_user, mission.rook.id)
    stored = await everything()
    assert await mission.version() == 6 and "Secret" not in stored and str(mission.rook.id) not in stored


async def test_a_channel_or_a_server_is_erased_and_nothing_else(mission):
    first, stands = mission.channel, mission.guild.create_text_channel("stands")
    await mission.gm.slash("campaign mirror", channel=stands)
    stranger = mission.stranger()
    await stranger.slash("campaign create", ruleset="ufo", name="Theirs")
    elsewhere(mission)
    await mission.start("xcom")
    await store.remember(f"creators:{mission.guild.id}", "5")

    await erase(forgetting.of_channel, stands.id)
    assert (await models.Campaign.all().count(), await models.Mirror.exists()) == (3, False)
    await erase(forgetting.of_channel, first.id)
    assert (await models.Campaign.all().count(), await store.load(first.id)) == (2, None)
    await erase(forgetting.of_server, mission.guild.id)
    stored = await everything()
    assert "Theirs" in stored and "Night Watch" not in stored and str(mission.guild.id) not in stored


async def test_a_damaged_entry_goes_only_if_it_may_be_theirs(mission):
    await note(mission, "rook", "Secret")
    await note(mission, "vega", "Kept")
    for entry in await models.Entry.filter(move="note"):
        await models.Entry.filter(id=entry.id).update(record=entry.record[1:])
    await erase(forgetting.of_user, mission.rook.id)
    stored = await everything()
    assert "Secret" not in stored and str(mission.rook.id) not in stored
    assert "Kept" in (await models.Entry.get(number=5)).record


async def test_a_forgotten_server_leaves_no_post_from_a_channel_with_no_campaign(server):
    stranger = server.stranger()
    await server.vega.say("@Fireteam attack dragon")
    await stranger.say("@Fireteam roll 2d6")
    assert await models.Control.filter(digest__startswith="post|").count() == 2
    await erase(forgetting.of_server, server.guild.id)
    assert await models.Control.all().values_list("user_id", flat=True) == [stranger.id]


async def test_a_forgotten_player_leaves_no_post_and_no_note_that_the_gm_typed(mission):
    gm, rook = mission.gm, mission.rook
    await rook.say("@Fireteam attack gleaner 1")
    await rook.say("@Fireteam blah private")
    await gm.say("@Fireteam note rook Secret one")
    await gm.say("I might @Fireteam note rook Secret two")
    await gm.submit(await gm.slash("ufo move", name="note", details="rook"), text="Secret three " * 20)
    assert await models.Control.filter(digest__startswith="post|").count() == 4
    await erase(forgetting.of_user, rook.id)
    stored = await everything()
    assert not any(trace in stored for trace in (str(rook.id), "blah", "Secret"))


async def test_a_reminder_does_not_ping_the_number_that_stands_for_a_forgotten_player(mission):
    await mission.gm.slash("schedule deadlines", rounds="24 hours")
    await erase(forgetting.of_user, mission.rook.id)
    await mission.wait(DAY - 600)
    assert "Still awaited" in mission.card and mission.card.message.content == f"<@{mission.vega.id}>"
