"""Small battle maps, made as a map-making program would export them."""

import json
from base64 import b64encode
from io import BytesIO

import numpy as np
from PIL import Image

GROUND = (200, 40, 160)
TWO_ROOMS = {
    "size": (18, 12),
    "walls": [[(3, 3), (15, 3), (15, 9), (3, 9), (3, 3)], [(9, 3), (9, 5)], [(9, 6), (9, 9)]],
    "doors": [[(9, 5), (9, 6)]],
}


def plain_picture(size=(8, 6), format="PNG"):
    file = BytesIO()
    Image.new("RGB", (round(size[0] * 10), round(size[1] * 10)), GROUND).save(file, format)
    return file.getvalue()


def line(points):
    return [{"x": x, "y": y} for x, y in points]


def universal_vtt(size=(8, 6), origin=(0, 0), walls=(), obstacles=(), doors=(), format="PNG"):
    document = {
        "format": 0.3,
        "resolution": {"map_origin": line([origin])[0], "map_size": line([size])[0], "pixels_per_grid": 10},
        "line_of_sight": list(map(line, walls)),
        "objects_line_of_sight": list(map(line, obstacles)),
        "portals": [{"bounds": line(door), "closed": True} for door in doors],
        "image": b64encode(plain_picture(size, format)).decode(),
    }
    return json.dumps(document).encode()


def is_ground(png):
    """Whether the map's picture fills a good part of this one."""
    pixels = np.asarray(Image.open(BytesIO(png)).convert("RGB"), int)
    return bool((abs(pixels - GROUND).max(axis=2) < 60).mean() > 0.05)
