"""A unit's token: its shape, its portrait or its label, its track and its badges."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.engine.display.drawing import Caption, Disc, Polygon, Token, box
from bot.painter.brush import INK, Brush, Plain
from bot.pictures import decoded

_REACH = 1.6
"""Half the side of a token's sprite. Every length here is in radii."""
_FINE = 3
"""A sprite is drawn this many times larger and then reduced, which smooths its edges."""
_MOST_BOXES = 6
_BADGES = ((0.88, -0.85), (-0.88, -0.85), (-1.1, 0.1))
_WHITE, _WARNING = "#ffffff", "#ffd52e"


@lru_cache(maxsize=512)
def token_sprite(token: Token, radius: int, portrait: bytes | None) -> Image.Image:
    side = round(2 * _REACH * radius) * _FINE
    brush = Brush(Image.new("RGBA", (side, side)), (-_REACH, -_REACH), side / (2 * _REACH))
    brush.draw(_body(token, 1.16, INK), _body(token, 1.04, token.rim), _body(token, 0.88, token.colour))
    size = 1.25 if len(token.label) == 1 else 0.92
    if face := portrait and decoded(portrait):
        wide = brush.pixels(1.6)
        sprite, mask = face.resize((wide, wide)), Image.new("L", (wide, wide))
        ImageDraw.Draw(mask).ellipse((0, 0, wide, wide), 255)
        sprite.putalpha(mask)
        brush.stamp(sprite, (0, 0))
        corner = 0.9, 0.4
        brush.draw(
            Disc(corner, 0.62, token.colour, _WHITE, 0.08), Caption(corner, token.label, _WHITE, size * 0.7)
        )
    else:
        brush.draw(Caption((0, 0), token.label, _WHITE, size))
    left, whole = token.track
    if whole:
        boxes = min(whole, _MOST_BOXES)
        brush.draw(Polygon(box(-1.05, 0.98, 1.05, 1.5), INK))
        for at in range(boxes):
            start, colour = -0.95 + 2 * at / boxes, "#a6ffb0" if at * whole < left * boxes else "#7a1f27"
            brush.draw(Polygon(box(start, 1.08, start + 2 / boxes - 0.11, 1.4), colour))
    for corner, sign in zip(_BADGES, token.signs, strict=False):
        brush.draw(Disc(corner, 0.48, _WARNING, INK, 0.08), Caption(corner, sign, INK, 0.72))
    return brush.image.reduce(_FINE)


def _body(token: Token, reach: float, colour: str) -> Plain:
    if token.form == "disc":
        return Disc((0, 0), reach, colour)
    if token.form == "square":
        return Polygon(box(-reach, -reach, reach, reach), colour)
    far = reach * 1.3
    return Polygon(((0, -far), (far, 0), (0, far), (-far, 0)), colour)
