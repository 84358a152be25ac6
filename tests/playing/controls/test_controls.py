"""The ids of forms and buttons, and how people are named on a phone."""

from discord.webhook.async_ import AsyncWebhookAdapter

from db import models


async def open_scene_form(gm):
    return await gm.click(await gm.slash("gm"), "Post a scene")


async def test_no_two_forms_share_an_id_and_each_works_after_a_restart(mission):
    gm = mission.gm
    first, second = await open_scene_form(gm), await open_scene_form(gm)
    assert first.modal["custom_id"] != second.modal["custom_id"]
    await mission.restart()
    await gm.submit(first, text="Rain.")
    assert "Rain." in mission.card
    # Both were opened by one control, which acts once.
    await gm.submit(second, text="Rain.")
    assert await mission.version() == 4


async def test_a_menu_is_sent_again_when_its_item_opens_a_form(mission, monkeypatch):
    edits, edit = [], AsyncWebhookAdapter.edit_original_interaction_response

    def watched(*args, **options):
        edits.append(options["payload"]["components"])
        return edit(*args, **options)

    screen = await mission.gm.slash("gm")
    monkeypatch.setattr(AsyncWebhookAdapter, "edit_original_interaction_response", watched)
    assert (await mission.gm.click(screen, "Post a scene")).modal
    (rows,) = edits
    options = [option for row in rows for part in row["components"] for option in part.get("options", ())]
    assert [option["value"] for option in options] == [option["value"] for option in screen.options]
    assert not any(option["default"] for option in options)


async def test_a_refused_forms_long_text_outlives_a_restart(mission):
    gm, dice = mission.gm, "1d6 + " * 40
    refusal = await gm.submit(await gm.click(await gm.slash("gm"), "Secret roll"), dice=dice.strip())
    await mission.restart()
    assert dice.strip() in str((await gm.click(refusal, "Edit and try again")).modal)
    await models.Control.all().delete()
    assert "out of date" in await gm.click(refusal, "Edit and try again")


async def test_embeds_name_people_and_hold_no_mention(mission):
    gm = mission.gm
    log, seats = await gm.slash("log"), await gm.slash("campaign seats")
    assert "· Vega <t:" in log and "· Rook <t:" in log and "Rook: Rook" in seats
    assert "<@" not in log.markdown + seats.markdown
