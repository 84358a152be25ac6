"""The chronicle tells the public story, and nothing else."""

import random
import re
from base64 import b64decode
from html.parser import HTMLParser
from importlib.metadata import entry_points
from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

import pytest
from PIL import Image

from bot.chronicle import chronicle
from bot.chronicle.figures import evenly
from bot.chronicle.markup import HtmlWriter
from bot.engine.text.catalogue import core_catalogue
from bot.engine.text.labels import Language, Refusal, mention, say, timestamp
from bot.painter import paint
from db import models
from tests.playing.server import DAY, HOUR, MONDAY

RULESETS = [plugin.name for plugin in entry_points(group="fireteam.rulesets")]
HOSTILE = "</title><b>**x** <t:1:f> &lt;\"'"


class Read(HTMLParser):
    """A page as its tags and its text."""

    def __init__(self, data):
        super().__init__()
        self.tags, self.text, self.html = [], "", data.decode()
        self.feed(self.html)
        self.text = self.text.replace("\xa0", " ")
        sources = [attributes["src"] for tag, attributes in self.tags if tag == "img"]
        self.pictures = [b64decode(source.partition(",")[2]) for source in sources]

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data if self.lasttag != "style" else ""

    def section(self, id):
        return Read(re.search(f"<section[^>]* id={id}>.*?</section>", self.html, re.DOTALL)[0].encode())


async def download(server, limit=10 * 2**20, language=Language.EN):
    return await chronicle(await server.snapshot(), language, limit)


async def read(server, **options):
    return Read((await download(server, **options)).data)


async def scene(server, text, **fields):
    await server.gm.submit(
        await server.gm.click(await server.gm.slash("gm"), "Post a scene"), text=text, **fields
    )


async def undo(person):
    question = await person.slash("undo")
    await person.click(question, question.buttons[0])


async def public_map(server):
    snapshot = await server.snapshot()
    return paint(snapshot.rules.picture(snapshot.rules.public_view(snapshot.campaign.game)))


def png(image):
    file = BytesIO()
    image.save(file, "PNG")
    return "picture.png", file.getvalue()


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_it_holds_no_secret_and_nothing_that_was_undone(server, ruleset):
    gm = server.gm
    await server.start(ruleset, players=2)
    await scene(server, "The barn is dark.")
    await gm.submit(await gm.click(await gm.slash("gm"), "Private note", "Rook"), text="You are the traitor")
    await gm.submit(await gm.click(await gm.slash("gm"), "Secret roll"), dice="2d6 ambush")
    await scene(server, "A dragon lands.", picture=png(Image.new("RGB", (7, 7))))
    await undo(gm)
    await scene(server, "Dawn comes.")
    snapshot = await server.snapshot()
    rules, game = snapshot.rules, snapshot.campaign.game
    public = {unit.id for unit in rules.units(rules.public_view(game))}
    hidden = [unit.name for unit in rules.units(rules.gm_view(game)) if unit.id not in public]
    assert hidden
    for language in Language:
        page = await read(server, language=language)
        assert page.text.index("The barn is dark.") < page.text.index("Dawn comes.")
        names = [name for label in hidden for name in rules.catalogue.spellings(label)]
        for secret in ("traitor", "ambush", "dragon", "Undone", "waiting for you", *names):
            assert secret not in page.text
        has_map = rules.picture(rules.public_view(game)) is not None
        assert page.pictures[-1:] == ([await public_map(server)] if has_map else [])
        assert all(Image.open(BytesIO(picture)).size != (7, 7) for picture in page.pictures)


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_users_text_stays_text(server, ruleset):
    await server.gm.slash("campaign create", ruleset=ruleset, name=HOSTILE, scenario="first-contact")
    await server.seat(server.vega, name=HOSTILE)
    story = "<script>alert(1)</script> [a](https://example.com) __b__ `c`\n<@1> <img src=x> &#42;"
    await scene(server, story, title=HOSTILE)
    upload = await download(server)
    page = Read(upload.data)
    assert re.fullmatch(r"[\w-]+\.html", upload.filename)
    assert page.text.lstrip().startswith(f"{HOSTILE}: a chronicle") and story in page.text
    assert f"{HOSTILE}, " in page.section("cast").text
    assert "<b>**x" not in page.html and "<script" not in page.html and "1970" not in page.text
    assert not re.search(r"\*|<t:|<@", page.text.replace(HOSTILE, "").replace(story, ""))
    targets = {f"#{attributes['id']}" for _, attributes in page.tags if "id" in attributes}
    assert {attributes["href"] for tag, attributes in page.tags if tag == "a"} <= targets


async def test_prose_keeps_three_styles_and_stands_outside_the_folded_cards(mission):
    await mission.vega.say("**Down!** *I* ||<b>pray</b>||. @Fireteam pass")
    await scene(mission, "A **red** dawn.")
    form = await mission.gm.click(await mission.gm.slash("gm"), "Speak as someone new")
    await mission.gm.submit(form, name="*Doc*", text="Come home.")
    await mission.gm.slash("ufo end-mission", outcome="success")
    html = (await read(mission)).html
    unfolded = re.sub("<details.*?</details>", "", html, flags=re.DOTALL)
    prayer = (
        "<strong>Down!</strong> <em>I</em> <span class=spoiler tabindex=0>&lt;b&gt;pray&lt;/b&gt;</span>."
    )
    for shown in (prayer, "A <strong>red</strong> dawn.", "<h4>*Doc*</h4>", "class=briefing", "class=result"):
        assert shown in unfolded
    assert "Vega passes" not in unfolded and html.index(prayer) < html.index("Vega passes")


async def test_a_portrait_is_in_the_file_once_however_often_it_is_shown(mission):
    form = await mission.vega.click(await mission.vega.slash("story"), "Portrait")
    await mission.vega.submit(form, picture=png(Image.new("RGB", (50, 50))))
    await mission.vega.say("I wait. @Fireteam pass")
    page = await read(mission)
    (name,) = re.findall(r"\.(\w+)\{background-image", page.html)
    # On the cover, beside her post, and among the characters.
    assert (page.html.count("data:image"), page.html.count(f'"face {name}"')) == (1, 3)


async def kill(server, person):
    def strike(turn):
        victim = turn.rules.character(turn.game, turn.table.characters_of(person.id)[-1])
        if turn.rules.name == "xcom":
            victim.health = type(victim.health).DEAD
        else:
            victim.dead = True
        turn.title(say("scene-titled", title="A shot"))

    await server.bot.referee.write_entry(server.channel.id, server.gm.id, "strike", strike)


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_the_roll_of_the_fallen_has_the_dead_and_not_the_retired_or_the_undone(server, ruleset):
    vega, gm = server.vega, server.gm
    await server.start(ruleset, players=2)
    await server.seat(server.watcher)
    await vega.click(await vega.slash("story"), "Grammatical gender", "Feminine")
    await vega.member.context_menu(
        vega.channel, "Add to the story", await vega.member.send(vega.channel, "Run!")
    )
    await kill(server, server.rook)
    await undo(gm)
    await kill(server, vega)
    await gm.slash(f"{ruleset} move", name="retire-character", details="as Watcher")
    assert "Watcher" in server.card
    await gm.slash(f"{ruleset} move", name="end-mission")
    page = await read(server)
    fallen = page.section("fallen")
    assert "Fell on 4 Jan 2027" in fallen.text and "Run!" in fallen.text
    assert "Rook" not in fallen.text and "Watcher" not in fallen.text
    assert "href=#c1-1" in fallen.html and "Vega has fallen" in page.section("c1-1").text
    assert "Погибла 4 января 2027" in (await read(server, language=Language.RU)).section("fallen").text


def test_the_catalogues_markup_becomes_html_dates_and_names():
    english, russian = (HtmlWriter(core_catalogue(), language, "Europe/Moscow") for language in Language)
    english.names[7] = "*Ann*"
    assert english(say("gm-acts-for", name="**")) == "<em>The GM acts for **.</em>"
    assert [english(mention(7)), english(mention(8))] == ["*Ann*", "a player"]
    assert english(timestamp(MONDAY + 22 * HOUR)) == "5 Jan 2027, 01:00"
    assert russian(timestamp(MONDAY)) == "4 января 2027, 03:00"


async def test_the_story_goes_by_mission_and_round_and_leaves_out_reminders(mission):
    gm = mission.gm
    await gm.slash("schedule set", when="daily at 20:00")
    await mission.vega.slash("ufo attack", target="gleaner 1")
    await mission.wait(19 * HOUR)
    reminder = mission.card.embed.title
    assert "Still awaited: Rook." in mission.card
    await mission.wait(HOUR)
    await mission.wait(HOUR)
    await gm.slash("ufo end-mission", outcome="success")
    await mission.wait(2 * DAY)
    page = await read(mission)
    first, second, base = (page.section(id) for id in ("c1-1", "c1-2", "c2-1"))
    assert "round 1" in first.text and "Vega attacks Gleaner 1" in first.text and "🎲" in first.text
    assert "Round 1 is over" in first.text
    assert "round 2" in second.text and "Gleaner 1" not in second.text and "XP" in second.text
    assert "Global Turn 1/15 is over" in base.text
    assert "1 mission" in page.text and "Between missions" in page.text
    assert "<span>▰" in page.html and "<span>" not in page.text
    assert reminder not in page.text and "<t:" not in page.text


async def test_a_chart_follows_a_track_through_the_moves_that_stand(mission):
    for health in (3, 1):
        await mission.gm.slash("ufo move", name="set", details=f"vega health {health}")
    await undo(mission.gm)
    await mission.gm.slash("ufo move", name="set", details="vega health 4")
    cast = (await read(mission)).section("cast")
    assert "Vega, Health: lowest 3, highest 6, latest 4" in cast.text
    assert "Rook, Stress" in cast.text and "Gleaner" not in cast.text
    # Of five cards, 80 wide each, the second seats Vega. A point of Health is 10 high, measured from the top.
    lines = [attributes["d"] for _, attributes in cast.tags if attributes.get("class") == "line"]
    assert lines[0] == "M80 0H240V30H320V20H400"


async def test_each_map_is_as_it_stood_in_public_at_the_time(server):
    await server.start("xcom")
    opening = await public_map(server)
    await server.seat(server.vega)
    last = await public_map(server)
    await server.gm.slash("xcom move", name="end-mission")
    assert opening != last and (await read(server)).pictures == [opening, last]


async def test_a_rounds_phases_are_told_under_one_heading_and_one_map(server):
    await server.start("xcom", players=1)
    while (await server.snapshot()).viewer(0).status.round == 1:
        await server.gm.slash("schedule now")
        await server.wait(HOUR)
    page = await read(server)
    assert "<span>Round 1</span>" in page.html and len(page.section("c1-1").pictures) == 1
    assert "Round 2" in page.section("c1-2").text


async def test_the_councils_chart_is_on_its_card(server):
    await server.start("ufo", players=1)
    await server.gm.slash("ufo end-mission", outcome="success")
    for _ in range(15):
        await server.wait(HOUR)
        await server.gm.slash("schedule now")
    (council,) = [card for card in server.cards if card.message.attachments]
    assert (await read(server)).pictures == [await council.message.attachments[0].read()]


async def test_the_story_is_read_across_batches_and_entries_that_say_nothing(server, monkeypatch):
    monkeypatch.setattr("bot.chronicle.story._BATCH", 1)
    await server.start("xcom")
    opening = await public_map(server)
    await server.seat(server.vega)

    def clear_the_field(turn):
        turn.game.units.clear()

    await server.bot.referee.write_entry(server.channel.id, server.gm.id, "silent", clear_the_field)
    await scene(server, "Nobody is left.")
    page = await read(server)
    assert page.pictures[0] == opening and "3 entries" in page.text


async def test_pictures_are_scaled_down_and_a_broken_one_is_left_out(mission):
    name, data = png(Image.new("RGB", (9, 9)))
    await scene(mission, "Torn.", picture=(name, data))
    await models.PictureFile.all().update(data=data[:20])
    await scene(mission, "Wide.", picture=png(Image.new("P", (1920, 480))))
    page = await read(mission)
    assert [Image.open(BytesIO(picture)).size for picture in page.pictures] == [(960, 240)]
    assert "Torn." in page.text


async def test_a_tight_limit_rations_the_pictures_then_zips_the_page_and_then_refuses(mission):
    noise = random.Random(1).randbytes(100 * 100 * 3)
    for number in range(5):
        await scene(
            mission, f"Scene {number}.", picture=png(Image.frombytes("RGB", (100, 100 - number), noise))
        )
    whole = await download(mission)
    sizes = [len(picture) * 4 // 3 for picture in Read(whole.data).pictures]
    assert len(sizes) == 5 and b"picked evenly" not in whole.data

    limit = len(whole.data) - sum(sizes) + max(sizes) * 7 // 2
    rationed = await download(mission, limit)
    assert len(rationed.data) <= limit and b"picked evenly" in rationed.data
    assert [Image.open(BytesIO(picture)).height for picture in Read(rationed.data).pictures] == [100, 98, 96]

    limit = len(whole.data) - sum(sizes) - 2000
    zipped = await download(mission, limit)
    assert zipped.filename == "Night-Watch-chronicle.zip" and len(zipped.data) <= limit
    assert "Scene 4." in Read(ZipFile(BytesIO(zipped.data)).read("Night-Watch-chronicle.html")).text

    with pytest.raises(Refusal, match="chronicle-too-big"):
        await download(mission, 1024)


@pytest.mark.parametrize("count", [0, 1, 2, 3, 10, 257, 1000])
def test_a_ration_of_any_size_is_spread_over_the_whole_story(count):
    order = evenly(range(count))
    assert sorted(order) == list(range(count))
    for size in range(2, min(count, 100)):
        taken = sorted(order[:size])
        assert max(b - a for a, b in pairwise(taken)) <= 2 * count / (size - 1) + 1
