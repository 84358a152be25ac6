"""Discord's limits, and the catalogues."""

import re
from importlib.resources import files
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.display import markdown
from bot.engine.display.events import Event, Line, Track, Unit
from bot.engine.journal.record import Record
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, joined, say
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


def test_a_description_is_cut_between_words():
    assert clip("Half cover · flanked by two aliens", 18) == "Half cover…"


def test_a_row_of_tracks_can_wrap_only_between_tracks_and_leaves_no_mark_there():
    unit = Unit("a", "Vega", [Track(say("log"), 1, 2), Track(say("gm-screen"), 7)])
    (row,) = markdown.lines(Translator(core_catalogue(), Language.EN), [unit])
    assert row == "**Vega**\nLog\xa0▰▱\xa01\N{EM SPACE}GM\xa0screen\xa07"


def test_a_line_of_500_parts_is_stored_and_read_back():
    parts = [f"Gleaner {number}" for number in range(500)]
    (event,) = Record.load(Record([Event(Line(joined(*parts)))]).dump()).events
    assert Translator(core_catalogue(), Language.EN)(event.block.line) == " · ".join(parts)


def test_every_message_that_the_core_names_is_in_its_catalogue():
    sources = (path for package in ("bot", "cogs") for path in Path(str(files(package))).rglob("*.py"))
    pattern = re.compile(r'(?:say|Text|described)\(\s*"([\w.-]+)"')
    keys = {key for path in sources for key in pattern.findall(path.read_text("utf-8"))}
    assert len(keys) > 200 and [key for key in keys if not core_catalogue().has(key)] == []
