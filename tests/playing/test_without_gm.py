"""`/campaign create … gm:bot`: its organiser is a player, and nothing waits for a GM."""

import pytest

from bot.engine.text.labels import Language
from db import models
from tests.playing.server import DAY

RULESETS = ["ufo", "xcom", "psyphase"]


@pytest.fixture
async def table(server):
    """First Contact, whose Lurker is hidden. Vega is the organiser."""
    await create(server, "ufo", scenario="first-contact")
    return server


async def create(server, ruleset, language=Language.EN, **options):
    for person in server.people.values():
        person.language = language
    await server.vega.slash("campaign create", ruleset=ruleset, name="Night Watch", gm="bot", **options)
    for person in (server.vega, server.rook):
        await server.seat(person)


async def export(person):
    result = await person.member.slash(person.channel, "campaign export")
    (file,) = result.response.message.attachments
    return file.filename, await file.read()


async def test_the_board_and_the_seats_say_who_runs_the_game(table):
    assert "The organiser, Vega, keeps the schedule" in table.cards[0]
    assert "GM screen" not in table.board.buttons
    assert "GM: the bot · Organiser: Vega" in await table.watcher.slash("campaign seats")


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_the_organiser_reads_just_what_another_player_does(server, ruleset):
    await create(server, ruleset, scenario="first-contact")
    for _ in range(2):
        await server.vega.slash("schedule now")
        await server.wait(1)
    viewer = (await server.snapshot()).viewer(server.vega.id)
    assert viewer.view is viewer.public
    assert all(prompt.owner in viewer.own for prompt in viewer.inbox())
    for command, options in [("board", {}), *(("log", {"number": n}) for n in (1, 4, 5))]:
        assert (await server.vega.slash(command, **options)).text == (
            await server.watcher.slash(command, **options)
        ).text
    assert await server.vega.suggestions("sheet", "name") == await server.watcher.suggestions("sheet", "name")
    assert list(await server.vega.suggestions(f"{ruleset} move", "who")) == ["Vega"]
    offered = set((await server.vega.suggestions(f"{ruleset} move", "name", "mission")).values())
    assert not offered & {"end-mission", "start-mission"}


async def test_no_screen_of_the_organisers_names_a_hidden_unit(table):
    vega = table.vega
    assert [one for one in (await table.snapshot()).campaign.game.enemies.values() if one.hidden]
    screens = [await vega.slash(command) for command in ("gm", "recap", "log", "help", "undo", "ufo move")]
    screens += [await vega.click(await vega.slash("gm"), label) for label in ("Seats", "Schedule", "Log")]
    screens += [await vega.click(table.board, label) for label in ("Sheets", "Attack", "Organiser")]
    screens.append(await vega.slash("log", number=1))
    assert not [screen for screen in screens if "Lurker" in screen.everything]
    chronicle = await vega.member.slash(table.channel, "campaign chronicle")
    assert b"Lurker" not in await chronicle.response.message.attachments[0].read()


async def test_the_organiser_has_none_of_a_gms_powers(table):
    vega, version = table.vega, await table.version()
    assert "here the GM is the bot" in await vega.slash("campaign content")
    assert "Rehearse" not in (await vega.slash("gm")).buttons
    for name in ("end-mission", "secret-roll", "add-gm", "gm-away", "hand-over"):
        assert "here the GM is the bot" in await vega.slash("ufo move", name=name)
    assert "Rook is not your character" in await vega.slash("ufo attack", who="Rook")
    assert "only your own move" in await vega.slash("undo")
    await vega.say("@Fireteam end the mission")
    assert await table.version() == version


async def test_a_former_gms_buttons_open_no_secret_for_an_organiser(mission):
    gm = mission.gm
    buttons = [("Act for",), ("Sheets",), ("Rehearse",), ("Campaign", "Content"), ("Campaign", "Log")]
    screens = [await gm.click(await gm.slash("gm"), *labels[:-1]) for labels in buttons]
    assert "Lurker" in screens[0]
    snapshot = await mission.snapshot()
    snapshot.campaign.table.bot_is_gm = True
    await models.Campaign.all().update(state=snapshot.campaign.model_dump_json())
    answers = [await gm.click(screen, labels[-1]) for screen, labels in zip(screens, buttons, strict=True)]
    assert not [answer for answer in answers if "Lurker" in answer.everything]
    assert ["here the GM is the bot" in answer for answer in answers[2:4]] == [True, True]


async def test_the_organiser_keeps_the_schedule_and_the_seats_and_nobody_else_does(table):
    vega, rook = table.vega, table.rook
    for command, options in [
        ("schedule set", {"when": "daily at 20:00"}),
        ("gm", {}),
        ("campaign export", {}),
    ]:
        assert "Only the organiser, Vega, can do that." in await rook.slash(command, **options)
    await vega.slash("schedule set", when="daily at 20:00")
    assert "Deadline" in table.board
    await vega.click(await vega.slash("undo"), "Undo")
    assert "Deadline" not in table.board
    seats = await vega.slash("campaign seats")
    assert "Add a co-GM" not in seats.labels
    await vega.click(seats, "Remove a player", "Rook")
    assert not (await table.snapshot()).viewer(rook.id).own


async def test_a_new_organiser_is_no_gm_and_the_old_one_cannot_undo_the_change(table):
    vega, rook = table.vega, table.rook
    await vega.submit(
        await vega.click(await vega.slash("campaign seats"), "Change the organiser"), person=[rook.member]
    )
    assert "Rook is now the organiser" in table.card
    assert "The bot is the GM" in await rook.slash("gm")
    assert "only your own move" in await vega.slash("undo")


@pytest.mark.parametrize(
    ("language", "told"),
    [(Language.EN, "Vega has exported the campaign"), (Language.RU, "Vega экспортирует кампанию")],
)
async def test_an_export_is_announced_and_its_import_has_no_gm_either(server, language, told):
    await create(server, "ufo", language, scenario="first-contact")
    file = await export(server.vega)
    assert told in server.card
    server.move_to(server.guild.create_text_channel("second"))
    await server.rook.slash("campaign import", file=file)
    table = (await server.snapshot()).campaign.table
    assert (table.gms, table.organisers) == ([], [server.rook.id])


async def test_an_export_is_announced_even_if_the_campaign_cannot_be_played(table):
    await models.Campaign.all().update(ruleset="uninstalled")
    await export(table.vega)
    assert "Vega has exported the campaign" in table.posts[-1]


async def test_taking_the_gms_seat_is_confirmed_announced_and_final(table):
    vega = table.vega
    warning = await vega.click(await vega.slash("gm"), "Take the GM's seat")
    assert "the table will be told" in warning
    assert (await table.snapshot()).campaign.table.bot_is_gm
    await vega.click(warning, "Take the GM's seat")
    assert "From now on Vega sees every secret." in table.card
    assert table.card.message.raw_mentions == [table.rook.id]
    assert "Lurker" in await vega.slash("gm")
    await vega.click(await vega.slash("undo"), "Undo")
    assert "GM screen" in await vega.slash("gm")


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_the_first_mission_starts_when_the_squad_has_voted(server, ruleset):
    await create(server, ruleset)
    await server.vega.click(server.board, "What next?", "First")
    assert "ontact: Vega\n🗳️ Yet to vote: Rook" in server.board
    assert (
        "Press What next? to vote"
        in (await server.rook.slash("recap")).text.splitlines()[int(ruleset == "ufo") + 1]
    )
    assert "to vote. The squad leaves" not in await server.vega.slash("recap")
    await server.rook.say("@Fireteam vote first contact")
    assert (await server.snapshot()).viewer(0).status.round == 1
    assert "What next?" not in server.board.buttons


@pytest.mark.parametrize(
    ("ruleset", "language"), list(zip(RULESETS, [Language.RU, Language.EN, Language.RU], strict=True))
)
async def test_deadlines_alone_take_a_squad_from_the_base_to_a_debrief(server, ruleset, language):
    await create(server, ruleset, language)
    await server.vega.slash("schedule set", when="daily at 20:00")
    for _ in range(300):
        await server.wait(DAY)
        snapshot = await server.snapshot()
        if snapshot.campaign.game.last_mission:
            break
        if snapshot.campaign.table.schedule.paused:
            # A table at which nobody plays is paused after three deadlines, with a GM or without.
            await server.vega.slash("schedule resume")
    assert snapshot.campaign.game.last_mission.is_over
    assert snapshot.campaign.table.vote.offers
    assert not [pending.kind for pending in snapshot.campaign.prompts.values() if pending.owner is None]
