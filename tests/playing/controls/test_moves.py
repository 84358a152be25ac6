"""Making moves by button and by command, and being refused."""

import re

import discord
import pytest

from bot.screens import card


async def test_an_attack_is_two_clicks_and_its_card_shows_dice_modifiers_and_tracks(mission):
    picker = await mission.vega.click(mission.board, "Attack")
    # 2d6 + 2 reaches 7 on 30 rolls of 36.
    assert picker.private and picker.buttons == ["Gleaner 1 · 83%", "Gleaner 2 · 83%"]
    mission.dice += [6, 4, 1, 4, 6]
    await mission.vega.click(picker, "Gleaner 1")
    assert mission.card.embed.title == "Vega attacks Gleaner 1 — 10+: a clean hit"
    assert "🎲 6 + 4 +2 Strength = 12" in await mission.details()
    assert "Health ▰▱▱ 3 → 1 · Stress ▰▰▱▱ 4 → 2" in mission.card
    assert "Gleaner 1 · 1 step in\nHealth ▰▱▱ 1 · Stress ▰▰▱▱ 2" in mission.board
    assert "Yet to act: Rook\n" in mission.board
    assert "Health ▰▱▱ 1" in await mission.watcher.slash("sheet", name="gleaner 1")


async def test_a_slash_command_autocompletes_with_odds_and_answers_with_the_card(mission):
    targets = await mission.vega.suggestions("ufo attack", "target", "glea")
    assert list(targets) == ["Gleaner 1 · 83%", "Gleaner 2 · 83%"]
    answer = await mission.vega.slash("ufo attack", target=targets["Gleaner 2 · 83%"])
    assert not answer.private and "Vega attacks Gleaner 2" in answer


async def test_a_command_that_leaves_something_out_asks_for_it(mission):
    await mission.vega.click(await mission.vega.slash("ufo attack"), "Gleaner 2")
    assert "Vega attacks Gleaner 2" in mission.card


async def test_move_reaches_any_move_by_name_including_a_class_move(mission):
    names = await mission.vega.suggestions("ufo move", "name", "sto")
    await mission.vega.slash("ufo move", name=names["Storm"], details="gleaner 1")
    assert "Storm" in mission.card.embed.title
    assert "Rook" in (await mission.rook.slash("ufo move", name="read the sit")).embed.title


async def test_the_panel_offers_what_is_legal_and_says_why_the_rest_is_not(mission):
    panel = await mission.vega.click(mission.board, "All moves")
    barred = {o["label"]: o["description"] for o in panel.options if o["label"].startswith("⛔")}
    assert "⛔ Bandage" in barred and "Health" in barred["⛔ Bandage"]
    await mission.vega.submit(await mission.vega.click(panel, "Gather information"))
    assert "Gather information" in mission.card.embed.title


async def test_the_board_is_posted_anew_each_round_and_the_old_one_goes(mission):
    first = mission.board.message.id
    await mission.vega.click(mission.board, "Pass")
    assert mission.board.message.id == first
    await mission.rook.click(mission.card, "Pass")
    assert "round 2" in mission.board and mission.posts[-1].message.id == mission.board.message.id != first


async def test_buttons_and_an_open_picker_outlive_a_restart(mission):
    picker = await mission.vega.click(mission.board, "Attack")
    await mission.restart()
    await mission.vega.click(picker, "Gleaner 1")
    await mission.rook.click(mission.cards[0], "Attack", "Gleaner 2")
    assert "Rook attacks Gleaner 2" in mission.card


async def test_the_board_answers_after_a_private_panel_has_aged_and_after_90_days(mission):
    await mission.gm.slash("gm")
    await mission.env.advance_time(16 * 60)
    await mission.wait(90 * 86_400)
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    assert "Vega attacks Gleaner 1" in mission.card


async def test_an_old_control_that_ends_a_round_is_refused_with_the_current_controls(mission):
    old, fresh = await mission.gm.slash("gm"), await mission.gm.slash("gm")
    await mission.gm.click(fresh, "End the round")
    await mission.vega.click(mission.board, "Pass")
    await mission.gm.slash("ufo move", name="secret-roll", details="d6")
    refusal = await mission.gm.click(old, "End the round")
    assert "earlier moment. It is now: First Contact · round 2" in refusal and "Attack" in refusal.buttons


async def test_the_second_player_at_a_fallen_target_is_told_and_loses_nothing(mission):
    late = await mission.rook.click(mission.board, "Attack")
    mission.dice += [6, 6, 6, 6, 6]
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    refusal = await mission.rook.click(late, "Gleaner 1")
    assert refusal.private and "Gleaner 1" in refusal
    await mission.rook.click(refusal, "Attack", "Gleaner 2")
    assert "Rook attacks Gleaner 2" in mission.card


@pytest.mark.parametrize(
    ("person", "command", "options", "reason"),
    [
        ("watcher", "ufo attack", {"target": "gleaner 1"}, "You have no character here"),
        ("vega", "ufo attack", {"target": "gleaner 1", "who": "Rook"}, "Rook is not your character"),
        ("vega", "ufo attack", {"target": "dragon"}, "there is no “dragon”. Try: Gleaner 1, Gleaner 2"),
        ("vega", "ufo attack", {"target": "gleaner"}, "could be Gleaner 1, Gleaner 2"),
        ("vega", "ufo attack", {"target": "gleaner 3"}, "there is no “gleaner 3”"),
        ("vega", "ufo end-round", {}, "Only this campaign's GM"),
        ("vega", "gm", {}, "Only this campaign's GM"),
        ("vega", "join", {}, "You have a character here already"),
        ("vega", "ufo move", {"name": "juggle"}, "I know no move called “juggle”"),
        ("gm", "ufo move", {"name": "secret-roll", "details": "2d"}, "but not “d” after it"),
    ],
)
async def test_bad_input_gets_a_private_reason_and_changes_nothing(mission, person, command, options, reason):
    before = (await mission.snapshot()).row.state
    refusal = await getattr(mission, person).slash(command, **options)
    assert refusal.private and reason in refusal
    assert (await mission.snapshot()).row.state == before


async def test_an_internal_error_gets_an_apology_with_a_logged_reference(mission, monkeypatch, caplog):
    before = (await mission.snapshot()).row.state
    monkeypatch.setattr(card, "summarise", None)
    mission.expected_errors = 1
    apology = await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    assert apology.private and "nothing has changed" in apology
    assert re.search(r"under (\w+)", apology.text)[1] in caplog.text
    assert (await mission.snapshot()).row.state == before


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "\\@everyone"),
        ("<@&1>", "\\<@&1>"),
        ("**x", "\\*\\*x"),
        ("[a](https://example.com)", "\\[a](https\\://example.com)"),
        ("Ёжик 🦔", "Ёжик 🦔"),
        ("two\nlines", "two lines"),
        ("# big|pipe%7C", "\\# big\\|pipe%7C"),
    ],
)
async def test_a_name_is_shown_as_typed_on_one_line_and_pings_nobody(server, name, shown):
    await server.start("ufo")
    await server.seat(server.vega, name=name)
    assert f"**{shown}** ·\xa0at the landing\nHealth" in server.board.markdown
    assert server.card.embed.title.startswith(shown)
    assert not server.card.message.content and not server.card.message.mention_everyone


async def test_sixty_long_names_fit_and_every_unit_stays_within_reach(mission):
    gm, name = mission.gm, "Щ" * 28
    await gm.slash("ufo spawn", template="gleaner", count=57)
    snapshot = await mission.snapshot()
    for number, enemy in enumerate(snapshot.campaign.game.enemies.values(), 1):
        enemy.name = f"{name} {number:03}"
    snapshot.row.state = snapshot.campaign.model_dump_json()
    await snapshot.row.save()
    await mission.vega.slash("board")
    assert f"{name} 060" in await mission.watcher.click(mission.board, "Read on")
    assert f"{name} 060" in await mission.watcher.click(mission.board, "Sheets", "2/3", "3/3", f"{name} 060")
    await mission.vega.click(mission.board, "Attack", "2/3", "3/3", f"{name} 060")
    assert f"attacks {name} 060" in mission.card
    form = await mission.rook.click(mission.board, "Attack", "Type it")
    await mission.rook.click(await mission.rook.submit(form, target=f"{name.lower()} 040"), "Attack · ")
    assert f"attacks {name} 040" in mission.card


async def test_several_targets_are_picked_at_once_however_long_their_ids_come_to(mission):
    gm = mission.gm
    await gm.slash("ufo spawn", template="gleaner", count=12)
    await gm.slash("ufo move", name="give", details="vega grenade launcher")
    picker = await mission.vega.slash("ufo move", name="area-attack")
    mission.dice += [6, 6]
    await mission.vega.choose(picker, *(f"Gleaner {n} " for n in range(1, 15)))
    assert (await mission.details()).text.count("fire on Gleaner") == 14


async def test_a_campaign_plays_in_a_thread(server):
    await server.bot.get_channel(server.channel.id).create_thread(
        name="op", type=discord.ChannelType.public_thread
    )
    await server.env.settle()
    server.move_to(server.channel.threads[0])
    await server.start("ufo", players=1)
    await server.vega.click(server.board, "Attack", "Gleaner 1")
    assert "Vega attacks Gleaner 1" in server.card


async def test_a_typed_move_is_refused_or_finished_in_private(mission):
    await mission.vega.say("I aim. @Fireteam attack dragon")
    assert "there is no “dragon”" in await mission.vega.click(mission.posts[-1], "Why?")
    assert "who typed the move" in await mission.rook.click(mission.posts[-1], "Why?")
    await mission.vega.say("@Fireteam roll 1d1!")
    assert "ace for ever" in await mission.vega.click(mission.posts[-1], "Why?")
    await mission.vega.say("@Fireteam attack")
    await mission.vega.click(mission.posts[-1], "Continue", "Gleaner 2")
    assert "Vega attacks Gleaner 2" in mission.card


async def test_the_reason_for_a_long_typed_move_outlives_a_restart(mission):
    await mission.vega.say("@Fireteam attack dragon\n" + "and so on " * 20)
    assert "expired" not in mission.posts[-1].controls[0]["custom_id"]
    await mission.restart()
    assert "there is no “dragon" in await mission.vega.click(mission.posts[-1], "Why?")


async def test_the_panel_gives_a_moves_odds_and_also_what_it_is_for(mission):
    panel = await mission.vega.click(mission.board, "All moves")
    about = next(o["description"] for o in panel.options if o["label"].startswith("Act under fire"))
    assert "%" in about and "Agility" in about
