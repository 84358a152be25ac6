"""The table as a drawing. Shape tells the sides apart as well as colour: X-COM is round."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from bot.api import (
    Backdrop,
    Caption,
    Disc,
    Drawing,
    Point,
    Polygon,
    Shape,
    Stroke,
    box,
    goal_marks,
    mark_for,
    rulers,
)
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.map.pieces import Surface, footprint_of
from plugins.psyphase.map.shapes import towards
from plugins.psyphase.state.model import Condition, Model
from plugins.psyphase.state.view import FAR, NEAR, OBJECTIVE_REACH, SAFE_ZONE, View

_GRID = 6
_LARGEST_TEXT = 1.8
"""On a big table, tokens of a size to read without zooming in would bury each other."""
_EARTH, _LINES, _INK, _PAPER, _GOLD = "#2b332e", "#3c463f", "#14171b", "#ffffff", "#ffd24a"
_SIDES = {Side.XCOM: "#2f7de1", Side.ALIENS: "#d63c4a"}
_REACH = {Side.XCOM: "#7dc0ff", Side.ALIENS: "#ff8fb8"}
_SURFACES = {
    Surface.WALL: "#aab1bb",
    Surface.DIFFICULT: "#85683f",
    Surface.LEVEL: "#454a50",
    Surface.TRANSPORT: "#2e6b58",
}
_ZONE, _FIRE = "#5fd6a8", "#f07a2a"


def token_marks(view: View) -> dict[str, str]:
    """An operative has letters from their name, and any other model the number in its name."""
    marks: dict[str, str] = {}
    terrain = [piece.letter for piece in view.pieces]
    for model in view.models.values():
        if model.operative:
            marks[model.id] = mark_for(model.name, [*terrain, *marks.values()])
    numbers = {m.id: str(m.number or "") for m in view.models.values() if not m.operative}
    return {id: mark for id, mark in (marks | numbers).items() if view.models[id].deployed}


def picture(view: View) -> Drawing:
    width, depth = view.size
    text = min(max(width, depth) / 32, _LARGEST_TEXT)
    margin = text * 1.5
    marks: list[Shape] = [*goal_marks(view.goals, OBJECTIVE_REACH, text * 1.2)]
    deployed = [model for model in view.models.values() if model.deployed]
    for model in deployed:
        marks += _reach(view, model, text) if model.standing and model.is_psyker else ()
    for model in deployed:
        marks += _trail(model, text)
    labels = token_marks(view)
    for model in sorted(deployed, key=lambda model: model.standing):
        marks += _token(model, labels[model.id], text) if model.standing else _fallen(model, text)
    for gear in view.gear:
        marks.append(
            Caption((gear.at[0] + text * 0.6, gear.at[1] + text * 0.6), "★", _GOLD, text * 1.1, _INK)
        )
    ground, backdrops = (
        tuple(_background(view, text, margin)),
        (Backdrop((0, 0, width, depth)),) * bool(view.picture),
    )
    return Drawing(width, depth, ground, tuple(marks), margin, picture=view.picture, backdrops=backdrops)


def _background(view: View, text: float, margin: float) -> Iterator[Shape]:
    width, depth = view.size
    across, down = ({float(at): str(at) for at in range(0, int(side) + 1, _GRID)} for side in view.size)
    if not view.picture:
        yield Polygon(box(0, 0, width, depth), _EARTH)
    yield from (Stroke(((x, 0), (x, depth)), _LINES, text / 14) for x in across)
    yield from (Stroke(((0, y), (width, y)), _LINES, text / 14) for y in down)
    yield from rulers(width, depth, margin, across, down)
    table = shapely.box(0, 0, width, depth)
    if view.transport:
        zone = footprint_of(view.transport).polygon.buffer(SAFE_ZONE)
        yield Polygon(_points(zone.intersection(table)), f"{_ZONE}1c")
        yield from _on_table(view, zone, _ZONE, text / 12, 0)
    doors = {letter for piece in view.pieces for letter in piece.opens}
    for piece in sorted(view.pieces, key=lambda piece: piece.height):
        fill = _GOLD if piece.letter in doors else _SURFACES[piece.surface] + ("" if piece.height else "70")
        if piece.explodes:
            fill, reach = _FIRE, shapely.Point(piece.centre).buffer(piece.explodes.radius)
            yield from _on_table(view, reach, f"{_FIRE}a0", text / 14, text / 3)
        if piece.device and piece.letter not in doors:
            yield Disc(piece.centre, text * 0.7, _GOLD)
        corners = _points(footprint_of(piece).polygon.intersection(table))
        yield Polygon(
            corners, None if piece.open else fill, fill if piece.open or view.picture else _INK, text / 12
        )
    yield from (
        Caption(piece.centre, piece.letter + "≡" * piece.stairs, "#f3e9cf", text * 0.95, _INK)
        for piece in view.pieces
        if piece.letter
    )


def _points(shape: BaseGeometry) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.get_coordinates(shape).tolist())


def _on_table(view: View, area: BaseGeometry, colour: str, width: float, dash: float) -> Iterator[Stroke]:
    """The part of an area's rim that lies on the table."""
    parts = shapely.get_parts(area.boundary.intersection(shapely.box(0, 0, *view.size)))
    return (Stroke(_points(part), colour, width, dash) for part in parts if part.length)


def _reach(view: View, psyker: Model, text: float) -> Iterator[Shape]:
    for reach, dash in ((NEAR, 0), (FAR, text / 2)):
        ring = shapely.Point(psyker.at).buffer(reach + psyker.radius, quad_segs=24)
        yield from _on_table(view, ring, f"{_REACH[psyker.side]}b0", text / 11, dash)


def _trail(model: Model, text: float) -> Iterator[Shape]:
    if model.standing and model.came_from and math.dist(model.came_from, model.at) > text * 2:
        tip = towards(model.at, model.came_from, max(model.radius, text * 0.8) + text / 2)
        yield Stroke((model.came_from, tip), "#ffffff70", text / 9, arrow=True)


def _token(model: Model, label: str, text: float) -> Iterator[Shape]:
    """A base is too small to read on a phone, so a token is never smaller than its label."""
    (x, y), radius = model.at, max(model.radius, text * 0.75)
    fill = "#5a4a66" if model.hidden else _SIDES[model.side]
    rim = _GOLD if Condition.CONTROLLED in model.conditions else _PAPER
    if model.is_psyker:
        yield Disc(model.at, radius * 1.45, f"{_REACH[model.side]}70")
    if model.is_vehicle:
        yield Polygon(box(x - radius, y - radius, x + radius, y + radius), fill, rim, text / 10)
    elif model.origin is Side.XCOM:
        yield Disc(model.at, radius, fill, rim, text / 10)
    else:
        far = radius * 1.25
        yield Polygon(((x, y - far), (x + far, y), (x, y + far), (x - far, y)), fill, rim, text / 10)
    yield Caption(model.at, label or "?", _PAPER, text * (0.75 if len(label) > 1 else 1))
    if model.elevation:
        yield Caption((x - radius, y - radius), "▲", _GOLD, text * 0.8, _INK)
    for condition, sign in ((Condition.GROUNDED, "▼"), (Condition.FALLING_BACK, "!")):
        if condition in model.conditions:
            yield Caption((x + radius, y - radius), sign, _GOLD, text, _INK)


def _fallen(model: Model, text: float) -> Iterator[Shape]:
    yield Caption(model.at, "✕", _REACH[model.origin], text * 1.3, _INK)
