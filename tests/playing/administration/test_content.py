"""A GM's own content, handled in Discord and by `fireteam check`."""

import re
import tomllib
from types import SimpleNamespace

import pytest

from bot.checking import Unfit, check_file, installed
from bot.engine.content import library
from bot.engine.dice import RandomDice
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal
from bot.testkit import Scene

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


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
@pytest.mark.parametrize("tables", ["", "[missions]\n[weapons]", "weapons = {}"])
def test_a_file_of_empty_tables_is_refused(tmp_path, ruleset, tables):
    file = tmp_path / "mine.toml"
    file.write_text(f'ruleset = "{ruleset}"\n{tables}')
    with pytest.raises(Unfit, match="nothing in it"):
        check_file(file)


@pytest.mark.parametrize(
    ("ruleset", "kind", "key", "inner"),
    [
        ("ufo", "classes", "stats", "agility"),
        ("ufo", "enemies", "weapon", "name"),
        ("xcom", "aliens", "attributes", "vigor"),
        ("xcom", "missions", "aliens", "square"),
        ("psyphase", "missions", "models", "template"),
        ("psyphase", "weapons", "traits", "['"),
    ],
)
def test_a_blank_form_shows_an_example_of_each_nested_value(ruleset, kind, key, inner):
    rules = installed()[ruleset]
    form = library.blank(rules, kind, Translator(rules.catalogue, Language.RU))
    examples = tomllib.loads("\n".join(re.findall(r"\w+ = \S.*", form)))
    assert inner in str(examples[key])


async def missions(gm, *path):
    return await gm.click(await gm.slash("campaign content"), "Missions", *path)


async def test_a_form_replaces_only_the_thing_that_it_was_opened_on(server):
    await server.start("ufo", None, players=1)
    gm = server.gm
    await upload(gm, '[missions.night-raid]\nname = "Raid"\n[missions.siege]\nname = "Siege"')
    for opened in ("Add a new one", "Siege"):
        refusal = await gm.submit(await missions(gm, opened), id="Night Raid", text='name = "Other"')
        assert "“Raid” already has the id “night-raid”" in refusal
        again = await gm.click(refusal, "Edit and try again")
        assert "already has" in await gm.submit(again, id="night-raid", text='name = "Other"')
    refusal = await gm.submit(await missions(gm, "Siege"), id="siege", text="name = Long siege")
    await gm.submit(await gm.click(refusal, "Edit and try again"), id="siege", text='name = "Long siege"')
    assert {"Raid", "Long siege"} <= set((await missions(gm)).labels)


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
def test_a_file_may_replace_any_starter_thing_and_a_new_ones_form_none(ruleset):
    rules = installed()[ruleset]
    scene = Scene(rules, next(iter(rules.scenarios)), RandomDice())
    translate = Translator(rules.catalogue, Language.EN)
    turn = SimpleNamespace(table=scene.campaign.table, rules=rules, game=scene.game)
    for kind, things in library.things_in(rules.library(scene.game)).items():
        id, thing = next(iter(things.items()))
        content = library.read_thing(rules, kind, id, library.as_text(thing, translate))
        with pytest.raises(Refusal) as caught:
            library.add(turn, content, only_replacing="")
        assert caught.value.reason.key == "content-id-taken"
        scene.upload(library.as_text({kind: {id: thing}}, translate))
