"""Portraits, grammatical gender, the GM's speakers, and the store that holds their pictures."""

from io import BytesIO

import pytest
from PIL import Image

from bot.engine.text.labels import Language
from bot.forgetting import of_user
from bot.transfer import export, read_export
from db import models
from tests.db.databases import KINDS
from tests.playing.administration.test_exports import exported
from tests.playing.story.test_chronicle import png, scene, undo

RED, BLUE = (png(Image.new("RGB", (600, 900), colour)) for colour in ("red", "blue"))


async def give_portrait(person, picture=RED):
    return await person.submit(await person.click(await person.slash("story"), "Portrait"), picture=picture)


async def face(seen):
    """The size of the portrait beside a message's text, and whether it is red."""
    if not seen.embed.thumbnail.url:
        return None
    image = Image.open(BytesIO(await seen.message.attachments[0].read()))
    return image.size, image.getpixel((0, 0))[0] > 200


async def test_a_portrait_is_on_the_sheet_and_undo_brings_back_the_one_before(mission):
    await give_portrait(mission.vega)
    assert "Vega has a new portrait" in mission.card
    await give_portrait(mission.vega, BLUE)
    assert await face(await mission.watcher.slash("sheet", name="Vega")) == ((256, 256), False)
    await undo(mission.vega)
    assert await face(await mission.watcher.slash("sheet", name="Vega")) == ((256, 256), True)
    await mission.vega.submit(await mission.vega.click(await mission.vega.slash("story"), "Portrait"))
    assert await face(await mission.vega.slash("sheet")) is None


@pytest.mark.parametrize("server", KINDS, indirect=True)
async def test_a_picture_is_stored_once_and_travels_with_an_export(mission):
    await give_portrait(mission.vega)
    await give_portrait(mission.rook)
    assert await models.PictureFile.all().count() == 1
    file = await exported(mission)
    mission.move_to(mission.guild.create_text_channel("elsewhere"))
    await mission.gm.slash("campaign import", file=("a.zip", file))
    assert await face(await mission.rook.slash("sheet")) == ((256, 256), True)


async def test_a_tight_export_leaves_out_scenes_before_portraits(mission):
    await give_portrait(mission.vega)
    await scene(mission, "Fog.", picture=BLUE)
    row = (await mission.snapshot()).row
    whole, _ = await export(row, 10**7)
    file, left_out = await export(row, len(whole) - 1)
    (key,) = read_export(file, mission.bot.referee.rulesets).pictures
    assert left_out == 1 and key.endswith(".webp")


async def test_a_campaign_takes_no_picture_past_its_limit(mission, monkeypatch):
    await scene(mission, "Fog.", picture=RED)
    monkeypatch.setattr("bot.referee.CAMPAIGN_MEGABYTES", 0)
    await scene(mission, "Fog.", picture=RED)
    form = await mission.gm.click(await mission.gm.slash("gm"), "Post a scene")
    refusal = await mission.gm.submit(form, text="Rain.", picture=BLUE)
    assert "reached their limit" in refusal and "Edit and try again" in refusal.buttons
    assert await mission.version() == 5 and await models.PictureFile.all().count() == 1


async def test_forgetting_erases_the_portraits_that_a_user_uploaded(mission):
    await give_portrait(mission.vega)
    await give_portrait(mission.rook, BLUE)
    for erasure in await of_user(mission.vega.id):
        await erasure.erase()
    assert await face(await mission.gm.slash("sheet", name="Vega")) is None
    assert await face(await mission.gm.slash("sheet", name="Rook")) == ((256, 256), False)


@pytest.mark.parametrize(
    ("language", "new", "again"),
    [
        (Language.EN, "Speak as someone new", "Speak as…"),
        (Language.RU, "Реплика от нового лица", "Реплика от лица…"),
    ],
)
async def test_the_gm_speaks_as_a_character_whose_portrait_is_remembered(mission, language, new, again):
    gm, name = mission.gm, "**Док**"
    gm.language = language
    await gm.submit(await gm.click(await gm.slash("story"), new), name=name, text="*Hello.*", picture=RED)
    assert mission.card.markdown == "💬 \\*\\*Док\\*\\*\n*Hello.*"
    await mission.restart()
    await gm.submit(await gm.click(await gm.slash("story"), again, name), text="Again.")
    assert "Again." in mission.card and await face(mission.card) == ((256, 256), True)
    await gm.submit(await gm.click(await gm.slash("story"), new), name=name.upper(), text="Still me.")
    assert await face(await mission.watcher.slash("log", number=6)) == ((256, 256), True)


async def test_choosing_a_gender_posts_no_card(mission):
    cards = len(mission.cards)
    await mission.vega.click(await mission.vega.slash("story"), "Grammatical gender", "Feminine")
    assert "Vega: Feminine" in await mission.vega.slash("story") and len(mission.cards) == cards
