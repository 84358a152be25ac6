"""Discord's limits, and the catalogues."""

import re
from importlib.resources import files
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.catalogue import core_catalogue
from bot.screens.controls import PageControl, page_id, read, shortened
from bot.screens.screen import clip, pages

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def units(text):
    return len(text.encode("utf-16-le")) // 2


@quick
@given(st.lists(st.text(min_size=1, max_size=150), max_size=3))
def test_a_controls_id_fits_and_gives_back_whatever_it_carries(args):
    id = page_id("sheet", *args)
    assert units(shortened(id)) <= 100 and read(id) == PageControl("sheet", args)


@quick
@given(
    st.lists(
        st.tuples(st.sampled_from(["a", "🦔", "\\*", "\\\\", "word "]), st.integers(1, 3000)), max_size=5
    )
)
def test_pages_fit_an_embed_and_lose_nothing(runs):
    lines = [piece * count for piece, count in runs]
    assert all(units(page) <= 4096 for page in pages(lines))
    assert "".join("".join(pages(lines)).split()) == "".join("".join(lines).split())


def test_a_clipped_label_never_ends_in_half_a_character():
    assert clip("🦔" * 41, 80) == "🦔" * 39 + "…"


def test_every_message_that_the_core_names_is_in_its_catalogue():
    sources = (path for package in ("bot", "cogs") for path in Path(str(files(package))).rglob("*.py"))
    pattern = re.compile(r'(?:say|Text|described)\(\s*"([\w.-]+)"')
    keys = {key for path in sources for key in pattern.findall(path.read_text("utf-8"))}
    assert len(keys) > 200 and [key for key in keys if not core_catalogue().has(key)] == []
