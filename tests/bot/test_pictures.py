"""What the picture store takes, and what it makes of it."""

from io import BytesIO

import pytest
from PIL import Image

from bot.engine.text.labels import Refusal
from bot.pictures import accept


def saved(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("format", "mode", "extension"),
    [
        ("PNG", "P", "png"),
        ("PNG", "I;16", "png"),
        ("JPEG", "CMYK", "jpg"),
        ("GIF", "P", "gif"),
        ("WEBP", "RGBA", "webp"),
    ],
)
async def test_a_picture_is_kept_as_it_is_or_cropped_to_a_square(format, mode, extension):
    data = saved(Image.new(mode, (30, 50)), format)
    whole = await accept(data)
    assert whole.data == data and whole.key.endswith(f".{extension}")
    assert Image.open(BytesIO((await accept(data, square=64)).data)).size == (64, 64)


async def test_a_phones_photograph_is_turned_upright_and_loses_its_metadata():
    image, exif = Image.new("RGB", (64, 64), "blue"), Image.Exif()
    image.paste("red", (0, 0, 32, 64))
    exif[0x0112], exif[0x010F] = 6, "Some phone"  # Turn it clockwise, so that its left side is its top.
    portrait = (await accept(saved(image, "JPEG", exif=exif), square=64)).data
    assert Image.open(BytesIO(portrait)).getpixel((60, 4))[0] > 200 and b"Some phone" not in portrait


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"",
        lambda: b"<svg/>",
        lambda: saved(Image.new("RGB", (9, 9)), "BMP"),
        lambda: saved(Image.new("RGB", (900, 900)), "PNG")[:200],
        lambda: saved(Image.new("1", (7072, 7072)), "PNG"),
        lambda: saved(Image.new("1", (9, 9)), "PNG") + bytes(8 * 2**20),
    ],
    ids=["empty", "text", "other format", "cut short", "over 50 megapixels", "over 8 MB"],
)
async def test_an_unfit_picture_is_refused(make):
    with pytest.raises(Refusal, match="bad-picture"):
        await accept(make())
