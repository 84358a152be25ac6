"""Where a model can be sent: toward a model, into cover, to the transport, or to a typed position."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from bot.api import Ask, Label, Option, Pick, Point, say
from plugins.psyphase.cards import decimal, position
from plugins.psyphase.command import actor
from plugins.psyphase.descriptions import gear_name
from plugins.psyphase.field import CONTACT, Field, gap_to, gap_to_gear
from plugins.psyphase.ground import slab_of
from plugins.psyphase.placing import ENEMY_GAP, vacancy
from plugins.psyphase.positions import read_point
from plugins.psyphase.profiles import Piece, Surface
from plugins.psyphase.sequence import Side
from plugins.psyphase.slabs import towards
from plugins.psyphase.state import Model

_BUTTONS = 2
"""Of each kind of destination. The further ones go in the menu."""
_SPOTS = 12
"""The places along a piece of cover that are tried."""


@dataclass(frozen=True, slots=True)
class Destination:
    name: Label
    find: Callable[[], Point]
    """Worked out only for the one that is looked at."""


def fixed(name: Label, at: Point) -> Destination:
    return Destination(name, lambda: at)


def read_position(ask: Ask[Field], typed: str) -> Option | None:
    point = read_point(typed)
    if point is None:
        return None
    x, y = point
    width, depth = ask.view.size
    at = min(max(x, 0), width), min(max(y, 0), depth)
    why_not = None if at == (x, y) else say("off-table", width=decimal(width), depth=decimal(depth))
    return Option(f"{x:g}x{y:g}", position(at), fixed(position(at), at), why_not=why_not)


def home(field: Field, model: Model) -> Destination:
    """Where it falls back to. X-COM's table edge is the bottom one."""
    if model.side is Side.XCOM and field.transport:
        return fixed(field.transport.label, field.transport.box[:2])
    return fixed(say("table-edge"), (model.at[0], field.size[1] if model.side is Side.XCOM else 0))


def _behind(field: Field, model: Model, piece: Piece) -> Point:
    """The nearest free place against the piece, on the side away from the nearest enemy."""
    x, y, across, down = piece.box
    enemy = field.nearest_enemy(model)
    threat = enemy.at if enemy else towards((x, y), model.at, -1)
    rim = slab_of(piece, model.radius)
    heading = math.radians(piece.angle + (0 if across >= down else 90))
    apart = 2 * model.radius + 0.5
    count = int(max(max(across, down) / 2 - model.radius, 0) / apart)
    offsets = (index * apart for index in range(-count, count + 1))
    anchors = [(x + offset * math.cos(heading), y + offset * math.sin(heading)) for offset in offsets]
    spots = []
    for anchor in sorted(anchors, key=partial(math.dist, model.at))[:_SPOTS]:
        end = towards(anchor, threat, -(across + down + 2 * apart))
        spots.append(towards(anchor, end, (rim.span(anchor, end) or (0, 0))[1] + 0.05))
    spots.sort(key=partial(math.dist, model.at))
    is_vacant = vacancy(field, model, spots[0], max(math.dist(spots[0], spot) for spot in spots))
    return next(filter(is_vacant, spots), spots[0])


def beside(model: Model, piece: Piece) -> Point:
    edge = slab_of(piece).nearest(model.at)
    return towards(edge, model.at, min(model.radius, math.dist(edge, model.at)))


def _places(field: Field, model: Model) -> Iterator[Option]:
    """Each kind of place, nearest first. Those that earn no button are `rare`."""

    def option(id: str, place: Destination, gap: float | None, words: str = "", *, button: bool) -> Option:
        return Option(
            id, place.name, place, rare=not button, distance=gap, words=say(words) if words else None
        )

    for rank, enemy in enumerate(field.enemies(model)):
        gap = field.distance(model, enemy)
        button = rank < _BUTTONS and gap > ENEMY_GAP + CONTACT
        yield option(enemy.id, fixed(enemy.name, enemy.at), gap, "words-enemy", button=button)
    pieces = sorted(field.pieces, key=lambda piece: gap_to(piece, model))
    cover = [p for p in pieces if p.height and not (p.device or p.open or p.surface is Surface.TRANSPORT)]
    for rank, piece in enumerate(cover):
        place = Destination(piece.label, partial(_behind, field, model, piece))
        yield option(piece.letter, place, gap_to(piece, model), "words-cover", button=rank < _BUTTONS)
    for rank, piece in enumerate(p for p in pieces if p.device):
        place = Destination(piece.label, partial(beside, model, piece))
        yield option(piece.letter, place, gap_to(piece, model), button=rank == 0)
    for rank, gear in enumerate(sorted(field.gear, key=lambda gear: math.dist(gear.at, model.at))):
        place = fixed(gear_name(field, gear), gear.at)
        yield option(gear.id, place, gap_to_gear(gear, model), "words-gear", button=rank == 0)
    if field.transport:
        place, gap = fixed(field.transport.label, field.transport.box[:2]), gap_to(field.transport, model)
        yield option("transport", place, gap, "words-transport", button=model.side is Side.XCOM)
    for friend in (other for other in field.others(model) if other.side is model.side):
        yield option(friend.id, fixed(friend.name, friend.at), field.distance(model, friend), button=False)


def destinations(describe: Callable[[Ask[Field], Destination], Label]) -> Pick:
    def noted(ask: Ask[Field], option: Option) -> Option:
        return replace(option, note=partial(describe, ask, option.value))

    def options(ask: Ask[Field]) -> Iterator[Option]:
        return (noted(ask, option) for option in _places(ask.view, actor(ask)))

    def typed(ask: Ask[Field], text: str) -> Option | None:
        option = read_position(ask, text)
        return option and noted(ask, option)

    return Pick(options, typed=typed)
