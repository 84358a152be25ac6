"""Who sits where, and how a campaign ends."""

import discord

from db import models
from tests.playing.server import DAY


async def change(person, *labels, to=None):
    shown = await person.click(await person.slash("campaign seats"), *labels)
    return await person.submit(shown, person=[to.member]) if to else shown


def manager(server):
    role = server.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    return server.person("Mod", roles=[role])


async def test_a_co_gm_has_the_secrets_and_the_moves_but_not_the_heads_powers(mission):
    gm, second = mission.gm, mission.watcher
    await change(gm, "Add a co-GM", to=second)
    assert "Lurker" in await second.slash("gm")
    await second.slash("ufo end-round")
    assert "round 2" in mission.board
    assert "Only the head GM" in await change(second, "Hand over the GM", to=second)
    assert "Only the head GM" in await second.slash("campaign delete")
    await change(gm, "Remove a co-GM", "Watcher")
    assert "Only this campaign's GM" in await second.slash("gm")


async def test_a_gm_who_hands_over_the_seat_cannot_take_it_back(mission):
    await change(mission.gm, "Hand over the GM", to=mission.rook)
    assert "Rook is now the GM" in mission.card and "Lurker" in await mission.rook.slash("gm")
    assert "Only this campaign's GM" in await mission.gm.slash("gm")
    assert "only the GM can undo" in await mission.gm.slash("undo")


async def test_a_bot_cannot_be_given_a_seat(mission):
    form = await change(mission.gm, "Add a co-GM")
    robot = mission.guild.add_member(mission.env.create_user("Robot", bot=True))
    assert "not a bot" in await mission.gm.submit(form, person=[robot])


async def test_a_character_changes_hands_without_its_players_private_notes(mission):
    await mission.gm.slash("ufo move", name="note", details="rook You are the traitor")
    await change(mission.gm, "Hand over a character", "Rook", to=mission.watcher)
    assert "traitor" not in await mission.watcher.slash("recap")
    assert "no character" in await mission.rook.click(mission.board, "Attack")
    await mission.watcher.click(mission.board, "Attack", "Gleaner 1")
    assert "Rook attacks" in mission.card and "GM acts" not in mission.card


async def test_a_player_retires_a_character_and_brings_in_another(server):
    await server.start("ufo", "groundwork", players=2)
    await change(server.rook, "Retire")
    await server.seat(server.rook, name="Wren")
    assert "Yet to act: Vega, Wren" in server.board


async def test_a_closed_campaign_takes_no_new_player(mission):
    await change(mission.gm, "Open or close", "Closed")
    assert "closed to new players" in await mission.watcher.slash("join")
    await change(mission.gm, "Open or close", "Open")
    await mission.seat(mission.watcher)
    assert "Watcher joins" in mission.card


async def test_a_manager_rescues_a_campaign_whose_gm_has_left_and_the_table_sees_it(mission):
    mod = manager(mission)
    assert "still on the server" in await mod.slash("campaign rescue")
    mission.guild.remove_member(mission.gm.member)
    assert "Manage Server" in await mission.vega.slash("campaign rescue")
    await mod.slash("campaign rescue")
    assert f"{mod.name}, a manager of this server, has taken it over" in mission.card
    assert "Lurker" in await mod.slash("gm")


async def test_a_gm_who_has_done_nothing_for_30_days_counts_as_gone(mission):
    mod = manager(mission)
    await mission.wait(30 * DAY - 1)
    assert "still on the server" in await mod.slash("campaign rescue")
    await mission.wait(1)
    assert "new GM" in await mod.slash("campaign rescue")


async def test_a_manager_limits_who_may_start_campaigns(server):
    role = server.guild.create_role("Referees")
    assert "Manage Server" in await server.gm.slash("campaign creators", role=role)
    await manager(server).slash("campaign creators", role=role)
    assert f"“{role.name}”" in await server.gm.slash("campaign create", ruleset="ufo", name="X")
    server.gm = server.person("Referee", roles=[role])
    await server.start("ufo")
    assert "Night Watch" in server.board


async def test_an_archived_campaign_is_read_but_not_played_and_comes_back_whole(mission):
    gm, old = mission.gm, mission.card
    await gm.slash("schedule set", when="every day")
    game = (await mission.snapshot()).campaign.game
    await gm.slash("campaign archive")
    await mission.wait(5 * DAY)
    assert "archived" in mission.board and "Attack" not in mission.board.buttons
    assert "archived" in await mission.vega.click(old, "Attack")
    assert "Health" in await mission.vega.slash("sheet")
    await gm.slash("campaign reopen")
    snapshot = await mission.snapshot()
    assert snapshot.campaign.game == game and snapshot.row.next_due > mission.now


async def test_deleting_asks_first_removes_everything_and_frees_the_channel(mission):
    gm = mission.gm
    await gm.slash("campaign mirror", channel=mission.guild.create_text_channel("stands"))
    stale, question = await gm.slash("campaign delete"), await gm.slash("campaign delete")
    assert await models.Campaign.exists()
    await gm.click(question, "Delete for good")
    assert [await table.all().count() for table in (models.Campaign, models.Entry, models.Mirror)] == [
        0,
        0,
        0,
    ]
    await mission.start("ufo", players=1)
    assert mission.card.embed.footer.text == "#2" and "Yet to act: Vega\n" in mission.board
    assert "out of date" in await gm.click(stale, "Delete for good")


async def test_a_mirror_shows_the_board_and_cards_with_no_controls_pings_or_secrets(mission):
    gm, stands = mission.gm, mission.guild.create_text_channel("stands")
    await gm.slash("campaign mirror", channel=stands)
    await gm.slash("ufo move", name="note", details="rook You are the traitor")
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    card, board = mission.card, mission.board
    await gm.slash("campaign mirror")
    await mission.rook.click(mission.board, "Pass")
    mission.move_to(stands)
    assert (mission.card.text, mission.board.text) == (card.text, board.text)
    assert not any(post.controls or post.message.content or "traitor" in post for post in mission.posts)
    assert "no campaign" in await mission.vega.slash("ufo pass")


async def test_a_mirror_goes_only_where_the_gm_may_post_and_stops_where_the_bot_may_not(mission):
    gm, silent = mission.gm, discord.PermissionOverwrite(send_messages=False)
    barred = mission.guild.create_text_channel("news", overwrites={gm.member: silent})
    assert "in which you may post" in await gm.slash("campaign mirror", channel=barred)
    shut = mission.guild.create_text_channel("shut", overwrites={mission.bot.user: silent})
    await gm.slash("campaign mirror", channel=shut)
    assert "the bot cannot post in its channel" in mission.card and not await models.Mirror.exists()


async def test_undo_never_changes_who_the_gms_are(mission):
    await change(mission.gm, "Add a co-GM", to=mission.watcher)
    await change(mission.gm, "Hand over the GM", to=mission.rook)
    await mission.watcher.click(await mission.watcher.slash("undo"), "Undo it")
    assert "Undone #3" in mission.card
    assert (await mission.snapshot()).campaign.table.gms == [mission.rook.id, mission.watcher.id]


async def test_an_upload_shows_that_the_gm_is_still_here(mission):
    await mission.wait(29 * DAY)
    await mission.gm.slash("campaign content", file=("a.toml", b'[items.x]\nname = "X"'))
    await mission.wait(29 * DAY)
    await manager(mission).slash("campaign rescue")
    assert (await mission.snapshot()).campaign.table.gm == mission.gm.id


async def test_a_player_cannot_swap_characters_during_a_mission(mission):
    assert "only the GM can retire" in await change(mission.vega, "Retire")
    await change(mission.gm, "Hand over a character", "Rook", to=mission.watcher)
    assert "no longer yours to play" in await mission.rook.slash("join")
