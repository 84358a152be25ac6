from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.engine.display.drawing import (
    Caption,
    Disc,
    Drawing,
    Ground,
    Look,
    PlaceName,
    Polygon,
    Solid,
    Stroke,
    Token,
    Veil,
    box,
    for_table,
    rulers,
)
from bot.kit.scenery import FLOORS, ROUGH_GROUND
from bot.painter import paint

WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)


def sheet(*marks, margin=0):
    """A white 10×10 table on black."""
    return Drawing(10, 10, (Polygon(box(0, 0, 10, 10), "#ffffff"),), marks, margin, "#000000")


def opened(drawing):
    return Image.open(BytesIO(paint(drawing)))


def colour_at(drawing, x, y):
    image = opened(drawing).convert("RGB")
    scale = image.width / (drawing.width + 2 * drawing.margin)
    pixel = image.getpixel((int((x + drawing.margin) * scale), int((y + drawing.margin) * scale)))
    return pytest.approx(pixel, abs=8)


def test_a_picture_is_a_png_with_a_palette():
    image = opened(sheet())
    assert (image.format, image.mode) == ("PNG", "P")


@pytest.mark.parametrize(
    ("width", "height", "size"), [(10, 5, (1000, 500)), (72, 48, (1440, 960)), (500, 1000, (1000, 2000))]
)
def test_a_picture_fills_a_phone_and_grows_with_the_table_up_to_a_limit(width, height, size):
    assert opened(Drawing(width, height, (), ())).size == size


def test_a_translucent_mark_blends_with_the_ground():
    assert colour_at(sheet(Disc((5, 5), 2, "#ff000080")), 5, 5) == (255, 127, 127)


def test_marks_leave_no_trace_on_the_kept_ground():
    before = paint(sheet())
    assert paint(sheet(Disc((5, 5), 2, "#ff0000"))) != before
    assert paint(sheet()) == before


def test_an_outline_alone_leaves_the_inside_as_it_was():
    drawing = sheet(Polygon(box(1, 1, 9, 9), outline="#ff0000"), Disc((5, 5), 2, outline="#ff0000"))
    assert [colour_at(drawing, x, 5) for x in (1, 2, 3.03, 5)] == [RED, WHITE, RED, WHITE]


def test_dashes_run_on_round_a_corner():
    drawing = sheet(Stroke(((1, 1), (4, 1), (4, 9)), "#ff0000", 0.2, dash=2))
    spots = [(2, 1), (3.5, 1), (4, 1.5), (4, 3), (4, 5)]
    assert [colour_at(drawing, *spot) for spot in spots] == [RED, WHITE, WHITE, RED, WHITE]


def test_an_arrow_is_wider_at_its_head():
    drawing = sheet(Stroke(((1, 5), (8, 5)), "#ff0000", 0.2, arrow=True))
    assert [colour_at(drawing, x, 5.2) for x in (2, 7.7)] == [WHITE, RED]


def test_cyrillic_letters_have_their_own_shapes():
    assert len({paint(sheet(Caption((5, 5), letter, "#000000", 3))) for letter in "ЖЯЮ"}) == 3


def test_rulers_stand_in_the_margin():
    drawing = sheet(*rulers(10, 10, 2, {5: "█"}, {3: "█"}), margin=2)
    spots = [(5, -1), (5, 11), (-1, 3), (11, 3), (-1, 7)]
    assert [colour_at(drawing, *spot) == BLACK for spot in spots] == [False] * 4 + [True]


def test_a_mark_may_reach_into_the_margin():
    assert colour_at(sheet(Disc((0, 5), 1, "#ff0000"), margin=2), -0.5, 5) == RED


def test_threads_paint_what_one_thread_paints():
    drawings = [sheet(Caption((5, 5), f"Ж{n}", "#000000", 2, "#ff0000"), margin=n) for n in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(paint, drawings)) == [paint(drawing) for drawing in drawings]


def test_a_window_shows_its_part_of_the_map_with_the_coordinates_that_lie_along_it():
    def with_ruler(*places):
        marks = [Disc((7, 7), 0.5, "#ff0000"), *rulers(10, 10, 1, dict.fromkeys(places, "8"), {})]
        return replace(sheet(*marks, margin=1), window=(5, 5, 9, 9))

    image = opened(with_ruler(7)).convert("RGB")
    assert image.size == pytest.approx((240, 240), abs=2)
    assert image.getpixel((120, 120)) == pytest.approx(RED, abs=8)
    assert paint(with_ruler(0, 7, 10)) == paint(with_ruler(7)) != paint(with_ruler())


def test_a_taller_prop_casts_a_longer_shadow():
    low, tall = (sheet(Solid(box(2, 2, 4, 4), Look.CRATE, rise)) for rise in (0.1, 0.6))
    assert colour_at(low, 4.6, 4) == WHITE != colour_at(tall, 4.6, 4)


def test_no_two_looks_are_painted_alike():
    flat = (*FLOORS, *ROUGH_GROUND)
    corners = box(1, 1, 3, 2)
    shapes = [Ground(corners, look) if look in flat else Solid(corners, look, 0.2) for look in Look]
    assert len({paint(replace(sheet(shape), window=(0, 0, 4, 3))) for shape in shapes}) == len(Look)


def test_a_veil_hides_its_cell_to_the_very_edge():
    drawing = sheet(Veil((0, 0, 10, 10), 2, bytes([0, 255]), "#000000"))
    assert [colour_at(drawing, x, 5) for x in (1, 5.01)] == [WHITE, BLACK]


def test_a_token_shows_its_characters_portrait():
    file, token = BytesIO(), Token((5, 5), 2, "disc", "#0000ff", "A", character="ann")
    Image.new("RGB", (8, 8), RED).save(file, "PNG")
    drawing = for_table(sheet(token), str, {"ann": "ann.png"}.get)
    image = Image.open(BytesIO(paint(drawing, dict.fromkeys(drawing.uploads, file.getvalue()))))
    assert image.convert("RGB").getpixel((500, 500)) == pytest.approx(RED, abs=8)


def test_a_token_outside_the_window_is_shown_in_its_margin():
    drawing = replace(sheet(Token((9, 2), 0.5, "disc", "#ff0000", ""), margin=1), window=(0, 0, 4, 4))
    assert opened(drawing).convert("RGB").getpixel((220, 120)) == pytest.approx(RED, abs=8)


def test_a_long_place_name_is_translated_and_takes_two_lines():
    drawing = for_table(sheet(PlaceName((5, 5), "cold store", 1, 3)), str.upper)
    assert [mark.text for mark in drawing.marks] == ["COLD", "STORE"]
