"""The GM's powers, and the GM's secrets."""

from io import BytesIO

from PIL import Image


def png():
    file = BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "PNG")
    return file.getvalue()


async def test_a_hidden_enemy_leaves_no_trace_outside_the_gms_view(mission):
    gm, vega = mission.gm, mission.vega
    posts = len(mission.posts)
    form = await gm.click(await gm.slash("gm"), "Spawn enemies", "☐", "Lurker")
    assert "Lurker 3" in await gm.submit(form, count="2")
    assert len(mission.posts) == posts
    screens = [
        *mission.posts,
        await vega.click(mission.board, "Attack"),
        await vega.click(mission.board, "All moves"),
    ]
    screens += [await vega.slash(command) for command in ("board", "sheet", "log", "recap", "help")]
    screens += [await vega.slash("log", number=4), await vega.slash("undo")]
    assert not any("Lurker" in screen.everything for screen in screens)
    assert await vega.suggestions("ufo attack", "target", "lur") == {}
    assert await vega.suggestions("sheet", "name", "lur") == {}
    assert await vega.suggestions("ufo reveal", "enemy") == {}
    hidden, unknown = [await vega.slash("ufo attack", target=name) for name in ("Lurker 2", "Dragon 2")]
    assert hidden.text.replace("Lurker", "Dragon") == unknown.text
    assert "Lurker 2" in await gm.slash("sheet", name="lurker 2")


async def test_a_gms_command_is_never_answered_in_public_where_its_options_could_be_read(mission):
    receipt = await mission.gm.slash("ufo move", name="note", details="rook You are the traitor")
    assert receipt.private and mission.card.message.interaction_metadata is None


async def test_the_gm_acts_for_anyone_and_the_card_says_so(mission):
    await mission.gm.click(await mission.gm.slash("gm"), "Act for", "Rook", "Attack", "Gleaner 1")
    assert "Rook attacks Gleaner 1" in mission.card and "The GM acts for Rook" in mission.card


async def test_only_the_gm_can_waive_a_check_and_the_card_says_so(mission):
    await mission.vega.click(mission.board, "Pass")
    assert "Do it anyway" not in (await mission.vega.slash("ufo attack", target="gleaner 1")).buttons
    refusal = await mission.gm.slash("ufo attack", target="gleaner 1", who="vega")
    await mission.gm.click(refusal, "Do it anyway")
    assert "Vega attacks Gleaner 1" in mission.card and "The GM waives a check" in mission.card


async def test_a_scene_is_posted_with_its_picture_and_the_log_keeps_both(mission):
    form = await mission.gm.click(await mission.gm.slash("gm"), "Post a scene")
    await mission.restart()
    await mission.gm.submit(
        form, text="Fog.\n\n*Dogs* bark.", title="The barn", picture=("../my pic.png", png())
    )
    assert mission.card.markdown == "The barn\nFog.\n\n*Dogs* bark."
    for seen in (mission.card, await mission.watcher.slash("log", number=4)):
        assert await seen.message.attachments[0].read() == png()


async def test_a_refused_form_keeps_what_was_typed(mission):
    story = "A long story. " * 100 + "The end."
    form = await mission.gm.click(await mission.gm.slash("gm"), "Post a scene")
    refusal = await mission.gm.submit(form, text=story, picture=("notes.txt", b"text"))
    assert "must be a PNG" in refusal
    again = await mission.gm.click(refusal, "Edit and try again")
    assert again.modal["components"][0]["component"]["value"] == story


async def test_a_secret_roll_reaches_the_gm_and_the_gms_log_alone(mission):
    posts = len(mission.posts)
    mission.dice += [5, 6]
    form = await mission.gm.click(await mission.gm.slash("gm"), "Secret roll")
    assert "= 11" in await mission.gm.submit(form, dice="2d6")
    assert len(mission.posts) == posts
    assert "Secret roll: 2d6 🔒" in await mission.gm.slash("log")
    assert "Secret" not in await mission.vega.slash("log")


async def test_a_private_note_pings_its_reader_and_waits_in_their_inbox(mission):
    form = await mission.gm.click(await mission.gm.slash("gm"), "Private note", "Rook")
    await mission.gm.submit(form, text="You are the traitor")
    ping = mission.card
    assert ping.message.content == f"<@{mission.rook.id}>" and "traitor" not in ping.everything
    assert "traitor" not in await mission.vega.click(ping, "Open")
    assert "traitor" not in await mission.vega.slash("recap")
    inbox = await mission.rook.click(ping, "Open")
    assert "You are the traitor" in inbox
    await mission.rook.click(inbox, "Got it")
    assert "traitor" not in await mission.rook.click(ping, "Open")
    assert "traitor" in await mission.rook.slash("log", number=4)


async def test_a_removed_player_is_out_until_the_gm_lets_them_back(mission):
    gm, rook = mission.gm, mission.rook
    await gm.click(await gm.slash("campaign seats"), "Remove a player", "Rook")
    assert "Yet to act: Vega\n" in mission.board
    assert "no longer yours to play" in await rook.slash("join")
    await gm.click(await gm.slash("campaign seats"), "Allow a new character", "Rook")
    await mission.seat(rook, name="Wren")
    assert "Yet to act: Vega, Wren" in mission.board


async def test_the_gms_inbox_names_a_questions_owner_once(mission):
    await mission.gm.slash("ufo move", name="call-roll", details="vega strength")
    asked = await mission.gm.click(await mission.gm.slash("gm"), "Inbox")
    assert "Vega, roll: Strength" in asked and asked.text.count("Vega") == 1


async def test_a_players_own_move_is_not_said_to_be_the_gms(mission):
    await mission.rook.click(mission.board, "Attack", "Gleaner 1")
    assert "Rook attacks Gleaner 1" in mission.card and "acts for" not in mission.card
