"""Where a model can be sent: toward a model, into cover, to the transport, or to a typed position."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import shapely

from bot.api import Ask, Label, Option, Pick, Point, say
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.map.pieces import Piece, Surface, footprint_of, has_top
from plugins.psyphase.map.positions import read_point
from plugins.psyphase.map.shapes import towards
from plugins.psyphase.rules.actions import actor
from plugins.psyphase.rules.descriptions import gear_name
from plugins.psyphase.rules.tabletop.placing import ENEMY_GAP, vacancy_test
from plugins.psyphase.rules.tabletop.strides import allowance
from plugins.psyphase.rules.wording import decimal, position
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import CONTACT, View, gap_to, gap_to_gear

_BUTTONS = 2
"""How many destinations of each kind get a button. Those further away go in the menu."""
_SPOTS = 12
"""How many places along a piece of cover are tried."""
_AGAINST = 0.4


@dataclass(frozen=True, slots=True)
class Destination:
    name: Label
    find: Callable[[], Point]
    """Gives the position. It is a function because finding a place behind cover is slow."""


def fixed(name: Label, at: Point) -> Destination:
    return Destination(name, lambda: at)


def position_id(at: Point) -> str:
    return f"{at[0]:g}x{at[1]:g}"


def place_name(view: View, model: Model, at: Point) -> Label:
    """A position, or the piece of terrain that the model would stand against there."""
    raised = (piece for piece in view.pieces if piece.letter and (piece.height or piece.device))
    near = (piece for piece in raised if footprint_of(piece).distance(at) <= model.radius + _AGAINST)
    piece = next(near, None)
    if piece and has_top(piece) and footprint_of(piece).contains(at):
        return say("top-of", piece=piece.label)
    return piece.label if piece else position(at)


def read_position(ask: Ask[View], typed: str) -> Option | None:
    point = read_point(typed)
    if point is None:
        return None
    x, y = point
    width, depth = ask.view.size
    at = min(max(x, 0), width), min(max(y, 0), depth)
    why_not = None if at == (x, y) else say("off-table", width=decimal(width), depth=decimal(depth))
    return Option(position_id(point), position(at), fixed(position(at), at), why_not=why_not)


def refuge_of(view: View, model: Model) -> Destination:
    """Where a model falls back to. X-COM's table edge is the bottom one."""
    if model.side is Side.XCOM and view.transport:
        return fixed(view.transport.label, view.transport.centre)
    return fixed(say("table-edge"), (model.at[0], view.size[1] if model.side is Side.XCOM else 0))


def _anchors(piece: Piece, radius: float, apart: float) -> list[Point]:
    """Points along a box's length, or round a polygon's edge, that a model could shelter behind."""
    if piece.box is None:
        edge = footprint_of(piece).polygon.segmentize(apart)
        return [(x, y) for x, y in shapely.get_coordinates(edge).tolist()]
    x, y, across, down = piece.box
    heading = math.radians(piece.angle + (0 if across >= down else 90))
    count = int(max(max(across, down) / 2 - radius, 0) / apart)
    offsets = (index * apart for index in range(-count, count + 1))
    return [(x + offset * math.cos(heading), y + offset * math.sin(heading)) for offset in offsets]


def _behind(view: View, model: Model, piece: Piece) -> Point:
    """The nearest free place against the piece, on the side away from the nearest enemy."""
    footprint, apart = footprint_of(piece), 2 * model.radius + 0.5
    enemy = view.nearest_enemy(model)
    threat = enemy.at if enemy else towards(piece.centre, model.at, -1)
    rim, spots = footprint_of(piece, model.radius), []
    for anchor in sorted(_anchors(piece, model.radius, apart), key=partial(math.dist, model.at))[:_SPOTS]:
        end = towards(anchor, threat, -(footprint.polygon.length + 2 * apart))
        spots.append(towards(anchor, end, next(iter(rim.spans(anchor, end)), (0, 0))[1] + 0.05))
    spots.sort(key=partial(math.dist, model.at))
    is_vacant = vacancy_test(view, model, spots[0], max(math.dist(spots[0], spot) for spot in spots))
    return next(filter(is_vacant, spots), spots[0])


def on_top(model: Model, piece: Piece) -> Point:
    """The nearest place on a piece's top that holds the whole base."""
    inner = footprint_of(piece).polygon.buffer(-model.radius)
    x, y = shapely.shortest_line(inner, shapely.Point(model.at)).coords[0]
    return round(x, 1), round(y, 1)


def beside(model: Model, piece: Piece) -> Point:
    edge = footprint_of(piece).nearest(model.at)
    return towards(edge, model.at, min(model.radius, math.dist(edge, model.at)))


def places(view: View, model: Model) -> Iterator[Option]:
    """The destinations of each kind, nearest first. Those marked `rare` go in the menu."""

    def option(id: str, place: Destination, gap: float | None, words: str = "", *, button: bool) -> Option:
        return Option(
            id, place.name, place, rare=not button, distance=gap, words=say(words) if words else None
        )

    for rank, enemy in enumerate(view.enemies(model)):
        gap = view.distance(model, enemy)
        button = rank < _BUTTONS and gap > ENEMY_GAP + CONTACT
        yield option(enemy.id, fixed(enemy.name, enemy.at), gap, "words-enemy", button=button)
    pieces = sorted((piece for piece in view.pieces if piece.letter), key=lambda piece: gap_to(piece, model))
    cover = [p for p in pieces if p.height and not (p.device or p.open or p.surface is Surface.TRANSPORT)]
    for rank, piece in enumerate(cover):
        place = Destination(piece.label, partial(_behind, view, model, piece))
        yield option(piece.letter, place, gap_to(piece, model), "words-cover", button=rank < _BUTTONS)
    tops = (p for p in cover if has_top(p, model.radius) and not model.is_vehicle)
    for rank, piece in enumerate(p for p in tops if p.height < allowance(model)):
        place = Destination(say("top-of", piece=piece.label), partial(on_top, model, piece))
        yield option(f"top-{piece.letter}", place, gap_to(piece, model), button=piece.stairs and rank == 0)
    for rank, piece in enumerate(p for p in pieces if p.device):
        place = Destination(piece.label, partial(beside, model, piece))
        yield option(piece.letter, place, gap_to(piece, model), button=rank == 0)
    for rank, gear in enumerate(sorted(view.gear, key=lambda gear: math.dist(gear.at, model.at))):
        place = fixed(gear_name(view, gear), gear.at)
        yield option(gear.id, place, gap_to_gear(gear, model), "words-gear", button=rank == 0)
    if view.transport:
        place, gap = fixed(view.transport.label, view.transport.centre), gap_to(view.transport, model)
        yield option("transport", place, gap, "words-transport", button=model.side is Side.XCOM)
    for friend in (other for other in view.others(model) if other.side is model.side):
        yield option(friend.id, fixed(friend.name, friend.at), view.distance(model, friend), button=False)


def destinations(describe: Callable[[Ask[View], Destination], Label]) -> Pick:
    def noted(ask: Ask[View], option: Option) -> Option:
        return replace(option, note=partial(describe, ask, option.value))

    def options(ask: Ask[View]) -> Iterator[Option]:
        return (noted(ask, option) for option in places(ask.view, actor(ask)))

    def typed(ask: Ask[View], text: str) -> Option | None:
        option = read_position(ask, text)
        return option and noted(ask, option)

    def planned(ask: Ask[View], id: str) -> Option | None:
        at = read_point(id) if "x" in id else None
        return at and Option(id, "", fixed(place_name(ask.view, actor(ask), at), at))

    return Pick(options, typed=typed, by_id=planned)
