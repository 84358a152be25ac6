"""The chronicle in Chromium."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import async_playwright

from bot.chronicle import chronicle
from bot.engine.text.labels import Language
from tests.browser.visitor import CHROMIUM
from tests.playing.conftest import server as server

NAME = "</title><b>**x** <t:1:f>"
STORY = "<script>document.title = 1</script><img src=missing.png>" + "w" * 200


@pytest.fixture
async def page_file(server, tmp_path):
    picture = BytesIO()
    Image.new("RGB", (800, 400), "red").save(picture, "PNG")
    await server.gm.slash("campaign create", ruleset="xcom", name=NAME, scenario="first-contact")
    await server.seat(server.vega, name=NAME)
    form = await server.gm.click(await server.gm.slash("gm"), "Post a scene")
    await server.gm.submit(form, text=STORY, picture=("red.png", picture.getvalue()))
    path = tmp_path / "chronicle.html"
    path.write_bytes((await chronicle(await server.snapshot(), Language.EN, 10 * 2**20)).data)
    return path.as_uri()


@pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on the path")
async def test_the_page_asks_for_nothing_fits_a_phone_and_shows_hostile_text_as_text(page_file):
    requests, complaints = [], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 360, "height": 740})
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        await page.goto(page_file)
        assert await page.title() == f"{NAME}: a chronicle"
        assert await page.inner_text("h1") == await page.inner_text(".life h3") == NAME
        assert (await page.text_content("svg title")).startswith(NAME)
        assert await page.inner_text(".scene p") == STORY
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        assert await page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 3
        await browser.close()
    assert [url for url in requests if not url.startswith("data:")] == [page_file]
    assert complaints == []
