"""Where a model can be sent: toward a model, into cover, to the transport, or to a typed position."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import shapely
from shapely.ops import nearest_points

from bot.engine.drawing import Point
from bot.engine.params import Ask, Option, Pick
from bot.engine.text import Label, Refusal, say
from plugins.psyphase.cards import decimal, position
from plugins.psyphase.command import actor
from plugins.psyphase.field import Field, gap_to
from plugins.psyphase.ground import outline, spans, xy
from plugins.psyphase.profiles import TABLE_LIMIT, Piece, Surface
from plugins.psyphase.routes import towards
from plugins.psyphase.sequence import Side
from plugins.psyphase.spotting import is_vacant
from plugins.psyphase.state import Model

_NUMBER = r"(-?\d{1,4}(?:[.,]\d{1,3})?)"
_POSITION = re.compile(rf"\(?{_NUMBER}(?:\s*[;:xх×/]\s*|,?\s+|\s*,\s*){_NUMBER}\)?\.?", re.IGNORECASE)
_BUTTONS = 3
"""Of each kind of destination. The further ones go in the menu."""


@dataclass(frozen=True, slots=True)
class Destination:
    name: Label
    find: Callable[[], Point]
    """Worked out only for the one that is looked at."""


def fixed(name: Label, at: Point) -> Destination:
    return Destination(name, lambda: at)


def read_position(ask: Ask[Field], typed: str) -> Option | None:
    """`12 7`, `12.5, 7`, or with a decimal comma, `12,5 7`."""
    match = _POSITION.fullmatch(typed.strip().replace("−", "-"))
    if match is None:
        return None
    x, y = (round(float(number.replace(",", ".")), 1) for number in match.groups())
    width, depth = ask.view.size
    at = min(max(x, 0), width), min(max(y, 0), depth)
    why_not = None if at == (x, y) else say("off-table", width=decimal(width), depth=decimal(depth))
    return Option(f"{x:g}x{y:g}", position(at), fixed(position(at), at), why_not=why_not)


def read_inches(typed: str) -> float:
    match = re.fullmatch(rf'{_NUMBER}\s*["″”]?', typed)
    length = round(float(match[1].replace(",", ".")), 1) if match else -1
    if not 0 <= length <= TABLE_LIMIT:
        raise Refusal(say("bad-inches", typed=typed, most=TABLE_LIMIT))
    return length


def home(field: Field, model: Model) -> Destination:
    """Where it falls back to. X-COM's table edge is the bottom one."""
    if model.side is Side.XCOM and field.transport:
        return fixed(field.transport.label, field.transport.box[:2])
    return fixed(say("table-edge"), (model.at[0], field.size[1] if model.side is Side.XCOM else 0))


def _behind(field: Field, model: Model, piece: Piece) -> Point:
    """The nearest free place against the piece, on the side away from the nearest enemy."""
    x, y, across, down = piece.box
    enemies = field.enemies(model)
    threat = enemies[0].at if enemies else towards((x, y), model.at, -1)
    rim = outline(piece).buffer(model.radius, join_style="mitre")
    heading = math.radians(piece.angle + (0 if across >= down else 90))
    apart = 2 * model.radius + 0.5
    count = int(max(max(across, down) / 2 - model.radius, 0) / apart)
    spots = []
    for offset in (index * apart for index in range(-count, count + 1)):
        anchor = x + offset * math.cos(heading), y + offset * math.sin(heading)
        end = towards(anchor, threat, -(across + down + apart))
        spots.append(towards(anchor, end, spans(shapely.LineString([anchor, end]), rim)[0][1] + 0.05))
    floor = field.floor(model)
    return min(
        spots, key=lambda at: (not (floor.holds(at) and is_vacant(field, model, at)), math.dist(at, model.at))
    )


def beside(model: Model, piece: Piece) -> Point:
    return xy(nearest_points(outline(piece).buffer(model.radius), shapely.Point(model.at))[0])


def _places(field: Field, model: Model) -> Iterator[tuple[str, Destination, bool]]:
    """Each with its id, and whether it earns a button."""
    enemies = field.enemies(model)
    yield from ((m.id, fixed(m.name, m.at), rank < _BUTTONS) for rank, m in enumerate(enemies))
    pieces = sorted(field.pieces, key=lambda piece: gap_to(piece, model))
    cover = [p for p in pieces if p.height and not (p.device or p.open or p.surface is Surface.TRANSPORT)]
    for rank, piece in enumerate(cover):
        yield piece.letter, Destination(piece.label, partial(_behind, field, model, piece)), rank < _BUTTONS
    for rank, piece in enumerate(p for p in pieces if p.device):
        yield piece.letter, Destination(piece.label, partial(beside, model, piece)), rank == 0
    for rank, gear in enumerate(sorted(field.gear, key=lambda gear: math.dist(gear.at, model.at))):
        name = say("gear-at", weapon=field.weapons[gear.weapon].name, at=position(gear.at))
        yield gear.id, fixed(name, gear.at), rank == 0
    if field.transport:
        yield "transport", fixed(field.transport.label, field.transport.box[:2]), model.side is Side.XCOM
    yield from ((m.id, fixed(m.name, m.at), False) for m in field.others(model) if m.side is model.side)


def destinations(describe: Callable[[Ask[Field], Destination], Label]) -> Pick:
    def options(ask: Ask[Field]) -> Iterator[Option]:
        for id, place, near in _places(ask.view, actor(ask)):
            yield Option(id, place.name, place, partial(describe, ask, place), rare=not near)

    return Pick(options, typed=read_position)
