"""Starting a campaign, and the commands that every campaign has."""

import pytest

from bot.engine.text.labels import Language
from db import models


async def test_creating_a_campaign_posts_its_opening_card_and_then_its_board(server):
    await server.start("ufo")
    card, board = server.posts
    assert card.embed.title == "A new campaign: Night Watch"
    assert board.embed.title == "Night Watch · First Contact · round 1"
    assert {"Attack", "Join", "Recap"} <= set(board.buttons)


async def test_a_gm_reaches_a_resolved_attack_in_five_interactions(server):
    gm = server.gm
    await server.start("ufo")
    await gm.click(server.board, "Join", "Assault")
    await gm.click(server.board, "Attack", "Gleaner 1")
    assert "GM attacks Gleaner 1" in server.card


async def test_rulesets_and_scenarios_autocomplete_in_the_readers_language(server):
    server.gm.language = Language.RU
    assert "ufo" in (await server.gm.suggestions("campaign create", "ruleset")).values()
    scenarios = await server.gm.suggestions("campaign create", "scenario", "конт", ruleset="ufo")
    assert scenarios == {"Первый контакт": "first-contact"}


@pytest.mark.parametrize("scenario", ["First Contact", " FIRST-CONTACT ", "первый контакт"])
async def test_a_scenario_can_be_typed_by_either_name(server, scenario):
    await server.start("UFO", scenario)
    assert "First Contact" in server.board


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"ruleset": "chess"}, "Ruleset: there is no “chess”. Try: "),
        ({"scenario": "zzz"}, "Scenario: there is no “zzz”. Try: First Contact"),
        ({"name": "\u200b"}, "needs a name"),
    ],
)
async def test_a_campaign_that_cannot_be_made_is_refused_with_the_cause(server, options, reason):
    refusal = await server.gm.slash("campaign create", **{"ruleset": "ufo", "name": "X"} | options)
    assert refusal.private and reason in refusal
    assert server.posts == []


async def test_a_channel_holds_one_campaign(mission):
    refusal = await mission.vega.slash("campaign create", ruleset="ufo", name="Mine")
    assert refusal.private and "has a campaign already" in refusal
    assert (await mission.snapshot()).campaign.table.gm == mission.gm.id


@pytest.mark.parametrize("command", ["join", "sheet", "board", "gm", "undo", "log", "recap", "ufo attack"])
async def test_a_channel_with_no_campaign_says_how_to_start_one(server, command):
    refusal = await server.vega.slash(command)
    assert refusal.private and "/campaign create" in refusal


async def test_one_person_in_two_campaigns_always_plays_that_channels_character(mission):
    first = mission.channel
    mission.move_to(mission.guild.create_text_channel("other"))
    await mission.start("ufo")
    await mission.seat(mission.vega, name="Nova")
    await mission.vega.slash("ufo attack", target="gleaner 1")
    assert "Nova attacks" in mission.card
    mission.move_to(first)
    assert "Yet to act: Vega, Rook" in await mission.vega.slash("board")
    assert await mission.version() == 3


async def test_a_player_with_two_characters_is_asked_which_acts(mission):
    vega = mission.vega
    await mission.gm.click(await mission.gm.slash("campaign seats"), "Allow a new character", "Vega")
    await mission.seat(vega, name="Nova")
    asked = await vega.click(mission.board, "Attack")
    assert asked.buttons == ["Vega", "Nova"]
    await vega.click(asked, "Nova", "Gleaner 2")
    assert "Nova attacks Gleaner 2" in mission.card


async def test_public_messages_use_the_campaigns_language_and_private_ones_the_readers(server):
    await server.start("ufo", language="ru", players=1)
    picker = await server.vega.click(server.board, "Атака")
    assert picker.embed.title == "Attack"
    await server.vega.click(picker, "Gleaner 1")
    assert "Сборщик 1" in server.card.embed.title
    server.watcher.language = Language.RU
    assert "нет персонажа" in await server.watcher.click(server.board, "Атака")


async def test_the_gm_changes_the_language_in_the_settings(mission):
    await mission.gm.click(await mission.gm.slash("campaign settings"), "Language", "Русский")
    assert "Ждём хода: Vega, Rook" in mission.board
    assert "Only this campaign's GM" in await mission.vega.slash("campaign settings")


async def test_a_campaign_whose_ruleset_is_gone_keeps_its_data(mission):
    cog = await mission.bot.remove_cog("ruleset:ufo")
    assert "ufo, is not loaded. Nothing is lost" in await mission.vega.click(mission.board, "Attack")
    await mission.bot.add_cog(cog)
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    assert await models.Entry.all().count() == 4


async def test_help_lists_the_rulesets_and_then_the_campaigns_moves(server):
    assert "UFO" in await server.vega.slash("help")
    await server.start("ufo")
    for_player = await server.vega.slash("help")
    assert "Attack · Strength" in for_player
    assert "Spawn enemies" not in for_player


async def test_free_dice_roll_in_any_channel(server):
    server.dice += [4, 3, 6]
    public = await server.vega.slash("roll", dice="2к6 + 1 perception")
    assert not public.private and public.text == "Vega rolls: perception\n🎲 2d6 \\[4, 3] + 1 = 8"
    secret = await server.vega.slash("roll", dice="d6", secret=True)
    assert secret.private and "= 6" in secret
    assert "7 or more: 58% (7/12)" in await server.vega.slash("odds", dice="2d6", at_least=7)
    refusal = await server.vega.slash("roll", dice="10000000d6")
    assert refusal.private and "the limit is" in refusal


async def test_a_direct_message_can_roll_and_reaches_no_campaign(mission):
    user = mission.env.create_user("Stranger")
    mission.people[user.id] = mission.vega
    assert "rolls" in (await user.slash("roll", dice="2d6")).response.embeds[0].title
    assert "Night Watch" not in (await user.slash("help")).response.embeds[0].description
    assert set(user.available_commands()) == {"roll", "odds", "help"}
