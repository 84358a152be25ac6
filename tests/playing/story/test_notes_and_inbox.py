"""Private notes, what a former GM may still do, and the order of the inbox."""

import pytest

from bot.api import follow_mission
from bot.engine.moves.params import Member
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import say
from plugins.ufo.rules.core.rulings import Ruling

every_ruleset = pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
SECRET = "The mayor lies"


async def move(server, name, person=None, details=""):
    command = f"{(await server.snapshot()).rules.name} move"
    return await (person or server.gm).slash(command, name=name, **({"details": details} if details else {}))


async def send_note(server, to="Vega"):
    await move(server, "note", details=f"{to} {SECRET}")
    return server.card


async def write_entry(server, action):
    await server.bot.referee.write_entry(server.channel.id, server.gm.id, "test", action)


async def give(server, character, person):
    def hand_over(turn):
        (id,) = [
            id
            for id, name in turn.rules.characters(turn.rules.public_view(turn.game)).items()
            if name == character
        ]
        turn.rules.moves["give-character"].function(turn, id, Member(person.id, person.name))

    await server.bot.announcer.announce(
        await server.bot.referee.write_entry(server.channel.id, server.gm.id, "test", hand_over)
    )


@every_ruleset
async def test_a_note_names_its_reader_and_only_they_can_read_or_dismiss_it(server, ruleset):
    await server.start(ruleset, players=2)
    card = await send_note(server)
    assert "Something is waiting for Vega" in card
    for command in ("log", "recap"):
        assert "for you" not in (seen := await server.rook.slash(command)) and SECRET not in seen
    for person in (server.rook, server.gm):
        assert "Got it" not in (await person.click(card, "Open")).labels
        await move(server, "got-it", person)
    inbox = await server.vega.click(card, "Open")
    assert SECRET in inbox
    await server.vega.click(inbox, "Got it")
    assert (await server.snapshot()).viewer(server.vega.id).inbox() == []


@every_ruleset
async def test_an_undone_note_can_be_read_only_by_the_gm(server, ruleset):
    await server.start(ruleset, players=1)
    card, item = await send_note(server), f"#{await server.version()} "
    old_log = await server.vega.slash("log")
    await server.gm.click(await server.gm.slash("undo"), "Undo it")
    assert "was undone" in await server.vega.click(old_log, item)
    assert SECRET not in await server.vega.click(card, "Open")
    assert SECRET not in await server.vega.slash("recap")
    assert SECRET in await server.gm.click(await server.gm.slash("log"), item)


@every_ruleset
async def test_a_note_can_be_addressed_by_a_characters_name(server, ruleset):
    await server.start(ruleset)
    await server.seat(server.vega, name="Hawkeye")
    card = await send_note(server, "hawkeye")
    assert SECRET in await server.vega.click(card, "Open")


@every_ruleset
async def test_an_unread_note_stays_with_its_player_when_the_character_is_handed_over(server, ruleset):
    await server.start(ruleset, players=1)
    await send_note(server)
    await give(server, "Vega", server.watcher)
    assert f"<@{server.vega.id}>" in server.card.message.content and SECRET not in server.card
    for person in (server.vega, server.gm):
        told = await person.click(await person.slash("log"), f"#{await server.version()} ")
        assert "Vega has not read this note" in told and SECRET in told
    assert SECRET in await server.vega.click(server.card, "Open")
    assert SECRET not in await server.watcher.click(server.card, "Open")
    assert SECRET not in await server.watcher.slash("recap")


async def test_an_unread_note_moves_to_its_players_other_character(mission):
    await give(mission, "Rook", mission.vega)
    card = await send_note(mission)
    await give(mission, "Rook", mission.watcher)
    assert SECRET in await mission.vega.click(card, "Open")
    assert SECRET not in await mission.watcher.click(card, "Open")


async def test_a_removed_player_keeps_their_unread_note_and_the_gm_is_told(mission):
    await send_note(mission)
    assert "Vega has not read this note" in await move(mission, "remove-player", details="Vega")
    assert SECRET in await mission.vega.slash("recap")


@every_ruleset
@pytest.mark.parametrize("was_seated", [False, True])
async def test_a_removed_co_gm_cannot_undo_what_they_did_as_gm(server, ruleset, was_seated):
    await server.start(ruleset, players=1 + was_seated)
    await write_entry(server, lambda turn: turn.table.co_gms.update({server.rook.id: "Rook"}))
    await move(server, "new-character", server.rook, "Vega")
    asked = await server.rook.slash("undo")
    await move(server, "remove-gm", details="Rook")
    version = await server.version()
    assert "Undo it" not in (await server.rook.slash("undo")).buttons
    await server.rook.click(asked, "Undo it")
    assert await server.version() == version


async def open_inbox(server):
    screen = await server.gm.slash("gm")
    return await server.gm.click(screen, next(label for label in screen.buttons if "Inbox" in label))


def ruling(text):
    return Ruling(question=say("ruling-asked", question=text))


async def test_the_gms_inbox_opens_at_what_blocks_play_and_lists_ten_to_a_page(mission):
    def ask(turn):
        for number in range(1, 13):
            turn.ask(ruling(f"Riddle {number}?"))
        for operative in turn.game.team:
            operative.health = 0
        turn.game.mission.script.asks_gm = True
        follow_mission(turn)

    await write_entry(mission, ask)
    inbox = await open_inbox(mission)
    assert "1 of 13" in inbox and "No operative is able to fight" in inbox.text.splitlines()[1]
    assert "Riddle 1?" in inbox and "Riddle 9?" in inbox and "Riddle 10?" not in inbox
    later = await mission.gm.click(inbox, "Later ones", "13 ·")
    assert "Riddle 12?" in later.text.splitlines()[1]
    await mission.gm.click(later, "Done")
    inbox = await open_inbox(mission)
    assert "1 of 12" in inbox
    assert "Riddle 12?" not in await mission.gm.click(inbox, "Later ones")


async def test_a_question_on_one_topic_is_asked_once_and_goes_when_it_is_stale(mission, monkeypatch):
    monkeypatch.setattr(Ruling, "topic", lambda prompt: "the door")
    for text in ("Is it locked?", "Is it locked?", "Is it ajar?"):
        await write_entry(mission, lambda turn, text=text: turn.ask(ruling(text)))
    inbox = await open_inbox(mission)
    assert "1 of 1" in inbox and "Is it ajar?" in inbox
    monkeypatch.setattr(Ruling, "is_stale", lambda prompt, turn: True)
    await mission.vega.click(mission.board, "Pass")
    assert (await mission.snapshot()).viewer(mission.gm.id).prompts(Prompt) == []
