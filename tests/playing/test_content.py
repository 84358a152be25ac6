"""A GM's own content, handled in Discord and by `fireteam check`."""

import pytest

from bot.checking import Unfit, check_file

SQUAD = '[squads.b]\nname = "B"\nheadcount = 5\nleader = "sergeant"\n'


async def upload(person, text):
    return await person.slash("campaign content", file=("mine.toml", text.encode()))


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
async def test_each_download_uploads_again_as_windows_would_save_it(server, ruleset):
    await server.start(ruleset)
    for option in (await server.gm.slash("campaign content")).menus[-1]["options"]:
        given = await server.gm.click(await server.gm.slash("campaign content"), option["label"])
        text = (await given.message.attachments[0].read()).decode()
        assert "✓" in await upload(server.gm, "\ufeff" + text.replace("\n", "\r\n")), option["label"]


async def test_a_kind_that_holds_nothing_yet_is_added_to_by_form(server):
    await server.start("ufo", None, players=1)
    gm = server.gm
    form = await gm.click(await gm.slash("campaign content"), "Missions", "Add a new one")
    refusal = await gm.submit(form, id="Raid", text='nmae = "Night raid"')
    assert "The nearest is “name”" in refusal
    await gm.submit(await gm.click(refusal, "Edit and try again"), id="Raid", text='name = "Night raid"')
    assert "Night raid" in (await gm.click(await gm.slash("campaign content"), "Missions")).labels


async def test_the_table_is_told_of_changes_to_the_base_and_of_nothing_else(server):
    await server.start("ufo", "groundwork")
    assert "changes at the base" not in server.card
    gold = '[goods.gold]\nname = "Gold"\nvalue = 10\n[missions.raid]\nname = "Night raid"'
    await upload(server.gm, gold)
    assert "Goods: Gold" in server.card and "Night raid" not in server.card
    cards = len(server.cards)
    await upload(server.gm, gold)
    assert len(server.cards) == cards


async def test_check_tries_a_file_on_an_exported_campaign(server, tmp_path):
    await server.start("ufo", "groundwork")
    file, export = tmp_path / "mine.toml", tmp_path / "ours.zip"
    export.write_bytes(await (await server.gm.slash("campaign export")).message.attachments[0].read())
    file.write_text(SQUAD)
    assert "Squads: B" in check_file(file, export)
    file.write_text(f'ruleset = "uffo"\n{SQUAD}')
    with pytest.raises(Unfit, match="The nearest is “ufo”"):
        check_file(file)
