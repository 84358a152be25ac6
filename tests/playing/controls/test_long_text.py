"""Text that is long but within the limits, and journal entries that cannot be read."""

import pytest

from bot.checking import check_file
from bot.engine.display.events import Event, Line, Title
from bot.engine.journal.record import Record
from bot.engine.text.labels import say
from db import models


async def read_to_the_end(person, screen, button="Read on"):
    texts = [screen.text]
    while button in screen.buttons:
        screen = await person.click(screen, button)
        texts.append(screen.text)
    return "\n".join(texts)


async def attached(answer):
    return await answer.message.attachments[0].read()


async def test_a_hundred_long_named_weapons_are_uploaded_and_checked(server, tmp_path):
    weapon = '[weapons.w{0}]\nname = "Experimental plasma carbine {0}"\n'
    weapon += 'short_range = 8\ndamage = "2d6"\nmagazine = 9\n'
    text = 'ruleset = "xcom"\n' + "".join(map(weapon.format, range(100)))
    await server.start("xcom")
    answer = await server.gm.slash("campaign content", file=("mine.toml", text.encode()))
    assert "Experimental plasma carbine 99" in answer
    (tmp_path / "mine.toml").write_text(text)
    assert "Experimental plasma carbine 99" in check_file(tmp_path / "mine.toml")


async def test_150_hidden_aliens_are_named_to_the_gm_and_undone(mission):
    gm = mission.gm
    await gm.slash("ufo spawn", template="gleaner", count=150, hidden=True)
    assert (await read_to_the_end(gm, await gm.slash("recap"))).count("Hidden Gleaner") == 150
    assert "Undone #4" in await gm.click(await gm.slash("undo"), "Undo it")


async def test_the_longest_note_of_markdown_characters_is_read_whole(mission):
    form = await mission.gm.slash("ufo move", name="note", details="rook")
    await mission.gm.submit(form, text="|_" * 900)
    assert "\\|\\_" * 900 in await mission.rook.click(mission.card, "Open")


async def test_the_recap_pages_a_long_entry_and_loses_none_of_it(mission):
    words = [f"*{number}*" for number in range(310)]
    for _ in range(2):
        await mission.gm.slash("ufo move", name="scene", details=" ".join(words))
    told = await read_to_the_end(mission.vega, await mission.vega.slash("recap"))
    assert [told.replace("\\", "").split().count(word) for word in words] == [2] * 310


UNKNOWN_MESSAGE = Record([Event(Title(say("scene-untitled"))), Event(Line(say("no-such-message")))]).dump()


@pytest.mark.parametrize(("record", "errors"), [(UNKNOWN_MESSAGE, 3), ('{"events": 1}', 0)])
async def test_one_bad_entry_blocks_no_other(mission, tmp_path, record, errors):
    gm, mission.expected_errors = mission.gm, errors
    for weather in ("Rain.", "Snow.", "Hail."):
        await gm.slash("ufo move", name="scene", details=weather)
    await models.Entry.filter(number=5).update(record=record)

    recap = await mission.vega.slash("recap")
    page = (await attached(await gm.click(mission.board, "Chronicle"))).decode()
    assert all(weather in recap and weather in page for weather in ("Rain.", "Hail."))
    assert "#6" in await gm.slash("log")
    (tmp_path / "ours.zip").write_bytes(await attached(await gm.slash("campaign export")))
    assert "6 entries" in check_file(tmp_path / "ours.zip")
    for number in (6, 5, 4):
        await gm.click(await gm.slash("undo"), "Undo it")
        assert (await mission.snapshot()).row.undoable == number - 1


async def test_revealing_one_alien_stores_as_little_among_200_as_among_20(mission):
    sizes = []
    for count in (20, 180):
        await mission.gm.slash("ufo spawn", template="gleaner", count=count, hidden=True)
        await mission.gm.click(await mission.gm.slash("gm"), "Reveal", "Hidden Gleaner 1")
        entry = await models.Entry.get(number=await mission.version(), move="reveal")
        sizes.append(len(entry.undo_patch))
    assert sizes[1] < sizes[0] * 1.2
