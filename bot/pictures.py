"""Checking and resizing uploaded pictures. Each is stored once for its campaign, under a key from its bytes.

A game's state and its journal hold only the key. Give the `Uploaded` to the referee with the move or the
entry that first uses it, and read it back with `db.story.picture`.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from hashlib import blake2s
from io import BytesIO

from PIL import Image, ImageOps

from bot.engine.moves.params import PICTURE_MEGABYTES, PICTURE_MEGAPIXELS, Uploaded
from bot.engine.text.labels import Refusal, say

CAMPAIGN_MEGABYTES = 500
"""Of all the pictures of one campaign."""
GROUND_MEGAPIXELS = 80
_GROUND_SIDE, _SQUARE = 2400, 100
"""The most pixels that a battle map's picture keeps: along its longer side, and along one square."""
_EXTENSIONS = {"PNG": "png", "JPEG": "jpg", "GIF": "gif", "WEBP": "webp"}
_DECODERS = ThreadPoolExecutor(max_workers=2)
"""Few, because a small file can unpack to 200 MB."""


async def accept(data: bytes, *, square: int = 0, megabytes: int = PICTURE_MEGABYTES) -> Uploaded:
    """Refuses what is not a whole picture within the limits. With `square`, it is cropped to that side."""
    return await asyncio.get_running_loop().run_in_executor(_DECODERS, _accept, data, square, megabytes)


def _accept(data: bytes, square: int, megabytes: int) -> Uploaded:
    with _opened(data, square or 256, megabytes) as image:
        # A phone's photograph can be read as MPO, which is a JPEG with more frames.
        extension = _EXTENSIONS.get(image.format or "", "jpg")
        if square:
            # In an upright picture, the face is usually above the middle.
            cropped = ImageOps.fit(_upright(image), (square, square), centering=(0.5, 0.25))
            data, extension = _as_webp(cropped), "webp"
    return _keyed(data, extension)


def as_ground(data: bytes, size: tuple[float, float], squares: tuple[int, int], megabytes: int) -> Uploaded:
    """A battle map's picture of `size` squares, scaled down and padded to whole `squares`. It is slow."""
    unit = min(_SQUARE, _GROUND_SIDE // max(squares))
    with _opened(data, _GROUND_SIDE, megabytes, GROUND_MEGAPIXELS) as image:
        scaled = _upright(image).resize((round(size[0] * unit), round(size[1] * unit)), reducing_gap=2)
    ground = Image.new("RGB", (squares[0] * unit, squares[1] * unit))
    ground.paste(scaled, mask=scaled if scaled.mode == "RGBA" else None)
    return _keyed(_as_webp(ground), "webp")


def decoded(data: bytes) -> Image.Image | None:
    """A stored picture's pixels, or None if it is unreadable. Use a thread."""
    try:
        with _opened(data, _GROUND_SIDE, CAMPAIGN_MEGABYTES) as image:
            image.thumbnail((_GROUND_SIDE, _GROUND_SIDE))
            return image.convert("RGB")
    except Refusal:
        return None


def _keyed(data: bytes, extension: str) -> Uploaded:
    return Uploaded(f"{blake2s(data, digest_size=10).hexdigest()}.{extension}", data)


def scaled_down(data: bytes, side: int) -> bytes:
    """A stored picture as a WebP of at most this side, or nothing if it is unreadable. Use a thread."""
    try:
        with _opened(data, side, CAMPAIGN_MEGABYTES) as image:
            picture = _upright(image)
            picture.thumbnail((side, side))
            return _as_webp(picture)
    except Refusal:
        return b""


@contextmanager
def _opened(
    data: bytes, side: int, megabytes: int, megapixels: int = PICTURE_MEGAPIXELS
) -> Iterator[Image.Image]:
    """Its size is checked before it is decoded. A JPEG is decoded only as finely as `side` needs."""
    unfit = Refusal(say("bad-picture", limit=megabytes, pixels=megapixels))
    if len(data) > megabytes * 2**20:
        raise unfit
    try:
        with Image.open(BytesIO(data), formats=list(_EXTENSIONS)) as image:
            if image.width * image.height > megapixels * 10**6:
                raise unfit
            image.draft(None, (side, side))
            image.load()
            yield image
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise unfit from error


def _upright(image: Image.Image) -> Image.Image:
    ImageOps.exif_transpose(image, in_place=True)
    return image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")


def _as_webp(image: Image.Image) -> bytes:
    """Saving it again also drops metadata, such as where a photograph was taken."""
    file = BytesIO()
    image.save(file, "WEBP", quality=76, method=1)
    return file.getvalue()
